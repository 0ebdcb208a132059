// Draws the Leviathan: a wave runs down its plates and fins, and light streams into its mouth.

import { lerp, TURN } from '@/engine/sim/maths';
import { offset } from '@/engine/sim/vector';
import { TINT_MULTIPLY, type Tint } from '@/engine/render/model-renderer';
import { mixColours, PALETTE, type Colour } from '@/engine/render/palette';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { attachedPose, SIDES, type ModelFrame } from './part-poses';
import type { Pose } from '@/engine/render/pose';

/** `gape` and `rage` are from 0 to 1. */
type LeviathanFrame = ModelFrame & { gape: number; rage: number };

const SKIN_TINT: Tint = { colour: [0.86, 0.72, 1.15], amount: TINT_MULTIPLY };
const FANG_TINT: Tint = { colour: [1.5, 1.15, 1.05], amount: TINT_MULTIPLY };
const VEINS = { cold: [0.62, 0.95, 1.7], hot: [1.15, 0.75, 0.5] } as const;
const PLATE_SIZES = [1, 0.84, 0.66, 0.48, 0.33];
const PLATE_RADII = 0.235;
const FINS = 5;
const MOTES = 22;
const STROKES_PER_SECOND = 0.55;
const MAX_GAPE = 0.56;

function glowColourOf({ rage }: LeviathanFrame): Colour {
  return mixColours(PALETTE.emp, PALETTE.bolt, rage);
}

function veinTintOf({ rage }: LeviathanFrame): Tint {
  return { colour: mixColours(VEINS.cold, VEINS.hot, rage), amount: TINT_MULTIPLY };
}

function swimWave({ seconds }: LeviathanFrame, lag: number): number {
  return Math.sin(seconds * STROKES_PER_SECOND * TURN - lag);
}

function drawFin(frame: LeviathanFrame, root: Pose, size: number): void {
  const { models, sprites, pose } = frame;
  const fin = { ...root, radius: pose.radius * size };
  const colour = mixColours(veinTintOf(frame).colour, SKIN_TINT.colour, 0.25);
  models.draw('leviathanFin', fin, { colour, amount: TINT_MULTIPLY });
  // A streak, since a round light would be taken for a shot.
  const tip = attachedPose(fin, 0, 0.62);
  sprites.flame(tip, fin.heading + Math.PI, fin.radius * 0.5, fin.radius * 0.05).tint(glowColourOf(frame));
}

/** The fins flare as the mouth opens. */
function drawFins(frame: LeviathanFrame): void {
  for (const side of SIDES) {
    for (let fin = 0; fin < FINS; fin++) {
      const turn = 1.42 + fin * 0.27 - frame.gape * 0.2 + swimWave(frame, fin * 0.8) * 0.15;
      const root = attachedPose(frame.pose, side * (0.5 - fin * 0.05), 0.04 - fin * 0.125, side * turn);
      drawFin(frame, { ...root, height: -16 - fin * 7 }, 1 - fin * 0.035);
    }
  }
}

/** Returns the last plate, which the tail hangs from. */
function drawBack(frame: LeviathanFrame): Pose {
  const { models, pose } = frame;
  let joint = attachedPose(pose, 0, -0.03);
  for (const [index, size] of PLATE_SIZES.entries()) {
    joint = attachedPose(joint, 0, -PLATE_RADII * (0.4 + size * 0.6), swimWave(frame, index * 0.7) * 0.17);
    const plate = { ...joint, radius: pose.radius * size, height: 4 - index * 9 };
    models.draw('leviathanSeam', plate, veinTintOf(frame));
    models.draw('leviathanPlate', plate, SKIN_TINT);
  }
  return joint;
}

function drawTail(frame: LeviathanFrame, joint: Pose): void {
  const { sprites, pose } = frame;
  for (const spread of [-0.75, 0, 0.75]) {
    const fluke = attachedPose(joint, 0, 0, Math.PI + spread + swimWave(frame, 3.6) * 0.25);
    drawFin(frame, { ...fluke, height: -50 - Math.abs(spread) * 6 }, 0.46);
    // The wisps are sprites, because nothing solid may be drawn outside the body that collides.
    let wisp = attachedPose(fluke, 0, 0.3);
    for (let link = 0; link < 6; link++) {
      const next = attachedPose(wisp, 0, 0.2, swimWave(frame, 4.2 + link * 0.8) * 0.3 - spread * 0.2);
      sprites.beam(wisp, next, pose.radius * (0.07 - link * 0.008)).tint(glowColourOf(frame), 1 - link / 6);
      wisp = next;
    }
  }
}

function drawHead(frame: LeviathanFrame): void {
  const { models, sprites, pose, gape, seconds } = frame;
  const throat = attachedPose(pose, 0, 0.56, seconds * 1.4);
  models.draw('leviathanGullet', throat);
  for (const side of SIDES) {
    const name = side < 0 ? 'leviathanLeft' : 'leviathanRight';
    const hinge = attachedPose(pose, side * 0.44, 0.16, side * lerp(0.06 + swimWave(frame, 0) * 0.05, MAX_GAPE, gape));
    models.draw(`${name}Fangs`, hinge, FANG_TINT);
    models.draw(`${name}Jaw`, hinge, SKIN_TINT);
    const eye = attachedPose(pose, side * 0.28, 0.27);
    eye.y += pose.radius * 0.085;
    sprites.glow(eye, pose.radius * (0.2 + gape * 0.12)).tint(PALETTE.fire, 0.7);
  }
  models.draw('leviathan', pose, SKIN_TINT);
  models.draw('leviathanEyes', pose);
  const mouth = attachedPose(pose, 0, 0.64);
  sprites.glow(mouth, pose.radius * (0.4 + gape * 0.4), 0.3 + gape * 0.7).tint(PALETTE.fire, 0.6 + gape * 0.3);
  // Light streams into the mouth.
  for (let mote = 0; mote < MOTES; mote++) {
    const life = (seconds * 0.6 + mote * 0.618) % 1;
    const angle = pose.heading + Math.sin(mote * 12.9) * (1.15 - life * 0.6);
    const at = offset(mouth, angle, pose.radius * 2.1 * (1 - life * life));
    sprites.flame(at, angle + Math.PI, pose.radius * (0.14 + life * 0.4), pose.radius * 0.028);
    sprites.tint(mote % 3 === 0 ? PALETTE.stasis : PALETTE.goal, Math.sin(life * Math.PI) * (0.55 + gape * 0.45));
  }
}

export function drawLeviathan(frame: LeviathanFrame): void {
  const { sprites, pose, rage, seconds } = frame;
  sprites.height = LAYER_HEIGHT.under;
  // A dark vortex and a glow make it stand out against any sky.
  sprites.vortex({ ...pose, radius: pose.radius * 0.5 }, pose.radius * 2.9, seconds * 0.04);
  sprites.tint(glowColourOf(frame));
  sprites.glow(pose, pose.radius * 2.5).tint(glowColourOf(frame), 1.1 - rage * 0.4);
  sprites.height = LAYER_HEIGHT.over;
  drawFins(frame);
  drawTail(frame, drawBack(frame));
  drawHead(frame);
}
