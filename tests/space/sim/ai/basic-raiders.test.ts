import { expect, test } from 'vitest';
import { bearing, distance, offset, ORIGIN } from '@/engine/sim/vector';
import { quantiseStick } from '@/space/sim/command';
import { warpIn } from '@/space/sim/warps';
import { EAST, raiderAt, scenario, seconds } from '../scenario';

test('a chaser rams, peels away, and comes round again', () => {
  const { chaser, player, fly, events } = scenario({ chaser: raiderAt('chaser', 0, 400) });
  while (events('hit', player).length === 0) fly();
  fly({}, seconds(0.8));
  expect(distance(chaser, player)).toBeGreaterThan(120);
  fly({}, seconds(4));
  expect(
    events('hit', player)
      .map(({ cause }) => cause)
      .slice(0, 2),
  ).toEqual(['ram', 'ram']);
});

test('a chaser cuts off a runner', () => {
  const { chaser, player, fly, events } = scenario({ chaser: raiderAt('chaser', 300, 450) });
  fly(EAST, seconds(1.5));
  expect(chaser.heading).toBeGreaterThan(bearing(chaser, player));
  fly(EAST, seconds(5));
  expect(events('hit', player)).not.toEqual([]);
});

test('a shooter keeps its distance, works round the player, and fires bursts of three', () => {
  const { shooter, player, fly, events } = scenario({ shooter: raiderAt('shooter', 0, 400) });
  fly({}, seconds(7), () => expect(distance(shooter, player)).toBeGreaterThan(100));
  const ticks = events('fire').map(({ tick }) => tick);
  expect([1, 2, 3].map((shot) => ticks[shot] - ticks[shot - 1] < seconds(0.3))).toEqual([true, true, false]);
  expect(distance(events('fire')[0], events('fire')[3])).toBeGreaterThan(100);
});

test('a tank is shielded, holds its ground, and fires a fan', () => {
  const { tank, state, player, fly, events } = scenario({ tank: raiderAt('tank', 0, 400) });
  while (events('fire').length === 0) fly();
  expect(new Set(state.shots.map(({ vx }) => Math.round(vx))).size).toBe(3);
  fly({}, seconds(2));
  expect(distance(tank, player)).toBeGreaterThan(90);
  expect(tank.shield).toBeGreaterThan(0);
});

test('a splitter breaks into three shards, which spend themselves on the player and pay nothing', () => {
  const { state, player, fly, events } = scenario({ splitter: raiderAt('splitter', 0, 300, { hull: 1 }) });
  fly({ emp: true }, seconds(0.6));
  expect(state.raiders.map(({ model }) => model)).toEqual(['shard', 'shard', 'shard']);
  const dropped = state.nextId;
  fly({}, seconds(10));
  expect([state.raiders.length, state.nextId]).toEqual([0, dropped]);
  expect(events('hit', player)).not.toEqual([]);
});

test.each(['shooter', 'tank'])('a %s fires only within 240 m, and hits a pilot who flies in circles', (model) => {
  const { raider, state, player, fly, events } = scenario({ raider: raiderAt(model, 0, 600) });
  for (let tick = 0; tick < seconds(30); tick++) {
    player.hull = player.maxHull;
    fly(quantiseStick(offset(ORIGIN, tick / 40, 1)));
    if (events('fire').at(-1)?.tick === state.tick) expect(distance(raider, player)).toBeLessThanOrEqual(240);
  }
  expect(events('hit', player).filter(({ cause }) => cause === 'shot').length).toBeGreaterThanOrEqual(4);
});

test('a raider arrives 500 m away or more, even if the player turbos at its warp', () => {
  const { state, rules, player, fly, events } = scenario();
  warpIn({ state, rules, events: [] }, 'tank', { x: 520, y: 0 });
  while (events('arrive').length === 0) fly({ ...EAST, turbo: true });
  expect(state.tick).toBeGreaterThan(seconds(1));
  expect(distance(state.raiders[0], player)).toBeGreaterThanOrEqual(500);
});

test('out of sight of the player, a raider keeps to its post', () => {
  const { chaser, fly } = scenario({ chaser: raiderAt('chaser', 0, 1500) }, { rules: { raiderSight: 600 } });
  fly({}, seconds(20), () => expect(distance(chaser, chaser.post)).toBeLessThan(300));
});
