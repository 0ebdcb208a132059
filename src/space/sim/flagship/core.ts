// A flagship's core: guarded until its own method is used on it, and then bare for a while.

import { seconds } from '@/engine/sim/ticks';
import { escalationFactor, applyDamage } from '../damage';
import { raiderHull, type FlightContext } from '../flight-context';
import type { AttackPlan, FlagshipWeakness, RaiderHull } from '../rules';
import type { FlightState, Raider } from '../state';
import type { FlagshipAttack, Duel } from './state';

/** It makes no new attack for this long once it is opened. Only the Tollkeeper, which teaches, is not thrown by it. */
const STUN_TICKS = seconds(2.2);
/** Venting blows it away from the player at `recoil`, so the ring has to be chased. */
export const VENT = { ticks: seconds(4.5), metres: 165, recoil: 70 };

/** A duel as it stands in one tick. */
export interface DuelContext {
  flight: FlightContext;
  flagship: Raider;
  hull: RaiderHull;
  duel: Duel;
}

export function flagshipOf({ duel, raiders }: FlightState): Raider | undefined {
  return duel ? raiders.find((raider) => raider.id === duel.flagshipId) : undefined;
}

function duelWithWeakness(flight: FlightContext, method: FlagshipWeakness): DuelContext | undefined {
  const { duel } = flight.state;
  const flagship = flagshipOf(flight.state);
  if (!flagship || !duel || flagship.fuse) return undefined;
  const hull = raiderHull(flight.rules, flagship.model);
  return hull.method === method ? { flight, flagship, hull, duel } : undefined;
}

/** Does nothing to a flagship that is beaten another way. */
export function openCore(flight: FlightContext, method: FlagshipWeakness): void {
  const bout = duelWithWeakness(flight, method);
  if (!bout) return;
  const { flagship, hull, duel } = bout;
  if (method !== 'gap' && duel.openTicks + duel.waryTicks > 0) return;
  duel.openTicks = seconds(hull.phases?.[duel.phase]?.openSeconds ?? 0);
  if (method !== 'gap') duel.restTicks = Math.max(duel.restTicks, STUN_TICKS);
  const { x, y } = method === 'gap' ? flight.state.player : flagship;
  flight.events.push({ type: 'opened', x, y });
  flagship.guard = 0;
  // The method itself wounds it, so that a pilot who knows it needs no great guns.
  const strain = escalationFactor(flight.rules.strain, duel.ageTicks);
  if (hull.breach)
    applyDamage(flight, flagship, {
      x: flagship.x,
      y: flagship.y,
      damage: flagship.maxHull * hull.breach * strain,
      cause: 'blast',
    });
}

/** A flare has crossed the flagship. */
export function beginVenting(flight: FlightContext): void {
  const bout = duelWithWeakness(flight, 'vent');
  if (!bout) return;
  Object.assign(bout.duel, { meter: VENT.ticks, waryTicks: 0 });
  flight.events.push({ type: 'vent', x: bout.flagship.x, y: bout.flagship.y });
}

export type AttackPlanOf<Kind> = Extract<AttackPlan, { kind: Kind }>;

export interface AttackContext {
  flight: FlightContext;
  flagship: Raider;
  attack: FlagshipAttack;
}
