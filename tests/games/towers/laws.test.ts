// Each world's law, on a small design whose top row is row 11.

import { describe, expect, test } from 'vitest';
import { seconds } from '@/engine/sim/ticks';
import { FLARE, ICE, PYLON } from '@/games/towers/content/laws';
import { TOWERS } from '@/games/towers/content/units';
import { addCreep } from '@/games/towers/sim/creeps';
import { centreOf } from '@/games/towers/sim/grid';
import { routeOf } from '@/games/towers/sim/obstacles';
import { addTower, whyRefused } from '@/games/towers/sim/orders';
import { lost } from '@tests/space/sim/scenario';
import { designOf, TOWER_POSITION, towersScenario } from './scenario';

const [ANCHORAGE, UNDERTOW, DUSTFALL, STORMGLASS, OBSIDIAN, RIME, CINDER, ECLIPSE] = [1, 2, 3, 4, 5, 6, 7, 8];

/** The law's clock is running, and no wave comes. */
function under(world, ...rows) {
  const scene = towersScenario(designOf(world, rows), { wave: 1 });
  /** A creep that stands still in the middle of a square, or some units to the east of that. */
  const standing = (column, row, { east = 0, ...rest } = {}) => {
    const { x, y } = centreOf({ column, row });
    return scene.dummy(x + east - TOWER_POSITION.x, y - TOWER_POSITION.y, rest);
  };
  const tower = (kind, column, row) => addTower(scene.state, kind, { column, row });
  return { ...scene, standing, tower };
}

function ticksToCross(world, rows, kind = 'grunt') {
  const { state, until, events } = under(world, ...rows);
  addCreep(state, kind, 1);
  until(() => events('leak').length > 0);
  return state.tick;
}

/** How many times as fast as on road a creep crosses the six squares between the portals. */
function paceOver(world, letter, kind = 'grunt') {
  const [plain, ticks] = ['=', letter].map((one) => ticksToCross(world, [`S${one.repeat(6)}E`, 'o'], kind));
  return (plain * (6 / 7)) / (ticks - plain / 7);
}

test('Anchorage: a tower beside a beacon reaches a third further', () => {
  const damageAt = (second, share) => {
    const { standing, tower, run } = under(ANCHORAGE, 'S======E', second);
    tower('laser', 1, 10);
    const creep = standing(1, 10, { east: TOWERS.laser.tiers[0].range * share });
    run(1);
    return lost(creep);
  };
  expect([damageAt('bo', 1.33) > 0, damageAt('bo', 1.4), damageAt('_o_b', 1.05)]).toEqual([true, 0, 0]);
});

test('Undertow: a current speeds a walker, slows one that goes against it, and leaves alone one that crosses or flies', () => {
  const paces = [...['>', '<', 'v'].map((letter) => paceOver(UNDERTOW, letter)), paceOver(UNDERTOW, '>', 'flyer')];
  expect(paces).toEqual([1.7, 0.5, 1, 1].map((pace) => expect.closeTo(pace, 1)));
});

test('another world’s piece is plain ground', () => {
  expect(paceOver(ANCHORAGE, '>')).toBeCloseTo(1);
});

test('Dustfall: walkers wear the sandstone beside them, and then cut through its rubble', () => {
  const { state, standing, run, until, events } = under(DUSTFALL, 'S==', '%o=', 'E==', '%');
  expect(routeOf(state)).toHaveLength(7);
  standing(2, 11);
  standing(0, 11, { kind: 'flyer' });
  run(seconds(5));
  expect(new Set(state.walls.map(({ hull }) => hull)).size).toBe(1);
  standing(0, 11, { kind: 'brute' });
  until(() => events('crumbled').length > 0);
  expect([routeOf(state).length, state.walls]).toMatchObject([3, [{ column: 0, row: 8 }]]);
  expect(whyRefused(state, { type: 'build', kind: 'laser', column: 0, row: 10 }).reason).toBe('unbuildable');
});

describe('Stormglass', () => {
  const shareLost = (second, hasTower) => {
    const { standing, tower, run } = under(STORMGLASS, 'S======E', `${second}o`);
    if (hasTower) tower('flak', 5, 10);
    const creeps = [standing(2, 10), standing(2, 11), standing(6, 10)];
    run(PYLON.periodTicks);
    return creeps.map((creep) => lost(creep) / creep.maxHull);
  };

  test('a pylon arcs to a tower in line with it, through what is between and nothing else', () => {
    expect([shareLost('p====o=', false), shareLost('p====o=', true)]).toEqual([
      [0, 0, 0],
      [PYLON.hullShare, 0, 0],
    ]);
  });

  test('two pylons share one arc, and a rock stops it', () => {
    expect([shareLost('p====p=', false)[0], shareLost('p==#=p=', false)[0]]).toEqual([PYLON.hullShare, 0]);
  });
});

describe('Obsidian', () => {
  test('heavy ground halves a walker’s pace and a tower’s fire', () => {
    const shotsFrom = (letter) => {
      const { standing, tower, run, events } = under(OBSIDIAN, 'S======E', `o${letter}`);
      tower('laser', 1, 10);
      standing(1, 11);
      run(seconds(6));
      return events('fire').length;
    };
    expect([paceOver(OBSIDIAN, '~'), shotsFrom('~') / shotsFrom('.')]).toEqual([expect.closeTo(0.5, 1), 0.5]);
  });

  test.each([
    ['missile', 'grunt', false],
    ['rail', 'grunt', true],
    ['flak', 'flyer', true],
  ])('behind a column, whether a %s fires at a %s is %s', (kind, creep, fires) => {
    const { standing, tower, run, events } = under(OBSIDIAN, 'S======E', 'oI', '_o');
    tower(kind, 1, 9);
    standing(1, 11, { kind: creep });
    run(1);
    expect(events('fire').length > 0).toBe(fires);
  });
});

test('Rime: a walker slides along a straight, and crashes once at each turn on ice', () => {
  expect(paceOver(RIME, '*')).toBeCloseTo(ICE.pace, 1);
  const { state, until, events } = under(RIME, 'S**', 'oo*', '_**', '_==E');
  const creep = addCreep(state, 'grunt', 1);
  until(() => events('crashed').length > 0);
  const { x, y } = creep;
  until(() => creep.x !== x || creep.y !== y);
  expect(state.tick - events('crashed')[0].tick).toBe(ICE.crashTicks);
  until(() => events('leak').length > 0);
  expect(events('crashed')).toHaveLength(1);
});

describe('Cinder', () => {
  const ROWS = ['_A____#', 'oooooooo', 'S======E', '========'];

  test('a flare is announced, and burns each creep once as its front passes, except in shade', () => {
    const { standing, run, events } = under(CINDER, ...ROWS);
    const creeps = [2, 3, 6, 5].map((column) => standing(column, 9)).concat(standing(2, 8));
    run(FLARE.periodTicks * 2 - 1);
    expect(creeps.map((creep) => lost(creep) / creep.maxHull)).toEqual([0, 0.2, 0, 0.2, 0.2]);
    expect(events('flare')[0].tick - events('flareWarning')[0].tick).toBe(FLARE.warningTicks);
    expect(new Set(events('hit').map(({ tick }) => tick)).size).toBe(2);
  });

  test('a tower in the sun holds its fire for seven seconds, and one in shade does not', () => {
    const longestSilence = (column) => {
      const { standing, tower, run, events } = under(CINDER, ...ROWS);
      tower('laser', column, 10);
      standing(2, 9);
      run(FLARE.periodTicks * 1.5);
      const ticks = events('fire').map(({ tick }) => tick);
      return Math.max(...ticks.slice(1).map((tick, index) => tick - ticks[index])) / seconds(1);
    };
    expect([longestSilence(3), longestSilence(2)]).toEqual([expect.closeTo(7.15, 0), 0.3]);
  });
});

describe('Eclipse', () => {
  test('a hole takes a creep beside it that is under a third of its hull, and pays for it', () => {
    const { state, standing, run, events } = under(ECLIPSE, 'S======E', 'o@');
    const [, hale, far] = [
      standing(1, 11, { hull: 3300 }),
      standing(2, 11, { hull: 3400 }),
      standing(3, 11, { hull: 1 }),
    ];
    run(1);
    expect([state.creeps, events('swallowed').length, state.gold > 10_000]).toEqual([[hale, far], 1, true]);
  });

  test('a tower beside a hole loses a quarter of its range', () => {
    const hits = (share) => {
      const { standing, tower, run } = under(ECLIPSE, 'S======E', '@o');
      tower('laser', 1, 10);
      const creep = standing(1, 10, { east: TOWERS.laser.tiers[0].range * share });
      run(1);
      return lost(creep) > 0;
    };
    expect([hits(0.74), hits(0.76)]).toEqual([true, false]);
  });
});
