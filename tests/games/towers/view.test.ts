import { expect, test } from 'vitest';
import { towers } from '@/games/towers/sim/game';
import { MAPS } from '@/games/towers/content/maps';
import { TOUR } from '@/games/towers/content/tour';
import { centreOf, SQUARES } from '@/games/towers/sim/grid';
import { rangeOf } from '@/games/towers/sim/laws/firing';
import { courseMap, groundAt, mapOf } from '@/games/towers/sim/map';
import { createTowersStressState } from '@/games/towers/sim/stress-state';
import { routeOf } from '@/games/towers/sim/obstacles';
import { nextTierPrice } from '@/games/towers/sim/prices';
import { distance } from '@/engine/sim/vector';
import { suggestSquare } from '@/games/towers/ui/build-suggestion';
import { sceneryOfMap } from '@/games/towers/view/ground';
import { paintTowers } from '@/games/towers/view/paint';
import { deckOf } from '@/games/towers/view/platform';
import { watchCabinet } from '@tests/engine/cabinet/watch-cabinet';

test.each([...MAPS, ...TOUR].map(({ id }, index) => [id, index + 1]))(
  'on %s, a newcomer who builds lasers where they are shown loses no life to the first wave',
  (_name, course) => {
    const state = towers.create({ seed: 1, course });
    while (state.gold >= nextTierPrice(state, 'laser')) {
      const square = suggestSquare(state);
      const nearest = Math.min(...routeOf(state).map((step) => distance(step, centreOf(square))));
      expect(nearest).toBeLessThan(rangeOf(mapOf(state), { kind: 'laser', tier: 1, ...square }));
      const { length } = state.towers;
      towers.step(state, { order: { type: 'build', kind: 'laser', ...square } });
      expect(state.towers).toHaveLength(length + 1);
    }
    const { lives } = state;
    towers.step(state, { order: { type: 'wave' } });
    while (state.cleared === 0) towers.step(state, { order: null });
    expect(state.lives).toBe(lives);
  },
);

test('a platform covers all but its gaps and holes, and carries its rocks', () => {
  const uncovered = (map) => SQUARES.filter((square) => !deckOf(map).includes(square)).map((one) => groundAt(map, one));
  const all = [...MAPS, ...TOUR].flatMap((_, index) => uncovered(courseMap(index + 1)));
  expect(new Set(all)).toEqual(new Set(['gap', 'hole']));
  const pillars = courseMap(MAPS.findIndex(({ id }) => id === 'pillars') + 1);
  const rocks = deckOf(pillars).filter((square) => groundAt(pillars, square) === 'rock');
  expect([rocks.length, uncovered(pillars).length]).toEqual([8, 8]);
});

const { towers: built, creeps } = createTowersStressState(1);
built.forEach((tower, index) => (tower.tier = 1 + (index % 3)));

test.each(TOUR)('$id, with every tower and creep on it, leaves half the draw calls to its world', ({ course }) => {
  const state = { ...towers.create({ seed: 1, course }), towers: built, creeps };
  const cabinet = watchCabinet(sceneryOfMap(mapOf(state)));
  const { hulls } = cabinet.draw((context) => paintTowers(context, state, null, new Set()));
  expect(new Set(hulls.map(({ name }) => name)).size).toBeLessThanOrEqual(24);
});
