// Keeps in the flight only the rocks that a racer could touch or shelter behind, so that a race is quick to replay.

import { cacheByCourse } from '../content/rulesets';
import { isWithin, type Point } from '@/engine/sim/vector';
import { SHADE_METRES } from '@/space/sim/features/flares';
import { RACER_SIGHT_METRES } from '@/space/sim/features/ring-race';
import { createRock } from '@/space/sim/spawn';
import type { Rock } from '@/space/sim/state';
import type { RaceState } from './state';
import { trackOf } from './track';

export const ROCK_ACTIVATION_TICKS = 5;
/** A ship's radius, plus more than turbo, a current and a bump together can move it between two activations. */
const REACH_METRES = 100;
const CELL_METRES = 200;
const CELLS_ACROSS = 1000;

/** Every rock of a course. Nothing in a race moves or wears a rock, so these can be shown in place of the flight's. */
export const courseRocksOf = cacheByCourse((course) => trackOf(course).rocks.map((plan) => createRock(plan.id, plan)));

/** Every rock in sight of a place, and a few beyond. Each cell's list is made when a ship first enters it. */
export const rocksNear = cacheByCourse((course) => {
  const cells = new Map<number, readonly Rock[]>();
  return ({ x, y }: Point): readonly Rock[] => {
    const column = Math.round(x / CELL_METRES);
    const row = Math.round(y / CELL_METRES);
    const known = cells.get(row * CELLS_ACROSS + column);
    if (known) return known;
    const middle = { x: column * CELL_METRES, y: row * CELL_METRES };
    const rocks = courseRocksOf(course).filter((rock) => isWithin(rock, middle, RACER_SIGHT_METRES + CELL_METRES));
    cells.set(row * CELLS_ACROSS + column, rocks);
    return rocks;
  };
});

export function activateNearbyRocks(state: RaceState): void {
  const { flight } = state;
  const shade = trackOf(state).hazards.flareStart === null ? 0 : SHADE_METRES;
  const active: Rock[] = [];
  for (const ship of [flight.player, ...flight.crafts]) {
    for (const plan of rocksNear(state)(ship)) {
      const reach = plan.radius + REACH_METRES;
      const north = plan.y - ship.y;
      if (Math.abs(plan.x - ship.x) > reach || north < -reach || north > reach + shade) continue;
      if (active.some(({ id }) => id === plan.id)) continue;
      active.push(flight.rocks.find(({ id }) => id === plan.id) ?? createRock(plan.id, plan));
    }
  }
  flight.rocks = active;
}
