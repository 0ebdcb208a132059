// Draws what each siege craft does, beyond its hull.

import { TURN } from '@/engine/sim/maths';
import { bearing, offset, type Point } from '@/engine/sim/vector';
import { TINT_MULTIPLY } from '@/engine/render/model-renderer';
import { PALETTE } from '@/engine/render/palette';
import type { Pose } from '@/engine/render/pose';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { drawLightningBolt } from '@/engine/render/weapon-beams';
import type { Raider } from '@/space/sim/state';
import { interpolatedCircle, type FlightFrame } from '@/space/view/flight-frame';
import { SIDES } from '@/space/view/part-poses';
import { drawArcs, drawDashedCircle, drawDial } from '@/space/view/ring-shapes';
import { drawShip, poseOf } from '@/space/view/ships';
import type { EngineModel } from '../../content/siege/hulls';
import { sinkholeOf, slidingIce } from '../../sim/siege/turns/movers';
import { isSurfaced, LONG_GUN, MOLE, PARASOL } from '../../sim/siege/turns/stayers';
import { DUSK } from './curfew';

type EnginePainter = (frame: FlightFrame, engine: Raider, pose: Pose, lamp: Point) => void;

const BURIED_TINT = { colour: [0.62, 0.45, 0.32], amount: TINT_MULTIPLY } as const;

/** Chevrons on the ground show where a thing is bound. */
function drawCourse({ sprites, seconds }: FlightFrame, from: Point, way: number, ahead: number): void {
  sprites.height = LAYER_HEIGHT.under;
  for (let chevron = 0; chevron < 3; chevron++) {
    const life = (chevron + ((seconds * 1.2) % 1)) / 3;
    sprites.arrow(offset(from, way, ahead + life * 110), way, 17).tint(PALETTE.hostile, Math.sin(life * Math.PI));
  }
  sprites.height = LAYER_HEIGHT.over;
}

const siegeRam: EnginePainter = (frame, ram, pose, lamp) =>
  drawCourse(frame, pose, bearing(ram, lamp), ram.radius * 1.6);

const fireship: EnginePainter = ({ sprites, models, seconds }, ship, pose) => {
  models.addLight({ ...pose, radius: 240 }, PALETTE.fire, 0.9);
  for (const along of [-1, 0, 1]) {
    const brazier = offset(pose, pose.heading, along * ship.radius * 0.55);
    const lick = Math.sin(seconds * 13 + along * 2 + ship.id);
    sprites.flame(brazier, pose.heading + lick * 0.18, 62 + lick * 10, 13).tint(PALETTE.fire, 1.1);
    sprites.glow(brazier, 13, 1).tint(PALETTE.goal);
  }
};

const mole: EnginePainter = (frame, digger, pose) => {
  const { sprites, seconds } = frame;
  if (!isSurfaced(digger)) return;
  const bit = offset(pose, pose.heading, digger.radius * 1.5);
  sprites.beam(bit, offset(bit, pose.heading, MOLE.standOffMetres), 9).tint(PALETTE.fire, 1.3);
  for (let spark = 0; spark < 6; spark++) {
    const life = (seconds * 4 + spark * 0.37) % 1;
    const way = pose.heading + Math.PI + (spark - 2.5) * 0.55;
    sprites.flame(offset(bit, way, life * 60), way, 22, 3).tint(PALETTE.goal, 1 - life);
  }
  drawDial(frame, { ...pose, radius: digger.radius * 1.6 }, 1 - digger.trickTicks / MOLE.drillTicks, PALETTE.goal);
};

const leech: EnginePainter = ({ sprites, seconds }, ship, pose) => {
  const [left = pose, right = pose] = SIDES.map((side) => offset(pose, pose.heading + side * 0.3, ship.radius * 1.55));
  const style = { colour: PALETTE.lightning, width: 5, alpha: 1 };
  drawLightningBolt(sprites, [left, right], Math.floor(seconds * 14) + ship.id, style);
  for (const tip of [left, right]) sprites.glow(tip, 18, 0.7).tint(PALETTE.lightning);
};

const longGun: EnginePainter = ({ sprites }, gun, pose) => {
  const charge = Math.max(0, gun.trickTicks - LONG_GUN.restTicks) / LONG_GUN.tellTicks;
  sprites.glow(offset(pose, pose.heading, gun.radius * 1.6), 8 + charge * 34, charge).tint(PALETTE.bolt);
};

const parasol: EnginePainter = (frame, _ship, pose) => {
  const { sprites, seconds } = frame;
  const shade = { x: pose.x, y: pose.y, radius: PARASOL.shadeMetres };
  sprites.height = LAYER_HEIGHT.under;
  sprites.ring(shade, { width: 2, haze: 70 }).tint(DUSK, 0.7);
  drawArcs(frame, shade, { count: 8, fill: 0.7, width: 5, turn: seconds * 0.15, colour: DUSK, alpha: 1.2 });
  for (let rib = 0; rib < 8; rib++)
    sprites.beam(pose, offset(pose, seconds * 0.15 + (TURN * (rib + 0.5)) / 8, shade.radius), 3).tint(DUSK, 0.6);
  sprites.height = LAYER_HEIGHT.over;
};

const drayman: EnginePainter = (frame, tug, pose, lamp) => {
  const hole = sinkholeOf(tug, lamp);
  for (const side of SIDES) {
    const tong = offset(pose, pose.heading + side * 0.58, tug.radius * 1.8);
    const grip = offset(hole, bearing(tug, hole) + (side * TURN) / 4, hole.radius * 1.4);
    frame.sprites.beam(tong, grip, 7 + 2 * Math.sin(frame.seconds * 9)).tint(PALETTE.emp, 1.1);
  }
  drawDashedCircle(frame, { ...hole, radius: hole.radius * 3.4 }, PALETTE.hostile, 1);
};

const PAINTERS: Readonly<Record<string, EnginePainter>> = {
  siegeRam,
  fireship,
  mole,
  leech,
  longGun,
  parasol,
  drayman,
} satisfies Record<EngineModel, EnginePainter>;

/** A buried mole is a hull the colour of the ground, in a wake of dust. */
function drawBuriedMole(frame: FlightFrame, digger: Raider, pose: Pose): void {
  const { sprites, models, seconds } = frame;
  models.draw(digger.model, pose, BURIED_TINT);
  for (let puff = 0; puff < 9; puff++) {
    const life = (seconds * 1.1 + puff / 9) % 1;
    const at = offset(pose, pose.heading + Math.PI + Math.sin(puff * 2.4) * 0.5, (life * 3.4 - 0.8) * digger.radius);
    sprites
      .smoke({ ...at, radius: digger.radius * (0.7 + life * 0.6) }, puff * 0.37)
      .tint(PALETTE.sand, 0.75 * (1 - life));
  }
  sprites.dome({ x: pose.x, y: pose.y, radius: digger.radius * 1.5 }).tint(PALETTE.fire, 0.7);
}

/** Returns whether the raider is a siege craft, and so has been drawn. */
export function drawEngine(frame: FlightFrame, raider: Raider, lamp: Point): boolean {
  const paint = PAINTERS[raider.model];
  if (!paint || raider.fuse) return false;
  const pose = poseOf(frame, raider);
  if (raider.model === 'mole' && !isSurfaced(raider)) drawBuriedMole(frame, raider, pose);
  else drawShip(frame, raider);
  paint(frame, raider, pose, lamp);
  return true;
}

export function drawSlidingIce(frame: FlightFrame): void {
  for (const floe of slidingIce(frame.scene.flight)) {
    const at = interpolatedCircle(frame, floe);
    const way = Math.atan2(floe.vy, floe.vx);
    drawCourse(frame, at, way, floe.radius * 1.4);
    frame.sprites.height = LAYER_HEIGHT.under;
    frame.sprites.flame(at, way, 260, floe.radius).tint(PALETTE.stasis, 0.45);
    frame.sprites.ring({ ...at, radius: at.radius * 1.25 }, { width: 3, haze: 14 }).tint(PALETTE.hostile, 1.1);
    frame.sprites.height = LAYER_HEIGHT.over;
  }
}
