// How a skilled pilot decides. It simulates a fan of stick positions a second ahead, and takes the one with the best mix
// of safety and progress.

import { atan2, cos, length, sin, TURN, wrapAngle } from '@/engine/sim/maths';
import { bearing, distance, minBy, offset, ORIGIN, type Point } from '@/engine/sim/vector';
import { NO_COMMAND, quantiseStick, type FlightCommand } from '../sim/command';
import { driftVelocityAt } from '../sim/currents';
import { BRAKE_SECONDS } from '../sim/helm';
import { speedOf } from '../sim/motion';
import { chooseAimTarget, chooseIntent, wayOutOfHole, type Intent } from './intent';
import { depthInLane, type ObservedEntity, type Observation } from './observation';

const STEP_SECONDS = 0.08;
const LOOK_AHEAD_STEPS = 11;
/** A stick is judged by how near its goal the ship will be at this step. */
const JUDGED_STEP = 5;
const CLEARANCE_METRES = 14;
/** Multiplies acceleration in predictions, because the helm accelerates harder when it changes direction. */
export const GRIP = 1.3;
const MAX_LANE_DEPTH_METRES = 200;
const COSTS = {
  shot: 900,
  raider: 600,
  swarmer: 240,
  rock: 220,
  telegraph: 70,
  depth: 0.9,
  rim: 30,
  radianOffNose: 45,
  urgency: 4,
};
const TURBO_BEYOND_METRES = 420;
/** In deciding on a gadget, a swarmer counts as this much of a raider. */
const SWARMER_WEIGHT = 0.3;

interface Candidate {
  direction: number;
  stick: Point;
  brake: boolean;
}

const BRAKING: Candidate = { direction: 0, stick: ORIGIN, brake: true };
const CANDIDATES: readonly Candidate[] = [
  ...[1, 0.2].flatMap((push) =>
    Array.from({ length: 20 }, (_, index) => {
      const direction = (TURN * index) / 20;
      return { direction, stick: offset(ORIGIN, direction, push), brake: false };
    }),
  ),
  BRAKING,
];

/** One thing's close approaches, which are where it will be at each step that could bring the ship near it. */
interface Threat {
  cost: number;
  approaches: (Point & { step: number; touchMetres: number })[];
}

/** Where the ship will be at each step if the stick is held. It allows for the drift that it would meet coasting. */
function predictPath({ me }: Observation, { stick, brake }: Candidate, drifts: readonly Point[]): Point[] {
  let { x, y, vx, vy } = me;
  const { cruise, acceleration } = me.hull;
  const rate = brake ? cruise / BRAKE_SECONDS : acceleration * GRIP;
  const path: Point[] = [];
  for (const drift of drifts) {
    const missingX = stick.x * cruise - vx;
    const missingY = stick.y * cruise - vy;
    const share = Math.min(1, (rate * STEP_SECONDS) / (length(missingX, missingY) || 1));
    vx += missingX * share;
    vy += missingY * share;
    x += (vx + drift.x) * STEP_SECONDS;
    y += (vy + drift.y) * STEP_SECONDS;
    path.push({ x, y });
  }
  return path;
}

/** The ship's course if nothing changed its velocity, and the drift along it. */
function predictCoasting({ me, driftSources }: Observation): { places: Point[]; drifts: Point[] } {
  const [places, drifts]: [Point[], Point[]] = [[], []];
  let at: Point = me;
  for (let step = 0; step < LOOK_AHEAD_STEPS; step++) {
    const drift = driftVelocityAt(driftSources, at);
    at = { x: at.x + (me.vx + drift.x) * STEP_SECONDS, y: at.y + (me.vy + drift.y) * STEP_SECONDS };
    places.push(at);
    drifts.push(drift);
  }
  return { places, drifts };
}

/** A thing is a threat at the steps when it is within the ship's reach of the coasting course. */
function threatOf({ me }: Observation, coasting: readonly Point[], thing: ObservedEntity, cost: number): Threat {
  const touchMetres = me.radius + thing.radius;
  const approaches: Threat['approaches'] = [];
  coasting.forEach((at, step) => {
    const ahead = (step + 1) * STEP_SECONDS;
    const steered = (me.hull.acceleration * GRIP * ahead * (ahead + STEP_SECONDS)) / 2;
    const stray = Math.max(steered, speedOf(me) * ahead);
    const x = thing.x + thing.vx * ahead;
    const y = thing.y + thing.vy * ahead;
    if (length(x - at.x, y - at.y) < stray + touchMetres + CLEARANCE_METRES)
      approaches.push({ x, y, step, touchMetres });
  });
  return { cost, approaches };
}

/** The risk of a path from one threat. A closer or earlier approach counts for more. */
function riskFrom({ approaches }: Threat, path: readonly Point[]): number {
  let worst = 0;
  for (const { x, y, step, touchMetres } of approaches) {
    const at = path[step];
    if (!at) break;
    const intrusion = Math.min(1.5, 1 - (length(x - at.x, y - at.y) - touchMetres) / CLEARANCE_METRES);
    worst = Math.max(worst, intrusion * (1 - step / (1.5 * LOOK_AHEAD_STEPS)));
  }
  return worst;
}

/** The cost of a place, from the telegraphed lanes and danger zones that cover it. */
function exposureAt({ me, lanes, dangers, arenaRadius }: Observation, at: Point): number {
  let cost = length(at.x, at.y) > arenaRadius - 2 * me.radius ? COSTS.rim : 0;
  for (const lane of lanes) {
    const depth = depthInLane(lane, at, me.radius + CLEARANCE_METRES);
    if (depth > 0) cost += COSTS.telegraph + Math.min(depth, MAX_LANE_DEPTH_METRES) * COSTS.depth;
  }
  for (const zone of dangers) {
    const depth = zone.radius + me.radius + CLEARANCE_METRES - distance(zone, at);
    if (depth > 0) cost += COSTS.telegraph + depth * COSTS.depth;
  }
  return cost;
}

function costOf(observation: Observation, intent: Intent, threats: readonly Threat[], path: readonly Point[]): number {
  let cost = distance(path[JUDGED_STEP] ?? observation.me, intent.place) * (intent.urgent ? COSTS.urgency : 1);
  for (const threat of threats) cost += riskFrom(threat, path) * threat.cost;
  for (const at of path) cost += exposureAt(observation, at);
  return cost;
}

function gadgetsFor(observation: Observation, cornered: boolean): Partial<FlightCommand> {
  const { me, raiders, swarmers } = observation;
  const within = (metres: number): number =>
    raiders.filter((raider) => distance(me, raider) < metres).length +
    swarmers.filter((swarmer) => distance(me, swarmer) < metres).length * SWARMER_WEIGHT;
  const pulse = observation.can('pulse') && (within(200) >= 3 || cornered);
  return {
    pulse,
    emp: !pulse && observation.can('emp') && (within(330) >= 6 || (cornered && me.health < 0.4)),
    stasis: observation.can('stasis') && within(260) >= 5 && me.health < 0.7,
    repair: observation.can('repair') && me.health < 0.5,
  };
}

function isClearForTurbo({ me, rocks, raiders, shots, dangers, lanes }: Observation, stick: Point): boolean {
  const direction = atan2(stick.y, stick.x);
  const blocks = (rock: ObservedEntity): boolean => {
    const [x, y] = [rock.x - me.x, rock.y - me.y];
    const across = Math.abs(y * cos(direction) - x * sin(direction));
    return x * stick.x + y * stick.y > 0 && across < rock.radius + me.radius * 3;
  };
  return raiders.length + shots.length + dangers.length + lanes.length === 0 && !rocks.some(blocks);
}

export function plannedCommand(observation: Observation): FlightCommand {
  const { me } = observation;
  const escape = wayOutOfHole(observation);
  if (escape) return { ...NO_COMMAND, ...quantiseStick(escape), turbo: true };
  const intent = chooseIntent(observation);
  const { places, drifts } = predictCoasting(observation);
  const threatsOf = (things: readonly ObservedEntity[], cost: number): Threat[] =>
    things.map((thing) => threatOf(observation, places, thing, cost)).filter(({ approaches }) => approaches.length > 0);
  const hostile = [...threatsOf(observation.shots, COSTS.shot), ...threatsOf(observation.raiders, COSTS.raider)];
  const rocks = observation.rocks.filter(({ id }) => id !== intent.touching);
  const threats = [...hostile, ...threatsOf(observation.swarmers, COSTS.swarmer), ...threatsOf(rocks, COSTS.rock)];
  const facing = intent.face && bearing(me, intent.face);
  const best =
    minBy(CANDIDATES, (one) => {
      if (one.brake && speedOf(me) < me.hull.cruise / 2) return Infinity;
      const nose = one.brake ? me.heading : one.direction;
      const offNose = facing === undefined ? 0 : Math.min(Math.abs(wrapAngle(facing - nose)), TURN / 4);
      const path = predictPath(observation, one, drifts);
      return costOf(observation, intent, threats, path) + offNose * COSTS.radianOffNose;
    }) ?? BRAKING;
  const { stick, brake } = best;
  const soon = predictPath(observation, best, drifts.slice(0, 4));
  const cornered = hostile.reduce((risk, threat) => risk + riskFrom(threat, soon), 0) > 0.9;
  const far = distance(me, intent.place) > TURBO_BEYOND_METRES;
  const turbo = far && observation.can('turbo') && isClearForTurbo(observation, stick);
  const aim = chooseAimTarget(observation);
  return { ...NO_COMMAND, ...quantiseStick(stick), ...gadgetsFor(observation, cornered), turbo, brake, aim };
}
