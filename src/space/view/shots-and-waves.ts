// Draws projectiles and expanding shockwaves.

import { lerp, inverseLerp, TURN } from '@/engine/sim/maths';
import { offset, type Circle, type Point } from '@/engine/sim/vector';
import { isRay } from '../sim/shots';
import type { Shot, ShotKind, Shockwave, ShockwaveKind } from '../sim/state';
import { TINT_MULTIPLY } from '@/engine/render/model-renderer';
import { dimColour, PALETTE, type Colour } from '@/engine/render/palette';
import type { RingStyle } from '@/engine/render/sprites';
import { interpolatedCircle, type FlightFrame } from './flight-frame';
import { drawSafeGap } from './attack-tells';
import type { WeaponLook } from './weapon-look';
import { poseAt } from '@/engine/render/pose';

export const WAVE_STYLES: Record<ShockwaveKind, RingStyle & { colour: Colour }> = {
  pulse: { colour: [0.2, 0.6, 1], width: 11, haze: 50 },
  chain: { colour: [0.3, 0.85, 1], width: 6, haze: 22 },
  emp: { colour: PALETTE.emp, width: 8, haze: 55, ripple: 0.6 },
  stasis: { colour: PALETTE.stasis, width: 5, haze: 70, ripple: 0.15 },
  blast: { colour: dimColour(PALETTE.fire, 0.6), width: 2, haze: 20 },
  burst: { colour: dimColour(PALETTE.fire, 0.7), width: 2.5, haze: 20 },
  sweep: { colour: PALETTE.friend, width: 2.5, haze: 20 },
  gap: { colour: PALETTE.goal, width: 7, haze: 14 },
};

const BENDING_WAVES: readonly ShockwaveKind[] = ['pulse', 'chain', 'emp', 'stasis'];

const HOSTILE_STYLES: Partial<Record<ShotKind, { tail?: number; rim?: Colour }>> = {
  lance: { tail: 34 },
  rail: { tail: 16 },
  scatter: { tail: 2 },
  surge: { rim: PALETTE.bolt },
  ion: { rim: PALETTE.emp },
  frost: { rim: PALETTE.stasis },
  flak: { rim: PALETTE.fire },
  seeker: { tail: 11, rim: PALETTE.goal },
  shard: { rim: PALETTE.stasis },
};

const FULL_DAMAGE = 8;
const SHOT_LIGHT_METRES = 85;
/** A wave's front bends the picture this far, which is too little to mislead about where a shot is. */
const FRONT_LENS = { halfWidth: 42, shift: 11 };
const FADING_METRES = 40;
const SUCTION_STREAKS = 26;
const ARC_SEGMENTS = 56;

/** The player's shots are streaks, longer the harder they hit. */
function drawPlayerShot({ sprites, models, seconds }: FlightFrame, shot: Shot, at: Circle, alpha: number): void {
  const angle = Math.atan2(shot.vy, shot.vx);
  if (shot.kind === 'mine') {
    const pose = poseAt({ ...at, radius: 9 }, { heading: seconds * 2 });
    models.draw('mine', pose, { colour: PALETTE.friend, amount: 0.55 });
    sprites.ring(at, { width: 1.5, haze: 8 }).tint(PALETTE.friend, 0.6 * alpha);
    return;
  }
  const colour = shot.kind === 'ion' ? PALETTE.emp : PALETTE.friend;
  const power = Math.min(1, shot.damage / FULL_DAMAGE) * (shot.kind === 'scatter' ? 0.55 : 1);
  sprites.flame(at, angle, 68 * power, (3 + 4.5 * power) * (shot.kind === 'ion' ? 1.7 : 1)).tint(colour, alpha);
  sprites.glow(at, 20 * power).tint(colour, 0.5 * alpha);
}

function drawMissile({ sprites, models }: FlightFrame, shot: Shot, at: Circle): void {
  const heading = Math.atan2(shot.vy, shot.vx);
  const hostile = shot.side !== 'player';
  const colour = hostile ? PALETTE.bolt : PALETTE.friend;
  sprites.beam(at, offset(at, heading, -90), 6, 1).tint(colour, 0.6);
  sprites.flame(offset(at, heading, -9), heading, 34, 5).tint(hostile ? PALETTE.bolt : PALETTE.fire);
  const tint = { colour: hostile ? PALETTE.hostile : PALETTE.white, amount: TINT_MULTIPLY };
  models.draw('missile', poseAt({ ...at, radius: 11 }, { heading, height: 30 }), tint);
  if (hostile) sprites.orb(offset(at, heading, 9), 6).tint(colour);
}

/** Hostile shots are round, and the brightest thing in view. A world's gun shows in their tails and rims. */
export function drawShot(frame: FlightFrame, shot: Shot, look?: WeaponLook): void {
  const { sprites } = frame;
  const at = interpolatedCircle(frame, shot);
  const alpha = 0.3 + 0.7 * inverseLerp(shot.metresLeft, 0, FADING_METRES);
  if (isRay(shot)) return;
  const glow = shot.side === 'player' ? PALETTE.friend : PALETTE.bolt;
  frame.models.addLight({ x: at.x, y: at.y, radius: SHOT_LIGHT_METRES }, glow, alpha * 1.3);
  if (look?.shot) look.shot(frame, shot, at);
  else if (shot.kind === 'missile') drawMissile(frame, shot, at);
  else if (shot.side === 'player') drawPlayerShot(frame, shot, at, alpha);
  else {
    const { tail = 6, rim } = HOSTILE_STYLES[shot.kind] ?? {};
    const colour = shot.slowedTicks > 0 ? PALETTE.emp : PALETTE.bolt;
    const end = offset(at, Math.atan2(shot.vy, shot.vx), -shot.radius * tail);
    sprites.beam(at, end, shot.radius * 1.2, 1).tint(colour, 0.7 * alpha);
    sprites.orb(at, shot.radius * 1.25).tint(colour, alpha);
    if (rim) sprites.ring({ ...at, radius: shot.radius * 2.6 }, { width: 1.6 }).tint(rim, alpha);
  }
}

/** The EMP's front crackles. */
function drawLightning({ sprites, seconds }: FlightFrame, wave: Shockwave, radius: number): void {
  const jag = (index: number): Point => {
    const step = index % ARC_SEGMENTS;
    const noise = Math.sin(step * step * 12.9 + Math.floor(seconds * 30) * 7.3);
    return offset(wave, (step / ARC_SEGMENTS) * TURN, radius * (0.94 + noise * 0.07));
  };
  for (let index = 0; index < ARC_SEGMENTS; index++) {
    const [from, to] = [jag(index), jag(index + 1)];
    sprites.beam(from, to, 13).tint(PALETTE.emp, 0.8);
    sprites.beam(from, to, 2.5).tint(PALETTE.white, 0.8);
  }
}

/** A pulse that pulls sheds streaks toward its middle. */
function drawSuction({ sprites, seconds }: FlightFrame, front: Circle, alpha: number): void {
  for (let streak = 0; streak < SUCTION_STREAKS; streak++) {
    const angle = (TURN * streak) / SUCTION_STREAKS;
    const life = (seconds * 3 + streak * 0.618) % 1;
    const at = offset(front, angle, front.radius * (0.85 - life * 0.6));
    sprites.flame(at, angle + Math.PI, front.radius * 0.3, 5).tint(PALETTE.emp, alpha * Math.sin(life * Math.PI));
  }
}

export function drawWave(frame: FlightFrame, wave: Shockwave, look?: WeaponLook): void {
  const radius = lerp(wave.lastRadius, wave.radius, frame.blend);
  const circle = { x: wave.x, y: wave.y, radius };
  if (look?.wave) {
    look.wave(frame, wave, circle);
    return;
  }
  const style = WAVE_STYLES[wave.kind];
  const alpha = 1 - inverseLerp(radius, wave.reach * 0.75, wave.reach) * 0.8;
  const colour = wave.side === 'player' ? style.colour : PALETTE.bolt;
  frame.sprites.ring(circle, { ...style, ...wave.arc }).tint(colour, alpha);
  if (BENDING_WAVES.includes(wave.kind)) {
    const halfWidth = Math.min(radius + 1, FRONT_LENS.halfWidth);
    frame.bend({ ...circle, halfWidth, shift: (FRONT_LENS.shift * alpha * halfWidth) / FRONT_LENS.halfWidth });
    frame.models.addLight({ ...circle, radius: radius * 1.5 + 60 }, colour, alpha * 1.2);
  }
  if (wave.kind === 'pulse' && frame.scene.rules.gear.pulsePush < 0) drawSuction(frame, circle, alpha);
  if (wave.kind === 'emp') drawLightning(frame, wave, radius);
  if (wave.arc && !frame.scene.flight.duel?.openTicks) drawSafeGap(frame, circle, wave.arc, wave.reach);
}
