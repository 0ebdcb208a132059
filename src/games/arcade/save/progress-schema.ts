// What the arcade keeps in the profile between runs.

import * as v from 'valibot';
import { amount, real } from '@/engine/save/common-schemas';
import { progressSection } from '@/engine/save/profile';
import { LEVEL_NAMES } from '@/engine/sim/game';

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
