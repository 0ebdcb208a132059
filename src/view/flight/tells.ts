// What is about to happen: a flagship's attack, drawn from the same figures that will fire it, and warps.

import { lerp, TURN } from '../../core/maths';
import { bearing, offset, type Circle, type Point } from '../../core/vector';
import { BAY_RADII, bayDirections, teethOf } from '../../flight/flagship/attacks';
import { flagshipOf, type Plan } from '../../flight/flagship/core';
import { tellOf, type Tell } from '../../flight/flagship/tells';
import type { Gun } from '../../flight/rules';
import { fanOut } from '../../flight/shots';
import { WARP_TICKS } from '../../flight/warps';
import { INK } from '../palette';
import { reachOfFire } from './cover';
import type { Frame } from './frame';

const ARROW_SPACING_METRES = 70;
const LOB_METRES = 110;
/** A sector fades toward its rim, so it is drawn a little past the shots' range. */
const SWEEP_FRINGE = 1.15;

/** Shots leave a flagship's radius out from where they are aimed from. */
function drawLine({ sprites, scene }: Frame, tell: Tell, direction: number, gun: Gun): void {
  const from = offset(tell, direction, tell.radius);
  const to = reachOfFire(scene.flight, { ...from, radius: gun.shotRadius }, offset(from, direction, gun.range));
  sprites.beam(from, to, gun.shotRadius + (1 - tell.readiness) * 26, 0.5).tint(INK.bolt, 0.15 + tell.readiness * 0.3);
  sprites.beam(from, to, 2.5, 0.5).tint(INK.bolt, 0.5 + tell.readiness);
  sprites.glow(from, 10 + tell.readiness * 14, tell.readiness).tint(INK.bolt);
}

/** The safe way is amber, with arrows that run in toward the flagship. */
export function drawGap(
  { sprites, seconds }: Frame,
  from: Circle,
  arc: { direction: number; halfAngle: number },
  reach: number,
): void {
  sprites.wedge(from, arc, reach, seconds * 8).tint(INK.goal, 0.3);
  for (const side of [-1, 1]) {
    const edge = arc.direction + side * arc.halfAngle;
    sprites.beam(offset(from, edge, from.radius), offset(from, edge, reach), 4.5, 1).tint(INK.goal, 1.4);
  }
  const slid = (seconds * 90) % ARROW_SPACING_METRES;
  for (let out = reach - 110 - slid; out > from.radius + 20; out -= ARROW_SPACING_METRES) {
    sprites.arrow(offset(from, arc.direction, out), arc.direction + Math.PI, 21).tint(INK.goal);
  }
}

function drawRing(frame: Frame, tell: Tell, { gapHalfAngle, gun }: Plan<'ring'>): void {
  const { direction, readiness } = tell;
  const danger = { direction: direction + Math.PI, halfAngle: Math.PI - gapHalfAngle };
  const swell = { x: tell.x, y: tell.y, radius: tell.radius * (2.1 - readiness * 0.95) };
  frame.sprites.ring(swell, { width: 4 + readiness * 5, haze: 30, ...danger }).tint(INK.bolt, 0.3 + readiness);
  drawGap(frame, tell, { direction, halfAngle: gapHalfAngle }, tell.radius + gun.range);
}

/** Each stream has its sector, a line where it starts, and arrows the way that it will swing. */
function drawSweep(frame: Frame, tell: Tell, { gun, halfAngle }: Plan<'sweep'>): void {
  const { sprites, scene, seconds } = frame;
  const way = flagshipOf(scene.flight)?.flank ?? 1;
  const reach = tell.radius + gun.range;
  for (const direction of fanOut(gun, tell.direction)) {
    sprites.wedge(tell, { direction, halfAngle }, reach * SWEEP_FRINGE, -seconds * 12);
    sprites.tint(INK.bolt, 0.08 + tell.readiness * 0.14);
    drawLine(frame, tell, direction - way * halfAngle, gun);
    const last = direction + way * halfAngle;
    sprites.beam(offset(tell, last, tell.radius), offset(tell, last, reach), 2.5, 0.5).tint(INK.bolt, 0.8);
    const swung = direction + way * halfAngle * (((seconds * 1.2) % 1) * 2 - 1);
    for (const metres of [170, 280])
      sprites.arrow(offset(tell, swung, metres), swung + (way * TURN) / 4, 14).tint(INK.bolt, 0.8);
  }
}

/** As wide as its hull, and as long as its nose will get. */
function drawCharge({ sprites, seconds }: Frame, tell: Tell): void {
  const end = offset(tell.spots[0] ?? tell, tell.direction, tell.radius);
  sprites.lane(tell, end, tell.radius, { filled: tell.readiness, slid: seconds * 260 });
  sprites.tint(INK.bolt, 0.6 + tell.readiness * 0.5);
}

/** The outer ring is the blast's reach, and the shell lands as the inner one meets it. */
function drawShells({ sprites }: Frame, tell: Tell, { reach, pattern }: Plan<'shells'>): void {
  const { readiness } = tell;
  for (const { x, y } of tell.spots) {
    sprites.ring({ x, y, radius: reach }, { width: 3, haze: 10 }).tint(INK.bolt, 0.7 + readiness * 0.6);
    sprites.ring({ x, y, radius: reach * readiness }, { width: 2, haze: reach * 2 }).tint(INK.bolt, 0.55);
    if (pattern === 'self') continue;
    for (const angle of [TURN / 8, -TURN / 8])
      sprites.beam(offset({ x, y }, angle, -14), offset({ x, y }, angle, 14), 3).tint(INK.bolt, 1.4);
    const lobbed = (share: number): Point => ({
      x: lerp(tell.x, x, share),
      y: lerp(tell.y, y, share) + Math.sin(share * Math.PI) * LOB_METRES,
    });
    sprites.flame(lobbed(readiness), bearing(lobbed(readiness - 0.05), lobbed(readiness)), 46, 7).tint(INK.fire);
  }
}

function drawTell(frame: Frame, tell: Tell): void {
  const { plan, direction, readiness } = tell;
  switch (plan.kind) {
    case 'ring':
      return drawRing(frame, tell, plan);
    case 'sweep':
      return drawSweep(frame, tell, plan);
    case 'charge':
      return drawCharge(frame, tell);
    case 'shells':
      return drawShells(frame, tell, plan);
    case 'lanes':
    case 'comb':
      for (const from of plan.kind === 'comb' ? teethOf(plan, tell) : [tell])
        for (const lane of fanOut(plan.gun, direction)) drawLine(frame, { ...tell, ...from }, lane, plan.gun);
      return undefined;
    case 'launch':
      for (const bay of bayDirections(plan, direction))
        drawVortex(frame, { ...offset(tell, bay, tell.radius * BAY_RADII), radius: 18 }, readiness);
      return undefined;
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
