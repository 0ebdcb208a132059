// How the ground moves a walker: Undertow's currents, Obsidian's heavy ground and Rime's ice.

import { length } from '@/engine/sim/maths';
import type { Point } from '@/engine/sim/vector';
import type { Ground } from '../../content/ground';
import { CURRENT, FLOWS, HEAVY, ICE } from '../../content/laws';

/** 1 if the two point the same way, -1 if opposite ways, and 0 if one crosses the other. */
function agreement(a: Point, b: Point): number {
  const [along, half] = [a.x * b.x + a.y * b.y, (length(a.x, a.y) * length(b.x, b.y)) / 2];
  return along > half ? 1 : along < -half ? -1 : 0;
}

/** What a walker's speed is multiplied by, as it crosses this ground toward `heading`. */
export function paceOn(ground: Ground, heading: Point): number {
  if (ground === 'heavy') return HEAVY.pace;
  if (ground === 'ice') return ICE.pace;
  const flow = FLOWS[ground];
  const way = flow ? agreement(flow, heading) : 0;
  return way === 0 ? 1 : way > 0 ? CURRENT.paceWith : CURRENT.paceAgainst;
}

export function crashesOn(ground: Ground, headingIn: Point, headingOut: Point): boolean {
  return ground === 'ice' && agreement(headingIn, headingOut) < 1;
}
