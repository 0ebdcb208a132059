// What the player of Tower Defense has in hand: a tower to place, the strike to aim, or a standing tower to change.

import { signal } from '@preact/signals';
import { centreOf, isSameSquare, squareAt } from '../content/maps';
import { whyRefused } from '../sim/orders';
import { COLUMNS, ROWS, SQUARE_SIZE, type Order, type Tower, type TowerKind, type TowersState } from '../sim/state';
import { clamp } from '@/engine/sim/maths';
import type { Point } from '@/engine/sim/vector';
import { Placement } from '@/engine/input/placement-tool';
import { FIELD, suggestSquare, isBuildable } from './build-suggestion';

type Selected = { tool: Placement; kind: TowerKind | 'strike' } | { towerId: number };

/** A thumb that is a little off the field means its edge. */
function clampToField({ x, y }: Point): Point {
  return { x: clamp(x, 1, FIELD.width - 1), y: clamp(y, 1, FIELD.height - 1) };
}

export class TowersSelection {
  readonly selected = signal<Selected | null>(null);
  /** The place last pointed at, and whether the tool may be used there. */
  at: Point = centreOf({ column: COLUMNS / 2, row: ROWS / 2 });
  lawful = false;
  private lastKind: TowerKind = 'laser';
  private readonly orders: Order[] = [];

  constructor(private readonly state: TowersState) {}

  get tower(): Tower | undefined {
    const held = this.selected.value;
    return held && 'towerId' in held ? this.state.towers.find(({ id }) => id === held.towerId) : undefined;
  }

  get tool(): Placement | undefined {
    const held = this.selected.value;
    return held && 'tool' in held ? held.tool : undefined;
  }

  queueOrder(order: Order): void {
    this.orders.push(order);
  }

  nextOrder(): Order | null {
    return this.orders.shift() ?? null;
  }

  /** From the rack. A tower does not begin on a square that would refuse it, since nobody pointed there. */
  pickFromPalette(kind: TowerKind): void {
    const square = this.tool || isBuildable(this.state, squareAt(this.at)) ? undefined : suggestSquare(this.state);
    if (square) this.at = centreOf(square);
    this.selectTool(kind);
  }

  selectTool(kind: TowerKind | 'strike'): void {
    const orderAt = (at: Point): Order =>
      kind === 'strike' ? { type: 'strike', ...at } : { type: 'build', kind, ...squareAt(at) };
    if (kind !== 'strike') this.lastKind = kind;
    const tool = new Placement(
      {
        whyNot: (at) => whyRefused(this.state, orderAt(at)),
        use: (at) => {
          this.queueOrder(orderAt(at));
          this.clear();
        },
        preview: (at, lawful) => Object.assign(this, { at, lawful }),
      },
      this.at,
    );
    this.selected.value = { tool, kind };
  }

  clear(): void {
    this.selected.value = null;
  }

  /** With a tool in hand this moves it. Otherwise it chooses the tower there, or offers to build one. */
  pointAt(place: Point): void {
    const at = clampToField(place);
    if (Math.abs(place.x - at.x) + Math.abs(place.y - at.y) > SQUARE_SIZE / 2) return;
    const tower = this.state.towers.find((one) => isSameSquare(one, squareAt(at)));
    this.at = at;
    if (this.tool) this.tool.moveTo(at);
    else if (tower) this.selected.value = { towerId: tower.id };
    else this.selectTool(this.lastKind);
  }

  /** For the keys: a square at a time. Passing over a tower chooses it. */
  stepCursor({ x, y }: Point): void {
    const held = this.selected.value;
    const from = centreOf(squareAt(this.at));
    if (!held || !('kind' in held) || held.kind !== 'strike') this.clear();
    this.pointAt(clampToField({ x: from.x + Math.round(x) * SQUARE_SIZE, y: from.y + Math.round(y) * SQUARE_SIZE }));
  }
}
