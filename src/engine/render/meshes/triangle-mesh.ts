import { PAINT_NAMES, type PaintName } from '../paint-colours';

/** Right, up the screen, and toward the viewer. */
export type Vertex = readonly [number, number, number];

/** Flat-shaded triangles. They store a paint's index, so colours can change without rebuilding the mesh. */
export class TriangleMesh {
  /** Eight numbers a vertex: position, paint index, normal and brightness. */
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
