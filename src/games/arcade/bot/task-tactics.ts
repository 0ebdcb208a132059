// How a bot that understands a world's law does that world's task.

import { clamp, cos, inverseLerp, TURN, wrapAngle } from '@/engine/sim/maths';
import { bearing, distance, nearest, offset, type Point } from '@/engine/sim/vector';
import type { Observation, Tactic, Tactics } from '@/space/bot/observation';
import type { FlightScene, Marker } from '@/space/sim/scene';
import { findTarget } from '@/space/sim/state';
import { POD } from '../sim/tasks/flying-tasks';
import { ICE_BLOCK } from '../sim/tasks/pucks';

/** The expert judges a stick by where it will be this long from now. */
const LOOKAHEAD_SECONDS = 0.5;
const POD_CHASE = { radians: 0.8, maxRadians: 0.62, edgeMetres: 70 };
const SPARK = { waitMetres: 75, crossMetres: 130, latest: 0.3 };
const SHOVE = { runUpMetres: 125, squareness: 0.3 };
const HOOP = { approachMetres: 400, swing: 0.8 };

/** Keeps to the middle of the stream behind a pod that is near, and waits at the stream's edge for one that is not. */
function meetPod({ me, driftSources }: Observation, pod: Marker): Point {
  const gyre = nearest(pod, driftSources.gyres);
  if (!gyre) return pod;
  const way = Math.sign(gyre.speed);
  const from = bearing(gyre, me);
  const lead = wrapAngle(bearing(gyre, pod) - from) * way;
  if (Math.abs(lead) > POD_CHASE.radians)
    return offset(gyre, from, gyre.radius + Math.sign(distance(gyre, me) - gyre.radius) * POD_CHASE.edgeMetres);
  const ahead = clamp(lead + (POD.speed * LOOKAHEAD_SECONDS) / gyre.radius, 0, POD_CHASE.maxRadians);
  return offset(gyre, from + way * ahead, gyre.radius);
}

/** Waits beside the fence, and crosses as it starts to flicker. */
function stealSpark({ me, knowsWorldLaw }: Observation, spark: Marker): Point {
  const across = spark.direction + TURN / 4;
  const side = cos(bearing(spark, me) - across) < 0 ? -1 : 1;
  const going =
    !knowsWorldLaw || (spark.share > 0 && spark.share < SPARK.latest + 0.3 * inverseLerp(distance(me, spark), 90, 30));
  return offset(spark, across, going ? -side * SPARK.crossMetres : side * SPARK.waitMetres);
}

function holdRelay({ me, rocks, knowsWorldLaw }: Observation, zone: Marker): Point {
  const lees = rocks
    .filter(({ kind, radius }) => knowsWorldLaw && kind === 'asteroid' && radius > me.radius)
    .map((rock) => offset(rock, zone.direction, -rock.radius - me.radius - 22));
  const inZone = lees.filter((lee) => distance(lee, zone) < zone.radius - 10);
  return nearest(me, inZone) ?? zone;
}

/** Gets behind the cask, and then flies through it. */
function shoveCask({ me, goal, goalKind }: Observation, net: Marker): ReturnType<Tactic['goal']> {
  if (!goal || goalKind !== 'puck') return undefined;
  const behind = bearing(net, goal);
  const off = wrapAngle(behind - bearing(goal, me));
  if (Math.abs(off) < SHOVE.squareness) return { place: offset(goal, behind, -goal.radius), touching: goal.id };
  return { place: offset(goal, behind - off + clamp(off, -1.2, 1.2), SHOVE.runUpMetres) };
}

/** Circles outside the sling's reach, and then goes in along the tangent. */
function slingThrough({ me, driftSources }: Observation, hoop: Marker): Point {
  const hole = nearest(hoop, driftSources.holes);
  if (!hole) return hoop;
  const swing = wrapAngle(bearing(hole, hoop) - bearing(hole, me));
  if (Math.abs(swing) < HOOP.swing)
    return offset(hoop, bearing(hole, hoop) + (Math.sign(swing) * TURN) / 4, hoop.radius / 2);
  return offset(hole, bearing(hole, me) + Math.sign(swing) * HOOP.swing, HOOP.approachMetres);
}

function flyTo(placeFor: (observation: Observation, mark: Marker) => Point): Tactic {
  return { goal: (observation, mark) => ({ place: placeFor(observation, mark) }) };
}

export const TASK_TACTICS: Tactics = {
  // A pod counts as being where its whirlpool is, or the nearest pod would keep changing as they go round.
  pod: { ...flyTo(meetPod), anchor: ({ driftSources }, pod) => nearest(pod, driftSources.gyres) },
  spark: flyTo(stealSpark),
  zone: { ...flyTo(holdRelay), facesRaiders: true },
  net: { goal: shoveCask },
  hoop: flyTo(slingThrough),
  stone: flyTo((_observation, stone) => stone),
};

/** The scene for a bot that does not know the law: it shoots at a digger or a frozen cask, not at the cliff or floe. */
export function withNaiveTarget(scene: FlightScene): FlightScene {
  const { flight, mission } = scene;
  if (flight.duel) return scene;
  const kind = findTarget(flight, mission.target?.id ?? 0)?.kind;
  if (kind !== 'cliff' && kind !== 'ice') return scene;
  const blocks = flight.rocks.filter((rock) => rock.kind === 'ice' && rock.radius === ICE_BLOCK.radius);
  const target =
    kind === 'cliff'
      ? (nearest(flight.player, flight.raiders) ?? null)
      : (nearest(flight.player, blocks) ?? mission.target);
  return { ...scene, mission: { ...mission, target } };
}
