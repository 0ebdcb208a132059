// Turns a drawing into a 3D hull of radius 1, with its nose along +x.

import earcut from 'earcut';
import type { Drawing, Spot } from '../../../assets/sprites/3d/drawing';
import { cornerAt, inset, outlinesOf, type Outline } from '../../../assets/sprites/outlines';
import type { Pigment } from '../../content/coats';
import { Facets, type Vertex } from './facets';

const RIM_WIDTH = 0.5;
/** The share of a slab's height that is upright wall, below the bevel. */
const WALL_SHARE = 0.25;

interface Level {
  outline: Outline;
  height: number;
}

function vertex([across, along]: Spot, height: number, radius: number): Vertex {
  return [along / radius, -across / radius, height / radius];
}

function cap(facets: Facets, { outline, height }: Level, coat: Pigment, radius: number): void {
  const corners = earcut(outline.flat()).map((index) => vertex(cornerAt(outline, index), height, radius));
  for (let index = 0; index < corners.length; index += 3) {
    const [a, b, c] = corners.slice(index, index + 3);
    if (a && b && c) facets.add([a, b, c], coat);
  }
}

function band(facets: Facets, [lower, upper]: readonly [Level, Level], coat: Pigment, radius: number): void {
  const at = ({ outline, height }: Level, index: number): Vertex => vertex(cornerAt(outline, index), height, radius);
  for (let index = 0; index < lower.outline.length; index++) {
    facets.add([at(lower, index), at(lower, index + 1), at(upper, index + 1)], coat);
    facets.add([at(lower, index), at(upper, index + 1), at(upper, index)], coat);
  }
}

export function buildHull({ parts, radius }: Drawing): Facets {
  const facets = new Facets();
  for (const part of parts) {
    const coat = part.paint;
    for (const outline of outlinesOf(part)) {
      const foot = { outline, height: part.base };
      const shoulder = { outline, height: part.base + part.height * WALL_SHARE };
      const top = { outline: inset(outline, part.bevel), height: part.base + part.height };
      cap(facets, { outline: inset(outline, -RIM_WIDTH), height: part.base }, 'rim', radius);
      band(facets, [foot, shoulder], coat, radius);
      band(facets, [shoulder, top], coat, radius);
      cap(facets, top, coat, radius);
    }
  }
  return facets;
}
