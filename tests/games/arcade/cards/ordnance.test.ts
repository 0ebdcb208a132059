import { expect, test } from 'vitest';
import { distance, offset, ORIGIN } from '@/engine/sim/vector';
import { applyTakenEffect } from '@/games/arcade/sim/card-effects';
import { quantiseStick } from '@/space/sim/command';
import { dummy, dummyAt, EAST, seconds } from '@tests/space/sim/scenario';
import { changes, expectEvery, flown } from '../card-measurements';
import { arena } from '../run-scenario';
import { testCardsOf } from './card-claims';
import { damageIn, escorted, expectReach, postAt, testWeaponsOf, volleysOf } from './weapon-trials';

const lone = { target: postAt(0, 200) };
const blastsIn = (game) => volleysOf(game.events('wave'));
const dropsIn = (game) => game.events('cardActed').filter(({ from }) => from);

function firstBlastReach(cards) {
  const game = arena(lone, { cards });
  game.until(() => game.state.waves.length > 0, 3);
  return game.state.waves[0].reach;
}

testCardsOf('ordnance', {
  sentry(held, [period, life]) {
    expectEvery(dropsIn(escorted(held, lone, period * 2.2)), period);
    const game = escorted(held, lone, 0.1);
    const [turret] = game.state.crafts;
    game.until(() => !game.state.crafts.includes(turret), life + 1);
    expect(game.state.tick / seconds(1)).toBeCloseTo(life, 1);
    expect(turret.y).toBeLessThan(0);
    expect(game.events('fire').findLast((shot) => distance(shot, turret) < 1).tick).toBeGreaterThan(
      seconds(life - 0.5),
    );
    expect(damageIn(game, game.target)).toBeGreaterThan(0);
  },
  mortar(held, [period, shells = 1]) {
    const pack = { one: postAt(-220, 0), two: postAt(-260, 30), three: postAt(-260, -30) };
    const game = escorted(held, { near: postAt(100, 0), ...pack }, period * 2 + 1);
    expectEvery(blastsIn(game), period);
    expect(blastsIn(game)[0].count).toBe(shells);
    expect(game.events('wave')[0].x).toBeLessThan(-210);
  },
  rocketPod(held, [period, rockets]) {
    const volleys = volleysOf(escorted(held, lone, period * 2.2).events('fire'));
    expectEvery(volleys, period);
    expect(volleys[0].count).toBe(rockets);
    expect(escorted(held, lone, period - 0.1).events('hit')).toHaveLength(rockets);
  },
  boomerang(held, [boomerangs = 1]) {
    let most = 0;
    const game = escorted(held, { target: postAt(0, 140) }, 3.5, {
      eachTick: ({ run }) => (most = Math.max(most, run.devices.length)),
    });
    expect(most).toBe(boomerangs);
    expect(game.events('cardActed').length).toBeGreaterThan(boomerangs * 2);
    expect(escorted(['boomerang'], { target: postAt(0, 140) }, 1.3).events('hit')).toHaveLength(2);
    // It comes back even to a ship that flees under turbo.
    const [thrown] = game.run.devices;
    game.until(
      () => !game.run.devices.includes(thrown),
      3,
      () => ({ ...EAST, turbo: true }),
    );
  },
  clusterBomb(held, [period, bomblets]) {
    expect(blastsIn(escorted(held, lone, 1))).toEqual([]);
    const game = escorted(held, { target: postAt(0, -200) }, period * 2 + 1);
    expectEvery(blastsIn(game), period);
    expect(blastsIn(game)[0].count).toBe(bomblets);
    expect(damageIn(game, game.target)).toBeGreaterThan(0);
  },
  torpedo(held, [period, metres]) {
    const game = escorted(held, { weak: dummyAt(120, 0), tough: postAt(-320, 0) }, period * 2.2);
    expectEvery(game.events('fire'), period);
    expect(new Set(game.events('hit').map(({ target }) => target))).toEqual(new Set([game.tough]));
    expect(firstBlastReach(held)).toBe(metres);
  },
  limpet(held, [metres, period]) {
    expectReach(metres, (edge) => dropsIn(escorted(held, { target: postAt(0, edge + dummy.radius) }, 0.1)).length > 0);
    const near = { target: postAt(0, 100) };
    expectEvery(dropsIn(escorted(held, near, period * 2.2)), period);
    const game = escorted(held, near, 0.1);
    game.target.vx = 400;
    game.until(() => game.events('hit').length > 0, 2);
    expect(game.events('wave')[0].x).toBeGreaterThan(300);
  },
  strafingRun(held, [straight, lines = 1]) {
    const game = escorted(held, { target: postAt(0, 220) }, straight + 1, { y: 31 });
    const [first] = blastsIn(game);
    expect(first.count).toBe(lines);
    // The ship takes 0.3 s to gather speed, and the first blasts follow in a moment.
    expect(Math.abs(first.tick / seconds(1) - straight - 0.4)).toBeLessThan(0.06);
    expect(damageIn(game, game.target)).toBeGreaterThan(0);
    const circling = arena({ target: postAt(0, 220) }, { cards: held });
    for (let tick = 0; tick < seconds(6); tick++) circling.step(quantiseStick(offset(ORIGIN, tick / 30, 1)));
    expect(blastsIn(circling)).toEqual([]);
  },
  bigBang(held, [farther]) {
    for (const weapon of ['mortar', 'rocketPod', 'torpedo', 'hail'])
      changes(held, (cards) => firstBlastReach([weapon, ...cards]), farther);
  },
  hotLoad(held, [harder, softer]) {
    changes(held, (cards) => damageIn(escorted(['mortar', ...cards], lone, 1.5)), harder);
    changes(held, 'damage', -softer);
  },
  stockade(held, [period]) {
    const game = escorted(held, { target: postAt(0, 500) }, period * 2.2);
    expectEvery(dropsIn(game), period);
    const [first, second] = game.state.crafts;
    const burnsAt = (place) => {
      const before = game.events('hit').length;
      game.state.shots = [];
      game.fly({}, seconds(0.5), () => {
        game.state.shots = [];
        Object.assign(game.target, place);
      });
      return game.events('hit').length - before;
    };
    expect(burnsAt({ x: 0, y: 200 })).toBe(0);
    expect(burnsAt({ x: first.x * 0.75 + second.x * 0.25, y: first.y * 0.75 + second.y * 0.25 })).toBe(2);
  },
  meteorShower(held, [perSecond]) {
    const game = escorted(held, lone, 4.5);
    expect(game.events('wave').filter(({ tick }) => tick > seconds(1.5))).toHaveLength(perSecond * 3);
    expect(game.events('hit').length).toBeGreaterThan(5);
    expect(flown(held, {}, {}).run.devices).toEqual([]);
  },
});

testWeaponsOf('ordnance', ['bigBang', 'hotLoad']);

test('a turret is left clear of the goals of a task, and only in a fight', () => {
  expect(flown(['sentry'], {}, {}).state.crafts).toEqual([]);
  const game = arena(lone, { cards: ['sentry'] });
  game.run.task.goals = [{ x: 0, y: -60, id: 0, share: 0, direction: 0 }];
  game.fly({}, seconds(1));
  expect(game.state.crafts).toEqual([]);
});

test('the ship pushes a turret aside unharmed', () => {
  const game = escorted(['sentry'], lone, 0.1);
  Object.assign(game.state.crafts[0], { x: 0, y: -70 });
  game.fly({ y: -31 }, seconds(2));
  expect(game.player.y).toBeLessThan(-250);
  expect(game.events('hit', game.player)).toEqual([]);
});

test('turrets that stand as the sentry evolves still expire', () => {
  const game = escorted(['sentry', 'sentry', 'sentry'], lone, 4);
  expect(game.state.crafts).toHaveLength(2);
  game.run.cards.push('stockade');
  applyTakenEffect({ run: game.run, flight: game, events: [] }, 'stockade');
  game.state.raiders = [];
  game.fly({}, seconds(10));
  expect(game.state.crafts).toEqual([]);
});
