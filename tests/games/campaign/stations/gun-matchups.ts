// Fights against real raiders, and how long a gun takes over each.

import { createDice, roll } from '@/engine/sim/dice';
import { PREY } from '@tests/space/sim/gun-matchups';
import { raiderAt, seconds } from '@tests/space/sim/scenario';
import { firingRange } from './firing-range';

const LONGEST_TICKS = seconds(25);
const face = PREY.cannon.helm;

export const FIGHTS = {
  ...PREY,
  pair: {
    raiders: [
      ['shooter', 240, 70],
      ['shooter', 240, -70],
      ['lancer', 260, 0],
    ],
    helm: face,
  },
  screened: {
    raiders: [
      ['tank', 200, 0],
      ['marksman', 380, 110],
      ['marksman', 400, 0],
      ['marksman', 380, -110],
    ],
    helm: face,
  },
  marksman: { raiders: [['marksman', 330, 0]], helm: face },
  column: { raiders: [0, 1, 2, 3].map((place) => ['tank', 200 + place * 85, 0]), helm: face },
  armoured: {
    raiders: [
      ['mineLayer', 130, 40],
      ['mineLayer', 130, -40],
    ],
    helm: PREY.scatter.helm,
  },
};

export function killingSeconds(gun, { raiders, helm, aimed }, seed) {
  const [world, dice] = [((seed * 3) % 8) + 1, createDice(seed)];
  const things = raiders.map(([model, x, y]) => raiderAt(model, x + roll(dice, -10, 10), y + roll(dice, -10, 10)));
  const { state, player, fly } = firingRange(things, { gun, world, seed });
  Object.assign(player, { hull: 1e6, maxHull: 1e6 });
  const prey = [...state.raiders];
  const left = () => prey.filter(({ hull }) => hull > 0);
  while (left().length > 0 && state.tick < LONGEST_TICKS)
    fly({ ...helm({ player, raiders: left() }), aim: aimed ? prey[0].id : null });
  return state.tick / seconds(1);
}
