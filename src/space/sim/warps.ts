import { seconds } from '@/engine/sim/ticks';
import { bearing, distance, offset, type Point } from '@/engine/sim/vector';
import { isClearOfGravityWells } from './currents';
import { raiderHull, type FlightContext } from './flight-context';
import { findFreePosition } from './placement';
import { addRaider, emitArrival, makeElite } from './spawn';
import type { EliteAbility } from './state';

export const WARP_TICKS = seconds(1.2);
const MIN_ARRIVAL_METRES = 500;

/** Announces a raider, which arrives a moment later. */
export function warpIn(flight: FlightContext, model: string, { x, y }: Point, trick: EliteAbility | null = null): void {
  const radius = raiderHull(flight.rules, model).radius;
  flight.state.warps.push({ model, trick, x, y, radius, ticksLeft: WARP_TICKS });
  flight.events.push({ type: 'warp', x, y });
}

/** Counts warps down and spawns their raiders. A warp backs away from the player, so that none arrives on top of them. */
export function updateWarps(flight: FlightContext): void {
  const { state } = flight;
  if (state.warps.length === 0) return;
  const farEnough = (place: Point): boolean => distance(place, state.player) >= MIN_ARRIVAL_METRES;
  const fits = (place: Point): boolean => farEnough(place) && isClearOfGravityWells(flight.rules.hazards.holes, place);
  for (const warp of state.warps) {
    if (!farEnough(warp)) Object.assign(warp, offset(state.player, bearing(state.player, warp), MIN_ARRIVAL_METRES));
    if (--warp.ticksLeft > 0) continue;
    const target = addRaider(flight, warp.model, findFreePosition(state, warp, fits));
    if (warp.trick) makeElite(flight.rules, target, warp.trick);
    emitArrival(flight, target);
  }
  state.warps = state.warps.filter((warp) => warp.ticksLeft > 0);
}
