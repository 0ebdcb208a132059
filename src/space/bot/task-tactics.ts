// What a player who understands a world's law does about its task, its flares and its flagship's spot.

import { clamp, cos, progress, TURN, wrapAngle } from '@/engine/sim/maths';
import { bearing, distance, minBy, nearest, offset, type Point } from '@/engine/sim/vector';
import { SHADE_METRES } from '../sim/features/flares';
import type { Marker } from '../sim/scene';
import { POD } from '@/games/arcade/sim/tasks/flying-tasks';
import type { Observation } from './observation';

/** With this many raiders this near, it fights before it goes on. */
const UNDER_PRESSURE = { raiders: 3, metres: 190 };
/** The expert judges a stick by where it will be this long from now. */
const LOOKAHEAD_SECONDS = 0.5;
const POD_CHASE = { radians: 0.8, maxRadians: 0.62, edgeMetres: 70 };
const SPARK = { waitMetres: 75, crossMetres: 130, latest: 0.3 };
const SHOVE = { runUpMetres: 125, squareness: 0.3 };
const HOOP = { approachMetres: 400, swing: 0.8 };

export interface Intent {
  place: Point;
  face: Point | undefined;
  /** Getting there matters more than anything but being hit. */
  urgent: boolean;
  /** A body that it means to fly into. */
  touching?: number;
}

type Tactic = (sight: Observation, mark: Marker) => Point | Pick<Intent, 'place' | 'touching'> | undefined;

/** Keeps to the middle of the stream behind a pod that is near, and waits at the stream's edge for one that is not. */
const meetPod: Tactic = ({ me, driftSources }, pod) => {
  const gyre = nearest(pod, driftSources.gyres);
  if (!gyre) return pod;
  const way = Math.sign(gyre.speed);
  const from = bearing(gyre, me);
  const lead = wrapAngle(bearing(gyre, pod) - from) * way;
  if (Math.abs(lead) > POD_CHASE.radians)
    return offset(gyre, from, gyre.radius + Math.sign(distance(gyre, me) - gyre.radius) * POD_CHASE.edgeMetres);
  return offset(
    gyre,
    from + way * clamp(lead + (POD.speed * LOOKAHEAD_SECONDS) / gyre.radius, 0, POD_CHASE.maxRadians),
    gyre.radius,
  );
};

/** Waits beside the fence, and crosses as it starts to flicker. */
const stealSpark: Tactic = ({ me, knowsWorldLaw }, spark) => {
  const across = spark.direction + TURN / 4;
  const side = cos(bearing(spark, me) - across) < 0 ? -1 : 1;
  const going =
    !knowsWorldLaw || (spark.share > 0 && spark.share < SPARK.latest + 0.3 * progress(distance(me, spark), 90, 30));
  return offset(spark, across, going ? -side * SPARK.crossMetres : side * SPARK.waitMetres);
};

const holdRelay: Tactic = ({ me, rocks, knowsWorldLaw }, zone) => {
  const lees = rocks
    .filter(({ kind, radius }) => knowsWorldLaw && kind === 'asteroid' && radius > me.radius)
    .map((rock) => offset(rock, zone.direction, -rock.radius - me.radius - 22));
  return (
    nearest(
      me,
      lees.filter((lee) => distance(lee, zone) < zone.radius - 10),
    ) ?? zone
  );
};

/** Gets behind the cask, and then flies through it. */
const shoveCask: Tactic = ({ me, goal, goalKind }, net) => {
  if (!goal || goalKind !== 'puck') return undefined;
  const behind = bearing(net, goal);
  const off = wrapAngle(behind - bearing(goal, me));
  if (Math.abs(off) < SHOVE.squareness) return { place: offset(goal, behind, -goal.radius), touching: goal.id };
  return offset(goal, behind - off + clamp(off, -1.2, 1.2), SHOVE.runUpMetres);
};

/** Round outside the sling's reach, and then in along the tangent. */
const slingThrough: Tactic = ({ me, driftSources }, hoop) => {
  const hole = nearest(hoop, driftSources.holes);
  if (!hole) return hoop;
  const swing = wrapAngle(bearing(hole, hoop) - bearing(hole, me));
  if (Math.abs(swing) < HOOP.swing)
    return offset(hoop, bearing(hole, hoop) + (Math.sign(swing) * TURN) / 4, hoop.radius / 2);
  return offset(hole, bearing(hole, me) + Math.sign(swing) * HOOP.swing, HOOP.approachMetres);
};

const TACTICS: Partial<Record<Marker['kind'], Tactic>> = {
  pod: meetPod,
  spark: stealSpark,
  zone: holdRelay,
  net: shoveCask,
  hoop: slingThrough,
  stone: (_sight, stone) => stone,
  spot: (_sight, spot) => spot,
};

export function taskIntent(sight: Observation): Intent | undefined {
  const { me, raiders, marks, telegraph } = sight;
  // A pod is as near as its whirlpool is, or the choice would change as they go round.
  const mark = minBy(marks, (one) =>
    TACTICS[one.kind] ? distance(me, (one.kind === 'pod' && nearest(one, sight.driftSources.gyres)) || one) : Infinity,
  );
  const near = raiders.filter((raider) => !raider.flagship && distance(me, raider) < UNDER_PRESSURE.metres);
  // The guns see to a raider or two on the way, but a front shield has to be flown round.
  const pressed = near.length >= UNDER_PRESSURE.raiders || near.some(({ shield }) => shield !== null);
  const wanted = mark && !pressed && telegraph?.plan.kind !== 'charge' ? TACTICS[mark.kind]?.(sight, mark) : undefined;
  if (!wanted) return undefined;
  const face = mark?.kind === 'zone' || mark?.kind === 'spot' ? nearest(me, raiders) : undefined;
  return { ...('place' in wanted ? wanted : { place: wanted }), face, urgent: true };
}

export function shadeIntent({ me, rocks, raiders, flareComing }: Observation): Intent | undefined {
  if (!flareComing) return undefined;
  const shades = rocks
    .filter(({ kind }) => kind === 'asteroid' || kind === 'ore')
    .map(({ x, y, radius }) => ({ x, y: clamp(me.y, y - radius - SHADE_METRES + 60, y - radius - me.radius - 40) }));
  const place = nearest(me, shades);
  return place && { place, face: nearest(me, raiders), urgent: true };
}
