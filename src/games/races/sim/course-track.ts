// Generates the rings, rocks and hazards of one of the game's own courses, from its row and seed.

import type { Course } from '../content/courses';
import { courseOf, type CourseId } from '../content/rulesets';
import { worldAt } from '@/space/content/worlds';
import { createDice, roll, rollPoint, rollSign, type Dice } from '@/engine/sim/dice';
import { wrapAngle } from '@/engine/sim/maths';
import { bearing, vectorBetween, distance, gap, ORIGIN, sweep, type Circle, type Point } from '@/engine/sim/vector';
import { gravityWellOf } from '@/space/sim/currents';
import { pylonsOf } from '@/space/sim/features/pylons';
import type { Whirlpool, Hazards } from '@/space/sim/hazards';
import type { Ring } from '@/space/sim/race-state';
import type { RockSpec } from '@/space/sim/spawn';
import { ROCK_GAP_METRES } from '@/space/sim/terrain';
import { centreLineOf, type CentreLine, type Pose } from './centre-line';
import {
  arenaRadiusOf,
  fenceAcross,
  gridZoneOf,
  hazardsIn,
  HOLE,
  offsetSideways,
  ringsOfRace,
  SHADE_ROCK,
  START_RING_RADIUS,
  whirlpoolBeside,
  withIds,
  type Track,
} from './track-parts';

const RING_LAYOUTS = {
  sprint: { apartMetres: 560, radius: 92, weave: 0 },
  slalom: { apartMetres: 400, radius: 72, weave: 95 },
  loop: { apartMetres: 480, radius: 84, weave: 0 },
};
/** The lit edges are this far outside the rings. */
const VERGE_METRES = 42;
const CANYON = { halfWidth: 235, apartMetres: 135, boulder: 52 };
const MAZE = { apartMetres: 265, reachMetres: 620, jitter: 30 };
const SCATTER = { apartMetres: 150, reachMetres: 520 };
/** No rock lies nearer than this to a ring's rim, or to the straight way between two rings. */
const CLEARANCE_METRES = { ring: 50, way: 44 };

function ringsOf({ kind, metres }: Course, line: CentreLine): Ring[] {
  const { apartMetres, radius, weave } = RING_LAYOUTS[kind];
  const gaps = Math.round(metres / apartMetres);
  return Array.from({ length: kind === 'loop' ? gaps : gaps + 1 }, (_, index) => {
    const pose = line.at(index / gaps);
    const { x, y } = offsetSideways(pose, index === 0 || index === gaps ? 0 : index % 2 === 0 ? weave : -weave);
    return { x, y, radius: index === 0 ? START_RING_RADIUS : radius, direction: pose.direction };
  });
}

/** 1 where the line bends left, and -1 where it bends right. */
function bendSignAt(line: CentreLine, share: number): number {
  return wrapAngle(line.at(share + 0.03).direction - line.at(share - 0.03).direction) < 0 ? -1 : 1;
}

/** Midway between the two rings that a share of the lap falls between. */
function gateAt(lap: readonly Ring[], share: number): Pose {
  const index = Math.floor(share * (lap.length - 1));
  const [from = ORIGIN, to = ORIGIN] = lap.slice(index);
  return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2, direction: bearing(from, to) };
}

/** Whirlpools and holes lie inside bends, so that the tightest line is the one that they act on most. */
function hazardsOf(
  { world, kind, hazards: shares }: Course,
  line: CentreLine,
  lap: readonly Ring[],
  radius: number,
): Hazards {
  const { law } = worldAt(world);
  const inside = (share: number, metres: number): Point =>
    offsetSideways(line.at(share), bendSignAt(line, share) * metres);
  const gyre = (signed: number): Whirlpool =>
    whirlpoolBeside(line.at(Math.abs(signed)), bendSignAt(line, Math.abs(signed)), Math.sign(signed));
  return hazardsIn(world, radius, {
    gyres: law.gyres ? shares.map(gyre) : [],
    fences: law.fences ? shares.map((share, index) => fenceAcross(gateAt(lap, share), index)) : [],
    holes: law.greatHole
      ? shares.map((share) => ({
          ...inside(share, HOLE.metres + RING_LAYOUTS[kind].weave),
          radius: HOLE.radius,
          reach: HOLE.reach,
        }))
      : [],
  });
}

function posesAlong({ metres }: Course, line: CentreLine, apartMetres: number): Pose[] {
  const count = Math.round(metres / apartMetres);
  return Array.from({ length: count + 1 }, (_, index) => line.at(index / count));
}

function canyonRocks(course: Course, line: CentreLine, dice: Dice): RockSpec[] {
  const spine = posesAlong(course, line, CANYON.apartMetres / 3);
  const walls = spine.flatMap((pose) =>
    [1, -1].map((side) => ({
      ...offsetSideways(pose, side * (CANYON.halfWidth + RING_LAYOUTS[course.kind].weave / 2)),
      radius: Math.round(roll(dice, 56, 74)),
      kind: 'asteroid' as const,
    })),
  );
  return walls.filter((rock) => spine.every((pose) => distance(pose, rock) > CANYON.halfWidth - 10));
}

/** Pillars on a honeycomb, as far out as a pilot might stray. */
function mazeRocks(course: Course, line: CentreLine, dice: Dice, radius: number): RockSpec[] {
  const spine = posesAlong(course, line, MAZE.apartMetres);
  const rows = Math.ceil(radius / MAZE.apartMetres);
  const plans: RockSpec[] = [];
  for (let row = -rows; row <= rows; row++) {
    for (let column = -rows; column <= rows; column++) {
      const centre = { x: (column + (row & 1) / 2) * MAZE.apartMetres, y: row * MAZE.apartMetres * 0.9 };
      if (!spine.some((pose) => distance(pose, centre) < MAZE.reachMetres)) continue;
      const at = rollPoint(dice, centre, MAZE.jitter / 3);
      plans.push({ ...at, radius: Math.round(roll(dice, 52, 66)), kind: 'asteroid' });
    }
  }
  return plans;
}

function scatteredRocks(course: Course, line: CentreLine, dice: Dice): RockSpec[] {
  const { key } = worldAt(course.world);
  return posesAlong(course, line, SCATTER.apartMetres).map((pose) => ({
    ...offsetSideways(pose, rollSign(dice) * roll(dice, 110, SCATTER.reachMetres)),
    radius: Math.round(roll(dice, 34, key === 'rime' ? 50 : 70)),
    kind: key === 'rime' ? 'ice' : 'asteroid',
  }));
}

/** A row of broad rocks whose shade falls across the line, or where it runs north or south, close beside it. */
function shadeRocks(course: Course, line: CentreLine): RockSpec[] {
  const { radius, northMetres, asideMetres } = SHADE_ROCK;
  const beside = asideMetres + RING_LAYOUTS[course.kind].weave * 1.5;
  return posesAlong(course, line, SHADE_ROCK.apartMetres).flatMap((pose) =>
    [{ x: pose.x, y: pose.y + northMetres }, ...[1, -1].map((side) => offsetSideways(pose, side * beside))]
      .filter(({ y }) => y > pose.y - radius)
      .map(({ x, y }) => ({ x, y, radius, kind: 'asteroid' as const })),
  );
}

function candidateRocks(course: Course, line: CentreLine, dice: Dice, radius: number): RockSpec[] {
  const { key } = worldAt(course.world);
  if (key === 'dustfall') return canyonRocks(course, line, dice);
  if (key === 'obsidian') return mazeRocks(course, line, dice, radius);
  return key === 'cinder' ? shadeRocks(course, line) : scatteredRocks(course, line, dice);
}

export function generateTrack(id: CourseId): Track {
  const course = courseOf(id);
  const { key, terrain } = worldAt(course.world);
  const [line, dice] = [centreLineOf(course), createDice(terrain.seed + id.course)];
  const lap = ringsOf(course, line);
  const rings = ringsOfRace(lap, line.loop, course.laps);
  const radius = arenaRadiusOf(lap);
  const hazards = hazardsOf(course, line, lap, radius);
  const ringClearance = key === 'obsidian' ? 0 : CLEARANCE_METRES.ring;
  const reserved = [
    gridZoneOf(line.at(0)),
    ...lap.map((ring) => ({ ...ring, radius: ring.radius + ringClearance })),
    ...hazards.fences.map((fence) => ({ ...fence, radius: fence.radius + ROCK_GAP_METRES })),
    ...hazards.holes.map(gravityWellOf),
  ];
  const blocks = (rock: Circle): boolean =>
    rings.some((to, index) => {
      const from = rings[index - 1];
      return from && sweep({ x: from.x, y: from.y, radius: CLEARANCE_METRES.way }, vectorBetween(from, to), rock) <= 1;
    });
  const boulders = course.hazards.map((share, index) => ({
    ...offsetSideways(gateAt(lap, share), index % 2 === 0 ? CANYON.boulder / 2 : -CANYON.boulder / 2),
    radius: CANYON.boulder,
    kind: 'asteroid' as const,
  }));
  const plans: RockSpec[] = [...pylonsOf(hazards.fences), ...(key === 'dustfall' ? boulders : [])];
  // A canyon's walls stand shoulder to shoulder, and a maze's pillars may stand in the way. Other rocks do neither.
  const lane = key === 'dustfall' ? 2 : ROCK_GAP_METRES;
  for (const rock of candidateRocks(course, line, dice, radius)) {
    const free = reserved.every((zone) => gap(zone, rock) > 0) && plans.every((other) => gap(other, rock) >= lane);
    if (free && (key === 'obsidian' || !blocks(rock))) plans.push(rock);
  }
  const { world, laps, kind } = course;
  const halfWidth = RING_LAYOUTS[kind].radius + RING_LAYOUTS[kind].weave + VERGE_METRES;
  return { world, line, halfWidth, laps, lap, rings, pads: [], hazards, radius, rocks: withIds(plans) };
}
