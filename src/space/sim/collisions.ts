// Separates bodies, so that none overlap after a tick. Parting one pair may push one into a third, so this works in
// passes.

import { gap, toward } from '@/engine/sim/vector';
import { spendWork } from '@/engine/sim/work-meter';
import type { FlightContext } from './flight-context';
import { resolveImpact, pushShareOf } from './collision-response';
import { isAnchored } from './body-kinds';
import type { Body } from './state';

const MAX_SEPARATION_PASSES = 8;
/** Shallower overlaps are ignored, and deeper ones are parted by this much extra, or a crowd would never settle. */
const SLACK_METRES = 0.25;
/** What parting two bodies costs on the work meter. */
export const SEPARATION_WORK = 30;

function separatePair(flight: FlightContext, a: Body, b: Body): void {
  spendWork(SEPARATION_WORK);
  const depth = SLACK_METRES - gap(a, b);
  const normal = toward(a, b);
  const share = pushShareOf(flight.rules, a, b);
  a.x -= normal.x * depth * share;
  a.y -= normal.y * depth * share;
  b.x += normal.x * depth * (1 - share);
  b.y += normal.y * depth * (1 - share);
  resolveImpact(flight, a, b, normal);
}

/** Returns the bodies that it moved. In most ticks there are none, and no set is made. */
function separateOverlaps(flight: FlightContext, suspects: readonly Body[]): readonly Body[] {
  let moved: Set<Body> | undefined;
  for (const body of suspects) {
    if (isAnchored(body)) continue;
    for (const other of flight.grid.near(body.x, body.y, body.radius - SLACK_METRES, body)) {
      if (gap(body, other) >= 0) continue;
      separatePair(flight, body, other);
      (moved ??= new Set()).add(body).add(other);
    }
  }
  return moved ? [...moved] : [];
}

/** The last resort for a jam: whatever still overlaps goes back to its last position, which was clear. */
function revertStuckBodies(flight: FlightContext, suspects: readonly Body[]): readonly Body[] {
  const stuck = new Set<Body>();
  for (const body of suspects) {
    for (const other of flight.grid.near(body.x, body.y, body.radius - SLACK_METRES, body)) stuck.add(body).add(other);
  }
  for (const body of stuck) {
    if (body.x === body.lastX && body.y === body.lastY) stuck.delete(body);
    body.x = body.lastX;
    body.y = body.lastY;
  }
  return [...stuck];
}

/** Leaves the grid filled with every body where it ends the tick. */
export function resolveCollisions(flight: FlightContext, bodies: readonly Body[]): void {
  flight.grid.fill(bodies);
  let moved = separateOverlaps(flight, bodies);
  for (let pass = 1; moved.length > 0; pass++) {
    flight.grid.updateMoved(moved);
    moved = pass < MAX_SEPARATION_PASSES ? separateOverlaps(flight, moved) : revertStuckBodies(flight, moved);
  }
}
