// A flagship's core is guarded until the player uses its weakness, and is then open for a while.

import { seconds } from '@/engine/sim/ticks';
import { escalationFactor, applyDamage } from '../damage';
import { raiderHull, type FlightContext } from '../flight-context';
import type { AttackPlan, FlagshipMethod, RaiderHull } from '../rules';
import type { FlightState, Raider } from '../state';
import type { FlagshipAttack, Duel } from './state';

/** A flagship starts no attack for this long after its core opens. The `gap` weakness does not stun. */
const STUN_TICKS = seconds(2.2);
/** Venting pushes the flagship away from the player at `recoil` speed, so the player has to chase it. */
export const VENT = { ticks: seconds(4.5), metres: 165, recoil: 70 };

/** A duel during one tick. */
export interface DuelContext {
  flight: FlightContext;
  flagship: Raider;
  hull: RaiderHull;
  duel: Duel;
}

export function flagshipOf({ duel, raiders }: FlightState): Raider | undefined {
  return duel ? raiders.find((raider) => raider.id === duel.flagshipId) : undefined;
}

function duelWithWeakness(flight: FlightContext, weakness: FlagshipMethod): DuelContext | undefined {
  const { duel } = flight.state;
  const flagship = flagshipOf(flight.state);
  if (!flagship || !duel || flagship.fuse) return undefined;
  const hull = raiderHull(flight.rules, flagship.model);
  return hull.method === weakness ? { flight, flagship, hull, duel } : undefined;
}

export function canOpenCore(duel: Duel): boolean {
  return duel.openTicks + duel.waryTicks === 0;
}

/** Opens the flagship's core, if `weakness` is its weakness. */
export function openCore(flight: FlightContext, weakness: FlagshipMethod): void {
  const context = duelWithWeakness(flight, weakness);
  if (!context || flight.rules.coreLocked) return;
  const { flagship, hull, duel } = context;
  if (weakness !== 'gap' && !canOpenCore(duel)) return;
  duel.openTicks = seconds(hull.phases?.[duel.phase]?.openSeconds ?? 0);
  if (weakness !== 'gap') duel.restTicks = Math.max(duel.restTicks, STUN_TICKS);
  const { x, y } = weakness === 'gap' ? flight.state.player : flagship;
  flight.events.push({ type: 'opened', x, y });
  flagship.guard = 0;
  // Opening the core also damages the flagship, so that a pilot who knows the weakness needs no strong guns.
  const strain = escalationFactor(flight.rules.strain, duel.ageTicks);
  if (hull.breach) applyDamage(flight, flagship, { damage: flagship.maxHull * hull.breach * strain, cause: 'blast' });
}

/** Starts the venting of a flagship that a flare has crossed, if that is its weakness. */
export function beginVenting(flight: FlightContext): void {
  const context = duelWithWeakness(flight, 'vent');
  if (!context) return;
  Object.assign(context.duel, { meter: VENT.ticks, waryTicks: 0 });
  flight.events.push({ type: 'vent', x: context.flagship.x, y: context.flagship.y });
}

export type AttackPlanOf<Kind> = Extract<AttackPlan, { kind: Kind }>;

export interface AttackContext {
  flight: FlightContext;
  flagship: Raider;
  attack: FlagshipAttack;
}
