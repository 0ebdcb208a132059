import { atan2, clamp, cos, length, sin, wrapAngle } from '../core/maths';
import { seconds, TICK_SECONDS } from '../core/time';
import { bearing, distance, leastBy, ORIGIN, sweep, toward, type Point } from '../core/vector';
import { hurt } from './damage';
import { openCore } from './flagship/core';
import { effectOn, raiderHull, type Flight } from './flight';
import { bend } from './gravity';
import { knock } from './impacts';
import { paceOf, speedOf } from './motion';
import type { Gun } from './rules';
import { findTarget, isPart, isRaider, isShip, type Body, type Shot, type ShotKind, type Side } from './state';
import { detonate } from './waves';

const HEAVY_SHOT_RADIUS = 7;
const RAYS: readonly ShotKind[] = ['beam', 'arc', 'rail'];
/** Faster than this, a shot of those kinds is shown as its whole path. */
const RAY_SPEED = 2000;
const ION = { shieldBite: 3, jamTicks: seconds(0.7) };
const RAIL_WEAR = 3;
const HOP = { metres: 150, kept: 0.85 };
const SURGE_SPEED = 260;
const FROST_TICKS = seconds(0.5);
const SPRING = { metres: 140, speed: 420 };
/** The share of a blast that gets round a front shield. */
const BLAST_ROUND_SHIELD = 0.35;
const SEEKING_METRES = 300;
const LEG_METRES = 50;

type Owner = Pick<Body, 'id' | 'kind'>;

export interface Aim extends Point {
  direction: number;
  /** Times the gun's damage. */
  power?: number;
  targetId?: number;
}

function sideOf({ kind }: Owner): Side {
  if (kind === 'ice') return 'wild';
  return kind === 'raider' || kind === 'flagship' ? 'raider' : 'player';
}

export function addShot({ state }: Pick<Flight, 'state'>, owner: Owner, gun: Gun, aim: Aim): Shot {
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
    blast: gun.blast ?? 0,
    homing: gun.homing ?? 0,
    pierce: gun.pierce ?? 0,
    hops: gun.hops ?? 0,
  };
  state.shots.push(shot);
  return shot;
}

/** The directions of a gun's fan, centred on one. */
export function fanOut(gun: Gun, direction: number): number[] {
  return Array.from({ length: gun.fan }, (_, index) => direction + (index - (gun.fan - 1) / 2) * gun.spread);
}

export function announceFire(flight: Flight, owner: Owner, gun: Gun, { x, y, direction }: Aim): void {
  const heavy = gun.shotRadius >= HEAVY_SHOT_RADIUS;
  flight.events.push({ type: 'fire', x, y, side: sideOf(owner), kind: gun.kind ?? 'bolt', direction, heavy });
}

export function fire(flight: Flight, owner: Owner, gun: Gun, aim: Aim): void {
  for (const direction of fanOut(gun, aim.direction)) addShot(flight, owner, gun, { ...aim, direction });
  announceFire(flight, owner, gun, aim);
}

export function isRay(shot: Shot): boolean {
  return RAYS.includes(shot.kind) && speedOf(shot) > RAY_SPEED;
}

function head(shot: Shot, direction: number): void {
  const speed = speedOf(shot);
  shot.vx = cos(direction) * speed;
  shot.vy = sin(direction) * speed;
}

function nearestRaider(
  { state }: Flight,
  from: Point,
  metres: number,
  except: readonly number[] = [],
): Body | undefined {
  return leastBy(state.raiders, (raider) => {
    const away = distance(from, raider) - raider.radius;
    return raider.hull <= 0 || away > metres || except.includes(raider.id) ? Infinity : away;
  });
}

/** The player's missiles look for another raider when theirs is gone. */
function home(flight: Flight, shot: Shot): void {
  const { state } = flight;
  const known =
    [state.player, ...state.crafts].find(({ id }) => id === shot.targetId) ?? findTarget(state, shot.targetId);
  const target =
    known && known.hull > 0 ? known : shot.side === 'player' && nearestRaider(flight, shot, SEEKING_METRES);
  if (!target) return;
  shot.targetId = target.id;
  const heading = atan2(shot.vy, shot.vx);
  const most = shot.homing * TICK_SECONDS * paceOf(shot);
  head(shot, heading + clamp(wrapAngle(bearing(shot, target) - heading), -most, most));
}

/** A mine lies in wait, and springs at a raider that comes near. */
function spring(flight: Flight, shot: Shot): void {
  const prey = nearestRaider(flight, shot, SPRING.metres);
  if (!prey) return;
  const { x, y } = toward(shot, prey, SPRING.speed);
  Object.assign(shot, { vx: x, vy: y, metresLeft: SPRING.metres });
}

/** An arc goes on from the raider that it struck, never straight back. */
function hop(flight: Flight, shot: Shot, struck: Body): void {
  const next = nearestRaider(flight, struck, HOP.metres, [struck.id, shot.ownerId]);
  if (!next) return;
  const metresLeft = distance(struck, next);
  Object.assign(shot, { x: struck.x, y: struck.y, ownerId: struck.id, metresLeft, hops: shot.hops - 1 });
  // A shot that steers would otherwise turn back to the raider that it has just left.
  shot.targetId = next.id;
  shot.damage *= HOP.kept;
  head(shot, bearing(struck, next));
}

/** A rail slug goes through a front shield. */
export function glances(flight: Flight, shot: Pick<Gun, 'kind'>, body: Body, at: Point): boolean {
  if (!isRaider(body) || shot.kind === 'rail') return false;
  return (
    Math.abs(wrapAngle(bearing(body, at) - body.heading)) < (raiderHull(flight.rules, body.model).frontShield ?? 0)
  );
}

function wound(flight: Flight, shot: Shot, body: Body, { x, y }: Point): void {
  const { kind, pierce, targetId } = shot;
  const shattered = kind === 'shard' && body.kind === 'plate';
  const damage = shattered ? body.hull : shot.damage * (kind === 'rail' && !isShip(body) ? RAIL_WEAR : 1);
  if (shattered) openCore(flight, 'plates');
  hurt(flight, body, {
    x,
    y,
    damage,
    cause: 'shot',
    byId: shot.ownerId,
    pierce,
    targetId,
    shieldBite: kind === 'ion' ? ION.shieldBite : 1,
  });
  if (!isShip(body)) return;
  if (kind === 'ion' && body.kind === 'raider') body.reloadTicks = Math.max(body.reloadTicks, ION.jamTicks);
  if (kind === 'frost') body.slowedTicks = Math.max(body.slowedTicks, FROST_TICKS);
  if (kind === 'surge' && body.kind === 'player')
    knock(flight, body, toward(ORIGIN, { x: shot.vx, y: shot.vy }), SURGE_SPEED);
  if (shot.hops > 0) hop(flight, shot, body);
}

function land(flight: Flight, shot: Shot, body: Body, at: Point): void {
  shot.metresLeft = 0;
  const graced = body.kind === 'player' && body.graceTicks > 0;
  const harmless = graced || effectOn(flight.rules, body.kind, shot.side) !== 'damage';
  if (body.kind === 'leviathan') flight.events.push({ type: 'deflect', x: at.x, y: at.y });
  else if (!harmless && glances(flight, shot, body, at)) {
    flight.events.push({ type: 'deflect', x: at.x, y: at.y });
    shot.damage *= BLAST_ROUND_SHIELD;
    if (shot.blast > 0) detonate(flight, shot, at);
  } else if (shot.blast > 0) detonate(flight, shot, at);
  else if (harmless) {
    flight.events.push({ type: 'fizzle', x: at.x, y: at.y, side: shot.side });
  } else wound(flight, shot, body, at);
}

/** A shot never stops on the ship that fired it, or on a piece of that ship. */
function isOwn({ state }: Flight, shot: Shot, body: Body): boolean {
  return body.id === shot.ownerId || (isPart(body) && shot.ownerId === state.duel?.flagshipId);
}

/** The whole path is tested, so a shot stops on the first thing in it at any speed. Returns whether it got to the end. */
function travel(flight: Flight, shot: Shot, duration: number): boolean {
  const speed = length(shot.vx, shot.vy);
  const elapsed = Math.min(duration, shot.metresLeft / speed);
  const path = { x: shot.vx * elapsed, y: shot.vy * elapsed };
  const metres = speed * elapsed;
  let first: Body | undefined;
  let share = 1;
  for (const body of flight.grid.near(shot.x + path.x / 2, shot.y + path.y / 2, metres / 2 + shot.radius)) {
    if (isOwn(flight, shot, body) || effectOn(flight.rules, body.kind, shot.side) === 'pass') continue;
    const reached = sweep(shot, path, body);
    if (reached <= share) [first, share] = [body, reached];
  }
  const end = { x: shot.x + path.x * share, y: shot.y + path.y * share };
  if (speed > RAY_SPEED && isRay(shot)) {
    flight.events.push({ type: 'ray', ...end, from: { x: shot.x, y: shot.y }, side: shot.side, kind: shot.kind });
  }
  if (first) {
    land(flight, shot, first, end);
    return false;
  }
  shot.metresLeft -= speed * duration;
  shot.x += shot.vx * duration;
  shot.y += shot.vy * duration;
  if (shot.metresLeft <= 0 && shot.blast > 0) detonate(flight, shot, end);
  return shot.metresLeft > 0;
}

/** Law 7: under gravity a shot goes in short legs and is bent before each, so that even a beam curves. */
function fly(flight: Flight, shot: Shot): void {
  if (shot.homing > 0) home(flight, shot);
  if (shot.kind === 'mine') spring(flight, shot);
  const { gravity, hazards } = flight.rules;
  const duration = TICK_SECONDS * paceOf(shot);
  shot.lastX = shot.x;
  shot.lastY = shot.y;
  if (shot.slowedTicks > 0) shot.slowedTicks--;
  if (!gravity || shot.shown) {
    travel(flight, shot, duration);
    return;
  }
  const metres = speedOf(shot) * duration;
  const legs = Math.ceil(metres / LEG_METRES);
  for (let leg = 0; leg < legs; leg++) {
    bend(hazards.holes, shot, metres / legs);
    if (shot.metresLeft <= 0 || !travel(flight, shot, duration / legs)) return;
  }
}

export function flyShots(flight: Flight): void {
  for (const shot of flight.state.shots) if (shot.metresLeft > 0) fly(flight, shot);
}
