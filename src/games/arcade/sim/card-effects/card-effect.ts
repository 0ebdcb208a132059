// What a card can do besides changing stats, and helpers for doing it.

import { TURN } from '@/engine/sim/maths';
import { gap, type Point } from '@/engine/sim/vector';
import type { FlightCommand } from '@/space/sim/command';
import type { FlightEvent } from '@/space/sim/events';
import type { FlightRules, Gun } from '@/space/sim/rules';
import { fireGun } from '@/space/sim/shots';
import { isRaider, type Raider } from '@/space/sim/state';
import { BURST_SPEED, startShockwave } from '@/space/sim/shockwaves';
import { cardDamageScale } from '../flight-setup';
import type { ArcadeState, TickContext } from '../state';

export interface CardEffect {
  /** Multiplies the damage of the guns on this tick. */
  power?(run: ArcadeState, rules: FlightRules): number;
  /** `tick` and `react` return a cooldown in ticks, or nothing if there is none. */
  tick?(context: TickContext, command: FlightCommand): number | void;
  react?(context: TickContext, event: FlightEvent): number | void;
  /** Runs on each tick of the cooldown. */
  waiting?(context: TickContext, ticksLeft: number): void;
  /** Runs as a wave begins. */
  wave?(context: TickContext): void;
}

export function raiderKilledIn(event: FlightEvent): Raider | undefined {
  return event.type === 'kill' && event.cause !== 'ram' && isRaider(event.target) ? event.target : undefined;
}

export function raidersWithin({ flight: { state } }: TickContext, metres: number): Raider[] {
  return state.raiders.filter((raider) => raider.hull > 0 && gap(raider, state.player) < metres);
}

/** Fires a card's own gun, from the ship unless a place is given. */
export function fireCardGun(
  { run, flight }: TickContext,
  gun: Gun,
  direction: number,
  { x, y }: Point = flight.state.player,
): void {
  fireGun(flight, flight.state.player, gun, { x, y, direction, power: cardDamageScale(run) });
}

/** A blast that hurts only what the player's shots do. */
export function cardBlast({ run, flight }: TickContext, at: Point, reach: number, damage: number): void {
  startShockwave(flight, 'burst', at, { reach, speed: BURST_SPEED, damage: damage * cardDamageScale(run) });
}

export const BOLT: Gun = { damage: 10, speed: 640, range: 260, shotRadius: 4, reloadSeconds: 0, fan: 1, spread: 0 };

export function ringOf(gun: Gun, fan: number): Gun {
  return { ...gun, fan, spread: TURN / fan };
}
