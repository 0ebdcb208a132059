// Ways of drawing that several finds and side events share.

import type { Circle } from '@/engine/sim/vector';
import type { Tint } from '@/engine/render/model-renderer';
import type { Colour } from '@/engine/render/palette';
import { poseAt, type Pose } from '@/engine/render/pose';
import type { FlightFrame } from '@/space/view/flight-frame';

const SUNKEN_HEIGHT = -70;

/** Draws a model that is no body, and so casts no shadow. */
export function drawUnsolid({ models }: FlightFrame, model: string, pose: Pose, tint?: Tint): void {
  const { shadowOffset } = models;
  models.shadowOffset = 0;
  models.draw(model, pose, tint);
  models.shadowOffset = shadowOffset;
}

/** A disc of flat paint. */
export function drawDisc({ sprites }: FlightFrame, disc: Circle, colour: Colour, alpha: number): void {
  sprites.plate(disc, disc.radius * 2, disc.radius * 2).tint(colour, alpha);
}

/** Draws a model that is no body: under the ships, and with no shadow, so that it is not taken for a solid. */
export function drawSunkenModel(
  frame: FlightFrame,
  model: string,
  at: Circle & { heading: number },
  tint?: Tint,
): void {
  drawUnsolid(frame, model, poseAt(at, { heading: at.heading, height: SUNKEN_HEIGHT }), tint);
}
