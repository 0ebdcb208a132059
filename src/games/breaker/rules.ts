import { cabinetRules } from '@/engine/cabinet/sim/create-game-rules';
import { versioned } from '@/engine/save/versions';
import { breakerBot } from './bot/bots';
import { LEVELS } from './content/levels';
import * as v1 from './save/v1/schema';
import { breaker } from './sim/game';
import { BreakerCommandSchema, BreakerStateSchema } from './sim/state';

export const rules = cabinetRules({
  name: 'breaker',
  game: breaker,
  version: 1,
  formats: {
    state: versioned(BreakerStateSchema, { 1: v1.StateSchema }),
    command: versioned(BreakerCommandSchema, { 1: v1.CommandSchema }),
    asVersion1: v1.asVersion1,
  },
  bot: breakerBot,
  // A player always starts at level 1, but a bot may start at any.
  trial: { courses: LEVELS.length },
});
