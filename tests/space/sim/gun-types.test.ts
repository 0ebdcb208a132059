// What sets each of the eight guns apart.

import { expect, test } from 'vitest';
import { GUN_NAMES, GUNS } from '@/space/content/guns';
import { distance } from '@/engine/sim/vector';
import { addShot } from '@/space/sim/shots';
import { detonate } from '@/space/sim/shockwaves';
import { outfittedScenario } from '@tests/games/campaign/scenario';
import { dummyAt, lost, raiderAt, seconds, seeds } from './scenario';
import { killingSeconds, PREY } from './gun-matchups';
import { FITTING_TEXT } from '@/space/text/fittings';

function firing(gun, things, duration, tier = 1) {
  const fight = outfittedScenario(things, { owned: { [gun]: tier } });
  fight.fly({}, seconds(duration));
  return fight;
}

test.each(GUN_NAMES)('the %s is the best of the eight against what its text names', (gun) => {
  const { words } = PREY[gun];
  expect(FITTING_TEXT[gun].description()).toContain(words);
  const timeOf = (one) => seeds(4, 24).reduce((sum, seed) => sum + killingSeconds(one, PREY[gun], seed), 0);
  const own = timeOf(gun);
  expect(GUN_NAMES.filter((other) => other !== gun && timeOf(other) < own * 1.05)).toEqual([]);
});

test.each(GUN_NAMES)('each tier of the %s hits harder than the last', (gun) => {
  const harm = [1, 2, 3, 4, 5].map((tier) => lost(firing(gun, { raider: dummyAt(0, -70, 1e5) }, 3, tier).raider));
  expect(harm.map((one, index) => one > (harm[index - 1] ?? 0) * 1.15)).toEqual(Array(5).fill(true));
});

test('the cannon fires single bolts at an even, quick beat', () => {
  const ticks = firing('cannon', { raider: dummyAt(0, 280) }, 2)
    .events('fire')
    .map(({ tick }) => tick);
  expect(new Set(ticks.slice(1).map((tick, index) => tick - ticks[index]))).toEqual(new Set([7]));
});

test('all of the scatter’s pellets land at point-blank range, and few at the end of it', () => {
  const hitsAt = (metres) => firing('scatter', { raider: dummyAt(0, metres) }, 0.45).events('hit').length;
  expect([hitsAt(70), hitsAt(200) > 0, hitsAt(200) <= 4]).toEqual([7, true, true]);
});

test('the ion gun deals triple to a shield, single to a hull, and jams a gun', () => {
  const firstHit = (shield) =>
    firing('ion', { raider: raiderAt('dummy', 0, 100, { shield, maxShield: shield }) }, 0.25).events('hit')[0].damage;
  expect(firstHit(500)).toBe(3 * firstHit(0));
  const shotsUnder = (gun) =>
    firing(gun, { raider: raiderAt('tank', 0, 200, { hull: 1e5 }) }, 6)
      .events('fire')
      .filter(({ side }) => side === 'raider').length;
  expect([shotsUnder('ion'), shotsUnder('cannon') > 2]).toEqual([0, true]);
});

test('mines are left astern, and lie there until a raider comes near, and spring at it', () => {
  const { raider, state, fly } = firing('mine', { raider: dummyAt(0, 250) }, 3);
  expect([state.shots.length, state.shots.every(({ y }) => y < 0 && y > -100), lost(raider)]).toEqual([4, true, 0]);
  Object.assign(raider, { x: 120, y: -60 });
  fly({}, seconds(1));
  expect(lost(raider)).toBeGreaterThan(0);
});

test('a missile follows a raider that turns aside, and finds another when its own is gone', () => {
  const { raider, other, state, fly } = firing('missile', { raider: dummyAt(0, 280), other: dummyAt(-90, 300) }, 0.05);
  raider.x = 90;
  fly({}, seconds(1));
  expect(lost(raider)).toBeGreaterThan(0);
  fly({ aim: raider.id }, seconds(0.15));
  expect(state.shots.map(({ targetId }) => targetId)).toEqual([raider.id]);
  state.raiders = [other];
  fly({}, seconds(0.9));
  expect(lost(other)).toBeGreaterThan(0);
});

test('a missile’s blast travels, hurts less toward its rim, and sets off the missiles that it reaches', () => {
  const { near, rim, beyond, next, state, rules, player, fly, events } = outfittedScenario({
    near: dummyAt(30, 500),
    rim: dummyAt(-105, 500),
    beyond: dummyAt(0, 360),
    next: dummyAt(0, 650),
  });
  const resting = { ...GUNS.missile.gun, speed: 1, homing: 0, blast: 95 };
  const [first, reached, unreached] = [500, 580, 800].map((y) =>
    addShot({ state }, player, resting, { x: 0, y, direction: 0 }),
  );
  detonate({ state, rules, events: [] }, first, first);
  fly({}, seconds(1));
  const [[soon], [late]] = [events('hit', near), events('hit', rim)];
  expect([late.tick - soon.tick > 8, late.damage < soon.damage * 0.6]).toEqual([true, true]);
  expect([lost(beyond), lost(next) > 0, state.shots]).toEqual([0, true, [unreached]]);
  expect(events('wave').map((wave) => [distance(wave, reached) < 1, wave.tick > 8])).toEqual([[true, true]]);
});

test('an arc leaps to three more raiders, weaker each time', () => {
  const { state } = firing(
    'arc',
    [0, 1, 2, 3, 4].map((index) => dummyAt(0, 200 + index * 100)),
    0.2,
  );
  const harm = state.raiders.map(lost);
  expect([harm[0] > harm[1], harm[1] > harm[2], harm[2] > harm[3], harm[3] > 0, harm[4]]).toEqual([
    true,
    true,
    true,
    true,
    0,
  ]);
});

test('a beam heats to triple on one target, and starts cold on the next', () => {
  const { one, two, fly, events } = firing('beam', { one: dummyAt(30, 100), two: dummyAt(-60, 200) }, 3.3);
  fly({ aim: two.id }, seconds(0.2));
  const [cold, hot] = [events('hit', one)[0].damage, events('hit', one).at(-1).damage];
  expect(hot).toBeCloseTo(3 * cold);
  expect(events('hit', two)[0].damage).toBe(cold);
});

test('the rail gun reaches past all the others, and ignores armour', () => {
  const reaching = GUN_NAMES.filter((gun) => lost(firing(gun, { raider: dummyAt(0, 400) }, 2).raider) > 0);
  const through = (armour) =>
    lost(firing('rail', { raider: raiderAt('dummy', 0, 200, { armour, hull: 500, maxHull: 500 }) }, 0.5).raider);
  expect([reaching, through(20)]).toEqual([['rail'], through(0)]);
});
