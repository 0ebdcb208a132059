// Cuts convex polygons, for facets and coastlines.

import { difference, scaled, vectorSum, type Vertex } from './vertex';

/** The part of a polygon where `inside`, which must be linear, is positive. The corners keep their order. */
export function clipPolygon(corners: readonly Vertex[], inside: (corner: Vertex) => number): Vertex[] {
  return corners.flatMap((from, index) => {
    const to = corners[(index + 1) % corners.length] ?? from;
    const [start, end] = [inside(from), inside(to)];
    const kept = start > 0 ? [from] : [];
    if (start > 0 === end > 0) return kept;
    return [...kept, vectorSum(from, scaled(difference(to, from), start / (start - end)))];
  });
}
