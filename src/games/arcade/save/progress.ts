// What the arcade keeps in the profile between runs.

import * as v from 'valibot';
import { amount, real } from '@/engine/save/common-schemas';
import { progressSection, type Profile } from '@/engine/save/profile';
import { minBy } from '@/engine/sim/vector';
import { WORLDS } from '@/space/content/worlds';
import { ARCADE_LEVELS } from '../content/levels';
import { ACHIEVEMENTS, isEarned, unlockedItemOf, UNLOCKS, type Unlock } from '../content/unlocks';
import { achievementsOf } from '../sim/scoring';
import { hasGivenSeed, isDaily, RunIdentitySchema, TYPED_SOURCE, type RunIdentity } from '../sim/run-identity';
import type { ArcadeState } from '../sim/state';
import { termsOf } from './challenge-link';

export const RUN_KINDS = ['run', 'daily', 'typed', 'endless'] as const;

const PlanSchema = v.object({
  kind: v.picklist(RUN_KINDS),
  level: v.picklist(ARCADE_LEVELS),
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
  /** The best score of each daily run that has been flown, by its date. */
  dailyBests: v.optional(v.record(v.string(), amount), {}),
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

type RunCategory = Pick<ArcadeState, 'ruleset' | 'seed' | 'source' | 'level' | 'endless'>;

export const RECORD_KEYS = {
  chill: 'arcade-chill',
  normal: 'arcade',
  overload: 'arcade-overload',
  meltdown: 'arcade-meltdown',
  endless: 'arcade-endless',
  daily: 'arcade-daily',
};
const SEED_RECORD_PREFIX = 'arcade-seed';

/** A seed that was typed or linked can be picked and learnt, so it has a record of its own. */
export function recordKeyOf(run: RunCategory): string {
  if (hasGivenSeed(run)) return `${SEED_RECORD_PREFIX} ${termsOf(run)}`;
  if (run.endless) return RECORD_KEYS.endless;
  return isDaily(run) ? RECORD_KEYS.daily : RECORD_KEYS[run.level];
}

/** The run that a seed's record is for. Undefined for any other record. */
export function seededRunOfRecord(key: string): RunIdentity | undefined {
  const [prefix, seed, level, endless] = key.split(' ');
  const run = { source: TYPED_SOURCE, seed: Number(seed), level, endless: endless === 'true' };
  return prefix === SEED_RECORD_PREFIX && v.is(RunIdentitySchema, run) ? run : undefined;
}

export function dailyBestOn(date: string, { dailyBests }: ArcadeProgress): number {
  return dailyBests[date] ?? 0;
}

/** The record that a run is measured against. For a daily run, that is the best of its day. */
export function bestScoreFor(run: RunCategory, profile: Profile): number {
  if (isDaily(run) && !run.endless) return dailyBestOn(run.source, arcadeProgress.read(profile));
  return profile.records[recordKeyOf(run)] ?? 0;
}

/** Achievements are recorded at each tally, and when a run ends or is given up. An unlock is announced until play moves on. */
export function progressAfter(
  run: ArcadeState,
  progress: ArcadeProgress,
  givenUp = false,
): Partial<ArcadeProgress> | null {
  const over = givenUp || run.stage === 'won' || run.stage === 'lost';
  if (!over && run.stage !== 'tally') return progress.unveiled.length > 0 ? { unveiled: [] } : null;
  const done = achievementsOf(run);
  const feats = { ...progress.feats };
  for (const name of ACHIEVEMENTS) feats[name] = Math.max(feats[name] ?? 0, done[name]);
  const earned = UNLOCKS.filter((unlock) => isEarned(unlock, feats) && !isEarned(unlock, progress.feats));
  const dailyBests = { ...progress.dailyBests };
  if (over && isDaily(run) && !run.endless)
    dailyBests[run.source] = Math.max(run.score, dailyBestOn(run.source, progress));
  return { feats, dailyBests, unveiled: earned.map(unlockedItemOf) };
}
