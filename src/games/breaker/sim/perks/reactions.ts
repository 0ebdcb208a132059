// The perks that answer what has happened in a tick: a brick broken, a bounce, or a ball lost.

import { pick, roll } from '@/engine/sim/dice';
import { clamp, TURN } from '@/engine/sim/maths';
import { bearing, nearest, type Point } from '@/engine/sim/vector';
import { FIELD, PLATFORM_LINE } from '../../content/dimensions';
import { PERKS } from '../../content/perks';
import { hatchBall, mirrorBall } from '../balls';
import { announce, isBreakable, type BreakerEvent, type TickContext } from '../state';
import { comboOutlivesBall, mirrorX } from './passive';
import { fire, UP } from './shots';
import { amountOf, charge, holds, holdsPair } from './state';

/** More than this cannot be followed by eye. */
const MAX_PERK_BALLS = 8;
const MAX_COINS = 40;
/** How far to either side of its target a meteor may come in. */
const METEOR_SPREAD = 220;

function pickTarget({ state }: TickContext): Point | undefined {
  const targets = state.bricks.filter(isBreakable);
  return targets.length > 0 ? pick(state.dice, targets) : undefined;
}

export function callMeteor(context: TickContext): void {
  const target = pickTarget(context);
  if (!target) return;
  const x = clamp(target.x + roll(context.state.dice, -METEOR_SPREAD, METEOR_SPREAD), 0, FIELD.width);
  const from = { x, y: FIELD.height + METEOR_SPREAD };
  fire(context.state, 'meteor', { ...from, direction: bearing(from, target) });
  announce(context, 'meteor', from);
}

function throwShards(context: TickContext, { x, y }: Point, count: number): void {
  const first = roll(context.state.dice, 0, TURN);
  for (let shard = 0; shard < count; shard++)
    fire(context.state, 'shard', { x, y, direction: first + (shard * TURN) / count });
  announce(context, 'shrapnel', { x, y });
}

function afterBreak(context: TickContext, event: Extract<BreakerEvent, { type: 'break' }>): void {
  const { state } = context;
  if (event.kind === 'tough' && holds(state, 'shrapnel')) throwShards(context, event, amountOf(state, 'shrapnel'));
  if (holds(state, 'streak') && event.combo === amountOf(state, 'streak')) announce(context, 'streak', event);
  if (holds(state, 'midas') && state.perks.coins.length < MAX_COINS) state.perks.coins.push({ x: event.x, y: event.y });
  if (state.balls.length < MAX_PERK_BALLS && charge(state, 'hatchery', amountOf(state, 'hatchery'))) {
    hatchBall(state, event);
    announce(context, 'hatchery', event);
  }
}

function fireLance(context: TickContext, caught: Point): void {
  const { state } = context;
  const mirror = holdsPair(state, 'crossfire') ? mirrorX(state) : undefined;
  const centres = [state.platform.x, mirror ?? []].flat();
  if (centres.every((x) => Math.abs(caught.x - x) > PERKS.bullseye.reach)) return;
  for (const x of centres) {
    fire(state, 'lance', { x, y: PLATFORM_LINE, direction: UP }, amountOf(state, 'bullseye'));
    announce(context, 'bullseye', { x, y: PLATFORM_LINE });
  }
}

function afterCatch(context: TickContext, caught: Point): void {
  const { state } = context;
  if (holds(state, 'bullseye')) fireLance(context, caught);
  if (state.balls.length >= MAX_PERK_BALLS || !charge(state, 'mirror', amountOf(state, 'mirror'))) return;
  const ball = nearest(caught, state.balls);
  if (!ball) return;
  mirrorBall(state, { ...ball, x: caught.x, y: caught.y });
  announce(context, 'mirror', { x: FIELD.width - caught.x, y: caught.y });
}

function afterLoss(context: TickContext, from: Point): void {
  const { state } = context;
  if (!comboOutlivesBall(state)) state.combo = 0;
  if (!holds(state, 'phoenix')) return;
  const rockets = amountOf(state, 'phoenix') + (holdsPair(state, 'fireworks') ? state.balls.length : 0);
  for (let rocket = 0; rocket < rockets; rocket++) {
    const target = pickTarget(context);
    if (target) fire(state, 'rocket', { x: from.x, y: from.y, direction: bearing(from, target) });
  }
  announce(context, 'phoenix', from);
}

export function reactToEvents(context: TickContext): void {
  const { state, events } = context;
  for (const event of events) {
    if (event.type === 'break') afterBreak(context, event);
    else if (event.type === 'lost') afterLoss(context, event);
    else if (event.type === 'explosion') {
      if (holdsPair(state, 'grenade')) throwShards(context, event, PERKS.shrapnel.fromExplosive);
    } else if (event.type === 'bounce') {
      if (event.off === 'platform') afterCatch(context, event);
      else if (event.off === 'wall' && charge(state, 'meteor', amountOf(state, 'meteor'))) callMeteor(context);
    } else if (event.type === 'perk' && event.perk === 'boomerang' && holdsPair(state, 'slingshot'))
      callMeteor(context);
  }
}
