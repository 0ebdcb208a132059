import { expect, test } from 'vitest';
import { distance } from '@/engine/sim/vector';
import { applyDamage } from '@/space/sim/damage';
import { dummy, dummyAt, EAST, raiderAt, rockAt, seconds } from '@tests/space/sim/scenario';
import { boltAt, changes, expectEvery, flown, gapsOf } from '../card-measurements';
import { arena } from '../run-scenario';
import { testCardsOf } from './card-claims';
import { escorted, expectReach, postAt, ringOfPosts, testWeaponsOf, volleysOf } from './weapon-trials';

const lone = { target: postAt(0, 150) };
const kill = (game, raider) => applyDamage({ ...game, events: [] }, raider, { damage: 1e9, cause: 'shot' });
const shotsIn = (game) => volleysOf(game.events('fire'));

testCardsOf('storm', {
  chainLightning(held, [period, leaps]) {
    expectEvery(escorted(held, lone, 4).events('hit'), period);
    expect(escorted(held, ringOfPosts(10, 150), 0.5).events('hit')).toHaveLength(1 + leaps);
  },
  static(held, [metres, bolts]) {
    expect(escorted(held, lone, 5).events('fire')).toEqual([]);
    const game = escorted(held, lone, 4.5, EAST);
    expect(shotsIn(game)[0].count).toBe(bolts);
    expect(Math.abs(game.events('fire')[0].x - metres)).toBeLessThan(5);
  },
  lightningRod(held, said) {
    const [period, rods = 1] = said.toReversed();
    const raiders = Object.fromEntries([1, 2, 3, 4].map((index) => [index, dummyAt(index * 60, 90, index * 1000)]));
    const game = escorted(held, raiders, period * 2.5);
    expectEvery(game.events('hit', game[4]), period);
    expect(new Set(game.events('hit').map(({ target }) => target.maxHull))).toEqual(
      new Set([4000, 3000, 2000].slice(0, rods)),
    );
    const before = game.events('hit', game[4]).length;
    kill(game, game[1]);
    game.step();
    expect(game.events('hit', game[4])).toHaveLength(before + 1);
  },
  ballLightning(held, [period, balls = 1]) {
    const launched = new Map();
    const game = escorted(held, { target: postAt(0, 300) }, period * 2.2, {
      eachTick({ run, state }) {
        for (const { id } of run.devices) if (!launched.has(id)) launched.set(id, { tick: state.tick });
      },
    });
    const volleys = volleysOf([...launched.values()]);
    expectEvery(volleys, period);
    expect(volleys[0].count).toBe(balls);
    expect(game.events('hit', game.target).length).toBeGreaterThan(balls * 3);
  },
  hail(held, [period, stones]) {
    const volleys = shotsIn(escorted(held, lone, period * 2.2));
    expectEvery(volleys, period);
    expect(volleys[0].count).toBe(stones);
    expect(escorted(held, lone, 0.8).target.slowedTicks).toBeGreaterThan(0);
  },
  frostbite(held, [metres, splinters]) {
    const { radius } = arena().player;
    expectReach(
      metres,
      (gap) => flown(held, { target: postAt(0, gap + radius + dummy.radius) }, {}).target.slowedTicks > 0,
    );
    const shattered = (slowedTicks) => {
      const game = arena({ victim: raiderAt('dummy', 0, 500, { slowedTicks }) }, { cards: held });
      kill(game, game.victim);
      game.step();
      return game.state.shots.length;
    };
    expect([shattered(0), shattered(30)]).toEqual([0, splinters]);
  },
  gust(held, [period, metres]) {
    expectEvery(escorted(held, lone, period * 2.4).events('hit'), period);
    expectReach(
      metres,
      (edge) => escorted(held, { target: postAt(0, edge + dummy.radius) }, 1).events('hit').length > 0,
    );
    const game = flown(held, { ...lone, behind: postAt(0, -150) }, {}, { during: 0.8 });
    expect(game.target.y).toBeGreaterThan(300);
    expect([game.behind.y, game.events('hit', game.behind)]).toEqual([-150, []]);
  },
  eyeOfTheStorm(held, [metres, growth]) {
    const grown = (edge) => escorted(held, { target: postAt(0, edge + dummy.radius) }, growth + 1.5);
    expectReach(metres, (edge) => grown(edge).events('hit').length > 0);
    const game = grown(metres - 1);
    expect(game.events('hit')[0].tick).toBeGreaterThan(seconds(growth));
    boltAt(game, -30, 0);
    game.fly({}, seconds(0.6));
    const before = game.events('hit', game.target).length;
    game.fly({}, seconds(2));
    expect(game.events('hit', game.target)).toHaveLength(before);
  },
  liveWire(held, said) {
    const [softer, arcs = 1] = said.toReversed();
    expect(shotsIn(escorted(held, lone, 1))[0].count).toBe(arcs);
    expect(escorted(held, lone, 1, { pulse: true }).events('fire')).toEqual([]);
    changes(held, 'pulse', -softer);
  },
  squall(held, [faster]) {
    const rate = (cards) => {
      const [first, second] = escorted(['torpedo', ...cards], lone, 7).events('fire');
      return 1 / (second.tick - first.tick);
    };
    changes(held, rate, faster);
  },
  thunderhead(held, [forks, rest]) {
    const game = escorted(held, ringOfPosts(10, 150), 3);
    const gaps = gapsOf(game.events('fire'));
    expect(gaps.findIndex((gap) => gap > 0.5)).toBe(forks - 1);
    expect(gaps[forks - 1]).toBeCloseTo(rest, 1);
    expect(game.events('hit').length).toBeGreaterThan(forks * 3);
  },
  blizzard(held, [metres]) {
    expectReach(
      metres,
      (edge) => escorted(held, { target: postAt(0, edge + dummy.radius) }, 1.3).events('hit').length > 0,
    );
    let slowed = 0;
    const game = escorted(held, lone, 7.2, {
      ...EAST,
      eachTick: ({ target }) => (slowed += Math.sign(target.slowedTicks)),
    });
    expect(slowed).toBeGreaterThan(seconds(1));
    // An arm acts once as it passes, and three pass in each turn of 3.6 s.
    expect(game.events('hit')).toHaveLength(6);
    expect(distance(game.run.devices[0], game.player)).toBe(0);
  },
});

testWeaponsOf('storm', ['frostbite', 'squall']);

test('lightning passes over a raider behind a rock for one that it can reach', () => {
  const things = { rock: rockAt('asteroid', 0, 90), hidden: postAt(0, 170), open: postAt(250, 0) };
  const game = escorted(['chainLightning'], things, 0.5);
  expect(game.events('hit').map(({ target }) => target)).toEqual([game.open]);
});

test.each(['chainLightning', 'thunderhead'])('%s does not leap out of sight', (card) => {
  const game = escorted([card], { near: postAt(0, 260), far: postAt(0, 380) }, 2);
  expect(new Set(game.events('hit').map(({ target }) => target))).toEqual(new Set([game.near]));
});

test('a flock that dies frozen on one tick throws no more than 40 splinters', () => {
  const game = arena(ringOfPosts(16, 500), { cards: ['frostbite', 'frostbite', 'frostbite'] });
  for (const raider of game.state.raiders) kill(game, Object.assign(raider, { slowedTicks: 30 }));
  game.step();
  expect(game.state.shots).toHaveLength(40);
});

test.each(['hail', 'frostbite', 'gust', 'blizzard'])('%s neither slows nor moves a flagship', (card) => {
  const game = arena({ target: raiderAt('dummy', 0, 110, { kind: 'flagship', hull: 1e6 }) }, { cards: [card] });
  let slowed = 0;
  game.fly({}, seconds(2), () => (slowed += game.target.slowedTicks));
  expect([slowed, game.target.y]).toEqual([0, 110]);
  expect(game.events('hit').length > 0).toBe(card !== 'frostbite');
});
