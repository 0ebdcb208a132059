import { atan2, clamp, cos, length, lerp, sin, wrapAngle } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { timeScaleOf, speedOf } from './motion';
import type { HullStats } from './rules';
import type { Ship } from './state';

/** The controls of any ship. x and y are the wanted velocity, as a share of cruising speed. */
export interface HelmInput {
  x: number;
  y: number;
  turbo: boolean;
  brake: boolean;
}

export const BRAKE_SECONDS = 1 / 3;
/** These three scale the hull's acceleration. Reversing is stronger than starting, so that a dodge feels immediate. */
const GLIDE = 0.4;
const REVERSE_GRIP = 1;
const TURBO_KICK = 2;
const TURN_SMOOTHING = 0.12;
const THRUST_SMOOTHING = 0.2;

function turnNose(ship: Ship, hull: HullStats, helm: HelmInput): void {
  const maxTurn = hull.turnRate * TICK_SECONDS * timeScaleOf(ship);
  const wanted = helm.x === 0 && helm.y === 0 ? ship.heading : atan2(helm.y, helm.x);
  const turned = clamp(wrapAngle(wanted - ship.heading) * (hull.noseEase ?? 1), -maxTurn, maxTurn);
  ship.heading = wrapAngle(ship.heading + turned);
  ship.turn = lerp(ship.turn, turned / TICK_SECONDS, TURN_SMOOTHING);
}

/** Velocity moves in a straight line toward its goal, so a ship without turbo never exceeds cruise. */
function accelerate(ship: Ship, vx: number, vy: number, rate: number): void {
  const missing = length(vx - ship.vx, vy - ship.vy);
  const share = missing === 0 ? 1 : Math.min(1, (rate * TICK_SECONDS * timeScaleOf(ship)) / missing);
  ship.vx = lerp(ship.vx, vx, share);
  ship.vy = lerp(ship.vy, vy, share);
}

export function steer(ship: Ship, hull: HullStats, helm: HelmInput): void {
  turnNose(ship, hull, helm);
  const push = length(helm.x, helm.y);
  const thrust = helm.brake ? 0 : helm.turbo ? hull.turbo : Math.min(1, push);
  ship.thrust = lerp(ship.thrust, thrust, THRUST_SMOOTHING);
  const speed = speedOf(ship);
  if (thrust === 0) {
    const slowing = helm.brake
      ? Math.max(hull.cruise, speed) / BRAKE_SECONDS
      : hull.acceleration * (hull.glide ?? GLIDE);
    accelerate(ship, 0, 0, speed > hull.cruise ? Math.max(slowing, hull.acceleration) : slowing);
    return;
  }
  const x = push > 0 ? helm.x / push : cos(ship.heading);
  const y = push > 0 ? helm.y / push : sin(ship.heading);
  const opposed = speed > 0 ? (1 - (ship.vx * x + ship.vy * y) / speed) / 2 : 0;
  const rate = hull.acceleration * (helm.turbo ? TURBO_KICK : 1) * (1 + REVERSE_GRIP * Math.sqrt(Math.max(0, opposed)));
  accelerate(ship, x * thrust * hull.cruise, y * thrust * hull.cruise, rate);
}
