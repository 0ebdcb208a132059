// What the arcade keeps in the profile between runs.

import * as v from 'valibot';
import { amount, real } from '@/engine/save/common-schemas';
import { progressSection, type Profile } from '@/engine/save/profile';
import { LEVEL_NAMES } from '@/engine/sim/game';
import { minBy } from '@/engine/sim/vector';
import { WORLDS } from '@/space/content/worlds';
import { ACHIEVEMENTS, isEarned, unlockedItemOf, UNLOCKS, type Unlock } from '../content/unlocks';
import { achievementsOf } from '../sim/scoring';
import { isDaily, type ArcadeState } from '../sim/state';

export const RUN_KINDS = ['run', 'daily', 'typed', 'endless'] as const;

const PlanSchema = v.object({
  kind: v.picklist(RUN_KINDS),
  level: v.picklist(LEVEL_NAMES),
  ship: v.string(),
  typed: v.string(),
});
export type Plan = v.InferOutput<typeof PlanSchema>;

export const ArcadeProgressSchema = v.object({
  /** What was last chosen on the start screen. */
  plan: v.optional(PlanSchema, { kind: 'run', level: 'normal', ship: 'scout', typed: '' }),
  /** The most that any one run has done toward each achievement. */
  feats: v.optional(v.record(v.string(), real), {}),
  /** The ships and cards that the last tally or result announces as unlocked. */
  unveiled: v.optional(v.array(v.string()), []),
  /** The best score in the latest daily run that was flown. */
  daily: v.optional(v.object({ date: v.string(), best: amount }), { date: '', best: 0 }),
});
export type ArcadeProgress = v.InferOutput<typeof ArcadeProgressSchema>;

export const arcadeProgress = progressSection('arcade', ArcadeProgressSchema);

/** What still has to be done for a ship or a card, if anything. */
export function pendingUnlockFor(name: string, { feats }: ArcadeProgress): Unlock | undefined {
  return UNLOCKS.find((unlock) => unlockedItemOf(unlock) === name && !isEarned(unlock, feats));
}

/** Of what is still locked, the one that the player has come closest to. */
export function nearestUnlock({ feats }: ArcadeProgress): Unlock | undefined {
  return minBy(UNLOCKS, (unlock) =>
    isEarned(unlock, feats) ? Infinity : -(feats[unlock.achievement] ?? 0) / unlock.goal,
  );
}

export function hasWon({ feats }: ArcadeProgress): boolean {
  return (feats['worlds'] ?? 0) >= WORLDS.length;
}

type RunCategory = Pick<ArcadeState, 'source' | 'level' | 'endless'>;

export function recordKeyOf(run: RunCategory): string {
  if (run.endless) return 'arcade-endless';
  if (isDaily(run)) return 'arcade-daily';
  return run.level === 'normal' ? 'arcade' : `arcade-${run.level}`;
}

export function dailyBestOn(date: string, { daily }: ArcadeProgress): number {
  return daily.date === date ? daily.best : 0;
}

/** The record that a run is measured against. For a daily run, that is the best of its day. */
export function bestScoreFor(run: RunCategory, profile: Profile): number {
  if (isDaily(run) && !run.endless) return dailyBestOn(run.source, arcadeProgress.read(profile));
  return profile.records[recordKeyOf(run)] ?? 0;
}

/** Achievements are recorded at each tally and at the end. What they unlock is announced until the run moves on. */
export function progressAfter(run: ArcadeState, progress: ArcadeProgress): Partial<ArcadeProgress> | null {
  const over = run.stage === 'won' || run.stage === 'lost';
  if (!over && run.stage !== 'tally') return progress.unveiled.length > 0 ? { unveiled: [] } : null;
  const done = achievementsOf(run);
  const feats = { ...progress.feats };
  for (const name of ACHIEVEMENTS) feats[name] = Math.max(feats[name] ?? 0, done[name]);
  const earned = UNLOCKS.filter((unlock) => isEarned(unlock, feats) && !isEarned(unlock, progress.feats));
  const counts = over && isDaily(run) && !run.endless && run.source >= progress.daily.date;
  const daily = counts
    ? { date: run.source, best: Math.max(run.score, dailyBestOn(run.source, progress)) }
    : progress.daily;
  return { feats, daily, unveiled: earned.map(unlockedItemOf) };
}
