// Ring-shaped sprites that many painters share.

import { TURN } from '@/engine/sim/maths';
import { offset, type Circle, type Point } from '@/engine/sim/vector';
import { SPRITE_SHAPE } from '@/engine/render/shaders/sprite';
import type { FlightFrame } from './flight-frame';
import { PALETTE, type Colour } from '@/engine/render/palette';
import type { SpriteStyle } from '@/engine/render/sprites';
import { poseAt } from '@/engine/render/pose';

const DASH_METRES = 46;
const INWARD_METRES = 44;

/** The part of a dashed circle that is in view. */
export function drawDashedCircle(frame: FlightFrame, circle: Circle, colour: Colour, alpha: number): void {
  const dashes = Math.round((TURN * circle.radius) / DASH_METRES);
  const { x, y, radius } = circle;
  const halfLength = (TURN * radius) / dashes / 4;
  const dash = { x, y, angle: 0, length: halfLength, width: 3 };
  for (let count = 0; count < dashes; count++) {
    const angle = (TURN * (count + 0.25)) / dashes;
    dash.x = x + Math.cos(angle) * radius;
    dash.y = y + Math.sin(angle) * radius;
    dash.angle = angle + TURN / 4;
    if (frame.camera.sees(dash, DASH_METRES)) frame.sprites.quad(dash, SPRITE_SHAPE.beam).tint(colour, alpha);
  }
}

/** A share of a ring, clockwise from the top. */
export function drawDial({ sprites }: FlightFrame, circle: Circle, share: number, colour: Colour): void {
  if (share <= 0) return;
  const halfAngle = Math.PI * share;
  sprites.ring(circle, { width: 5.5, direction: TURN / 4 - halfAngle, halfAngle }).tint(colour, 1.3);
}

/** Arrows that run in toward a circle: come here. */
export function drawInwardArrows({ sprites, seconds }: FlightFrame, circle: Circle, count: number): void {
  const life = (seconds * 1.2) % 1;
  for (let arrow = 0; arrow < count; arrow++) {
    const angle = (TURN * (arrow + 0.5)) / count;
    const at = offset(circle, angle, circle.radius + (1 - life) * INWARD_METRES);
    sprites.arrow(at, angle + Math.PI, 14).tint(PALETTE.goal, 0.35 + 0.65 * Math.sin(life * Math.PI));
  }
}

/** A ring broken into `count` equal pieces, which `fill` a share of it. */
type Arcs = SpriteStyle & { count: number; fill: number; width: number; turn: number };

export function drawArcs({ sprites }: FlightFrame, circle: Circle, arcs: Arcs): void {
  const { count, fill, width, turn, colour, alpha } = arcs;
  const halfAngle = (Math.PI * fill) / count;
  for (let arc = 0; arc < count; arc++)
    sprites.ring(circle, { width, direction: turn + (TURN * arc) / count, halfAngle }).tint(colour, alpha);
}

/** Strokes of `metres` that stand out from a circle. */
type TickMarks = SpriteStyle & { count: number; metres: number };

export function drawTickMarks({ sprites }: FlightFrame, circle: Circle, ticks: TickMarks): void {
  for (let tick = 0; tick < ticks.count; tick++) {
    const at = (out: number): Point => offset(circle, (TURN * tick) / ticks.count, circle.radius + out);
    sprites.beam(at(0), at(ticks.metres), 2.5).tint(ticks.colour, ticks.alpha);
  }
}

/** A post on the rim of a gate or a race ring. */
export function drawGatePost({ models }: FlightFrame, at: Circle, heading: number, colour: Colour): void {
  models.draw('gatePost', poseAt(at, { heading, height: -60 }), { colour, amount: 0.45 });
}
