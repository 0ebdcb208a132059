// Tries a fan of stick positions a second into the future, and takes the one that is safest and gets it on.

import { atan2, cos, length, sin, TURN, wrapAngle } from '@/engine/sim/maths';
import { bearing, distance, minBy, offset, ORIGIN, type Point } from '@/engine/sim/vector';
import { NO_COMMAND, quantiseStick, type FlightCommand } from '../sim/command';
import { driftVelocityAt } from '../sim/currents';
import { BRAKE_SECONDS } from '../sim/helm';
import { speedOf } from '../sim/motion';
import { repeatHelm, type BotPilot } from './pilot';
import { chooseAimTarget, chooseIntent, wayOutOfHole } from './intent';
import { depthInLane, type ObservedEntity, type Observation } from './observation';
import type { Intent } from './task-tactics';

const THINK_EVERY_TICKS = 4;
const STEP_SECONDS = 0.08;
const LOOK_AHEAD_STEPS = 11;
/** A stick is judged by how near its goal the ship will be at this step. */
const JUDGED_STEP = 5;
const CLEARANCE_METRES = 14;
/** A turn bites a little harder than a start. */
const GRIP = 1.3;
const MAX_LANE_DEPTH_METRES = 200;
const COSTS = { shot: 900, raider: 600, rock: 220, tell: 70, depth: 0.9, rim: 30, radianOffNose: 45, urgency: 4 };
const TURBO_BEYOND_METRES = 420;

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

/** Where a thing will be at one step, if any path could bring the ship near it then. */
interface CloseApproach extends Point {
  step: number;
  touchMetres: number;
}

/** The brushes of one thing, and what meeting it costs. */
interface Threat {
  cost: number;
  approaches: CloseApproach[];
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

/** Leaves out every moment at which a thing is farther from the coasting course than the engines could stray. */
function threatOf({ me }: Observation, coasting: readonly Point[], thing: ObservedEntity, cost: number): Threat {
  const touchMetres = me.radius + thing.radius;
  const approaches: CloseApproach[] = [];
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

/** Nearer in space and sooner in time is worse. */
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

/** What it costs to be at a place, for what has been shown there. */
function exposureAt({ me, lanes, dangers, arenaRadius }: Observation, at: Point): number {
  let cost = length(at.x, at.y) > arenaRadius - 2 * me.radius ? COSTS.rim : 0;
  for (const lane of lanes) {
    const depth = depthInLane(lane, at, me.radius + CLEARANCE_METRES);
    if (depth > 0) cost += COSTS.tell + Math.min(depth, MAX_LANE_DEPTH_METRES) * COSTS.depth;
  }
  for (const zone of dangers) {
    const depth = zone.radius + me.radius + CLEARANCE_METRES - distance(zone, at);
    if (depth > 0) cost += COSTS.tell + depth * COSTS.depth;
  }
  return cost;
}

function costOf(sight: Observation, intent: Intent, threats: readonly Threat[], path: readonly Point[]): number {
  let cost = distance(path[JUDGED_STEP] ?? sight.me, intent.place) * (intent.urgent ? COSTS.urgency : 1);
  for (const threat of threats) cost += riskFrom(threat, path) * threat.cost;
  for (const at of path) cost += exposureAt(sight, at);
  return cost;
}

function gadgetsFor(sight: Observation, cornered: boolean): Partial<FlightCommand> {
  const { me, raiders } = sight;
  const within = (metres: number): number => raiders.filter((raider) => distance(me, raider) < metres).length;
  const pulse = sight.can('pulse') && (within(200) >= 3 || cornered);
  return {
    pulse,
    emp: !pulse && sight.can('emp') && (within(330) >= 6 || (cornered && me.health < 0.4)),
    stasis: sight.can('stasis') && within(260) >= 5 && me.health < 0.7,
    repair: sight.can('repair') && me.health < 0.5,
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

export function expertCommand(sight: Observation): FlightCommand {
  const { me } = sight;
  const escape = wayOutOfHole(sight);
  if (escape) return { ...NO_COMMAND, ...quantiseStick(escape), turbo: true };
  const intent = chooseIntent(sight);
  const { places, drifts } = predictCoasting(sight);
  const threatsOf = (things: readonly ObservedEntity[], cost: number): Threat[] =>
    things.map((thing) => threatOf(sight, places, thing, cost)).filter(({ approaches }) => approaches.length > 0);
  const hostile = [...threatsOf(sight.shots, COSTS.shot), ...threatsOf(sight.raiders, COSTS.raider)];
  const threats = [
    ...hostile,
    ...threatsOf(
      sight.rocks.filter(({ id }) => id !== intent.touching),
      COSTS.rock,
    ),
  ];
  const facing = intent.face && bearing(me, intent.face);
  const best =
    minBy(CANDIDATES, (one) => {
      if (one.brake && speedOf(me) < me.hull.cruise / 2) return Infinity;
      const nose = one.brake ? me.heading : one.direction;
      const offNose = facing === undefined ? 0 : Math.min(Math.abs(wrapAngle(facing - nose)), TURN / 4);
      return costOf(sight, intent, threats, predictPath(sight, one, drifts)) + offNose * COSTS.radianOffNose;
    }) ?? BRAKING;
  const { stick, brake } = best;
  const soon = predictPath(sight, best, drifts.slice(0, 4));
  const cornered = hostile.reduce((risk, threat) => risk + riskFrom(threat, soon), 0) > 0.9;
  const far = distance(me, intent.place) > TURBO_BEYOND_METRES;
  const turbo = far && sight.can('turbo') && isClearForTurbo(sight, stick);
  return {
    ...NO_COMMAND,
    ...quantiseStick(stick),
    ...gadgetsFor(sight, cornered),
    turbo,
    brake,
    aim: chooseAimTarget(sight),
  };
}

export function createExpertPilot(): BotPilot {
  let held: FlightCommand = NO_COMMAND;
  let ticks = 0;
  return (look) => {
    if (ticks++ % THINK_EVERY_TICKS > 0) return repeatHelm(held);
    held = expertCommand(look());
    return held;
  };
}
