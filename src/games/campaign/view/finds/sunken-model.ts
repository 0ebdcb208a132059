import type { Tint } from '@/engine/render/model-renderer';
import { poseAt } from '@/engine/render/pose';
import type { Circle } from '@/engine/sim/vector';
import type { FlightFrame } from '@/space/view/flight-frame';
import { drawUnsolid } from './painter-helpers';

const SUNKEN_HEIGHT = -70;

/** Draws a model that is no body: under the ships, and with no shadow, so that it is not taken for a solid. */
export function drawSunkenModel(
  frame: FlightFrame,
  model: string,
  at: Circle & { heading: number },
  tint?: Tint,
): void {
  drawUnsolid(frame, model, poseAt(at, { heading: at.heading, height: SUNKEN_HEIGHT }), tint);
}
