import { cabinetChallenge } from '@/engine/cabinet/challenge';
import type { GameRules } from '@/engine/game/rules';
import { singleRecordLayout } from '@/engine/save/save-layout';
import { versioned } from '@/engine/save/versions';
import { seconds } from '@/engine/sim/ticks';
import { attackersBot } from './bot/bots';
import { PACES } from './sim/state';
import { AttackersCommandSchema, AttackersStateSchema } from './save/schema';
import { attackers } from './sim/game';
import type { AttackersCommand, AttackersEvent, AttackersState } from './sim/state';

const state = versioned(AttackersStateSchema);

export const rules: GameRules<AttackersState, AttackersCommand, AttackersEvent> = {
  game: attackers,
  version: 1,
  formats: {
    state,
    command: versioned(AttackersCommandSchema),
    layout: singleRecordLayout(state),
    asVersion1: (same) => same,
  },
  challenge: cabinetChallenge('attackers', PACES.length),
  bot: attackersBot,
  trial: { courses: PACES.length, tickLimit: () => seconds(2 * 3600) },
};
