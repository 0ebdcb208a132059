import { TICK_SECONDS } from '@/engine/sim/ticks';
import type { Point } from '@/engine/sim/vector';
import { addBall, setSpeed } from './balls';
import { BONUSES, type BonusEffect } from '../content/bonuses';
import { BONUS_SIZE, PLATFORM } from '../content/dimensions';
import { holds } from './perks/state';
import { halfWidth, stepPlatformSize } from './platform';
import { winLevel } from './rounds';
import { announce, type Platform, type TickContext } from './state';

export const BONUS_FALL_SPEED = 300;
const SLOW_FACTOR = 0.7;
const FAST_FACTOR = 1.3;
/** Bad bonuses score as well, which makes taking one a choice. */
const BONUS_POINTS = 50;

const BONUS_EFFECTS: Record<BonusEffect, (context: TickContext) => void> = {
  slow: ({ state }) => setSpeed(state, state.speed * SLOW_FACTOR),
  glue: ({ state }) => Object.assign(state.platform, { glued: true, catches: 0 }),
  grow: ({ state }) => stepPlatformSize(state.platform, 1),
  ball: ({ state }) => addBall(state, false),
  fast: ({ state }) => setSpeed(state, state.speed * FAST_FACTOR),
  shrink: ({ state }) => stepPlatformSize(state.platform, -1),
  level: winLevel,
  life: ({ state }) => state.lives++,
};

function overlaps(bonus: Point, platform: Platform): boolean {
  return (
    Math.abs(bonus.x - platform.x) < BONUS_SIZE / 2 + halfWidth(platform) &&
    Math.abs(bonus.y - PLATFORM.y) < (BONUS_SIZE + PLATFORM.height) / 2
  );
}

export function moveBonuses(context: TickContext): void {
  const { state, events } = context;
  for (const bonus of state.bonuses) {
    bonus.lastY = bonus.y;
    bonus.y -= BONUS_FALL_SPEED * TICK_SECONDS;
  }
  // Only one is taken in a tick, since its effect may clear the others away.
  const taken = state.bonuses.find((bonus) => overlaps(bonus, state.platform));
  state.bonuses = state.bonuses.filter((bonus) => bonus !== taken && bonus.y > -BONUS_SIZE / 2);
  if (!taken) return;
  state.score += BONUS_POINTS;
  events.push({ type: 'bonus', bonus: taken.type, x: taken.x, y: taken.y });
  if (holds(state, 'magnet') && BONUSES[taken.type].good) announce(context, 'magnet', taken);
  BONUS_EFFECTS[BONUSES[taken.type].effect](context);
}
