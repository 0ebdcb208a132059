import { rollSign } from '../../../core/dice';
import { clamp } from '../../../core/maths';
import { TICK_SECONDS } from '../../../core/time';
import type { Point } from '../../../core/vector';
import { strike } from './bricks';
import { BALL_RADIUS, FIELD, PLATFORM, PLATFORM_LINE, SPEED } from './field';
import { guided } from './guidance';
import { firstContact, mirrored, rebound, type Contact, type Ray } from './path';
import { halfWidth } from './platform';
import { isBreakable, type Ball, type BreakerState, type Platform, type Turn } from './state';

const FIRST_SPEED = 620;
const SPEED_PER_LEVEL = 8;
/** A rally quickens by this much a second, until it is `RALLY_GAIN` over the level's speed. */
const QUICKENING = 5;
const RALLY_GAIN = 200;
/** A new ball sits off centre, so that it leaves at a slant. */
const SERVE_OFFSET = 30;
const GLUE_CATCHES = 3;
const DOWN = { x: 0, y: -1 };
const UNDER_PLATFORM = PLATFORM.y - PLATFORM.height / 2 - BALL_RADIUS;

export function levelSpeed(level: number): number {
  return FIRST_SPEED + SPEED_PER_LEVEL * (level - 1);
}

function headingOf(ball: Ball, speed: number): Point {
  return { x: ball.vx / speed, y: ball.vy / speed };
}

function head(ball: Ball, heading: Point, speed: number): void {
  ball.vx = heading.x * speed;
  ball.vy = heading.y * speed;
}

export function setSpeed(state: BreakerState, wanted: number): void {
  const speed = clamp(wanted, SPEED.floor, SPEED.ceiling);
  for (const ball of state.balls) head(ball, headingOf(ball, state.speed), speed);
  state.speed = speed;
}

export function quicken(state: BreakerState): void {
  if (state.speed >= levelSpeed(state.level) + RALLY_GAIN || state.balls.every((ball) => ball.stuck)) return;
  setSpeed(state, state.speed + QUICKENING * TICK_SECONDS);
}

/** Puts one more ball on the platform. */
export function addBall(state: BreakerState, stuck: boolean): void {
  const offset = SERVE_OFFSET * rollSign(state.dice);
  const x = state.platform.x + offset;
  const ball = { x, y: PLATFORM_LINE, lastX: x, lastY: PLATFORM_LINE, vx: 0, vy: 0, stuck, offset, idleTicks: 0 };
  head(ball, rebound(DOWN, offset), state.speed);
  state.balls.push(ball);
}

function carry(ball: Ball, platform: Platform): void {
  // A platform that shrinks draws its ball in with it.
  ball.offset = clamp(ball.offset, -halfWidth(platform), halfWidth(platform));
  ball.x = clamp(platform.x + ball.offset, BALL_RADIUS, FIELD.width - BALL_RADIUS);
}

function isOver(ball: Ball, platform: Platform): boolean {
  return Math.abs(ball.x - platform.x) <= halfWidth(platform) + BALL_RADIUS;
}

function land({ state, events }: Turn, ball: Ball): void {
  const { platform, speed } = state;
  ball.y = PLATFORM_LINE;
  ball.offset = ball.x - platform.x;
  ball.idleTicks = 0;
  head(ball, rebound(headingOf(ball, speed), ball.offset), speed);
  state.run = 0;
  events.push({ type: 'bounce', off: 'platform', x: ball.x, y: ball.y });
  if (!platform.glued) return;
  ball.stuck = true;
  platform.glued = ++platform.catches < GLUE_CATCHES;
}

/** The platform's end saves a ball that is only just late, and knocks a later one under. */
function meetEnd(turn: Turn, ball: Ball): void {
  if (ball.vy > 0 || ball.y > PLATFORM_LINE || ball.y <= UNDER_PLATFORM || !isOver(ball, turn.state.platform)) return;
  if (ball.y >= PLATFORM.y) land(turn, ball);
  else ball.y = UNDER_PLATFORM;
}

function meet(turn: Turn, ball: Ball, ray: Ray, contact: Contact): void {
  const { state, events } = turn;
  const thing = contact.with;
  let away = mirrored(ray, contact);
  ball.x = away.x;
  ball.y = away.y;
  if (thing === 'line') {
    if (isOver(ball, state.platform)) land(turn, ball);
    return;
  }
  if (thing !== 'wall' && isBreakable(thing)) {
    ball.idleTicks = 0;
    strike(turn, thing);
  } else {
    events.push({ type: 'bounce', off: thing === 'wall' ? 'wall' : 'steel', x: ball.x, y: ball.y });
    if (ball.y > PLATFORM_LINE) away = guided(state, ball, away);
  }
  head(ball, { x: away.dx, y: away.dy }, state.speed);
}

function fly(turn: Turn, ball: Ball): void {
  const { state } = turn;
  let left = state.speed * TICK_SECONDS;
  ball.idleTicks++;
  while (!ball.stuck) {
    const ray = { x: ball.x, y: ball.y, dx: ball.vx / state.speed, dy: ball.vy / state.speed };
    const contact = firstContact(ray, state.bricks, left);
    if (contact.distance > left) {
      ball.x += ray.dx * left;
      ball.y += ray.dy * left;
      return meetEnd(turn, ball);
    }
    left -= contact.distance;
    meet(turn, ball, ray, contact);
  }
}

export function moveBalls(turn: Turn, launch: boolean): void {
  const { state, events } = turn;
  for (const ball of state.balls) {
    ball.lastX = ball.x;
    ball.lastY = ball.y;
    if (ball.stuck) carry(ball, state.platform);
    if (ball.stuck && launch) {
      ball.stuck = false;
      events.push({ type: 'launch', x: ball.x, y: ball.y });
    }
    if (!ball.stuck) fly(turn, ball);
    if (ball.y < -BALL_RADIUS) events.push({ type: 'lost', x: ball.x, y: 0 });
  }
  state.balls = state.balls.filter((ball) => ball.y >= -BALL_RADIUS);
}
