// How towers choose a creep, and what each kind does to it.

import { seconds } from '@/engine/sim/ticks';
import { bearing, distance, minBy, nearest, toward, type Point } from '@/engine/sim/vector';
import { canHit, applyTowerHit } from './damage';
import { towerStats, type TowerKind, type TowerVariant } from '../content/units';
import { isFlyer } from './creeps';
import { centreOf } from './grid';
import { fireRateAt, isHidden, rangeFactorAt, rangeOf } from './laws/firing';
import { overheatedTicks } from './laws/flares';
import { mapOf } from './map';
import type { Creep, Priority, TickContext, Tower } from './state';
import { startBlast, launchShot } from './shots';

const FOCUS_GAIN_PER_SHOT = 0.2;
const MAX_FOCUS_MULTIPLIER = 3;
const PRISM_RAYS = 3;
const PULSES_PER_FREEZE = 3;
const ARC_LEAP_RANGE = 52;
const ARC_CHAIN = { creeps: 4, fade: 0.75 };
const STORM_CHAIN = { creeps: 8, fade: 1 };
const RAIL_HALF_WIDTH = 3;

/** The creep of lowest cost is shot. */
const TARGET_COSTS: Record<Priority, (creep: Creep, from: Point) => number> = {
  first: (creep) => creep.toGo,
  last: (creep) => -creep.toGo,
  strongest: (creep) => -creep.hull,
  nearest: (creep, from) => distance(from, creep),
};

interface FiringContext {
  tower: Tower;
  from: Point;
  target: Creep;
  inRange: readonly Creep[];
}

function isInRange(from: Point, range: number, { x, y }: Point): boolean {
  return (x - from.x) * (x - from.x) + (y - from.y) * (y - from.y) <= range * range;
}

function chooseTarget(tower: Tower, from: Point, creeps: readonly Creep[]): Creep | undefined {
  const costOf = TARGET_COSTS[tower.priority];
  return minBy(creeps, (creep) => costOf(creep, from));
}

/** A shot keeps the stats that it was fired with, whatever becomes of its tower. */
function variantOf({ kind, tier, branch }: Tower): TowerVariant {
  return { kind, tier, branch };
}

function emitRay({ events }: TickContext, kind: TowerKind, from: Point, { x, y }: Point): void {
  events.push({ type: 'fire', kind, from: { x: from.x, y: from.y }, x, y });
}

function fireLaser(context: TickContext, { tower, from, target, inRange }: FiringContext): void {
  const { trait } = towerStats(tower);
  const share = trait === 'focus' ? Math.min(MAX_FOCUS_MULTIPLIER, 1 + tower.streak * FOCUS_GAIN_PER_SHOT) : 1;
  let others = inRange;
  let next: Creep | undefined = target;
  for (let rays = trait === 'prism' ? PRISM_RAYS : 1; next && rays > 0; rays--) {
    const struck: Creep = next;
    emitRay(context, 'laser', from, struck);
    applyTowerHit(context, struck, tower, share);
    others = others.filter((creep) => creep !== struck);
    next = chooseTarget(tower, from, others);
  }
}

function fireArc(context: TickContext, { tower, from, target }: FiringContext): void {
  const chain = towerStats(tower).trait === 'storm' ? STORM_CHAIN : ARC_CHAIN;
  const struck: Creep[] = [];
  let next: Creep | undefined = target;
  for (let share = 1; next && struck.length < chain.creeps; share *= chain.fade) {
    const link: Creep = next;
    emitRay(context, 'arc', struck.at(-1) ?? from, link);
    applyTowerHit(context, link, tower, share);
    struck.push(link);
    next = nearest(
      link,
      context.state.creeps.filter(
        (creep) => isInRange(link, ARC_LEAP_RANGE, creep) && creep.hull > 0 && !struck.includes(creep),
      ),
    );
  }
}

function fireRail(context: TickContext, { tower, from, target, inRange }: FiringContext): void {
  const range = rangeOf(mapOf(context.state), tower);
  const line = toward(from, target);
  emitRay(context, 'rail', from, { x: from.x + line.x * range, y: from.y + line.y * range });
  for (const creep of inRange) {
    const x = creep.x - from.x;
    const y = creep.y - from.y;
    const isAhead = x * line.x + y * line.y >= 0;
    if (isAhead && Math.abs(x * line.y - y * line.x) <= creep.radius + RAIL_HALF_WIDTH)
      applyTowerHit(context, creep, tower);
  }
}

function fireFrost(context: TickContext, { tower, from }: FiringContext): void {
  const freezes = towerStats(tower).trait === 'freeze' && tower.streak % PULSES_PER_FREEZE === 0;
  context.events.push({ type: 'fire', kind: 'frost', from, ...from });
  const scale = rangeFactorAt(mapOf(context.state), tower);
  startBlast(context, from, { kind: 'frost', model: variantOf(tower), freezes }, scale);
}

function projectileWeapon(kind: 'missile' | 'flak'): (context: TickContext, firing: FiringContext) => void {
  return (context, { tower, from, target: { id, x, y } }) =>
    launchShot(context, from, { kind, model: variantOf(tower), targetId: id, aim: { x, y } });
}

const WEAPONS: Record<TowerKind, (context: TickContext, firing: FiringContext) => void> = {
  laser: fireLaser,
  missile: projectileWeapon('missile'),
  frost: fireFrost,
  arc: fireArc,
  flak: projectileWeapon('flak'),
  rail: fireRail,
};

function fireTower(context: TickContext, tower: Tower): void {
  const { creeps, lawTicks } = context.state;
  const map = mapOf(context.state);
  if (overheatedTicks(map, lawTicks, tower) > 0) return;
  const { targets, reloadSeconds, trait } = towerStats(tower);
  const [from, range] = [centreOf(tower), rangeOf(map, tower)];
  const isInSight = (creep: Creep): boolean => isFlyer(creep) || !isHidden(map, tower.kind, from, creep);
  const inRange = creeps.filter((creep) => isInRange(from, range, creep) && canHit(targets, creep) && isInSight(creep));
  // A focused ray stays on its creep, or every change of leader would reset its streak.
  const focused = trait === 'focus' ? inRange.find(({ id }) => id === tower.targetId) : undefined;
  const target = focused ?? chooseTarget(tower, from, inRange);
  if (!target) return;
  tower.streak = target.id === tower.targetId || tower.kind === 'frost' ? tower.streak + 1 : 0;
  tower.targetId = target.id;
  tower.direction = bearing(from, target);
  tower.reloadTicks = seconds(reloadSeconds / fireRateAt(map, tower));
  WEAPONS[tower.kind](context, { tower, from, target, inRange });
}

export function fireTowers(context: TickContext): void {
  for (const tower of context.state.towers) {
    if (tower.reloadTicks > 0) tower.reloadTicks--;
    if (tower.reloadTicks === 0) fireTower(context, tower);
  }
}
