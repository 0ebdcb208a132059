import type { GameRules } from '@/engine/game/rules';
import { singleRecordLayout } from '@/engine/save/save-layout';
import { versioned } from '@/engine/save/versions';
import type { ModeEvent } from '@/space/sim/events';
import { arcadeBot, MAX_RUN_TICKS } from './bot/arcade-bot';
import { ARCADE_CHALLENGE } from './save/challenge-link';
import { ArcadeProgressSchema } from './save/progress-schema';
import { ArcadeCommandSchema, ArcadeStateSchema } from './save/schema';
import { arcade } from './sim/game';
import type { ArcadeCommand, ArcadeEvent, ArcadeState } from './sim/state';

const state = versioned(ArcadeStateSchema);

export const rules: GameRules<ArcadeState, ArcadeCommand, ModeEvent<ArcadeEvent>> = {
  game: arcade,
  version: 1,
  formats: {
    state,
    command: versioned(ArcadeCommandSchema),
    layout: singleRecordLayout(state),
    progress: ArcadeProgressSchema,
    asVersion1: (same) => same,
  },
  challenge: ARCADE_CHALLENGE,
  bot: arcadeBot,
  trial: { levels: true, tickLimit: () => MAX_RUN_TICKS },
};
