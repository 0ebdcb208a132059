import { TICK_SECONDS } from '@/engine/sim/ticks';
import { addBall, setSpeed } from './balls';
import { BONUS_SIZE, PLATFORM } from '../content/dimensions';
import { halfWidth, stepPlatformSize } from './platform';
import { winLevel } from './rounds';
import type { Bonus, Platform, TickContext } from './state';

export const BONUS_FALL_SPEED = 300;
const SLOW_FACTOR = 0.7;
const FAST_FACTOR = 1.3;
/** Bad bonuses pay as well, which makes taking one a choice. */
const BONUS_POINTS = 50;

/** By a bonus's type modulo 10. */
const BONUS_EFFECTS: Record<number, (turn: TickContext) => void> = {
  1: ({ state }) => setSpeed(state, state.speed * SLOW_FACTOR),
  2: ({ state: { platform } }) => {
    platform.glued = true;
    platform.catches = 0;
  },
  3: ({ state }) => stepPlatformSize(state.platform, 1),
  4: ({ state }) => addBall(state, false),
  5: ({ state }) => setSpeed(state, state.speed * FAST_FACTOR),
  6: ({ state }) => stepPlatformSize(state.platform, -1),
  7: winLevel,
  8: ({ state }) => {
    state.lives++;
  },
};

function overlaps(bonus: Bonus, platform: Platform): boolean {
  return (
    Math.abs(bonus.x - platform.x) < BONUS_SIZE / 2 + halfWidth(platform) &&
    Math.abs(bonus.y - PLATFORM.y) < (BONUS_SIZE + PLATFORM.height) / 2
  );
}

export function moveBonuses(turn: TickContext): void {
  const { state, events } = turn;
  for (const bonus of state.bonuses) {
    bonus.lastY = bonus.y;
    bonus.y -= BONUS_FALL_SPEED * TICK_SECONDS;
  }
  // One a tick, since an effect may clear the others away.
  const taken = state.bonuses.find((bonus) => overlaps(bonus, state.platform));
  state.bonuses = state.bonuses.filter((bonus) => bonus !== taken && bonus.y > -BONUS_SIZE / 2);
  if (!taken) return;
  state.score += BONUS_POINTS;
  events.push({ type: 'bonus', bonus: taken.type, x: taken.x, y: taken.y });
  BONUS_EFFECTS[taken.type % 10]?.(turn);
}
