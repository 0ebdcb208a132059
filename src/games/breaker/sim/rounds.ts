// How levels and lives begin and end.

import { rowAt } from '@/engine/sim/one-based-lookup';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { addBall, levelSpeed } from './balls';
import { FIELD, PLATFORM } from '../content/dimensions';
import { LEVELS } from '../content/levels';
import type { PerkId } from '../content/perks';
import { rowsOfRunLevel, RUN_LENGTH } from '../content/run-levels';
import { createBricks, raiseShields } from './bricks';
import { rowsOfDesign } from './design';
import { dealOffer } from './offers';
import { resetPerks, serveJuggledBalls } from './perks/level-start';
import { callMeteor } from './perks/reactions';
import { holds } from './perks/state';
import { setPlatformSize } from './platform';
import { isBreakable, type BreakerState, type Run, type TickContext } from './state';
import { summonWarden } from './warden';

export const STARTING_LIVES = 3;
const LEVEL_POINTS = 1000;
/** Each second under par scores. A design's par grows with the hits that it takes. */
const PAR = { pointsPerSecond: 50, seconds: { run: 100, warden: 180, design: 30, perDesignHit: 0.75 } };
/** What each life is worth when a run or a design is won. */
const LIFE_POINTS = 1000;
const OVERTIME_METEOR_TICKS = seconds(1.5);
const REST_TICKS = seconds(1.3);
const CENTRE = { x: FIELD.width / 2, y: FIELD.height / 2 };

export function levelCount({ run, design }: BreakerState): number {
  return design ? 1 : run ? RUN_LENGTH : LEVELS.length;
}

function timeBonus({ parTicks }: BreakerState): number {
  return Math.round(parTicks * TICK_SECONDS * PAR.pointsPerSecond);
}

/** Par runs while a ball is in flight. Past it, meteors keep a run's level from dragging. */
export function runClock(context: TickContext): void {
  const { state, events } = context;
  if (state.balls.every((ball) => ball.stuck)) return;
  if (state.parTicks > 0) {
    if (--state.parTicks === 0 && state.run) events.push({ type: 'overtime', ...CENTRE });
  } else if (state.run && state.tick % OVERTIME_METEOR_TICKS === 0) callMeteor(context);
}

function serve(state: BreakerState): void {
  const { platform } = state;
  setPlatformSize(platform, 'normal');
  platform.glued = false;
  state.speed = levelSpeed(state);
  state.combo = 0;
  state.dryTicks = 0;
  state.bonuses = [];
  state.balls = [];
  addBall(state, true);
  serveJuggledBalls(state);
}

function rowsOfLevel({ design, run, level }: BreakerState): readonly string[] {
  if (design) return rowsOfDesign(design);
  return run ? rowsOfRunLevel(rowAt(run.levels, level, 'level')) : rowAt(LEVELS, level, 'level');
}

/** Zero outside a run. */
export function runParSeconds({ run, warden }: BreakerState): number {
  return warden ? PAR.seconds.warden : run ? PAR.seconds.run : 0;
}

function parSeconds(state: BreakerState): number {
  if (!state.design) return runParSeconds(state);
  const hits = state.bricks.filter(isBreakable).reduce((sum, brick) => sum + brick.hits, 0);
  return PAR.seconds.design + hits * PAR.seconds.perDesignHit;
}

export function startLevel(state: BreakerState, level: number): void {
  state.level = level;
  state.levelTick = state.tick;
  state.blasts = [];
  if (state.run && level === RUN_LENGTH) summonWarden(state);
  else {
    state.bricks = createBricks(rowsOfLevel(state), state.nextId);
    state.nextId += state.bricks.length;
    raiseShields(state, state.bricks);
  }
  state.parTicks = seconds(parSeconds(state));
  resetPerks(state);
  serve(state);
}

function startNextLevel(context: TickContext): void {
  startLevel(context.state, context.state.level + 1);
  context.events.push({ type: 'level', level: context.state.level, ...CENTRE });
}

/** Empties the field for the choice of a perk, and gives back one lost life. */
function restBetweenLevels(state: BreakerState, run: Run): void {
  Object.assign(state, {
    balls: [],
    bonuses: [],
    blasts: [],
    bricks: state.bricks.filter((brick) => !isBreakable(brick)),
  });
  resetPerks(state);
  if (state.lives < STARTING_LIVES && !holds(state, 'streak')) state.lives++;
  run.offer = dealOffer(state, run);
  run.restTicks = REST_TICKS;
}

export function winLevel(context: TickContext): void {
  const { state, events } = context;
  const { run, design } = state;
  const isLast = state.level >= levelCount(state);
  state.score += LEVEL_POINTS;
  if (run || design) {
    const points = timeBonus(state) + (isLast ? state.lives * LIFE_POINTS : 0);
    state.score += points;
    events.push({ type: 'cleared', points: LEVEL_POINTS + points, ...CENTRE });
  }
  if (isLast) state.outcome = 'won';
  else if (run) restBetweenLevels(state, run);
  else startNextLevel(context);
}

/** Takes the perk if it is on offer, and goes on to the next level. */
export function choosePerk(context: TickContext, run: Run, perk: PerkId): void {
  const chosen = run.offer.find((offered) => offered.perk === perk);
  if (!chosen) return;
  context.state.perks.ranks[perk] = chosen.rank;
  Object.assign(run, { offer: [], flawless: true });
  context.events.push({ type: 'chosen', perk, x: context.state.platform.x, y: PLATFORM.y });
  startNextLevel(context);
}

export function loseLife({ state, events }: TickContext): void {
  events.push({ type: 'life', x: state.platform.x, y: PLATFORM.y });
  if (state.run) state.run.flawless = false;
  if (--state.lives > 0) serve(state);
  else state.outcome = 'lost';
}
