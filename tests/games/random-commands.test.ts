// Play that nobody meant: any stick, any button and any order, at any moment.

import { expect, test } from 'vitest';
import { GOOD_NAMES } from '@/games/campaign/content/goods';
import { GUN_NAMES } from '@/space/content/guns';
import { MODULE_NAMES } from '@/space/content/modules';
import { SHIP_NAMES } from '@/space/content/ships';
import { createDice, pick, roll, rollPoint } from '@/engine/sim/dice';
import { ORIGIN } from '@/engine/sim/vector';
import { quantiseStick } from '@/space/sim/command';
import { findFreePosition } from '@/space/sim/placement';
import { FIRST_BUILDING_ID, plotNear } from '@/games/campaign/sim/economy/construction';
import { cargoRoomLeft } from '@/games/campaign/sim/economy/cargo';
import { originalMap } from '@/games/campaign/sim/world/map';
import { campaignScene } from '@/games/campaign/sim/scene';
import { reloaded, campaignScenario } from '@tests/games/campaign/scenario';
import { faultOfCard } from '@tests/games/campaign/bot-playthrough';
import { deepestOverlap, LONG, seconds, seeds } from '@tests/space/sim/scenario';

function anyOrder(dice, campaign) {
  const { player } = campaign.flight;
  const kind = pick(dice, ['outpost', 'platform']);
  const fitting = pick(dice, [...GUN_NAMES, ...MODULE_NAMES]);
  return pick(dice, [
    ...['dock', 'dock', 'drones', 'drones', 'line', 'collect'].map((type) => ({ type })),
    { type: 'course', ...rollPoint(dice, player, 900) },
    { type: 'voyage', world: Math.floor(roll(dice, 1, 9)) },
    { type: pick(dice, ['buy', 'sell', 'jettison']), good: pick(dice, GOOD_NAMES), units: 3 },
    { type: pick(dice, ['improve', 'fit', 'unfit', 'scrap']), fitting },
    { type: 'ship', ship: pick(dice, SHIP_NAMES) },
    { type: 'build', kind, ...(plotNear(campaign, kind, player) ?? player) },
    { type: pick(dice, ['upgrade', 'upgrade', 'dismantle']), id: FIRST_BUILDING_ID + pick(dice, [0, 1, 2]) },
  ]);
}

test.each(seeds(8, 48))('random play leaves no overlap, no overfull hold and no spoilt save (seed %i)', (seed) => {
  const dice = createDice(seed);
  const owned = { [pick(dice, GUN_NAMES)]: 3, [pick(dice, MODULE_NAMES)]: 3 };
  const setup = { seed, world: (seed % 8) + 1, ship: pick(dice, SHIP_NAMES.slice(1)), owned, salvage: 1e5 };
  const { campaign, flight, player, step, moveTo } = campaignScenario({ ...setup, patrols: true });
  const faults = new Set([null]);
  let helm = {};
  for (let tick = 0; tick < seconds(LONG ? 80 : 20); tick++) {
    // It is set down at one site after another, holes and clouds among them, to meet more than it would fly to.
    if (tick % seconds(8) === 0 && !campaign.visit.docked && player.hull > 0) {
      moveTo(pick(dice, originalMap(campaign.world).sites));
      moveTo(findFreePosition({ ...flight, player: { hull: 0 } }, player));
      campaign.visit.raidTicks = Math.min(campaign.visit.raidTicks, seconds(3));
    }
    if (tick % 40 === 0)
      helm = pick(dice, [{}, { ...quantiseStick(rollPoint(dice, ORIGIN, 1)), turbo: roll(dice) < 0.5 }]);
    const button = pick(dice, ['pulse', 'emp', 'stasis', 'repair', 'next', 'brake']);
    const aim = pick(dice, [0, ...flight.rocks.map(({ id }) => id)]);
    step(tick % 15 === 0 ? { ...helm, [button]: true, aim, order: anyOrder(dice, campaign) } : helm);
    if (deepestOverlap(flight) > 1) faults.add(`overlap at ${tick}`);
    if (cargoRoomLeft(campaign) < 0) faults.add('overfull');
    if (tick % 60 === 0) faults.add(faultOfCard(campaignScene(reloaded(campaign)).step));
  }
  expect([...faults]).toEqual([null]);
});
