import { cabinetRules } from '@/engine/cabinet/sim/create-game-rules';
import { versioned } from '@/engine/save/versions';
import { breakerBot } from './bot/bots';
import { LEVELS } from './content/levels';
import { COURSES } from './content/modes';
import { FromV1Schema } from './save/v1/migrate';
import * as v1 from './save/v1/schema';
import { DesignSchema, faultOfDesign } from './sim/design';
import { breaker } from './sim/game';
import { BreakerCommandSchema, BreakerStateSchema } from './sim/state';

export const rules = cabinetRules({
  name: 'breaker',
  game: breaker,
  version: 1,
  courses: Object.keys(COURSES).length,
  formats: {
    state: versioned(BreakerStateSchema, { 1: FromV1Schema }),
    command: versioned(BreakerCommandSchema, { 1: v1.CommandSchema }),
    asVersion1: v1.asVersion1,
  },
  design: { schema: DesignSchema, faultOf: faultOfDesign, designOf: ({ design }) => design },
  bot: breakerBot,
  trial: {
    courses: LEVELS.length,
    choices: { ruleset: ['run'] },
    // `--course` is the classic level to start at, which a player cannot choose.
    setupOf: ({ seed, course = 1, ruleset }) => ({
      seed,
      course: ruleset === 'run' ? COURSES.run : COURSES.classic,
      level: String(course),
    }),
  },
});
