// Drones, outposts, platforms, raids and the transport line.

import { expect, test } from 'vitest';
import { DRILL_LEVELS, TRANSPORT_LINE_LEVELS, OUTPOST_LEVELS } from '@/games/campaign/content/economy';
import { RAIDERS } from '@/space/content/raiders';
import { distance, nearest, offset, ORIGIN } from '@/engine/sim/vector';
import { addShot } from '@/space/sim/shots';
import { addRaider } from '@/space/sim/spawn';
import { plotNear } from '@/games/campaign/sim/economy/construction';
import { remainingBySite } from '@/games/campaign/sim/world/rock-streaming';
import { settingOf } from '@/games/campaign/sim/flight-rules';
import { BERTH } from '@/games/campaign/sim/world/station';
import { sitesOf, campaignScenario } from './scenario';
import { lost, seeds } from '@tests/space/sim/scenario';

function atField(setup = {}) {
  const trip = campaignScenario({ salvage: 1e6, ...setup });
  const { campaign, record, order } = trip;
  const field = nearest(ORIGIN, sitesOf(campaign.world, 'field'));
  trip.moveTo(offset(field, 0, 110));
  function build(kind, level = 1) {
    expect(order({ type: 'build', kind, ...plotNear(campaign, kind, field) })).toBeUndefined();
    const building = record.buildings.at(-1);
    while (building.level < level) order({ type: 'upgrade', id: building.id });
    return building;
  }
  const reserve = () => remainingBySite(campaign).get(field.id);
  const shoot = (body) =>
    addShot(
      { state: trip.flight },
      { id: 0, kind: 'raider' },
      { ...RAIDERS.shooter.gun, damage: 1e4 },
      { ...body, direction: 0, targetId: 0 },
    );
  return { ...trip, field, build, reserve, shoot, noRaids: () => (campaign.visit.raidTicks = 1e9) };
}

test('drones take from the reserve and never the hull, and stop at a full hold', () => {
  const { campaign, flight, pilot, field, reserve, order, until, events } = atField();
  const before = reserve();
  pilot.drill = 3;
  order({ type: 'drones' });
  until(() => !campaign.visit.mining, 60);
  expect([pilot.cargo, reserve(), pilot.drones]).toEqual([{ [field.good]: 20 }, before - 20, 2]);
  expect(flight.rocks.filter((rock) => rock.kind === 'ore' && lost(rock) > 0)).toEqual([]);
  expect(events('loaded')[0].units).toBe(DRILL_LEVELS[2].load);
  expect(order({ type: 'drones' })).toBe('The hold is full');
});

test('a field can be mined out to its last unit', () => {
  const { campaign, pilot, field, reserve, moveTo, order, until } = atField({ ship: 'prospector', owned: { pods: 3 } });
  const before = reserve();
  Object.assign(pilot, { drones: 6, drill: 4 });
  moveTo(field);
  order({ type: 'drones' });
  until(() => !campaign.visit.mining, 90);
  expect([reserve(), pilot.cargo[field.good], order({ type: 'drones' })]).toEqual([0, before, 'No ore in reach']);
});

test('a drone that is shot down is gone with its load; one that is left behind is not', () => {
  const { campaign, flight, pilot, shoot, moveTo, order, wait, until } = atField();
  order({ type: 'drones' });
  until(() => campaign.visit.drones.length === 2 && campaign.visit.drones[0].load > 0, 20);
  shoot(flight.crafts.find(({ id }) => id === campaign.visit.drones[0].id));
  wait(0.05);
  const carried = campaign.visit.drones[0].load;
  moveTo({ x: -2000, y: -2000 });
  wait(1);
  expect([pilot.drones, campaign.visit.drones, pilot.tally.mined]).toEqual([1, [], carried]);
});

test('an outpost fills to its storage while the player is away, and a ship alongside loads from it', () => {
  const { pilot, field, build, enter, moveTo, order, wait } = atField();
  const outpost = build('outpost');
  const { secondsEach, storage } = OUTPOST_LEVELS[0];
  enter(2);
  wait(3 * secondsEach);
  expect(outpost.stock).toBe(3);
  outpost.stock = storage - 1;
  wait(3 * secondsEach);
  enter(1);
  moveTo(offset(outpost, 0, 100));
  order({ type: 'dock' });
  expect([pilot.cargo, outpost.stock]).toEqual([{ [field.good]: 20 }, storage - 20]);
});

test('a ruin loses its stock and mines nothing, until it is rebuilt for less than it cost', () => {
  const { flight, kit, build, shoot, order, wait } = atField();
  const outpost = Object.assign(build('outpost', 2), { stock: 9 });
  shoot(outpost);
  wait(7);
  expect([outpost.hull, outpost.stock, flight.crafts.some(({ id }) => id === outpost.id)]).toEqual([0, 0, false]);
  const before = kit.salvage;
  order({ type: 'upgrade', id: outpost.id });
  wait(7);
  expect([outpost.level, outpost.hull, outpost.stock > 0]).toEqual([2, OUTPOST_LEVELS[1].hull, true]);
  expect(before - kit.salvage).toBeLessThan(OUTPOST_LEVELS[1].price);
});

test('a platform fires by itself, and harder at each level', () => {
  const harm = [1, 2, 3].map((level) => {
    const { campaign, flight, build, moveTo, wait } = atField();
    const platform = build('platform', level);
    moveTo(BERTH);
    const raider = addRaider({ state: flight, rules: settingOf(campaign).rules }, 'bulwark', offset(platform, 0, 90));
    Object.assign(raider, { hull: 1e5, maxHull: 1e5, model: 'shooter' });
    wait(8);
    return lost(raider);
  });
  expect([harm[0] > 100, harm[1] > harm[0], harm[2] > harm[1]]).toEqual([true, true, true]);
});

function raid({ world, seed, platforms }) {
  const trip = atField({ world, seed });
  const outpost = trip.build('outpost');
  for (const level of platforms) trip.build('platform', level);
  trip.moveTo(BERTH);
  trip.campaign.visit.raidTicks = 1;
  trip.until(() => trip.events('raid').length === 2, 100);
  return { ...trip, outpost, stages: trip.events('raid').map(({ stage }) => stage) };
}

test.each([
  [1, [1, 1]],
  [4, [2, 2]],
  [8, [3, 3]],
])(
  'in world %i a raid takes most of an unguarded outpost, and platforms of levels %j beat it off',
  (world, platforms) => {
    const tries = seeds(2, 8);
    const left = tries.map((seed) => raid({ world, seed, platforms: [] }).outpost.hull / OUTPOST_LEVELS[0].hull);
    expect(left.filter((share) => share < 0.5).length).toBeGreaterThanOrEqual(tries.length * 0.75);
    for (const seed of tries) {
      const { stages, pilot } = raid({ world, seed, platforms });
      expect([stages, pilot.tally.raids]).toEqual([['coming', 'beaten'], 1]);
    }
  },
);

test('no raid gathers while the ship is docked, and its outpost cannot be sold from under it', () => {
  const { campaign, build, moveTo, order, wait } = atField();
  const { id } = build('outpost');
  moveTo(BERTH);
  order({ type: 'dock' });
  campaign.visit.raidTicks = 1;
  wait(1);
  expect(campaign.visit.raid).toBeNull();
  order({ type: 'dock' });
  expect(order({ type: 'dismantle', id })).toBe('Not during a raid');
});

function withLine() {
  const trip = atField();
  expect(trip.order({ type: 'line' })).toBe('Build an outpost first');
  const outpost = Object.assign(trip.build('outpost'), { stock: OUTPOST_LEVELS[0].storage });
  trip.order({ type: 'line' });
  trip.noRaids();
  trip.moveTo({ x: 300, y: 0 });
  return { ...trip, outpost, line: trip.record.line };
}

test('the line earns about the same whether the player is there or away, and pays at any station', () => {
  const [present, away] = [withLine(), withLine()];
  away.enter(2);
  for (const { wait } of [present, away]) wait(60);
  expect(present.events('paid').length).toBeGreaterThan(1);
  expect(Math.abs(present.line.earned / away.line.earned - 1)).toBeLessThan(0.15);
  away.order({ type: 'dock' });
  const owed = away.line.till + away.pilot.rewards;
  const before = away.kit.salvage;
  away.order({ type: 'collect' });
  expect([away.kit.salvage - before, away.line.till]).toEqual([owed, 0]);
});

test('the line stops at a full till, loses nothing, and goes on once it is emptied', () => {
  const { line, outpost, enter, order, wait } = withLine();
  enter(2);
  line.till = TRANSPORT_LINE_LEVELS[0].till - 5;
  wait(30);
  const [waiting, stock] = [line.worth, outpost.stock];
  wait(15);
  expect([line.till, line.earned, line.worth, outpost.stock > stock]).toEqual([
    TRANSPORT_LINE_LEVELS[0].till,
    5,
    waiting,
    true,
  ]);
  order({ type: 'dock' });
  order({ type: 'collect' });
  wait(1);
  expect([waiting > 0, line.till]).toEqual([true, waiting]);
});

test('a transport that is shot down loses its load, and is replaced after a minute', () => {
  const { flight, line, shoot, until } = withLine();
  const transport = () => flight.crafts.find(({ kind }) => kind === 'transport');
  until(() => line.units > 0, 30);
  expect(distance(transport(), ORIGIN)).toBeGreaterThan(530);
  shoot(transport());
  until(() => !transport(), 1);
  expect(until(transport, 61)).toBeGreaterThan(58);
  expect([line.units, line.earned]).toEqual([0, 0]);
});
