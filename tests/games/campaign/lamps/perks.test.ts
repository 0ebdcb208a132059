// Each perk, against the same flight with the lamp a stage short of it.

import { expect, test } from 'vitest';
import { bearing, distance, nearest, offset, ORIGIN } from '@/engine/sim/vector';
import { settingOf } from '@/games/campaign/sim/flight-rules';
import { lampPlaceOf } from '@/games/campaign/sim/lamps/queries';
import { currentMap } from '@/games/campaign/sim/world/current-map';
import { RAIDERS } from '@/space/content/raiders';
import { flareIsNear } from '@/games/campaign/sim/autopilot';
import { isShaded, secondsToFlare } from '@/space/sim/features/flares';
import { fenceChargeAt } from '@/space/sim/features/pylons';
import { addShot } from '@/space/sim/shots';
import { EAST, lost } from '@tests/space/sim/scenario';
import { lampScenario } from './scenario';

const WEST = { x: -EAST.x, y: 0 };

/** What a trial gives with the lamp lit, and with it whole. */
const litAndWhole = (world, trial) =>
  [2, 3].map((stage) => {
    const trip = lampScenario({ world, stage });
    return trial({ ...trip, hazards: currentMap(trip.campaign).hazards });
  });

/** Puts the ship at a place, with no rock near enough to touch or shade it. */
function inTheOpen({ flight, moveTo, player }, place) {
  moveTo(place);
  flight.rocks = [];
  Object.assign(player, { x: place.x, y: place.y, lastX: place.x, lastY: place.y });
}

function metresCarried(trip, place, command) {
  inTheOpen(trip, place);
  trip.wait(0.45, command);
  return distance(place, trip.player);
}

test('Safe Berth clears the dose and mends the hull beside a footing, but not beside a ruin or far off', () => {
  const after = (stage, metres) => {
    const { player, kit, moveTo, wait } = lampScenario({ stage });
    moveTo(offset(lampPlaceOf(1), Math.PI, metres));
    Object.assign(player, { hull: player.maxHull / 2 });
    kit.dose = 0.4;
    wait(11);
    return [lost(player) === 0, kit.dose === 0];
  };
  expect(after(1, 190)).toEqual([true, true]);
  expect([after(0, 190)[0], after(1, 420)[0]]).toEqual([false, false]);
});

test('Fair Wind: the turbo never runs dry in Anchorage, and only there', () => {
  const fuelAfter = ({ kit, wait }) => (wait(1.5, { ...EAST, turbo: true }), kit.turboFuel);
  const [lit, whole] = litAndWhole(1, fuelAfter);
  const abroad = lampScenario({ stage: 3 });
  abroad.enter(3);
  expect([lit < 0.8, whole > 0.98, fuelAfter(abroad) < 0.8]).toEqual([true, true, true]);
});

test('Slack Water: a current leaves a ship at rest alone, does not hold it back, and still speeds it on', () => {
  // At the top of a ring the current runs west.
  const topOfRing = ({ hazards }) => {
    const gyre = nearest(ORIGIN, hazards.gyres);
    return offset(gyre, Math.PI / 2, gyre.radius);
  };
  const [still, against, along] = [{}, EAST, WEST].map((command) =>
    litAndWhole(2, (trip) => metresCarried(trip, topOfRing(trip), command)),
  );
  expect(still[0]).toBeGreaterThan(20);
  expect(still[1]).toBeLessThan(1);
  expect(against[1]).toBeGreaterThan(against[0]);
  expect(along[1]).toBeGreaterThan(against[1] + 10);
});

test('Settled Dust: raiders’ fire wears no rock, and mined ore grows back', () => {
  const [lit, whole] = litAndWhole(3, ({ campaign, flight, record, moveTo, wait }) => {
    const ore = currentMap(campaign).fixtures.find(({ kind }) => kind === 'ore');
    moveTo(offset(ore, 0, 400));
    const rock = flight.rocks.find(({ id }) => id === ore.id);
    record.mined[ore.id] = 3;
    addShot({ state: flight }, { id: 0, kind: 'raider' }, RAIDERS.shooter.gun, { ...rock, direction: 0, targetId: 0 });
    wait(21);
    return [lost(rock) > 0, record.mined[ore.id]];
  });
  expect([lit, whole]).toEqual([
    [true, 3],
    [false, 2],
  ]);
});

test('Earthed: an arc fills the shield and the pulse, and does no harm', () => {
  const [lit, whole] = litAndWhole(4, ({ hazards, flight, player, kit, moveTo, until, wait }) => {
    const fence = nearest(ORIGIN, hazards.fences);
    until(() => fenceChargeAt(fence, flight.tick) > 0.9 && fenceChargeAt(fence, flight.tick) < 1, 5);
    moveTo(fence);
    Object.assign(player, { shield: 0, calmTicks: 0 });
    kit.pulseCharge = 0;
    wait(0.9);
    return { hurt: lost(player) > 0, charged: player.shield === player.maxShield && kit.pulseCharge === 1 };
  });
  expect([lit, whole]).toEqual([
    { hurt: true, charged: false },
    { hurt: false, charged: true },
  ]);
});

test('Light Helm: the ship answers sooner in Obsidian, and a crash costs no hull', () => {
  const [slow, quick] = litAndWhole(5, (trip) => metresCarried(trip, { x: 0, y: -450 }, EAST));
  expect(quick).toBeGreaterThan(slow * 1.2);
  const crashes = litAndWhole(5, (trip) => {
    const { campaign, player, wait } = trip;
    inTheOpen(trip, offset(lampPlaceOf(5), Math.PI, 150));
    const { cruise } = settingOf(campaign).rules.ships.scout;
    Object.assign(player, { vx: cruise * 2, heading: 0, shield: 0 });
    wait(0.45, { ...EAST, turbo: true });
    return lost(player) > 0;
  });
  expect(crashes).toEqual([true, false]);
});

test('Sure Footing: the ship stops in Rime, where it would slide', () => {
  const [slid, gripped] = litAndWhole(6, (trip) => {
    const start = { x: -200, y: -400 };
    inTheOpen(trip, start);
    trip.player.vx = 200;
    trip.wait(2);
    return distance(start, trip.player);
  });
  expect(gripped).toBeLessThan(slid / 2);
});

test('Parasol: a flare fills the pulse and does no harm, and a cloud gives no dose', () => {
  const [lit, whole] = litAndWhole(7, (trip) => {
    const { hazards, flight, player, kit, until, wait } = trip;
    until(() => secondsToFlare(hazards, flight) < 0.2, 90);
    const abreast = [0, 1, 2, 3, 4, 5, 6].map((step) => ({ x: player.x + 60 * step, y: player.y }));
    trip.moveTo(abreast.find((place) => !isShaded(hazards, flight, place)));
    Object.assign(player, { shield: 0, calmTicks: 0 });
    kit.pulseCharge = 0;
    const warned = flareIsNear(trip.campaign);
    wait(0.4);
    const flare = { warned, hurt: lost(player) > 0, charged: kit.pulseCharge === 1 };
    inTheOpen(trip, hazards.clouds[0]);
    wait(1);
    return { ...flare, dosed: kit.dose > 0 };
  });
  expect(lit).toEqual({ warned: true, hurt: true, charged: false, dosed: true });
  expect(whole).toEqual({ warned: false, hurt: false, charged: true, dosed: false });
});

test('Counterweight: no hole pulls the ship, and passing one fills the turbo', () => {
  const [lit, whole] = litAndWhole(8, (trip) => {
    const [hole] = trip.hazards.holes;
    trip.kit.turboFuel = 0;
    const metres = metresCarried(trip, offset(hole, bearing(hole, ORIGIN), (hole.radius + hole.reach) / 2), {});
    return { metres, fuel: trip.kit.turboFuel };
  });
  expect([lit.metres > 20, whole.metres < 1]).toEqual([true, true]);
  expect(whole.fuel).toBeGreaterThan(lit.fuel + 0.2);
});
