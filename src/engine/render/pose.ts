import type { Circle, Point } from '../sim/vector';
import { rotatorOf, type Vertex } from './meshes/vertex';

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

/** Models lean up the screen by this share of their height, so that a top-down camera shows their sides. */
export const HEIGHT_SKEW = 0.3;

/** Where a point of a posed model shows, and its height. The point is along, to the left and up, in radii. */
export function pointOn(pose: Pose, point: Vertex): Point & { height: number } {
  const [x, y, z] = rotatorOf(pose)(point);
  const { radius } = pose;
  return { x: pose.x + x * radius, y: pose.y + (y + z * HEIGHT_SKEW) * radius, height: pose.height + z * radius };
}

/** Writes a pose as a thin instance's matrix: roll about the keel, then pitch, then heading. Its last number is the radius. */
export function writeMatrix(data: Float32Array, start: number, pose: Pose): void {
  const { radius } = pose;
  const cosH = Math.cos(pose.heading) * radius;
  const sinH = Math.sin(pose.heading) * radius;
  const cosP = Math.cos(pose.pitch);
  const sinP = Math.sin(pose.pitch);
  const cosR = Math.cos(pose.roll);
  const sinR = Math.sin(pose.roll);
  const upX = -sinP * radius;
  const upY = cosP * sinR * radius;
  const upZ = cosP * cosR * radius;
  data[start] = cosH * cosP;
  data[start + 1] = sinH * cosP + upX * HEIGHT_SKEW;
  data[start + 2] = upX;
  data[start + 4] = cosH * sinP * sinR - sinH * cosR;
  data[start + 5] = sinH * sinP * sinR + cosH * cosR + upY * HEIGHT_SKEW;
  data[start + 6] = upY;
  data[start + 8] = cosH * sinP * cosR + sinH * sinR;
  data[start + 9] = sinH * sinP * cosR - cosH * sinR + upZ * HEIGHT_SKEW;
  data[start + 10] = upZ;
  data[start + 12] = pose.x;
  data[start + 13] = pose.y;
  data[start + 14] = pose.height;
  data[start + 15] = radius;
}
