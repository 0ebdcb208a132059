// Builds a design's track. Whatever would block the way is left out, so that no design has a part that cannot be flown.

import { worldAt } from '@/space/content/worlds';
import { clamp, wrapAngle } from '@/engine/sim/maths';
import { memoisedByKey, memoisedByObject } from '@/engine/sim/memoise';
import { bearing, gap, ORIGIN, type Circle, type Point } from '@/engine/sim/vector';
import { gravityWellOf } from '@/space/sim/currents';
import type { Ring } from '@/space/sim/race-state';
import type { RockSpec } from '@/space/sim/spawn';
import {
  cellsIn,
  DESIGN_LIMITS,
  DIGITS,
  middleOfCell,
  readMarks,
  writeMarks,
  type CourseDesign,
  type Mark,
} from '../../content/course-design';
import { centreLineThrough, type Pose } from '../centre-line';
import {
  arenaRadiusOf,
  gridZoneOf,
  hazardsIn,
  offsetSideways,
  ringsOfRace,
  START_RING_RADIUS,
  withIds,
  type BoostPad,
  type Track,
} from '../track-parts';
import { readLine, smoothed } from './knots';
import { HAZARD_BUILDERS, type PlacedHazard } from './world-hazards';

const HALF_WIDTH_METRES = 160;
const RING = { radius: 88, asideMetres: 66 };
const PAD = { radius: 52, asideMetres: 85 };
const ROCK = { minRadius: 40, sizes: 5, stepMetres: 4 };
/** A ship fits between any two solid things, with the room that a rival wants to steer by. */
const LANE_METRES = 76;
const CLEARANCE_METRES = 30;
const MAX_LAPS = 3;

export interface DesignLayout {
  track: Track;
  /** The line at each knot. */
  poses: readonly Pose[];
  /** The marks and the rocks that had room, and where each is. */
  marks: readonly (Mark & { at: Point })[];
  rocks: readonly (RockSpec & { cell: string })[];
}

function posesOf({ line, loop }: CourseDesign): Pose[] {
  const points = smoothed(readLine(line), loop);
  const near = (index: number): Point =>
    points[loop ? (index + points.length) % points.length : clamp(index, 0, points.length - 1)] ?? ORIGIN;
  return points.map((point, index) => ({ ...point, direction: bearing(near(index - 1), near(index + 1)) }));
}

/** The editor lays out a design many times a stroke, nearly always with the same line. */
const shapeOf = memoisedByKey(
  ({ line, loop }: CourseDesign) => `${line} ${loop}`,
  (design) => {
    const poses = posesOf(design);
    return { poses, line: centreLineThrough(poses, design.loop) };
  },
);

function rockIn(cell: string): RockSpec & { cell: string } {
  const size = (DIGITS.indexOf(cell.charAt(0)) * 3 + DIGITS.indexOf(cell.charAt(1))) % ROCK.sizes;
  return { ...middleOfCell(cell), radius: ROCK.minRadius + size * ROCK.stepMetres, kind: 'asteroid', cell };
}

/** The ground that is spoken for: by what must stay open, and by what is solid. */
class Ground {
  readonly solids: RockSpec[] = [];

  constructor(readonly open: Circle[]) {}

  fits(rock: Circle): boolean {
    return (
      this.open.every((zone) => gap(zone, rock) >= CLEARANCE_METRES) &&
      this.solids.every((other) => gap(other, rock) >= LANE_METRES)
    );
  }

  /** Returns whether the rock had room. */
  add({ x, y, radius, kind }: RockSpec): boolean {
    return this.fits({ x, y, radius }) && this.solids.push({ x, y, radius, kind }) > 0;
  }

  /** Returns whether any of the hazard had room. */
  addHazard({ gyre, hole, fence, rocks }: PlacedHazard): boolean {
    if (hole) this.open.push(gravityWellOf(hole));
    if (fence && !rocks.every((pylon) => this.fits(pylon))) return false;
    const added = rocks.filter((rock) => this.add(rock));
    if (fence) this.open.push(fence);
    return Boolean(gyre ?? hole) || added.length > 0;
  }
}

type PosedMark = Mark & { pose: Pose };

function placeHazards(
  world: number,
  marks: readonly PosedMark[],
  { poses, lap }: { poses: readonly Pose[]; lap: readonly Ring[] },
  ground: Ground,
): (PlacedHazard & Mark)[] {
  const build = HAZARD_BUILDERS[worldAt(world).key];
  const earlier: (PlacedHazard & Mark)[] = [];
  for (const { pose, ...mark } of marks) {
    const bend = wrapAngle((poses[mark.knot + 1] ?? pose).direction - pose.direction) < 0 ? -1 : 1;
    const hazard = build?.({ pose, side: mark.side, bend, way: [...poses, ...lap], earlier });
    if (hazard && ground.addHazard(hazard)) earlier.push({ ...hazard, ...mark });
  }
  return earlier;
}

function layOut(design: CourseDesign): DesignLayout {
  const { world, loop } = design;
  const { poses, line } = shapeOf(design);
  const inner = readMarks(design.marks).flatMap((mark): PosedMark[] => {
    const pose = poses[mark.knot];
    return pose && mark.knot > 0 && (loop || mark.knot < poses.length - 1) ? [{ ...mark, pose }] : [];
  });
  const marked = (kind: Mark['kind']): PosedMark[] => inner.filter((mark) => mark.kind === kind);
  const placed = (kind: Mark['kind'], asideMetres: number): (PosedMark & { at: Point })[] =>
    marked(kind).map((mark) => ({ ...mark, at: offsetSideways(mark.pose, mark.side * asideMetres) }));
  const [ringMarks, padMarks] = [placed('ring', RING.asideMetres), placed('pad', PAD.asideMetres)];
  const start = poses.slice(0, 1);
  const lap = [
    ...start.map((pose) => ({ ...pose, radius: START_RING_RADIUS })),
    ...ringMarks.map(({ at, pose }) => ({ ...at, direction: pose.direction, radius: RING.radius })),
    ...(loop ? [] : poses.slice(-1)).map((pose) => ({ ...pose, radius: START_RING_RADIUS })),
  ];
  const pads = padMarks.map(({ at, knot }): BoostPad => {
    const leg = ringMarks.filter((ring) => ring.knot < knot).length + 1;
    return { ...at, radius: PAD.radius, direction: bearing(at, lap[leg % lap.length] ?? at), leg };
  });
  const ground = new Ground([...start.map(gridZoneOf), ...lap, ...pads]);
  const hazards = placeHazards(world, marked('hazard'), { poses, lap }, ground);
  const rocks = cellsIn(design.rocks)
    .map(rockIn)
    .filter((rock) => ground.add(rock));
  const laps = loop ? clamp(Math.floor(DESIGN_LIMITS.knots / poses.length), 1, MAX_LAPS) : 1;
  const radius = arenaRadiusOf(lap);
  const track = {
    world,
    line,
    halfWidth: HALF_WIDTH_METRES,
    laps,
    lap,
    rings: ringsOfRace(lap, loop, laps),
    pads,
    hazards: hazardsIn(world, radius, {
      gyres: hazards.flatMap(({ gyre }) => gyre ?? []),
      fences: hazards.flatMap(({ fence }) => fence ?? []),
      holes: hazards.flatMap(({ hole }) => hole ?? []),
    }),
    rocks: withIds(ground.solids),
    radius,
  };
  return { track, poses, marks: [...ringMarks, ...padMarks, ...hazards], rocks };
}

export const layoutOf = memoisedByObject(layOut);

/** The design without whatever its layout leaves out. */
export function pruned(design: CourseDesign): CourseDesign {
  const { marks, rocks } = layoutOf(design);
  return { ...design, marks: writeMarks(marks), rocks: rocks.map(({ cell }) => cell).join('') };
}
