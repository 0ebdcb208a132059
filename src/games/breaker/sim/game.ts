import * as v from 'valibot';
import { createDice, pick } from '@/engine/sim/dice';
import type { Game, Setup } from '@/engine/sim/game';
import { moveBalls, accelerateRally } from './balls';
import { moveBonuses } from './bonuses';
import { spreadBlasts } from './bricks';
import { dropNextLevelIfStalled } from './bonus-drops';
import { FIELD, PLATFORM, BALL_SPEED } from '../content/dimensions';
import { COURSES } from '../content/modes';
import { OPENING_PERKS } from '../content/perks';
import { STAGES } from '../content/run-levels';
import { DESIGN_PERK_RANK, DesignSchema } from './design';
import { reactToEvents } from './perks/reactions';
import { moveShots } from './perks/shots';
import { noPerks } from './perks/state';
import { advancePerks } from './perks/timers';
import { movePlatform } from './platform';
import { choosePerk, loseLife, runClock, STARTING_LIVES, startLevel, winLevel } from './rounds';
import { isBreakable, type BreakerCommand, type BreakerEvent, type BreakerState, type TickContext } from './state';
import { advanceWarden } from './warden';

function dealRun(state: BreakerState, seed: number): void {
  // The other seed keeps these dice from rolling what the game's own roll.
  const dice = createDice(~seed);
  state.course = COURSES.run;
  state.run = { dice, levels: STAGES.map((stage) => pick(dice, stage)), flawless: true, restTicks: 0, offer: [] };
  state.perks.ranks[pick(dice, OPENING_PERKS)] = 1;
}

/** `level` is the number of the classic level to start at. A player always starts at the first. */
function create({ seed, course = COURSES.classic, level = '1', design }: Setup): BreakerState {
  if (!Object.values<number>(COURSES).includes(course)) throw new Error(`There is no course ${course}.`);
  const x = FIELD.width / 2;
  const state: BreakerState = {
    tick: 0,
    outcome: 'playing',
    course: COURSES.classic,
    level: 1,
    levelTick: 0,
    lives: STARTING_LIVES,
    score: 0,
    combo: 0,
    parTicks: 0,
    dryTicks: 0,
    speed: BALL_SPEED.min,
    nextId: 1,
    dice: createDice(seed),
    platform: { x, lastX: x, size: 'normal', glued: false, catches: 0 },
    balls: [],
    bricks: [],
    bonuses: [],
    blasts: [],
    perks: noPerks(),
    run: null,
    warden: null,
    design: design === undefined ? null : v.parse(DesignSchema, design),
  };
  if (state.design?.perk) state.perks.ranks[state.design.perk] = DESIGN_PERK_RANK;
  if (!state.design && course === COURSES.run) dealRun(state, seed);
  if (level !== '1' && (state.run || state.design))
    throw new Error('Only the classic game can start at a later level.');
  startLevel(state, Number(level));
  return state;
}

function checkRoundEnd(context: TickContext): void {
  const { bricks, balls, outcome, warden, run } = context.state;
  if (outcome !== 'playing' || run?.offer.length) return;
  if (!bricks.some(isBreakable)) winLevel(context);
  // Once the Warden is destroyed the run is won, and only its wall has yet to fall.
  else if (balls.length === 0 && warden?.hull !== 0) loseLife(context);
}

function playTick(context: TickContext, launch: boolean): void {
  const { state } = context;
  accelerateRally(state);
  spreadBlasts(context);
  moveBalls(context, launch);
  moveShots(context);
  advancePerks(context);
  reactToEvents(context);
  advanceWarden(context);
  runClock(context);
  dropNextLevelIfStalled(state);
  moveBonuses(context);
  checkRoundEnd(context);
}

export const breaker: Game<BreakerState, BreakerCommand, BreakerEvent> = {
  create,

  step(state, command) {
    if (state.outcome !== 'playing') return [];
    const context: TickContext = { state, events: [] };
    const { run } = state;
    state.tick++;
    movePlatform(state.platform, command);
    if (!run?.offer.length) playTick(context, command.launch);
    else if (run.restTicks > 0) run.restTicks--;
    else if (command.order) choosePerk(context, run, command.order);
    return context.events;
  },

  status({ outcome, tick, score, platform }) {
    return { outcome, tick, score, player: { x: platform.x, y: PLATFORM.y } };
  },
};
