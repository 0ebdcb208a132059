import { rollSign } from '@/engine/sim/dice';
import { clamp } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import type { Point } from '@/engine/sim/vector';
import { hitBrick } from './bricks';
import { BALL_RADIUS, FIELD, PLATFORM, PLATFORM_LINE, BALL_SPEED } from '../content/dimensions';
import { assistBounce } from './bounce-assist';
import { firstContact, reflectRay, platformBounceHeading, type Contact, type Ray } from './ball-path';
import { halfWidth } from './platform';
import { isBreakable, type Ball, type BreakerState, type Platform, type TickContext } from './state';

const BASE_SPEED = 620;
const SPEED_PER_LEVEL = 8;
/** A rally quickens by this much a second, until it is `MAX_RALLY_SPEED_GAIN` over the level's speed. */
const RALLY_ACCELERATION = 5;
const MAX_RALLY_SPEED_GAIN = 200;
/** A new ball sits off centre, so that it leaves at a slant. */
const SERVE_OFFSET = 30;
const GLUE_CATCHES = 3;
const DOWN = { x: 0, y: -1 };
const UNDER_PLATFORM_Y = PLATFORM.y - PLATFORM.height / 2 - BALL_RADIUS;

export function levelSpeed(level: number): number {
  return BASE_SPEED + SPEED_PER_LEVEL * (level - 1);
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
  if (state.speed >= levelSpeed(state.level) + MAX_RALLY_SPEED_GAIN || state.balls.every((ball) => ball.stuck)) return;
  setSpeed(state, state.speed + RALLY_ACCELERATION * TICK_SECONDS);
}

export function addBall(state: BreakerState, stuck: boolean): void {
  const offset = SERVE_OFFSET * rollSign(state.dice);
  const x = state.platform.x + offset;
  const ball = { x, y: PLATFORM_LINE, lastX: x, lastY: PLATFORM_LINE, vx: 0, vy: 0, stuck, offset, idleTicks: 0 };
  setVelocity(ball, platformBounceHeading(DOWN, offset), state.speed);
  state.balls.push(ball);
}

function carryStuckBall(ball: Ball, platform: Platform): void {
  // A platform that shrinks pulls its ball in.
  ball.offset = clamp(ball.offset, -halfWidth(platform), halfWidth(platform));
  ball.x = clamp(platform.x + ball.offset, BALL_RADIUS, FIELD.width - BALL_RADIUS);
}

function isOverPlatform(ball: Ball, platform: Platform): boolean {
  return Math.abs(ball.x - platform.x) <= halfWidth(platform) + BALL_RADIUS;
}

function landOnPlatform({ state, events }: TickContext, ball: Ball): void {
  const { platform, speed } = state;
  ball.y = PLATFORM_LINE;
  ball.offset = ball.x - platform.x;
  ball.idleTicks = 0;
  setVelocity(ball, platformBounceHeading(headingOf(ball, speed), ball.offset), speed);
  state.run = 0;
  events.push({ type: 'bounce', off: 'platform', x: ball.x, y: ball.y });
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

function resolveContact(context: TickContext, ball: Ball, ray: Ray, contact: Contact): void {
  const { state, events } = context;
  const obstacle = contact.with;
  let away = reflectRay(ray, contact);
  ball.x = away.x;
  ball.y = away.y;
  if (obstacle === 'line') {
    if (isOverPlatform(ball, state.platform)) landOnPlatform(context, ball);
    return;
  }
  if (obstacle !== 'wall' && isBreakable(obstacle)) {
    ball.idleTicks = 0;
    hitBrick(context, obstacle);
  } else {
    events.push({ type: 'bounce', off: obstacle === 'wall' ? 'wall' : 'steel', x: ball.x, y: ball.y });
    if (ball.y > PLATFORM_LINE) away = assistBounce(state, ball, away);
  }
  setVelocity(ball, { x: away.dx, y: away.dy }, state.speed);
}

function moveBall(context: TickContext, ball: Ball): void {
  const { state } = context;
  let left = state.speed * TICK_SECONDS;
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
    if (ball.y < -BALL_RADIUS) events.push({ type: 'lost', x: ball.x, y: 0 });
  }
  state.balls = state.balls.filter((ball) => ball.y >= -BALL_RADIUS);
}
