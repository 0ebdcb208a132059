// How creeps grow with the level, come in, move and get through.

import { roll } from '../../../core/dice';
import { length } from '../../../core/maths';
import { TICK_SECONDS } from '../../../core/time';
import { centreOf, endOf, mapOf } from './maps';
import { SQUARE, type Creep, type CreepKind, type TowersState, type Turn } from './state';
import { CREEPS } from './tables';
import { stepOn, stepsFrom, waysOf, type Ways } from './ways';

const HULL_GROWTH = 1.19;
/** A creep pays its worth for each level, and for this many besides. */
const GOLD_HEAD_START = 3;
const SLOWED_PACE = 0.6;
/** Between a creep's side and the edge of its square, at the least. */
const CLEARANCE = 3;

/** Linear in the level, while hull is exponential: no defence lasts for ever. */
export function goldFor(kind: CreepKind, level: number): number {
  return CREEPS[kind].worth * (GOLD_HEAD_START + level);
}

export function hullFor(kind: CreepKind, level: number, course: number): number {
  let hull = CREEPS[kind].hull * mapOf(course).toughness;
  for (let grown = 1; grown < level; grown++) hull *= HULL_GROWTH;
  return hull;
}

export function flies({ kind }: { kind: CreepKind }): boolean {
  return kind === 'flyer';
}

type Start = Pick<Creep, 'x' | 'y' | 'lastX' | 'lastY' | 'goal'>;

function startOf(course: number, { kind, lane }: Pick<Creep, 'kind' | 'lane'>): Start {
  const entrance = endOf(course, 'entrance');
  const centre = centreOf(entrance);
  const x = centre.x + lane.x;
  const y = centre.y + lane.y;
  return { x, y, lastX: x, lastY: y, goal: flies({ kind }) ? endOf(course, 'exit') : entrance };
}

export function addCreep(state: TowersState, kind: CreepKind, level: number): Creep {
  const { radius, armour } = CREEPS[kind];
  const room = SQUARE / 2 - CLEARANCE - radius;
  const lane = { x: roll(state.dice, -room, room), y: roll(state.dice, -room, room) };
  const hull = hullFor(kind, level, state.course);
  const creep: Creep = {
    id: state.nextId++,
    kind,
    level,
    ...startOf(state.course, { kind, lane }),
    radius,
    hull,
    maxHull: hull,
    armour: armour * level,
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

/** Goes `stride` units along the way, round corners too. True on reaching the exit. */
export function walk(creep: Creep, ways: Ways, stride: number): boolean {
  let left = stride;
  for (;;) {
    const dx = (creep.goal.column + 0.5) * SQUARE + creep.lane.x - creep.x;
    const dy = (creep.goal.row + 0.5) * SQUARE + creep.lane.y - creep.y;
    const apart = length(dx, dy);
    if (apart > left) {
      creep.x += (dx / apart) * left;
      creep.y += (dy / apart) * left;
      creep.toGo = apart - left + stepsFrom(ways, creep.goal) * SQUARE;
      return false;
    }
    creep.x += dx;
    creep.y += dy;
    left -= apart;
    const next = stepOn(ways, creep.goal);
    if (!next) return stepsFrom(ways, creep.goal) === 0;
    creep.goal = { ...next };
  }
}

function paceOf({ frozenTicks, slowedTicks }: Creep): number {
  return frozenTicks > 0 ? 0 : slowedTicks > 0 ? SLOWED_PACE : 1;
}

function leak({ state, events }: Turn, creep: Creep): void {
  state.lives = Math.max(0, state.lives - 1);
  events.push({ type: 'leak', kind: creep.kind, x: creep.x, y: creep.y });
  if (!creep.returns) {
    creep.hull = 0;
    return;
  }
  Object.assign(creep, startOf(state.course, creep));
  walk(creep, waysOf(state), 0);
}

export function moveCreeps(turn: Turn): void {
  const ways = waysOf(turn.state);
  for (const creep of turn.state.creeps) {
    creep.lastX = creep.x;
    creep.lastY = creep.y;
    if (walk(creep, ways, CREEPS[creep.kind].speed * paceOf(creep) * TICK_SECONDS)) leak(turn, creep);
    if (creep.slowedTicks > 0) creep.slowedTicks--;
    if (creep.frozenTicks > 0) creep.frozenTicks--;
    if (creep.brittleTicks > 0) creep.brittleTicks--;
  }
}
