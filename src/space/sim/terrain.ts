// Lays out a world from its own seed, never from a game's dice, so that it is the same on every visit.

import { createDice, pick, roll, rollPoint, type Dice } from '@/engine/sim/dice';
import { Grid } from '@/engine/sim/spatial-grid';
import { TURN } from '@/engine/sim/maths';
import { distance, gap, offset, ORIGIN, type Circle } from '@/engine/sim/vector';
import type { RockSpec } from './spawn';
import type { RockKind } from './state';

export interface RockScatter {
  kind: RockKind;
  perSquareKm: number;
  minRadius: number;
  maxRadius: number;
  hardness?: number;
}

export interface Terrain {
  seed: number;
  debrisSeed: number;
  rocks: readonly RockScatter[];
}

/** A background object, which is only drawn. */
export interface Scenery extends Circle {
  kind: 'rock' | 'wreck' | 'satellite';
}

/** The smallest gap between rocks. It fits the broadest raider, so that no two rocks make a trap. */
export const ROCK_GAP_METRES = 110;
const CLEARING_METRES = 150;
const PLACING_TRIES = 30;
const SCENERY_PER_SQUARE_KM = 3.5;
const SCENERY_MARGIN_METRES = 900;

function countForDensity(perSquareKm: number, radius: number): number {
  return Math.round((perSquareKm * Math.PI * radius * radius) / 1e6);
}

function placeRock(dice: Dice, scatter: RockScatter, worldRadius: number, taken: Grid<Circle>): RockSpec | undefined {
  const radius = Math.round(roll(dice, scatter.minRadius, scatter.maxRadius));
  const adrift = scatter.kind === 'debris';
  const drift = adrift ? offset(ORIGIN, roll(dice, 0, TURN), roll(dice, 6, 20)) : ORIGIN;
  for (let tries = 0; tries < PLACING_TRIES; tries++) {
    const { x, y } = rollPoint(dice, ORIGIN, worldRadius - radius - ROCK_GAP_METRES);
    const at = { x, y, radius };
    const lane = adrift ? radius : ROCK_GAP_METRES;
    const clear = taken.near(x, y, radius + lane).every((other) => gap(at, other) >= lane);
    if (clear && distance(at, ORIGIN) - radius >= CLEARING_METRES) {
      return { ...at, kind: scatter.kind, hardness: scatter.hardness, vx: drift.x, vy: drift.y };
    }
  }
  return undefined;
}

/** Scatters rocks over a world, leaving a gap round each `reserved` circle. */
export function generateRocks(terrain: Terrain, worldRadius: number, reserved: readonly Circle[] = []): RockSpec[] {
  const dice = { anchored: createDice(terrain.seed), adrift: createDice(terrain.debrisSeed) };
  const rocks: RockSpec[] = [];
  const circles = [...reserved];
  const taken = new Grid(circles);
  for (const scatter of terrain.rocks) {
    for (let count = countForDensity(scatter.perSquareKm, worldRadius); count > 0; count--) {
      const rock = placeRock(scatter.kind === 'debris' ? dice.adrift : dice.anchored, scatter, worldRadius, taken);
      if (!rock) continue;
      rocks.push(rock);
      circles.push(rock);
      taken.indexLastAdded();
    }
  }
  return rocks;
}

export function generateScenery(terrain: Terrain, worldRadius: number): Scenery[] {
  const dice = createDice(~terrain.seed);
  const reach = worldRadius + SCENERY_MARGIN_METRES;
  return Array.from({ length: countForDensity(SCENERY_PER_SQUARE_KM, reach) }, () => ({
    ...rollPoint(dice, ORIGIN, reach),
    radius: roll(dice, 35, 95),
    kind: pick(dice, ['rock', 'rock', 'wreck', 'satellite'] as const),
  }));
}
