// How levels and lives begin and end.

import { rowAt } from '@/engine/sim/one-based-lookup';
import { addBall, levelSpeed } from './balls';
import { FIELD, PLATFORM } from '../content/dimensions';
import { LEVELS } from '../content/levels';
import { createBricks } from './bricks';
import { setPlatformSize } from './platform';
import type { BreakerState, TickContext } from './state';

const LEVEL_POINTS = 1000;
const CENTRE = { x: FIELD.width / 2, y: FIELD.height / 2 };

function serve(state: BreakerState): void {
  const { platform } = state;
  setPlatformSize(platform, 'normal');
  platform.glued = false;
  state.speed = levelSpeed(state.level);
  state.run = 0;
  state.dryTicks = 0;
  state.bonuses = [];
  state.balls = [];
  addBall(state, true);
}

export function startLevel(state: BreakerState, level: number): void {
  state.level = level;
  state.levelTick = state.tick;
  state.bricks = createBricks(rowAt(LEVELS, level, 'level'), state.nextId);
  state.nextId += state.bricks.length;
  state.blasts = [];
  serve(state);
}

export function winLevel({ state, events }: TickContext): void {
  state.score += LEVEL_POINTS;
  if (state.level === LEVELS.length) {
    state.outcome = 'won';
    return;
  }
  startLevel(state, state.level + 1);
  events.push({ type: 'level', level: state.level, ...CENTRE });
}

export function loseLife({ state, events }: TickContext): void {
  events.push({ type: 'life', x: state.platform.x, y: PLATFORM.y });
  if (--state.lives > 0) serve(state);
  else state.outcome = 'lost';
}
