// Counts a run in the logbook: its feats, its marks, its place in the history and its day's best.

import { minBy } from '@/engine/sim/vector';
import { FEAT_NAMES, FEATS, isCareerFeat, rewardNameOf, type FeatName } from '../content/feats';
import { isDaily } from '../sim/run-identity';
import type { ArcadeState } from '../sim/state';
import { mergeWithin } from './bounded-merge';
import { marksOf, measureCareer, measureRun } from './feat-measures';
import { mergeMarks } from './marks';
import { isEarned, MAX_DAILIES, MAX_FEATS, pendingFeatFor, type ArcadeProgress } from './progress';
import { historyWith, loggedRunOf, runIdOf } from './run-history';

export function isOpen(feat: FeatName, progress: ArcadeProgress): boolean {
  const { after } = FEATS[feat];
  return after === undefined || isEarned(after, progress);
}

/** Never more than its goal. */
export function progressToward(feat: FeatName, progress: ArcadeProgress): number {
  const { goal } = FEATS[feat];
  if (isEarned(feat, progress)) return goal;
  return Math.min(goal, isCareerFeat(feat) ? measureCareer(feat, progress) : (progress.bests[feat] ?? 0));
}

/** Of the open feats, the one that the player has come closest to. */
export function nearestFeat(progress: ArcadeProgress): FeatName | undefined {
  return minBy(FEAT_NAMES, (feat) =>
    isEarned(feat, progress) || !isOpen(feat, progress) ? Infinity : -progressToward(feat, progress) / FEATS[feat].goal,
  );
}

export function featsEarnedBy(run: ArcadeState, { earned }: ArcadeProgress): FeatName[] {
  const id = runIdOf(run);
  return FEAT_NAMES.filter((feat) => earned[feat] === id);
}

/** Awards each open feat whose goal is met to the run with this id. */
export function withFeatsAwarded(progress: ArcadeProgress, runId: string): ArcadeProgress {
  let awarded = progress;
  for (const feat of FEAT_NAMES) {
    if (!isOpen(feat, awarded) || progressToward(feat, awarded) < FEATS[feat].goal) continue;
    awarded = { ...awarded, earned: mergeWithin(MAX_FEATS, [awarded.earned, { [feat]: runId }], (first) => first) };
  }
  return awarded;
}

/** A feat does not count in the run that opened it, so one run takes one step down each chain. */
function measuresOf(run: ArcadeState, progress: ArcadeProgress): Record<string, number> {
  const opened = featsEarnedBy(run, progress);
  const counts = (feat: FeatName): boolean =>
    isOpen(feat, progress) && !opened.some((one) => one === FEATS[feat].after);
  return Object.fromEntries(
    FEAT_NAMES.flatMap((feat) => (isCareerFeat(feat) || !counts(feat) ? [] : [[feat, measureRun(feat, run)]])),
  );
}

interface Occasion {
  /** The run is being replaced, and ends here. */
  givenUp?: boolean;
  /** In milliseconds since 1970. */
  time?: number;
}

/** The progress with a run counted as it stands. Counting it again, at this moment or an earlier one, adds nothing. */
export function progressWithRun(
  run: ArcadeState,
  progress: ArcadeProgress,
  { givenUp = false, time = 0 }: Occasion = {},
): ArcadeProgress {
  const logged = loggedRunOf(run, { givenUp, time });
  const ended = logged.outcome !== 'unfinished';
  const daily = ended && isDaily(run) && !run.endless ? { [run.source]: run.score } : {};
  const counted = {
    ...progress,
    ...historyWith(progress, logged),
    bests: mergeWithin(MAX_FEATS, [progress.bests, measuresOf(run, progress)], Math.max),
    marks: mergeMarks(progress.marks, marksOf(run)),
    dailyBests: mergeWithin(MAX_DAILIES, [progress.dailyBests, daily], Math.max),
  };
  const next = withFeatsAwarded(counted, logged.id);
  const isUnlocked = (reward: string): boolean =>
    Boolean(pendingFeatFor(reward, progress)) && !pendingFeatFor(reward, next);
  return { ...next, unveiled: FEAT_NAMES.map(rewardNameOf).filter(isUnlocked) };
}

/** A run is counted at each tally, and when it ends or is given up. An unlock is announced until play moves on. */
export function progressAfter(
  run: ArcadeState,
  progress: ArcadeProgress,
  occasion: Occasion = {},
): Partial<ArcadeProgress> | null {
  if (occasion.givenUp || ['tally', 'won', 'lost'].includes(run.stage)) return progressWithRun(run, progress, occasion);
  return progress.unveiled.length > 0 ? { unveiled: [] } : null;
}
