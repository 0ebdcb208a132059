import type { Coat } from '../palette';

/** Right, up the screen, and toward the viewer. */
export type Vertex = readonly [number, number, number];

/** Flat-shaded triangles, ready for a mesh. A colour's fourth number is its glow. */
export class Facets {
  readonly positions: number[] = [];
  readonly normals: number[] = [];
  readonly colours: number[] = [];

  /** Corners go anticlockwise, seen from outside. */
  add(a: Vertex, b: Vertex, c: Vertex, { colour, glow }: Coat): void {
    const [ux, uy, uz] = [b[0] - a[0], b[1] - a[1], b[2] - a[2]];
    const [vx, vy, vz] = [c[0] - a[0], c[1] - a[1], c[2] - a[2]];
    const normal = [uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx];
    const area = Math.hypot(...normal);
    if (area === 0) return;
    for (const corner of [a, b, c]) {
      this.positions.push(...corner);
      this.normals.push(...normal.map((part) => part / area));
      this.colours.push(...colour, glow);
    }
  }
}
