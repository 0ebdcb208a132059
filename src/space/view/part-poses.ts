// Where the moving parts of a set piece sit.

import { offset } from '@/engine/sim/vector';
import type { Tint } from '@/engine/render/models';
import type { FlightFrame } from './flight-frame';
import { poseAt, type Pose } from '@/engine/render/pose';

/** All that a set piece needs, so that it can be drawn with no flight behind it. */
export interface ModelFrame extends Pick<FlightFrame, 'models' | 'sprites' | 'seconds' | 'calm'> {
  pose: Pose;
  tint?: Tint;
}

export const SIDES = [-1, 1] as const;

/** A level seat so many radii to the right of a pose and ahead of it, turned clockwise by `turn`. */
export function attachedPose(pose: Pose, across: number, along: number, turn = 0): Pose {
  const { radius, heading, height } = pose;
  const at = offset(offset(pose, heading, along * radius), heading - Math.PI / 2, across * radius);
  return poseAt({ ...at, radius }, { heading: heading - turn, height });
}
