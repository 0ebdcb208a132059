// What a task puts in the world that is no body. Amber says "come here", and red "keep off".

import { lerp, TURN } from '../../core/maths';
import { offset } from '../../core/vector';
import type { Mark } from '../../flight/scene';
import { INK } from '../palette';
import { tumble } from './field';
import type { Frame } from './frame';
import { drawDashes, drawDial, drawInward } from './gauges';
import { drawBolt } from './rays';

const POD_METRES = 16;
const STONE_METRES = 17;
const HOOP_LAMPS = 8;

/** A ring that keeps spreading from something to be fetched. */
function ping({ sprites, seconds }: Frame, mark: Mark): void {
  const life = (seconds * 0.8) % 1;
  sprites.ring({ ...mark, radius: mark.radius * (0.6 + life) }, { width: 2.5 }).tint(INK.goal, 1 - life);
}

function pod(frame: Frame, mark: Mark): void {
  const { models, sprites, seconds } = frame;
  const { x, y, direction: heading } = mark;
  sprites.beam(mark, offset(mark, heading, -90), 9, 1).tint(INK.friend, 0.6);
  sprites.glow(mark, POD_METRES * 3.4).tint(INK.friend, 0.6);
  models.draw('pod', { x, y, radius: POD_METRES, heading, roll: Math.sin(seconds * 2.4) * 0.5, pitch: 0, height: 0 });
  ping(frame, mark);
}

function spark(frame: Frame, mark: Mark): void {
  const { sprites, seconds } = frame;
  const crackle = { colour: INK.goal, width: 5, alpha: 1 };
  for (let prong = 0; prong < 4; prong++) {
    const seed = Math.floor(seconds * 10) + prong * 9;
    drawBolt(sprites, [mark, offset(mark, (TURN * prong) / 4 + seconds * 2, 30)], seed, crackle);
  }
  sprites.glow(mark, 42, 1).tint(INK.goal, 1.1);
  ping(frame, mark);
}

function zone(frame: Frame, mark: Mark): void {
  const { sprites } = frame;
  sprites.ring(mark, { width: 1.5, haze: mark.radius * 0.3 }).tint(INK.goal, 0.4);
  drawDashes(frame, mark, INK.goal, 0.9);
  sprites.ring({ ...mark, radius: mark.radius * mark.share }, { width: 1.5, haze: 400 }).tint(INK.goal, 0.35);
  drawDial(frame, mark, mark.share, INK.goal);
}

function stone(frame: Frame, mark: Mark): void {
  const { models, sprites, seconds } = frame;
  models.draw('sunstone', tumble({ ...mark, radius: STONE_METRES }, 1, seconds * 2, true));
  sprites.glow(mark, STONE_METRES * 4).tint(INK.goal, 0.9);
  for (let ray = 0; ray < 6; ray++)
    sprites.beam(mark, offset(mark, seconds * 0.5 + (TURN * ray) / 6, 56), 5, 1).tint(INK.goal);
  ping(frame, mark);
}

function hoop({ sprites, seconds }: Frame, mark: Mark): void {
  sprites.ring(mark, { width: 5.5, haze: 16 }).tint(INK.goal, 1.1);
  for (let lamp = 0; lamp < HOOP_LAMPS; lamp++)
    sprites.glow(offset(mark, seconds * 0.8 + (TURN * lamp) / HOOP_LAMPS, mark.radius), 13, 1).tint(INK.goal);
  for (const lag of [0, 0.33, 0.67]) {
    const life = (seconds * 0.9 + lag) % 1;
    const at = offset(mark, mark.direction, lerp(-1, 1, life) * mark.radius);
    sprites.arrow(at, mark.direction, 17).tint(INK.goal, Math.sin(life * Math.PI));
  }
}

function spot(frame: Frame, mark: Mark): void {
  frame.sprites.ring(mark, { width: 2, haze: 12 }).tint(INK.goal, 0.6);
  drawInward(frame, mark, 4, INK.goal);
}

function line({ sprites }: Frame, mark: Mark): void {
  const end = offset(mark, mark.direction, mark.metres);
  sprites.lane(mark, end, mark.radius, { filled: mark.share }).tint(INK.bolt, 0.5 + mark.share * 0.6);
  sprites.beam(mark, end, 2.5).tint(INK.bolt, 0.4 + mark.share);
}

const PAINTERS: Record<Mark['kind'], (frame: Frame, mark: Mark) => void> = {
  pod,
  spark,
  zone,
  stone,
  hoop,
  spot,
  line,
};

export function drawTaskMarks(frame: Frame): void {
  for (const mark of frame.scene.marks)
    if (frame.lens.sees(mark, mark.radius * 2 + mark.metres + 90)) PAINTERS[mark.kind](frame, mark);
}
