// A flagship's death: light cracks out of it, it blows apart, and its burnt hull falls away into the depths.

import { inverseLerp, TURN } from '@/engine/sim/maths';
import { offset } from '@/engine/sim/vector';
import { TINT_MULTIPLY } from '@/engine/render/model-renderer';
import { mixColours, PALETTE } from '@/engine/render/palette';
import { randomBetween } from '@/engine/render/particles';
import type { Pose } from '@/engine/render/pose';
import { LAYER_HEIGHT, Sprites } from '@/engine/render/sprites';
import type { Body } from '../../sim/state';
import { explode, puffs, type FlightEffects } from '../explosions';
import type { FlightFrame } from '../flight-frame';
import { drawFlagshipRig, type RigState } from './rigs';

const CRACKS = { rays: 11, ticks: 60 };
export const FALL_SECONDS = 3.4;
/** The wreck is no body, so it is scorched and under the flight from the first moment. */
const WRECK = { dye: [0.55, 0.46, 0.46], wear: 0.8, height: -100, scatter: 2.4 } as const;

export interface Wreck {
  model: string;
  pose: Pose;
  parts: { model: string; pose: Pose }[];
  /** By the view's clock. */
  diedAt: number;
}

/** A flagship comes apart piece by piece while its fuse burns. */
export function crumbleFlagship(effects: FlightEffects, flagship: Body): void {
  const at = offset(flagship, randomBetween(0, TURN), randomBetween(0.3, 1.1) * flagship.radius);
  explode(effects, at, randomBetween(12, 22), effects.look.livery);
  effects.feel.shake(0.5);
}

/** Light breaks out of a dying flagship, one crack after another. */
export function drawCracks({ sprites, models, seconds }: FlightFrame, pose: Pose, ticksLeft: number): void {
  const burnt = inverseLerp(ticksLeft, CRACKS.ticks, 0);
  models.addLight({ ...pose, radius: pose.radius * 6 }, PALETTE.goal, burnt * 2);
  for (let ray = 0; ray < CRACKS.rays * burnt; ray++) {
    const tip = offset(pose, ray * 2.4 + seconds * 0.4, pose.radius * (2 + burnt * 2.5 + (ray % 3)));
    sprites.beam(pose, tip, 10 + (ray % 4) * 6, 1).tint(PALETTE.goal, 1.2);
    sprites.beam(pose, tip, 4, 1).tint(PALETTE.white, 1.2);
  }
}

/** Breaks a flagship into its hull and the parts of its rig, as they stood at the last. */
export function wreckOf(model: string, rig: RigState, diedAt: number): Wreck {
  const parts: Wreck['parts'] = [];
  const models = { draw: (name: string, pose: Pose): void => void parts.push({ model: name, pose }) };
  const unseen = new Sprites({ instanceData: new Float32Array(), addInstance: () => 0 });
  drawFlagshipRig({ models, sprites: unseen }, model, rig);
  return { model, pose: rig.pose, parts, diedAt };
}

/** `fallen` is from 0 to 1. A `tumble` of 1 is the hull's. */
function fallenPose(pose: Pose, fallen: number, tumble = 1): Pose {
  const turned = fallen * tumble;
  const radius = pose.radius * (1 - fallen) + 0.1;
  const turn = {
    heading: pose.heading + turned * 1.3,
    roll: Math.sin(turned) * 0.9,
    pitch: Math.sin(turned * 0.7) * 0.7,
  };
  return { ...pose, ...turn, y: pose.y - fallen * pose.radius, radius, height: WRECK.height };
}

export function emitWreckFire(effects: FlightEffects, wreck: Wreck): void {
  const pose = fallenPose(wreck.pose, inverseLerp(effects.particles.seconds - wreck.diedAt, 0, FALL_SECONDS));
  const at = offset(pose, randomBetween(0, TURN), randomBetween(0.3, 1.2) * pose.radius);
  puffs(effects, at, PALETTE.fire, { count: 1, size: pose.radius * 0.45, speed: 70, seconds: 0.9 });
}

export function drawWreck({ models, sprites, seconds }: FlightFrame, wreck: Wreck): void {
  const fallen = inverseLerp(seconds - wreck.diedAt, 0, FALL_SECONDS);
  const pose = fallenPose(wreck.pose, fallen);
  const tint = {
    colour: mixColours(WRECK.dye, PALETTE.night, fallen * fallen),
    amount: TINT_MULTIPLY,
    wear: WRECK.wear,
  };
  const { shadowOffset } = models;
  models.shadowOffset = 0;
  models.draw(wreck.model, pose, tint);
  const flung = (1 - (1 - fallen) ** 4) * WRECK.scatter * wreck.pose.radius;
  wreck.parts.forEach((part, index) => {
    const at = offset(part.pose, part.pose.heading, flung * (0.5 + ((index * 0.618) % 1)));
    models.draw(part.model, fallenPose({ ...part.pose, ...at }, fallen, ((index % 5) - 2.2) * 2), tint);
  });
  models.shadowOffset = shadowOffset;
  models.addLight({ ...pose, radius: wreck.pose.radius * 6 }, PALETTE.fire, 1.2 * (1 - fallen));
  sprites.height = LAYER_HEIGHT.under;
  sprites.glow(pose, pose.radius * 2.4, 0.3).tint(PALETTE.fire, 0.8 * (1 - fallen));
  sprites.height = LAYER_HEIGHT.over;
}
