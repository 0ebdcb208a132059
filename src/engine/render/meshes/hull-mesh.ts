// Turns a drawing into a 3D hull of radius 1, with its nose along +x.

import earcut from 'earcut';
import type { Drawing, DrawingSet } from '@assets/sprites/3d/drawing';
import { cornerAt, inset, outlinesOf, type Outline } from '@assets/sprites/outlines';
import type { PaintName } from '../paint-colours';
import { TriangleMesh, type MeshSet } from './triangle-mesh';
import type { Vertex } from './vertex';

const RIM_WIDTH = 0.5;
/** The share of a slab's height that is upright wall, below the bevel. */
const WALL_SHARE = 0.25;

interface Contour {
  outline: Outline;
  height: number;
  /** The drawing's radius, which becomes 1 in the mesh. */
  radius: number;
}

/** A contour's corner. `index` wraps round. */
function vertexAt({ outline, height, radius }: Contour, index: number): Vertex {
  const [across, along] = cornerAt(outline, index);
  return [along / radius, -across / radius, height / radius];
}

function addCap(mesh: TriangleMesh, contour: Contour, paint: PaintName): void {
  const corners = earcut(contour.outline.flat()).map((index) => vertexAt(contour, index));
  for (let index = 0; index < corners.length; index += 3) {
    const [a, b, c] = corners.slice(index, index + 3);
    if (a && b && c) mesh.addTriangle([a, b, c], paint);
  }
}

function addWall(mesh: TriangleMesh, lower: Contour, upper: Contour, paint: PaintName): void {
  for (let index = 0; index < lower.outline.length; index++) {
    mesh.addTriangle([vertexAt(lower, index), vertexAt(lower, index + 1), vertexAt(upper, index + 1)], paint);
    mesh.addTriangle([vertexAt(lower, index), vertexAt(upper, index + 1), vertexAt(upper, index)], paint);
  }
}

export function buildHullMesh({ parts, radius }: Drawing): TriangleMesh {
  const mesh = new TriangleMesh();
  for (const part of parts) {
    const { paint, base, height, bevel } = part;
    for (const outline of outlinesOf(part)) {
      const foot = { outline, height: base, radius };
      const shoulder = { ...foot, height: base + height * WALL_SHARE };
      const top = { outline: inset(outline, bevel), height: base + height, radius };
      addCap(mesh, { ...foot, outline: inset(outline, -RIM_WIDTH) }, 'rim');
      addWall(mesh, foot, shoulder, paint);
      addWall(mesh, shoulder, top, paint);
      addCap(mesh, top, paint);
    }
  }
  return mesh;
}

export function buildHullMeshes(drawings: DrawingSet): MeshSet {
  return Object.fromEntries(Object.entries(drawings).map(([name, drawing]) => [name, buildHullMesh(drawing)]));
}
