// The expedition: its legs, the choice after each, and the boons that its lumens buy.

import { expect, test } from 'vitest';
import { distance, gap } from '@/engine/sim/vector';
import { flagshipOf } from '@/space/sim/flagship/core';
import { boonPrice } from '@/games/campaign/content/siege/boons';
import { legAt, legLumens, WISPS } from '@/games/campaign/content/siege/legs';
import { atDepth, atHoop } from '@/games/campaign/devtools/siege-fixtures';
import { settingOf } from '@/games/campaign/sim/flight-rules';
import { whyRefused } from '@/games/campaign/sim/orders';
import { DARK, DARK_ARRIVAL, darkMapOf, WAYS_ON } from '@/games/campaign/sim/siege/dark-map';
import { firstDepthOf } from '@/games/campaign/sim/siege/expedition';
import { hoopOf } from '@/games/campaign/sim/siege/siege';
import { withSiegeConfig } from '@/games/campaign/sim/siege/step';
import { dock } from '@/games/campaign/sim/world/station';
import { cardOf, reloaded } from '@tests/games/campaign/scenario';
import { DOCK, legScenario } from './siege-scenario';

const DEPTHS = Array.from({ length: 40 }, (_, index) => index + 1);

function take(trip, way) {
  trip.moveTo(WAYS_ON[way]);
  trip.step(DOCK);
}

test('forty legs all differ, with every sky, goal and twist among them, and the Curfew at each twentieth', () => {
  const legs = DEPTHS.map(legAt);
  const kinds = (part) => new Set(legs.map(part)).size;
  expect(kinds(({ sky, goal, twist, stranger, foes }) => [sky, goal, twist, stranger, foes].join())).toBe(40);
  expect([kinds(({ sky }) => sky), kinds(({ goal }) => goal), kinds(({ twist }) => twist)]).toEqual([8, 4, 5]);
  const curfews = legs.filter(({ goal, flagship }) => goal === 'flagship' && flagship === 'curfew');
  expect(curfews.map(({ depth }) => depth)).toEqual([20, 40]);
});

test('every leg has all its wisps, and clear ground to arrive on and leave by', () => {
  for (const depth of [...DEPTHS, 1e6, 1e12 + 1]) {
    const { rocks, wisps, hazards } = darkMapOf(legAt(depth));
    const places = [{ ...DARK_ARRIVAL, radius: 45 }, ...Object.values(WAYS_ON), ...wisps];
    const blocked = places.filter((place) => [...rocks, ...hazards.holes].some((thing) => gap(thing, place) < 0));
    expect([depth, blocked, wisps.length]).toEqual([depth, [], legAt(depth).goal === 'gather' ? WISPS : 0]);
  }
});

test('a cleared leg adds to the haul, and going home banks it', () => {
  const trip = legScenario(1);
  const { campaign, siege } = trip;
  trip.beatWaves();
  expect(cardOf(campaign)).toBe('Deeper, or home?');
  take(trip, 'deeper');
  for (const wisp of darkMapOf(legAt(2)).wisps) {
    trip.moveTo(wisp);
    trip.step();
  }
  const haul = legLumens(legAt(1), 1) + legLumens(legAt(2), 1);
  expect([siege.expedition.haul, siege.lumens, siege.deepest]).toEqual([haul, 0, 2]);
  take(trip, 'home');
  expect([siege.expedition, siege.lumens, campaign.world]).toEqual([null, haul, 8]);
  expect(distance(campaign.flight.player, hoopOf(8))).toBeLessThan(200);
});

test('a lost ship is towed in, and keeps a quarter of its haul', () => {
  const trip = legScenario(1);
  trip.siege.expedition.haul = 100;
  trip.flight.player.hull = 0;
  trip.until(() => !trip.siege.expedition, 4);
  expect([trip.siege.lumens, trip.campaign.visit.docked, trip.campaign.visit.battle]).toEqual([25, true, null]);
  expect(trip.flight.rocks.filter((rock) => distance(rock, DARK) < 2000)).toEqual([]);
});

test('a stray lamp that goes out costs its leg’s lumens, and leaves both ways open', () => {
  const trip = legScenario(3);
  trip.lamp().hull = 0;
  trip.step();
  expect([trip.siege.expedition.haul, trip.campaign.visit.battle.cleared]).toEqual([0, true]);
});

test('each fifth leg has a flagship', () => {
  const trip = legScenario(5);
  trip.until(() => flagshipOf(trip.flight), 3);
  expect(flagshipOf(trip.flight).model).toBe(legAt(5).flagship);
});

test('the ship cannot fly out of a leg', () => {
  const trip = legScenario(1);
  trip.moveTo({ x: DARK.x, y: DARK.radius - 60 });
  for (let tick = 0; tick < 240; tick++) trip.step({ y: 31, turbo: true });
  expect(distance(trip.flight.player, DARK)).toBeLessThan(DARK.radius + 10);
});

test('a leg at any depth can be flown and saved', () => {
  const trip = legScenario(1e12 + 1);
  trip.wait(7.5);
  expect(reloaded(trip.campaign).siege.expedition.depth).toBe(1e12 + 1);
});

test('boons are bought with lumens at a station after the siege, and do what they say', () => {
  const buy = (boon) => ({ type: 'siege', action: 'boon', boon });
  expect(whyRefused(atHoop(8, 8), buy('flame'))).toMatchObject({ id: 'siegeFirst' });
  const trip = legScenario(1);
  const { campaign, siege } = trip;
  trip.beatWaves();
  take(trip, 'home');
  siege.lumens = boonPrice('flame', 0) + boonPrice('glass', 0);
  expect(whyRefused(campaign, buy('flame'))).toBe('dockFirst');
  dock(campaign, []);
  for (const boon of ['flame', 'glass', 'wick']) trip.step({ order: buy(boon) });
  expect([siege.lumens, siege.boons]).toEqual([0, { flame: 1, glass: 1, wick: 0, ladder: 0 }]);
  const [plain, raised] = [settingOf(campaign).rules, withSiegeConfig(campaign, settingOf(campaign)).rules];
  expect(raised.gear.guns[0].damage / plain.gear.guns[0].damage).toBeCloseTo(1.06);
  expect(plain.harm / raised.harm).toBeCloseTo(1.06);
});

test('the ladder never starts an expedition past the record', () => {
  const campaign = atDepth(1);
  const from = (ladder, deepest) => firstDepthOf({ siege: { deepest, boons: { ...campaign.siege.boons, ladder } } });
  expect([from(0, 9), from(2, 9), from(9, 9), from(9, 0)]).toEqual([1, 5, 9, 1]);
});
