// Draws each flagship's moving parts. Bearings are anticlockwise from its nose, and lengths are in its radii.

import { TURN } from '@/engine/sim/maths';
import { offset, type Point } from '@/engine/sim/vector';
import type { Models, Tint } from '@/engine/render/model-renderer';
import { PALETTE } from '@/engine/render/palette';
import type { Renderer } from '@/engine/render/renderer';
import { drawLightningBolt } from '@/engine/render/weapon-beams';
import { poseAt, type Pose } from '@/engine/render/pose';
import { SIDES } from '../part-poses';

export interface RigState {
  pose: Pose;
  tint?: Tint;
  /** From 0 to 1: how far its core is bared, and how far it is into its second phase. */
  open: number;
  rage: number;
  /** From 0 to 1: how hard it is venting after a flare. */
  venting: number;
  /** How far its machinery has turned. It speeds up in a rage, and stops in a stun. */
  spin: number;
  /** Where the gap in its next ring will be. */
  gap: number;
  seconds: number;
}

/** A part is moved `out` along a bearing, and faces that way unless it has a `turn` of its own. */
interface PartPlacement {
  bearing?: number;
  out?: number;
  turn?: number;
  roll?: number;
  size?: number;
  tint?: Tint;
}

export interface RigContext extends RigState, Pick<Renderer, 'sprites'> {
  drawPart: (part: string, placement: PartPlacement) => void;
  pointAt: (bearing: number, out: number) => Point;
}

const RING = { slots: 14, missing: 2 };
const WALL = { blocks: 7, spacing: 0.628 };
const TAIL_JOINTS = 5;

export function evenBearings(count: number, first = 0): number[] {
  return Array.from({ length: count }, (_, index) => first + (TURN * index) / count);
}

/** Draws the lids that slide off the core as it opens. */
function drawLids({ drawPart, open }: RigContext, bearings: readonly number[], slide: number, twist = 0): void {
  for (const bearing of bearings) drawPart('Lid', { bearing: bearing + open * twist, out: open * slide });
}

function tollkeeper(rig: RigContext): void {
  const { drawPart, pointAt, sprites, pose, gap, rage, seconds } = rig;
  const first = gap - pose.heading + (TURN * (RING.missing + 1)) / 2 / RING.slots;
  for (const [slot, bearing] of evenBearings(RING.slots, first).slice(0, -RING.missing).entries()) {
    // In its second phase the ring breaks loose, and every other link rides out.
    const out = rage * (0.1 + (slot % 2) * (0.1 + 0.05 * Math.sin(seconds * 5)));
    drawPart('Link', { bearing, out });
    sprites.glow(pointAt(bearing, 0.88 + out), 16).tint(PALETTE.hostile, 0.12 + rage * 0.55);
  }
  drawLids(rig, evenBearings(6), 0.3, 0.5);
}

function breakwater(rig: RigContext): void {
  const { drawPart, spin, rage, open } = rig;
  for (let block = 0; block < WALL.blocks; block++) {
    const bearing = (block - (WALL.blocks - 1) / 2) * WALL.spacing;
    const swell = 0.025 * Math.sin(spin * 3 - Math.abs(bearing) * 2) + open * (block % 2) * 0.12;
    drawPart('Wall', { bearing, out: swell });
    if (rage > 0.01) drawPart('Tusk', { bearing, out: swell + rage * 0.33 });
  }
  for (const side of SIDES) drawPart('Wheel', { bearing: side * 2.52, out: 0.95, turn: side * spin * 3 });
  drawLids(rig, evenBearings(2, TURN / 4), 0.27);
}

function quarryman(rig: RigContext): void {
  const { drawPart, spin, rage } = rig;
  for (const roll of evenBearings(6, spin * 5)) if (Math.cos(roll) > -0.5) drawPart('Flute', { roll });
  for (const side of SIDES) drawPart('Saw', { bearing: side * 2, out: 0.5 + rage * 0.55, turn: side * spin * 9 });
  drawLids(rig, evenBearings(2, TURN / 4), 0.28);
}

function galvanist(rig: RigContext): void {
  const { drawPart, pointAt, sprites, spin, rage, open, seconds } = rig;
  const live = { colour: PALETTE.lightning, width: 5, alpha: 1 - open };
  for (const [rod, bearing] of evenBearings(6, spin * 0.8).entries()) {
    // Every other rod grows out in its second phase.
    const size = (rod % 2 ? rage : 1) * (1 - open * 0.15);
    if (size < 0.3) continue;
    drawPart('Rod', { bearing, size });
    const tip = pointAt(bearing, 1.15 * size);
    sprites.glow(tip, 26, 0.5).tint(PALETTE.lightning, live.alpha);
    if (rod % 2 === 0) drawLightningBolt(sprites, [pointAt(bearing, 0.4), tip], rod + Math.floor(seconds * 12), live);
  }
  drawLightningBolt(sprites, [pointAt(-0.19, 1.38), pointAt(0.19, 1.38)], Math.floor(seconds * 15), live);
  drawLids(rig, evenBearings(3), 0.28, 1);
}

function portcullis(rig: RigContext): void {
  const { drawPart, pointAt, sprites, spin, rage } = rig;
  for (const [wall, bearing] of evenBearings(4).entries()) {
    drawPart('Pikes', { bearing, out: 0.14 + rage * 0.3 + 0.07 * Math.sin(spin * 3 + wall * Math.PI) });
    sprites.glow(pointAt(bearing + TURN / 8, 0.96), 22).tint(PALETTE.fire, 0.5 + 0.3 * Math.sin(spin * 4 + bearing));
  }
  drawLids(rig, evenBearings(2), 0.34);
}

function orrery(rig: RigContext): void {
  const { drawPart, spin, rage } = rig;
  drawPart('Dial', { turn: spin * 0.6 });
  if (rage > 0.01)
    drawPart('Dial', { turn: -spin * 0.9, size: 0.9 + rage * 0.4, tint: { colour: PALETTE.hostile, amount: 0.5 } });
  for (const bearing of evenBearings(6, -spin * 0.3)) drawPart('Cog', { bearing, out: 0.58, turn: spin * 2.4 });
  drawLids(rig, evenBearings(5), 0.26, 0.9);
}

function salamander(rig: RigContext): void {
  const { drawPart, pointAt, sprites, pose, spin, rage, open, venting, seconds } = rig;
  const spread = Math.max(open, venting);
  const tint = spread > 0.05 ? { colour: PALETTE.goal, amount: spread * 0.5 } : undefined;
  for (const side of SIDES) {
    for (const fin of [-2, -1, 0, 1, 2]) {
      const bearing = side * (1.65 + fin * (0.19 + spread * 0.13 + 0.015 * Math.sin(spin * 3)));
      const size = 1 - Math.abs(fin) * 0.06 + rage * (fin % 2 ? 0.08 : 0.28);
      drawPart('Fin', { bearing, size, tint });
      const jet =
        pose.radius * (venting * 0.9 + open * 0.3 + rage * 0.25) * (1 + 0.2 * Math.sin(seconds * 31 + fin * 2));
      if (jet > 1)
        sprites.flame(pointAt(bearing, size * 1.1), pose.heading + bearing + Math.PI, jet, 9).tint(PALETTE.fire);
    }
  }
  for (let joint = 0; joint < TAIL_JOINTS; joint++) {
    const swing = Math.sin(spin * 2.4 - joint * 0.7) * 0.06 * (joint + 0.5);
    const out = 0.82 + joint * (0.25 - joint * 0.015);
    drawPart('Joint', { bearing: Math.PI + swing, out, turn: swing * 2.5, size: 1 - joint * 0.15 });
  }
  drawLids(rig, evenBearings(4, TURN / 8), 0.26);
}

function eventide(rig: RigContext): void {
  const { drawPart, spin, rage, seconds } = rig;
  drawPart('Corona', { turn: spin * 0.35, size: 1 + rage * 0.12 });
  for (const [shard, bearing] of evenBearings(12, -spin * 0.5).entries()) {
    const size = shard % 2 ? rage : 1;
    if (size > 0.01)
      drawPart('Shard', { bearing, out: 1.5 + rage * 0.15 + 0.05 * Math.sin(seconds * 2 + shard * 2), size });
  }
  drawLids(rig, evenBearings(8), 0.42, 0.4);
}

/** A game adds the rig of a flagship that only it has. */
export const RIGS: Record<string, (rig: RigContext) => void> = {
  tollkeeper,
  breakwater,
  quarryman,
  galvanist,
  portcullis,
  orrery,
  salamander,
  eventide,
};

/** Draws all of a flagship but its hull. */
export function drawFlagshipRig(
  frame: Pick<Renderer, 'sprites'> & { models: Pick<Models, 'draw'> },
  model: string,
  state: RigState,
): void {
  const { models, sprites } = frame;
  const { pose, open, rage, seconds } = state;
  const pointAt: RigContext['pointAt'] = (bearing, out) => offset(pose, pose.heading + bearing, out * pose.radius);
  const drawPart: RigContext['drawPart'] = (part, placement) => {
    const { bearing = 0, out = 0, turn = bearing, roll = 0, size = 1, tint = state.tint } = placement;
    const at = { ...pointAt(bearing, out), radius: pose.radius * size };
    models.draw(model + part, poseAt(at, { heading: pose.heading + turn, roll, height: pose.height }), tint);
  };
  RIGS[model]?.({ ...state, sprites, drawPart, pointAt });
  const core = { x: pose.x, y: pose.y + pose.radius * 0.07 };
  const beat = 1 + 0.12 * Math.sin(seconds * 9);
  sprites.glow(core, pose.radius * (0.3 + open * 0.5) * beat, open).tint(PALETTE.goal, 0.3 + open * 0.6);
  sprites.glow(pose, pose.radius * 2).tint(PALETTE.hostile, rage * 0.2 * beat);
}
