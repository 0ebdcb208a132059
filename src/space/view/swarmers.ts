// Draws swarmers and their deaths. Both are small and quiet, so that squads, tells and shots stand out of a crowd.

import { SWARMER_PIECES } from '@assets/sprites/3d/swarmers';
import { inverseLerp } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import type { Circle } from '@/engine/sim/vector';
import { TINT_MULTIPLY, type Tint } from '@/engine/render/model-renderer';
import { PALETTE } from '@/engine/render/palette';
import { poseAt } from '@/engine/render/pose';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import type { FlightEvent } from '../sim/events';
import type { Raider, Shockwave } from '../sim/state';
import { glows, puffs, rings, sparks, type FlightEffects } from './explosions';
import { interpolatedCircle, tintOf, type FlightFrame } from './flight-frame';
import { paletteOf } from './world-palettes';

/** A swarmer is drawn a little over its size, since it is mostly thin wings. */
const DRAWN_SCALE = 1.12;
const GROWING_TICKS = seconds(0.2);
/** A swarmer's streak reaches back to where it was this long ago. A snake's joins it to the next link. */
const STREAK_SECONDS: Partial<Record<string, number>> = { gnat: 0.16, eel: 0.36, dart: 0.2, burr: 0.16 };
/** Radians a second, for the kinds that spin and have no nose. */
const SPIN_RATES: Partial<Record<string, number>> = { burr: 6, spore: 0.9 };
const BEAT_RATE = 15;
const DIVING_TINT: Tint = { colour: [1.4, 1.6, 1.3], amount: TINT_MULTIPLY };
const BURNING_TINT: Tint = { colour: PALETTE.fire, amount: 0.6 };

function drawSwarmer(frame: FlightFrame, swarmer: Raider): void {
  const { sprites, models, scene } = frame;
  const at = interpolatedCircle(frame, swarmer);
  const radius =
    at.radius * DRAWN_SCALE * inverseLerp(swarmer.moveTicks + frame.blend, -GROWING_TICKS / 2, GROWING_TICKS);
  const diving = swarmer.move === 'attack';
  sprites.blot(at, radius * 2.2).tint(PALETTE.night, 0.6);
  const streak = (STREAK_SECONDS[swarmer.model] ?? 0) * (diving ? 1.5 : 1);
  if (streak > 0) {
    const tail = { x: at.x - swarmer.vx * streak, y: at.y - swarmer.vy * streak };
    sprites.beam(at, tail, radius * 0.42, 1).tint(diving ? PALETTE.fire : paletteOf(scene.world).livery, 0.55);
  }
  const spinRate = SPIN_RATES[swarmer.model];
  const heading = spinRate ? frame.seconds * spinRate + swarmer.id : swarmer.heading;
  const swing = frame.calm ? 0 : Math.sin(frame.seconds * BEAT_RATE - swarmer.id * 0.9);
  const tint = swarmer.fuse ? BURNING_TINT : diving ? DIVING_TINT : tintOf(frame, swarmer);
  // The renderer copies a pose, so one serves every piece.
  const pose = poseAt(at);
  for (const { piece, scale, bearing, out, twist, beat } of SWARMER_PIECES[swarmer.model] ?? []) {
    const direction = heading + bearing + beat * swing;
    pose.x = at.x + Math.cos(direction) * out * radius;
    pose.y = at.y + Math.sin(direction) * out * radius;
    pose.radius = radius * scale;
    pose.heading = direction + twist;
    models.draw(piece, pose, tint);
  }
}

/** Swarmers cast no shadows, which would double what the eye has to sort out. */
export function drawSwarmers(frame: FlightFrame, swarmers: readonly Raider[]): void {
  const { models, sprites, camera } = frame;
  const { shadowOffset } = models;
  models.shadowOffset = 0;
  sprites.height = LAYER_HEIGHT.under;
  for (const swarmer of swarmers) if (camera.sees(swarmer, swarmer.radius * 6)) drawSwarmer(frame, swarmer);
  sprites.height = LAYER_HEIGHT.over;
  models.shadowOffset = shadowOffset;
}

/** A swarmer's pop, or its chain ring. */
export function drawSwarmerWave({ sprites }: FlightFrame, wave: Shockwave, front: Circle): void {
  const alpha = 0.55 * inverseLerp(front.radius, wave.reach * 1.2, wave.reach * 0.4);
  sprites.ring(front, { width: 2, haze: 8 }).tint(wave.kind === 'chain' ? PALETTE.friend : PALETTE.fire, alpha);
}

/** A swarmer is too small to shake the screen, and gets no words. */
export function showSwarmEvent(effects: FlightEffects, event: FlightEvent): void {
  if (event.type === 'kill') {
    puffs(effects, event, PALETTE.fire, { count: 2, size: 24, speed: 70, seconds: 0.4 });
    sparks(effects, event, PALETTE.fire, { count: 6, size: 2.2, speed: 340, seconds: 0.35 });
  } else if (event.type === 'leave') rings(effects, event, PALETTE.dust, { count: 1, size: 20, seconds: 0.3 });
  else if (event.type === 'pickup') glows(effects, event, PALETTE.goal, { count: 1, size: 14, seconds: 0.15 });
}
