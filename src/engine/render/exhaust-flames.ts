// Draws a flame at each of a drawing's engine nozzles.

import type { Drawing } from '@assets/sprites/3d/drawing';
import type { Point } from '../sim/vector';
import { LAYER_HEIGHT, type Sprites } from './sprites';
import type { Colour } from './palette';
import type { Pose } from './pose';

const CENTRE = [0];
const PAIR = [1, -1];

interface Nozzle extends Point {
  width: number;
}

interface ExhaustStyle {
  colour: Colour;
  thrust: number;
  seconds: number;
}

function nozzlesOf(drawing: Drawing | undefined, pose: Pose): Nozzle[] {
  if (!drawing?.engines) return [];
  const scale = pose.radius / drawing.radius;
  const [cos, sin] = [Math.cos(pose.heading) * scale, Math.sin(pose.heading) * scale];
  const nozzles: Nozzle[] = [];
  for (const [across, along, width] of drawing.engines) {
    for (const side of across === 0 ? CENTRE : PAIR) {
      const out = side * across * Math.cos(pose.roll);
      nozzles.push({ x: pose.x + cos * along + sin * out, y: pose.y + sin * along - cos * out, width: width * scale });
    }
  }
  return nozzles;
}

export function drawExhaustFlames(
  sprites: Sprites,
  drawing: Drawing | undefined,
  pose: Pose,
  { colour, thrust, seconds }: ExhaustStyle,
): void {
  sprites.height = LAYER_HEIGHT.under;
  for (const nozzle of nozzlesOf(drawing, pose)) {
    const flicker = 1 + 0.12 * Math.sin(seconds * 53 + nozzle.x);
    const length = nozzle.width * (3 + thrust * 9) * flicker;
    sprites.flame(nozzle, pose.heading, length, nozzle.width * 1.5).tint(colour);
    sprites.glow(nozzle, nozzle.width * (3 + thrust * 1.5), 0.7).tint(colour, 0.7);
  }
  sprites.height = LAYER_HEIGHT.over;
}
