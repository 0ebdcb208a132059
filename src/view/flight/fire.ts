// Shots and waves.

import type { Colour } from '../../content/looks';
import { lerp, progress, TURN } from '../../core/maths';
import { offset, type Point } from '../../core/vector';
import type { Shot, Wave, WaveKind } from '../../flight/state';
import { dim, INK } from '../palette';
import type { RingStyle } from '../sprites';
import { placeOf, type Frame } from './frame';
import { drawGap } from './tells';

export const WAVE_STYLES: Record<WaveKind, RingStyle & { colour: Colour }> = {
  pulse: { colour: [0.2, 0.6, 1], width: 11, haze: 50 },
  chain: { colour: [0.3, 0.85, 1], width: 6, haze: 22 },
  emp: { colour: INK.emp, width: 8, haze: 55, ripple: 0.6 },
  stasis: { colour: INK.stasis, width: 5, haze: 70, ripple: 0.15 },
  blast: { colour: dim(INK.fire, 0.6), width: 2, haze: 20 },
  burst: { colour: INK.fire, width: 4, haze: 26 },
  gap: { colour: INK.goal, width: 7, haze: 14 },
};

const FULL_DAMAGE = 8;
const FADING_METRES = 40;
const ARC_SEGMENTS = 56;

/** The player's are streaks, longer the harder they hit. Hostile ones are round, and the brightest thing in view. */
export function drawShot(frame: Frame, shot: Shot): void {
  const { sprites } = frame;
  const at = placeOf(frame, shot);
  const angle = Math.atan2(shot.vy, shot.vx);
  const alpha = 0.3 + 0.7 * progress(shot.metresLeft, 0, FADING_METRES);
  if (shot.side === 'player') {
    const power = Math.min(1, shot.damage / FULL_DAMAGE);
    sprites.flame(at, angle, 52 * power, 2.5 + 3.5 * power).tint(INK.friend, alpha);
    sprites.glow(at, 16 * power).tint(INK.friend, 0.5 * alpha);
    return;
  }
  const colour = shot.slowedTicks > 0 ? INK.emp : INK.bolt;
  sprites.beam(at, offset(at, angle, -shot.radius * 6), shot.radius * 1.2, 1).tint(colour, 0.7 * alpha);
  sprites.orb(at, shot.radius * 1.25).tint(colour, alpha);
}

/** The EMP's front crackles. */
function drawLightning({ sprites, seconds }: Frame, wave: Wave, radius: number): void {
  const jag = (index: number): Point => {
    const step = index % ARC_SEGMENTS;
    const noise = Math.sin(step * step * 12.9 + Math.floor(seconds * 30) * 7.3);
    return offset(wave, (step / ARC_SEGMENTS) * TURN, radius * (0.94 + noise * 0.07));
  };
  for (let index = 0; index < ARC_SEGMENTS; index++) sprites.beam(jag(index), jag(index + 1), 3).tint(INK.white, 0.9);
}

export function drawWave(frame: Frame, wave: Wave): void {
  const radius = lerp(wave.lastRadius, wave.radius, frame.blend);
  const circle = { x: wave.x, y: wave.y, radius };
  const style = WAVE_STYLES[wave.kind];
  const alpha = 1 - progress(radius, wave.reach * 0.75, wave.reach) * 0.8;
  frame.sprites.ring(circle, { ...style, ...wave.arc }).tint(style.colour, alpha);
  if (wave.kind === 'emp') drawLightning(frame, wave, radius);
  if (wave.arc && !frame.scene.flight.duel?.openTicks) drawGap(frame, circle, wave.arc, wave.reach);
}
