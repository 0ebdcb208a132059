// Each station's own ware: where it is sold, and that it does what its text says.

import { describe, expect, test } from 'vitest';
import { STANDINGS } from '@/games/campaign/content/stations/standing';
import { LOCAL_WARES, localWareOf, WARE_VALUES } from '@/games/campaign/content/stations/wares';
import { whyRefused } from '@/games/campaign/sim/orders';
import { gritPlace } from '@/games/campaign/sim/stations/ware-effects';
import { currentMap } from '@/games/campaign/sim/world/current-map';
import { GUNS } from '@/space/content/guns';
import { applyDamage } from '@/space/sim/damage';
import { addShot } from '@/space/sim/shots';
import { dummyAt, EAST, lost, seconds } from '@tests/space/sim/scenario';
import { campaignScenario, EVERY_WORLD, reloaded } from '../scenario';
import { firingRange } from './firing-range';

const LEVELS = [1, 2, 3];
const valueOf = (ware, level) => WARE_VALUES[ware][level - 1];
const buy = (ware) => ({ type: 'stations', action: 'buy', ware });
const flightOf = ({ state, rules }) => ({ state, rules, events: [] });

/** A raider's shot, which sets out from a place in a direction. */
function shootFrom(range, from, direction, speed = 400) {
  const owner = range.raider ?? { id: 999, kind: 'raider' };
  addShot(flightOf(range), owner, { ...GUNS.cannon.gun, speed, range: 600 }, { x: from.x, y: from.y, direction });
}
const hitsOnShip = ({ events, player }) => events('hit', player).length;

test.each(EVERY_WORLD)('%s alone sells its ware, and its higher levels only to those it trusts', (_, world) => {
  const { campaign, kit, order } = campaignScenario({ world, salvage: 1e5 });
  const ware = localWareOf(world);
  expect(order(buy(ware))).toMatch(/dock/i);
  order({ type: 'dock' });
  expect(LOCAL_WARES.filter((one) => whyRefused(campaign, buy(one)) === null)).toEqual([ware]);
  const levels = STANDINGS.map(({ favour }) => {
    campaign.stations.favour[world - 1] = favour;
    for (let tries = 0; tries < 4; tries++) order(buy(ware));
    return campaign.stations.wares[ware];
  });
  expect(levels).toEqual([1, 1, 2, 3, 3]);
  expect([kit.salvage < 1e5 - 3000, reloaded(campaign).stations.wares]).toEqual([true, { [ware]: 3 }]);
});

describe.each(LEVELS)('at level %i', (level) => {
  test('the lifebuoy mends a low hull and keeps it safe, once until the ship docks', () => {
    const range = firingRange({}, { wares: { lifebuoy: level } });
    const { campaign, player, effects, fly } = range;
    const sink = () => {
      Object.assign(player, { hull: 5, shield: 0 });
      fly();
      return player.hull;
    };
    const isSafe = () => {
      const before = player.hull + player.shield;
      applyDamage(flightOf(range), player, { damage: 1, cause: 'shot' });
      return player.hull + player.shield === before;
    };
    expect(sink()).toBeGreaterThan(10);
    fly({}, seconds(valueOf('lifebuoy', level) - 0.1));
    expect(isSafe()).toBe(true);
    fly({}, seconds(0.2));
    expect([isSafe(), sink(), effects('lifebuoy').length]).toEqual([false, 5, 1]);
    Object.assign(player, { hull: player.maxHull });
    campaign.visit.docked = true;
    fly();
    campaign.visit.docked = false;
    expect(sink()).toBeGreaterThan(10);
  });

  test('the mill wheel leaves eddies only under turbo, which hurt a pursuer and drown a shot', () => {
    const range = firingRange({ raider: dummyAt(-300, 300) }, { wares: { wake: level } });
    const { raider, visit, state, fly } = range;
    fly(EAST, seconds(1.5));
    expect(visit.eddies).toEqual([]);
    while (visit.eddies.length === 0 && state.tick < seconds(4)) fly({ ...EAST, turbo: true });
    const [eddy] = visit.eddies;
    expect(eddy.ticksLeft).toBe(seconds(valueOf('wake', level)));
    fly(EAST, 15);
    shootFrom(range, { x: eddy.x, y: eddy.y - 70 }, Math.PI / 2);
    fly(EAST, 8);
    expect(state.shots).toEqual([]);
    Object.assign(raider, { x: eddy.x, y: eddy.y });
    fly(EAST, 25);
    expect(lost(raider)).toBeGreaterThan(0);
  });

  test('each cloud of the grit screen stops one shot, and gathers again', () => {
    const range = firingRange({}, { wares: { grit: level } });
    const { player, state, effects, fly } = range;
    const clouds = valueOf('grit', level);
    const volley = () => {
      for (let cloud = 0; cloud < clouds; cloud++)
        shootFrom(range, gritPlace(player, cloud / clouds, state.tick + 1), 0, 1);
      fly();
      state.shots = [];
      return effects('grit').length;
    };
    expect([volley(), volley()]).toEqual([clouds, clouds]);
    fly({}, seconds(7));
    expect(volley()).toBe(2 * clouds);
  });

  test('the lightning rod strikes back at the nearest raiders', () => {
    const things = [0, 1, 2, 3, 4].map((index) => dummyAt(-100 - index * 45, index % 2 ? 60 : -60));
    const range = firingRange(things, { wares: { rod: level } });
    shootFrom(range, { x: 100, y: 0 }, Math.PI);
    range.fly({}, seconds(0.5));
    const struck = range.state.raiders.map((raider) => lost(raider) > 0);
    expect(struck).toEqual(things.map((_, index) => index < valueOf('rod', level)));
  });

  test('the black mirror throws a shot from ahead back at its shooter, and then rests', () => {
    const range = firingRange({ raider: dummyAt(300, 120) }, { wares: { mirror: level } });
    const { raider, effects, fly } = range;
    const fireAfter = (rest) => {
      fly({}, seconds(rest));
      shootFrom(range, { x: 60, y: 0 }, Math.PI);
      fly({}, 8);
      return [effects('mirror').length, hitsOnShip(range)];
    };
    expect([fireAfter(0), fireAfter(0), fireAfter(valueOf('mirror', level))]).toEqual([
      [1, 0],
      [1, 1],
      [2, 1],
    ]);
    fly({}, seconds(0.5));
    expect(lost(raider)).toBeGreaterThan(0);
  });

  test('the skates spray ice in a hard turn near raiders, and it slows them', () => {
    const range = firingRange({ raider: dummyAt(520, 0) }, { wares: { skates: level } });
    const { raider, player, state, fly } = range;
    while (player.x < 370 && state.tick < seconds(5)) fly(EAST);
    expect(state.shots).toEqual([]);
    for (let tick = 0; tick < 30 && state.shots.length === 0; tick++) fly({ x: -EAST.x, y: 0 });
    expect(state.shots).toHaveLength(valueOf('skates', level));
    fly({}, seconds(0.4));
    expect([lost(raider) > 0, raider.slowedTicks > 0]).toEqual([true, true]);
  });

  test('with the sun jar, the pulse sets raiders alight', () => {
    const { raider, visit, fly } = firingRange({ raider: dummyAt(90, 0) }, { wares: { jar: level } });
    fly({ pulse: true });
    fly({}, seconds(0.5));
    const pulsed = lost(raider);
    fly({}, seconds(valueOf('jar', level) - 0.6));
    expect([visit.afflictions.length, lost(raider) > pulsed]).toEqual([1, true]);
    fly({}, seconds(0.7));
    expect(visit.afflictions).toEqual([]);
  });

  test('the dark seed opens a well at every so many kills', () => {
    const things = Array.from({ length: 12 }, (_, index) => dummyAt(index < 6 ? 200 : -200, (index % 6) * 50 - 125, 1));
    const { state, events, effects, fly } = firingRange(things, { gun: 'cannon', wares: { seed: level } });
    while (state.raiders.length > 0 && state.tick < seconds(15)) fly();
    expect([events('kill').length, effects('well').length]).toEqual([12, 12 / valueOf('seed', level)]);
  });
});

test('the black mirror lets by a shot from behind, and any while the ship is moving', () => {
  const [still, moving] = [0, 1].map(() => firingRange({}, { wares: { mirror: 3 } }));
  shootFrom(still, { x: -80, y: 0 }, 0);
  still.fly({}, 20);
  moving.fly(EAST, seconds(1));
  shootFrom(moving, { x: moving.player.x + 120, y: 0 }, Math.PI);
  moving.fly(EAST, 20);
  expect([still, moving].map(hitsOnShip)).toEqual([1, 1]);
});

test('with the lightning rod, a pylon’s arc fills the shield', () => {
  const shieldAfterArc = (wares) => {
    const { campaign, player, moveTo, until, events } = campaignScenario({ world: 4, ship: 'cruiser' });
    campaign.stations.wares = wares;
    const [fence] = currentMap(campaign).hazards.fences;
    moveTo(fence);
    until(() => events('hit', player).some(({ cause }) => cause === 'lightning'), 15, { brake: true });
    return player.shield / player.maxShield;
  };
  expect([shieldAfterArc({}) < 1, shieldAfterArc({ rod: 1 })]).toEqual([true, 1]);
});

test('with the sun jar, a passing flare charges the pulse', () => {
  const chargeAfterFlare = (wares) => {
    const { campaign, kit, until, events } = campaignScenario({ world: 7 });
    campaign.stations.wares = wares;
    kit.pulseCharge = 0;
    campaign.flight.tick = seconds(15);
    until(() => events('flare').length > 0, 40);
    return kit.pulseCharge;
  };
  expect([chargeAfterFlare({}) < 1, chargeAfterFlare({ jar: 1 })]).toEqual([true, 1]);
});
