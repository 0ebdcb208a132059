import * as v from 'valibot';
import { createDice } from '@/engine/sim/dice';
import { isSpent } from '@/engine/sim/shockwave-front';
import type { Game, Setup } from '@/engine/sim/game';
import { moveCreeps } from './creeps';
import { burnCreeps } from './damage';
import { SANDSTONE } from '../content/laws';
import { tourStop, towersWithheldAt } from '../content/tour';
import { TOWER_KINDS, type TowerKind } from '../content/units';
import { PlayableDesignSchema } from './design-faults';
import { clearFrames } from './frames';
import { runHazards } from './laws/hazards';
import { mapOf, squaresOf } from './map';
import type { TickContext, TowersCommand, TowersEvent, TowersState } from './state';
import { outcomeOf, runWaves, updateClearedWaves } from './waves';
import { executeOrder } from './orders';
import { moveShots, spreadBlasts } from './shots';
import { fireTowers } from './weapons';

export const STARTING_LIVES = 20;

/** Only the tour withholds towers: by default, those that a player lacks who has just opened the map. */
function withheldOn(course: number, withheld: Setup['withheld']): TowerKind[] {
  const stop = tourStop(course);
  if (!stop) return [];
  return withheld ? TOWER_KINDS.filter((kind) => withheld.includes(kind)) : towersWithheldAt(stop.starsToOpen);
}

function create(setup: Setup): TowersState {
  const design = setup.design === undefined ? null : v.parse(PlayableDesignSchema, setup.design);
  const course = design ? 1 : (setup.course ?? 1);
  const map = mapOf({ course, design });
  return {
    tick: 0,
    course,
    design,
    withheld: withheldOn(course, setup.withheld),
    lawTicks: 0,
    dice: createDice(setup.seed),
    nextId: 1,
    gold: map.startingGold,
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
    frames: [],
    walls: squaresOf(map, 'sandstone').map((square) => ({ ...square, hull: SANDSTONE.hull })),
    unfinishedReloads: [],
    creeps: [],
    shots: [],
    blasts: [],
  };
}

function step(state: TowersState, { order }: TowersCommand): readonly TowersEvent[] {
  if (outcomeOf(state) !== 'playing') return [];
  const context: TickContext = { state, events: [] };
  state.tick++;
  if (order) executeOrder(context, order);
  if (state.strikeTicks > 0) state.strikeTicks--;
  runWaves(context);
  moveCreeps(context);
  burnCreeps(context);
  runHazards(context);
  fireTowers(context);
  moveShots(context);
  spreadBlasts(context);
  state.creeps = state.creeps.filter(({ hull }) => hull > 0);
  state.blasts = state.blasts.filter((blast) => !isSpent(blast));
  clearFrames(context);
  updateClearedWaves(context);
  return context.events;
}

export const towers: Game<TowersState, TowersCommand, TowersEvent> = {
  create,
  step,
  status: (state) => ({ outcome: outcomeOf(state), tick: state.tick, score: state.score, player: null }),
};
