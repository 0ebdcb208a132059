import { cabinetRules } from '@/engine/cabinet/sim/create-game-rules';
import { versioned } from '@/engine/save/versions';
import { attackersBot } from './bot/bots';
import { REMIX_COURSE } from './content/paces';
import { RULESETS } from './content/rulesets';
import { withRuleset } from './save/challenge-link';
import * as v1 from './save/v1/schema';
import { attackers } from './sim/game';
import { AttackersCommandSchema } from './sim/ship';
import { AttackersStateSchema } from './sim/state';

const cabinet = cabinetRules({
  name: 'attackers',
  game: attackers,
  version: 1,
  courses: REMIX_COURSE,
  formats: {
    state: versioned(AttackersStateSchema, { 1: v1.StateSchema }),
    command: versioned(AttackersCommandSchema, { 1: v1.CommandSchema }),
    asVersion1: v1.asVersion1,
  },
  bot: attackersBot,
  trial: { choices: { ruleset: Object.keys(RULESETS) } },
});

export const rules: typeof cabinet = { ...cabinet, challenge: cabinet.challenge && withRuleset(cabinet.challenge) };
