import { seconds } from '../core/time';
import { bearing, distance, offset, type Point } from '../core/vector';
import { raiderHull, type Flight } from './flight';
import { addRaider, clearPlace } from './spawn';

export const WARP_TICKS = seconds(1.2);
const NEAREST_ARRIVAL_METRES = 500;

/** Announces a raider, which arrives a moment later. */
export function warpIn(flight: Flight, model: string, { x, y }: Point): void {
  flight.state.warps.push({ model, x, y, radius: raiderHull(flight.rules, model).radius, ticksLeft: WARP_TICKS });
  flight.events.push({ type: 'warp', x, y });
}

/** A warp backs away from a player who flies at it, so no raider ever arrives on top of them. */
export function landWarps(flight: Flight): void {
  const { state } = flight;
  const farEnough = (place: Point): boolean => distance(place, state.player) >= NEAREST_ARRIVAL_METRES;
  for (const warp of state.warps) {
    if (!farEnough(warp))
      Object.assign(warp, offset(state.player, bearing(state.player, warp), NEAREST_ARRIVAL_METRES));
    if (--warp.ticksLeft > 0) continue;
    const target = addRaider(flight, warp.model, clearPlace(state, warp, farEnough));
    flight.events.push({ type: 'arrive', x: target.x, y: target.y, target });
  }
  state.warps = state.warps.filter((warp) => warp.ticksLeft > 0);
}
