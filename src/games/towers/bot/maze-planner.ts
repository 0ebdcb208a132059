// The expert's plan for an open floor: simulated annealing over walls, to lengthen the creeps' time on their route.

import { GROUNDS } from '../content/ground';
import { SQUARES, type Square } from '../sim/grid';
import { timesAlong } from '../sim/laws/route-time';
import { groundAt, mapOf } from '../sim/map';
import { distanceFieldWith } from '../sim/obstacles';
import type { TowersState } from '../sim/state';
import { routeThrough, UNREACHABLE, stepsToExit } from '../sim/pathfinding';
import { pick, roll, type Dice } from '@/engine/sim/dice';

const ANNEALING_STEPS = 6000;
/** A wall is worth building if it adds this many steps. */
const STEPS_PER_WALL = 0.8;
/** Early layouts may be this much worse and still be kept, because half a wall lengthens nothing. */
const ANNEALING_TEMPERATURE = 2;

export function planWalls(state: TowersState, dice: Dice): Square[] {
  const map = mapOf(state);
  const floor = SQUARES.filter((square) => {
    const { walkable, buildable } = GROUNDS[groundAt(map, square)];
    return walkable && buildable;
  });
  const worthOf = (walls: readonly Square[]): number => {
    const distances = distanceFieldWith(state, walls);
    if (stepsToExit(distances, map.entrance) === UNREACHABLE) return -Infinity;
    // The entrance's own square is no step.
    const steps = timesAlong(map, routeThrough(map, distances)).reduce((sum, time) => sum + time, -1);
    return steps - walls.length * STEPS_PER_WALL;
  };
  const toggled = (walls: readonly Square[]): Square[] => {
    const square = pick(dice, floor);
    return walls.includes(square) ? walls.filter((wall) => wall !== square) : [...walls, square];
  };
  let best: { walls: Square[]; worth: number } = { walls: [], worth: worthOf([]) };
  let current = best;
  for (let left = floor.length > 0 ? ANNEALING_STEPS : 0; left > 0; left--) {
    const walls = left % 2 === 0 ? toggled(current.walls) : toggled(toggled(current.walls));
    const worth = worthOf(walls);
    const slack =
      roll(dice) * roll(dice) * ANNEALING_TEMPERATURE * (1 + left / ANNEALING_STEPS) * (left / ANNEALING_STEPS + 0.3);
    if (worth + slack >= current.worth) current = { walls, worth };
    if (current.worth > best.worth) best = current;
  }
  return best.walls;
}
