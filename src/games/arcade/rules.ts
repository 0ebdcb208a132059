import type { GameRules } from '@/engine/game/rules';
import { singleRecordLayout } from '@/engine/save/save-layout';
import { versioned } from '@/engine/save/versions';
import type { ModeEvent } from '@/space/sim/events';
import { arcadeBot, MAX_RUN_TICKS } from './bot/arcade-bot';
import { ARCADE_LEVELS } from './content/levels';
import { ARCADE_CHALLENGE } from './save/challenge-link';
import { ARCADE_PROGRESS_FORMAT } from './save/merge-progress';
import { asVersion1, FromVersion1Schema } from './save/v1/migration';
import { arcade } from './sim/game';
import {
  ArcadeCommandSchema,
  ArcadeStateSchema,
  type ArcadeCommand,
  type ArcadeEvent,
  type ArcadeState,
} from './sim/state';

const state = versioned(ArcadeStateSchema, { 1: FromVersion1Schema });

export const rules: GameRules<ArcadeState, ArcadeCommand, ModeEvent<ArcadeEvent>> = {
  game: arcade,
  version: 1,
  formats: {
    state,
    command: versioned(ArcadeCommandSchema),
    layout: singleRecordLayout(state),
    progress: ARCADE_PROGRESS_FORMAT,
    asVersion1,
  },
  challenge: ARCADE_CHALLENGE,
  bot: arcadeBot,
  trial: { levels: ARCADE_LEVELS, tickLimit: () => MAX_RUN_TICKS },
};
