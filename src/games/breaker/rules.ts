import { cabinetChallenge } from '@/engine/cabinet/challenge';
import type { GameRules } from '@/engine/game/rules';
import { singleRecordLayout } from '@/engine/save/save-layout';
import { versioned } from '@/engine/save/versions';
import { seconds } from '@/engine/sim/ticks';
import { breakerBot } from './bot/bots';
import { LEVELS } from './content/levels';
import { BreakerCommandSchema, BreakerStateSchema } from './save/schema';
import { breaker } from './sim/game';
import type { BreakerCommand, BreakerEvent, BreakerState } from './sim/state';

const state = versioned(BreakerStateSchema);

export const rules: GameRules<BreakerState, BreakerCommand, BreakerEvent> = {
  game: breaker,
  version: 1,
  formats: {
    state,
    command: versioned(BreakerCommandSchema),
    layout: singleRecordLayout(state),
    asVersion1: (same) => same,
  },
  challenge: cabinetChallenge('breaker'),
  bot: breakerBot,
  trial: { courses: LEVELS.length, tickLimit: () => seconds(2 * 3600) },
};
