import { seconds } from '@/engine/sim/ticks';
import type { Circle, Point } from '@/engine/sim/vector';
import type { AttackPlan, FlightRules } from '../rules';
import type { FlightState } from '../state';
import { flagshipOf } from './core';
import { currentAttackPlan } from './duel';

/** A flagship's attack as it is shown on the screen. */
export interface Telegraph extends Circle {
  plan: AttackPlan;
  direction: number;
  /** Where its shells land, or where its charge ends. */
  spots: readonly Point[];
  /** From 0 when it is first shown to 1 when it fires. */
  readiness: number;
}

export function telegraphOf(state: FlightState, rules: FlightRules): Telegraph | undefined {
  const { duel } = state;
  const flagship = flagshipOf(state);
  const plan = duel && flagship && !flagship.fuse ? currentAttackPlan(rules, flagship, duel) : undefined;
  if (!duel?.attack || !flagship || !plan) return undefined;
  const { x, y, direction, spots, ageTicks } = duel.attack;
  const readiness = Math.min(1, ageTicks / seconds(plan.tellSeconds));
  return { x, y, radius: flagship.radius, plan, direction, spots, readiness };
}
