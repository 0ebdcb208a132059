import { maybeDropBonus } from './bonus-drops';
import { BRICK } from '../content/dimensions';
import { isBreakable, type Brick, type BrickKind, type TickContext } from './state';

const BRICK_POINTS: Record<BrickKind, number> = { plain: 10, tough: 30, explosive: 20, steel: 0 };
/** Each brick of a run is worth one more share than the last, up to this many. */
const MAX_COMBO_MULTIPLIER = 8;
const BLAST_DELAY_TICKS = 5;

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

/** A ball's hit on a breakable brick. */
export function hitBrick(turn: TickContext, brick: Brick): void {
  if (--brick.hits <= 0) return breakBrick(turn, brick);
  turn.state.dryTicks = 0;
  turn.events.push({ type: 'crack', x: brick.x, y: brick.y, colour: brick.colour });
}

/** A blast breaks the eight bricks around it, however tough, so a line of explosives burns like a fuse. */
export function spreadBlasts(turn: TickContext): void {
  const { state } = turn;
  for (const blast of state.blasts) blast.ticksLeft--;
  const due = state.blasts.filter((blast) => blast.ticksLeft <= 0);
  state.blasts = state.blasts.filter((blast) => blast.ticksLeft > 0);
  for (const { x, y } of due) {
    const around = state.bricks.filter(
      (brick) => Math.abs(brick.x - x) <= BRICK.width && Math.abs(brick.y - y) <= BRICK.height,
    );
    for (const brick of around.filter(isBreakable)) breakBrick(turn, brick);
  }
}
