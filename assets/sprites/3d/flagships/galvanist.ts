// The Galvanist: a tuning fork wound with coils, and rods that wheel round it.

import type { Drawing } from '../drawing';
import { arc, box, disc } from '../outline-builders';

export const galvanist: Drawing = {
  radius: 40,
  engines: [[9, -30, 3]],
  parts: [
    { keel: [[9, -14], [13, -29], [5, -30], [3, -42], [0, -54]], base: 0, height: 3, bevel: 2.4, paint: 'shade' },
    { pair: [[8, 8], [19, 2], [24, 18], [21, 40], [10, 56], [13, 38], [13, 20]], base: 1, height: 4, bevel: 3, paint: 'livery' },
    ...[19, 25, 31].map((along) => ({ pair: box(11, along + 3.6, 25, along), base: 4, height: 2.8, bevel: 1.3, paint: 'brass' as const })),
    { pair: [[14, 6], [30, -2], [37, -20], [34, -34], [28, -16], [14, -13]], base: 0.6, height: 3.4, bevel: 2.8, paint: 'plum' },
    { pair: [[24, -4], [28, -5.6], [32, -17], [27.6, -11]], base: 4.1, height: 0.2, bevel: 0.1, paint: 'lamp' },
    { lone: disc(21, 12), base: 3, height: 3.4, bevel: 2, paint: 'iron' },
    { lone: disc(17.6, 12), base: 6.5, height: 0.3, bevel: 0.2, paint: 'rose' },
    { lone: arc(12, 20, -8, 8), turns: 12, base: 6.9, height: 2, bevel: 1, paint: 'brass' },
    { lone: disc(12, 12), base: 7, height: 1.4, bevel: 1, paint: 'pitch' },
    { lone: disc(9.6, 12), base: 8.5, height: 1.8, bevel: 4, paint: 'eye' },
  ],
};

export const galvanistRod: Drawing = {
  radius: 40,
  parts: [
    { keel: [[1.4, 44], [2.4, 12]], base: -8, height: 2.4, bevel: 1.2, paint: 'steel' },
    ...[27, 32, 37].map((along, ring) => ({ keel: [[6.4 - ring, along + 2.6], [6.4 - ring, along]] as const, base: -6, height: 2, bevel: 1, paint: 'brass' as const })),
    { lone: disc(4.8, 8, [0, 46]), base: -6, height: 3.6, bevel: 3, paint: 'rose' },
  ],
};

export const galvanistLid: Drawing = {
  radius: 40,
  parts: [{ keel: [[0, 12.6], [7, 10.6], [10.4, 6.4], [0, 0.5]], base: 10.6, height: 3, bevel: 2.6, paint: 'steel' }],
};
