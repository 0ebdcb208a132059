// How an import merges the arcade's progress. It keeps the feats, the unlocks and the runs of both sides.

import type { ProgressFormat } from '@/engine/game/rules';
import { mergeWithin } from './bounded-merge';
import { withFeatsAwarded } from './logbook';
import { mergeMarks } from './marks';
import { ArcadeProgressSchema, MAX_DAILIES, MAX_FEATS, type ArcadeProgress } from './progress';
import { mergeHistories } from './run-history';

export const ARCADE_PROGRESS_FORMAT: ProgressFormat<ArcadeProgress> = {
  schema: ArcadeProgressSchema,
  merge(mine, theirs) {
    const merged = {
      ...mine,
      ...mergeHistories(mine, theirs),
      feats: mergeWithin(MAX_FEATS, [mine.feats, theirs.feats], Math.max),
      bests: mergeWithin(MAX_FEATS, [mine.bests, theirs.bests], Math.max),
      earned: mergeWithin(MAX_FEATS, [mine.earned, theirs.earned], (own) => own),
      marks: mergeMarks(mine.marks, theirs.marks),
      dailyBests: mergeWithin(MAX_DAILIES, [mine.dailyBests, theirs.dailyBests], Math.max),
    };
    // The two sides together may meet a goal that neither did.
    return withFeatsAwarded(merged, '');
  },
};
