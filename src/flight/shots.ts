import { cos, length, sin } from '../core/maths';
import { TICK_SECONDS } from '../core/time';
import { sweep, type Point } from '../core/vector';
import { hurt } from './damage';
import type { Flight } from './flight';
import { move, paceOf } from './motion';
import type { Gun } from './rules';
import type { Body, Ship, Shot } from './state';

const HEAVY_SHOT_RADIUS = 7;

export interface Aim extends Point {
  direction: number;
  /** Times the gun's damage. */
  power?: number;
}

export function addShot({ state }: Pick<Flight, 'state'>, owner: Ship, gun: Gun, aim: Aim): Shot {
  const { x, y, direction, power = 1 } = aim;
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
    side: owner.kind === 'player' ? 'player' : 'raider',
    ownerId: owner.id,
    damage: gun.damage * power,
    metresLeft: gun.range,
  };
  state.shots.push(shot);
  return shot;
}

/** The directions of a gun's fan, centred on one. */
export function fanOut(gun: Gun, direction: number): number[] {
  return Array.from({ length: gun.fan }, (_, index) => direction + (index - (gun.fan - 1) / 2) * gun.spread);
}

export function announceFire(flight: Flight, owner: Ship, gun: Gun, { x, y, direction }: Aim): void {
  const side = owner.kind === 'player' ? 'player' : 'raider';
  flight.events.push({ type: 'fire', x, y, side, direction, heavy: gun.shotRadius >= HEAVY_SHOT_RADIUS });
}

export function fire(flight: Flight, owner: Ship, gun: Gun, aim: Aim): void {
  for (const direction of fanOut(gun, aim.direction)) addShot(flight, owner, gun, { ...aim, direction });
  announceFire(flight, owner, gun, aim);
}

function land(flight: Flight, shot: Shot, body: Body, at: Point): void {
  shot.metresLeft = 0;
  const graced = body.kind === 'player' && body.graceTicks > 0;
  if (flight.rules.damage[body.kind][shot.side] === 'damage' && !graced) {
    hurt(flight, body, { x: at.x, y: at.y, damage: shot.damage, cause: 'shot' });
  } else flight.events.push({ type: 'fizzle', x: at.x, y: at.y, side: shot.side });
}

/** The whole of a tick's path is tested, so a shot stops on the first thing in it at any speed. */
function fly(flight: Flight, shot: Shot): void {
  const elapsed = TICK_SECONDS * paceOf(shot);
  const path = { x: shot.vx * elapsed, y: shot.vy * elapsed };
  const metres = length(path.x, path.y);
  let first: Body | undefined;
  let share = Infinity;
  for (const body of flight.grid.near(shot.x + path.x / 2, shot.y + path.y / 2, metres / 2 + shot.radius)) {
    if (body.id === shot.ownerId || flight.rules.damage[body.kind][shot.side] === 'pass') continue;
    const reached = sweep(shot, path, body);
    if (reached < share) [first, share] = [body, reached];
  }
  if (first) {
    land(flight, shot, first, { x: shot.x + path.x * share, y: shot.y + path.y * share });
    return;
  }
  move(shot);
  shot.metresLeft -= metres;
}

export function flyShots(flight: Flight): void {
  for (const shot of flight.state.shots) fly(flight, shot);
}
