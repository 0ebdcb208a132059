import { TICK_SECONDS } from '../../../core/time';
import { addBall, setSpeed } from './balls';
import { BONUS_SIDE, PLATFORM } from './field';
import { halfWidth, resize } from './platform';
import { winLevel } from './rounds';
import type { Bonus, Platform, Turn } from './state';

export const FALL_SPEED = 300;
const SLOWER = 0.7;
const FASTER = 1.3;
/** Bad bonuses pay as well, which makes taking one a choice. */
const BONUS_POINTS = 50;

/** By a bonus's type modulo 10. */
const EFFECTS: Record<number, (turn: Turn) => void> = {
  1: ({ state }) => setSpeed(state, state.speed * SLOWER),
  2: ({ state: { platform } }) => {
    platform.glued = true;
    platform.catches = 0;
  },
  3: ({ state }) => resize(state.platform, 1),
  4: ({ state }) => addBall(state, false),
  5: ({ state }) => setSpeed(state, state.speed * FASTER),
  6: ({ state }) => resize(state.platform, -1),
  7: winLevel,
  8: ({ state }) => {
    state.lives++;
  },
};

function overlaps(bonus: Bonus, platform: Platform): boolean {
  return (
    Math.abs(bonus.x - platform.x) < BONUS_SIDE / 2 + halfWidth(platform) &&
    Math.abs(bonus.y - PLATFORM.y) < (BONUS_SIDE + PLATFORM.height) / 2
  );
}

export function moveBonuses(turn: Turn): void {
  const { state, events } = turn;
  for (const bonus of state.bonuses) {
    bonus.lastY = bonus.y;
    bonus.y -= FALL_SPEED * TICK_SECONDS;
  }
  // One a tick, since an effect may clear the others away.
  const taken = state.bonuses.find((bonus) => overlaps(bonus, state.platform));
  state.bonuses = state.bonuses.filter((bonus) => bonus !== taken && bonus.y > -BONUS_SIDE / 2);
  if (!taken) return;
  state.score += BONUS_POINTS;
  events.push({ type: 'bonus', bonus: taken.type, x: taken.x, y: taken.y });
  EFFECTS[taken.type % 10]?.(turn);
}
