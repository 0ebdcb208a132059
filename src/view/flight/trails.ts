// The ribbon behind each ship, which shows where it has come from and so where it is going.

import { offset, type Point } from '../../core/vector';
import { isAnchored, isRaider, type FlightState, type Ship } from '../../flight/state';
import type { Lens } from '../lens';
import { INK } from '../palette';
import { SHAPE } from '../shaders/sprite';
import { strip, type Oblong } from '../sprites';
import type { Frame } from './frame';

const SAMPLE_TICKS = 3;
const PIECES = 10;
const MARGIN_METRES = 150;

interface Trail {
  ship: Ship;
  head: Point;
  /** Newest first. */
  pieces: { oblong: Oblong; thrust: number }[];
}

export class Trails {
  private trails = new Map<number, Trail>();

  advance({ tick, player, raiders, crafts }: FlightState, lens: Lens): void {
    if (tick % SAMPLE_TICKS !== 0) return;
    const kept = new Map<number, Trail>();
    for (const ship of [player, ...raiders, ...crafts]) {
      if (ship.hull <= 0 || ship.kind === 'flagship' || isAnchored(ship) || !lens.sees(ship, MARGIN_METRES)) continue;
      const head = offset(ship, ship.heading, -ship.radius * 0.7);
      const last = this.trails.get(ship.id);
      const pieces = last ? [{ oblong: strip(head, last.head, 0), thrust: ship.thrust }, ...last.pieces] : [];
      kept.set(ship.id, { ship, head, pieces: pieces.slice(0, PIECES) });
    }
    this.trails = kept;
  }

  draw({ sprites }: Frame): void {
    for (const { ship, pieces } of this.trails.values()) {
      const colour = isRaider(ship) ? INK.hostile : INK.friend;
      const { radius } = ship;
      pieces.forEach(({ oblong, thrust }, age) => {
        const left = 1 - age / PIECES;
        oblong.width = radius * (0.16 + 0.24 * left);
        sprites.quad(oblong, SHAPE.beam, 1 / (PIECES - age)).tint(colour, left * Math.min(1.6, thrust) * 0.45);
      });
    }
  }
}
