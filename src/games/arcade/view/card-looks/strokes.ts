// Strokes that the looks of the gun, pulse and speed cards share.

import { inverseLerp } from '@/engine/sim/maths';
import { offset, type Circle, type Point } from '@/engine/sim/vector';
import type { Colour } from '@/engine/render/palette';
import { LAYER_HEIGHT, type Sprites, type SpriteStyle } from '@/engine/render/sprites';
import type { Shockwave, Shot } from '@/space/sim/state';
import { interpolatedCircle, type FlightFrame } from '@/space/view/flight-frame';
import type { WeaponLook } from '@/space/view/weapon-look';

/** For a weapon that fires too often to flash or sound each time. */
export const UNANNOUNCED = { event: (): void => {}, waveSound: null } satisfies WeaponLook;

export function shipIn(frame: FlightFrame): Circle & { heading: number } {
  const { player } = frame.scene.flight;
  return { ...interpolatedCircle(frame, player), heading: player.heading };
}

/** Paints where hulls hide it, so that a large light leaves them their outlines. */
export function underHulls(sprites: Sprites, paint: () => void): void {
  const { height } = sprites;
  sprites.height = LAYER_HEIGHT.under;
  paint();
  sprites.height = height;
}

/** 1 until a front has come `from` this share of its way, and 0 at its reach. */
export function fadeOf(wave: Shockwave, front: Circle, from = 0.6): number {
  return inverseLerp(front.radius, wave.reach, wave.reach * from);
}

/** A four-pointed star. */
export function glint(
  sprites: Sprites,
  at: Point,
  star: { size: number; angle: number },
  { colour, alpha }: SpriteStyle,
): void {
  for (let ray = 0; ray < 4; ray++)
    sprites.beam(at, offset(at, star.angle + (ray * Math.PI) / 2, star.size), star.size * 0.13, 1).tint(colour, alpha);
}

export function streakOf(colour: Colour, reach: number, width: number): NonNullable<WeaponLook['shot']> {
  return ({ sprites }, shot: Shot, at) => {
    const alpha = 0.3 + 0.7 * inverseLerp(shot.metresLeft, 0, 40);
    sprites.flame(at, Math.atan2(shot.vy, shot.vx), reach, width).tint(colour, alpha);
  };
}

/** From 0 to 1 and round again, out of step for each `index`. */
export function cycleOf(turns: number, index: number): number {
  return (turns + index * 0.618) % 1;
}
