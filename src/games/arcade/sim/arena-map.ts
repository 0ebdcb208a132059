// Generates each arena from its world's seed and table. A map is the same every time, so it is never saved.

import { arenaAt, type Arena, type Placement } from '../content/arenas';
import { NO_HAZARDS } from '@/space/content/base-rules';
import { worldAt, type WorldLaw } from '@/space/content/worlds';
import { TURN } from '@/engine/sim/maths';
import { memoised } from '@/engine/sim/memoise';
import { offset, ORIGIN, rounded, type Point } from '@/engine/sim/vector';
import { gravityWellOf } from '@/space/sim/currents';
import { FENCE_CYCLE_TICKS, createFence, PYLON_RADIUS, pylonsOf } from '@/space/sim/features/pylons';
import type { PylonFence, Hazards, BlackHole } from '@/space/sim/hazards';
import type { RockSpec } from '@/space/sim/spawn';
import { ROCK_GAP_METRES, generateRocks } from '@/space/sim/terrain';

export const ARENA_RADIUS = 1500;
const GYRE = { radius: 320, halfWidth: 105, speed: 215 };
const CLIFF = { radius: 112, metres: 640, halfWidth: 125 };
const FENCE_RADIUS = 190;
const CLOUD_RADIUS = 250;
const HOLE: BlackHole = { x: 0, y: 0, radius: 70, reach: 780 };
const FLARE_SECONDS = 20;
const CLEARING_METRES = 60;
const DEPOT_CLEARING_METRES = 140;

export interface ArenaMap {
  start: Point;
  depot: Point;
  hazards: Hazards;
  rocks: readonly RockSpec[];
}

function positionOf({ turns, metres }: Placement): Point {
  return rounded(offset(ORIGIN, turns * TURN, metres));
}

function fenceOf(placement: Placement, index: number): PylonFence {
  const phaseTicks = Math.round(((index * 0.38) % 1) * FENCE_CYCLE_TICKS);
  return createFence(positionOf(placement), (placement.facing ?? 0) * TURN, FENCE_RADIUS, phaseTicks);
}

function hazardsOf({ gyres = [], cliffs = [], fences = [], clouds = [], hole }: Arena, law: WorldLaw): Hazards {
  return {
    ...NO_HAZARDS,
    gyres: gyres.map((at, index) => ({
      ...positionOf(at),
      ...GYRE,
      speed: index % 2 === 0 ? GYRE.speed : -GYRE.speed,
    })),
    cliffs: cliffs.map((at) => ({ ...positionOf(at), ...CLIFF, direction: (at.facing ?? 0) * TURN })),
    fences: fences.map(fenceOf),
    clouds: clouds.map((at) => ({ ...positionOf(at), radius: CLOUD_RADIUS })),
    holes: hole ? [HOLE] : [],
    flareStart: law.flares ? ARENA_RADIUS + ROCK_GAP_METRES : null,
    flareSeconds: FLARE_SECONDS,
  };
}

function generateArenaMap(world: number): ArenaMap {
  const arena = arenaAt(world);
  const { terrain, law } = worldAt(world);
  const hazards = hazardsOf(arena, law);
  const [start, depot] = [arena.start ? positionOf(arena.start) : ORIGIN, positionOf(arena.depot)];
  const reserved = [
    { ...start, radius: CLEARING_METRES },
    { ...depot, radius: DEPOT_CLEARING_METRES },
    ...hazards.gyres.map(({ x, y, radius }) => ({ x, y, radius: radius + CLEARING_METRES / 2 })),
    ...hazards.cliffs,
    ...hazards.fences.map(({ x, y, radius }) => ({ x, y, radius: radius + PYLON_RADIUS })),
    ...hazards.holes.map(gravityWellOf),
  ];
  const rocks: RockSpec[] = [
    ...hazards.cliffs.map(({ x, y, radius }) => ({ x, y, radius, kind: 'cliff' as const })),
    ...pylonsOf(hazards.fences),
    ...generateRocks({ ...terrain, rocks: arena.rocks }, ARENA_RADIUS, reserved),
  ];
  return { start, depot, hazards, rocks };
}

export const arenaMapOf = memoised(generateArenaMap);
