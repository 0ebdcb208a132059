// How bricks are laid out from a level's drawing, and how they break.

import { maybeDropBonus } from './bonus-drops';
import { BRICK, COLUMNS, FIELD } from '../content/dimensions';
import { isBreakable, type Brick, type TickContext } from './state';

const BRICK_POINTS: Record<Brick['kind'], number> = { plain: 10, tough: 30, explosive: 20, steel: 0 };
/** The nth brick of a combo scores n times its points, up to this limit. */
const MAX_COMBO_MULTIPLIER = 8;
const BLAST_DELAY_TICKS = 5;
const COLOURS_BY_HITS = ['roygbp', 'ROYGBP', '012345'];
/** Room above the first row, for a ball that breaks through to run along. */
const HEADROOM = 2 * BRICK.height;
const MARGIN = (FIELD.width - COLUMNS * BRICK.width) / 2;

function parseBrick(mark: string): Pick<Brick, 'kind' | 'hits' | 'colour'> {
  if (mark === '#') return { kind: 'steel', hits: 1, colour: 0 };
  if (mark === '*') return { kind: 'explosive', hits: 1, colour: 1 };
  for (const [index, colours] of COLOURS_BY_HITS.entries()) {
    const colour = colours.indexOf(mark);
    if (colour >= 0) return { kind: index === 0 ? 'plain' : 'tough', hits: index + 1, colour };
  }
  throw new Error(`No brick is drawn as "${mark}".`);
}

export function createBricks(rows: readonly string[], firstId: number): Brick[] {
  const bricks: Brick[] = [];
  for (const [row, marks] of rows.entries()) {
    for (const [column, mark] of marks.split('').entries()) {
      if (mark === '.') continue;
      const x = MARGIN + (column + 0.5) * BRICK.width;
      const y = FIELD.height - HEADROOM - (row + 0.5) * BRICK.height;
      bricks.push({ id: firstId + bricks.length, x, y, ...parseBrick(mark) });
    }
  }
  return bricks;
}

function breakBrick({ state, events }: TickContext, brick: Brick): void {
  const { x, y, kind, colour } = brick;
  state.bricks = state.bricks.filter((other) => other !== brick);
  state.dryTicks = 0;
  state.run++;
  const points = BRICK_POINTS[kind] * Math.min(state.run, MAX_COMBO_MULTIPLIER);
  state.score += points;
  events.push({ type: 'break', x, y, colour, kind, points, run: state.run });
  maybeDropBonus(state, brick);
  if (kind !== 'explosive') return;
  state.blasts.push({ x, y, ticksLeft: BLAST_DELAY_TICKS });
  events.push({ type: 'explosion', x, y });
}

export function hitBrick(context: TickContext, brick: Brick): void {
  if (--brick.hits <= 0) return breakBrick(context, brick);
  context.state.dryTicks = 0;
  context.events.push({ type: 'crack', x: brick.x, y: brick.y, colour: brick.colour });
}

/** A blast breaks the eight bricks around it, however tough, so a line of explosives burns like a fuse. */
export function spreadBlasts(context: TickContext): void {
  const { state } = context;
  for (const blast of state.blasts) blast.ticksLeft--;
  const due = state.blasts.filter((blast) => blast.ticksLeft <= 0);
  state.blasts = state.blasts.filter((blast) => blast.ticksLeft > 0);
  for (const { x, y } of due) {
    const around = state.bricks.filter(
      (brick) => Math.abs(brick.x - x) <= BRICK.width && Math.abs(brick.y - y) <= BRICK.height,
    );
    for (const brick of around.filter(isBreakable)) breakBrick(context, brick);
  }
}
