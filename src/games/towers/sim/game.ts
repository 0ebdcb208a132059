// A tick: the order, then everything updates, then the dead are swept.

import { createDice } from '@/engine/sim/dice';
import { isSpent } from '@/engine/sim/wavefront';
import type { Game, Setup } from '@/engine/sim/game';
import { moveCreeps } from './creeps';
import { burnCreeps } from './damage';
import { mapOf } from '../content/maps';
import { executeOrder } from './orders';
import { moveShots, spreadBlasts } from './shots';
import type { TowersCommand, TowersEvent, TowersState, TickContext } from './state';
import { updateClearedWaves, runWaves } from './waves';
import { fireTowers } from './weapons';

export { hasHeldAllWaves as hasHeld } from './waves';

export const STARTING_LIVES = 20;

function create({ seed, course = 1 }: Setup): TowersState {
  return {
    tick: 0,
    course,
    dice: createDice(seed),
    nextId: 1,
    gold: mapOf(course).startingGold,
    lives: STARTING_LIVES,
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
  const turn: TickContext = { state, events: [] };
  state.tick++;
  if (order) executeOrder(turn, order);
  if (state.strikeTicks > 0) state.strikeTicks--;
  runWaves(turn);
  moveCreeps(turn);
  burnCreeps(turn);
  fireTowers(turn);
  moveShots(turn);
  spreadBlasts(turn);
  state.creeps = state.creeps.filter(({ hull }) => hull > 0);
  state.blasts = state.blasts.filter((blast) => !isSpent(blast));
  updateClearedWaves(turn);
  return turn.events;
}

export const towers: Game<TowersState, TowersCommand, TowersEvent> = {
  create,
  step,
  status: ({ lives, tick, score }) => ({ outcome: lives > 0 ? 'playing' : 'lost', tick, score, player: null }),
};
