import { createDice } from '../../../core/dice';
import type { Game } from '../../../core/game';
import { moveBalls, quicken } from './balls';
import { moveBonuses } from './bonuses';
import { spreadBlasts } from './bricks';
import { relieveDrought } from './drops';
import { FIELD, PLATFORM, SPEED } from './field';
import { movePlatform } from './platform';
import { loseLife, startLevel, winLevel } from './rounds';
import { isBreakable, type BreakerCommand, type BreakerEvent, type BreakerState, type Turn } from './state';

const LIVES = 3;

function settle(turn: Turn): void {
  const { bricks, balls, outcome } = turn.state;
  if (outcome !== 'playing') return;
  if (!bricks.some(isBreakable)) winLevel(turn);
  else if (balls.length === 0) loseLife(turn);
}

export const breaker: Game<BreakerState, BreakerCommand, BreakerEvent> = {
  create({ seed, course = 1 }) {
    const x = FIELD.width / 2;
    const state: BreakerState = {
      tick: 0,
      outcome: 'playing',
      level: course,
      levelTick: 0,
      lives: LIVES,
      score: 0,
      run: 0,
      dryTicks: 0,
      speed: SPEED.floor,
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
    const turn: Turn = { state, events: [] };
    state.tick++;
    movePlatform(state.platform, command);
    quicken(state);
    spreadBlasts(turn);
    moveBalls(turn, command.launch);
    relieveDrought(state);
    moveBonuses(turn);
    settle(turn);
    return turn.events;
  },

  status({ outcome, tick, score, platform }) {
    return { outcome, tick, score, player: { x: platform.x, y: PLATFORM.y } };
  },
};
