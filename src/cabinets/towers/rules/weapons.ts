// How towers choose a creep, and what each kind does to it.

import { seconds } from '../../../core/time';
import { bearing, distance, leastBy, nearest, toward, type Point } from '../../../core/vector';
import { canHit, hit } from './damage';
import { centreOf } from './maps';
import { burst, launch } from './shots';
import type { Creep, Model, Priority, Tower, TowerKind, Turn } from './state';
import { figuresOf } from './tables';

const FOCUS_GAIN_PER_SHOT = 0.2;
const FOCUS_MOST = 3;
const PRISM_RAYS = 3;
const PULSES_PER_FREEZE = 3;
const LEAP_RANGE = 52;
const ARC_CHAIN = { creeps: 4, fade: 0.75 };
const STORM_CHAIN = { creeps: 8, fade: 1 };
const RAIL_HALF_WIDTH = 3;

/** The creep of lowest cost is shot. */
const COSTS: Record<Priority, (creep: Creep, from: Point) => number> = {
  first: (creep) => creep.toGo,
  last: (creep) => -creep.toGo,
  strongest: (creep) => -creep.hull,
  nearest: (creep, from) => distance(from, creep),
};

interface Aim {
  tower: Tower;
  from: Point;
  target: Creep;
  inRange: readonly Creep[];
}

function isInRange(from: Point, range: number, { x, y }: Point): boolean {
  return (x - from.x) * (x - from.x) + (y - from.y) * (y - from.y) <= range * range;
}

function choose(tower: Tower, from: Point, creeps: readonly Creep[]): Creep | undefined {
  const costOf = COSTS[tower.priority];
  return leastBy(creeps, (creep) => costOf(creep, from));
}

/** A shot keeps the figures that it left with, whatever becomes of its tower. */
function modelOf({ kind, tier, branch }: Tower): Model {
  return { kind, tier, branch };
}

function showRay({ events }: Turn, kind: TowerKind, from: Point, { x, y }: Point): void {
  events.push({ type: 'fire', kind, from: { x: from.x, y: from.y }, x, y });
}

function fireLaser(turn: Turn, { tower, from, target, inRange }: Aim): void {
  const { trait } = figuresOf(tower);
  const share = trait === 'focus' ? Math.min(FOCUS_MOST, 1 + tower.streak * FOCUS_GAIN_PER_SHOT) : 1;
  let others = inRange;
  let next: Creep | undefined = target;
  for (let rays = trait === 'prism' ? PRISM_RAYS : 1; next && rays > 0; rays--) {
    const struck: Creep = next;
    showRay(turn, 'laser', from, struck);
    hit(turn, struck, tower, share);
    others = others.filter((creep) => creep !== struck);
    next = choose(tower, from, others);
  }
}

function fireArc(turn: Turn, { tower, from, target }: Aim): void {
  const chain = figuresOf(tower).trait === 'storm' ? STORM_CHAIN : ARC_CHAIN;
  const struck: Creep[] = [];
  let next: Creep | undefined = target;
  for (let share = 1; next && struck.length < chain.creeps; share *= chain.fade) {
    const link: Creep = next;
    showRay(turn, 'arc', struck.at(-1) ?? from, link);
    hit(turn, link, tower, share);
    struck.push(link);
    next = nearest(
      link,
      turn.state.creeps.filter(
        (creep) => isInRange(link, LEAP_RANGE, creep) && creep.hull > 0 && !struck.includes(creep),
      ),
    );
  }
}

function fireRail(turn: Turn, { tower, from, target, inRange }: Aim): void {
  const { range } = figuresOf(tower);
  const line = toward(from, target);
  showRay(turn, 'rail', from, { x: from.x + line.x * range, y: from.y + line.y * range });
  for (const creep of inRange) {
    const x = creep.x - from.x;
    const y = creep.y - from.y;
    const isAhead = x * line.x + y * line.y >= 0;
    if (isAhead && Math.abs(x * line.y - y * line.x) <= creep.radius + RAIL_HALF_WIDTH) hit(turn, creep, tower);
  }
}

function fireFrost(turn: Turn, { tower, from }: Aim): void {
  const freezes = figuresOf(tower).trait === 'freeze' && tower.streak % PULSES_PER_FREEZE === 0;
  turn.events.push({ type: 'fire', kind: 'frost', from, ...from });
  burst(turn, from, { kind: 'frost', model: modelOf(tower), freezes });
}

function launcher(kind: 'missile' | 'flak'): (turn: Turn, aim: Aim) => void {
  return (turn, { tower, from, target: { id, x, y } }) =>
    launch(turn, from, { kind, model: modelOf(tower), targetId: id, aim: { x, y } });
}

const WEAPONS: Record<TowerKind, (turn: Turn, aim: Aim) => void> = {
  laser: fireLaser,
  missile: launcher('missile'),
  frost: fireFrost,
  arc: fireArc,
  flak: launcher('flak'),
  rail: fireRail,
};

function fire(turn: Turn, tower: Tower): void {
  const { range, targets, reloadSeconds, trait } = figuresOf(tower);
  const from = centreOf(tower);
  const inRange = turn.state.creeps.filter((creep) => isInRange(from, range, creep) && canHit(targets, creep));
  // A focused ray stays on its creep, or every change of leader would cool it.
  const held = trait === 'focus' ? inRange.find(({ id }) => id === tower.targetId) : undefined;
  const target = held ?? choose(tower, from, inRange);
  if (!target) return;
  tower.streak = target.id === tower.targetId || tower.kind === 'frost' ? tower.streak + 1 : 0;
  tower.targetId = target.id;
  tower.direction = bearing(from, target);
  tower.reloadTicks = seconds(reloadSeconds);
  WEAPONS[tower.kind](turn, { tower, from, target, inRange });
}

export function fireTowers(turn: Turn): void {
  for (const tower of turn.state.towers) {
    if (tower.reloadTicks > 0) tower.reloadTicks--;
    if (tower.reloadTicks === 0) fire(turn, tower);
  }
}
