// Moves, meets and hurts bodies on a script's behalf.

import { TICK_SECONDS } from '@/engine/sim/ticks';
import { distance, sweep, toward, vectorBetween, type Circle, type Point } from '@/engine/sim/vector';
import { applyDamage } from '@/space/sim/damage';
import type { Body, DamageCause, ShotKind } from '@/space/sim/state';
import { damageFactorOf } from '../flight-rules';
import type { CampaignState, TickContext } from '../state';

/** Sets a body's velocity for this tick, so that it comes to `goal` and does not pass it. */
export function driveToward(body: Body, goal: Point, topSpeed: number): void {
  const { x, y } = toward(body, goal, Math.min(topSpeed, distance(body, goal) / TICK_SECONDS));
  body.vx = x;
  body.vy = y;
}

export function stepToward(from: Point, goal: Point, speed: number): Point {
  const step = toward(from, goal, Math.min(speed * TICK_SECONDS, distance(from, goal)));
  return { x: from.x + step.x, y: from.y + step.y };
}

export function touchesLine(thing: Circle, [from, to]: readonly [Point, Point], halfWidth: number): boolean {
  return sweep({ x: from.x, y: from.y, radius: halfWidth }, vectorBetween(from, to), thing) <= 1;
}

/** `damage` is as in Anchorage, and grows with the world's threat. */
export function hurtShip(context: TickContext & { leeway: number }, damage: number, cause: DamageCause): void {
  const { campaign, flight, leeway } = context;
  applyDamage(flight, campaign.flight.player, { damage: (damage * damageFactorOf(campaign.world)) / leeway, cause });
}

/** Whether the ship crossed into a circle in this tick. */
export function isShipEntering({ flight: { player } }: CampaignState, centre: Point, metres: number): boolean {
  return distance(player, centre) <= metres && distance({ x: player.lastX, y: player.lastY }, centre) > metres;
}

/** Shows an instant shot or a bolt along a path. It does no harm by itself. */
export function showRay({ flight }: TickContext, kind: ShotKind, path: readonly Point[]): void {
  for (const [index, { x, y }] of path.entries()) {
    const from = path[index - 1];
    if (from) flight.events.push({ type: 'ray', x, y, from: { x: from.x, y: from.y }, side: 'wild', kind });
  }
}
