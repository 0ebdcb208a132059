import { describe, expect, test } from 'vitest';
import { offset, ORIGIN } from '@/engine/sim/vector';
import { CROWD_PLAN } from '@/games/arcade/content/crowd';
import { comboOf } from '@/games/arcade/sim/scoring';
import { GUN_NAMES } from '@/space/content/guns';
import { SWARMER_MODELS, SWARMERS } from '@/space/content/swarmers';
import { applyDamage } from '@/space/sim/damage';
import { addRaider, makeElite } from '@/space/sim/spawn';
import { FLEEING } from '@/space/sim/state';
import { dummyAt, EAST, lost, raiderAt, rockAt, seconds } from '@tests/space/sim/scenario';
import { arena } from '../run-scenario';
import { killsOf, swarmOf } from './crowd-scenario';

const CANNON = { guns: { cannon: 1 } };
const still = (x, y, model = 'spore') => raiderAt(model, x, y, { preyId: FLEEING });
const kill = ({ state, rules }, body, damage = 0.01) =>
  applyDamage({ state, rules, events: [] }, body, { damage, cause: 'shot' });

describe('a swarmer dies to any hit', () => {
  test.each(GUN_NAMES)('of the %s, at the last step of the hardest level', (gun) => {
    const game = arena({ swarmer: still(0, -130) }, { guns: { [gun]: 1 }, step: 7, level: 'meltdown' });
    game.until(() => game.events('hit', game.swarmer).length > 0, 3);
    expect(game.swarmer.hull).toBe(0);
  });

  test.each(SWARMER_MODELS)('however slight, and a %s is never an elite nor warded', (model) => {
    const game = arena({ swarmer: still(0, 400, model), warden: dummyAt(60, 400) });
    for (const raider of [game.swarmer, game.warden]) makeElite(game.rules, raider, 'ward');
    game.fly();
    expect([game.swarmer.trick, game.swarmer.guard]).toEqual([null, 0]);
    kill(game, game.swarmer);
    expect(game.swarmer.hull).toBe(0);
  });
});

test.each(SWARMER_MODELS)('a %s stings once and dies of it, for no reward and one step of the combo', (model) => {
  const game = arena({ swarmer: raiderAt(model, 0, 120) });
  game.run.streak = 100;
  game.fly({}, seconds(2));
  expect(game.events('hit', game.player).map(({ damage }) => damage)).toEqual([
    expect.closeTo(SWARMERS[model].ram.damage * game.rules.harm),
  ]);
  expect([game.state.raiders, game.state.pickups, game.run.score, comboOf(game.run.streak)]).toEqual([[], [], 0, 7]);
});

test('one that comes in above its cruising speed still stings', () => {
  const game = arena({ swarmer: raiderAt('dart', 0, 40, { vy: -400 }) });
  game.fly({}, 5);
  expect(game.events('hit', game.player).map(({ cause }) => cause)).toEqual(['ram']);
});

test('a ship under turbo goes through a swarmer at its speed, for a scratch', () => {
  const game = arena({ swarmer: still(400, 0) });
  game.until(
    () => game.swarmer.hull === 0,
    3,
    () => ({ ...EAST, turbo: true }),
  );
  expect(game.player.vx).toBeGreaterThan(game.rules.ships.scout.cruise * 1.3);
  expect(lost(game.player)).toBeCloseTo(game.rules.peril);
});

test('a kill scores 10 outside the combo, without a word, and adds nothing to the streak', () => {
  const game = arena({ swarmer: still(0, 400) });
  game.run.streak = 20;
  kill(game, game.swarmer);
  game.fly();
  expect([game.run.score, game.run.streak, game.run.tally.kills, game.events('score')]).toEqual([10, 20, 1, []]);
});

function salvageFrom(kills, setup) {
  const game = arena({}, setup);
  const amounts = [];
  for (let index = 0; index < kills; index++) {
    kill(game, addRaider(game, 'gnat', { x: 0, y: 900 }));
    game.fly();
    expect(game.state.pickups.length).toBeLessThanOrEqual(1);
    amounts.push(...game.state.pickups.splice(0).map(({ amount }) => amount));
  }
  return amounts.reduce((sum, amount) => sum + amount, 0) / kills;
}

test.each([
  [0, []],
  [7, []],
  [0, ['bloodMoney']],
])('at step %i with %j it leaves the step’s salvage times the stat, on average, in one pickup', (step, cards) => {
  const bounty = arena({}, { step, cards }).rules.raiders.carrier.salvage / arena().rules.raiders.carrier.salvage;
  expect(bounty > 1).toBe(cards.length > 0);
  expect(salvageFrom(600, { step, cards })).toBeCloseTo(CROWD_PLAN.steps[step].salvage * bounty, 1);
});

test('twenty swarmers and their salvage charge the pulse less than one chaser does', () => {
  const chargeFrom = (model, count) => {
    const game = arena();
    game.kit.pulseCharge = 0;
    for (let index = 0; index < count; index++) kill(game, addRaider(game, model, offset(ORIGIN, index, 200)), 1000);
    game.fly({}, 1);
    for (const pickup of game.state.pickups) pickup.homing = true;
    game.until(() => game.state.pickups.length === 0, 3);
    return game.kit.pulseCharge;
  };
  expect(chargeFrom('gnat', 20)).toBeGreaterThan(0);
  expect(chargeFrom('gnat', 20)).toBeLessThan(chargeFrom('chaser', 1));
});

describe('a pop', () => {
  test('runs on through two neighbours in a row, and no farther', () => {
    const game = arena(Array.from({ length: 6 }, (_, index) => still(index * 28, 400)));
    kill(game, game[0]);
    game.fly({}, seconds(2));
    expect(killsOf(game).map(({ cause }) => cause)).toEqual(['shot', 'blast', 'blast']);
  });

  test.each(SWARMER_MODELS)('never takes half of a swarm of %ss, wherever it starts', (model) => {
    for (const index of [0, 3, 7, 11]) {
      const game = swarmOf(model, 12 + (model === 'dart' ? 0 : 4));
      game.fly({}, game.swarm.tellTicks + seconds(model === 'dart' ? 0.2 : 2));
      const members = game.members();
      kill(game, members[index]);
      game.fly({}, seconds(1));
      expect(killsOf(game, 'blast').length).toBeLessThan(members.length / 2);
    }
  });

  test.each([
    [40, 1],
    [55, 0],
  ])('%i m from the middle of the ship hurts it %i times', (metres, times) => {
    const game = arena({ swarmer: still(0, metres) });
    kill(game, game.swarmer);
    game.fly({}, seconds(1));
    expect(game.events('hit', game.player)).toHaveLength(times);
  });
});

test('a pulse through a bloom chains with a few short rings, not one for each', () => {
  const game = swarmOf('spore', 24);
  game.fly({}, seconds(2));
  game.moveTo(offset(game.swarm, 0, 170));
  game.fly({ pulse: true }, seconds(2));
  const rings = game.events('wave').filter(({ kind }) => kind === 'chain').length;
  expect(killsOf(game).length).toBeGreaterThan(18);
  expect([rings > 0, rings < 12]).toEqual([true, true]);
});

describe('the guns', () => {
  const firstTarget = (things) => {
    const game = arena(things, CANNON);
    game.fly();
    return Object.keys(things).find((name) => game[name].id === game.kit.mounts[0].targetId);
  };

  test.each([
    ['squad', { swarmer: still(0, 120), squad: dummyAt(0, -270) }],
    ['flagship', { swarmer: still(0, 120), flagship: raiderAt('tollkeeper', 0, -300) }],
    ['swarmer', { swarmer: raiderAt('gnat', 0, 95, { vy: -200 }), squad: dummyAt(0, -150) }],
    ['ore', { swarmer: still(150, 0), ore: rockAt('ore', 0, 250) }],
    ['swarmer', { swarmer: still(150, 0), debris: rockAt('debris', 0, 100, 15) }],
  ])('choose the %s', (name, things) => {
    expect(firstTarget(things)).toBe(name);
  });

  test('leap from swarmer to swarmer, but not out to those that are far from the ship', () => {
    const game = arena([still(0, 200), still(0, 300), still(0, 400)], { guns: { arc: 1 } });
    game.fly({}, seconds(1));
    expect([0, 1, 2].map((index) => game[index].hull)).toEqual([0, 0, 1]);
  });
});
