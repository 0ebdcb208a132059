import type { Circle } from '../sim/vector';

/** A model's position, size and orientation. Angles are in radians, and `height` is above the plane of play. */
export interface Pose extends Circle {
  heading: number;
  roll: number;
  pitch: number;
  height: number;
}

/** A pose that is level and points up the screen, unless told otherwise. */
export function poseAt(
  { x, y, radius }: Circle,
  { heading = Math.PI / 2, roll = 0, pitch = 0, height = 0 }: Partial<Pose> = {},
): Pose {
  return { x, y, radius, heading, roll, pitch, height };
}
