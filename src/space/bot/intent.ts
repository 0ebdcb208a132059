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
import { depthInLane, type Observation, type Tactic } from './observation';
import { SHADE_METRES } from '../sim/features/flares';
import type { Marker } from '../sim/scene';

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
/** With this many raiders this near, the bot fights before it goes on with a task. */
const UNDER_PRESSURE = { raiders: 3, metres: 190 };

export interface Intent {
  place: Point;
  face?: Point;
  /** Getting there matters more than anything but being hit. */
  urgent: boolean;
  /** A body that the bot means to fly into. */
  touching?: number;
}

/** A spot, which a flagship's hint or a job puts down, is simply flown to. */
const SPOT_TACTIC: Tactic = { goal: (_observation, spot) => ({ place: spot }), facesRaiders: true };

function taskIntent(observation: Observation): Intent | undefined {
  const { me, raiders, marks, telegraph, tactics } = observation;
  const tacticFor = ({ kind }: Marker): Tactic | undefined => (kind === 'spot' ? SPOT_TACTIC : tactics[kind]);
  const mark = minBy(marks, (one) => {
    const tactic = tacticFor(one);
    return tactic ? distance(me, tactic.anchor?.(observation, one) ?? one) : Infinity;
  });
  const near = raiders.filter((raider) => !raider.flagship && distance(me, raider) < UNDER_PRESSURE.metres);
  // The guns deal with a raider or two on the way, but a front shield has to be flown round.
  const pressed = near.length >= UNDER_PRESSURE.raiders || near.some(({ shield }) => shield !== null);
  const tactic = mark && !pressed && telegraph?.plan.kind !== 'charge' ? tacticFor(mark) : undefined;
  const goal = mark && tactic?.goal(observation, mark);
  return goal && { ...goal, face: tactic?.facesRaiders ? nearest(me, raiders) : undefined, urgent: true };
}

function shadeIntent({ me, rocks, raiders, flareComing }: Observation): Intent | undefined {
  if (!flareComing) return undefined;
  const shades = rocks
    .filter(({ kind }) => kind === 'asteroid' || kind === 'ore')
    .map(({ x, y, radius }) => ({ x, y: clamp(me.y, y - radius - SHADE_METRES + 60, y - radius - me.radius - 40) }));
  const place = nearest(me, shades);
  return place && { place, face: nearest(me, raiders), urgent: true };
}

function firstInWay(rocks: readonly Circle[], from: Circle, to: Point): Circle | undefined {
  const path = vectorBetween(from, to);
  return minBy(rocks, (rock) => (distance(rock, to) < 1 ? Infinity : sweep(from, path, rock)));
}

/** The place itself, or a point beside the rock that is in the way. */
function waypointAroundRocks({ me, rocks }: Observation, place: Point): Point {
  const rock = firstInWay(rocks, me, place);
  if (!rock) return place;
  const metres = rock.radius + me.radius + CLEARANCE_METRES;
  const sides = [1, -1].map((side) => offset(rock, bearing(me, rock) + side * PASSING_RADIANS, metres));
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

/** The way straight out from a hole whose pull only the turbo can beat. */
export function wayOutOfHole({ me, driftSources }: Observation): Point | undefined {
  const speed = me.hull.cruise * DESPERATE_PULL;
  const hole = driftSources.holes.find((one) => distance(one, me) < distanceForPullSpeed(one, speed));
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
  const moving = raiders.filter(({ parked }) => !parked);
  const close = nearest(me, moving);
  const loot = nearest(me, pickups);
  if (!close && loot && distance(me, loot) < LOOT_METRES) return { place: loot, urgent: false };
  // Backing away from each new raider would never reach a distant goal, so on the way the bot only dodges.
  const travelling = goal !== null && distance(me, goal) > TRAVEL_METRES;
  const target = close && !travelling && distance(me, close) < THREAT_METRES ? close : goal;
  if (!target) return { place: me, urgent: false };
  const shield = raiders.find((raider) => distance(raider, target) < 1)?.shield ?? null;
  if (shield === null) return { place: firingPosition(observation, target), face: target, urgent: false };
  const round = Math.abs(wrapAngle(bearing(target, me) - shield)) > TURN / 4;
  return { place: flankingPosition(me, target, shield), face: round ? target : undefined, urgent: !round };
}

function gapIntent({ me, telegraph, gaps }: Observation): Intent | undefined {
  const shown = telegraph?.plan.kind === 'ring' ? telegraph : undefined;
  const gap = gaps.find((one) => one.radius < distance(one, me)) ?? shown;
  if (!gap) return undefined;
  const metres = clamp(distance(gap, me), RING_METRES.min, RING_METRES.max);
  return { place: offset(gap, gap.direction, metres), face: gap, urgent: true };
}

export function chooseIntent(observation: Observation): Intent {
  const intent =
    shadeIntent(observation) ?? gapIntent(observation) ?? taskIntent(observation) ?? fightIntent(observation);
  const place = waypointAroundHoles(observation, intent.place);
  return { ...intent, place: intent.touching ? place : waypointAroundRocks(observation, place) };
}
