// Short flights that measure one thing, given the cards in hand.

import { expect } from 'vitest';
import { GUNS } from '@/space/content/guns';
import { ORIGIN } from '@/engine/sim/vector';
import { applyDamage } from '@/space/sim/damage';
import { speedOf } from '@/space/sim/motion';
import { addShot } from '@/space/sim/shots';
import { arena } from './run-scenario';
import { dummyAt, EAST, lost, raiderAt, seconds } from '@tests/space/sim/scenario';

export const CANNON = { guns: { cannon: 1 } };

export const harm = (game, damage, cause = 'shot') =>
  applyDamage({ ...game, events: [] }, game.player, { ...ORIGIN, damage, cause });
export const boltAt = ({ state }, x, y, damage = 10) =>
  addShot({ state }, { id: 0, kind: 'raider' }, { ...GUNS.cannon.gun, speed: 300, damage }, { x, y, direction: 0 });
export const waves = (game, kind) => game.events('wave').filter((wave) => wave.kind === kind);
export const gapsOf = (events) => events.slice(1).map(({ tick }, index) => (tick - events[index].tick) / seconds(1));
const salvageOf = ({ state }) =>
  state.pickups.reduce((sum, { item, amount }) => sum + (item === 'salvage' ? amount : 0), 0);

export function flown(cards, things, command, { during = 2, ...options } = {}) {
  const game = arena(things, { cards, ...options });
  game.fly(command, seconds(during));
  return game;
}

/** Of a shot straight ahead, fired at a share of cruise and after a streak of kills. */
export function shotDamage(cards, { push = 0, streak = 0, luck = 1 } = {}) {
  const game = arena({ target: dummyAt(0, 600) }, { cards, ...CANNON });
  Object.assign(game.run, { streak, luck });
  game.fly({ y: Math.round(31 * push) }, seconds(1));
  game.target.y = game.player.y + 250;
  game.until(
    () => game.events('hit').length > 0,
    1,
    () => ({ y: Math.round(31 * push) }),
  );
  return game.events('hit')[0].damage;
}

export function killed(cards, others = {}, model = 'dummy') {
  const game = arena({ victim: raiderAt(model, 0, 400), ...others }, { cards });
  Object.assign(game.player, { hull: game.player.maxHull / 2 });
  game.kit.turboFuel = 0;
  applyDamage({ ...game, events: [] }, game.victim, { ...ORIGIN, damage: 1e6, cause: 'shot' });
  game.fly();
  return game;
}

export const pulsed = (cards, during = 0.5) => flown(cards, { target: dummyAt(0, 150) }, { pulse: true }, { during });

const MEASURES = {
  damage: (cards) => shotDamage(cards),
  rate: (cards) => flown(cards, { target: dummyAt(0, 200, 1e5) }, {}, { ...CANNON, during: 14 }).events('fire').length,
  range(cards) {
    const { target, until, events } = arena({ target: dummyAt(0, 420) }, { cards, ...CANNON });
    until(
      () => events('fire').length > 0,
      5,
      () => {
        target.y--;
      },
    );
    return target.y - target.radius;
  },
  hull: (cards) => arena({}, { cards }).player.hull,
  shield: (cards) => arena({}, { cards }).player.shield,
  speed: (cards) => speedOf(flown(cards, {}, EAST).player),
  pickUp: (cards) => speedOf(flown(cards, {}, EAST, { during: 0.1 }).player),
  pulse: (cards) => lost(pulsed(cards).target),
  pulseReach: (cards) => flown(cards, {}, { pulse: true }, { during: 0.1 }).state.waves[0].reach,
  harm(cards) {
    const game = arena({}, { cards });
    harm(game, 20);
    return game.player.maxShield - game.player.shield;
  },
  score: (cards) => killed(cards).run.score,
  salvage: (cards) => salvageOf(killed(cards, {}, 'tank')),
};

/** Holds a measure to a change in percent. */
export function changes(held, measure, percent) {
  const of = MEASURES[measure] ?? measure;
  expect(Math.abs((of(held) / of([]) - 1) * 100 - percent), `${String(measure)} of ${held}`).toBeLessThan(1.5);
}

export const both = (held, measure) => [measure([]), measure(held)];

export function expectEvery(events, period) {
  expect(events.length).toBeGreaterThan(1);
  for (const gap of gapsOf(events)) expect(gap).toBeCloseTo(period, 1);
}
