// The ribbon behind each ship, which shows where it has come from and so where it is going.

import { offset, type Point } from '../../core/vector';
import { isAnchored, isRaider, type FlightState, type Ship } from '../../flight/state';
import type { Lens } from '../lens';
import { INK } from '../palette';
import type { Frame } from './frame';

const SAMPLE_TICKS = 3;
const SAMPLES = 11;
const MARGIN_METRES = 150;

interface Trail {
  ship: Ship;
  /** Newest first. */
  points: (Point & { thrust: number })[];
}

export class Trails {
  private trails = new Map<number, Trail>();

  advance({ tick, player, raiders, crafts }: FlightState, lens: Lens): void {
    if (tick % SAMPLE_TICKS !== 0) return;
    const kept = new Map<number, Trail>();
    for (const ship of [player, ...raiders, ...crafts]) {
      if (ship.hull <= 0 || ship.kind === 'flagship' || isAnchored(ship) || !lens.sees(ship, MARGIN_METRES)) continue;
      const { x, y } = offset(ship, ship.heading, -ship.radius * 0.7);
      const earlier = this.trails.get(ship.id)?.points.slice(0, SAMPLES - 1) ?? [];
      kept.set(ship.id, { ship, points: [{ x, y, thrust: ship.thrust }, ...earlier] });
    }
    this.trails = kept;
  }

  draw({ sprites }: Frame): void {
    for (const { ship, points } of this.trails.values()) {
      points.forEach((point, age) => {
        const older = points[age + 1];
        if (!older) return;
        const left = 1 - age / (SAMPLES - 1);
        sprites.beam(point, older, ship.radius * (0.16 + 0.24 * left), 1 / (SAMPLES - 1 - age));
        sprites.tint(isRaider(ship) ? INK.hostile : INK.friend, left * Math.min(1.6, point.thrust) * 0.45);
      });
    }
  }
}
