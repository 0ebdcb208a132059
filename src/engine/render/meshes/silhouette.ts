// Draws a mesh's outline from above, softly, to be its shadow.

import type { TriangleMesh } from './triangle-mesh';

export const SILHOUETTE_PIXELS = 32;
/** A silhouette's square reaches this many times as far as its mesh, which leaves room for the soft edge. */
export const SILHOUETTE_MARGIN = 1.25;

function blurred(pixels: Uint8Array, stride: number): Uint8Array {
  return pixels.map((pixel, at) => ((pixels[at - stride] ?? 0) + pixel + (pixels[at + stride] ?? 0)) / 3);
}

export function bakeSilhouette(mesh: TriangleMesh, reach: number): Uint8Array {
  const side = SILHOUETTE_PIXELS;
  const pixels = new Uint8Array(side * side);
  const toPixels = (units: number): number => (units / (reach * SILHOUETTE_MARGIN) + 1) * (side / 2) - 0.5;
  const { positions } = mesh;
  for (let at = 0; at < positions.length; at += 9) {
    const [ax, ay] = [toPixels(positions[at] ?? 0), toPixels(positions[at + 1] ?? 0)];
    const [bx, by] = [toPixels(positions[at + 3] ?? 0), toPixels(positions[at + 4] ?? 0)];
    const [cx, cy] = [toPixels(positions[at + 6] ?? 0), toPixels(positions[at + 7] ?? 0)];
    for (let y = Math.ceil(Math.min(ay, by, cy)); y <= Math.max(ay, by, cy); y++) {
      for (let x = Math.ceil(Math.min(ax, bx, cx)); x <= Math.max(ax, bx, cx); x++) {
        const leftOfEveryEdge =
          (bx - ax) * (y - ay) >= (by - ay) * (x - ax) &&
          (cx - bx) * (y - by) >= (cy - by) * (x - bx) &&
          (ax - cx) * (y - cy) >= (ay - cy) * (x - cx);
        if (leftOfEveryEdge) pixels[y * side + x] = 255;
      }
    }
  }
  return blurred(blurred(pixels, 1), side);
}
