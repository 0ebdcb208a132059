// Chooses which labels the chart writes, and where, so that none is cut off or lies over another.

import type { Point } from '@/engine/sim/vector';

/** A label, at its mark's pixel. */
type Label = Point & { text: string };

interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** In font sizes. The widest words of the game's font stay under `letter`. */
const SIZES = { letter: 0.62, padding: 0.8, line: 1.5, fromMark: 2.1, mark: 1.1 };

const meet = (a: Box, b: Box): boolean => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

function boxAround({ x, y }: Point, width: number, height: number): Box {
  return { left: x - width / 2, right: x + width / 2, top: y - height / 2, bottom: y + height / 2 };
}

/** Returns the middle of each label that fits in `area`, under its mark or else over it. Earlier labels come first. */
export function layOutLabels<T extends Label>(labels: readonly T[], area: Point, fontPixels: number): T[] {
  const markPixels = 2 * SIZES.mark * fontPixels;
  const taken = labels.map((label) => boxAround(label, markPixels, markPixels));
  return labels.flatMap((label) => {
    const width = (label.text.length * SIZES.letter + SIZES.padding) * fontPixels;
    if (label.x < 0 || label.x > area.x || width > area.x) return [];
    const x = Math.min(Math.max(label.x, width / 2), area.x - width / 2);
    for (const side of [1, -1]) {
      const y = label.y + side * SIZES.fromMark * fontPixels;
      const box = boxAround({ x, y }, width, SIZES.line * fontPixels);
      if (box.top < 0 || box.bottom > area.y || taken.some((other) => meet(box, other))) continue;
      taken.push(box);
      return { ...label, x, y };
    }
    return [];
  });
}
