import { cabinetChallenge } from '@/engine/cabinet/challenge';
import type { GameRules } from '@/engine/game/rules';
import { singleRecordLayout } from '@/engine/save/save-layout';
import { versioned } from '@/engine/save/versions';
import { seconds } from '@/engine/sim/ticks';
import { towersBot } from './bot/bots';
import { MAPS } from './content/maps';
import { TowersCommandSchema, TowersStateSchema } from './save/schema';
import { towers, hasHeld } from './sim/game';
import type { TowersCommand, TowersEvent, TowersState } from './sim/state';

const state = versioned(TowersStateSchema);

export const rules: GameRules<TowersState, TowersCommand, TowersEvent> = {
  game: towers,
  version: 1,
  formats: {
    state,
    command: versioned(TowersCommandSchema),
    layout: singleRecordLayout(state),
    asVersion1: (same) => same,
  },
  challenge: cabinetChallenge('towers', MAPS.length),
  bot: towersBot,
  trial: { courses: MAPS.length, tickLimit: () => seconds(2 * 3600), hasWon: hasHeld },
};
