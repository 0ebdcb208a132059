// The jump between lit lamps.

import { expect, test } from 'vitest';
import { currentGuideStep } from '@/games/campaign/sim/guide/guide';
import { isAtLamp, worksOf } from '@/games/campaign/sim/lamps/queries';
import { BERTH } from '@/games/campaign/sim/world/station';
import { deepestOverlap, EAST } from '@tests/space/sim/scenario';
import { EVERY_WORLD } from '../scenario';
import { jumpTo, lampScenario } from './scenario';

function withLit(worlds, setup) {
  const trip = lampScenario(setup);
  for (const world of worlds) {
    worksOf(trip.campaign, world).stage = 2;
    trip.campaign.worlds[world - 1].visited = true;
  }
  return trip;
}

test.each(EVERY_WORLD)('a jump to %s is free, keeps the cargo, and ends clear of all beside its lamp', (_, world) => {
  const from = world === 1 ? 2 : 1;
  const { campaign, flight, kit, pilot, order } = withLit([from, world], { world: from, ship: 'cruiser' });
  pilot.cargo = { parts: 9 };
  expect(order(jumpTo(world))).toBeUndefined();
  expect([campaign.world, isAtLamp(campaign), kit.salvage, pilot.cargo]).toEqual([world, true, 1e5, { parts: 9 }]);
  expect(deepestOverlap(flight)).toBeLessThan(1);
});

test('a jump needs both lamps lit, another world, and nothing under way', () => {
  expect(withLit([5], { stage: 1 }).order(jumpTo(5))).toBe('Light this world’s great lamp first');
  const { campaign, order, buildLine } = withLit([1, 5]);
  worksOf(campaign, 6).stage = 1;
  expect([6, 1, 9].map((world) => order(jumpTo(world)))).toEqual([
    'The great lamp in Rime is not lit',
    'You are in that world',
    expect.stringMatching(/world/),
  ]);
  campaign.visit.raid = { buildingId: buildLine().id, ticks: -600 };
  expect([order(jumpTo(5)), campaign.world]).toEqual(['No jump until this is over', 1]);
});

test('ordered at the station, the ship launches, flies to the lamp and jumps', () => {
  const { campaign, moveTo, order, until } = withLit([1, 8]);
  moveTo(BERTH);
  order({ type: 'dock' });
  order(jumpTo(8));
  expect(until(() => campaign.world === 8, 30)).toBeGreaterThan(2);
});

test.each([
  ['a touch of the stick', ({ wait }) => wait(0.1, EAST)],
  ['another course', ({ order }) => order({ type: 'plot', x: 1400, y: -560, radius: 35 })],
])('%s calls off a jump that the ship is flying to', (_, interrupt) => {
  const trip = withLit([1, 8]);
  const { campaign, player, moveTo, order, wait } = trip;
  const beside = { ...player };
  moveTo(BERTH);
  order(jumpTo(8));
  interrupt(trip);
  wait(0.1);
  moveTo(beside);
  wait(0.5);
  expect(campaign.world).toBe(1);
});

test('the card rides the lamps wherever that saves a gate', () => {
  const orderToward = (goal, lit) => {
    const { campaign } = withLit(lit);
    for (const record of campaign.worlds) record.visited = true;
    return currentGuideStep({ ...campaign, bound: goal }).order;
  };
  expect(orderToward(8, [1, 8])).toEqual(jumpTo(8));
  expect(orderToward(8, [1, 6])).toEqual(jumpTo(6));
  expect(orderToward(2, [1, 6])).toEqual({ type: 'dock' });
  expect(orderToward(8, [6, 8])).toEqual({ type: 'dock' });
});
