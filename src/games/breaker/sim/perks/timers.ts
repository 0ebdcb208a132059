// The perks that act as time passes.

import { clamp } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { nearest, type Point } from '@/engine/sim/vector';
import { spendWork } from '@/engine/sim/work-meter';
import { BONUSES } from '../../content/bonuses';
import { PLATFORM, PLATFORM_LINE } from '../../content/dimensions';
import { PERKS } from '../../content/perks';
import { addBall } from '../balls';
import { breakBrick, bricksAround, EXPLOSIVE, hitBrick } from '../bricks';
import { halfWidth } from '../platform';
import { announce, isColoured, type BreakerState, type TickContext } from '../state';
import { queueDomino } from './ball-hits';
import { isBoomerangReady, mirrorX } from './passive';
import { fire, UP } from './shots';
import { amountOf, charge, holds, holdsPair } from './state';

/** A cannon stands this share of the way from the platform's centre to its end. */
export const CANNON_SPAN = 0.8;
export const COIN = { radius: 16, fallSpeed: 380 } as const;
const MAGNET_SPEED = 260;

function fireCannons(context: TickContext): void {
  const { platform } = context.state;
  for (const side of [-1, 1]) {
    const x = platform.x + side * halfWidth(platform) * CANNON_SPAN;
    fire(context.state, 'bolt', { x, y: PLATFORM_LINE, direction: UP });
  }
  announce(context, 'cannons', { x: platform.x, y: PLATFORM_LINE });
}

/** It takes the brick nearest to the platform, where a ball can get at it. */
function plantPowder(context: TickContext): void {
  const { bricks, platform } = context.state;
  const brick = nearest({ x: platform.x, y: PLATFORM.y }, bricks.filter(isColoured));
  if (!brick) return;
  Object.assign(brick, EXPLOSIVE, { shields: 0 });
  announce(context, 'powder', brick);
}

/** These wait while every ball rests, or a level could be won without launching one. */
function chargeInFlight(context: TickContext): void {
  const { state } = context;
  const { perks, platform, balls } = state;
  const onPlatform = { x: platform.x, y: PLATFORM_LINE };
  if (charge(state, 'cannons', seconds(amountOf(state, 'cannons')))) fireCannons(context);
  if (charge(state, 'powder', seconds(amountOf(state, 'powder')))) plantPowder(context);
  if (holds(state, 'boomerang') && !isBoomerangReady(state))
    perks.charges.boomerang = (perks.charges.boomerang ?? 0) + 1;
  if (balls.length < amountOf(state, 'juggler') && charge(state, 'juggler', seconds(PERKS.juggler.everySeconds))) {
    addBall(state, false);
    announce(context, 'juggler', onPlatform);
  }
  const mends = holdsPair(state, 'cocoon') && perks.netSaves < amountOf(state, 'net');
  if (mends && charge(state, 'net', seconds(PERKS.net.mendSeconds))) {
    perks.netSaves++;
    announce(context, 'net', onPlatform);
  }
}

function burnBricks(context: TickContext): void {
  for (const brick of context.state.bricks) {
    if (!brick.burnTicks || --brick.burnTicks > 0) continue;
    brick.burnTicks = seconds(PERKS.ember.burnSeconds);
    hitBrick(context, brick);
  }
}

function toppleDominoes(context: TickContext): void {
  const { state, events } = context;
  const { perks } = state;
  for (const domino of perks.dominoes) domino.ticksLeft--;
  const due = perks.dominoes.filter(({ ticksLeft }) => ticksLeft <= 0);
  perks.dominoes = perks.dominoes.filter(({ ticksLeft }) => ticksLeft > 0);
  for (const { x, y, colour, bricksLeft } of due) {
    const alike = bricksAround(state, { x, y }).filter((brick) => brick.colour === colour && isColoured(brick));
    const next = nearest({ x, y }, alike);
    if (!next) continue;
    events.push({ type: 'perk', perk: 'domino', x: next.x, y: next.y, from: { x, y } });
    breakBrick(context, next);
    queueDomino(state, next, bricksLeft - 1);
  }
}

/** What the magnet is drawing toward the platform. */
export function magnetised(state: BreakerState): Point[] {
  if (!holds(state, 'magnet')) return [];
  const bonuses = state.bonuses.filter(({ type }) => BONUSES[type].good);
  return [...bonuses, ...(holdsPair(state, 'goldRush') ? state.perks.coins : [])].filter(({ y }) => y > PLATFORM.y);
}

function moveCoins({ state, events }: TickContext): void {
  const { perks, platform } = state;
  const catchers = [platform.x, mirrorX(state) ?? []].flat();
  spendWork(perks.coins.length);
  perks.coins = perks.coins.filter((coin) => {
    coin.y -= COIN.fallSpeed * TICK_SECONDS;
    const isLevel = Math.abs(coin.y - PLATFORM.y) < COIN.radius + PLATFORM.height / 2;
    if (!isLevel || catchers.every((x) => Math.abs(coin.x - x) > halfWidth(platform) + COIN.radius)) return coin.y > 0;
    const [points, life] = [amountOf(state, 'midas'), charge(state, 'midas', PERKS.midas.coinsPerLife)];
    state.score += points;
    if (life) state.lives++;
    events.push({ type: 'coin', points, life, ...coin });
    return false;
  });
}

export function advancePerks(context: TickContext): void {
  const { state } = context;
  if (state.balls.some((ball) => !ball.stuck)) chargeInFlight(context);
  burnBricks(context);
  toppleDominoes(context);
  const pull = MAGNET_SPEED * TICK_SECONDS;
  for (const thing of magnetised(state)) thing.x += clamp(state.platform.x - thing.x, -pull, pull);
  moveCoins(context);
}
