// How bricks are laid out from a level's drawing, and how they break.

import type { Point } from '@/engine/sim/vector';
import { spendWork } from '@/engine/sim/work-meter';
import { maybeDropBonus } from './bonus-drops';
import { BRICK, brickCentre } from '../content/dimensions';
import { MARKS, readColouredMark } from '../content/marks';
import { SHIELDS } from '../content/run-levels';
import { comboMultiplier } from './perks/passive';
import { isBreakable, type BreakerState, type Brick, type TickContext } from './state';

const BRICK_POINTS: Record<Brick['kind'], number> = { plain: 10, tough: 30, explosive: 20, steel: 0, warden: 0 };
const BLAST_DELAY_TICKS = 5;
export const EXPLOSIVE = { kind: 'explosive', hits: 1, colour: 1 } as const;

function parseBrick(mark: string): Pick<Brick, 'kind' | 'hits' | 'colour'> {
  if (mark === MARKS.steel) return { kind: 'steel', hits: 1, colour: 0 };
  if (mark === MARKS.warden) return { kind: 'warden', hits: 1, colour: 0 };
  if (mark === MARKS.explosive) return EXPLOSIVE;
  const coloured = readColouredMark(mark);
  if (!coloured) throw new Error(`No brick is drawn as "${mark}".`);
  return { kind: coloured.hits === 1 ? 'plain' : 'tough', ...coloured };
}

export function createBricks(rows: readonly string[], firstId: number): Brick[] {
  const bricks: Brick[] = [];
  for (const [row, marks] of rows.entries()) {
    for (const [column, mark] of marks.split('').entries())
      if (mark !== MARKS.empty)
        bricks.push({ id: firstId + bricks.length, ...brickCentre({ column, row }), ...parseBrick(mark) });
  }
  return bricks;
}

/** Gives the plated bricks the shields that they wear at this level of a run. */
export function raiseShields({ run, level }: BreakerState, bricks: readonly Brick[]): void {
  const shields = run && SHIELDS[level - 1];
  if (shields) for (const brick of bricks) if (brick.kind === 'tough') brick.shields = shields;
}

/** The brick at a point, and the eight around it. */
export function bricksAround({ bricks }: BreakerState, { x, y }: Point): Brick[] {
  spendWork(bricks.length);
  return bricks.filter((brick) => Math.abs(brick.x - x) <= BRICK.width && Math.abs(brick.y - y) <= BRICK.height);
}

export function explodeAt({ state, events }: TickContext, { x, y }: Point): void {
  state.blasts.push({ x, y, ticksLeft: BLAST_DELAY_TICKS });
  events.push({ type: 'explosion', x, y });
}

function hurtWarden({ state, events }: TickContext, { x, y }: Point, damage: number): void {
  if (state.warden) state.warden.hull = Math.max(0, state.warden.hull - damage);
  events.push({ type: 'warden', deed: 'hurt', x, y });
}

function removeBrick(context: TickContext, brick: Brick): void {
  const { state, events } = context;
  const { x, y, kind, colour } = brick;
  spendWork(state.bricks.length);
  state.bricks = state.bricks.filter((other) => other !== brick);
  state.combo++;
  const points = BRICK_POINTS[kind] * comboMultiplier(state);
  state.score += points;
  events.push({ type: 'break', x, y, colour, kind, points, combo: state.combo });
  maybeDropBonus(state, brick);
  if (kind === 'explosive') explodeAt(context, brick);
}

/** A brick that this breaks is left with no hits. */
export function hitBrick(context: TickContext, brick: Brick, damage = 1): void {
  if (brick.kind === 'warden') return hurtWarden(context, brick, damage);
  const { x, y, colour } = brick;
  context.state.dryTicks = 0;
  if (brick.shields) {
    brick.shields--;
    context.events.push({ type: 'shield', x, y });
    return;
  }
  brick.hits -= damage;
  if (brick.hits <= 0) removeBrick(context, brick);
  else context.events.push({ type: 'crack', x, y, colour });
}

/** A blow as hard as the brick is tough. The Warden's bricks count as one hit each. */
export function breakBrick(context: TickContext, brick: Brick): void {
  hitBrick(context, brick, brick.hits);
}

/** A blast breaks the eight bricks around it, however tough, so a line of explosives burns like a fuse. */
export function spreadBlasts(context: TickContext): void {
  const { state } = context;
  for (const blast of state.blasts) blast.ticksLeft--;
  const due = state.blasts.filter((blast) => blast.ticksLeft <= 0);
  state.blasts = state.blasts.filter((blast) => blast.ticksLeft > 0);
  for (const blast of due)
    for (const brick of bricksAround(state, blast).filter(isBreakable)) breakBrick(context, brick);
}
