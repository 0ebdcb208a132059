// What a track is, and the parts that the game's own courses and players' designs are both built of.

import { NO_HAZARDS } from '@/space/content/base-rules';
import { worldAt } from '@/space/content/worlds';
import { TURN } from '@/engine/sim/maths';
import { distance, offset, ORIGIN, type Circle, type Point } from '@/engine/sim/vector';
import { createFence, FENCE_CYCLE_TICKS } from '@/space/sim/features/pylons';
import type { Hazards, PylonFence, Whirlpool } from '@/space/sim/hazards';
import type { Ring } from '@/space/sim/race-state';
import type { RockSpec } from '@/space/sim/spawn';
import type { CentreLine, Pose } from './centre-line';

/** The first ring is wide enough for the whole field. */
export const START_RING_RADIUS = 138;
export const HOLE = { radius: 55, reach: 600, metres: 290 };
export const SHADE_ROCK = { apartMetres: 130, radius: 74, northMetres: 230, asideMetres: 135 };
const GYRE = { radius: 430, halfWidth: 165, speed: 175, swingMetres: 70 };
const FENCE_RADIUS = 135;
const FLARE_SECONDS = 16;
const GRID_CLEARANCE_METRES = 210;
const RIM_METRES = 900;
const FIRST_ROCK_ID = 100;

/** A marking that throws a ship along its direction. It lies before the ring of a lap that `leg` counts, from 0. */
export interface BoostPad extends Ring {
  leg: number;
}

export interface Track {
  world: number;
  line: CentreLine;
  /** From the centre line to each lit edge. The edges are markings, and no rule reads them. */
  halfWidth: number;
  laps: number;
  /** `lap` has the rings of one lap, and `rings` those of the whole race, which on a loop ends at the first ring. */
  lap: readonly Ring[];
  rings: readonly Ring[];
  pads: readonly BoostPad[];
  hazards: Hazards;
  rocks: readonly (RockSpec & { id: number })[];
  radius: number;
}

export function offsetSideways(pose: Pose, metres: number): Point {
  return offset(pose, pose.direction + TURN / 4, metres);
}

export function ringsOfRace(lap: readonly Ring[], loop: boolean, laps: number): readonly Ring[] {
  return loop ? [...Array.from({ length: laps }, () => lap).flat(), ...lap.slice(0, 1)] : lap;
}

export function arenaRadiusOf(lap: readonly Ring[]): number {
  return Math.round(Math.max(0, ...lap.map((ring) => distance(ring, ORIGIN))) + RIM_METRES);
}

/** Where the field lines up, which no rock may touch. */
export function gridZoneOf(start: Pose): Circle {
  return { ...offset(start, start.direction, -GRID_CLEARANCE_METRES / 2), radius: GRID_CLEARANCE_METRES };
}

/** On the left for `side` 1. Its stream brushes the line, and runs the racers' way for `flow` 1. */
export function whirlpoolBeside(pose: Pose, side: number, flow: number): Whirlpool {
  const { radius, halfWidth, speed, swingMetres } = GYRE;
  return { ...offsetSideways(pose, side * (radius + swingMetres)), radius, halfWidth, speed: speed * side * flow };
}

/** `index` sets when it arcs, so that a course's fences take turns. */
export function fenceAcross(gate: Pose, index: number): PylonFence {
  return createFence(gate, gate.direction + TURN / 4, FENCE_RADIUS, (index * 97) % FENCE_CYCLE_TICKS);
}

/** The hazards that have been placed, and the world's flares. */
export function hazardsIn(world: number, radius: number, placed: Partial<Hazards>): Hazards {
  const flareStart = worldAt(world).law.flares ? radius : null;
  return { ...NO_HAZARDS, ...placed, flareStart, flareSeconds: FLARE_SECONDS };
}

export function withIds(rocks: readonly RockSpec[]): Track['rocks'] {
  return rocks.map((rock, index) => ({ ...rock, id: FIRST_ROCK_ID + index }));
}
