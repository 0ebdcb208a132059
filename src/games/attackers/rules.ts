import { cabinetRules } from '@/engine/cabinet/sim/create-game-rules';
import { versioned } from '@/engine/save/versions';
import { attackersBot } from './bot/bots';
import { PACES } from './content/paces';
import * as v1 from './save/v1/schema';
import { attackers } from './sim/game';
import { AttackersCommandSchema, AttackersStateSchema } from './sim/state';

export const rules = cabinetRules({
  name: 'attackers',
  game: attackers,
  version: 1,
  courses: PACES.length,
  formats: {
    state: versioned(AttackersStateSchema, { 1: v1.StateSchema }),
    command: versioned(AttackersCommandSchema, { 1: v1.CommandSchema }),
    asVersion1: v1.asVersion1,
  },
  bot: attackersBot,
});
