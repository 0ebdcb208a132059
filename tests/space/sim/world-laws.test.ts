// Each world's law and its raiders' gun, and the hazards that several worlds share.

import { expect, test } from 'vitest';
import { RAIDERS } from '@/space/content/raiders';
import { WORLD_NUMBERS, WORLDS } from '@/space/content/worlds';
import { bearing, distance, nearest, offset, ORIGIN } from '@/engine/sim/vector';
import { quantiseStick } from '@/space/sim/command';
import { applyDamage } from '@/space/sim/damage';
import { isShaded } from '@/space/sim/features/flares';
import { fenceChargeAt } from '@/space/sim/features/pylons';
import { dropItem } from '@/space/sim/pickups';
import { addShot, fireGun } from '@/space/sim/shots';
import { addRaider } from '@/space/sim/spawn';
import { originalMap, originalRocks } from '@/games/campaign/sim/world/map';
import { settingOf } from '@/games/campaign/sim/flight-rules';
import { flareIsNear, nearestShade } from '@/games/campaign/sim/autopilot';
import { outfittedScenario, campaignScenario } from '@tests/games/campaign/scenario';
import { dummyAt, EAST, lost, rockAt, seconds } from './scenario';
import { worldName } from '@/space/text/world-names';

const SLOW_BOLT = { damage: 1, speed: 30, range: 500, shotRadius: 1 };
const worldsWhere = (holds) => WORLD_NUMBERS.filter((world) => holds(world)).map(worldName);
const causesOf = (hits) => [...new Set(hits.map(({ cause }) => cause))];

/** A raider too numb to move. */
function sitter(campaign, at) {
  const raider = addRaider({ state: campaign.flight, rules: settingOf(campaign).rules }, 'tank', at);
  return Object.assign(raider, { hull: 1e4, maxHull: 1e4, slowedTicks: 1e6, post: at });
}

test('Anchorage has no law but calm, and every other world has one of its own', () => {
  const laws = WORLDS.map(({ law }) => Object.keys(law).join());
  expect([laws[0], new Set(laws).size]).toEqual(['', 8]);
});

test('Undertow’s currents carry the ship, shots and loot downstream', () => {
  const { flight, player, moveTo, wait } = campaignScenario({ world: 2 });
  const [gyre] = originalMap(2).hazards.gyres;
  const starts = [0, 2, 4].map((side) => offset(gyre, side, gyre.radius));
  moveTo(starts[0]);
  flight.rocks = [];
  const shot = addShot({ state: flight }, player, SLOW_BOLT, { ...starts[1], direction: 2 });
  dropItem(flight, starts[2], 'salvage', 1);
  const loot = Object.assign(flight.pickups[0], { vx: 0, vy: 0 });
  wait(0.15);
  [player, shot, loot].forEach((thing, index) => {
    const swept = Math.sin(bearing(gyre, thing) - bearing(gyre, starts[index])) * gyre.radius;
    expect(swept).toBeCloseTo(gyre.speed * 0.15, 0);
  });
});

/** One volley of a world's shooter, from 200 m to the west. */
function volley(world, { things = {}, aside = 0, before = () => {} } = {}) {
  const fight = outfittedScenario(things, { world });
  const { state, rules, player } = fight;
  before(player);
  const aim = { x: -200, y: 0, direction: aside, targetId: player.id };
  fireGun({ state, events: [] }, { id: 0, kind: 'raider' }, rules.raiders.shooter.gun, aim);
  return { ...fight, fired: state.shots.length, damage: state.shots[0].damage };
}

function landed(world, options) {
  const fight = volley(world, options);
  for (let tick = 0; tick < seconds(2) && fight.events('hit').length === 0; tick++) fight.fly();
  return fight;
}

test.each([
  ['shoves', 'Undertow', (world) => landed(world).player.vx > 100],
  ['comes in cones', 'Dustfall', (world) => volley(world).fired > 1],
  ['drains shields', 'Stormglass', (world) => landed(world).events('hit')[0].damage > 2 * volley(world).damage],
  [
    'ignores armour',
    'Obsidian',
    (world) => {
      const { player, damage } = landed(world, { before: (ship) => Object.assign(ship, { shield: 0, armour: 5 }) });
      return lost(player) > damage - 1;
    },
  ],
  ['slows', 'Rime', (world) => landed(world).player.slowedTicks > 0],
  ['bursts', 'Cinder', (world) => landed(world).events('hit')[0].cause === 'blast'],
  [
    'curves',
    'Eclipse',
    (world) => volley(world).fired === 1 && landed(world, { aside: 0.28 }).events('hit').length > 0,
  ],
])('the only raiders’ fire that %s is %s’s', (_, name, does) => {
  expect(worldsWhere(does)).toEqual([name]);
});

test('raiders’ bolts fly at 260 to 380 m/s in every world', () => {
  const speeds = WORLDS.flatMap((_, index) =>
    Object.keys(RAIDERS).flatMap((model) =>
      RAIDERS[model].line ? [] : (outfittedScenario({}, { world: index + 1 }).rules.raiders[model].gun?.speed ?? []),
    ),
  );
  expect([Math.min(...speeds), Math.max(...speeds)]).toEqual([260, 380]);
});

test.each([
  ['Dustfall', 3],
  ['Obsidian', 5],
])('in %s a shooter’s fire breaks the smallest cover within a few bursts', (_, world) => {
  const plan = originalRocks(world).find(({ kind, radius }) => kind === 'asteroid' && radius < 45);
  const { flight, campaign, moveTo, wait, record } = campaignScenario({ world });
  moveTo(offset(plan, 0, plan.radius + 40));
  const { gun } = settingOf(campaign).rules.raiders.shooter;
  let shots = 0;
  for (; shots < 9 && record.hulls[plan.id] !== 0; shots++) {
    fireGun({ state: flight, events: [] }, { id: 0, kind: 'raider' }, gun, {
      ...offset(plan, 0, -plan.radius - 20),
      direction: 0,
    });
    wait(0.2);
  }
  expect([record.hulls[plan.id], shots > 1]).toEqual([0, true]);
});

test('Stormglass’s pylons warn for over a second, then arc, and hurt the player and raiders alike', () => {
  const { campaign, flight, player, moveTo, step, wait, until, events } = campaignScenario({ world: 4 });
  const [fence] = originalMap(4).hazards.fences;
  until(() => fenceChargeAt(fence, flight.tick) === 0, 5);
  const along = bearing(...fence.ends);
  moveTo(offset(fence, along, 80));
  until(() => fenceChargeAt(fence, flight.tick) > 0, 5);
  expect(until(() => events('hit', player).length > 0, 2)).toBeGreaterThan(1);
  const raider = sitter(campaign, offset(fence, along, -80));
  moveTo(offset(fence, along + Math.PI / 2, 700));
  step();
  wait(0.5);
  expect([causesOf(events('hit', player)), causesOf(events('hit', raider))]).toEqual([['lightning'], ['lightning']]);
});

test('only in Obsidian is the nose slow, and only in Rime does a ship slide a long way', () => {
  const after = (world, duration) => {
    const fight = outfittedScenario({}, { world });
    fight.fly(EAST, seconds(duration));
    return fight;
  };
  const slide = (world) => {
    const { player, fly } = after(world, 2);
    const from = player.x;
    fly({}, seconds(10));
    return player.x - from;
  };
  expect(worldsWhere((world) => after(world, 0.2).player.heading > 0.3)).toEqual(['Obsidian']);
  expect(worldsWhere((world) => slide(world) > 4 * slide(1))).toEqual(['Rime']);
});

test('Rime alone has ice, which bursts into shards that hurt all', () => {
  expect(worldsWhere((world) => originalRocks(world).some(({ kind }) => kind === 'ice'))).toEqual(['Rime']);
  const { ice, raider, player, state, rules, fly, events } = outfittedScenario(
    { ice: rockAt('ice', 0, 110), raider: dummyAt(0, 220) },
    { world: 6 },
  );
  applyDamage({ state, rules, events: [] }, ice, { ...ORIGIN, damage: 1e3, cause: 'shot' });
  fly({}, seconds(1));
  expect([events('hit', player).length, lost(raider) > 0]).toEqual([1, true]);
});

test('Cinder’s flare gives warning, and burns and doses whoever is not south of a rock or in the shelter', () => {
  const { hazards } = originalMap(7);
  const rocks = originalRocks(7);
  const rock = nearest(
    { x: 0, y: -1200 },
    rocks.filter(
      (one) =>
        one.kind === 'asteroid' && !isShaded(hazards, { rocks, crafts: [] }, offset(one, Math.PI / 2, one.radius + 40)),
    ),
  );
  const outcomeAt = (placeOf) => {
    const { campaign, flight, player, kit, moveTo, until, events } = campaignScenario({ world: 7 });
    flight.tick = seconds(12);
    moveTo(offset(rock, Math.PI / 2, rock.radius + 40));
    moveTo(placeOf(campaign));
    const shaded = isShaded(hazards, flight, player);
    until(() => flareIsNear(campaign), 20);
    expect(until(() => events('flare').length > 0, 20)).toBeCloseTo(9, 0);
    return [shaded, causesOf(events('hit', player)), kit.dose > 0];
  };
  expect(outcomeAt(({ flight }) => flight.player)).toEqual([false, ['flare'], true]);
  expect(outcomeAt(nearestShade)).toEqual([true, [], false]);
  expect(outcomeAt(() => ({ x: 0, y: 400 }))).toEqual([true, [], false]);
});

test('Eclipse’s great hole pulls from 2 km off, and near its core only a turbo gets away', () => {
  const [hole] = originalMap(8).hazards.holes;
  const gainFrom = (metres, command) => {
    const { flight, player, moveTo, wait } = campaignScenario({ world: 8 });
    moveTo(offset(hole, 0, metres));
    flight.rocks = [];
    player.vx = command.x ? 200 : 0;
    wait(1, command);
    return distance(player, hole) - metres;
  };
  expect(gainFrom(2000, {})).toBeLessThan(-3);
  expect([gainFrom(500, EAST) < 0, gainFrom(500, { ...EAST, turbo: true }) > 100]).toEqual([true, true]);
});

test('a black hole only pulls: it bends no shot and slings no ship, and its core kills through any shield', () => {
  const { flight, player, moveTo, step, until, events } = campaignScenario({ owned: { bank: 3, plating: 3 } });
  const [hole] = originalMap(1).hazards.holes;
  moveTo(offset(hole, 0, 250));
  const shot = addShot({ state: flight }, player, SLOW_BOLT, { ...offset(hole, Math.PI / 2, 120), direction: 0 });
  const { y } = shot;
  for (let tick = 0; tick < seconds(0.5); tick++) step(quantiseStick({ x: 0, y: -0.2 }));
  expect([Math.abs(shot.y - y) < 1e-3, player.vx, player.x < hole.x + 200, events('hit', player)]).toEqual([
    true,
    0,
    true,
    [],
  ]);
  until(() => player.hull === 0, 4);
  expect([causesOf(events('kill', player)), player.shield]).toEqual([['hole'], player.maxShield]);
});

test('radiation builds a dose that stays: half of it stops the shield refilling, and all of it burns in the cloud', () => {
  const { player, kit, moveTo, wait, until, events } = campaignScenario();
  const [cloud] = originalMap(1).hazards.clouds;
  const [inside, outside] = [offset(cloud, 0, 150), offset(cloud, 0, cloud.radius + 30)];
  moveTo(inside);
  until(() => kit.dose > 0.6, 10);
  moveTo(outside);
  const { dose } = kit;
  player.shield = 1;
  wait(5);
  expect([kit.dose, player.shield, events('hit', player)]).toEqual([dose, 1, []]);
  moveTo(inside);
  until(() => player.hull < 90, 10);
  expect([kit.dose, causesOf(events('hit', player))]).toEqual([1, ['radiation']]);
});
