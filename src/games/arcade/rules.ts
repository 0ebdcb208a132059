import type { GameRules } from '@/engine/game/rules';
import { singleRecordLayout } from '@/engine/save/save-layout';
import { versioned } from '@/engine/save/versions';
import { SHIP_NAMES } from '@/space/content/ships';
import type { ModeEvent } from '@/space/sim/events';
import { arcadeBot, MAX_RUN_TICKS } from './bot/arcade-bot';
import { ARCADE_LEVELS, LADDER } from './content/levels';
import { RULESETS } from './content/rulesets';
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
  trial: {
    choices: {
      level: ARCADE_LEVELS,
      rung: Array.from({ length: LADDER.rungs }, (_, index) => String(index + 1)),
      ship: SHIP_NAMES,
      ruleset: Object.keys(RULESETS),
    },
    tickLimit: () => MAX_RUN_TICKS,
  },
};
