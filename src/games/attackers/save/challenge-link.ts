// Adds the ruleset to a cabinet's challenge link, so that its seed gives the game that its sender played.

import * as v from 'valibot';
import type { ChallengeResult, ChallengeRules } from '@/engine/game/rules';
import { RulesetIdSchema, type RulesetId } from '../content/rulesets';

export function withRuleset(challenge: ChallengeRules): ChallengeRules<ChallengeResult & { ruleset: RulesetId }> {
  return {
    schema: v.intersect([challenge.schema, v.object({ ruleset: RulesetIdSchema })]),
    accept(result, sender) {
      const accepted = challenge.accept(result, sender);
      return accepted && { ...accepted, setup: { ...accepted.setup, ruleset: result.ruleset } };
    },
  };
}
