// What the things in a flight cost together. Each may be within its own limit, and all of them still be too much.

import { length } from '@/engine/sim/maths';
import { Grid } from '@/engine/sim/spatial-grid';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { meterWork, PastLimitError, spendWork } from '@/engine/sim/work-meter';
import { SEPARATION_WORK } from './collisions';
import { isAnchored } from './body-kinds';
import { bodiesOf, type Body, type FlightState } from './state';

export const MAX_FLIGHT_WORK = 3_000_000;
/** All of it may be dropped in one tick, a piece for every four. */
export const MAX_SALVAGE_IN_ROCKS = 100_000;
/** A ship looks about this far ahead for obstacles. */
const LOOK_AHEAD_SECONDS = 1;

const grid = new Grid<Body>();

/** Makes a tick's queries of the grid, and changes nothing. */
function rehearseTick(state: FlightState): void {
  const { raiders, crafts, shots, waves, warps } = state;
  const bodies = bodiesOf(state);
  const seekers = shots.filter(({ homing, kind, hops }) => homing > 0 || kind === 'mine' || hops > 0);
  spendWork((seekers.length + warps.length) * bodies.length + waves.length * (shots.length + waves.length));
  grid.fill(bodies);
  for (const body of bodies) {
    const overlaps = grid.near(body.x, body.y, body.radius, body).length;
    if (!isAnchored(body)) spendWork(overlaps * SEPARATION_WORK);
  }
  for (const { x, y, vx, vy } of [...raiders, ...crafts]) grid.near(x, y, (length(vx, vy) * LOOK_AHEAD_SECONDS) / 2);
  for (const { x, y, vx, vy, radius } of shots) grid.near(x, y, (length(vx, vy) * TICK_SECONDS) / 2 + radius);
  for (const { x, y, reach } of waves) grid.near(x, y, reach);
}

/** An estimate of a tick's work, in the meter's units. Infinity once it passes the limit. */
export function workloadOf(state: FlightState): number {
  try {
    return meterWork(MAX_FLIGHT_WORK, () => rehearseTick(state)).work;
  } catch (error) {
    if (error instanceof PastLimitError) return Infinity;
    throw error;
  }
}

export function salvageInRocks({ rocks }: FlightState): number {
  return rocks.reduce((sum, { salvage }) => sum + salvage, 0);
}
