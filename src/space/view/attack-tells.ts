// Draws warnings of flagship attacks and of raiders warping in, from the same numbers that the simulation fires by.

import { lerp, TURN } from '@/engine/sim/maths';
import { bearing, offset, type Circle, type Point } from '@/engine/sim/vector';
import { BAY_RADII, bayDirections, combLaneOrigins } from '../sim/flagship/attacks';
import { flagshipOf, type AttackPlanOf } from '../sim/flagship/core';
import { telegraphOf, type Telegraph } from '../sim/flagship/telegraph';
import type { Gun } from '../sim/rules';
import { fanDirections } from '../sim/shots';
import { WARP_TICKS } from '../sim/warps';
import { flagshipWarpIn } from './flagship/entrance';
import { PALETTE } from '@/engine/render/palette';
import { lineOfFireEnd, drawWarningBeam } from './line-of-fire';
import type { FlightFrame } from './flight-frame';
import { SIDES } from './part-poses';
import type { Arc } from '../sim/state';

const ARROW_SPACING_METRES = 70;
const LOB_METRES = 110;
/** A sector fades toward its rim, so it is drawn a little past the shots' range. */
const SWEEP_FRINGE = 1.15;

/** Shots start at the flagship's rim, not its centre. */
function drawFiringLine(frame: FlightFrame, tell: Telegraph, direction: number, gun: Gun): void {
  const { readiness } = tell;
  const from = { ...offset(tell, direction, tell.radius), radius: gun.shotRadius };
  const to = lineOfFireEnd(frame.scene.flight, from, offset(from, direction, gun.range));
  drawWarningBeam(frame, from, to, { readiness, taper: 0.5 });
  frame.sprites.glow(from, 10 + readiness * 14, readiness).tint(PALETTE.bolt);
}

/** The safe gap in a ring of shots: amber, with arrows that run in toward the flagship. */
export function drawSafeGap({ sprites, seconds }: FlightFrame, from: Circle, arc: Arc, reach: number): void {
  sprites.wedge(from, arc, reach, seconds * 8).tint(PALETTE.goal, 0.3);
  for (const side of SIDES) {
    const edge = arc.direction + side * arc.halfAngle;
    sprites.beam(offset(from, edge, from.radius), offset(from, edge, reach), 4.5, 1).tint(PALETTE.goal, 1.4);
  }
  const slid = (seconds * 90) % ARROW_SPACING_METRES;
  for (let out = reach - 110 - slid; out > from.radius + 20; out -= ARROW_SPACING_METRES) {
    sprites.arrow(offset(from, arc.direction, out), arc.direction + Math.PI, 21).tint(PALETTE.goal);
  }
}

function drawRingTell(frame: FlightFrame, tell: Telegraph, { gapHalfAngle, gun }: AttackPlanOf<'ring'>): void {
  const { direction, readiness } = tell;
  const danger = { direction: direction + Math.PI, halfAngle: Math.PI - gapHalfAngle };
  const swell = { x: tell.x, y: tell.y, radius: tell.radius * (2.1 - readiness * 0.95) };
  frame.sprites.ring(swell, { width: 4 + readiness * 5, haze: 30, ...danger }).tint(PALETTE.bolt, 0.3 + readiness);
  drawSafeGap(frame, tell, { direction, halfAngle: gapHalfAngle }, tell.radius + gun.range);
}

/** Each stream has its sector, a line where it starts, and arrows the way that it will swing. */
function drawSweepTell(frame: FlightFrame, tell: Telegraph, { gun, halfAngle }: AttackPlanOf<'sweep'>): void {
  const { sprites, scene, seconds } = frame;
  const way = flagshipOf(scene.flight)?.flank ?? 1;
  const reach = tell.radius + gun.range;
  for (const direction of fanDirections(gun, tell.direction)) {
    sprites.wedge(tell, { direction, halfAngle }, reach * SWEEP_FRINGE, -seconds * 12);
    sprites.tint(PALETTE.bolt, 0.08 + tell.readiness * 0.14);
    drawFiringLine(frame, tell, direction - way * halfAngle, gun);
    const last = direction + way * halfAngle;
    sprites.beam(offset(tell, last, tell.radius), offset(tell, last, reach), 2.5, 0.5).tint(PALETTE.bolt, 0.8);
    const swung = direction + way * halfAngle * (((seconds * 1.2) % 1) * 2 - 1);
    for (const metres of [170, 280])
      sprites.arrow(offset(tell, swung, metres), swung + (way * TURN) / 4, 14).tint(PALETTE.bolt, 0.8);
  }
}

/** A charge's lane is as wide as the hull, and ends where the nose will stop. */
function drawChargeTell({ sprites, seconds }: FlightFrame, tell: Telegraph): void {
  const end = offset(tell.spots[0] ?? tell, tell.direction, tell.radius);
  sprites.lane(tell, end, tell.radius, { filled: tell.readiness, slid: seconds * 260 });
  sprites.tint(PALETTE.bolt, 0.6 + tell.readiness * 0.5);
}

/** The outer ring is the blast's reach, and the shell lands as the inner one meets it. */
function drawShellsTell({ sprites }: FlightFrame, tell: Telegraph, { reach, pattern }: AttackPlanOf<'shells'>): void {
  const { readiness } = tell;
  for (const { x, y } of tell.spots) {
    sprites.ring({ x, y, radius: reach }, { width: 3, haze: 10 }).tint(PALETTE.bolt, 0.7 + readiness * 0.6);
    sprites.ring({ x, y, radius: reach * readiness }, { width: 2, haze: reach * 2 }).tint(PALETTE.bolt, 0.55);
    if (pattern === 'self') continue;
    for (const angle of [TURN / 8, -TURN / 8])
      sprites.beam(offset({ x, y }, angle, -14), offset({ x, y }, angle, 14), 3).tint(PALETTE.bolt, 1.4);
    const lobbed = (share: number): Point => ({
      x: lerp(tell.x, x, share),
      y: lerp(tell.y, y, share) + Math.sin(share * Math.PI) * LOB_METRES,
    });
    sprites.flame(lobbed(readiness), bearing(lobbed(readiness - 0.05), lobbed(readiness)), 46, 7).tint(PALETTE.fire);
  }
}

function drawTell(frame: FlightFrame, tell: Telegraph): void {
  const { plan, direction, readiness } = tell;
  if (plan.kind === 'ring') drawRingTell(frame, tell, plan);
  else if (plan.kind === 'sweep') drawSweepTell(frame, tell, plan);
  else if (plan.kind === 'charge') drawChargeTell(frame, tell);
  else if (plan.kind === 'shells') drawShellsTell(frame, tell, plan);
  else if (plan.kind === 'launch')
    for (const bay of bayDirections(plan, direction))
      drawVortex(frame, { ...offset(tell, bay, tell.radius * BAY_RADII), radius: 18 }, readiness);
  else
    for (const from of plan.kind === 'comb' ? combLaneOrigins(plan, tell) : [tell])
      for (const lane of fanDirections(plan.gun, direction))
        drawFiringLine(frame, { ...tell, ...from }, lane, plan.gun);
}

function drawVortex({ sprites, seconds }: FlightFrame, { x, y, radius }: Circle, readiness: number): void {
  sprites.glow({ x, y }, radius * (0.8 + readiness * 1.8), readiness).tint(PALETTE.hostile, 0.9);
  const ring = { x, y, radius: radius * (2.6 - readiness * 1.4) };
  for (const direction of [seconds * 7, seconds * 7 + Math.PI])
    sprites.ring(ring, { width: 3, direction, halfAngle: 1.1 }).tint(PALETTE.hostile, 0.3 + readiness);
}

export function drawTells(frame: FlightFrame): void {
  const { flight, rules } = frame.scene;
  const tell = telegraphOf(flight, rules);
  if (tell) drawTell(frame, tell);
  // A flagship has an entrance of its own.
  const entering = flagshipWarpIn(frame.scene);
  for (const warp of flight.warps) if (warp !== entering) drawVortex(frame, warp, 1 - warp.ticksLeft / WARP_TICKS);
}
