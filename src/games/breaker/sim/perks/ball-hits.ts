// What a ball does to the brick that it meets, and through its perks to the bricks around.

import { seconds } from '@/engine/sim/ticks';
import { distance, nearest, type Point } from '@/engine/sim/vector';
import { PERKS } from '../../content/perks';
import { bricksAround, hitBrick } from '../bricks';
import {
  announce,
  isBreakable,
  isColoured,
  isLoose,
  type Ball,
  type BreakerState,
  type Brick,
  type TickContext,
} from '../state';
import { isWhiteHot } from './passive';
import { amountOf, charge, holds, holdsPair } from './state';

const LEAP_REACH = 220;
const DOMINO_TICKS = 7;

export function ignite(context: TickContext, brick: Brick): void {
  if (brick.burnTicks) return;
  brick.burnTicks = seconds(PERKS.ember.burnSeconds);
  announce(context, 'ember', brick);
}

export function queueDomino({ perks }: BreakerState, { x, y, colour }: Brick, bricksLeft: number): void {
  if (bricksLeft > 0) perks.dominoes.push({ x, y, colour, bricksLeft, ticksLeft: DOMINO_TICKS });
}

/** The `count` of these bricks that are nearest to a point. */
function nearestOf(bricks: Brick[], from: Point, count: number): Brick[] {
  return bricks.toSorted((a, b) => distance(a, from) - distance(b, from)).slice(0, count);
}

/** A hit that may break a brick, and then topple its neighbours. */
function hitAndTopple(context: TickContext, brick: Brick, damage: number): void {
  hitBrick(context, brick, damage);
  if (brick.hits <= 0 && isColoured(brick)) queueDomino(context.state, brick, amountOf(context.state, 'domino'));
}

function castLightning(context: TickContext, start: Brick): void {
  const { state, events } = context;
  const struck = [start];
  let from = start;
  for (let leap = 0; leap < amountOf(state, 'lightning'); leap++) {
    const to = nearest(
      from,
      state.bricks.filter((brick) => isBreakable(brick) && !struck.includes(brick)),
    );
    if (!to || distance(from, to) > LEAP_REACH) return;
    events.push({ type: 'perk', perk: 'lightning', x: to.x, y: to.y, from: { x: from.x, y: from.y } });
    if (holdsPair(state, 'thunderclap')) hitAndTopple(context, to, 1);
    else hitBrick(context, to);
    struck.push(to);
    from = to;
  }
}

/** The hits of a wrecking ball that its brick did not need go to the bricks around, one each. */
function spillHits(context: TickContext, brick: Brick, spare: number): void {
  announce(context, 'wrecker', brick);
  const around = bricksAround(context.state, brick).filter((other) => other !== brick && isLoose(other));
  for (const other of nearestOf(around, brick, Math.max(0, spare))) hitBrick(context, other);
}

/** Spends the ball's drill on a brick, and returns whether that was enough to bore through it. */
function bore(context: TickContext, ball: Ball, brick: Brick): boolean {
  if (!ball.drill || !isLoose(brick)) return false;
  const cost = holdsPair(context.state, 'tunneller') ? 1 : brick.hits + (brick.shields ?? 0);
  if (cost > ball.drill) return false;
  ball.drill -= cost;
  announce(context, 'drill', brick);
  return true;
}

/** Thaws a frozen ball on a brick, and returns whether it was frozen. */
function shatter(context: TickContext, ball: Ball, brick: Brick): boolean {
  if (!ball.frozen || !isLoose(brick)) return false;
  ball.frozen = false;
  announce(context, 'stasis', brick);
  return true;
}

/** Whether a ball harms this brick, and does not merely bounce off it. */
export function canHarm(state: BreakerState, brick: Brick): boolean {
  return isBreakable(brick) || holds(state, 'wrecker');
}

/** Returns whether the ball goes on through the brick. */
export function strikeBrick(context: TickContext, ball: Ball, brick: Brick): boolean {
  const { state } = context;
  const { hits, shields } = brick;
  const power = (amountOf(state, 'wrecker') || 1) + Number(isWhiteHot(state));
  const bored = bore(context, ball, brick);
  const outright = bored || shatter(context, ball, brick);
  if (outright) brick.shields = 0;
  hitAndTopple(context, brick, outright ? hits : power);
  if (holds(state, 'wrecker'))
    spillHits(context, brick, isLoose(brick) && !outright ? power - (shields ? 1 : hits) : 0);
  if (holds(state, 'ember')) {
    const unlit = bricksAround(state, brick).filter((other) => isLoose(other) && !other.burnTicks);
    for (const other of nearestOf(unlit, brick, amountOf(state, 'ember'))) ignite(context, other);
  }
  if (charge(state, 'lightning', PERKS.lightning.everyHits)) castLightning(context, brick);
  return bored;
}
