import { expect, test } from 'vitest';
import { towers } from '@/games/towers/sim/game';
import { MAPS } from '@/games/towers/content/maps';
import { TOWERS } from '@/games/towers/content/units';
import { centreOf } from '@/games/towers/sim/grid';
import { routeOf } from '@/games/towers/sim/pathfinding';
import { distance } from '@/engine/sim/vector';
import { suggestSquare } from '@/games/towers/ui/build-suggestion';

test.each(MAPS.map(({ id }, index) => [id, index + 1]))(
  'on %s, a newcomer who builds lasers where they are shown loses no life to the first wave',
  (_name, course) => {
    const state = towers.create({ seed: 1, course });
    while (state.gold >= TOWERS.laser.prices[0]) {
      const square = suggestSquare(state);
      const nearest = Math.min(...routeOf(state).map((step) => distance(step, centreOf(square))));
      expect(nearest).toBeLessThan(TOWERS.laser.tiers[0].range);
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
