// What the stage is made from. None of it needs Babylon, so it is worked out while Babylon is still being fetched.

import { DRAWINGS, homeOf } from '../../assets/sprites/3d';
import type { Drawing } from '../../assets/sprites/3d/drawing';
import { bakeClouds } from './clouds';
import { buildBoulder } from './shapes/boulders';
import type { Facets } from './shapes/facets';
import { buildHull } from './shapes/slabs';

export type Guests = Readonly<Record<string, Drawing>>;
export type Shapes = readonly (readonly [name: string, facets: Facets])[];

export interface Makings {
  clouds: Uint8Array;
  /** Those that every world needs. */
  shapes: Shapes;
}

function hullsOf(drawings: Guests, wanted: (name: string) => boolean): Shapes {
  return Object.entries(drawings)
    .filter(([name]) => wanted(name))
    .map(([name, drawing]) => [name, buildHull(drawing)]);
}

/** A world's own station and flagship, or a cabinet's drawings in their place. */
export function guestShapes(worldKey: string, guests?: Guests): Shapes {
  return hullsOf(guests ?? DRAWINGS, (name) => guests !== undefined || homeOf(name) === worldKey);
}

/** Builds every shape at once, so that none is built in the middle of a fight. */
export function prepareMakings(): Makings {
  return {
    clouds: bakeClouds(),
    shapes: [
      ['asteroid', buildBoulder(3, 'asteroid')],
      ['ore', buildBoulder(11, 'ore')],
      ['rock', buildBoulder(5, 'scenery')],
      ...hullsOf(DRAWINGS, (name) => !homeOf(name)),
    ],
  };
}
