import { expect, test } from 'vitest';
import { distance, ORIGIN } from '@/engine/sim/vector';
import { arenaEdgeFeature } from '@/space/sim/features/arena-edge';
import { speedOf } from '@/space/sim/motion';
import { EAST, scenario, seconds } from './scenario';

test('the scout reaches 200 m/s in half a second, turns its nose to its course, and glides to rest', () => {
  const { player, fly } = scenario();
  fly(EAST, seconds(0.4));
  expect(speedOf(player)).toBeLessThan(200);
  fly(EAST, seconds(0.1));
  expect(speedOf(player)).toBeCloseTo(200);
  expect(player.heading).toBeCloseTo(0);
  fly({}, seconds(0.5));
  expect(speedOf(player)).toBeGreaterThan(100);
  fly({}, seconds(1));
  expect(speedOf(player)).toBe(0);
});

test('the brake stops it in a third of a second, even with the stick held', () => {
  const { player, fly } = scenario();
  fly(EAST, seconds(1));
  fly({ ...EAST, brake: true }, seconds(1 / 3));
  expect(speedOf(player)).toBeCloseTo(0);
});

test('the turbo gives 2.5 times cruise for 5 s, cuts out, and refills', () => {
  const { player, kit, fly } = scenario();
  fly({ ...EAST, turbo: true }, seconds(4.9));
  expect(speedOf(player)).toBeCloseTo(500);
  fly({ ...EAST, turbo: true }, seconds(1.1));
  expect(speedOf(player)).toBeCloseTo(200);
  fly({}, seconds(7));
  expect([kit.turboFuel, kit.turboSpent]).toEqual([1, false]);
});

test('the arena’s rim holds a ship at any speed, and does it no harm', () => {
  const { player, fly } = scenario({}, { features: [arenaEdgeFeature(500)] });
  fly({ x: 25, y: 18, turbo: true }, seconds(8), () => expect(distance(player, ORIGIN)).toBeLessThan(500));
  expect(distance(player, ORIGIN)).toBeGreaterThan(450);
  expect(player.hull).toBe(player.maxHull);
});
