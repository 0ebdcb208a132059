import { describe, expect, test } from 'vitest';
import { gap } from '@/engine/sim/vector';
import { arcadeBot } from '@/games/arcade/bot/arcade-bot';
import { CROWD_PLAN } from '@/games/arcade/content/crowd';
import { arcadeScene } from '@/games/arcade/sim/scene';
import { hostilesLeft } from '@/games/arcade/sim/waves';
import { statFactor } from '@/games/arcade/sim/modifiers';
import { applyDamage } from '@/space/sim/damage';
import { flagshipOf } from '@/space/sim/flagship/core';
import { deepestOverlap, raiderAt, seconds } from '@tests/space/sim/scenario';
import { createScreenCounter } from '../on-screen';
import { arena, playing, reloaded, runAt, TOUGH, waveIn, WORLD } from '../run-scenario';
import { grownCrowd, swarmersIn } from './crowd-scenario';

const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

function crowded(game) {
  game.run.crowd = grownCrowd();
  Object.assign(game.player, TOUGH);
  return game;
}

/** The crowd's size on each tick of two swells, and how many came. A `reaper` kills each swarmer at that age. */
function watchCrowd({ reaperSeconds = Infinity, ...setup } = {}) {
  const game = crowded(arena({}, setup));
  const sizes = [];
  game.fly({}, seconds(2 * CROWD_PLAN.swell.seconds), () => {
    for (const swarmer of swarmersIn(game.state))
      if (swarmer.moveTicks >= reaperSeconds * 60)
        applyDamage({ ...game, events: [] }, swarmer, { damage: 1, cause: 'shot' });
    sizes.push(swarmersIn(game.state).length);
    game.state.pickups = [];
  });
  return { sizes, arrivals: game.events('arrive').map(({ target }) => target.model) };
}

test('the released ruleset has no crowd', () => {
  const game = playing(runAt({ ruleset: 'original', quiet: false }));
  game.fly({}, seconds(15), () => expect(swarmersIn(game.state)).toEqual([]));
});

test('a run opens with a few slow spores, which do not reach a ship that sits still', () => {
  const game = playing(runAt({ quiet: false }));
  game.fly({}, seconds(20), () => expect(swarmersIn(game.state).length).toBeLessThanOrEqual(20));
  expect(
    new Set(swarmersIn({ raiders: game.events('arrive').map(({ target }) => target) }).map(({ model }) => model)),
  ).toEqual(new Set(['spore']));
  expect(game.events('hit', game.player).filter(({ light }) => light)).toEqual([]);
});

test('the flow follows the killing up to the step’s cap, and a pilot who kills none is not buried', () => {
  const { swarmers, maxPerSecond } = CROWD_PLAN.steps[7];
  const cap = maxPerSecond * 2 * CROWD_PLAN.swell.seconds;
  const [idle, steady, instant] = [Infinity, 5, 0].map((reaperSeconds) => watchCrowd({ step: 7, reaperSeconds }));
  expect(mean(idle.sizes)).toBeLessThan(swarmers * 0.75);
  expect(steady.arrivals.length).toBeGreaterThan(idle.arrivals.length * 2);
  expect(instant.arrivals.length).toBeGreaterThan(cap * 0.85);
  expect(instant.arrivals.length).toBeLessThanOrEqual(cap);
  const during = (from, to) => mean(steady.sizes.slice(seconds(from), seconds(to)));
  expect(during(36, 44)).toBeGreaterThan(during(24, 30) * 1.5);
});

test('the crowd stat makes it larger', () => {
  const setup = { cards: ['chum', 'chum', 'chum'] };
  const factor = statFactor(runAt(setup), 'crowd');
  expect(factor).toBeGreaterThan(1);
  const [more, usual] = [setup, {}].map((one) => watchCrowd({ ...one, reaperSeconds: 0 }).arrivals.length);
  expect(more / usual).toBeCloseTo(factor, 0.7);
});

test.each(['undertow', 'cinder'])('%s sends the kinds on its list, and no others', (key) => {
  const { arrivals } = watchCrowd({ world: WORLD[key], step: 7, reaperSeconds: 0 });
  expect(new Set(arrivals)).toEqual(new Set(CROWD_PLAN.modelsByWorld[key]));
});

test('the mission card neither counts swarmers nor points at them', () => {
  const game = arena({ swarmer: raiderAt('gnat', 0, 100), chaser: raiderAt('chaser', 0, 500) });
  game.run.stage = 'fight';
  const { objective, mission } = arcadeScene(game.run);
  expect([hostilesLeft(game), objective.count, mission.target]).toEqual([1, 1, game.chaser]);
});

test('no wave waits for them, and they keep coming through the gathering and the lull', () => {
  const game = crowded(playing(runAt({ quiet: false })));
  game.until(() => swarmersIn(game.state).length > 8, 15);
  Object.assign(game.state, { raiders: swarmersIn(game.state), warps: [] });
  game.run.squads = [];
  game.fly();
  expect(game.run.stage).toBe('gather');
  for (const stage of ['gather', 'lull']) {
    game.until(() => game.run.stage === stage, 5);
    Object.assign(game.run.crowd, { swarms: [], allowance: 20 });
    game.state.raiders = [];
    game.fly({}, seconds(1.2));
    expect([game.run.stage, swarmersIn(game.state).length > 0]).toEqual([stage, true]);
  }
});

test.each(Object.entries(WORLD))('the task of %s can be done in a crowd, where no hulls overlap', (_, world) => {
  const game = crowded(waveIn('task', { world, step: 2, guns: { cannon: 3, ion: 3 } }));
  const [bot, sizes] = [arcadeBot('expert', 1), []];
  while (game.events('taskOver').length === 0) {
    for (let tick = 0; tick < 30; tick++) game.step(bot(game.run));
    sizes.push(swarmersIn(game.state).length);
    expect(deepestOverlap(game.state)).toBeLessThanOrEqual(1);
  }
  expect(game.events('taskOver')[0].done).toBe(true);
  expect(mean(sizes)).toBeGreaterThan(8);
});

describe('with a flagship', () => {
  function duel() {
    const game = crowded(playing(runAt({ step: 6, guns: {} })));
    game.until(() => swarmersIn(game.state).length > 30, 20);
    Object.assign(game.state, { raiders: swarmersIn(game.state), warps: [] });
    Object.assign(game.run, { wave: 'flagship', stage: 'lull', stageTicks: 0 });
    game.until(() => game.state.duel !== null, 8);
    return game;
  }

  test('the crowd thins to a few, which keep away from it', () => {
    const game = duel();
    const gaps = [];
    // It may have arrived in their midst.
    game.fly({}, seconds(3));
    game.fly({}, seconds(30), () => {
      const swarmers = swarmersIn(game.state);
      expect(swarmers.length).toBeLessThanOrEqual(CROWD_PLAN.duel.swarmers + 2);
      expect(swarmers.filter(({ model }) => !CROWD_PLAN.duel.models.includes(model))).toEqual([]);
      gaps.push(...swarmers.map((swarmer) => gap(swarmer, flagshipOf(game.state))));
    });
    expect(Math.min(...gaps)).toSatisfy((metres) => metres > 60 && metres < Infinity);
  });

  test('none is left or comes once it is beaten, and the depot opens', () => {
    const game = duel();
    game.until(() => game.run.crowd.swarms.some(({ tellTicks }) => tellTicks > 0), 30);
    Object.assign(flagshipOf(game.state), { hull: 0, fuse: { ticks: 1, cause: 'shot', depth: 0 } });
    game.run.bar = { ...runAt({ quiet: false }).bar, salvage: -Infinity };
    game.fly({}, 4);
    game.fly({}, seconds(8), () => expect(swarmersIn(game.state)).toEqual([]));
    expect([game.run.stage, game.state.crafts[0].shield]).toEqual(['homing', 0]);
  });
});

test('a run saved in a crowd goes on exactly as it would have', () => {
  const game = crowded(playing(runAt({ step: 5 })));
  game.fly({}, seconds(12));
  const twin = playing(reloaded(game.run));
  for (const one of [game, twin]) one.fly({ x: 20 }, seconds(6));
  expect(JSON.parse(JSON.stringify(twin.run))).toEqual(JSON.parse(JSON.stringify(game.run)));
});

test('in the second minute of an expert’s run a phone shows six raiders or more, and seldom none', () => {
  const run = runAt({ quiet: false });
  const [game, bot, count, counts] = [playing(run), arcadeBot('expert', 1), createScreenCounter(), []];
  while (run.tick < seconds(120)) {
    game.step(bot(run));
    counts.push(count(run));
  }
  const minute = counts.slice(seconds(60));
  expect(mean(minute)).toBeGreaterThanOrEqual(6);
  expect(mean(minute.map((raiders) => Number(raiders === 0)))).toBeLessThan(0.15);
});
