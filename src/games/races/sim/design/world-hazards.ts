// What a design's hazard mark becomes in each world.

import type { WorldKey } from '@/space/content/worlds';
import { TURN } from '@/engine/sim/maths';
import { distance, offset, type Point } from '@/engine/sim/vector';
import { pylonsOf } from '@/space/sim/features/pylons';
import type { BlackHole, PylonFence, Whirlpool } from '@/space/sim/hazards';
import type { RockSpec } from '@/space/sim/spawn';
import { KNOT_METRES } from '../../content/course-design';
import type { Pose } from '../centre-line';
import { fenceAcross, HOLE, offsetSideways, SHADE_ROCK, whirlpoolBeside } from '../track-parts';

const CANYON = { halfWidth: 215, radius: 56, boulderMetres: 60 };
const PILLARS = { apartMetres: 230, radius: 58, asideMetres: 115 };
const ICE = { apartMetres: 170, radius: 36, asideMetres: 85 };
const SHADE = { alongMetres: 120, asideMetres: 185, clearMetres: 165 };
/** A hole's core keeps this far from the line and its rings, and this far from the start, where wrecks are put back. */
const HOLE_CLEARANCE = { metres: 250, startMetres: 560 };
/** Whirlpools or holes any nearer each other would add up to a pull that no ship could fly against. */
const DRIFT_APART_METRES = { gyre: 1050, hole: 760 };

export interface PlacedHazard {
  /** Where it is shown, and is erased. */
  at: Point;
  gyre?: Whirlpool;
  fence?: PylonFence;
  hole?: BlackHole;
  /** Those that would stand in something's way are left out, except that a fence needs both its pylons. */
  rocks: readonly RockSpec[];
}

interface Site {
  pose: Pose;
  side: number;
  /** Which way the line bends there: 1 for left, and -1 for right. */
  bend: number;
  /** The line's knots, the start first, and its rings. */
  way: readonly Point[];
  earlier: readonly PlacedHazard[];
}

function asteroidAt({ x, y }: Point, radius: number): RockSpec {
  return { x, y, radius, kind: 'asteroid' };
}

function ahead(pose: Pose, metres: number): Pose {
  return { ...offset(pose, pose.direction, metres), direction: pose.direction };
}

/** A point, and `count` more round it. */
function cluster(pose: Pose, asideMetres: number, count: number, apartMetres: number): Point[] {
  const middle = offsetSideways(pose, asideMetres);
  const round = Array.from({ length: count }, (_, index) =>
    offset(middle, pose.direction + (TURN * (index + 0.5)) / count, apartMetres),
  );
  return [middle, ...round];
}

/** Beside the line it helps. Marked on the line itself, it lies inside the bend and runs against the racers. */
function whirlpool({ pose, side, bend, earlier }: Site): PlacedHazard | undefined {
  const gyre = side === 0 ? whirlpoolBeside(pose, bend, -1) : whirlpoolBeside(pose, side, 1);
  const crowded = earlier.some(({ at }) => distance(at, gyre) < DRIFT_APART_METRES.gyre);
  return crowded ? undefined : { at: gyre, gyre, rocks: [] };
}

function canyon({ pose, side }: Site): PlacedHazard {
  const walls = [0, -1, 1].flatMap((step) =>
    [1, -1].map((wall) => offsetSideways(ahead(pose, step * KNOT_METRES), wall * CANYON.halfWidth)),
  );
  const boulder = offsetSideways(pose, side * CANYON.boulderMetres);
  return { at: pose, rocks: [boulder, ...walls].map((at) => asteroidAt(at, CANYON.radius)) };
}

function fence({ pose, earlier }: Site): PlacedHazard {
  const made = fenceAcross(pose, earlier.length);
  return { at: pose, fence: made, rocks: pylonsOf([made]) };
}

function pillars({ pose, side }: Site): PlacedHazard {
  const places = cluster(pose, side * PILLARS.asideMetres, 6, PILLARS.apartMetres);
  return { at: pose, rocks: places.map((at) => asteroidAt(at, PILLARS.radius)) };
}

function iceField({ pose, side }: Site): PlacedHazard {
  const places = cluster(pose, side * ICE.asideMetres, 5, ICE.apartMetres);
  return { at: pose, rocks: places.map((at) => ({ ...at, radius: ICE.radius, kind: 'ice' })) };
}

/** Rocks whose shade falls across the line, or where it runs north or south, close beside it. */
function shade({ pose, way }: Site): PlacedHazard {
  const places = [-1, 1].flatMap((step) => {
    const on = ahead(pose, step * SHADE.alongMetres);
    const beside = [1, -1].map((side) => offsetSideways(on, side * SHADE.asideMetres));
    const shading = [{ x: on.x, y: on.y + SHADE_ROCK.northMetres }, ...beside.toSorted((a, b) => b.y - a.y)];
    return shading.find((at) => way.every((point) => distance(point, at) > SHADE.clearMetres)) ?? [];
  });
  return { at: pose, rocks: places.map((at) => asteroidAt(at, SHADE_ROCK.radius)) };
}

function blackHole({ pose, side, bend, way, earlier }: Site): PlacedHazard | undefined {
  const at = offsetSideways(pose, (side === 0 ? bend : side) * HOLE.metres);
  const clear =
    way.every((point, index) => distance(point, at) > HOLE_CLEARANCE[index === 0 ? 'startMetres' : 'metres']) &&
    earlier.every((other) => distance(other.at, at) > DRIFT_APART_METRES.hole);
  return clear ? { at, hole: { ...at, radius: HOLE.radius, reach: HOLE.reach }, rocks: [] } : undefined;
}

/** Each gives undefined where there is no room. Anchorage has no hazard of its own. */
export const HAZARD_BUILDERS: Readonly<Partial<Record<WorldKey, (site: Site) => PlacedHazard | undefined>>> = {
  undertow: whirlpool,
  dustfall: canyon,
  stormglass: fence,
  obsidian: pillars,
  rime: iceField,
  cinder: shade,
  eclipse: blackHole,
};
