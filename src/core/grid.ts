import type { Circle } from './vector';

const CELL_METRES = 128;
/** Cells wrap round, so a world may be any size; things 16 km apart share a cell and cost one distance check. */
const SIDE = 128;
const END = -1;
const NOTHING: readonly never[] = [];

function cellOf(metres: number): number {
  return Math.floor(metres / CELL_METRES);
}

function slotOf(column: number, row: number): number {
  return (column & (SIDE - 1)) + (row & (SIDE - 1)) * SIDE;
}

/**
 * Finds the circles near a place. It is refilled whenever they move, which is cheaper than keeping it current.
 * A circle is listed in every cell that it covers, so a small query reads one cell however large its neighbours are.
 */
export class Grid<T extends Circle> {
  private readonly heads = new Int32Array(SIDE * SIDE).fill(END);
  private readonly links: number[] = [];
  private readonly slots: number[] = [];
  private count = 0;
  private readonly entries: T[] = [];
  /** x, y and radius of each entry, side by side: most candidates are ruled out without touching their object. */
  private readonly extents: number[] = [];

  fill(circles: readonly T[]): void {
    const { heads, links, entries, extents, slots } = this;
    // Emptying only the cells that were used makes a small flight several times cheaper.
    for (let index = 0; index < this.count; index++) heads[slots[index] ?? 0] = END;
    let count = 0;
    for (const circle of circles) {
      const { x, y, radius } = circle;
      const lastColumn = cellOf(x + radius);
      const lastRow = cellOf(y + radius);
      for (let row = cellOf(y - radius); row <= lastRow; row++) {
        for (let column = cellOf(x - radius); column <= lastColumn; column++) {
          const slot = slotOf(column, row);
          entries[count] = circle;
          extents[count * 3] = x;
          extents[count * 3 + 1] = y;
          extents[count * 3 + 2] = radius;
          slots[count] = slot;
          links[count] = heads[slot] ?? END;
          heads[slot] = count++;
        }
      }
    }
    this.count = count;
  }

  /** Every circle that came within `reach` of a point when the grid was filled, once each, leaving out `except`. */
  near(x: number, y: number, reach: number, except?: T): readonly T[] {
    const { heads, links, entries, extents } = this;
    let found: T[] | undefined;
    const lastColumn = cellOf(x + reach);
    const lastRow = cellOf(y + reach);
    for (let row = cellOf(y - reach); row <= lastRow; row++) {
      for (let column = cellOf(x - reach); column <= lastColumn; column++) {
        for (let index = heads[slotOf(column, row)] ?? END; index !== END; index = links[index] ?? END) {
          const dx = (extents[index * 3] ?? 0) - x;
          const dy = (extents[index * 3 + 1] ?? 0) - y;
          const touch = (extents[index * 3 + 2] ?? 0) + reach;
          if (dx * dx + dy * dy > touch * touch) continue;
          const circle = entries[index];
          if (circle === undefined || circle === except) continue;
          if (found === undefined) found = [circle];
          else if (!found.includes(circle)) found.push(circle);
        }
      }
    }
    return found ?? NOTHING;
  }
}
