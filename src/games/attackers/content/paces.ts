// The two classic paces, in which one formation steps from side to side. Distances are in field units, and speeds in units a tick.

import { rowAt } from '@/engine/sim/one-based-lookup';
import { COLUMNS, ROWS } from './dimensions';
import { RULESETS, type RulesetId } from './rulesets';

export interface Pace {
  id: 'quickening' | 'original';
  /** Ticks between two steps of the formation. */
  stepTicks(alive: number): number;
  stepDistance: number;
  dropDistance: number;
  playerSpeed: number;
  shotSpeed: number;
  enemyShotSpeed(batch: number): number;
}

/** A state's `course` is a place in this list, from 1. A released row never changes: new tuning is a new ruleset. */
export const PACES: readonly Pace[] = [
  {
    id: 'quickening',
    stepTicks: (alive) => alive,
    stepDistance: 3,
    dropDistance: 9,
    playerSpeed: 2,
    shotSpeed: 6,
    enemyShotSpeed: (batch) => Math.min(4, 1.8 + batch * 0.2),
  },
  {
    id: 'original',
    stepTicks: (alive) => Math.max(1, ROWS * COLUMNS - alive),
    stepDistance: 1,
    dropDistance: 1,
    playerSpeed: 1,
    shotSpeed: 1,
    enemyShotSpeed: () => 1,
  },
];

/** Remix is the course after the classic paces. */
export const REMIX_COURSE = 3;

/** A pace as it stands in one wave. */
export function paceOf({ ruleset, course, batch }: { ruleset: RulesetId; course: number; batch: number }): Pace {
  const pace = rowAt(PACES, course, 'pace');
  const growth = RULESETS[ruleset].growth[pace.id];
  if (!growth || batch <= growth.afterBatch) return pace;
  const waves = batch - growth.afterBatch;
  return {
    ...pace,
    stepDistance: pace.stepDistance + waves * growth.stepDistance,
    dropDistance: pace.dropDistance + waves * growth.dropDistance,
    enemyShotSpeed: (wave) => pace.enemyShotSpeed(wave) + waves * growth.enemyShotSpeed,
  };
}
