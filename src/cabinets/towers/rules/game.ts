// A tick: the order, then everything updates, then the dead are swept.

import { createDice } from '../../../core/dice';
import { isSpent } from '../../../core/front';
import type { Game, Setup } from '../../../core/game';
import { moveCreeps } from './creeps';
import { burnCreeps } from './damage';
import { mapOf } from './maps';
import { carryOut } from './orders';
import { moveShots, spreadBlasts } from './shots';
import type { TowersCommand, TowersEvent, TowersState, Turn } from './state';
import { countCleared, runWaves } from './waves';
import { fireTowers } from './weapons';

export { hasHeld } from './waves';

export const LIVES = 20;

function create({ seed, course = 1 }: Setup): TowersState {
  return {
    tick: 0,
    course,
    dice: createDice(seed),
    nextId: 1,
    gold: mapOf(course).gold,
    lives: LIVES,
    score: 0,
    kills: 0,
    wave: 0,
    cleared: 0,
    waveTicks: null,
    waiting: [],
    releaseTicks: 0,
    strikeTicks: 0,
    towers: [],
    creeps: [],
    shots: [],
    blasts: [],
  };
}

function step(state: TowersState, { order }: TowersCommand): readonly TowersEvent[] {
  if (state.lives === 0) return [];
  const turn: Turn = { state, events: [] };
  state.tick++;
  if (order) carryOut(turn, order);
  if (state.strikeTicks > 0) state.strikeTicks--;
  runWaves(turn);
  moveCreeps(turn);
  burnCreeps(turn);
  fireTowers(turn);
  moveShots(turn);
  spreadBlasts(turn);
  state.creeps = state.creeps.filter(({ hull }) => hull > 0);
  state.blasts = state.blasts.filter((blast) => !isSpent(blast));
  countCleared(turn);
  return turn.events;
}

export const towers: Game<TowersState, TowersCommand, TowersEvent> = {
  create,
  step,
  status: ({ lives, tick, score }) => ({ outcome: lives > 0 ? 'playing' : 'lost', tick, score, player: null }),
};
