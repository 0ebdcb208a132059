// Short flights that the tests of the armour, the fortune and the fleet share.

import { expect } from 'vitest';
import { offset, ORIGIN } from '@/engine/sim/vector';
import { CARDS } from '@/games/arcade/content/cards';
import { quantiseStick } from '@/space/sim/command';
import { applyDamage } from '@/space/sim/damage';
import { dropItem } from '@/space/sim/pickups';
import { addRaider } from '@/space/sim/spawn';
import { arena } from '../run-scenario';
import { copies } from './card-claims';
import { lost, raiderAt, seconds } from '@tests/space/sim/scenario';

export const ownShots = ({ state }) => state.shots.filter(({ side }) => side === 'player');

/** Adds a raider, and shoots it down on the next tick. */
export function shootDown(game, model, at) {
  const raider = addRaider(game, model, at);
  applyDamage({ ...game, events: [] }, raider, { damage: 1e6, cause: 'shot' });
  game.fly();
}

/** Gathers pieces of salvage on the next tick. */
export function gather(game, pieces) {
  for (let piece = 0; piece < pieces; piece++) dropItem(game.state, game.player, 'salvage', 1);
  for (const pickup of game.state.pickups) pickup.ageTicks = seconds(1);
  game.fly();
}

/** What the cards deal each second to a tough chaser, while the ship circles and gathers salvage. */
function damageRate(cards, during = 10) {
  const game = arena({ target: raiderAt('chaser', 0, 200, { hull: 1e6, maxHull: 1e6 }) }, { cards });
  for (let tick = 0; tick < seconds(during); tick++) {
    game.player.hull = game.player.maxHull;
    if (tick % 24 === 0) dropItem(game.state, game.player, 'salvage', 1);
    game.step(quantiseStick(offset(ORIGIN, tick / 45, 1)));
  }
  return lost(game.target) / during;
}

export function expectToOutdoItsCard(evolution) {
  const before = copies(CARDS[evolution].evolves.from, 3);
  const rate = damageRate([...before, evolution]);
  expect(rate).toBeGreaterThan(Math.max(120, 1.5 * damageRate(before)));
  expect(rate).toBeLessThan(400);
}

export function expectRanksToPay(card) {
  const [first, second, third] = [1, 2, 3].map((rank) => damageRate(copies(card, rank)));
  expect(first).toBeGreaterThan(0);
  expect(Math.min(second / first, third / second)).toBeGreaterThan(1.25);
}
