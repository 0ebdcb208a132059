// Delivering to a lamp, raising its stages, and feeding it by line.

import { expect, test } from 'vitest';
import { distance, gap, offset, ORIGIN } from '@/engine/sim/vector';
import { lampOf } from '@/games/campaign/content/lamps/lamps';
import { marketOf } from '@/games/campaign/content/goods';
import { fixtureGroundOf } from '@/games/campaign/sim/discovery/ground';
import { whyCannotBuildAt } from '@/games/campaign/sim/economy/construction';
import { isFeedingLamp } from '@/games/campaign/sim/lamps/deliveries';
import { lampPlaceOf, oreWanted } from '@/games/campaign/sim/lamps/queries';
import { dockKeyAction, whyRefused } from '@/games/campaign/sim/orders';
import { currentMap, currentRocks } from '@/games/campaign/sim/world/current-map';
import { isCharted } from '@/games/campaign/sim/world/exploration';
import { BERTH } from '@/games/campaign/sim/world/station';
import { hailsLamp } from '@/games/campaign/ui/lamps/lamp-panel';
import { EVERY_WORLD } from '../scenario';
import { DELIVER, FEED, lampScenario, RAISE } from './scenario';

test.each(EVERY_WORLD)('in %s the lamp stands clear, and each stage takes exactly its cargo and price', (_, world) => {
  const { campaign, works, kit, stock, order } = lampScenario({ world });
  const { sites, dangers } = currentMap(campaign);
  const solids = [
    ...dangers,
    ...sites,
    ...fixtureGroundOf(campaign),
    ...currentRocks(campaign).filter(({ kind }) => kind !== 'debris'),
  ];
  expect(solids.filter((other) => gap(other, lampPlaceOf(world)) < 0)).toEqual([]);
  for (const [index, { salvage, goods }] of lampOf(world).stages.entries()) {
    const before = kit.salvage;
    expect(order(RAISE)).toMatch(/still wants/);
    stock();
    expect(order(RAISE)).toBeUndefined();
    expect([works.stage, works.yard, before - kit.salvage]).toEqual([index + 1, {}, salvage]);
    expect(marketOf(world).wants).toEqual(expect.arrayContaining(goods ? [goods.good] : []));
  }
  expect([order(RAISE), order(DELIVER)]).toEqual(['This lamp is whole', 'This lamp is whole']);
});

test('the dock key unloads what the lamp wants and no more, and then hails it', () => {
  const { campaign, pilot, works, order } = lampScenario({ stage: 1, ship: 'cruiser' });
  pilot.cargo = { ferrite: 12, tidesalt: 25, circuits: 3 };
  expect([dockKeyAction(campaign).action, hailsLamp(campaign)]).toEqual(['unload', false]);
  order({ type: 'dock' });
  expect([works.yard, pilot.cargo]).toEqual([
    { ferrite: 12, tidesalt: 20 },
    { tidesalt: 5, circuits: 3 },
  ]);
  expect([hailsLamp(campaign), order(DELIVER)]).toEqual([true, 'Nothing aboard that the lamp wants']);
});

test('cargo can be handed in at the station, but a stage is raised only at the lamp, and for its price', () => {
  const { campaign, pilot, kit, works, moveTo, order, wait, events } = lampScenario({ ship: 'cruiser' });
  const beside = { ...campaign.flight.player };
  pilot.cargo = { ferrite: 34 };
  moveTo(BERTH);
  expect(order(DELIVER)).toBe('Fly to the great lamp first');
  order({ type: 'dock' });
  expect([order(DELIVER), order(RAISE)]).toEqual([undefined, 'Fly to the great lamp first']);
  wait(2.1);
  expect(events('lamps').filter(({ kind }) => kind === 'ready')).toHaveLength(1);
  order({ type: 'dock' });
  moveTo(beside);
  kit.salvage = 99;
  expect(order(RAISE)).toMatch(/salvage needed/);
  kit.salvage = 100;
  order(RAISE);
  // Ore beyond the footing's is kept for the lantern.
  expect([works.stage, works.yard, kit.salvage]).toEqual([1, { ferrite: 4 }, 0]);
});

test('each stage lifts the fog farther round the lamp', () => {
  const { record, stock, order } = lampScenario({ world: 8 });
  const far = (metres) => isCharted(record, 8, offset(lampPlaceOf(8), 0.4, metres));
  for (const seen of [
    [false, false],
    [true, false],
    [true, true],
  ]) {
    stock();
    order(RAISE);
    expect([far(3400), far(5400)]).toEqual(seen);
  }
});

test('no stage is raised during a battle', () => {
  const { campaign, stock } = lampScenario({ stage: 2 });
  stock();
  expect(whyRefused(campaign, RAISE)).toBeNull();
  campaign.visit.battle = { kind: 'lamp' };
  expect(whyRefused(campaign, RAISE)).toMatchObject({ id: 'inBattle' });
});

test.each([
  ['in sight', 1],
  ['while the pilot is away', 2],
])('a line feeds the lamp %s, loses no ore and earns nothing', (_, pilotsWorld) => {
  const { record, works, order, buildLine, enter, moveTo, until } = lampScenario();
  expect(order(FEED)).toMatch(/line/i);
  const outpost = buildLine();
  outpost.stock = 40;
  order(FEED);
  if (pilotsWorld === 1) moveTo(BERTH);
  else enter(pilotsWorld);
  const took = until(() => works.yard.ferrite > 0, 60);
  const mined = works.yard.ferrite + works.inTransit + outpost.stock - 40;
  expect([works.yard, record.line.earned, mined >= 0 && mined <= took / 6 + 1]).toEqual([{ ferrite: 20 }, 0, true]);
});

test('a line goes back to selling once the lamp has all its ore', () => {
  const { campaign, record, works, order, buildLine, enter, until } = lampScenario({ stage: 2 });
  buildLine().stock = 40;
  works.yard.ferrite = oreWanted(campaign, 1) - 7;
  order(FEED);
  enter(2);
  until(() => record.line.till > 0, 90);
  expect([works.yard.ferrite, isFeedingLamp(campaign, 1)]).toEqual([lampOf(1).stages[2].ore, false]);
});

test('nothing is built on the lamp’s ground, or on a find’s', () => {
  const { campaign, moveTo } = lampScenario({ world: 2 });
  expect(whyCannotBuildAt(campaign, 'platform', offset(lampPlaceOf(2), 0, 150))).toBe('crowded');
  const ground = fixtureGroundOf(campaign).filter((solid) => distance(solid, ORIGIN) < 3000);
  expect(ground).not.toEqual([]);
  for (const solid of ground) {
    moveTo(offset(solid, 0, 400));
    campaign.flight.rocks = [];
    expect(whyCannotBuildAt(campaign, 'platform', solid)).not.toBeNull();
  }
  // In a campaign that has no finds, the same ground is free.
  const isFree = (solid) => {
    moveTo(offset(solid, 0, 400));
    campaign.flight.rocks = [];
    return whyCannotBuildAt({ ...campaign, ruleset: 'original' }, 'platform', solid) === null;
  };
  expect(ground.some(isFree)).toBe(true);
});
