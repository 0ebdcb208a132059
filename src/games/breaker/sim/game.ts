import { createDice } from '@/engine/sim/dice';
import type { Game } from '@/engine/sim/game';
import { moveBalls, accelerateRally } from './balls';
import { moveBonuses } from './bonuses';
import { spreadBlasts } from './bricks';
import { dropNextLevelIfStalled } from './bonus-drops';
import { FIELD, PLATFORM, BALL_SPEED } from '../content/dimensions';
import { movePlatform } from './platform';
import { loseLife, startLevel, winLevel } from './rounds';
import { isBreakable, type BreakerCommand, type BreakerEvent, type BreakerState, type TickContext } from './state';

const STARTING_LIVES = 3;

function checkRoundEnd(context: TickContext): void {
  const { bricks, balls, outcome } = context.state;
  if (outcome !== 'playing') return;
  if (!bricks.some(isBreakable)) winLevel(context);
  else if (balls.length === 0) loseLife(context);
}

export const breaker: Game<BreakerState, BreakerCommand, BreakerEvent> = {
  create({ seed, course = 1 }) {
    const x = FIELD.width / 2;
    const state: BreakerState = {
      tick: 0,
      outcome: 'playing',
      level: course,
      levelTick: 0,
      lives: STARTING_LIVES,
      score: 0,
      run: 0,
      dryTicks: 0,
      speed: BALL_SPEED.min,
      nextId: 1,
      dice: createDice(seed),
      platform: { x, lastX: x, size: 'normal', glued: false, catches: 0 },
      balls: [],
      bricks: [],
      bonuses: [],
      blasts: [],
    };
    startLevel(state, course);
    return state;
  },

  step(state, command) {
    if (state.outcome !== 'playing') return [];
    const context: TickContext = { state, events: [] };
    state.tick++;
    movePlatform(state.platform, command);
    accelerateRally(state);
    spreadBlasts(context);
    moveBalls(context, command.launch);
    dropNextLevelIfStalled(state);
    moveBonuses(context);
    checkRoundEnd(context);
    return context.events;
  },

  status({ outcome, tick, score, platform }) {
    return { outcome, tick, score, player: { x: platform.x, y: PLATFORM.y } };
  },
};
