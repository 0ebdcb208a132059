// Turns a drawing into a 3D hull of radius 1, with its nose along +x.

import earcut from 'earcut';
import type { Drawing, DrawingPoint } from '@assets/sprites/3d/drawing';
import { cornerAt, inset, outlinesOf, type Outline } from '@assets/sprites/outlines';
import type { PaintName } from '../paint-colours';
import { TriangleMesh, type Vertex } from './triangle-mesh';

const RIM_WIDTH = 0.5;
/** The share of a slab's height that is upright wall, below the bevel. */
const WALL_SHARE = 0.25;

interface Contour {
  outline: Outline;
  height: number;
}

function vertex([across, along]: DrawingPoint, height: number, radius: number): Vertex {
  return [along / radius, -across / radius, height / radius];
}

function addCap(mesh: TriangleMesh, { outline, height }: Contour, paint: PaintName, radius: number): void {
  const corners = earcut(outline.flat()).map((index) => vertex(cornerAt(outline, index), height, radius));
  for (let index = 0; index < corners.length; index += 3) {
    const [a, b, c] = corners.slice(index, index + 3);
    if (a && b && c) mesh.addTriangle([a, b, c], paint);
  }
}

function addWall(
  mesh: TriangleMesh,
  [lower, upper]: readonly [Contour, Contour],
  paint: PaintName,
  radius: number,
): void {
  const at = ({ outline, height }: Contour, index: number): Vertex => vertex(cornerAt(outline, index), height, radius);
  for (let index = 0; index < lower.outline.length; index++) {
    mesh.addTriangle([at(lower, index), at(lower, index + 1), at(upper, index + 1)], paint);
    mesh.addTriangle([at(lower, index), at(upper, index + 1), at(upper, index)], paint);
  }
}

export function buildHullMesh({ parts, radius }: Drawing): TriangleMesh {
  const mesh = new TriangleMesh();
  for (const part of parts) {
    const paint = part.paint;
    for (const outline of outlinesOf(part)) {
      const foot = { outline, height: part.base };
      const shoulder = { outline, height: part.base + part.height * WALL_SHARE };
      const top = { outline: inset(outline, part.bevel), height: part.base + part.height };
      addCap(mesh, { outline: inset(outline, -RIM_WIDTH), height: part.base }, 'rim', radius);
      addWall(mesh, [foot, shoulder], paint, radius);
      addWall(mesh, [shoulder, top], paint, radius);
      addCap(mesh, top, paint, radius);
    }
  }
  return mesh;
}
