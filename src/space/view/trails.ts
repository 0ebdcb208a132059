// The ribbon behind each ship, which shows where it has come from and so where it is going.

import { lerp } from '@/engine/sim/maths';
import { offset, type Point } from '@/engine/sim/vector';
import { withoutSwarmers } from '../sim/flight-context';
import type { FlightScene } from '../sim/scene';
import { isAnchored, isRaider } from '../sim/body-kinds';
import type { Ship } from '../sim/state';
import type { Camera } from '@/engine/render/camera';
import { PALETTE } from '@/engine/render/palette';
import { SPRITE_SHAPE } from '@/engine/render/shaders/sprite';
import { rectBetween, type OrientedRect } from '@/engine/render/sprites';
import type { FlightFrame } from './flight-frame';

const SAMPLE_TICKS = 3;
const MAX_SEGMENTS = 10;
const THRUST_EASE = 0.12;
const MARGIN_METRES = 150;

interface Trail {
  ship: Ship;
  head: Point;
  easedThrust: number;
  /** Newest first. */
  segments: { rect: OrientedRect; thrust: number }[];
}

export class Trails {
  private trails = new Map<number, Trail>();

  advance({ flight, rules }: FlightScene, camera: Camera): void {
    const { tick, player, raiders, crafts } = flight;
    for (const trail of this.trails.values())
      trail.easedThrust = lerp(trail.easedThrust, trail.ship.thrust, THRUST_EASE);
    if (tick % SAMPLE_TICKS !== 0) return;
    const kept = new Map<number, Trail>();
    for (const ship of [player, ...withoutSwarmers(rules, raiders), ...crafts]) {
      if (ship.hull <= 0 || ship.kind === 'flagship' || isAnchored(ship) || !camera.sees(ship, MARGIN_METRES)) continue;
      const head = offset(ship, ship.heading, -ship.radius * 0.7);
      const last = this.trails.get(ship.id);
      const pieces = last ? [{ rect: rectBetween(head, last.head, 0), thrust: ship.thrust }, ...last.segments] : [];
      kept.set(ship.id, { ship, head, easedThrust: last?.easedThrust ?? 0, segments: pieces.slice(0, MAX_SEGMENTS) });
    }
    this.trails = kept;
  }

  /** A ship's thrust over the last moments, which does not jump as the stick does. */
  easedThrustOf({ id }: Ship): number {
    return this.trails.get(id)?.easedThrust ?? 0;
  }

  draw({ sprites }: FlightFrame): void {
    for (const { ship, segments } of this.trails.values()) {
      const colour = isRaider(ship) ? PALETTE.hostile : PALETTE.friend;
      const { radius } = ship;
      segments.forEach(({ rect, thrust }, age) => {
        const left = 1 - age / MAX_SEGMENTS;
        rect.width = radius * (0.16 + 0.24 * left);
        const alpha = left * Math.min(1.6, thrust) * 0.45;
        sprites.quad(rect, SPRITE_SHAPE.beam, 1 / (MAX_SEGMENTS - age)).tint(colour, alpha);
      });
    }
  }
}
