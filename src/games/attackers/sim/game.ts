import * as v from 'valibot';
import { createDice } from '@/engine/sim/dice';
import type { Game } from '@/engine/sim/game';
import { MIDDLE, PLAYER_Y } from '../content/dimensions';
import { REMIX_COURSE } from '../content/paces';
import { CURRENT_RULESET, RulesetIdSchema } from '../content/rulesets';
import { createClassic, stepClassic } from './classic';
import { createRemix, stepRemix } from './remix/game';
import type { AttackersCommand, SharedState } from './ship';
import { isRemix, type AttackersEvent, type AttackersState } from './state';

const STARTING_LIVES = 3;

export const attackers: Game<AttackersState, AttackersCommand, AttackersEvent> = {
  create({ seed, course = 1, ruleset = CURRENT_RULESET }) {
    const start: SharedState = {
      tick: 0,
      dice: createDice(seed),
      ruleset: v.parse(RulesetIdSchema, ruleset),
      batch: 1,
      score: 0,
      lives: STARTING_LIVES,
      player: { x: MIDDLE.x, lastX: MIDDLE.x, downTicks: 0 },
    };
    return course === REMIX_COURSE ? createRemix(start) : createClassic(start, course);
  },

  step(state, command) {
    if (state.lives === 0) return [];
    state.tick++;
    const events: AttackersEvent[] = isRemix(state) ? stepRemix(state, command) : stepClassic(state, command);
    if (state.lives === 0) events.push({ type: 'over', ...MIDDLE });
    return events;
  },

  status: ({ tick, score, lives, player }) => ({
    outcome: lives > 0 ? 'playing' : 'lost',
    tick,
    score,
    player: { x: player.x, y: PLAYER_Y },
  }),
};
