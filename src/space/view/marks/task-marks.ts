// Draws a scene's marks, which are not solid. Amber means "come here", and red "keep off".

import { inverseLerp, TURN } from '@/engine/sim/maths';
import { gap, offset } from '@/engine/sim/vector';
import { isSlung } from '../../sim/gravity';
import type { Marker } from '../../sim/scene';
import { PALETTE } from '@/engine/render/palette';
import { lineOfFireEnd, drawWarningBeam } from '../line-of-fire';
import { tumblingPose } from '../rocks-and-pickups';
import { interpolatedCircle, type FlightFrame } from '../flight-frame';
import { drawDashedCircle, drawDial, drawInwardArrows } from '../ring-shapes';
import { JOB_MARK_PAINTERS } from './job-marks';
import { THREAT_MARK_PAINTERS } from './threat-marks';
import { drawLightningBolt } from '@/engine/render/weapon-beams';
import { poseAt } from '@/engine/render/pose';
import { t } from '@/engine/i18n/messages';

const POD_METRES = 16;
const STONE_METRES = 17;
const SPOT_PIXELS = 9;
const HOOP_LAMPS = 8;

/** A line hauls the pod in while the ship stays within its ring. */
function pod(frame: FlightFrame, mark: Marker): void {
  const { models, sprites, seconds, scene } = frame;
  const { x, y, direction: heading } = mark;
  const ship = interpolatedCircle(frame, scene.flight.player);
  sprites.beam(mark, offset(mark, heading, -110), 9, 1).tint(PALETTE.friend, 0.8);
  sprites.glow(mark, POD_METRES * 3.4).tint(PALETTE.friend, 0.6);
  models.draw('pod', poseAt({ x, y, radius: POD_METRES }, { heading, roll: Math.sin(seconds * 2.4) * 0.5 }));
  sprites.ring(mark, { width: 2, haze: 10 }).tint(PALETTE.goal, 0.7);
  drawDial(frame, mark, mark.share, PALETTE.goal);
  if (gap(mark, ship) < 0) sprites.beam(ship, mark, 6).tint(PALETTE.goal, 1.5);
}

/** A spark shines only while its fence flickers, which is when it can be taken. */
function spark(frame: FlightFrame, mark: Marker): void {
  const { sprites, seconds } = frame;
  if (mark.share === 0 || mark.share === 1) {
    sprites.glow(mark, 22, 0.3).tint(PALETTE.goal, 0.8);
    drawDashedCircle(frame, mark, PALETTE.goal, 0.9);
    return;
  }
  const crackle = { colour: PALETTE.goal, width: 5, alpha: 1 };
  for (let prong = 0; prong < 4; prong++) {
    const seed = Math.floor(seconds * 10) + prong * 9;
    drawLightningBolt(sprites, [mark, offset(mark, (TURN * prong) / 4 + seconds * 2, 30)], seed, crackle);
  }
  sprites.glow(mark, 46, 1).tint(PALETTE.goal, 1.1);
  drawDial(frame, mark, 1 - mark.share, PALETTE.goal);
  for (const across of [-TURN / 4, TURN / 4].map((turn) => mark.direction + turn))
    for (const metres of [66, 96]) sprites.arrow(offset(mark, across, metres), across + Math.PI, 16).tint(PALETTE.goal);
}

function drawProgressRing(frame: FlightFrame, mark: Marker): void {
  frame.sprites.ring(mark, { width: 2, haze: mark.radius * 0.2 }).tint(PALETTE.goal, 0.6);
  drawDial(frame, mark, mark.share, PALETTE.goal);
}

/** Red arrows show the side from which the zone is fired on. */
function zone(frame: FlightFrame, mark: Marker): void {
  const { sprites, seconds } = frame;
  const { direction, radius } = mark;
  drawProgressRing(frame, mark);
  sprites.glow(mark, 26, 0.8).tint(PALETTE.goal);
  sprites
    .wedge({ ...mark, radius: 8 }, { direction: seconds * 1.6, halfAngle: 0.25 }, radius, 0)
    .tint(PALETTE.goal, 0.25);
  for (const swing of [-0.2, 0, 0.2])
    sprites.arrow(offset(mark, direction + swing, radius + 22), direction + Math.PI, 15).tint(PALETTE.bolt);
}

function net(frame: FlightFrame, mark: Marker): void {
  drawProgressRing(frame, mark);
  for (const share of [0.25, 0.6]) drawDashedCircle(frame, { ...mark, radius: mark.radius * share }, PALETTE.goal, 0.7);
  drawInwardArrows(frame, { ...mark, radius: mark.radius + 12 }, 8);
}

function stone(frame: FlightFrame, mark: Marker): void {
  const { models, sprites, seconds } = frame;
  models.draw('sunstone', tumblingPose({ ...mark, radius: STONE_METRES }, 1, seconds * 2, true));
  sprites.glow(mark, STONE_METRES * 3.4).tint(PALETTE.goal, 0.7);
  for (let ray = 0; ray < 5; ray++)
    sprites.beam(mark, offset(mark, seconds * 0.5 + (TURN * ray) / 5, 56), 5, 1).tint(PALETTE.goal);
  const ping = (seconds * 0.8) % 1;
  sprites.ring({ ...mark, radius: mark.radius * (0.6 + ping) }, { width: 2.5 }).tint(PALETTE.goal, 1 - ping);
}

/** A hoop counts only for a ship in a slingshot, and lights up only then. */
function hoop(frame: FlightFrame, mark: Marker): void {
  const { sprites, seconds, scene } = frame;
  const lit = isSlung(scene.flight.kit);
  if (lit) sprites.ring(mark, { width: 6, haze: 26 }).tint(PALETTE.goal, 1.2);
  else drawDashedCircle(frame, mark, PALETTE.goal, 1);
  for (let lamp = 0; lamp < HOOP_LAMPS; lamp++) {
    const at = offset(mark, seconds * 0.8 + (TURN * lamp) / HOOP_LAMPS, mark.radius);
    sprites.glow(at, lit ? 15 : 9, 1).tint(PALETTE.goal);
  }
}

function spot(frame: FlightFrame, mark: Marker): void {
  const { sprites, camera, scene } = frame;
  sprites.ring(mark, { width: 3, haze: 12 }).tint(PALETTE.goal, 0.9);
  drawInwardArrows(frame, mark, 4);
  const alpha = inverseLerp(gap(mark, scene.flight.player), 0, mark.radius);
  sprites.text({ x: mark.x, y: mark.y, radius: SPOT_PIXELS * camera.metresPerPixel }, t('Here'), PALETTE.goal, alpha);
}

function line(frame: FlightFrame, mark: Marker): void {
  const end = lineOfFireEnd(frame.scene.flight, mark, offset(mark, mark.direction, mark.metres));
  drawWarningBeam(frame, mark, end, { readiness: mark.share });
}

const TASK_MARK_PAINTERS = { pod, spark, zone, net, stone, hoop, spot, line };
const MARK_PAINTERS = { ...TASK_MARK_PAINTERS, ...JOB_MARK_PAINTERS, ...THREAT_MARK_PAINTERS };

export function drawSceneMarks(frame: FlightFrame): void {
  for (const mark of frame.scene.marks)
    if (frame.camera.sees(mark, mark.radius * 2 + mark.metres + 90)) MARK_PAINTERS[mark.kind](frame, mark);
}
