// The station's shelter, docking, the tow and gates.

import { expect, test } from 'vitest';
import { RAIDERS } from '@/space/content/raiders';
import { WORLDS } from '@/space/content/worlds';
import { distance, gap, nearest, offset, ORIGIN, toward } from '@/engine/sim/vector';
import { BASE_RULES } from '@/space/content/base-rules';
import { applyDamage } from '@/space/sim/damage';
import { emptyEntities, addCraft, addRaider } from '@/space/sim/spawn';
import { gatesOf } from '@/games/campaign/sim/world/gates';
import { originalMap, SHELTER } from '@/games/campaign/sim/world/map';
import { settingOf } from '@/games/campaign/sim/flight-rules';
import { BERTH } from '@/games/campaign/sim/world/station';
import { EVERY_WORLD, outfittedScenario, sitesOf, campaignScenario } from './scenario';
import { deepestOverlap, dummyAt, lost, raiderAt, rockAt, seconds } from '@tests/space/sim/scenario';

const flightOf = (campaign) => ({ state: campaign.flight, rules: settingOf(campaign).rules });
const destroy = (body) =>
  applyDamage({ state: emptyEntities(), rules: BASE_RULES, events: [] }, body, {
    x: 0,
    y: 0,
    damage: 1e6,
    cause: 'crash',
  });

test.each(Object.keys(RAIDERS))('a %s is pushed out of the shelter, stays out, and leaves the player be', (model) => {
  const { campaign, player, moveTo, wait, step, events } = campaignScenario();
  moveTo({ x: 0, y: -SHELTER.radius + 60 });
  const raider = Object.assign(addRaider(flightOf(campaign), model, { x: 250, y: -100 }), { hull: 1e6 });
  wait(0.5);
  for (let tick = 0; tick < seconds(4); tick++) {
    step();
    expect(gap(raider, SHELTER)).toBeGreaterThan(-1);
  }
  expect(events('hit', player)).toEqual([]);
});

test('no patrol comes while the player is in the shelter; one comes on leaving it, and then the post rests', () => {
  const [world, post] = EVERY_WORLD.map(([, number]) => [number, nearest(ORIGIN, sitesOf(number, 'post'))]).find(
    ([, site]) => distance(site, ORIGIN) < SHELTER.radius + 700,
  );
  const { flight, moveTo, wait, events } = campaignScenario({ world, patrols: true });
  moveTo(toward(ORIGIN, post, SHELTER.radius - 5));
  wait(3);
  expect(events('warp')).toEqual([]);
  moveTo(toward(ORIGIN, post, SHELTER.radius + 5));
  wait(1.5);
  const came = events('warp').length;
  expect([came > 0, flight.raiders.length]).toEqual([true, came]);
  flight.raiders = [];
  wait(5);
  expect(events('warp')).toHaveLength(came);
});

test('docking repairs the hull, restores the shield, refills the turbo and clears the dose', () => {
  const { campaign, player, kit, order, moveTo, events } = campaignScenario();
  Object.assign(player, { hull: 5, shield: 0 });
  Object.assign(kit, { turboFuel: 0, turboSpent: true, dose: 0.9 });
  moveTo({ x: 0, y: -450 });
  expect([order({ type: 'dock' }), player.hull]).toEqual(['No station or gate near', 5]);
  moveTo({ x: 300, y: 0 });
  order({ type: 'dock' });
  expect([player.hull, player.shield, kit.turboFuel, kit.turboSpent, kit.dose]).toEqual([100, 50, 1, false, 0]);
  // The app saves on this event.
  expect([campaign.visit.docked, events('docked').length]).toEqual([true, 1]);
});

test('a death is a tow to the station, less the cargo and a tenth of the salvage, whatever is in the berth', () => {
  const { campaign, flight, pilot, player, kit, moveTo, order, until } = campaignScenario({ salvage: 1005 });
  pilot.cargo = { ferrite: 7 };
  moveTo({ x: 0, y: -900 });
  addCraft(flightOf(campaign), 'freighter', BERTH);
  destroy(player);
  expect(order({ type: 'drones' })).toBe('Wait for the tow');
  until(() => campaign.visit.docked, 3);
  expect([kit.salvage, pilot.cargo, campaign.visit.towed]).toEqual([905, {}, { salvage: 100, cargo: 7 }]);
  expect([player.hull, distance(player, BERTH), deepestOverlap(flight) <= 1]).toEqual([100, 0, true]);
});

test('the station lends a drone to a pilot who has none, and to no other', () => {
  for (const drones of [0, 1]) {
    const { pilot, order } = campaignScenario();
    pilot.drones = drones;
    order({ type: 'dock' });
    expect(pilot.drones).toBe(1);
  }
});

test.each([
  [1, 2, 'a tier 2 gun', { cannon: 2 }],
  [1, 3, 'Hull Plating', { plating: 1 }],
  [2, 4, 'a tier 2 gun', { cannon: 2, bank: 1 }],
  [3, 5, '2 guns', { ion: 1 }],
  [4, 6, 'a tier 3 gun', { cannon: 3, evasive: 1 }],
  [5, 7, 'a tier 3 gun', { cannon: 3, lining: 1 }],
  [7, 8, '3 guns', { cannon: 4, ion: 1, arc: 1, keel: 1 }],
])('the gate from world %i to %i needs %s, fitted, and only the first time', (world, to, lack, owned) => {
  const gate = gatesOf(world).find((one) => one.to === to);
  const jumpWith = (things, change = () => {}) => {
    const trip = campaignScenario({ world, ship: 'gunship', owned: things });
    change(trip);
    trip.moveTo(offset(gate, 0, 50));
    return { ...trip, refusal: trip.order({ type: 'dock' }) };
  };
  expect(jumpWith({}).refusal).toBe(`It needs ${lack}`);
  for (const fitting of Object.keys(owned)) {
    const stored = jumpWith(owned, ({ pilot }) => (pilot.fitted = pilot.fitted.filter((one) => one !== fitting)));
    expect(stored.campaign.world).toBe(world);
  }
  const { campaign, player } = jumpWith(owned);
  const back = gatesOf(to).find((one) => one.to === world);
  expect([campaign.world, distance(player, back) < back.radius]).toEqual([to, true]);
  expect(jumpWith({}, ({ campaign: { worlds } }) => (worlds[to - 1].visited = true)).campaign.world).toBe(to);
});

test.each(EVERY_WORLD)('in %s a ship dies harmlessly, and the pulse and its chains leave ore whole', (_, world) => {
  const shot = outfittedScenario({ raider: raiderAt('tank', 0, 90), near: dummyAt(0, 160) }, { world });
  destroy(shot.raider);
  shot.fly({}, seconds(1));
  expect([shot.events('kill').length, shot.events('hit'), shot.events('wave')]).toEqual([1, [], []]);
  const { ore, fly, events } = outfittedScenario({ raider: dummyAt(0, 90, 1), ore: rockAt('ore', 70, 120) }, { world });
  fly({ pulse: true }, seconds(1.5));
  expect([events('wave').map(({ kind }) => kind), lost(ore)]).toEqual([['pulse', 'chain'], 0]);
});

test('raiders are tougher and pay more with each step of threat', () => {
  const tanks = WORLDS.map((_, index) => outfittedScenario({}, { world: index + 1 }).rules.raiders.tank);
  expect(tanks[0]).toMatchObject({ hull: RAIDERS.tank.hull, salvage: RAIDERS.tank.salvage });
  tanks.slice(1).forEach((tank, index) => {
    expect([tank.hull > tanks[index].hull, tank.salvage > tanks[index].salvage]).toEqual([true, true]);
  });
});

test('ships go about their own business near the player, clear of hazards, and some leave by a gate', () => {
  const { campaign, flight, moveTo, step, events } = campaignScenario({ world: 4 });
  moveTo(toward(ORIGIN, gatesOf(4)[0], 2900));
  const seen = new Set();
  let trespasses = 0;
  for (let tick = 0; tick < seconds(70); tick++) {
    step();
    for (const craft of flight.crafts.filter(({ kind }) => kind === 'civilian')) {
      seen.add(craft.model);
      if (originalMap(4).hazards.fences.some((fence) => distance(fence, craft) < fence.radius)) trespasses++;
    }
  }
  expect([seen, trespasses]).toEqual([new Set(['civilian', 'freighter']), 0]);
  expect([events('departed').length > 0, campaign.visit.traffic.length <= 4]).toEqual([true, true]);
});
