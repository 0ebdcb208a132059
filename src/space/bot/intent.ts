// Decides where a bot wants to be, and what it wants to face.

import { clamp, TURN, wrapAngle } from '@/engine/sim/maths';
import {
  bearing,
  vectorBetween,
  distance,
  minBy,
  nearest,
  offset,
  sweep,
  toward,
  type Circle,
  type Point,
} from '@/engine/sim/vector';
import { distanceForPullSpeed, gravityWellOf } from '../sim/currents';
import { depthInLane, type Observation } from './observation';
import { shadeIntent, taskIntent, type Intent } from './task-tactics';

const FIGHTING_METRES = 215;
const RANGE_SHARE = 0.8;
const FLANKING_METRES = 130;
const RING_METRES = { min: 190, max: 270 };
const LOOT_METRES = 200;
/** Raiders farther off than this do not distract the bot from the mission. */
const THREAT_METRES = 200;
const TRAVEL_METRES = 380;
const CLEARANCE_METRES = 30;
const DESPERATE_PULL = 0.95;
/** The bearing of a waypoint beside a rock: a little past abeam, so that reaching it clears the rock. */
const PASSING_RADIANS = 1.4;
const HOLE_SWING = 0.9;
const SWINGS = [0, 0.5, -0.5, 1, -1, 1.5, -1.5];

function firstInWay(rocks: readonly Circle[], from: Circle, to: Point): Circle | undefined {
  const path = vectorBetween(from, to);
  return minBy(rocks, (rock) => (distance(rock, to) < 1 ? Infinity : sweep(from, path, rock)));
}

/** The place itself, or a point beside the rock that is in the way. */
function waypointAroundRocks({ me, rocks }: Observation, place: Point): Point {
  const rock = firstInWay(rocks, me, place);
  if (!rock) return place;
  const sides = [1, -1].map((side) =>
    offset(rock, bearing(me, rock) + side * PASSING_RADIANS, rock.radius + me.radius + CLEARANCE_METRES),
  );
  return nearest(place, sides) ?? place;
}

/** The place itself, or the next on the way round a hole. */
function waypointAroundHoles({ me, driftSources }: Observation, place: Point): Point {
  const hole = nearest(me, driftSources.holes);
  if (!hole) return place;
  const from = bearing(hole, me);
  const swing = wrapAngle(bearing(hole, place) - from);
  const well = gravityWellOf(hole);
  const blocked = Math.abs(swing) > HOLE_SWING && sweep({ ...me, radius: 0 }, vectorBetween(me, place), well) <= 1;
  return blocked ? offset(hole, from + Math.sign(swing) * HOLE_SWING, well.radius) : place;
}

/** The nearest place in gun range with a clear line to the target. */
function firingPosition({ me, rocks, lanes }: Observation, target: Circle): Point {
  const metres = Math.max(Math.min(FIGHTING_METRES, me.range * RANGE_SHARE), target.radius + FLANKING_METRES);
  const at = (swing: number): Point => offset(target, bearing(target, me) + swing, metres);
  const serves = (place: Point): boolean =>
    !firstInWay(rocks, { ...place, radius: me.radius }, target) &&
    lanes.every((lane) => depthInLane(lane, place, me.radius) < 0);
  return SWINGS.map(at).find(serves) ?? at(0);
}

/** The next place on a tight circle toward the back of a front shield. */
function flankingPosition(me: Point, target: Point, shield: number): Point {
  const toBack = wrapAngle(shield + TURN / 2 - bearing(target, me));
  return offset(target, bearing(target, me) + clamp(toBack, -1, 1), FLANKING_METRES);
}

function gapToThread({ me, telegraph, gaps }: Observation): (Point & { direction: number }) | undefined {
  return (
    gaps.find((gap) => gap.radius < distance(gap, me)) ?? (telegraph?.plan.kind === 'ring' ? telegraph : undefined)
  );
}

/** The way straight out from a hole whose pull only the turbo can beat. */
export function wayOutOfHole({ me, driftSources }: Observation): Point | undefined {
  const hole = driftSources.holes.find(
    (one) => distance(one, me) < distanceForPullSpeed(one, me.hull.cruise * DESPERATE_PULL),
  );
  return hole && toward(hole, me);
}

/** Takes the guns off the goal while a raider is close enough to matter. */
export function chooseAimTarget({ me, goal, raiders, aimedId }: Observation): number | null {
  const pressed = raiders.some((raider) => !raider.flagship && !raider.parked && distance(me, raider) < 220);
  const visible = goal?.id !== undefined && distance(me, goal) < 300 + goal.radius;
  const wanted = visible && !pressed ? (goal.id ?? 0) : 0;
  return wanted === aimedId ? null : wanted;
}

function fightIntent(observation: Observation): Intent {
  const { me, goal, raiders, pickups } = observation;
  const close = nearest(
    me,
    raiders.filter(({ parked }) => !parked),
  );
  const loot = nearest(me, pickups);
  if (!close && loot && distance(me, loot) < LOOT_METRES) return { place: loot, face: undefined, urgent: false };
  // Backing away from each new raider would never reach a distant goal, so on the way the bot only dodges.
  const travelling = goal !== null && distance(me, goal) > TRAVEL_METRES;
  const target = close && !travelling && distance(me, close) < THREAT_METRES ? close : goal;
  if (!target) return { place: me, face: undefined, urgent: false };
  const shield = raiders.find((raider) => distance(raider, target) < 1)?.shield ?? null;
  if (shield === null) return { place: firingPosition(observation, target), face: target, urgent: false };
  const round = Math.abs(wrapAngle(bearing(target, me) - shield)) > TURN / 4;
  return { place: flankingPosition(me, target, shield), face: round ? target : undefined, urgent: !round };
}

function gapIntent(observation: Observation): Intent | undefined {
  const gap = gapToThread(observation);
  if (!gap) return undefined;
  const metres = clamp(distance(gap, observation.me), RING_METRES.min, RING_METRES.max);
  return { place: offset(gap, gap.direction, metres), face: gap, urgent: true };
}

export function chooseIntent(observation: Observation): Intent {
  const intent =
    shadeIntent(observation) ?? gapIntent(observation) ?? taskIntent(observation) ?? fightIntent(observation);
  const place = waypointAroundHoles(observation, intent.place);
  return { ...intent, place: intent.touching ? place : waypointAroundRocks(observation, place) };
}
