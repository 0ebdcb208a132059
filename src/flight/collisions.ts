// Law 1: after a tick no two bodies overlap. Pushing one pair apart may push into a third, so this works in passes.

import { gap, toward } from '../core/vector';
import type { Flight } from './flight';
import { impact, yieldOf } from './impacts';
import { isAnchored, type Body } from './state';

const PASSES = 8;
/** Shallower overlaps are let be, and deeper ones parted by a little more, or a crowd would never settle. */
const SLACK_METRES = 0.25;

function part(flight: Flight, a: Body, b: Body): void {
  const depth = SLACK_METRES - gap(a, b);
  const normal = toward(a, b);
  const share = yieldOf(flight.rules, a, b);
  a.x -= normal.x * depth * share;
  a.y -= normal.y * depth * share;
  b.x += normal.x * depth * (1 - share);
  b.y += normal.y * depth * (1 - share);
  impact(flight, a, b, normal);
}

/** Returns the bodies that it moved. In most ticks there are none, and no set is made. */
function partAll(flight: Flight, suspects: readonly Body[]): readonly Body[] {
  let moved: Set<Body> | undefined;
  for (const body of suspects) {
    if (isAnchored(body)) continue;
    for (const other of flight.grid.near(body.x, body.y, body.radius - SLACK_METRES, body)) {
      if (gap(body, other) >= 0) continue;
      part(flight, body, other);
      (moved ??= new Set()).add(body).add(other);
    }
  }
  return moved ? [...moved] : [];
}

/** For a jam that will not settle: whatever still overlaps goes back to where it was, which was clear. */
function backOut(flight: Flight, suspects: readonly Body[]): readonly Body[] {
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
export function collide(flight: Flight, bodies: readonly Body[]): void {
  flight.grid.fill(bodies);
  let moved = partAll(flight, bodies);
  for (let pass = 1; moved.length > 0; pass++) {
    flight.grid.shift(moved);
    moved = pass < PASSES ? partAll(flight, moved) : backOut(flight, moved);
  }
}
