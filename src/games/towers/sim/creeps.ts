// How creeps grow with the level, come in, move and get through.

import { roll } from '@/engine/sim/dice';
import { length } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { vectorBetween, type Point } from '@/engine/sim/vector';
import { ICE } from '../content/laws';
import { CREEPS, type CreepKind } from '../content/units';
import { centreOf, SQUARE_SIZE, squareAt } from './grid';
import { crashesOn, paceOn } from './laws/footing';
import { groundAt, mapOf, type TowersMap } from './map';
import { distanceFieldOf } from './obstacles';
import type { Creep, TickContext, TowersState } from './state';
import { nextSquare, stepsToExit, type DistanceField } from './pathfinding';

/** A creep pays `goldPerLevel` for each of its levels, and for this many more. */
const GOLD_HEAD_START = 3;
const SLOWED_SPEED_FACTOR = 0.6;
/** The smallest gap between a creep and the edge of its square. */
const CLEARANCE = 3;

/** Gold is linear in the level, while hull is exponential, so no defence lasts for ever. */
export function goldFor(kind: CreepKind, level: number): number {
  return CREEPS[kind].goldPerLevel * (GOLD_HEAD_START + level);
}

export function hullFor(kind: CreepKind, level: number, { hullMultiplier, hullGrowth }: TowersMap): number {
  let hull = CREEPS[kind].hull * hullMultiplier;
  for (let grown = 1; grown < level; grown++) hull *= hullGrowth;
  return hull;
}

export function armourFor(kind: CreepKind, level: number, { armourMultiplier = 1 }: TowersMap): number {
  return CREEPS[kind].armour * level * armourMultiplier;
}

export function isFlyer({ kind }: { kind: CreepKind }): boolean {
  return kind === 'flyer';
}

type SpawnPosition = Pick<Creep, 'x' | 'y' | 'lastX' | 'lastY' | 'goal'>;

function spawnPosition({ entrance, exit }: TowersMap, { kind, lane }: Pick<Creep, 'kind' | 'lane'>): SpawnPosition {
  const centre = centreOf(entrance);
  const x = centre.x + lane.x;
  const y = centre.y + lane.y;
  return { x, y, lastX: x, lastY: y, goal: { ...(isFlyer({ kind }) ? exit : entrance) } };
}

export function addCreep(state: TowersState, kind: CreepKind, level: number): Creep {
  const { radius } = CREEPS[kind];
  const room = SQUARE_SIZE / 2 - CLEARANCE - radius;
  const lane = { x: roll(state.dice, -room, room), y: roll(state.dice, -room, room) };
  const hull = hullFor(kind, level, mapOf(state));
  const creep: Creep = {
    id: state.nextId++,
    kind,
    level,
    ...spawnPosition(mapOf(state), { kind, lane }),
    radius,
    hull,
    maxHull: hull,
    armour: armourFor(kind, level, mapOf(state)),
    lane,
    toGo: 0,
    returns: kind === 'boss',
    slowedTicks: 0,
    frozenTicks: 0,
    brittleTicks: 0,
    burningTicks: 0,
  };
  state.creeps.push(creep);
  return creep;
}

/** Moves a creep `stride` units along its route, round corners too. Returns whether it reached the exit. */
export function advanceCreep(creep: Creep, distances: DistanceField, stride: number): boolean {
  let left = stride;
  for (;;) {
    const dx = (creep.goal.column + 0.5) * SQUARE_SIZE + creep.lane.x - creep.x;
    const dy = (creep.goal.row + 0.5) * SQUARE_SIZE + creep.lane.y - creep.y;
    const apart = length(dx, dy);
    if (apart > left) {
      creep.x += (dx / apart) * left;
      creep.y += (dy / apart) * left;
      creep.toGo = apart - left + stepsToExit(distances, creep.goal) * SQUARE_SIZE;
      return false;
    }
    creep.x += dx;
    creep.y += dy;
    left -= apart;
    const next = nextSquare(distances, creep.goal);
    if (!next) return stepsToExit(distances, creep.goal) === 0;
    creep.goal = { ...next };
  }
}

function speedFactor({ frozenTicks, slowedTicks }: Creep): number {
  return frozenTicks > 0 ? 0 : slowedTicks > 0 ? SLOWED_SPEED_FACTOR : 1;
}

function leakCreep({ state, events }: TickContext, creep: Creep): void {
  state.lives = Math.max(0, state.lives - 1);
  events.push({ type: 'leak', kind: creep.kind, x: creep.x, y: creep.y });
  if (!creep.returns) {
    creep.hull = 0;
    return;
  }
  Object.assign(creep, spawnPosition(mapOf(state), creep));
  advanceCreep(creep, distanceFieldOf(state), 0);
}

function headingOf({ goal, lane, x, y }: Creep): Point {
  const centre = centreOf(goal);
  return { x: centre.x + lane.x - x, y: centre.y + lane.y - y };
}

/** Moves a creep for one tick, at the pace of the ground under it. Returns whether it reached the exit. */
function moveCreep({ events }: TickContext, creep: Creep, map: TowersMap, distances: DistanceField): boolean {
  const stride = CREEPS[creep.kind].speed * speedFactor(creep) * TICK_SECONDS;
  if (map.isClassic || isFlyer(creep)) return advanceCreep(creep, distances, stride);
  const { goal } = creep;
  const [ground, heading] = [groundAt(map, squareAt(creep)), headingOf(creep)];
  const isThrough = advanceCreep(creep, distances, stride * paceOn(ground, heading));
  if (creep.goal !== goal && crashesOn(ground, heading, vectorBetween(centreOf(goal), centreOf(creep.goal)))) {
    creep.frozenTicks = ICE.crashTicks;
    events.push({ type: 'crashed', x: creep.x, y: creep.y });
  }
  return isThrough;
}

export function moveCreeps(context: TickContext): void {
  const map = mapOf(context.state);
  const distances = distanceFieldOf(context.state);
  for (const creep of context.state.creeps) {
    creep.lastX = creep.x;
    creep.lastY = creep.y;
    if (moveCreep(context, creep, map, distances)) leakCreep(context, creep);
    if (creep.slowedTicks > 0) creep.slowedTicks--;
    if (creep.frozenTicks > 0) creep.frozenTicks--;
    if (creep.brittleTicks > 0) creep.brittleTicks--;
  }
}
