// Turns the start screen's choices into a run's setup. `date` is today's, as YYYY-MM-DD.

import type { Setup } from '@/engine/sim/game';
import { isEarned, isStartingShip, unlockedItemOf, UNLOCKS } from '../content/unlocks';
import { isDaily, TYPED_SOURCE, type ArcadeState } from '../sim/state';
import { hasWon, pendingUnlockFor, type ArcadeProgress } from './progress';
import { seedFromText } from './seed-text';

function unlockedSetup(progress: ArcadeProgress): Partial<Setup> {
  const { ship } = progress.plan;
  return {
    ship: isStartingShip(ship) && !pendingUnlockFor(ship, progress) ? ship : undefined,
    withheld: UNLOCKS.filter((unlock) => 'card' in unlock && !isEarned(unlock, progress.feats)).map(unlockedItemOf),
  };
}

export function newRunSetup(progress: ArcadeProgress, date: string): Partial<Setup> {
  const { kind, level, typed } = progress.plan;
  if (kind === 'run' || kind === 'endless')
    return { ...unlockedSetup(progress), level, endless: kind === 'endless' && hasWon(progress) };
  const seed = seedFromText(kind === 'daily' ? date : typed);
  return {
    ...(seed === undefined ? {} : { seed }),
    ...(kind === 'daily' ? { source: date } : { source: TYPED_SOURCE, level }),
  };
}

/** The same kind of run again. A typed or linked seed keeps its ruleset, and a daily run moves on at midnight. */
export function retryRunSetup(run: ArcadeState, progress: ArcadeProgress, date: string): Partial<Setup> {
  const { ruleset, source, seed, level, endless } = run;
  if (source === '') return { ...unlockedSetup(progress), level, endless };
  return isDaily(run)
    ? { source: date, seed: seedFromText(date), level, endless }
    : { ruleset, source, seed, level, endless };
}
