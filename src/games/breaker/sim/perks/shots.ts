// What the perks fire at the bricks.

import { cos, sin, TURN } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import type { Point } from '@/engine/sim/vector';
import { spendWork } from '@/engine/sim/work-meter';
import { BRICK } from '../../content/dimensions';
import { breakBrick, explodeAt, hitBrick } from '../bricks';
import { isBreakable, isLoose, type BreakerState, type Brick, type TickContext } from '../state';
import { ignite } from './ball-hits';
import { holdsPair, type Shot } from './state';

/** None goes as far in a tick as a brick is thick, so none can pass through one unseen. */
export const SHOTS: Record<Shot['kind'], { speed: number; seconds: number }> = {
  bolt: { speed: 1300, seconds: 0.75 },
  shard: { speed: 620, seconds: 0.35 },
  rocket: { speed: 900, seconds: 1.4 },
  meteor: { speed: 700, seconds: 1.3 },
  lance: { speed: 1900, seconds: 0.52 },
};
/** A shot is this wide each way, so that none slips up the seam between two bricks. */
const SHOT_RADIUS = 4;
export const UP = TURN / 4;

/** `direction` is in radians, anticlockwise from the right. */
export function fire(
  { perks }: BreakerState,
  kind: Shot['kind'],
  from: Point & { direction: number },
  bricks = 1,
): void {
  const { x, y, direction } = from;
  const ticksLeft = seconds(SHOTS[kind].seconds);
  perks.shots.push({ kind, x, y, dx: cos(direction), dy: sin(direction), bricksLeft: bricks, ticksLeft });
}

function isAt(shot: Shot, { x, y }: Brick): boolean {
  return Math.abs(shot.y - y) < BRICK.height / 2 + SHOT_RADIUS && Math.abs(shot.x - x) < BRICK.width / 2 + SHOT_RADIUS;
}

function land(context: TickContext, shot: Shot, brick: Brick): void {
  shot.bricksLeft = isLoose(brick) ? shot.bricksLeft - 1 : 0;
  if (shot.kind === 'rocket' || shot.kind === 'meteor') explodeAt(context, brick);
  else if (!isBreakable(brick)) context.events.push({ type: 'glance', x: shot.x, y: shot.y });
  else if (shot.kind === 'lance') breakBrick(context, brick);
  else hitBrick(context, brick);
  if (shot.kind === 'bolt' && isLoose(brick) && brick.hits > 0 && holdsPair(context.state, 'incendiary'))
    ignite(context, brick);
}

export function moveShots(context: TickContext): void {
  const { perks } = context.state;
  for (const shot of perks.shots) {
    const step = SHOTS[shot.kind].speed * TICK_SECONDS;
    shot.x += shot.dx * step;
    shot.y += shot.dy * step;
    shot.ticksLeft--;
    spendWork(context.state.bricks.length);
    const brick = context.state.bricks.find((one) => isAt(shot, one));
    if (brick) land(context, shot, brick);
  }
  perks.shots = perks.shots.filter(({ bricksLeft, ticksLeft }) => bricksLeft > 0 && ticksLeft > 0);
}
