// Fires shots, and moves them until they hit something.

import { cos, length, sin } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { sweep, type Point } from '@/engine/sim/vector';
import { spendWork } from '@/engine/sim/work-meter';
import { fireEffectOn, type FlightContext } from './flight-context';
import { bendShot } from './gravity';
import { resolveShotHit } from './shot-hits';
import { timeScaleOf, speedOf } from './motion';
import type { Gun } from './rules';
import { steerHomingShot, lungeMineAtRaider } from './homing';
import { isFlagshipPart } from './body-kinds';
import type { Body, Shot, ShotKind, Side } from './state';
import { detonate } from './shockwaves';

const HEAVY_SHOT_RADIUS = 7;
const RAY_KINDS: readonly ShotKind[] = ['beam', 'arc', 'rail'];
/** Faster than this, a shot of those kinds is shown as its whole path. */
const RAY_SPEED = 2000;
const GRAVITY_SUBSTEP_METRES = 50;
/** What making a shot costs on the work meter. */
const SHOT_WORK = 100;

type Owner = Pick<Body, 'id' | 'kind'>;

export interface Aim extends Point {
  direction: number;
  /** Multiplies the gun's damage. */
  power?: number;
  targetId?: number;
}

function sideOf({ kind }: Owner): Side {
  if (kind === 'ice') return 'wild';
  return kind === 'raider' || kind === 'flagship' ? 'raider' : 'player';
}

export function addShot({ state }: Pick<FlightContext, 'state'>, owner: Owner, gun: Gun, aim: Aim): Shot {
  const { x, y, direction, power = 1, targetId = 0 } = aim;
  const shot: Shot = {
    id: state.nextId++,
    x,
    y,
    lastX: x,
    lastY: y,
    vx: cos(direction) * gun.speed,
    vy: sin(direction) * gun.speed,
    radius: gun.shotRadius,
    slowedTicks: 0,
    side: sideOf(owner),
    kind: gun.kind ?? 'bolt',
    ownerId: owner.id,
    damage: gun.damage * power,
    metresLeft: gun.range,
    targetId,
    shown: gun.kind === 'lance' || owner.kind === 'flagship',
    look: gun.look,
    blast: gun.blast ?? 0,
    homing: gun.homing ?? 0,
    pierce: gun.pierce ?? 0,
    hops: gun.hops ?? 0,
  };
  state.shots.push(shot);
  return shot;
}

/** The directions of a gun's fan, centred on one. */
export function fanDirections(gun: Gun, direction: number): number[] {
  spendWork(gun.fan * SHOT_WORK);
  return Array.from({ length: gun.fan }, (_, index) => direction + (index - (gun.fan - 1) / 2) * gun.spread);
}

export function emitFireEvent(flight: FlightContext, owner: Owner, gun: Gun, { x, y, direction }: Aim): void {
  const heavy = gun.shotRadius >= HEAVY_SHOT_RADIUS;
  flight.events.push({
    type: 'fire',
    x,
    y,
    side: sideOf(owner),
    kind: gun.kind ?? 'bolt',
    direction,
    heavy,
    look: gun.look,
  });
}

export function fireGun(flight: FlightContext, owner: Owner, gun: Gun, aim: Aim): void {
  for (const direction of fanDirections(gun, aim.direction)) addShot(flight, owner, gun, { ...aim, direction });
  emitFireEvent(flight, owner, gun, aim);
}

export function isRay(shot: Shot): boolean {
  return RAY_KINDS.includes(shot.kind) && speedOf(shot) > RAY_SPEED;
}

/** A shot never stops on the ship that fired it, or on a piece of that ship. */
function isShooterOrItsPart({ state }: FlightContext, shot: Shot, body: Body): boolean {
  return body.id === shot.ownerId || (isFlagshipPart(body) && shot.ownerId === state.duel?.flagshipId);
}

/** The whole path is tested, so a shot stops on the first thing in it at any speed. Returns whether it got to the end. */
function sweepShot(flight: FlightContext, shot: Shot, duration: number): boolean {
  const speed = length(shot.vx, shot.vy);
  const elapsed = Math.min(duration, shot.metresLeft / speed);
  const path = { x: shot.vx * elapsed, y: shot.vy * elapsed };
  const metres = speed * elapsed;
  let first: Body | undefined;
  let share = 1;
  for (const body of flight.grid.near(shot.x + path.x / 2, shot.y + path.y / 2, metres / 2 + shot.radius)) {
    if (isShooterOrItsPart(flight, shot, body) || fireEffectOn(flight.rules, body.kind, shot.side) === 'pass') continue;
    const reached = sweep(shot, path, body);
    if (reached <= share) [first, share] = [body, reached];
  }
  const end = { x: shot.x + path.x * share, y: shot.y + path.y * share };
  if (speed > RAY_SPEED && isRay(shot)) {
    const { x, y, side, kind, look } = shot;
    flight.events.push({ type: 'ray', ...end, from: { x, y }, side, kind, look });
  }
  if (first) {
    resolveShotHit(flight, shot, first, end);
    return false;
  }
  shot.metresLeft -= speed * duration;
  shot.x += shot.vx * duration;
  shot.y += shot.vy * duration;
  if (shot.metresLeft <= 0 && shot.blast > 0) detonate(flight, shot, end);
  return shot.metresLeft > 0;
}

/** With gravity on, a shot moves in short legs and is bent before each, so that even a beam curves. */
function updateShot(flight: FlightContext, shot: Shot): void {
  if (shot.homing > 0) steerHomingShot(flight, shot);
  if (shot.kind === 'mine') lungeMineAtRaider(flight, shot);
  const { gravity, hazards } = flight.rules;
  const duration = TICK_SECONDS * timeScaleOf(shot);
  shot.lastX = shot.x;
  shot.lastY = shot.y;
  if (shot.slowedTicks > 0) shot.slowedTicks--;
  if (!gravity || shot.shown) {
    sweepShot(flight, shot, duration);
    return;
  }
  const metres = speedOf(shot) * duration;
  const legs = Math.ceil(metres / GRAVITY_SUBSTEP_METRES);
  for (let leg = 0; leg < legs; leg++) {
    bendShot(hazards.holes, shot, metres / legs);
    if (shot.metresLeft <= 0 || !sweepShot(flight, shot, duration / legs)) return;
  }
}

/** Moves shots and drops spent ones in one pass, since a long list does not stay in the CPU cache for a second. */
export function updateShots(flight: FlightContext): void {
  const { shots } = flight.state;
  let kept = 0;
  for (const shot of shots) {
    if (shot.metresLeft > 0) updateShot(flight, shot);
    if (shot.metresLeft > 0) shots[kept++] = shot;
  }
  shots.length = kept;
}
