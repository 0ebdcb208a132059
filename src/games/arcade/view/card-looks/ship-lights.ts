// Shapes of light that the armour's, the fortune's and the fleet's looks share.

import type { Colour } from '@/engine/render/palette';
import type { Sprites } from '@/engine/render/sprites';
import type { Circle, Point } from '@/engine/sim/vector';
import type { WeaponLook } from '@/space/view/weapon-look';
import { sparks } from '@/space/view/explosions';

/** A number from 0 to 1 that is always the same for a seed. */
export function scatter(seed: number): number {
  return Math.abs(Math.sin(seed * 12.9898) * 43_758.5453) % 1;
}

export interface Stroke {
  colour: Colour;
  width: number;
  alpha: number;
}

export function drawPath(sprites: Sprites, points: readonly Point[], { colour, width, alpha }: Stroke): void {
  points.forEach((to, index) => {
    const from = points[index - 1];
    if (from) sprites.beam(from, to, width).tint(colour, alpha);
  });
}

/** A four-pointed glint. */
export function drawGlint(sprites: Sprites, { x, y, radius }: Circle, colour: Colour, alpha: number): void {
  for (const [across, up] of [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ] as const)
    sprites.beam({ x, y }, { x: x + across * radius, y: y + up * radius }, radius * 0.14, 1).tint(colour, alpha);
  sprites.glow({ x, y }, radius * 0.5, 1).tint(colour, alpha);
}

/** A shot that is a streak of one colour, with a spray of it at the muzzle. */
export function streakLook(colour: Colour, length: number, width: number): WeaponLook {
  return {
    shot({ sprites }, shot, at) {
      sprites.flame(at, Math.atan2(shot.vy, shot.vx), length, width).tint(colour);
      sprites.glow(at, width * 3).tint(colour, 0.45);
    },
    event(effects, event) {
      const direction = event.type === 'fire' ? event.direction : undefined;
      sparks(effects, event, colour, { count: 3, size: 2.4, speed: 300, seconds: 0.16, spread: 0.5, direction });
    },
  };
}

/** How far a wave's front has come, from 0 to 1. */
export function progressOf({ reach }: { reach: number }, front: Circle): number {
  return front.radius / reach;
}
