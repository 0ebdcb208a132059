// Eclipse's hole in the arcade, and the campaign's, which only pull.

import { describe, expect, test } from 'vitest';
import { GUN_NAMES, GUNS } from '@/space/content/guns';
import { RAIDERS } from '@/space/content/raiders';
import { bearing, distance, offset, ORIGIN } from '@/engine/sim/vector';
import { pullSpeedAt, distanceForPullSpeed, gravityWellOf } from '@/space/sim/currents';
import { SLING } from '@/space/sim/gravity';
import { speedOf } from '@/space/sim/motion';
import { teleport } from '@/space/sim/placement';
import { addShot } from '@/space/sim/shots';
import { makeElite } from '@/space/sim/spawn';
import { SHOT_KINDS } from '@/space/sim/state';
import { warpIn } from '@/space/sim/warps';
import { arenaMapOf } from '@/games/arcade/sim/arena-map';
import { settingFor } from '@/games/campaign/sim/flight-rules';
import { arena, TOUGH, WORLD } from '@tests/games/arcade/run-scenario';
import { dummyAt, EAST, raiderAt, scenario, seconds } from './scenario';

const [HOLE] = arenaMapOf(WORLD.eclipse).hazards.holes;
const AWAY = { x: 0, y: -1200 };
const eclipse = (things, options) => arena(things, { world: WORLD.eclipse, at: AWAY, ...options });

/** How far toward the hole a shot strays that is fired past it, and what becomes of its speed. */
function stray({ state, fly }, owner, gun, hole = HOLE) {
  const y = hole.y + hole.radius + 200;
  const shot = addShot({ state }, { id: 0, kind: owner }, { ...gun, homing: 0 }, { x: hole.x - 100, y, direction: 0 });
  fly({}, seconds(0.6));
  return { metres: y - shot.y, pace: speedOf(shot) / gun.speed };
}

test.each(GUN_NAMES)('the hole bends the shots of the %s, and leaves their speed alone', (name) => {
  const { gun } = GUNS[name];
  const { metres, pace } = stray(eclipse(), 'player', gun);
  expect(metres).toBeGreaterThan(Math.min(gun.range, gun.speed * 0.6) ** 2 / 5000);
  expect(pace).toBeCloseTo(1);
  expect(stray(arena({}, { at: AWAY }), 'player', gun).metres).toBeCloseTo(0);
});

test.each(SHOT_KINDS)('it bends a raider’s %s unless its line was shown, and never a flagship’s', (kind) => {
  const gun = { ...RAIDERS.shooter.gun, kind };
  expect(stray(eclipse(), 'raider', gun).metres > 5).toBe(kind !== 'lance');
  expect(stray(eclipse(), 'flagship', gun).metres).toBeCloseTo(0);
});

test('a beam is drawn along its curve', () => {
  const game = eclipse();
  stray(game, 'player', GUNS.beam.gun);
  const legs = game.events('ray');
  expect(legs.length).toBeGreaterThan(3);
  legs.slice(1).forEach((leg, index) => {
    expect(distance(leg.from, legs[index])).toBeCloseTo(0);
    expect(bearing(leg.from, leg)).toBeLessThan(bearing(legs[index].from, legs[index]));
  });
});

test('a marksman in the pull holds its place, and its shot keeps to the line that it showed', () => {
  const { marksman, state, player, until, fly, events } = eclipse(
    { marksman: raiderAt('marksman', -170, 480, { reloadTicks: 0 }) },
    { at: { x: 170, y: 480 } },
  );
  until(() => events('signal').length > 0, 3);
  const [shown, aim] = [events('signal')[0], marksman.aim];
  teleport(player, AWAY);
  until(() => state.shots.length > 0, 3);
  const [shot] = state.shots;
  expect(distance(marksman, shown)).toBeLessThan(1);
  fly({}, seconds(0.3));
  expect(distance(shot, offset(shown, aim, distance(shown, shot)))).toBeLessThan(1);
});

describe('the sling', () => {
  const CLOSE = distanceForPullSpeed(HOLE, SLING.pull);
  const pass = (at, command = EAST) => {
    const game = eclipse({}, { at });
    const speeds = [];
    game.fly(command, seconds(command === EAST ? 6 : 1.2), () =>
      speeds.push(speedOf(game.player) / game.rules.ships.scout.cruise),
    );
    return { slings: game.events('sling').length, fastest: Math.max(...speeds), last: speeds.at(-1) };
  };

  test('a close pass takes the ship past cruise for a moment', () => {
    expect(pass({ x: -250, y: CLOSE + 30 })).toEqual({
      slings: 1,
      fastest: expect.closeTo(SLING.boost),
      last: expect.closeTo(1),
    });
  });

  test('a wide pass does not, nor a dive straight at the hole', () => {
    const plain = { slings: 0, fastest: expect.closeTo(1) };
    expect(pass({ x: 0, y: HOLE.reach - 60 })).toMatchObject(plain);
    expect(pass({ x: 0, y: -CLOSE - 200 }, { y: 31 })).toMatchObject(plain);
  });
});

test.each(Object.keys(RAIDERS).filter((model) => RAIDERS[model].cruise > 0))(
  'a %s on the far side steers round the pull',
  (model) => {
    const { raider, player, until } = eclipse({ raider: raiderAt(model, 30, 800) });
    let nearest = Infinity;
    until(
      () => distance(raider, player) < 500,
      40,
      () => void (nearest = Math.min(nearest, distance(raider, HOLE))),
    );
    expect(nearest).toBeGreaterThan(gravityWellOf(HOLE).radius * 0.8);
  },
);

test('one that is closing on the player is pulled harder', () => {
  const pulled = (vx) => {
    const { raider, fly } = eclipse({ raider: raiderAt('dummy', 0, 400, { vx }) }, { at: { x: 250, y: 400 } });
    fly();
    return ((400 - raider.y) * 60) / pullSpeedAt(HOLE, 400);
  };
  expect(pulled(-1)).toBeCloseTo(1);
  expect(pulled(1)).toBeGreaterThan(1.5);
});

test('one that is closing forgets the pull, and when the core takes it that is the player’s kill', () => {
  const at = { x: 0, y: -170 };
  const { raider, player, run, state, until, events } = eclipse(
    { raider: raiderAt('tank', 0, 190, { vy: -100 }) },
    { at },
  );
  Object.assign(player, TOUGH);
  until(
    () => events('kill', raider).length > 0,
    6,
    () => teleport(player, at),
  );
  expect([events('kill', raider)[0].cause, run.tally.kills, run.score]).toEqual(['hole', 1, RAIDERS.tank.points]);
  expect(state.pickups.length).toBeGreaterThan(0);
});

test('no raider warps or blinks into the pull', () => {
  const { elite, state, rules, fly, events } = eclipse({ elite: dummyAt(300, -620) }, { at: { x: 0, y: -520 } });
  makeElite(rules, elite, 'blink');
  Object.assign(elite, { hull: 500, flank: 1 });
  warpIn({ state, rules, events: [] }, 'chaser', ORIGIN);
  fly({ y: -12 }, seconds(1.3));
  const arrivals = [...events('blink'), ...events('arrive')];
  expect(arrivals.map((at) => distance(at, HOLE) >= gravityWellOf(HOLE).radius)).toEqual([true, true]);
});

test('the campaign’s holes only pull', () => {
  const { rules, features } = settingFor(WORLD.eclipse, { ship: 'scout', owned: {}, fitted: [] });
  const [hole] = rules.hazards.holes;
  const y = hole.y + distanceForPullSpeed(hole, SLING.pull) - 50;
  const game = scenario({ raider: raiderAt('dummy', hole.x - 200, y, { vx: 1 }) }, { rules, features });
  const { raider, player, fly, events } = game;
  teleport(player, { x: hole.x, y });
  fly(EAST);
  expect(Math.hypot(raider.x - raider.lastX, raider.y - raider.lastY) * 60).toBeCloseTo(
    pullSpeedAt(hole, distance(hole, raider)),
    -1,
  );
  fly(EAST, seconds(1));
  expect([player.y < y - 50, events('sling'), speedOf(player)]).toEqual([
    true,
    [],
    expect.closeTo(rules.ships.scout.cruise),
  ]);
  for (const owner of ['player', 'raider']) expect(stray(game, owner, GUNS.cannon.gun, hole).metres).toBeCloseTo(0);
});
