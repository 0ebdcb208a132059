// Campaigns that stand at a find or a side event, and clips of a bot playing them.

import { bearing, offset, ORIGIN } from '@/engine/sim/vector';
import { seconds } from '@/engine/sim/ticks';
import type { Outfit } from '@/space/content/outfit';
import { WORLD_NUMBERS } from '@/space/content/worlds';
import { displaceOverlapping } from '@/space/sim/placement';
import { pausedFlight } from '@/space/sim/step';
import { rowAt } from '@/engine/sim/one-based-lookup';
import { encounterPilot } from '../bot/encounter-pilot';
import { findIdOf, type FindId } from '../content/finds/ids';
import type { SideEventId } from '../content/side-events';
import { findById, updateFindRecord } from '../sim/discovery/queries';
import { scriptOf } from '../sim/discovery/registry';
import { beginSideEvent } from '../sim/discovery/side-events';
import { settingOf } from '../sim/flight-rules';
import { campaignGame } from '../sim/game';
import { jobSiteAt } from '../sim/jobs/routes';
import type { CampaignState } from '../sim/state';
import { resetShipInBerth } from '../sim/world/station';
import { earlyCampaign, teleportTo, type CampaignClip } from './fixtures';

/** What a pilot who follows the story might have on reaching each world. */
const USUAL_OUTFITS: readonly Omit<Outfit, 'fitted'>[] = [
  { ship: 'scout', owned: { cannon: 2 } },
  { ship: 'scout', owned: { cannon: 2, plating: 1 } },
  { ship: 'scout', owned: { cannon: 2, plating: 1, bank: 1 } },
  { ship: 'interceptor', owned: { cannon: 2, missile: 2, plating: 1, bank: 1 } },
  { ship: 'interceptor', owned: { cannon: 3, missile: 2, plating: 1, bank: 2 } },
  { ship: 'interceptor', owned: { cannon: 3, missile: 3, evasive: 1, bank: 2 } },
  { ship: 'gunship', owned: { cannon: 3, missile: 3, ion: 2, lining: 1, plating: 2, bank: 2 } },
  { ship: 'gunship', owned: { cannon: 4, missile: 3, ion: 3, keel: 1, plating: 2, bank: 2 } },
];
const POCKET_MONEY = 2000;
const SIDE_EVENT_SITE = 12;

function equippedCampaign(world: number): CampaignState {
  const campaign = earlyCampaign(world);
  const { ship, owned } = rowAt(USUAL_OUTFITS, world, 'world');
  Object.assign(campaign.pilot, { ship, ships: [ship], owned: { ...owned }, fitted: Object.keys(owned) });
  campaign.flight.kit.salvage = POCKET_MONEY;
  resetShipInBerth(campaign);
  return campaign;
}

/** Marks a find as over, with its first outcome unless another is given. */
export function markFound(
  campaign: CampaignState,
  id: FindId,
  outcome = Object.keys(scriptOf(id).rewards)[0] ?? null,
): void {
  updateFindRecord(campaign, id, { seen: true, outcome });
}

/** The ship is on the station's side of a find, at a share of its circle's radius. */
export function campaignAtFind(id: FindId, share = 0.9): CampaignState {
  const find = findById(id);
  if (!find) throw new Error(`There is no find named "${id}".`);
  const campaign = equippedCampaign(find.world);
  if (id === 'secret')
    for (const world of WORLD_NUMBERS)
      updateFindRecord(campaign, findIdOf(world, 'relic'), { seen: true, outcome: 'taken' });
  teleportTo(campaign, offset(find.place, bearing(find.place, ORIGIN), find.place.radius * share));
  displaceOverlapping(campaign.flight, campaign.flight.player);
  return campaign;
}

export function campaignAtSideEvent(id: SideEventId, world = 1): CampaignState {
  const campaign = equippedCampaign(world);
  const place = { ...jobSiteAt(world, SIDE_EVENT_SITE), radius: 300 };
  teleportTo(campaign, offset(place, bearing(place, ORIGIN), 2 * place.radius));
  displaceOverlapping(campaign.flight, campaign.flight.player);
  beginSideEvent({ campaign, events: [], flight: pausedFlight(campaign.flight, settingOf(campaign).rules) }, id, place);
  return campaign;
}

/** The expert plays an encounter for so long, or until `isOver`. */
export function encounterClip(
  campaign: CampaignState,
  playSeconds: number,
  isOver?: (campaign: CampaignState) => boolean,
): CampaignClip {
  const pilot = encounterPilot('expert', 0);
  const clip: CampaignClip = { state: structuredClone(campaign), commands: [] };
  const commands = [];
  for (let tick = 0; tick < seconds(playSeconds); tick++) {
    if (isOver?.(campaign)) break;
    const command = pilot(campaign);
    commands.push(command);
    campaignGame.step(campaign, command);
  }
  return { ...clip, commands };
}
