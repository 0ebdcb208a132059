// How an import merges race progress. Medals follow from the best times, and cups from the rivals beaten.

import type { ProgressFormat } from '@/engine/game/rules';
import { mergeByKey } from '@/engine/save/merge-by-key';
import { RIVAL_CLASSES } from '@/space/content/rivals';
import { RaceProgressSchema, type Best, type RaceProgress } from './progress';

/** The faster run and the harder win may come from different sides. */
function better(own: Best, other: Best): Best {
  return {
    ...(other.ghost.ticks < own.ghost.ticks ? other : own),
    beaten: RIVAL_CLASSES.findLast((rivals) => rivals === own.beaten || rivals === other.beaten) ?? null,
  };
}

export const RACE_PROGRESS_FORMAT: ProgressFormat<RaceProgress> = {
  schema: RaceProgressSchema,
  merge: (mine, theirs) => ({
    ...mine,
    races: mergeByKey(mine.races, theirs.races, better),
    ...(theirs.days && { days: mergeByKey(mine.days ?? {}, theirs.days, better) }),
  }),
};
