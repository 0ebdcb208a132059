import { expect, test } from 'vitest';
import { BALL_RADIUS, BRICK, FIELD, PLATFORM_LINE, BALL_SPEED } from '@/games/breaker/content/dimensions';
import { breaker } from '@/games/breaker/sim/game';
import { LEVELS } from '@/games/breaker/content/levels';
import { LEVEL_NAMES } from '@/games/breaker/text/levels';
import { NO_COMMAND } from '@/games/breaker/sim/state';
import { breakerScenario, isInside, SLACK, speedOf, steepness } from './scenario';
import { LONG, seconds } from '@tests/space/sim/scenario';

const NAMES = Object.values(LEVEL_NAMES).map((name) => name());
const COURSES = LEVELS.map((rows, index) => ({ name: NAMES[index], rows, level: index + 1 }));
const STEP_DEGREES = LONG ? 1 : 12.4;
const ANGLES = Array.from({ length: Math.round(62 / STEP_DEGREES) + 1 }, (_, index) => 22 + index * STEP_DEGREES);

test('there are 30 levels that fit the field, and no two share a name or a shape', () => {
  expect(new Set(NAMES).size).toBe(30);
  expect(new Set(LEVELS.map((rows) => rows.join('/').replaceAll(/[^./]/g, 'x'))).size).toBe(30);
  for (const { name, rows } of COURSES) {
    expect(name.length).toBeLessThanOrEqual(14);
    expect(new Set(rows.map((row) => row.length)), name).toEqual(new Set([11]));
    expect(rows.length, name).toBeLessThanOrEqual(13);
  }
});

function faultOf(ball, bricks) {
  // A tick's travel is less than a brick is thick, so a ball cannot cross one without being seen inside it.
  if (Math.hypot(ball.x - ball.lastX, ball.y - ball.lastY) > BRICK.height) return 'jumped';
  if (bricks.some((brick) => isInside(ball, brick))) return 'is inside a brick';
  if (Math.abs(ball.x - FIELD.width / 2) > FIELD.width / 2 - BALL_RADIUS + SLACK) return 'is in a wall';
  if (ball.y > FIELD.height - BALL_RADIUS + SLACK) return 'is in the roof';
  if (ball.y < PLATFORM_LINE - SLACK) return 'went through the platform';
  if (!(Math.abs(speedOf(ball) - BALL_SPEED.max) < SLACK)) return 'changed speed';
  if (steepness(ball) < 22 - SLACK || steepness(ball) > 84 + SLACK) return 'is flat or upright';
  return null;
}

/** Keeps one ball in play at top speed, with the platform always under it, and returns the first fault. */
function rally({ state, throwBall }, start, ticks) {
  state.speed = BALL_SPEED.max;
  const ball = throwBall(start.x, start.y, start.degrees);
  let metTick = 0;
  while (state.tick < ticks) {
    state.bonuses = [];
    state.platform.x = ball.x + (((state.tick * 37) % 81) - 40);
    const events = breaker.step(state, NO_COMMAND);
    if (state.outcome === 'won' || events.some(({ type }) => type === 'level')) break;
    if (events.some(({ type, off }) => type === 'crack' || type === 'break' || off === 'platform'))
      metTick = state.tick;
    const fault = state.tick - metTick >= seconds(10) ? 'met nothing for 10 s' : faultOf(ball, state.bricks);
    if (fault) return [`From ${JSON.stringify(start)}, at tick ${state.tick} the ball ${fault}.`];
  }
  return [];
}

const sweepFrom = (y) =>
  ANGLES.flatMap((angle) => [angle, 180 - angle]).map((degrees, index) => ({
    x: 20 + ((index * 137) % 760),
    y,
    degrees,
  }));

test.each(COURSES)('$name: at top speed no ball passes through anything or idles for 10 s', ({ level }) => {
  const faults = sweepFrom(PLATFORM_LINE).flatMap((start) =>
    rally(breakerScenario({ level }), start, seconds(LONG ? 30 : 15)),
  );
  expect(faults).toEqual([]);
});

test.each(COURSES)('$name: nor when only its steel is left to bounce among', ({ level }) => {
  const faults = sweepFrom(FIELD.height - 30).flatMap((start) => {
    const game = breakerScenario({ level });
    const { bricks } = game.state;
    // Bricks far out of reach keep the level going, and are too many for the ball to be leant toward.
    const unreachable = Array.from({ length: 7 }, () => ({ ...bricks[0], kind: 'plain' as const, y: 5000 }));
    game.state.bricks = [...bricks.filter(({ kind }) => kind === 'steel'), ...unreachable];
    return rally(game, start, seconds(12));
  });
  expect(faults).toEqual([]);
});

test('a ball that would circle for ever above a steel floor is led out through its gap', () => {
  const rows = ['...........', '##.########', ...Array(8).fill('...........'), 'rrrrrrrrrrr'];
  // At this slope the ball comes down on the same three spots, none of them the gap.
  const degrees = (Math.atan2(4 * 82, 774) * 180) / Math.PI;
  expect(rally(breakerScenario({ rows }), { x: 13, y: 1005, degrees }, seconds(11))).toEqual([]);
});
