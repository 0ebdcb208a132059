// How what lies below the flight is seen: smaller, and sliding more slowly, the deeper it is.

import type { Point } from '../sim/vector';
import type { Camera } from './camera';

/** Far things are seen as if from this high above the flight. */
export const EYE_METRES = 900;
/** The sky and the motes are measured in short sides of the screen. A parallax of 1 slides one in this many metres. */
export const METRES_PER_SIDE = 600;
/** The grain of a far surface repeats in this, so a tile of a whole number of them has no seam. */
export const GRAIN_METRES = 238;

/** The middle of the view, and the metres across the screen's short side. In flight it is the camera. */
export interface Viewpoint extends Point {
  span: number;
}

export interface FarView {
  camera: Camera;
  viewpoint: Viewpoint;
  seconds: number;
  /** Reduced motion. */
  calm: boolean;
}

/** The size and speed of a thing at this depth, as a share of what they would be in the plane of flight. */
export function parallaxAt(depth: number): number {
  return EYE_METRES / (EYE_METRES + depth);
}

/** Half the width and half the height of what is in view at a depth, in metres. */
export function halfViewAt({ camera, viewpoint }: FarView, depth: number): Point {
  const metresPerUnit = viewpoint.span / camera.span / parallaxAt(depth);
  return { x: camera.halfWidth * metresPerUnit, y: camera.halfHeight * metresPerUnit };
}

/** A number from 0 to 1 that is always the same for a cell and a `salt`. */
export function cellNoise(column: number, row: number, salt: number): number {
  let mixed = Math.imul(column, 0x27d4eb2d) ^ Math.imul(row, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b1);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
}
