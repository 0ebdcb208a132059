// A campaign beside a great lamp.

import { bearing, nearest, offset, ORIGIN } from '@/engine/sim/vector';
import { lampOf } from '@/games/campaign/content/lamps/lamps';
import { plotNear } from '@/games/campaign/sim/economy/construction';
import { lampOreOf, lampPlaceOf, stageWants, worksOf } from '@/games/campaign/sim/lamps/queries';
import { campaignScenario, sitesOf } from '../scenario';

export const [DELIVER, RAISE] = ['deliver', 'raise'].map((action) => ({ type: 'lamps', action }));
export const FEED = { type: 'lamps', action: 'feed', on: true };
export const jumpTo = (world) => ({ type: 'lamps', action: 'jump', world });

export const besideLamp = (world) => offset(lampPlaceOf(world), bearing(lampPlaceOf(world), ORIGIN), 190);

/** No raid comes. */
export function lampScenario({ stage = 0, ...setup } = {}) {
  const trip = campaignScenario({ salvage: 1e5, ...setup });
  const { campaign, record, moveTo, order } = trip;
  const { world } = campaign;
  const works = Object.assign(worksOf(campaign, world), { stage });
  const ore = lampOreOf(world);
  campaign.visit.raidTicks = 1e9;
  moveTo(besideLamp(world));

  /** Gives the next stage all but its price. */
  function stock() {
    if (works.stage === 2) campaign.stations.clients[lampOf(world).crownHolder] = 3;
    for (const { good, units } of stageWants(campaign, world)) works.yard[good] = units;
  }

  /** An outpost on the lamp's ore, and a line. */
  function buildLine() {
    const fields = sitesOf(world, 'field').filter(({ good }) => good === ore);
    const field = nearest(lampPlaceOf(world), fields);
    moveTo(offset(field, 0, 110));
    order({ type: 'build', kind: 'outpost', ...plotNear(campaign, 'outpost', field) });
    order({ type: 'line' });
    return record.buildings.at(-1);
  }

  return { ...trip, works, ore, stock, buildLine };
}
