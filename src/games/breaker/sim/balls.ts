import { roll, rollSign } from '@/engine/sim/dice';
import { clamp } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { nearest, type Point } from '@/engine/sim/vector';
import { BALL_RADIUS, FIELD, PLATFORM, PLATFORM_LINE, BALL_SPEED } from '../content/dimensions';
import { PERKS } from '../content/perks';
import { assistBounce } from './bounce-assist';
import { clampHeading, firstContact, reflectRay, platformBounceHeading, type Contact, type Ray } from './ball-path';
import { canHarm, strikeBrick } from './perks/ball-hits';
import { GUARD_LINE, isBoomerangReady, mirrorX, NET_LINE, paceOf, speedFactor } from './perks/passive';
import { amountOf, holds } from './perks/state';
import { halfWidth } from './platform';
import { announce, isBreakable, type Ball, type BreakerState, type Platform, type TickContext } from './state';

const BASE_SPEED = 620;
const SPEED_PER_LEVEL = { classic: 8, run: 40 };
/** A rally quickens by this much a second, until it is `MAX_RALLY_SPEED_GAIN` over the level's speed. */
const RALLY_ACCELERATION = 5;
const MAX_RALLY_SPEED_GAIN = 200;
/** A new ball sits off centre, so that it leaves at a slant. */
const SERVE_OFFSET = 30;
const GLUE_CATCHES = 3;
/** A design may be a maze of steel, so a ball that has met nothing there for this long is brought back. */
const RECALL_TICKS = seconds(10);
const DOWN = { x: 0, y: -1 };
const UNDER_PLATFORM_Y = PLATFORM.y - PLATFORM.height / 2 - BALL_RADIUS;

export function levelSpeed(state: BreakerState): number {
  return (BASE_SPEED + SPEED_PER_LEVEL[state.run ? 'run' : 'classic'] * (state.level - 1)) * speedFactor(state);
}

function headingOf(ball: Ball, speed: number): Point {
  return { x: ball.vx / speed, y: ball.vy / speed };
}

function setVelocity(ball: Ball, heading: Point, speed: number): void {
  ball.vx = heading.x * speed;
  ball.vy = heading.y * speed;
}

export function setSpeed(state: BreakerState, wanted: number): void {
  const speed = clamp(wanted, BALL_SPEED.min, BALL_SPEED.max);
  for (const ball of state.balls) setVelocity(ball, headingOf(ball, state.speed), speed);
  state.speed = speed;
}

export function accelerateRally(state: BreakerState): void {
  if (state.speed >= levelSpeed(state) + MAX_RALLY_SPEED_GAIN || state.balls.every((ball) => ball.stuck)) return;
  setSpeed(state, state.speed + RALLY_ACCELERATION * TICK_SECONDS);
}

function sharpenDrill(state: BreakerState, ball: Ball): void {
  if (holds(state, 'drill')) ball.drill = amountOf(state, 'drill');
}

function putInPlay(state: BreakerState, { x, y }: Point, heading: Point): Ball {
  const ball = { x, y, lastX: x, lastY: y, vx: 0, vy: 0, stuck: false, offset: 0, idleTicks: 0 };
  setVelocity(ball, heading, state.speed);
  sharpenDrill(state, ball);
  state.balls.push(ball);
  return ball;
}

/** Puts a ball on the platform, `offset` from its centre. */
export function addBall(state: BreakerState, stuck: boolean, offset = SERVE_OFFSET * rollSign(state.dice)): void {
  const place = { x: state.platform.x + offset, y: PLATFORM_LINE };
  Object.assign(putInPlay(state, place, platformBounceHeading(DOWN, offset)), { stuck, offset });
}

/** Sends a ball upward from where a brick has just broken. */
export function hatchBall(state: BreakerState, at: Point): void {
  putInPlay(state, at, clampHeading(roll(state.dice, -1, 1), 1));
}

/** Launches a ball's mirror image. */
export function mirrorBall(state: BreakerState, ball: Ball): void {
  const { x, y } = headingOf(ball, state.speed);
  putInPlay(state, { x: FIELD.width - ball.x, y: ball.y }, { x: -x, y });
}

function carryStuckBall(ball: Ball, platform: Platform): void {
  // A platform that shrinks pulls its ball in.
  ball.offset = clamp(ball.offset, -halfWidth(platform), halfWidth(platform));
  ball.x = clamp(platform.x + ball.offset, BALL_RADIUS, FIELD.width - BALL_RADIUS);
}

function isOverPlatform(ball: Ball, platform: Platform): boolean {
  return Math.abs(ball.x - platform.x) <= halfWidth(platform) + BALL_RADIUS;
}

function bounceOffPlatform({ state, events }: TickContext, ball: Ball, centreX: number): void {
  ball.y = PLATFORM_LINE;
  ball.offset = ball.x - centreX;
  ball.idleTicks = 0;
  setVelocity(ball, platformBounceHeading(headingOf(ball, state.speed), ball.offset), state.speed);
  sharpenDrill(state, ball);
  if (!holds(state, 'streak')) state.combo = 0;
  events.push({ type: 'bounce', off: 'platform', x: ball.x, y: ball.y });
}

function landOnPlatform(context: TickContext, ball: Ball): void {
  const { platform } = context.state;
  bounceOffPlatform(context, ball, platform.x);
  if (!platform.glued) return;
  ball.stuck = true;
  platform.glued = ++platform.catches < GLUE_CATCHES;
}

/** A ball that meets the platform's end bounces if it is above the platform's middle, and is pushed under if not. */
function collideWithPlatformEnd(context: TickContext, ball: Ball): void {
  if (
    ball.vy > 0 ||
    ball.y > PLATFORM_LINE ||
    ball.y <= UNDER_PLATFORM_Y ||
    !isOverPlatform(ball, context.state.platform)
  )
    return;
  if (ball.y >= PLATFORM.y) landOnPlatform(context, ball);
  else ball.y = UNDER_PLATFORM_Y;
}

function reachPlatformLine(context: TickContext, ball: Ball): void {
  if (isOverPlatform(ball, context.state.platform)) return landOnPlatform(context, ball);
  const x = mirrorX(context.state);
  if (x !== undefined && isOverPlatform(ball, { ...context.state.platform, x })) bounceOffPlatform(context, ball, x);
}

function resolveContact(context: TickContext, ball: Ball, ray: Ray, contact: Contact): void {
  const { state, events } = context;
  const obstacle = contact.with;
  let away = reflectRay(ray, contact);
  ball.x = away.x;
  ball.y = away.y;
  if (obstacle === 'line') return reachPlatformLine(context, ball);
  if (obstacle !== 'wall' && canHarm(state, obstacle)) {
    ball.idleTicks = 0;
    if (strikeBrick(context, ball, obstacle)) return;
  } else {
    events.push({ type: 'bounce', off: obstacle === 'wall' ? 'wall' : 'steel', x: ball.x, y: ball.y });
    if (ball.y > PLATFORM_LINE) away = assistBounce(state, ball, away);
  }
  setVelocity(ball, { x: away.dx, y: away.dy }, state.speed);
}

function moveBall(context: TickContext, ball: Ball): void {
  const { state } = context;
  let left = state.speed * TICK_SECONDS * paceOf(state, ball);
  ball.idleTicks++;
  while (!ball.stuck) {
    const ray = { x: ball.x, y: ball.y, dx: ball.vx / state.speed, dy: ball.vy / state.speed };
    const contact = firstContact(ray, state.bricks, left);
    if (contact.distance > left) {
      ball.x += ray.dx * left;
      ball.y += ray.dy * left;
      return collideWithPlatformEnd(context, ball);
    }
    left -= contact.distance;
    resolveContact(context, ball, ray, contact);
  }
}

/** A ball has just fallen below the bricks, where a boomerang may throw it back, or stasis freeze it. */
function crossGuardLine(context: TickContext, ball: Ball): void {
  const { state } = context;
  const target = isBoomerangReady(state) && nearest(ball, state.bricks.filter(isBreakable));
  if (target) {
    state.perks.charges.boomerang = 0;
    setVelocity(ball, clampHeading(target.x - ball.x, Math.abs(target.y - ball.y) + BALL_RADIUS), state.speed);
    ball.drill = (ball.drill ?? 0) + PERKS.boomerang.drill;
    announce(context, 'boomerang', ball);
  } else if (holds(state, 'stasis')) {
    ball.frozen = true;
    announce(context, 'stasis', ball);
  }
}

/** The net saves only the last ball, so that it is not wasted on one that costs nothing. */
function reachNet(context: TickContext, ball: Ball): void {
  const { perks, balls } = context.state;
  if (perks.netSaves === 0 || balls.some((other) => other !== ball && (other.y > NET_LINE || other.vy > 0))) return;
  perks.netSaves--;
  ball.vy = -ball.vy;
  ball.idleTicks = 0;
  announce(context, 'net', ball);
}

function recallWanderers(state: BreakerState): void {
  const wanderers = state.balls.filter((ball) => ball.idleTicks >= RECALL_TICKS && ball.y > PLATFORM_LINE);
  state.balls = state.balls.filter((ball) => !wanderers.includes(ball));
  for (let count = wanderers.length; count > 0; count--) addBall(state, true);
}

export function moveBalls(context: TickContext, launch: boolean): void {
  const { state, events } = context;
  for (const ball of state.balls) {
    ball.lastX = ball.x;
    ball.lastY = ball.y;
    if (ball.stuck) carryStuckBall(ball, state.platform);
    if (ball.stuck && launch) {
      ball.stuck = false;
      events.push({ type: 'launch', x: ball.x, y: ball.y });
    }
    if (!ball.stuck) moveBall(context, ball);
    if (ball.lastY >= GUARD_LINE && ball.y < GUARD_LINE) crossGuardLine(context, ball);
    if (ball.vy < 0 && ball.y <= NET_LINE && ball.y > 0) reachNet(context, ball);
    if (ball.y < -BALL_RADIUS) events.push({ type: 'lost', x: ball.x, y: 0 });
  }
  state.balls = state.balls.filter((ball) => ball.y >= -BALL_RADIUS);
  if (state.design) recallWanderers(state);
}
