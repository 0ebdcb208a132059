// Campaigns with lamps under way, for the probe's screens and for tests.

import { offset, ORIGIN } from '@/engine/sim/vector';
import { WORLD_NUMBERS } from '@/space/content/worlds';
import { FIND_KINDS, findIdOf } from '../content/finds/ids';
import type { LampStage } from '../content/lamps/lamps';
import { updateFindRecord } from '../sim/discovery/queries';
import { lampPlaceOf, worksOf } from '../sim/lamps/queries';
import { executeOrder } from '../sim/orders';
import { worldRecordOf, type CampaignState } from '../sim/state';
import { sitesOfKind } from '../sim/world/current-map';
import { liftFog } from '../sim/world/exploration';
import { CHAPTERS, jumpToBeat, lateCampaign, teleportTo, withAllBuildings } from './fixtures';

const BUSY_WORLD = 2;
/** For each world in turn. */
const BUSY_STAGES: readonly LampStage[] = [3, 2, 3, 2, 1, 1, 0, 0];
const BUSY_FINDS = [5, 4, 3, 2, 1, 0, 2, 0];

/** After the ending, with an empty hold, beside a world's lamp at some stage. */
export function atLamp(world: number, stage: LampStage): CampaignState {
  const campaign = jumpToBeat(lateCampaign(world), CHAPTERS.length);
  campaign.story.closed = true;
  Object.assign(campaign.pilot, { cargo: {}, following: 'lamps' });
  worksOf(campaign, world).stage = stage;
  return teleportTo(campaign, offset(lampPlaceOf(world), -1.9, 190));
}

/** Lamps at every stage, one of them besieged, and in this world a line, contracts, finds and rumours. */
export function busyCampaign(): CampaignState {
  const campaign = withAllBuildings(atLamp(BUSY_WORLD, 0));
  for (const world of WORLD_NUMBERS) {
    worksOf(campaign, world).stage = BUSY_STAGES[world - 1] ?? 0;
    for (const kind of FIND_KINDS.slice(0, BUSY_FINDS[world - 1]))
      updateFindRecord(campaign, findIdOf(world, kind), { seen: true, outcome: 'done' });
  }
  updateFindRecord(campaign, findIdOf(BUSY_WORLD, 'pilot'), { seen: true });
  updateFindRecord(campaign, findIdOf(BUSY_WORLD, 'relic'), { rumoured: true });
  Object.assign(campaign.siege, { targets: [3, 1], announced: 1 });
  campaign.pilot.contracts = [
    {
      id: 801,
      world: BUSY_WORLD,
      job: { kind: 'courier', site: 7, count: 2, foes: 0 },
      failures: 0,
      sold: 0,
      pay: 420,
    },
    { id: 802, world: 6, job: { kind: 'hunt', site: 3, count: 4, foes: 2 }, failures: 0, sold: 0, pay: 610 },
  ];
  worldRecordOf(campaign).beacons = sitesOfKind(campaign, 'beacon').flatMap(({ id }, index) => (index < 2 ? id : []));
  for (const turn of [0, 1.2, 2.6, 4]) liftFog(campaign, offset(ORIGIN, turn, 2200), 1900);
  executeOrder(campaign, { type: 'lamps', action: 'feed', on: true }, []);
  return teleportTo(campaign, offset(ORIGIN, 2.2, 900));
}
