import * as v from 'valibot';
import { cabinetRules } from '@/engine/cabinet/sim/create-game-rules';
import type { ChallengeResult, ChallengeRules } from '@/engine/game/rules';
import { versioned } from '@/engine/save/versions';
import { towersBot } from './bot/bots';
import { COURSE_COUNT } from './content/tour';
import { TOUR_PROGRESS_FORMAT } from './save/progress';
import { StateFromV1Schema } from './save/v1/migration';
import * as v1 from './save/v1/schema';
import { DesignSchema } from './sim/design';
import { faultOf } from './sim/design-faults';
import { towers } from './sim/game';
import { TowersCommandSchema, TowersStateSchema, WithheldSchema } from './sim/state';
import { hasHeldAllWaves } from './sim/waves';

/** A link to a map of the tour holds the towers that its sender lacked, so that both play with the same. */
function withSendersTowers(challenge: ChallengeRules): ChallengeRules<ChallengeResult & { withheld?: string[] }> {
  return {
    schema: v.intersect([challenge.schema, v.object({ withheld: v.optional(WithheldSchema) })]),
    accept(result, sender) {
      const accepted = challenge.accept(result, sender);
      return accepted && { ...accepted, setup: { ...accepted.setup, withheld: result.withheld } };
    },
  };
}

const shared = cabinetRules({
  name: 'towers',
  game: towers,
  version: 2,
  courses: COURSE_COUNT,
  formats: {
    state: versioned(TowersStateSchema, { 1: StateFromV1Schema }),
    command: versioned(TowersCommandSchema, { 1: v1.CommandSchema }),
    progress: TOUR_PROGRESS_FORMAT,
    asVersion1: v1.asVersion1,
  },
  design: { schema: DesignSchema, faultOf, designOf: ({ design }) => design },
  bot: towersBot,
  trial: { hasWon: hasHeldAllWaves },
});

export const rules: typeof shared = { ...shared, challenge: shared.challenge && withSendersTowers(shared.challenge) };
