// Positions the moving parts of a model that is made of several drawings.

import { offset } from '@/engine/sim/vector';
import type { Tint } from '@/engine/render/model-renderer';
import type { FlightFrame } from './flight-frame';
import { poseAt, type Pose } from '@/engine/render/pose';

/** What a multi-part model needs. It has no flight in it, so that the model viewer can draw one too. */
export interface ModelFrame extends Pick<FlightFrame, 'models' | 'sprites' | 'seconds' | 'calm'> {
  pose: Pose;
  tint?: Tint;
}

export const SIDES = [-1, 1] as const;

/** A level pose `across` radii to the right of `pose` and `along` radii ahead, turned clockwise by `turn`. */
export function attachedPose(pose: Pose, across: number, along: number, turn = 0): Pose {
  const { radius, heading, height } = pose;
  const at = offset(offset(pose, heading, along * radius), heading - Math.PI / 2, across * radius);
  return poseAt({ ...at, radius }, { heading: heading - turn, height });
}
