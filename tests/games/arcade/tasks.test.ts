// Each world's wave-2 task is done by its own skill, and not without it.

import { expect, test } from 'vitest';
import { bearing, distance, nearest, offset, ORIGIN, toward } from '@/engine/sim/vector';
import { quantiseStick } from '@/space/sim/command';
import { flareFrontY, isShaded } from '@/space/sim/features/flares';
import { fenceChargeAt } from '@/space/sim/features/pylons';
import { findFreePosition, teleport } from '@/space/sim/placement';
import { arenaMapOf } from '@/games/arcade/sim/arena-map';
import { arcadeScene } from '@/games/arcade/sim/scene';
import { taskOf } from '@/games/arcade/sim/tasks';
import { TASK_TIME_LIMIT_TICKS } from '@/games/arcade/sim/waves';
import { TOUGH, waveIn, WORLD } from './run-scenario';
import { EVERY_WORLD } from '@tests/games/campaign/scenario';
import { deepestOverlap, LONG, seconds, seeds } from '@tests/space/sim/scenario';

/** Without `rocks`, the map's loose cover is gone, so that a simple pilot will do. */
function taskIn(world, { rocks = false, ...setup } = {}) {
  const game = waveIn('task', { world, ...setup });
  const { run, state } = game;
  const needed = ({ id, kind }) => ['cliff', 'pylon'].includes(kind) || run.task.goals.some((goal) => goal.id === id);
  if (!rocks) state.rocks = state.rocks.filter(needed);
  Object.assign(game.player, TOUGH);
  /** Returns how many goals were met. */
  function attempt(pilot, longest = TASK_TIME_LIMIT_TICKS) {
    while (game.events('taskOver').length === 0 && run.stageTicks < longest) game.step(pilot(run.task.goals) ?? {});
    return run.task.done;
  }
  return { ...game, attempt, count: taskOf(run).goalCount, hazards: arenaMapOf(world).hazards };
}

const steer = (player, place, push = 1) => quantiseStick(toward(player, place, push));

test('lodes crack under aimed guns, and not by being flown up to', () => {
  const cracked = (aiming) => {
    const { attempt, moveTo, player, count } = taskIn(WORLD.anchorage);
    return (
      attempt(([lode]) => {
        moveTo(offset(lode, player.heading, aiming ? -160 : 160));
        return { next: aiming };
      }, seconds(30)) / count
    );
  };
  expect([cracked(true), cracked(false)]).toEqual([1, 0]);
});

test('lifepods are caught by riding the current beside them, and not by waiting for them', () => {
  const riding = taskIn(WORLD.undertow);
  const ride = (pods) => {
    const { player, hazards } = riding;
    const pod = nearest(player, pods);
    const gyre = hazards.gyres[pod.id];
    const way = Math.sign(gyre.speed);
    if (distance(pod, player) > 200) riding.moveTo(offset(gyre, bearing(gyre, pod) - way * 0.4, gyre.radius));
    return steer(player, offset(gyre, bearing(gyre, pod) + way * 0.2, gyre.radius - 15));
  };
  expect(riding.attempt(ride)).toBe(riding.count);
  const waiting = taskIn(WORLD.undertow);
  const [gyre] = waiting.hazards.gyres;
  expect(waiting.attempt(() => waiting.moveTo(offset(gyre, 0, gyre.radius)))).toBeLessThan(waiting.count / 2);
});

test('diggers are buried by dropping their cliffs, and outlast the guns', () => {
  const buried = (bodiesOf) => {
    const { run, attempt, moveTo, player, count } = taskIn(WORLD.dustfall, { step: 1 });
    return (
      attempt(() => {
        const [body] = bodiesOf(run);
        if (!body) return {};
        moveTo(offset(body, player.heading, -body.radius - 120));
        return { aim: body.id };
      }) / count
    );
  };
  expect(buried((run) => taskOf(run).bodies(run))).toBe(1);
  expect(buried((run) => run.flight.raiders)).toBeLessThanOrEqual(0.5);
});

test('sparks are stolen by crossing a fence as it flickers, and not while it rests or arcs', () => {
  const stolen = (when, longest) => {
    const { state, player, attempt, hazards, count } = taskIn(WORLD.stormglass);
    return (
      attempt(([spark]) => {
        const across = spark.direction + Math.PI / 2;
        teleport(player, offset(spark, across, -1));
        if (!when(fenceChargeAt(hazards.fences[spark.id], state.tick + 1))) return {};
        const { x, y } = offset(ORIGIN, across, 200);
        Object.assign(player, { vx: x, vy: y });
        return steer(ORIGIN, { x, y });
      }, longest) / count
    );
  };
  expect(stolen((charge) => charge > 0 && charge < 1)).toBe(1);
  expect(stolen((charge) => charge === 0 || charge === 1, seconds(15))).toBe(0);
});

test('relays are held from inside their zones, and a rock toward the rails takes the fire', () => {
  const hold = (placeBy, longest) => {
    const game = taskIn(WORLD.obsidian, { rocks: true });
    const { state, player, attempt, count, events } = game;
    const mapped = new Set(arenaMapOf(WORLD.obsidian).rocks.map(({ x }) => x));
    state.rocks = state.rocks.filter(({ x }) => !mapped.has(x));
    const share = attempt(([relay]) => teleport(player, placeBy(relay, state)), longest) / count;
    return { share, hits: events('hit', player).length };
  };
  const covered = (relay, { rocks }) => {
    const rock = nearest(relay, rocks);
    return rock && distance(rock, relay) < 200 ? offset(rock, relay.direction, -rock.radius - 40) : relay;
  };
  const [open, behind] = [hold((relay) => relay), hold(covered)];
  expect([open.share, behind.share]).toEqual([1, 1]);
  expect(behind.hits).toBeLessThan(open.hits / 2);
  expect(hold((relay) => offset(relay, 0, 260), seconds(15))).toEqual({ share: 0, hits: 0 });
});

test('the rails show their lines for 0.6 s or more, and fire along them', () => {
  const { run, state, moveTo, until, fly } = taskIn(WORLD.obsidian);
  const lines = () => arcadeScene(run).marks.filter(({ kind }) => kind === 'line');
  moveTo(run.task.goals[0]);
  until(() => lines().length > 0, 1);
  const [shown, from] = [lines(), state.tick];
  until(
    () => state.shots.length > 0,
    3,
    () => ({ x: 31 }),
  );
  expect(state.tick - from).toBeGreaterThanOrEqual(seconds(0.6));
  fly({}, 5);
  const strayed = state.shots.map((shot, index) =>
    distance(shot, offset(shown[index], shown[index].direction, distance(shown[index], shot))),
  );
  expect(strayed).toEqual(shown.map(() => expect.closeTo(0)));
});

test('casks are freed by a floe’s shards and shoved home by the hull, and neither step is done by guns alone', () => {
  const curl = ({ bursting, shoving }, longest) => {
    const { run, state, player, moveTo, attempt, count } = taskIn(WORLD.rime, { rocks: true });
    const mapped = new Set(arenaMapOf(WORLD.rime).rocks.map(({ x }) => x));
    const isGoal = ({ id }) => run.task.goals.some((goal) => goal.id === id);
    state.rocks = state.rocks.filter((rock) => (bursting ? !mapped.has(rock.x) : isGoal(rock)));
    const done = attempt((goals) => {
      const [body] = taskOf(run).bodies(run);
      if (!body) return {};
      const cask = nearest(body, goals);
      const shove = shoving && body.kind === 'puck';
      if (!shove || distance(cask, player) > 300) moveTo(offset(body, bearing(ORIGIN, cask), 200));
      return { ...steer(player, body, shove ? 1 : 0.1), aim: body.id };
    }, longest);
    return { freed: done > 0 || state.rocks.some(({ kind }) => kind === 'puck'), home: done / count };
  };
  expect(curl({ bursting: true, shoving: true })).toEqual({ freed: true, home: 1 });
  expect(curl({ bursting: true, shoving: false }, seconds(15))).toEqual({ freed: true, home: 0 });
  expect(curl({ bursting: false, shoving: true }, seconds(15))).toEqual({ freed: false, home: 0 });
});

test.each(seeds(1, 12))('no cask overlaps a rock or a hull, however it is rammed in a fight (seed %i)', (seed) => {
  const { run, state, player, moveTo, attempt } = taskIn(WORLD.rime, { rocks: true, guards: true, step: 5, seed });
  for (const rock of state.rocks) if (run.task.goals.some(({ id }) => id === rock.id)) rock.hull = 0;
  let deepest = 0;
  attempt(
    ([cask]) => {
      deepest = Math.max(deepest, deepestOverlap(state));
      const rock = nearest(
        cask,
        state.rocks.filter(({ kind }) => kind !== 'puck'),
      );
      if (run.stageTicks % seconds(3) === 1)
        moveTo(findFreePosition(state, { ...offset(cask, bearing(rock, cask), 130), radius: player.radius }));
      return { ...steer(player, cask), turbo: true };
    },
    seconds(LONG ? 60 : 12),
  );
  expect(deepest).toBeLessThanOrEqual(1);
});

test('sunstones are kept in shade, and burnt in the open', () => {
  const gather = (shaded) => {
    const { state, attempt, moveTo, hazards, count, events } = taskIn(WORLD.cinder, { rocks: true });
    const places = state.rocks.flatMap((rock) =>
      [-1, 1].map((side) => ({ x: rock.x, y: rock.y + side * (rock.radius + 40) })),
    );
    const refuge = places.find((place) => isShaded(hazards, state, place) === shaded);
    const done = attempt(([stone]) =>
      moveTo(stone && Math.abs(flareFrontY(hazards, state)) > 2000 && state.tick % 30 === 0 ? stone : refuge),
    );
    return { done: done >= count, burnt: events('goal').some(({ lost }) => lost) };
  };
  expect([gather(true), gather(false)]).toEqual([
    { done: true, burnt: false },
    { done: false, burnt: true },
  ]);
});

test('hoops count for a ship that is slung through them, and not for one that drifts in', () => {
  const slung = taskIn(WORLD.eclipse);
  const skim = ([hoop]) => {
    const { player } = slung;
    if (distance(player, hoop) > 150) slung.moveTo(offset(hoop, hoop.direction, -60));
    const { x, y } = offset(ORIGIN, hoop.direction, 200);
    if (player.vx === 0) Object.assign(player, { vx: x, vy: y });
    return steer(ORIGIN, { x, y });
  };
  expect(slung.attempt(skim)).toBe(slung.count);
  const drifting = taskIn(WORLD.eclipse);
  expect(drifting.attempt(([hoop]) => drifting.moveTo(hoop), seconds(5))).toBe(0);
});

test.each(EVERY_WORLD)(
  'when time runs out in %s the task is swept away unpaid, and the flagship comes once the guards are gone',
  (_, world) => {
    const { run, state, player, fly, until, events } = waveIn('task', { world, guards: true });
    Object.assign(player, TOUGH);
    fly({}, 2);
    run.stageTicks = TASK_TIME_LIMIT_TICKS - 3;
    fly({}, seconds(2));
    expect(events('taskOver')).toMatchObject([{ done: false, points: 0 }]);
    expect([run.stage, run.task.goals, run.task.salvo, arcadeScene(run).marks, run.tally.taskDone]).toEqual([
      'fight',
      [],
      null,
      [],
      false,
    ]);
    expect(
      [...state.rocks, ...state.raiders].filter(({ kind, model }) => kind === 'puck' || model === 'digger'),
    ).toEqual([]);
    Object.assign(state, { raiders: [], warps: [] });
    until(() => state.duel, 8);
    expect([run.wave, events('taskOver').length]).toEqual(['flagship', 1]);
  },
);
