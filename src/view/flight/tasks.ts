// What a task puts in the world that is no body. Amber says "come here", and red "keep off".

import { progress, TURN } from '../../core/maths';
import { gap, offset } from '../../core/vector';
import { isSlung } from '../../flight/gravity';
import type { Mark } from '../../flight/scene';
import { INK } from '../palette';
import { reachOfFire } from './cover';
import { tumble } from './field';
import { placeOf, type Frame } from './frame';
import { drawDashes, drawDial, drawInward } from './gauges';
import { scan, slot, tether, tuning } from './jobs';
import { exit, lock, lode, lunge, searchlight, strike, temper } from './perils';
import { drawBolt } from './rays';

const POD_METRES = 16;
const STONE_METRES = 17;
const SPOT_PIXELS = 9;
const HOOP_LAMPS = 8;

/** A ring that keeps spreading from something to be fetched. */
function ping({ sprites, seconds }: Frame, mark: Mark): void {
  const life = (seconds * 0.8) % 1;
  sprites.ring({ ...mark, radius: mark.radius * (0.6 + life) }, { width: 2.5 }).tint(INK.goal, 1 - life);
}

/** A line hauls it in while the ship keeps within its ring. */
function pod(frame: Frame, mark: Mark): void {
  const { models, sprites, seconds, scene } = frame;
  const { x, y, direction: heading } = mark;
  const ship = placeOf(frame, scene.flight.player);
  sprites.beam(mark, offset(mark, heading, -110), 9, 1).tint(INK.friend, 0.8);
  sprites.glow(mark, POD_METRES * 3.4).tint(INK.friend, 0.6);
  models.draw('pod', { x, y, radius: POD_METRES, heading, roll: Math.sin(seconds * 2.4) * 0.5, pitch: 0, height: 0 });
  sprites.ring(mark, { width: 2, haze: 10 }).tint(INK.goal, 0.7);
  drawDial(frame, mark, mark.share, INK.goal);
  if (gap(mark, ship) < 0) sprites.beam(ship, mark, 6).tint(INK.goal, 1.5);
}

/** It can be taken only while its fence flickers, and only then does it shine. */
function spark(frame: Frame, mark: Mark): void {
  const { sprites, seconds } = frame;
  if (mark.share === 0 || mark.share === 1) {
    sprites.glow(mark, 22, 0.3).tint(INK.goal, 0.8);
    drawDashes(frame, mark, INK.goal, 0.9);
    return;
  }
  const crackle = { colour: INK.goal, width: 5, alpha: 1 };
  for (let prong = 0; prong < 4; prong++) {
    const seed = Math.floor(seconds * 10) + prong * 9;
    drawBolt(sprites, [mark, offset(mark, (TURN * prong) / 4 + seconds * 2, 30)], seed, crackle);
  }
  sprites.glow(mark, 46, 1).tint(INK.goal, 1.1);
  drawDial(frame, mark, 1 - mark.share, INK.goal);
  for (const across of [-TURN / 4, TURN / 4].map((turn) => mark.direction + turn))
    for (const metres of [66, 96]) sprites.arrow(offset(mark, across, metres), across + Math.PI, 16).tint(INK.goal);
}

function pen(frame: Frame, mark: Mark): void {
  frame.sprites.ring(mark, { width: 2, haze: mark.radius * 0.2 }).tint(INK.goal, 0.6);
  drawDial(frame, mark, mark.share, INK.goal);
}

/** Red arrows stand on the side that it is fired on from. */
function zone(frame: Frame, mark: Mark): void {
  const { sprites, seconds } = frame;
  pen(frame, mark);
  sprites.glow(mark, 26, 0.8).tint(INK.goal);
  sprites
    .wedge({ ...mark, radius: 8 }, { direction: seconds * 1.6, halfAngle: 0.25 }, mark.radius, 0)
    .tint(INK.goal, 0.25);
  for (const swing of [-0.2, 0, 0.2])
    sprites.arrow(offset(mark, mark.direction + swing, mark.radius + 22), mark.direction + Math.PI, 15).tint(INK.bolt);
}

function net(frame: Frame, mark: Mark): void {
  pen(frame, mark);
  for (const share of [0.25, 0.6]) drawDashes(frame, { ...mark, radius: mark.radius * share }, INK.goal, 0.7);
  drawInward(frame, { ...mark, radius: mark.radius + 12 }, 8, INK.goal);
}

function stone(frame: Frame, mark: Mark): void {
  const { models, sprites, seconds } = frame;
  models.draw('sunstone', tumble({ ...mark, radius: STONE_METRES }, 1, seconds * 2, true));
  sprites.glow(mark, STONE_METRES * 3.4).tint(INK.goal, 0.7);
  for (let ray = 0; ray < 5; ray++)
    sprites.beam(mark, offset(mark, seconds * 0.5 + (TURN * ray) / 5, 56), 5, 1).tint(INK.goal);
  ping(frame, mark);
}

/** It counts only for a slung ship, and is lit only for one. */
function hoop(frame: Frame, mark: Mark): void {
  const { sprites, seconds, scene } = frame;
  const lit = isSlung(scene.flight.kit);
  if (lit) sprites.ring(mark, { width: 6, haze: 26 }).tint(INK.goal, 1.2);
  else drawDashes(frame, mark, INK.goal, 1);
  for (let lamp = 0; lamp < HOOP_LAMPS; lamp++) {
    const at = offset(mark, seconds * 0.8 + (TURN * lamp) / HOOP_LAMPS, mark.radius);
    sprites.glow(at, lit ? 15 : 9, 1).tint(INK.goal);
  }
}

function spot(frame: Frame, mark: Mark): void {
  const { sprites, lens, scene } = frame;
  sprites.ring(mark, { width: 3, haze: 12 }).tint(INK.goal, 0.9);
  drawInward(frame, mark, 4, INK.goal);
  const alpha = progress(gap(mark, scene.flight.player), 0, mark.radius);
  sprites.text({ x: mark.x, y: mark.y, radius: SPOT_PIXELS * lens.metresPerPixel }, 'Here', INK.goal, alpha);
}

function line({ sprites, scene }: Frame, mark: Mark): void {
  const end = reachOfFire(scene.flight, mark, offset(mark, mark.direction, mark.metres));
  sprites.beam(mark, end, mark.radius + (1 - mark.share) * 26).tint(INK.bolt, 0.15 + mark.share * 0.3);
  sprites.beam(mark, end, 2.5).tint(INK.bolt, 0.5 + mark.share);
}

const PAINTERS: Record<Mark['kind'], (frame: Frame, mark: Mark) => void> = {
  pod,
  spark,
  zone,
  net,
  stone,
  hoop,
  spot,
  line,
  tuning,
  exit,
  lode,
  scan,
  searchlight,
  tether,
  strike,
  lock,
  slot,
  lunge,
  temper,
};

export function drawTaskMarks(frame: Frame): void {
  for (const mark of frame.scene.marks)
    if (frame.lens.sees(mark, mark.radius * 2 + mark.metres + 90)) PAINTERS[mark.kind](frame, mark);
}
