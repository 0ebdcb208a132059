import { distance, type Point } from '../sim/vector';

/** A pointer that moves less than this far has tapped, and not dragged. */
export const TAP_PIXELS = 10;

/** The zoom factor of a pinch, as one finger moves and the other stays. */
export function pinchFactor(from: Point, to: Point, other: Point): number {
  return Math.max(1, distance(to, other)) / Math.max(1, distance(from, other));
}
