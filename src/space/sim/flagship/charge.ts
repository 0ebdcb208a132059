// A flagship's charge along the corridor that it telegraphed.

import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, offset, toward, type Point } from '@/engine/sim/vector';
import { applyDamage } from '../damage';
import { crushRock, isCrushable, knockBack } from '../collision-response';
import { isAnchored, isShip } from '../body-kinds';
import type { Body, Raider } from '../state';
import { openCore, type AttackPlanOf, type AttackContext } from './core';

/** A rock stops a charge only if it is this large, and no farther off the line than this share of both radii. */
export const BAIT = { minRadius: 34, squareShare: 0.5 };
/** A blocked charge is abandoned after this many times its expected duration. */
const TIMEOUT_FACTOR = 2;

/** Whether a body ends a charge. A cliff or a station does so anywhere ahead, since it cannot be crushed. */
function stopsCharge(body: Body, flagship: Raider, way: Point): boolean {
  const [x, y] = [body.x - flagship.x, body.y - flagship.y];
  if (x * way.x + y * way.y <= 0) return false;
  if (body.kind === 'player' || (isAnchored(body) && !isCrushable(body))) return true;
  const square = Math.abs(y * way.x - x * way.y) < (flagship.radius + body.radius) * BAIT.squareShare;
  return square && isAnchored(body) && body.radius >= BAIT.minRadius;
}

/** Returns whether the charge is over. */
export function updateCharge({ flight, flagship, attack }: AttackContext, plan: AttackPlanOf<'charge'>): boolean {
  const [end = flagship] = attack.spots;
  const step = plan.speed * TICK_SECONDS;
  const way = toward(flagship, end);
  const ticks = attack.ageTicks - seconds(plan.tellSeconds);
  if (ticks < 1) flight.events.push({ type: 'charge', x: flagship.x, y: flagship.y });
  const near = flight.grid.near(flagship.x, flagship.y, flagship.radius + step, flagship);
  const struck = near.find((body) => stopsCharge(body, flagship, way));
  const over =
    struck !== undefined || distance(flagship, end) <= step || ticks * step > distance(attack, end) * TIMEOUT_FACTOR;
  flagship.vx = over ? 0 : way.x * plan.speed;
  flagship.vy = over ? 0 : way.y * plan.speed;
  if (!struck) return over;
  const at = offset(flagship, bearing(flagship, struck), flagship.radius);
  flight.events.push({ type: 'bump', ...at, speed: plan.speed });
  if (struck.kind === 'player') {
    applyDamage(flight, struck, { ...at, damage: plan.damage, cause: 'ram', byId: flagship.id });
    knockBack(flight, struck, toward(flagship, struck), plan.speed);
    return true;
  }
  if (isCrushable(struck)) crushRock(flight, struck, at);
  if (!isShip(struck)) openCore(flight, 'bait');
  return true;
}
