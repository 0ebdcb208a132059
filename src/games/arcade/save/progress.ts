// What the arcade keeps in the profile between runs, and what that has unlocked.

import * as v from 'valibot';
import { amount, real, shortText } from '@/engine/save/common-schemas';
import { listOf, tableOf } from '@/engine/save/limits';
import { progressSection } from '@/engine/save/profile';
import { featUnlocking, type FeatName } from '../content/feats';
import { ARCADE_LEVELS, LADDER } from '../content/levels';
import { LIVERY_NAMES, type LiveryName } from '../content/liveries';
import { highestRungWon, MAX_MARKS, WON_MARK } from './marks';
import { RunHistorySchema } from './run-history';
import { hadWonInVersion1, wasUnlockedInVersion1 } from './v1/unlocks';

export const RUN_KINDS = ['run', 'sortie', 'daily', 'typed', 'endless'] as const;
export const MAX_FEATS = 1000;
/** A daily run for a hundred years. */
export const MAX_DAILIES = 36_525;

const PlanSchema = v.object({
  kind: v.picklist(RUN_KINDS),
  level: v.picklist(ARCADE_LEVELS),
  rung: v.optional(v.pipe(amount, v.integer()), 0),
  ship: v.string(),
  typed: v.string(),
});
export type Plan = v.InferOutput<typeof PlanSchema>;

export const ArcadeProgressSchema = v.object({
  /** What was last chosen on the start screen. */
  plan: v.optional(PlanSchema, { kind: 'run', level: 'normal', ship: 'scout', typed: '' }),
  livery: v.optional(shortText, 'standard'),
  /** The first release's achievements, which nothing adds to. */
  feats: v.optional(tableOf(real, MAX_FEATS), {}),
  /** By feat: the most that any one run has done toward it since it opened. */
  bests: v.optional(tableOf(amount, MAX_FEATS), {}),
  /** By feat: the id of the run that earned it, or nothing if an import did. */
  earned: v.optional(tableOf(shortText, MAX_FEATS), {}),
  marks: v.optional(listOf(shortText, MAX_MARKS), []),
  /** The rewards that the last tally announces as unlocked. */
  unveiled: v.optional(listOf(shortText, MAX_FEATS), []),
  /** The best score of each daily run that has been flown, by its date. */
  dailyBests: v.optional(tableOf(amount, MAX_DAILIES), {}),
  ...RunHistorySchema.entries,
});
export type ArcadeProgress = v.InferOutput<typeof ArcadeProgressSchema>;

export const arcadeProgress = progressSection('arcade', ArcadeProgressSchema);

export function isEarned(feat: FeatName, { earned }: ArcadeProgress): boolean {
  return Object.hasOwn(earned, feat);
}

/** The feat that a card, a ship or a livery still waits for, if any. */
export function pendingFeatFor(rewardName: string, progress: ArcadeProgress): FeatName | undefined {
  const feat = featUnlocking(rewardName);
  return feat && !isEarned(feat, progress) && !wasUnlockedInVersion1(rewardName, progress.feats) ? feat : undefined;
}

export function hasWon({ feats, marks }: ArcadeProgress): boolean {
  return marks.includes(WON_MARK) || hadWonInVersion1(feats);
}

export function hasFreedAWorld(progress: ArcadeProgress): boolean {
  return isEarned('firstLight', progress) || Boolean(progress.feats['worlds']);
}

/** 0 while the ladder is shut. */
export function highestOpenRung({ marks }: ArcadeProgress): number {
  return Math.min(LADDER.rungs, highestRungWon(marks) + 1);
}

export function liveryWorn(progress: ArcadeProgress): LiveryName {
  return LIVERY_NAMES.find((name) => name === progress.livery && !pendingFeatFor(name, progress)) ?? 'standard';
}
