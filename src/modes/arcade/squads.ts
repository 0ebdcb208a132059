import type { Squad } from '../../content/raiders';
import { roll } from '../../core/dice';
import { TURN } from '../../core/maths';
import { distance, offset, ORIGIN, type Point } from '../../core/vector';
import type { Flight } from '../../flight/flight';
import { warpIn } from '../../flight/warps';
import { ARENA_RADIUS } from './rules';

const ARRIVAL_METRES = 540;
const RIM_MARGIN_METRES = 140;
const RANK_RADIANS = 0.16;
const RANK_METRES = 45;

/** Off in a direction from the player, swung round as little as it takes to stay in the arena. */
export function arrivalPoint({ state }: Flight, direction: number, metres = ARRIVAL_METRES): Point {
  for (let swing = 0; ; swing = swing > 0 ? -swing : RANK_RADIANS - swing) {
    const point = offset(state.player, direction + swing, metres);
    if (distance(point, ORIGIN) <= ARENA_RADIUS - RIM_MARGIN_METRES) return point;
  }
}

/** A squad comes from near `direction`: a pack and each jaw of a pincer as a wedge, a ring evenly round. */
export function sendSquad(flight: Flight, { raiders, formation }: Squad, direction: number): void {
  const axis = direction + roll(flight.state.dice, -0.4, 0.4);
  const groups = { pack: 1, pincer: 2, ring: raiders.length }[formation];
  raiders.forEach((model, index) => {
    const rank = Math.floor(index / groups) - (Math.ceil(raiders.length / groups) - 1) / 2;
    const side = axis + (TURN * (index % groups)) / groups + rank * RANK_RADIANS;
    warpIn(flight, model, arrivalPoint(flight, side, ARRIVAL_METRES + Math.abs(rank) * RANK_METRES));
  });
}
