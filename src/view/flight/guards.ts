// What keeps each flagship's core shut, and how near the player is to opening it.

import type { Colour } from '../../content/looks';
import { progress, TURN } from '../../core/maths';
import { bearing, distance, nearest, offset, type Circle } from '../../core/vector';
import { VENT } from '../../flight/flagship/core';
import { FLANK, tearingMetres } from '../../flight/flagship/methods';
import { partsOf } from '../../flight/flagship/parts';
import type { Method } from '../../flight/rules';
import type { Duel } from '../../flight/state';
import type { Pose } from '../models';
import { INK } from '../palette';
import { placeOf, type Frame } from './frame';
import { drawDashes, drawDial, drawInward } from './gauges';
import { drawBolt } from './rays';

export interface Guard {
  pose: Pose;
  duel: Duel;
  /** From 1 while it holds down to 0 once the core is bare. */
  held: number;
}

const BUBBLE_RADII = 1.5;
const DOME_RADII = 1.62;
const CRACKLES = 3;
const ARM_LINKS = 2;
/** A dome starts to tear this far before it gives. */
const STRAIN_METRES = 220;

function round({ x, y, radius }: Circle, radii: number): Circle {
  return { x, y, radius: radius * radii };
}

/** A guard that cannot be broken for now burns white. */
function inkOf({ duel }: Guard, usual: Colour): Colour {
  return duel.waryTicks > 0 ? INK.white : usual;
}

/** The amber arc grows from its nose as the player gets round, and the core opens when it reaches the shield's end. */
function flank({ sprites, seconds }: Frame, guard: Guard): void {
  const { pose, duel, held } = guard;
  const wall = round(pose, BUBBLE_RADII);
  const cover = { direction: pose.heading, halfAngle: FLANK.halfAngle };
  sprites.ring(wall, { width: 7, haze: 20, ripple: 0.4, ...cover }).tint(inkOf(guard, INK.fire), held);
  const stern = { direction: pose.heading + Math.PI, halfAngle: Math.PI - FLANK.halfAngle };
  if (duel.waryTicks === 0) sprites.wedge(pose, stern, pose.radius * 3, seconds * 8).tint(INK.goal, 0.22 * held);
  for (const side of [-1, 1])
    sprites.glow(offset(pose, pose.heading + side * FLANK.halfAngle, wall.radius), 24, 0.8).tint(INK.goal, held);
  const gained = { direction: pose.heading + duel.meter / 2, halfAngle: Math.abs(duel.meter) / 2 };
  const track = round(pose, BUBBLE_RADII + 0.22);
  sprites.ring(track, { width: 5, ...gained }).tint(INK.goal, 1.4 * held);
  const way = pose.heading + duel.meter;
  const onward = way + (Math.sign(duel.meter) * TURN) / 4;
  sprites.arrow(offset(pose, way, track.radius), onward, 16).tint(INK.goal, held * progress(gained.halfAngle, 0, 0.1));
}

function bait({ sprites }: Frame, guard: Guard): void {
  const prow = { width: 3, haze: 14, direction: guard.pose.heading, halfAngle: 0.85 };
  sprites.ring(round(guard.pose, BUBBLE_RADII + 0.1), prow).tint(inkOf(guard, INK.fire), guard.held * 0.7);
}

function arc({ sprites, seconds }: Frame, guard: Guard): void {
  const { pose, held } = guard;
  const bubble = round(pose, BUBBLE_RADII);
  const colour = inkOf(guard, INK.lightning);
  sprites.dome(bubble, { tear: 1 - held }).tint(colour, held);
  const seed = Math.floor(seconds * 14);
  for (let crackle = 0; crackle < CRACKLES; crackle++) {
    const start = seconds * 1.7 + (TURN * crackle) / CRACKLES;
    for (const from of [start, start + 0.6]) {
      const ends = [offset(pose, from, bubble.radius), offset(pose, from + 0.6, bubble.radius)] as const;
      drawBolt(sprites, ends, seed + from, { colour, width: 5, alpha: held * 0.8 });
    }
  }
}

function turrets(frame: Frame, guard: Guard): void {
  const { sprites, seconds, scene } = frame;
  const { pose, held } = guard;
  sprites.dome(round(pose, 1.2), { tear: 1 - held }).tint(inkOf(guard, INK.fire), held * 0.55);
  for (const turret of partsOf(scene.flight)) {
    const seat = placeOf(frame, turret);
    const at = offset(seat, bearing(seat, pose), seat.radius * 0.6);
    sprites.ring(round(seat, 1.5), { width: 2.5, haze: 8 }).tint(INK.fire);
    sprites.beam(at, pose, 18).tint(INK.fire, 1.1);
    sprites.beam(at, pose, 4).tint(INK.white, 1.2);
    for (const lag of [0, 0.33, 0.67])
      sprites
        .glow(offset(at, bearing(at, pose), distance(at, pose) * ((seconds * 1.4 + lag) % 1)), 17, 1)
        .tint(INK.goal);
  }
}

function plates(frame: Frame, guard: Guard): void {
  const { sprites, models, scene } = frame;
  const { pose } = guard;
  const parts = partsOf(scene.flight).map((part) => placeOf(frame, part));
  for (const part of parts) {
    const heading = bearing(pose, part);
    const radius = (distance(pose, part) - pose.radius * 0.6) / ARM_LINKS;
    for (let link = 1; link <= ARM_LINKS; link++)
      models.draw('orreryLink', { ...pose, ...offset(part, heading, -radius * link), radius, heading });
  }
  const [first] = parts;
  if (!first) return;
  const orbit = { x: pose.x, y: pose.y, radius: distance(pose, first) };
  sprites.ring(orbit, { width: 2.5, haze: 16 }).tint(inkOf(guard, INK.fire), guard.held * 0.55);
}

/** The ring to dive into, which runs down as the vent closes. */
function vent(frame: Frame, { pose, duel }: Guard): void {
  if (duel.meter === 0) return;
  const ring = { x: pose.x, y: pose.y, radius: VENT.metres };
  frame.sprites.ring(ring, { width: 2, haze: 50 }).tint(INK.goal, 0.7);
  drawDial(frame, ring, duel.meter / VENT.ticks, INK.goal);
  drawInward(frame, { ...ring, radius: ring.radius + 14 }, 8, INK.goal);
}

/** The dome splits toward the hole as it nears the dashed rim, where it gives way. */
function rim(frame: Frame, guard: Guard): void {
  const { sprites, scene, seconds } = frame;
  const { pose, duel, held } = guard;
  const hole = nearest(pose, scene.hazards.holes);
  const ready = hole && duel.waryTicks === 0;
  const strain = ready ? progress(distance(hole, pose) - tearingMetres(hole, pose), STRAIN_METRES, 0) : 0;
  const direction = hole ? bearing(pose, hole) : 0;
  const dome = round(pose, DOME_RADII);
  sprites.dome(dome, { dark: 0.42, tear: Math.max(strain * 0.3, 1 - held), direction });
  sprites.tint(inkOf(guard, INK.emp), Math.min(1, held * 3));
  if (!ready) return;
  drawDashes(frame, { ...hole, radius: tearingMetres(hole, pose) - pose.radius }, INK.goal, 1.2 * held);
  for (let wisp = 0; wisp < 7; wisp++) {
    const life = (seconds * 1.3 + wisp * 0.37) % 1;
    const from = offset(pose, direction + (wisp - 3) * 0.17, dome.radius);
    const way = bearing(from, hole);
    sprites.flame(offset(from, way, life * 90), way, 60, 6).tint(INK.emp, strain * Math.sin(life * Math.PI));
  }
}

/** The Tollkeeper's guard is its ring of links, which is a part of its rig. */
export const GUARDS: Partial<Record<Method, (frame: Frame, guard: Guard) => void>> = {
  flank,
  bait,
  arc,
  turrets,
  plates,
  vent,
  rim,
};
