// How the Warden moves, fires, mends its wall, and dies.

import { pick } from '@/engine/sim/dice';
import { rowAt } from '@/engine/sim/one-based-lookup';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { distance, toward, type Point } from '@/engine/sim/vector';
import { spendWork } from '@/engine/sim/work-meter';
import { FIELD, PLATFORM } from '../content/dimensions';
import { PATROL_REACH, SPARE_BRICKS, WARDEN_BOLT, WARDEN_PHASES, WARDEN_ROWS } from '../content/warden';
import { overlapsBrick } from './ball-path';
import { dropBonus } from './bonus-drops';
import { createBricks, raiseShields } from './bricks';
import { halfWidth, stepPlatformSize } from './platform';
import type { BreakerState, Brick, TickContext, Warden } from './state';

const PHASE_POINTS = 3000;
const WIDER_BONUS = 13;
/** Its death runs out through its wall at this speed. */
const DEATH_WAVE_SPEED = 420;

export function phaseOf({ phase }: Pick<Warden, 'phase'>): (typeof WARDEN_PHASES)[number] {
  return rowAt(WARDEN_PHASES, phase, 'phase');
}

function bodyOf({ bricks }: BreakerState): Brick[] {
  return bricks.filter(({ kind }) => kind === 'warden');
}

/** Undefined once it is destroyed. */
export function wardenCentre(state: BreakerState): Point | undefined {
  const body = bodyOf(state);
  const middle = body[Math.floor(body.length / 2)];
  return middle && { x: middle.x, y: middle.y };
}

function isClearOfBalls({ balls }: BreakerState, place: Point): boolean {
  spendWork(balls.length);
  return !balls.some((ball) => overlapsBrick(ball, place));
}

/** The bricks of its wall that are gone, and could be put back without shutting a ball inside one. */
function gapsInWall(state: BreakerState, warden: Warden): Brick[] {
  const wall = createBricks(phaseOf(warden).rows, state.nextId);
  raiseShields(state, wall);
  spendWork(wall.length * state.bricks.length);
  state.nextId += wall.length;
  return wall.filter(
    (gap) => isClearOfBalls(state, gap) && !state.bricks.some(({ x, y }) => x === gap.x && y === gap.y),
  );
}

function beginPhase(state: BreakerState, phase: number): void {
  const { hull } = phaseOf({ phase });
  const heading = state.warden?.heading ?? 1;
  state.warden = { phase, hull, heading, gunTicks: 0, mendTicks: 0, spareBricks: SPARE_BRICKS, aim: null, bolts: [] };
  state.levelTick = state.tick;
  state.bricks = bodyOf(state);
  state.bricks.push(...gapsInWall(state, state.warden));
}

export function summonWarden(state: BreakerState): void {
  state.bricks = createBricks(WARDEN_ROWS, state.nextId);
  state.nextId += state.bricks.length;
  beginPhase(state, 1);
}

/** It waits for a ball in its way, so that none is ever left inside it. */
function patrol(state: BreakerState, warden: Warden, centre: Point): void {
  if ((centre.x - FIELD.width / 2) * warden.heading >= PATROL_REACH) warden.heading = warden.heading > 0 ? -1 : 1;
  const step = warden.heading * phaseOf(warden).speed * TICK_SECONDS;
  const body = bodyOf(state);
  if (body.every(({ x, y }) => isClearOfBalls(state, { x: x + step, y }))) for (const brick of body) brick.x += step;
}

function workGun({ state, events }: TickContext, warden: Warden, centre: Point): void {
  const ticksToGo = seconds(phaseOf(warden).fireSeconds) - ++warden.gunTicks;
  if (warden.aim === null) {
    if (ticksToGo > seconds(WARDEN_BOLT.aimSeconds)) return;
    warden.aim = state.platform.x;
    events.push({ type: 'warden', deed: 'aim', ...centre });
  } else if (ticksToGo <= 0) {
    const { x: dx, y: dy } = toward(centre, { x: warden.aim, y: PLATFORM.y });
    warden.bolts.push({ ...centre, dx, dy });
    Object.assign(warden, { aim: null, gunTicks: 0 });
    events.push({ type: 'warden', deed: 'fire', ...centre });
  }
}

function mendWall({ state, events }: TickContext, warden: Warden, centre: Point): void {
  if (warden.spareBricks === 0 || ++warden.mendTicks < seconds(phaseOf(warden).mendSeconds)) return;
  warden.mendTicks = 0;
  const gaps = gapsInWall(state, warden).filter(({ kind }) => kind !== 'explosive');
  if (gaps.length === 0) return;
  const brick = pick(state.dice, gaps);
  state.bricks.push(brick);
  warden.spareBricks--;
  events.push({ type: 'warden', deed: 'mend', x: brick.x, y: brick.y, from: centre });
}

/** A bolt that strikes the platform makes it a size smaller. */
function moveBolts({ state: { platform }, events }: TickContext, warden: Warden): void {
  const { radius, speed } = WARDEN_BOLT;
  warden.bolts = warden.bolts.filter((bolt) => {
    bolt.x += bolt.dx * speed * TICK_SECONDS;
    bolt.y += bolt.dy * speed * TICK_SECONDS;
    const isLevel = Math.abs(bolt.y - PLATFORM.y) < radius + PLATFORM.height / 2;
    if (!isLevel || Math.abs(bolt.x - platform.x) > radius + halfWidth(platform)) return bolt.y > 0;
    stepPlatformSize(platform, -1);
    events.push({ type: 'warden', deed: 'struck', x: bolt.x, y: bolt.y });
    return false;
  });
}

function endPhase({ state, events }: TickContext, warden: Warden, centre: Point): void {
  state.score += PHASE_POINTS;
  if (warden.phase < WARDEN_PHASES.length) {
    beginPhase(state, warden.phase + 1);
    dropBonus(state, centre, WIDER_BONUS);
    events.push({ type: 'warden', deed: 'phase', ...centre });
    return;
  }
  state.bricks = state.bricks.filter(({ kind }) => kind !== 'warden');
  for (const brick of state.bricks) {
    brick.shields = 0;
    state.blasts.push({ x: brick.x, y: brick.y, ticksLeft: seconds(distance(centre, brick) / DEATH_WAVE_SPEED) });
  }
  Object.assign(warden, { aim: null, bolts: [] });
  events.push({ type: 'warden', deed: 'destroyed', ...centre });
}

export function advanceWarden(context: TickContext): void {
  const { state } = context;
  const { warden } = state;
  const centre = warden && wardenCentre(state);
  if (!warden || !centre) return;
  if (warden.hull === 0) return endPhase(context, warden, centre);
  moveBolts(context, warden);
  // It holds still while it aims, so that the line it shows is the line it fires along.
  if (warden.aim === null) patrol(state, warden, centre);
  if (state.balls.every((ball) => ball.stuck)) return;
  workGun(context, warden, centre);
  mendWall(context, warden, centre);
}
