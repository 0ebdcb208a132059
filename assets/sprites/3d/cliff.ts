// A mass of crags that rise toward its nose, which is the way that it will fall.

import type { Drawing, DrawingPart, DrawingPoint } from './drawing';

const FOOT: readonly DrawingPoint[] = [[-4, 41], [8, 42], [23, 36], [27, 27], [36, 22], [42, 3], [37, -6], [39, -19], [26, -35], [13, -35], [3, -43], [-22, -37], [-26, -28], [-38, -22], [-42, 0], [-37, 9], [-37, 23], [-22, 36]];
/** Every crag stands on the same level, so that only the whole has a dark outline. */
const BASE = -12;
/** Across, along, radius and height. */
const CRAGS: readonly (readonly [number, number, number, number])[] = [
  [4, 17, 23, 31], [-14, 4, 21, 26], [16, -3, 21, 23], [-2, -14, 20, 19], [-18, 22, 15, 20], [23, 19, 14, 17],
  [7, 20, 13, 36], [-25, -17, 13, 14], [23, -22, 13, 13], [1, -31, 11, 12], [-32, 2, 9, 13], [33, 3, 8, 12], [-15, -29, 8, 11],
];

/** A broken column with sloping sides. */
function crag([across, along, radius, height]: (typeof CRAGS)[number], index: number): DrawingPart {
  const sides = radius > 14 ? 8 : 5;
  const lone = Array.from({ length: sides }, (_, side): DrawingPoint => {
    const angle = ((side + 0.2 * Math.sin(side * 2.4 + index)) / sides) * 2 * Math.PI + index;
    const reach = radius * (1 + 0.13 * Math.sin(side * 4.1 + index * 2.3));
    return [across + reach * Math.sin(angle), along + reach * Math.cos(angle)];
  });
  return { lone, base: BASE, height, bevel: radius * 0.44, paint: 'rust' };
}

export const cliff: Drawing = {
  radius: 40,
  parts: [
    { lone: FOOT.map(([across, along]): DrawingPoint => [across * 1.03, along * 1.03]), base: BASE - 0.6, height: 0.2, bevel: 0.1, paint: 'pitch' },
    { lone: FOOT, base: BASE, height: 7, bevel: 5, paint: 'rust' },
    ...CRAGS.map(crag),
  ],
};
