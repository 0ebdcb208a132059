// A run as a challenge link holds it.

import * as v from 'valibot';
import type { ChallengeRules } from '@/engine/game/rules';
import { count } from '@/engine/save/common-schemas';
import { ARCADE_LEVELS } from '../content/levels';
import { RulesetIdSchema } from '../content/rulesets';
import { LINKED_SOURCE } from '../sim/run-identity';
import type { ArcadeState } from '../sim/state';

const ArcadeResultSchema = v.object({
  game: v.literal('arcade'),
  /** Links of the first release name none. */
  ruleset: v.optional(RulesetIdSchema, 'original'),
  seed: v.pipe(v.number(), v.safeInteger()),
  score: v.pipe(count, v.safeInteger()),
  level: v.picklist(ARCADE_LEVELS),
  endless: v.boolean(),
  /** The sender flew with their own unlocked ships and cards, which the link does not carry. */
  ownPool: v.boolean(),
});
export type ArcadeResult = v.InferOutput<typeof ArcadeResultSchema>;

export function challengeResultOf({ ruleset, seed, score, level, endless, source }: ArcadeState): ArcadeResult {
  return { game: 'arcade', ruleset, seed, score, level, endless, ownPool: source === '' };
}

/** Equal for two runs whose scores can be compared. Profiles hold it, and those of the first release name no ruleset. */
export function termsOf(run: Pick<ArcadeResult, 'ruleset' | 'seed' | 'level' | 'endless'>): string {
  const { ruleset, seed, level, endless } = run;
  return [seed, level, endless, ...(ruleset === 'original' ? [] : [ruleset])].join(' ');
}

export const ARCADE_CHALLENGE: ChallengeRules<ArcadeResult> = {
  schema: ArcadeResultSchema,
  accept: ({ ruleset, seed, level, endless, score }) => ({
    setup: { ruleset, seed, level, endless, source: LINKED_SOURCE },
    toBeat: { score, terms: termsOf({ ruleset, seed, level, endless }) },
  }),
};
