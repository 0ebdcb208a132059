import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addCreep, isFlyer, goldFor, hullFor } from '@/games/towers/sim/creeps';
import { createTowersStressState } from '@/games/towers/sim/stress-state';
import { STARTING_LIVES, towers } from '@/games/towers/sim/game';
import { MAPS } from '@/games/towers/content/maps';
import { CREEP_KINDS, CREEPS, TOWER_KINDS, TOWERS, towerStats } from '@/games/towers/content/units';
import { WAVE_TICKS, WAVES_TO_HOLD } from '@/games/towers/content/waves';
import { centreOf, COLUMNS, isSameSquare, ROWS, squareAt, SQUARES } from '@/games/towers/sim/grid';
import { courseMap, groundAt } from '@/games/towers/sim/map';
import { BRANCHES } from '@/games/towers/sim/state';
import { hasHeldAllWaves, nextWaveGroups } from '@/games/towers/sim/waves';
import { priceOf, whyRefused } from '@/games/towers/sim/orders';
import { MAP_NAMES } from '@/games/towers/text/maps';
import { refusalText } from '@/games/towers/text/refusals';
import { TOWER_TEXT } from '@/games/towers/text/units';
import { routeOf } from '@/games/towers/sim/obstacles';
import { hashState } from '@/engine/sim/hash';
import { seconds, SEEDED } from '@tests/space/sim/scenario';
import { COURSES, towersScenario, OPEN_FLOOR, singleTowerScenario, ROAD } from './scenario';

const WAVE = { type: 'wave' };
const ground = (course, column, row) => groundAt(courseMap(course), { column, row });
const laserAt = (column, row) => ({ type: 'build', kind: 'laser', column, row });

describe('the tables', () => {
  test('six maps, all different, each with one way in and out, and open floors as well as roads', () => {
    expect(new Set(MAPS.map(({ layout }) => layout)).size).toBe(6);
    expect(Object.keys(MAP_NAMES)).toEqual(MAPS.map(({ id }) => id));
    for (const course of COURSES) {
      const { id, layout } = MAPS[course - 1];
      const rows = layout.split(/\s+/);
      expect(MAP_NAMES[id]().length).toBeLessThanOrEqual(10);
      expect(rows.join('/')).toMatch(new RegExp(`^([.=o#_SE]{${COLUMNS}}(/|$)){${ROWS}}$`));
      expect(rows.join().match(/[SE]/g).toSorted()).toEqual(['E', 'S']);
      expect(routeOf(towersScenario(course).state).at(-1)).toEqual(centreOf(courseMap(course).exit));
    }
    expect([ground(ROAD, 1, 11), ground(ROAD, 1, 10), ground(ROAD, 0, 10)]).toEqual(['entrance', 'road', 'pad']);
    expect([ground(OPEN_FLOOR, 0, 0), ground(OPEN_FLOOR, -1, 0)]).toEqual(['floor', 'gap']);
  });

  test.each([0, 23, 1.5, NaN])('there is no map %s', (course) => {
    expect(() => towers.create({ seed: 1, course })).toThrow(/no map .* from 1 to 22/);
  });

  test('every text fits its panel, and no two branches do the same', () => {
    const branches = Object.values(TOWERS).flatMap((row) => row.branches);
    const branchTexts = Object.values(TOWER_TEXT).flatMap((row) => row.branches);
    expect(Object.values(TOWER_TEXT).filter(({ description }) => description().length > 50)).toEqual([]);
    expect(branchTexts.filter(({ name, description }) => name().length > 10 || description().length > 40)).toEqual([]);
    expect(new Set(branches.map(({ trait }) => trait)).size).toBe(12);
  });

  test.each(CREEP_KINDS)("a %s's gold is linear in the level, and its hull exponential", (kind) => {
    const rise = goldFor(kind, 2) - goldFor(kind, 1);
    const growth = hullFor(kind, 2, courseMap(ROAD)) / hullFor(kind, 1, courseMap(ROAD));
    expect([rise > 0, growth > 1.05]).toEqual([true, true]);
    for (let level = 1; level <= 60; level++) {
      const { state, dummy, run } = singleTowerScenario('laser');
      const { maxHull } = addCreep(towersScenario(ROAD).state, kind, level);
      expect(maxHull / hullFor(kind, 1, courseMap(ROAD)) / growth ** (level - 1)).toBeCloseTo(1, 9);
      dummy(40, 0, { kind, level, hull: 1 });
      run(1);
      expect(state.gold - 10_000).toBe(goldFor(kind, 1) + rise * (level - 1));
    }
  });
});

describe('creeps', () => {
  function crossing(kind, course = ROAD) {
    const scene = towersScenario(course);
    const creep = addCreep(scene.state, kind, 1);
    const grounds = new Set();
    scene.until(() => {
      grounds.add(groundAt(courseMap(course), squareAt(creep)));
      return scene.events('leak').length > 0;
    });
    return { ...scene, creep, grounds, ticks: scene.state.tick };
  }

  test.each(CREEP_KINDS)('a %s that gets through costs one life, and pays nothing', (kind) => {
    const { state, events } = crossing(kind);
    expect([state.lives, state.gold, state.score]).toEqual([STARTING_LIVES - 1, 10_000, 0]);
    expect(squareAt(events('leak')[0])).toEqual(courseMap(ROAD).exit);
    expect(state.creeps).toHaveLength(kind === 'boss' ? 1 : 0);
  });

  test('a grunt keeps to the road, a runner is much faster, and a flyer cuts across', () => {
    const [grunt, runner, flyer] = ['grunt', 'runner', 'flyer'].map((kind) => crossing(kind));
    expect([...grunt.grounds]).toEqual(['entrance', 'road', 'exit']);
    expect(runner.ticks).toBeLessThan(grunt.ticks * 0.6);
    expect(flyer.grounds).toContain('pad');
    expect(flyer.ticks).toBeLessThan(grunt.ticks * 0.6);
  });

  test("a brute's armour grows with the level", () => {
    const { state } = towersScenario();
    const [grunt, young, old] = [addCreep(state, 'grunt', 9), addCreep(state, 'brute', 5), addCreep(state, 'brute', 9)];
    expect([grunt.armour, young.armour > 0, old.armour > young.armour]).toEqual([0, true, true]);
  });

  test('a swarm comes thick and fast', () => {
    const { state, step, run } = towersScenario(ROAD, { wave: 3 });
    step(WAVE);
    run(seconds(4));
    expect(state.creeps.filter(({ kind }) => kind === 'swarm').length).toBeGreaterThanOrEqual(20);
  });

  test('a boss comes round again with its wounds, and costs a life each time', () => {
    const { state, creep, until, events } = crossing('boss');
    expect(squareAt(creep)).toEqual(courseMap(ROAD).entrance);
    creep.hull = 5;
    until(() => events('leak').length === 2);
    expect([state.lives, creep.hull]).toEqual([STARTING_LIVES - 2, 5]);
  });
});

describe('waves', () => {
  test('the first waits for its call; the rest come at intervals, as previewed, a creep at a time', () => {
    const { state, step, run, events } = towersScenario(ROAD, { lives: 1000 });
    run(WAVE_TICKS * 2);
    expect([state.wave, state.creeps, state.waveTicks]).toEqual([0, [], null]);
    step(WAVE);
    expect(state.gold).toBe(10_000);
    const gap = seconds(CREEPS.grunt.spawnGapSeconds);
    run(gap - 1);
    expect(state.creeps).toHaveLength(1);
    run(1);
    expect(state.creeps).toHaveLength(2);
    for (let number = 2; number <= 9; number++) {
      const preview = { number: state.wave + 1, ticksLeft: state.waveTicks, groups: nextWaveGroups(state) };
      run(preview.ticksLeft + 1);
      expect([preview.number, state.wave]).toEqual([number, number]);
      expect([state.creeps.at(-1).kind, ...state.waiting]).toEqual(
        preview.groups.flatMap(({ kind, count }) => Array(count).fill(kind)),
      );
    }
    const starts = events('wave').map(({ tick }) => tick);
    expect(starts).toEqual(starts.map((_, index) => starts[0] + index * WAVE_TICKS));
  });

  test('every kind comes, and every wave is in before the next, endless ones too', () => {
    const waves = Array.from({ length: 100 }, (_, wave) => nextWaveGroups(towersScenario(ROAD, { wave }).state));
    expect(new Set(waves.slice(0, 30).flatMap((groups) => groups.map(({ kind }) => kind)))).toEqual(
      new Set(CREEP_KINDS),
    );
    for (const groups of waves) {
      const ticks = groups.reduce((sum, { kind, count }) => sum + count * seconds(CREEPS[kind].spawnGapSeconds), 0);
      expect(ticks).toBeGreaterThan(0);
      expect(ticks).toBeLessThan(WAVE_TICKS / 2);
    }
  });

  test('calling early pays, and more the earlier it is', () => {
    const paidAfter = (wait) => {
      const { state, step, run } = towersScenario(ROAD);
      step(WAVE);
      run(seconds(wait));
      const price = priceOf(state, WAVE);
      step(WAVE);
      expect([state.wave, state.gold]).toEqual([2, 10_000 - price]);
      return -price;
    };
    expect(paidAfter(10)).toBeGreaterThan(paidAfter(25));
    expect(paidAfter(25)).toBeGreaterThan(0);
  });

  test('thirty are held once the last of them is gone, and the game goes on', () => {
    const { state, step, until, run } = towersScenario(ROAD, { wave: WAVES_TO_HOLD - 1, cleared: WAVES_TO_HOLD - 1 });
    step(WAVE);
    until(() => state.waiting.length === 0);
    state.creeps = state.creeps.slice(0, 1);
    run(1);
    expect(hasHeldAllWaves(state)).toBe(false);
    state.creeps = [];
    run(1);
    expect(hasHeldAllWaves(state)).toBe(true);
    until(() => state.creeps.length > 0);
    expect([state.wave, towers.status(state).outcome]).toEqual([31, 'playing']);
  });
});

describe('a tick', () => {
  test('sees one time: every tower shoots a creep where it ends the tick, and a kill pays once', () => {
    const { state, dummy, build, run, events } = singleTowerScenario('laser');
    build('laser', 5, 5);
    const creep = dummy(40, 0, { frozenTicks: 0 });
    run(1);
    const place = { x: creep.x, y: creep.y, tick: state.tick };
    expect(creep.y).not.toBe(creep.lastY);
    expect(events('fire')).toMatchObject([place, place]);
    creep.hull = 1;
    for (const tower of state.towers) tower.reloadTicks = 0;
    run(1);
    expect([events('kill').length, events('fire').length, state.creeps.length]).toEqual([1, 3, 0]);
  });

  test('does nothing once the last life is gone', () => {
    const { state, step, until } = towersScenario(ROAD, { lives: 1 });
    step(WAVE);
    until(() => state.lives === 0);
    const hash = hashState(state);
    expect([step(null), step(laserAt(0, 10)), hashState(state)]).toEqual([[], [], hash]);
    expect([towers.status(state).outcome, refusalText(whyRefused(state, WAVE))]).toEqual(['lost', 'The game is over']);
  });

  test("the benchmark's crowd lasts", () => {
    const state = createTowersStressState(1);
    let fired = 0;
    for (let tick = 0; tick < seconds(20); tick++)
      fired += towers.step(state, { order: null }).filter(({ type }) => type === 'fire').length;
    expect([state.creeps.length, state.towers.length, state.lives > 0, fired > 500]).toEqual([300, 60, true, true]);
  });
});

describe('orders', () => {
  test('a missile tower costs 100 gold, and stands on the square that was named', () => {
    const { state, build } = towersScenario(OPEN_FLOOR, { gold: 100 });
    expect(build('missile', 7, 11)).toMatchObject([{ type: 'built', x: 300, y: 460 }]);
    expect(state).toMatchObject({ gold: 0, towers: [{ kind: 'missile', column: 7, row: 11, tier: 1, branch: null }] });
  });

  test.each(TOWER_KINDS.flatMap((kind) => BRANCHES.map((branch) => [kind, branch])))(
    'a %s has three tiers, the last by choice %s, and sells for 70%% of them all',
    (kind, branch) => {
      const { state, tower, step } = singleTowerScenario(kind);
      const upgrade = { type: 'upgrade', id: tower.id, branch };
      const [built, second, third] = TOWERS[kind].prices;
      const climb = () => {
        const before = towerStats(tower);
        step(upgrade);
        expect([towerStats(tower).damage > before.damage, towerStats(tower).range >= before.range]).toEqual([
          true,
          true,
        ]);
        return [tower.tier, tower.branch, 10_000 - state.gold];
      };
      expect(climb()).toEqual([2, null, second]);
      expect(climb()).toEqual([3, branch, second + third]);
      expect(refusalText(whyRefused(state, upgrade))).toBe('Fully upgraded');
      Object.assign(state, { wave: 1, gold: 0 });
      step({ type: 'sell', id: tower.id });
      expect([state.towers, state.gold]).toEqual([[], Math.floor(((built + second + third) * 7) / 10)]);
    },
  );

  test('a tower bends the way, and selling it before the first wave undoes everything', () => {
    const { state, build, step } = towersScenario();
    const straight = routeOf(state);
    const previewed = routeOf(state, squareAt(straight[3]));
    build('rail', squareAt(straight[3]).column, squareAt(straight[3]).row);
    expect(routeOf(state)).toEqual(previewed);
    expect(previewed).not.toContainEqual(straight[3]);
    step({ type: 'sell', id: state.towers[0].id });
    expect([routeOf(state), state.gold]).toEqual([straight, 10_000]);
  });

  test.each([
    ['A tower stands here', laserAt(0, 5)],
    ['That would close the way', laserAt(7, 5)],
    ['That would trap a creep', laserAt(1, 6)],
    ['A creep is in the way', laserAt(0, 6)],
    ['Cannot build here', laserAt(3, 11)],
    ['Cannot build here', laserAt(8, 0)],
    ['Cannot build here', laserAt(0.5, 0)],
    ['Cannot build here', laserAt(NaN, 0)],
    ['1 more gold needed', { ...laserAt(0, 0), kind: 'missile' }],
    ['That tower is gone', { type: 'sell', id: 999 }],
    ['Aim at the field', { type: 'strike', x: -1, y: 0 }],
    ['Aim at the field', { type: 'strike', x: 0, y: NaN }],
    ['This wave is still coming', WAVE],
  ])('a refusal costs nothing: %s', (reason, order) => {
    const [asked, left] = [1, 2].map(() => {
      const scene = towersScenario();
      for (let column = 0; column < 7; column++) scene.build('flak', column, 5);
      scene.build('flak', 0, 7);
      scene.dummy(-120, 40);
      scene.step(WAVE);
      scene.state.gold = 99;
      return scene;
    });
    priceOf(asked.state, order);
    const refusal = whyRefused(asked.state, order);
    expect(refusalText(refusal)).toBe(reason);
    expect(reason.length).toBeLessThanOrEqual(28);
    expect(asked.step(order)).toEqual([{ type: 'refused', refusal }]);
    left.step(null);
    expect(asked.state).toEqual(left.state);
  });
});

test('no placement traps a creep, closes the way or makes a creep walk through anything', () => {
  const move = fc.record({
    square: fc.constantFrom(...SQUARES),
    wait: fc.nat(12),
    kind: fc.constantFrom(...CREEP_KINDS),
    sells: fc.boolean(),
  });
  const refusals = new Set();
  const building = (course, moves) => {
    const { state } = towersScenario(course, { lives: 1e6, gold: 1e6 });
    const rocks = SQUARES.map((square) => ['rock', 'gap', 'pad'].includes(groundAt(courseMap(course), square)));
    let solid = rocks;
    const tick = (order) => {
      for (const { refusal } of towers.step(state, { order })) refusals.add(refusal?.reason);
      if (order) {
        solid = [...rocks];
        for (const tower of state.towers) {
          solid[tower.row * COLUMNS + tower.column] = true;
          // The towers hold their fire, so that the only way off the field is the exit.
          tower.reloadTicks = 1e6;
        }
      }
      for (const creep of state.creeps) {
        const { column, row } = squareAt(creep);
        if (!isFlyer(creep) && solid[row * COLUMNS + column]) throw new Error('A creep is in a wall.');
      }
    };
    moves.forEach(({ square, wait, kind, sells }, index) => {
      if (index % 8 === 0) Object.assign(addCreep(state, kind, 30), { returns: false });
      const tower = state.towers.find((each) => isSameSquare(each, square));
      tick(tower && sells ? { type: 'sell', id: tower.id } : laserAt(square.column, square.row));
      for (let waited = 0; waited < wait; waited++) tick(null);
    });
    addCreep(state, 'runner', 30);
    while (state.creeps.length > 0 && state.tick < seconds(180)) tick(null);
    expect([state.creeps, state.kills]).toEqual([[], 0]);
  };
  fc.assert(
    fc.property(fc.constantFrom(2, 4, 5, 6), fc.array(move, { minLength: 100, maxLength: 160 }), building),
    SEEDED,
  );
  expect([...refusals]).toEqual(expect.arrayContaining(['trapsCreep', 'closesRoute']));
});
