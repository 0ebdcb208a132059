import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { localTower } from '@/games/towers/content/prices';
import { TOUR, towersWithheldAt } from '@/games/towers/content/tour';
import { TOWER_KINDS } from '@/games/towers/content/units';
import { SEEDED } from '@tests/space/sim/scenario';
import { designOf, OPEN_FLOOR, towersScenario } from './scenario';

const [ANCHORAGE, STORMGLASS] = [1, 4];
const padsOn = (world) => designOf(world, ['S======E', 'oooooooo']);
const TOP_ROW_OF_PADS = 10;
const COIL_YARD = TOUR.find(({ id }) => id === 'coilYard').course;

/** The gold taken for each tier of three towers, each finished before the next is built. */
function pricesPaid(course, kind) {
  const { state, step } = towersScenario(course);
  const pay = (order) => {
    const before = state.gold;
    step(order);
    return before - state.gold;
  };
  return [1, 2, 3].map((column) => {
    const built = pay({ type: 'build', kind, column, row: TOP_ROW_OF_PADS });
    const upgrade = { type: 'upgrade', id: state.towers.at(-1).id, branch: 0 };
    return [built, pay(upgrade), pay(upgrade)];
  });
}

test.each([
  ['the tour', COIL_YARD],
  ['a design', padsOn(STORMGLASS)],
])('on %s each tier costs more for each tower of the kind that has it', (_, course) => {
  expect(pricesPaid(course, 'laser')).toEqual([
    [40, 100, 420],
    [42, 150, 630],
    [44, 200, 840],
  ]);
});

test.each([
  ['a classic map', OPEN_FLOOR, 'laser', [40, 100, 420]],
  ['Anchorage', padsOn(ANCHORAGE), 'laser', [40, 100, 420]],
  ['Stormglass', COIL_YARD, 'arc', [80, 180, 600]],
])('%s keeps its own tower’s prices fixed', (_, course, kind, prices) => {
  expect(pricesPaid(course, kind)).toEqual([prices, prices, prices]);
});

test('a player has each world’s own tower on arriving there', () => {
  expect(TOUR.filter(({ world, starsToOpen }) => towersWithheldAt(starsToOpen).includes(localTower(world)))).toEqual(
    [],
  );
});

test('before the first wave, selling everything returns just the gold spent, in any order of deals', () => {
  const deal = fc.record({ sells: fc.boolean(), column: fc.nat(7), kind: fc.constantFrom(...TOWER_KINDS.slice(0, 2)) });
  const trading = (deals) => {
    const { state, step, build } = towersScenario(padsOn(STORMGLASS));
    const { gold } = state;
    for (const { sells, column, kind } of deals) {
      const tower = state.towers.find((one) => one.column === column);
      if (!tower) build(kind, column, TOP_ROW_OF_PADS);
      else step(sells ? { type: 'sell', id: tower.id } : { type: 'upgrade', id: tower.id, branch: 0 });
    }
    for (const { id } of state.towers) step({ type: 'sell', id });
    expect(state.gold).toBe(gold);
  };
  fc.assert(fc.property(fc.array(deal, { minLength: 30, maxLength: 60 }), trading), SEEDED);
});
