// What side events ask of the player's ship, and do to it.

import { distance, type Circle } from '@/engine/sim/vector';
import { applyDamage } from '@/space/sim/damage';
import { hullOf } from '@/space/sim/flight-context';
import { speedOf } from '@/space/sim/motion';
import { damageFactorOf } from '../flight-rules';
import type { TickContext } from '../state';

const DASH_SHARE_OF_CRUISE = 1.15;

export const cruiseOf = ({ flight }: TickContext): number => hullOf(flight.rules, flight.state.player).cruise;

/** Whether the ship is under turbo, or still has the speed of it. */
export function isDashing(context: TickContext): boolean {
  const { player } = context.flight.state;
  return Math.max(player.thrust, speedOf(player) / cruiseOf(context)) > DASH_SHARE_OF_CRUISE;
}

/** Hurts the ship if its centre is in a circle. `damage` is as in Anchorage. */
export function blastShipIn({ campaign, flight }: TickContext, circle: Circle, damage: number): boolean {
  const { player } = flight.state;
  if (distance(player, circle) > circle.radius) return false;
  const { x, y } = circle;
  applyDamage(flight, player, { x, y, damage: damage * damageFactorOf(campaign.world), cause: 'blast' });
  return true;
}
