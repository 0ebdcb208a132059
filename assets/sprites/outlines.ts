// Flat geometry for drawings: mirroring, turning, and moving an outline in or out.

import type { DrawingPart, DrawingPoint } from './3d/drawing';

export type Outline = readonly DrawingPoint[];

/** A sharp corner would otherwise move many times as far as its edges. */
const MITRE_LIMIT = 2.6;
/** A corner moves in by at most this share of the way to the far side, so thin parts do not turn inside out. */
const MAX_INSET_SHARE = 0.42;

export function cornerAt(outline: Outline, index: number): DrawingPoint {
  return outline.at(index % outline.length) ?? [0, 0];
}

function mirrored(outline: Outline): Outline {
  return outline.map(([x, y]): DrawingPoint => [-x, y]).toReversed();
}

function anticlockwise(outline: Outline): Outline {
  const area = outline.reduce((sum, [x, y], index) => {
    const [nextX, nextY] = cornerAt(outline, index + 1);
    return sum + x * nextY - nextX * y;
  }, 0);
  return area < 0 ? outline.toReversed() : outline;
}

function rotated(outline: Outline, angle: number): Outline {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return outline.map(([x, y]): DrawingPoint => [x * cos - y * sin, x * sin + y * cos]);
}

function mirrorsOf(part: DrawingPart): Outline[] {
  if ('keel' in part) return [[...part.keel, ...mirrored(part.keel.filter(([x]) => x !== 0))]];
  return 'pair' in part ? [part.pair, mirrored(part.pair)] : [part.lone];
}

/** Every closed outline that a part stands for, anticlockwise. */
export function outlinesOf(part: DrawingPart): Outline[] {
  const { turns = 1 } = part;
  const outlines = mirrorsOf(part).map(anticlockwise);
  return Array.from({ length: turns }, (_, turn) =>
    outlines.map((one) => rotated(one, (2 * Math.PI * turn) / turns)),
  ).flat();
}

function inwardNormal([x, y]: DrawingPoint, [nextX, nextY]: DrawingPoint): DrawingPoint {
  const size = Math.hypot(nextX - x, nextY - y);
  return [(y - nextY) / size, (nextX - x) / size];
}

/** How many lengths of `step` lie between a corner and the far side of its outline. */
function insetLimit(outline: Outline, [x, y]: DrawingPoint, [stepX, stepY]: DrawingPoint): number {
  const hits = outline.map(([ax, ay], index) => {
    const [bx, by] = cornerAt(outline, index + 1);
    const cross = stepX * (by - ay) - stepY * (bx - ax);
    const ahead = ((ax - x) * (by - ay) - (ay - y) * (bx - ax)) / cross;
    const along = ((ax - x) * stepY - (ay - y) * stepX) / cross;
    return ahead > 1e-6 && along > -1e-6 && along < 1 + 1e-6 ? ahead : Infinity;
  });
  return Math.min(...hits);
}

/** Moves every edge inward, or outward for a negative amount. */
export function inset(outline: Outline, amount: number): Outline {
  return outline.map((corner, index): DrawingPoint => {
    const before = inwardNormal(cornerAt(outline, index - 1), corner);
    const after = inwardNormal(corner, cornerAt(outline, index + 1));
    const size = Math.hypot(before[0] + after[0], before[1] + after[1]);
    const step: DrawingPoint = [(before[0] + after[0]) / size, (before[1] + after[1]) / size];
    const moved = Math.min(
      amount * Math.min(MITRE_LIMIT, 2 / size),
      insetLimit(outline, corner, step) * MAX_INSET_SHARE,
    );
    return [corner[0] + step[0] * moved, corner[1] + step[1] * moved];
  });
}
