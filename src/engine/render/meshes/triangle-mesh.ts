import { PAINT_NAMES, type PaintName } from '../paint-materials';

/** Right, up the screen, and toward the viewer. */
export type Vertex = readonly [number, number, number];

/** Flat-shaded triangles. They name their paint, so a new world changes the palette and no shape. */
export class TriangleMesh {
  /** For each corner: its place and its paint's number, then its normal and how bright the paint is. */
  readonly vertexData: number[] = [];

  /** Corners go anticlockwise, seen from outside. */
  addTriangle([a, b, c]: readonly [Vertex, Vertex, Vertex], paint: PaintName, shade = 1): void {
    const [ux, uy, uz] = [b[0] - a[0], b[1] - a[1], b[2] - a[2]];
    const [vx, vy, vz] = [c[0] - a[0], c[1] - a[1], c[2] - a[2]];
    const [x, y, z] = [uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx];
    const area = Math.hypot(x, y, z);
    if (area === 0) return;
    const number = PAINT_NAMES.indexOf(paint);
    for (const corner of [a, b, c])
      this.vertexData.push(corner[0], corner[1], corner[2], number, x / area, y / area, z / area, shade);
  }
}
