// No card and no gun is the best pick everywhere.

import { expect, test } from 'vitest';
import { CARD_NAMES } from '@/games/arcade/content/cards';
import { GUN_NAMES } from '@/space/content/guns';
import { bearing, distance, minBy, nearest, offset, ORIGIN, toward } from '@/engine/sim/vector';
import { quantiseStick } from '@/space/sim/command';
import { arena } from '@tests/games/arcade/run-scenario';
import { LONG, raiderAt, seconds, seeds } from '@tests/space/sim/scenario';

const LONGEST_TICKS = seconds(LONG ? 20 : 4);

const ring = (model, count, metres) =>
  Array.from({ length: count }, (_, index) => [model, (index * 2 * Math.PI) / count, metres]);
const pack = (model, count, metres) =>
  Array.from({ length: count }, (_, index) => [model, index * 0.3, metres + (index % 2) * 70]);
const stand = (player, raider) => toward(player, raider, distance(player, raider) > 220 ? 1 : 0.1);
const circle = (player, raider) => toward(player, offset(raider, bearing(raider, player) + 0.7, 170));

/** With `pulse`, one is let off after a second. */
const FIGHTS = {
  swarm: { raiders: ring('shooter', 8, 200), helm: stand },
  siege: { raiders: ring('tank', 4, 290), helm: stand, pulse: true },
  heavies: { raiders: pack('tank', 3, 260), helm: stand },
  snipers: { raiders: ring('marksman', 3, 370), helm: circle },
  pursuers: { raiders: pack('chaser', 7, -200), helm: () => ({ x: 1, y: 0 }) },
  flagship: { raiders: [['tollkeeper', 0, 300]], helm: circle },
};

/** The seconds that it takes, or would at the rate that it went, and one more for each tenth of the ship that is lost. */
function costOf({ raiders, helm, pulse = false }, setup) {
  const things = raiders.map(([model, direction, metres]) => {
    const { x, y } = offset(ORIGIN, direction + setup.seed / 20, metres);
    return raiderAt(model, x, y);
  });
  const { run, state, player, step } = arena(things, { step: 1 + (setup.seed % 2), ...setup });
  const ship = player.maxHull + player.maxShield;
  const prey = [...state.raiders];
  const left = () => prey.reduce((sum, { hull, shield }) => sum + (hull > 0 ? hull + shield : 0), 0);
  const whole = left();
  while (left() > 0 && state.tick < LONGEST_TICKS) {
    player.hull = Math.max(player.hull, player.maxHull * 0.34);
    step({ ...quantiseStick(helm(player, nearest(player, state.raiders))), pulse: pulse && state.tick === seconds(1) });
  }
  return state.tick / seconds(1) / Math.max(0.01, 1 - left() / whole) + (10 * run.tally.damageTaken) / ship;
}

function winners(picks, setupOf) {
  return Object.values(FIGHTS).map((fight) =>
    minBy(picks, (pick) => seeds(1, 8).reduce((sum, seed) => sum + costOf(fight, { ...setupOf(pick), seed }), 0)),
  );
}

test('the best card is not the same in every fight', () => {
  expect(new Set(winners(CARD_NAMES, (card) => ({ cards: [card], guns: { cannon: 2 } }))).size).toBeGreaterThanOrEqual(
    3,
  );
});

test('nor is the best gun', () => {
  expect(new Set(winners(GUN_NAMES, (gun) => ({ guns: { [gun]: 2 } }))).size).toBeGreaterThanOrEqual(3);
});
