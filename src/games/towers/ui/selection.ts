// What the player has selected: a tower to place, the strike to aim, or a standing tower to change.

import { signal } from '@preact/signals';
import type { TowerKind } from '../content/units';
import { centreOf, COLUMNS, FIELD, isSameSquare, ROWS, SQUARE_SIZE, squareAt } from '../sim/grid';
import { PRIORITIES, type Order, type Tower, type TowersState } from '../sim/state';
import { whyRefused } from '../sim/orders';
import { clamp } from '@/engine/sim/maths';
import type { Point } from '@/engine/sim/vector';
import { Placement } from '@/engine/input/place-or-aim';
import { refusalText } from '../text/refusals';
import { suggestSquare, isBuildable } from './build-suggestion';
import type { ActionName } from '@/engine/input/actions';

type ToolKind = TowerKind | 'strike';

/** A tap just off the field counts as one on its edge. */
function clampToField({ x, y }: Point): Point {
  return { x: clamp(x, 1, FIELD.width - 1), y: clamp(y, 1, FIELD.height - 1) };
}

/** The order that a key of a tower's panel gives. */
export function towerOrder(action: ActionName, { id, priority }: Tower): Order {
  if (action === 'sell') return { type: 'sell', id };
  if (action === 'upgrade' || action === 'branch') return { type: 'upgrade', id, branch: action === 'branch' ? 1 : 0 };
  return { type: 'priority', id, priority: PRIORITIES[PRIORITIES.indexOf(priority) + 1] ?? PRIORITIES[0] };
}

export class TowersSelection {
  readonly selected = signal<{ tool?: Placement; kind?: ToolKind; towerId?: number } | null>(null);
  /** The place last pointed at, and whether the tool may be used there. */
  at: Point = centreOf({ column: COLUMNS / 2, row: ROWS / 2 });
  allowed = false;
  private lastKind: TowerKind = 'laser';
  /** Orders that wait for their tick. */
  readonly orders: Order[] = [];

  constructor(private readonly state: TowersState) {}

  get tower(): Tower | undefined {
    const towerId = this.selected.value?.towerId;
    return this.state.towers.find(({ id }) => id === towerId);
  }

  get tool(): Placement | undefined {
    return this.selected.value?.tool;
  }

  get toolKind(): ToolKind | undefined {
    return this.selected.value?.kind;
  }

  /** Selects a tower to place. If the cursor was left on a square that would refuse it, it moves to a free one. */
  pickFromPalette(kind: TowerKind): void {
    const square = this.tool || isBuildable(this.state, squareAt(this.at)) ? undefined : suggestSquare(this.state);
    if (square) this.at = centreOf(square);
    this.selectTool(kind);
  }

  selectTool(kind: ToolKind): void {
    const orderAt = (at: Point): Order =>
      kind === 'strike' ? { type: 'strike', ...at } : { type: 'build', kind, ...squareAt(at) };
    if (kind !== 'strike' && !this.state.withheld.includes(kind)) this.lastKind = kind;
    const tool = new Placement(
      {
        whyNot: (at) => {
          const refusal = whyRefused(this.state, orderAt(at));
          return refusal && refusalText(refusal);
        },
        use: (at) => {
          this.orders.push(orderAt(at));
          this.clear();
        },
        preview: (at, allowed) => Object.assign(this, { at, allowed }),
      },
      this.at,
    );
    this.selected.value = { tool, kind };
  }

  clear(): void {
    this.selected.value = null;
  }

  /** Moves the selected tool. With none, selects the tower there, or offers to build one. */
  pointAt(place: Point): void {
    const at = clampToField(place);
    if (Math.abs(place.x - at.x) + Math.abs(place.y - at.y) > SQUARE_SIZE / 2) return;
    const tower = this.state.towers.find((one) => isSameSquare(one, squareAt(at)));
    this.at = at;
    if (this.tool) this.tool.moveTo(at);
    else if (tower) this.selected.value = { towerId: tower.id };
    else this.selectTool(this.lastKind);
  }

  /** Moves the cursor by one square, for the keys. Passing over a tower selects it. */
  stepCursor({ x, y }: Point): void {
    const from = centreOf(squareAt(this.at));
    if (this.toolKind !== 'strike') this.clear();
    this.pointAt(clampToField({ x: from.x + Math.round(x) * SQUARE_SIZE, y: from.y + Math.round(y) * SQUARE_SIZE }));
  }
}
