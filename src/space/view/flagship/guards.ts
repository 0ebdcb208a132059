// Draws each flagship's guard: what keeps its core shut, and how near the player is to opening it.

import { inverseLerp, TURN } from '@/engine/sim/maths';
import { bearing, distance, nearest, offset, type Circle } from '@/engine/sim/vector';
import { VENT } from '../../sim/flagship/core';
import { FLANK, tearingMetres } from '../../sim/flagship/weaknesses';
import { flagshipPartsOf } from '../../sim/flagship/parts';
import type { Duel } from '../../sim/flagship/state';
import type { FlagshipMethod } from '../../sim/rules';
import { PALETTE, type Colour } from '@/engine/render/palette';
import { interpolatedCircle, type FlightFrame } from '../flight-frame';
import { drawDashedCircle, drawDial, drawInwardArrows } from '../ring-shapes';
import { drawLightningBolt } from '@/engine/render/weapon-beams';
import type { Pose } from '@/engine/render/pose';
import { SIDES } from '../part-poses';

interface GuardState {
  pose: Pose;
  duel: Duel;
  /** 1 while the guard holds, easing to 0 once the core is open. */
  strength: number;
}

const BUBBLE_RADII = 1.5;
const DOME_RADII = 1.62;
const CRACKLES = 3;
const ARM_LINKS = 2;
/** A dome starts to tear this far before it gives. */
const STRAIN_METRES = 220;

function scaledCircle({ x, y, radius }: Circle, radii: number): Circle {
  return { x, y, radius: radius * radii };
}

/** A guard that cannot be broken for now burns white. */
function guardColour({ duel }: GuardState, usual: Colour): Colour {
  return duel.waryTicks > 0 ? PALETTE.white : usual;
}

/** The amber arc grows as the player circles the flagship. The core opens when it reaches the shield's end. */
function flank({ sprites, seconds }: FlightFrame, guard: GuardState): void {
  const { pose, duel, strength } = guard;
  const wall = scaledCircle(pose, BUBBLE_RADII);
  const cover = { direction: pose.heading, halfAngle: FLANK.halfAngle };
  sprites.ring(wall, { width: 7, haze: 20, ripple: 0.4, ...cover }).tint(guardColour(guard, PALETTE.fire), strength);
  const stern = { direction: pose.heading + Math.PI, halfAngle: Math.PI - FLANK.halfAngle };
  if (duel.waryTicks === 0)
    sprites.wedge(pose, stern, pose.radius * 3, seconds * 8).tint(PALETTE.goal, 0.22 * strength);
  for (const side of SIDES)
    sprites
      .glow(offset(pose, pose.heading + side * FLANK.halfAngle, wall.radius), 24, 0.8)
      .tint(PALETTE.goal, strength);
  const gained = { direction: pose.heading + duel.meter / 2, halfAngle: Math.abs(duel.meter) / 2 };
  const track = scaledCircle(pose, BUBBLE_RADII + 0.22);
  sprites.ring(track, { width: 5, ...gained }).tint(PALETTE.goal, 1.4 * strength);
  const way = pose.heading + duel.meter;
  const onward = way + (Math.sign(duel.meter) * TURN) / 4;
  const alpha = strength * inverseLerp(gained.halfAngle, 0, 0.1);
  sprites.arrow(offset(pose, way, track.radius), onward, 16).tint(PALETTE.goal, alpha);
}

function bait({ sprites }: FlightFrame, guard: GuardState): void {
  const prow = { width: 3, haze: 14, direction: guard.pose.heading, halfAngle: 0.85 };
  const colour = guardColour(guard, PALETTE.fire);
  sprites.ring(scaledCircle(guard.pose, BUBBLE_RADII + 0.1), prow).tint(colour, guard.strength * 0.7);
}

function arc({ sprites, seconds }: FlightFrame, guard: GuardState): void {
  const { pose, strength } = guard;
  const bubble = scaledCircle(pose, BUBBLE_RADII);
  const colour = guardColour(guard, PALETTE.lightning);
  sprites.dome(bubble, { tear: 1 - strength }).tint(colour, strength);
  const seed = Math.floor(seconds * 14);
  for (let crackle = 0; crackle < CRACKLES; crackle++) {
    const start = seconds * 1.7 + (TURN * crackle) / CRACKLES;
    for (const from of [start, start + 0.6]) {
      const ends = [offset(pose, from, bubble.radius), offset(pose, from + 0.6, bubble.radius)] as const;
      drawLightningBolt(sprites, ends, seed + from, { colour, width: 5, alpha: strength * 0.8 });
    }
  }
}

function turrets(frame: FlightFrame, guard: GuardState): void {
  const { sprites, seconds, scene } = frame;
  const { pose, strength } = guard;
  sprites.dome(scaledCircle(pose, 1.2), { tear: 1 - strength }).tint(guardColour(guard, PALETTE.fire), strength * 0.55);
  for (const turret of flagshipPartsOf(scene.flight)) {
    const mount = interpolatedCircle(frame, turret);
    const at = offset(mount, bearing(mount, pose), mount.radius * 0.6);
    sprites.ring(scaledCircle(mount, 1.5), { width: 2.5, haze: 8 }).tint(PALETTE.fire);
    sprites.beam(at, pose, 18).tint(PALETTE.fire, 1.1);
    sprites.beam(at, pose, 4).tint(PALETTE.white, 1.2);
    const [way, span] = [bearing(at, pose), distance(at, pose)];
    for (const lag of [0, 0.33, 0.67])
      sprites.glow(offset(at, way, span * ((seconds * 1.4 + lag) % 1)), 17, 1).tint(PALETTE.goal);
  }
}

function plates(frame: FlightFrame, guard: GuardState): void {
  const { sprites, models, scene } = frame;
  const { pose } = guard;
  const parts = flagshipPartsOf(scene.flight).map((part) => interpolatedCircle(frame, part));
  for (const part of parts) {
    const heading = bearing(pose, part);
    const radius = (distance(pose, part) - pose.radius * 0.6) / ARM_LINKS;
    for (let link = 1; link <= ARM_LINKS; link++)
      models.draw('orreryLink', { ...pose, ...offset(part, heading, -radius * link), radius, heading });
  }
  const [first] = parts;
  if (!first) return;
  const orbit = { x: pose.x, y: pose.y, radius: distance(pose, first) };
  sprites.ring(orbit, { width: 2.5, haze: 16 }).tint(guardColour(guard, PALETTE.fire), guard.strength * 0.55);
}

/** The ring to dive into, which runs down as the vent closes. */
function vent(frame: FlightFrame, { pose, duel }: GuardState): void {
  if (duel.meter === 0) return;
  const ring = { x: pose.x, y: pose.y, radius: VENT.metres };
  frame.sprites.ring(ring, { width: 2, haze: 50 }).tint(PALETTE.goal, 0.7);
  drawDial(frame, ring, duel.meter / VENT.ticks, PALETTE.goal);
  drawInwardArrows(frame, { ...ring, radius: ring.radius + 14 }, 8);
}

/** The dome splits toward the hole as it nears the dashed rim, where it gives way. */
function rim(frame: FlightFrame, guard: GuardState): void {
  const { sprites, scene, seconds } = frame;
  const { pose, duel, strength } = guard;
  const hole = nearest(pose, scene.hazards.holes);
  const ready = hole && duel.waryTicks === 0;
  const strain = ready ? inverseLerp(distance(hole, pose) - tearingMetres(hole, pose), STRAIN_METRES, 0) : 0;
  const direction = hole ? bearing(pose, hole) : 0;
  const dome = scaledCircle(pose, DOME_RADII);
  sprites.dome(dome, { dark: 0.42, tear: Math.max(strain * 0.3, 1 - strength), direction });
  sprites.tint(guardColour(guard, PALETTE.emp), Math.min(1, strength * 3));
  if (!ready) return;
  drawDashedCircle(frame, { ...hole, radius: tearingMetres(hole, pose) - pose.radius }, PALETTE.goal, 1.2 * strength);
  for (let wisp = 0; wisp < 7; wisp++) {
    const life = (seconds * 1.3 + wisp * 0.37) % 1;
    const from = offset(pose, direction + (wisp - 3) * 0.17, dome.radius);
    const way = bearing(from, hole);
    sprites.flame(offset(from, way, life * 90), way, 60, 6).tint(PALETTE.emp, strain * Math.sin(life * Math.PI));
  }
}

type GuardPainters = Partial<Record<FlagshipMethod, (frame: FlightFrame, guard: GuardState) => void>>;

/** The Tollkeeper's guard is its ring of links, which is a part of its rig. */
export const GUARD_PAINTERS: GuardPainters = { flank, bait, arc, turrets, plates, vent, rim };
