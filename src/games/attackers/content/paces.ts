// Star Attackers' courses. Distances are in field units, and speeds in units a tick.

import { rowAt } from '@/engine/sim/one-based-lookup';
import { COLUMNS, ROWS } from './dimensions';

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

/** A state's `course` is a place in this list, from 1. A released row never changes: new tuning is a new row. */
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

export function paceOf({ course }: { course: number }): Pace {
  return rowAt(PACES, course, 'pace');
}
