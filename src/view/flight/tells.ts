// What is about to happen: a flagship's attack, drawn from the same figures that will fire it, and warps.

import { offset, type Circle } from '../../core/vector';
import { BAY_RADII, bayDirections } from '../../flight/flagship/attacks';
import { tellOf, type Tell } from '../../flight/flagship/tells';
import type { Gun } from '../../flight/rules';
import { fanOut } from '../../flight/shots';
import { WARP_TICKS } from '../../flight/warps';
import { INK } from '../palette';
import type { Frame } from './frame';

const ARROW_SPACING_METRES = 70;

function drawLine({ sprites }: Frame, tell: Tell, direction: number, gun: Gun): void {
  const [from, to] = [offset(tell, direction, tell.radius), offset(tell, direction, tell.radius + gun.range)];
  sprites.beam(from, to, 6 + (1 - tell.readiness) * 26, 0.5).tint(INK.bolt, 0.15 + tell.readiness * 0.3);
  sprites.beam(from, to, 2.5, 0.5).tint(INK.bolt, 0.5 + tell.readiness);
}

/** The safe way is amber, with arrows that run in toward the flagship. */
export function drawGap(
  { sprites, seconds }: Frame,
  from: Circle,
  arc: { direction: number; halfAngle: number },
  reach: number,
): void {
  sprites.wedge(from, arc, reach, seconds * 8).tint(INK.goal, 0.2);
  for (const side of [-1, 1]) {
    const edge = arc.direction + side * arc.halfAngle;
    sprites.beam(offset(from, edge, from.radius), offset(from, edge, reach), 3, 1).tint(INK.goal, 1.1);
  }
  const slid = (seconds * 90) % ARROW_SPACING_METRES;
  for (let out = reach - 110 - slid; out > from.radius + 20; out -= ARROW_SPACING_METRES) {
    sprites.arrow(offset(from, arc.direction, out), arc.direction + Math.PI, 17).tint(INK.goal, 0.6);
  }
}

function drawTell(frame: Frame, tell: Tell): void {
  const { plan, direction, readiness } = tell;
  const { sprites } = frame;
  if (plan.kind === 'ring') {
    const danger = { direction: direction + Math.PI, halfAngle: Math.PI - plan.gapHalfAngle };
    const swell = { x: tell.x, y: tell.y, radius: tell.radius * (2.1 - readiness * 0.95) };
    sprites.ring(swell, { width: 4 + readiness * 5, haze: 30, ...danger }).tint(INK.bolt, 0.3 + readiness);
    drawGap(frame, tell, { direction, halfAngle: plan.gapHalfAngle }, tell.radius + plan.gun.range);
  } else if (plan.kind === 'lanes') {
    for (const lane of fanOut(plan.gun, direction)) drawLine(frame, tell, lane, plan.gun);
  } else if (plan.kind === 'sweep') {
    sprites.wedge(tell, { direction, halfAngle: plan.halfAngle }, tell.radius + plan.gun.range, -frame.seconds * 12);
    sprites.tint(INK.bolt, 0.1 + readiness * 0.18);
    for (const side of [-1, 1]) drawLine(frame, tell, direction + side * plan.halfAngle, plan.gun);
  } else {
    for (const bay of bayDirections(plan, direction)) {
      drawVortex(frame, { ...offset(tell, bay, tell.radius * BAY_RADII), radius: 18 }, readiness);
    }
  }
}

function drawVortex({ sprites, seconds }: Frame, { x, y, radius }: Circle, readiness: number): void {
  sprites.glow({ x, y }, radius * (0.8 + readiness * 1.8), readiness).tint(INK.hostile, 0.9);
  for (const side of [0, Math.PI]) {
    const ring = { x, y, radius: radius * (2.6 - readiness * 1.4) };
    sprites.ring(ring, { width: 3, direction: seconds * 7 + side, halfAngle: 1.1 }).tint(INK.hostile, 0.3 + readiness);
  }
}

export function drawTells(frame: Frame): void {
  const { flight, rules } = frame.scene;
  const tell = tellOf(flight, rules);
  if (tell) drawTell(frame, tell);
  for (const warp of flight.warps) drawVortex(frame, warp, 1 - warp.ticksLeft / WARP_TICKS);
}
