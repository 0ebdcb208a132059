// Two gates that are opened in turn send a creep to and fro on a classic map, and nowhere else.

import { describe, expect, test } from 'vitest';
import { seconds } from '@/engine/sim/ticks';
import { TOUR } from '@/games/towers/content/tour';
import { addCreep } from '@/games/towers/sim/creeps';
import { isSameSquare, squareAt } from '@/games/towers/sim/grid';
import { routeOf } from '@/games/towers/sim/obstacles';
import { addTower, whyRefused } from '@/games/towers/sim/orders';
import { designOf, OPEN_FLOOR, towersScenario } from './scenario';

const THE_RINK = TOUR.find(({ id }) => id === 'rink').course;
const OPEN_DESIGN = designOf(1, ['...S....', ...Array(10).fill('........'), '....E...']);
const WALL_ROW = 7;
const GATES = [0, 7].map((column) => ({ column, row: WALL_ROW }));

/** A wall across the field with a gate at each end, of which the first is shut, and a boss that nothing kills. */
function walledIn(course) {
  const scene = towersScenario(course, { wave: 1, gold: 1e6, withheld: [] });
  for (let column = 0; column < 7; column++) addTower(scene.state, 'flak', { column, row: WALL_ROW });
  const boss = Object.assign(addCreep(scene.state, 'boss', 1), { hull: 1e30, maxHull: 1e30 });
  const sell = (square) =>
    scene.step({ type: 'sell', id: scene.state.towers.find((one) => isSameSquare(one, square)).id });
  return { ...scene, boss, sell };
}

/** Whenever the boss nears the open gate, sells the other and builds in this one. Stops at the first life lost. */
function juggle(course) {
  const { state, boss, sell, step, build, events } = walledIn(course);
  let [shut, open] = GATES;
  while (state.tick < seconds(300) && events('leak').length === 0) {
    const { column, row } = squareAt(boss);
    if (shut && Math.abs(column - open.column) + Math.abs(row - open.row) <= 2) {
      sell(shut);
      const isBuilt = build('flak', open.column, open.row).some(({ type }) => type === 'built');
      [shut, open] = isBuilt ? [open, shut] : [];
    } else step(null);
  }
  return { state, swaps: events('built').length, refusals: events('refused').map(({ refusal }) => refusal.reason) };
}

test('on a classic map two gates hold a boss for five minutes, as they did in old replays', () => {
  const { state, swaps } = juggle(OPEN_FLOOR);
  expect([state.tick >= seconds(300), state.lives, state.frames]).toEqual([true, 20, []]);
  expect(swaps).toBeGreaterThan(30);
});

describe.each([
  ['the tour', THE_RINK],
  ['a design', OPEN_DESIGN],
])('on %s', (_, course) => {
  test('the sold gate stays shut, so the other cannot be, and the boss walks on', () => {
    const { state, swaps, refusals } = juggle(course);
    expect([swaps, refusals, state.lives]).toEqual([0, ['closesRoute'], 19]);
    expect(state.tick).toBeLessThan(seconds(40));
  });

  test('a frame goes with the last walker that saw it, whatever has come since', () => {
    const { state, boss, sell, run, events } = walledIn(course);
    const route = routeOf(state);
    const hole = { column: 5, row: WALL_ROW };
    sell(hole);
    addCreep(state, 'grunt', 1);
    run(60);
    expect([routeOf(state), events('frameLeft').length]).toEqual([route, 1]);
    boss.hull = 0;
    run(1);
    expect([state.frames, events('frameCleared').length, state.creeps.length]).toEqual([[], 1, 1]);
    expect(routeOf(state).map(squareAt)).toContainEqual(hole);
  });

  test('another tower may take a frame’s place at once, and a sale with no walker about leaves none', () => {
    const { state, boss, sell, build, run } = walledIn(course);
    sell(GATES[0]);
    build('laser', GATES[0].column, GATES[0].row);
    expect([state.frames, state.towers.at(-1).kind]).toEqual([[], 'laser']);
    boss.hull = 0;
    addCreep(state, 'flyer', 30);
    run(1);
    sell(GATES[0]);
    expect([state.frames, whyRefused(state, { type: 'build', kind: 'laser', ...GATES[1] })]).toEqual([[], null]);
  });
});
