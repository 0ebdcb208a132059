// Draws a flame at each of a drawing's engine nozzles.

import type { Drawing } from '@assets/sprites/3d/drawing';
import { LAYER_HEIGHT, type Sprites } from './sprites';
import type { Colour } from './palette';
import type { Pose } from './pose';

const CENTRE = [0];
const PAIR = [1, -1];

interface Exhaust {
  colour: Colour;
  thrust: number;
  seconds: number;
}

export function drawExhaustFlames(sprites: Sprites, drawing: Drawing | undefined, pose: Pose, style: Exhaust): void {
  const { colour, thrust, seconds } = style;
  const scale = pose.radius / (drawing?.radius ?? 1);
  const [cos, sin] = [Math.cos(pose.heading) * scale, Math.sin(pose.heading) * scale];
  sprites.height = LAYER_HEIGHT.under;
  for (const [across, along, drawnWidth] of drawing?.engines ?? []) {
    const width = drawnWidth * scale;
    for (const side of across === 0 ? CENTRE : PAIR) {
      const out = side * across * Math.cos(pose.roll);
      const nozzle = { x: pose.x + cos * along + sin * out, y: pose.y + sin * along - cos * out };
      const flicker = 1 + 0.12 * Math.sin(seconds * 53 + nozzle.x);
      sprites.flame(nozzle, pose.heading, width * (3 + thrust * 9) * flicker, width * 1.5).tint(colour);
      sprites.glow(nozzle, width * (3 + thrust * 1.5), 0.7).tint(colour, 0.7);
    }
  }
  sprites.height = LAYER_HEIGHT.over;
}
