import { BALL_RADIUS, BRICK, PLATFORM, PLATFORM_LINE } from '@/games/breaker/content/dimensions';
import { PERK_IDS } from '@/games/breaker/content/perks';
import { breaker } from '@/games/breaker/sim/game';
import { createBricks } from '@/games/breaker/sim/bricks';
import { startLevel } from '@/games/breaker/sim/rounds';
import { NO_COMMAND } from '@/games/breaker/sim/state';

const DEGREE = Math.PI / 180;
export const speedOf = (ball) => Math.hypot(ball.vx, ball.vy);
/** Degrees above or below the horizontal. */
export const steepness = (ball) => Math.atan2(Math.abs(ball.vy), Math.abs(ball.vx)) / DEGREE;

export const SLACK = 1e-4;

export function isInside(point, brick) {
  return (
    Math.abs(point.x - brick.x) < BRICK.width / 2 + BALL_RADIUS - SLACK &&
    Math.abs(point.y - brick.y) < BRICK.height / 2 + BALL_RADIUS - SLACK
  );
}

/** A game at a level, or with the bricks of a drawing in its place, and with the ranks of `perks`. */
export function breakerScenario({
  rows,
  level = 1,
  seed = 1,
  perks = {},
}: { rows?: string[]; level?: number; seed?: number; perks?: object } = {}) {
  const state = breaker.create({ seed, level: String(level) });
  state.perks.ranks = { ...perks };
  startLevel(state, level);
  if (rows) state.bricks = createBricks(rows, 1000);
  return scenarioOf(state);
}

export function finaleWithEveryPerk() {
  const state = breaker.create({ seed: 1, course: 2 });
  state.perks.ranks = Object.fromEntries(PERK_IDS.map((perk) => [perk, 1]));
  startLevel(state, 7);
  return state;
}

export function scenarioOf(state) {
  const log = [];

  function play(command = {}, ticks = 1) {
    for (let tick = 0; tick < ticks; tick++) {
      const events = breaker.step(state, { ...NO_COMMAND, ...command });
      log.push(...events.map((event) => ({ ...event, tick: state.tick })));
    }
  }

  const events = (type) => log.filter((event) => event.type === type);

  function playUntil(type) {
    const before = events(type).length;
    for (let tick = 0; events(type).length === before; tick++) {
      if (tick > 600) throw new Error(`No ${type} came.`);
      play();
    }
  }

  /** Makes this the only ball. Degrees run anticlockwise from the right. */
  function throwBall(x, y, degrees) {
    const [vx, vy] = [Math.cos(degrees * DEGREE) * state.speed, Math.sin(degrees * DEGREE) * state.speed];
    state.balls = [{ x, y, lastX: x, lastY: y, vx, vy, stuck: false, offset: 0, idleTicks: 0 }];
    return state.balls[0];
  }

  /** Lands a ball this far from the platform's centre. */
  function landBall(offset, degrees = -80) {
    const ball = throwBall(state.platform.x + offset - 1 / Math.tan(-degrees * DEGREE), PLATFORM_LINE + 1, degrees);
    play();
    return ball;
  }

  function hit(brick) {
    throwBall(brick.x, brick.y - 20 - BALL_RADIUS, 80);
    play();
  }

  function dropBonus(type, x = state.platform.x, y: number = PLATFORM.y) {
    state.bonuses.push({ id: state.nextId++, x, y, lastY: y, type });
  }

  function give(type) {
    dropBonus(type);
    play();
  }

  /** Lets time pass with one ball in flight, which meets nothing, and no bonus. */
  function hover(ticks) {
    for (let tick = 0; tick < ticks; tick++) {
      state.bonuses = [];
      throwBall(400, 250, 45);
      play();
    }
  }

  function miss() {
    throwBall(20, 40, -80);
    playUntil('lost');
  }

  return {
    state,
    platform: state.platform,
    play,
    playUntil,
    events,
    throwBall,
    landBall,
    hit,
    dropBonus,
    give,
    hover,
    miss,
  };
}
