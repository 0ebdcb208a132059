// A run as a challenge link holds it.

import * as v from 'valibot';
import type { ChallengeRules } from '@/engine/game/rules';
import { count, upTo } from '@/engine/save/common-schemas';
import { ARCADE_LEVELS, LADDER } from '../content/levels';
import { RulesetIdSchema, rulesetOf } from '../content/rulesets';
import { LINKED_SOURCE, type RunIdentity } from '../sim/run-identity';
import type { ArcadeState } from '../sim/state';

const ArcadeResultSchema = v.pipe(
  v.object({
    game: v.literal('arcade'),
    /** Links of the first release name none. */
    ruleset: v.optional(RulesetIdSchema, 'original'),
    seed: v.pipe(v.number(), v.safeInteger()),
    score: v.pipe(count, v.safeInteger()),
    level: v.picklist(ARCADE_LEVELS),
    /** Absent for a run that is not on the ladder. */
    rung: v.optional(upTo(LADDER.rungs)),
    endless: v.boolean(),
    /** The sender flew with their own unlocked ships and cards, which the link does not carry. */
    ownPool: v.boolean(),
  }),
  v.check((run) => {
    const { levels, ladder, sortie } = rulesetOf(run);
    const hasRung = run.rung === undefined || (ladder !== null && run.level === LADDER.level);
    return run.level in levels && hasRung && !(sortie && run.endless);
  }),
);
export type ArcadeResult = v.InferOutput<typeof ArcadeResultSchema>;

export function challengeResultOf({ ruleset, seed, score, level, rung, endless, source }: ArcadeState): ArcadeResult {
  return { game: 'arcade', ruleset, seed, score, level, ...(rung > 0 && { rung }), endless, ownPool: source === '' };
}

/** Equal for two runs whose scores can be compared. Profiles hold it, and those of the first release name no ruleset. */
export function termsOf(run: Omit<RunIdentity, 'source'>): string {
  const { ruleset = 'original', seed, level, rung, endless } = run;
  return [seed, level, endless, ...(ruleset === 'original' ? [] : [ruleset]), ...(rung ? [rung] : [])].join(' ');
}

export const ARCADE_CHALLENGE: ChallengeRules<ArcadeResult> = {
  schema: ArcadeResultSchema,
  accept(result) {
    const { ruleset, seed, level, rung, endless, score } = result;
    return {
      setup: { ruleset, seed, level, rung, endless, source: LINKED_SOURCE },
      toBeat: { score, terms: termsOf(result) },
    };
  },
};
