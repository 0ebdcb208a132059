// The expert's plan for an open floor: it doodles walls, and keeps what lengthens the way.

import { portalSquare, groundAt, SQUARES } from '../content/maps';
import type { Square, TowersState } from '../sim/state';
import { computeDistanceField, UNREACHABLE, stepsToExit } from '../sim/pathfinding';
import { pick, roll, type Dice } from '@/engine/sim/dice';

const ANNEALING_STEPS = 6000;
/** A wall is worth building if it adds this many steps. */
const STEPS_PER_WALL = 0.8;
/** Early doodles may be this much worse and still be kept: half a wall lengthens nothing. */
const ANNEALING_TEMPERATURE = 2;

export function planWalls({ course, towers }: TowersState, dice: Dice): Square[] {
  const floor = SQUARES.filter(({ column, row }) => groundAt(course, column, row) === 'floor');
  const entrance = portalSquare(course, 'entrance');
  const worthOf = (walls: readonly Square[]): number => {
    const steps = stepsToExit(computeDistanceField(course, [...towers, ...walls]), entrance);
    return steps === UNREACHABLE ? -Infinity : steps - walls.length * STEPS_PER_WALL;
  };
  const toggled = (walls: readonly Square[]): Square[] => {
    const square = pick(dice, floor);
    return walls.includes(square) ? walls.filter((wall) => wall !== square) : [...walls, square];
  };
  let best: { walls: Square[]; worth: number } = { walls: [], worth: worthOf([]) };
  let present = best;
  for (let left = floor.length > 0 ? ANNEALING_STEPS : 0; left > 0; left--) {
    const walls = left % 2 === 0 ? toggled(present.walls) : toggled(toggled(present.walls));
    const worth = worthOf(walls);
    const slack =
      roll(dice) * roll(dice) * ANNEALING_TEMPERATURE * (1 + left / ANNEALING_STEPS) * (left / ANNEALING_STEPS + 0.3);
    if (worth + slack >= present.worth) present = { walls, worth };
    if (present.worth > best.worth) best = present;
  }
  return best.walls;
}
