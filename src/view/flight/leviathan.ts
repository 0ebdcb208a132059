// The Leviathan swims: a wave runs down its plates and fins, and the light round it is drawn into its mouth.

import { lerp, TURN } from '../../core/maths';
import { offset } from '../../core/vector';
import { DYE, type Pose, type Tint } from '../models';
import { blend, INK } from '../palette';
import { HEIGHT } from '../sprites';
import { seatOn, SIDES, type Easel } from './seats';

/** Each from 0 to 1. */
export interface Beast extends Easel {
  gape: number;
  rage: number;
}

const HIDE: Tint = { colour: [0.86, 0.72, 1.15], amount: DYE };
const IVORY: Tint = { colour: [1.5, 1.15, 1.05], amount: DYE };
const VEINS = { cold: [0.62, 0.95, 1.7], hot: [1.15, 0.75, 0.5] } as const;
const PLATE_SIZES = [1, 0.84, 0.66, 0.48, 0.33];
const PLATE_RADII = 0.235;
const FINS = 5;
const MOTES = 22;
const STROKES_PER_SECOND = 0.55;
const WIDEST_GAPE = 0.56;

function veinsOf({ rage }: Beast): Tint {
  return { colour: blend(VEINS.cold, VEINS.hot, rage), amount: DYE };
}

function stroke({ seconds }: Beast, lag: number): number {
  return Math.sin(seconds * STROKES_PER_SECOND * TURN - lag);
}

function drawFin(beast: Beast, root: Pose, size: number): void {
  const { models, sprites, pose, rage } = beast;
  const fin = { ...root, radius: pose.radius * size };
  models.draw('leviathanFin', fin, { colour: blend(veinsOf(beast).colour, HIDE.colour, 0.25), amount: DYE });
  // A streak, since a round light would be taken for a shot.
  sprites
    .flame(seatOn(fin, 0, 0.62), fin.heading + Math.PI, fin.radius * 0.5, fin.radius * 0.05)
    .tint(blend(INK.emp, INK.bolt, rage));
}

/** They flare as it gapes. */
function drawFins(beast: Beast): void {
  for (const side of SIDES) {
    for (let fin = 0; fin < FINS; fin++) {
      const turn = 1.42 + fin * 0.27 - beast.gape * 0.2 + stroke(beast, fin * 0.8) * 0.15;
      const root = seatOn(beast.pose, side * (0.5 - fin * 0.05), 0.04 - fin * 0.125, side * turn);
      drawFin(beast, { ...root, height: -16 - fin * 7 }, 1 - fin * 0.035);
    }
  }
}

/** Returns the last plate, which the tail hangs from. */
function drawBack(beast: Beast): Pose {
  const { models, pose } = beast;
  let joint = seatOn(pose, 0, -0.03);
  for (const [index, size] of PLATE_SIZES.entries()) {
    joint = seatOn(joint, 0, -PLATE_RADII * (0.4 + size * 0.6), stroke(beast, index * 0.7) * 0.17);
    const plate = { ...joint, radius: pose.radius * size, height: 4 - index * 9 };
    models.draw('leviathanSeam', plate, veinsOf(beast));
    models.draw('leviathanPlate', plate, HIDE);
  }
  return joint;
}

function drawTail(beast: Beast, joint: Pose): void {
  const { sprites, pose, rage } = beast;
  for (const spread of [-0.75, 0, 0.75]) {
    const fluke = seatOn(joint, 0, 0, Math.PI + spread + stroke(beast, 3.6) * 0.25);
    drawFin(beast, { ...fluke, height: -50 - Math.abs(spread) * 6 }, 0.46);
    // Only light trails past what is solid.
    let wisp = seatOn(fluke, 0, 0.3);
    for (let link = 0; link < 6; link++) {
      const next = seatOn(wisp, 0, 0.2, stroke(beast, 4.2 + link * 0.8) * 0.3 - spread * 0.2);
      sprites.beam(wisp, next, pose.radius * (0.07 - link * 0.008)).tint(blend(INK.emp, INK.bolt, rage), 1 - link / 6);
      wisp = next;
    }
  }
}

function drawHead(beast: Beast): void {
  const { models, sprites, pose, gape, seconds } = beast;
  const throat = seatOn(pose, 0, 0.56, seconds * 1.4);
  models.draw('leviathanGullet', throat);
  for (const side of SIDES) {
    const name = side < 0 ? 'leviathanLeft' : 'leviathanRight';
    const hinge = seatOn(pose, side * 0.44, 0.16, side * lerp(0.06 + stroke(beast, 0) * 0.05, WIDEST_GAPE, gape));
    models.draw(`${name}Fangs`, hinge, IVORY);
    models.draw(`${name}Jaw`, hinge, HIDE);
    const eye = seatOn(pose, side * 0.28, 0.27);
    sprites.glow({ x: eye.x, y: eye.y + pose.radius * 0.085 }, pose.radius * (0.2 + gape * 0.12)).tint(INK.fire, 0.7);
  }
  models.draw('leviathan', pose, HIDE);
  models.draw('leviathanEyes', pose);
  sprites
    .glow(seatOn(pose, 0, 0.64), pose.radius * (0.4 + gape * 0.4), 0.3 + gape * 0.7)
    .tint(INK.fire, 0.6 + gape * 0.3);
}

function drawFeeding({ sprites, pose, gape, seconds }: Beast): void {
  const mouth = seatOn(pose, 0, 0.64);
  for (let mote = 0; mote < MOTES; mote++) {
    const life = (seconds * 0.6 + mote * 0.618) % 1;
    const angle = pose.heading + Math.sin(mote * 12.9) * (1.15 - life * 0.6);
    const at = offset(mouth, angle, pose.radius * 2.1 * (1 - life * life));
    sprites.flame(at, angle + Math.PI, pose.radius * (0.14 + life * 0.4), pose.radius * 0.028);
    sprites.tint(mote % 3 === 0 ? INK.stasis : INK.goal, Math.sin(life * Math.PI) * (0.55 + gape * 0.45));
  }
}

export function drawLeviathan(beast: Beast): void {
  const { sprites, pose, rage, seconds } = beast;
  sprites.height = HEIGHT.under;
  // It puts out the stars near it, and stands against a glow of its own, whatever the sky.
  sprites.vortex({ ...pose, radius: pose.radius * 0.5 }, pose.radius * 2.9, seconds * 0.04);
  sprites.tint(blend(INK.emp, INK.bolt, rage));
  sprites.glow(pose, pose.radius * 2.5).tint(blend(INK.emp, INK.bolt, rage), 1.1 - rage * 0.4);
  sprites.height = HEIGHT.over;
  drawFins(beast);
  drawTail(beast, drawBack(beast));
  drawHead(beast);
  drawFeeding(beast);
}
