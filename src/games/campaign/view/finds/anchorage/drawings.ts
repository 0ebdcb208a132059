import type { Drawing, DrawingPart, DrawingSet } from '@assets/sprites/3d/drawing';
import { arc, box, cog, disc } from '@assets/sprites/3d/outline-builders';

const crust = (radius: number, at: readonly [number, number], base: number): DrawingPart[] => [
  { lone: cog(radius * 0.9, radius, 14).map(([x, y]) => [x + at[0], y + at[1]]), base, height: 1.6, bevel: 1.2, paint: 'clay' },
  { lone: disc(radius * 0.74, 14, at), base: base + 1.6, height: 2, bevel: 2.6, paint: 'sand' },
  { lone: box(at[0] - 0.7, at[1] + radius * 0.3, at[0] + 0.7, at[1] - radius * 0.3), base: base + 3.7, height: 0.2, bevel: 0.1, paint: 'rust' },
];

/** A tubby barge with an awning, two chimneys, and a pie for a sign. */
const pieBarge: Drawing = {
  radius: 36,
  parts: [
    { keel: [[8, 41], [22, 31], [28, 12], [28, -22], [20, -36], [9, -39]], base: 0, height: 4, bevel: 2.6, paint: 'navy' },
    { keel: [[6, 36], [18, 28], [23, 11], [23, -21], [17, -32]], base: 4, height: 0.8, bevel: 0.6, paint: 'rust' },
    ...[0, 1, 2, 3, 4].map((stripe): DrawingPart => ({ pair: box(22, 12 - stripe * 6.4, 35, 5.8 - stripe * 6.4), base: 5, height: 1, bevel: 0.7, paint: stripe % 2 === 0 ? 'white' : 'rose' })),
    { keel: [[14, -8], [16, -12], [16, -27], [12, -31]], base: 4.8, height: 5, bevel: 2, paint: 'white' },
    { keel: [[9, -10.5], [9, -15]], base: 9.9, height: 0.4, bevel: 0.3, paint: 'pitch' },
    { pair: disc(3.8, 8, [8, -23]), base: 9.8, height: 6, bevel: 0.8, paint: 'brass' },
    { pair: disc(2.2, 8, [8, -23]), base: 15.9, height: 0.2, bevel: 0.1, paint: 'pitch' },
    ...crust(17, [0, 13], 5),
  ],
};

/** A greatcoat of a hull, with lapels and a hat. */
const twoCoatTam: Drawing = {
  radius: 18,
  engines: [[5, -19, 2.4]],
  parts: [
    { pair: [[1, 12], [14, 10], [17, -3], [22, -21], [11, -17], [1, -20]], base: 0, height: 2.4, bevel: 2, paint: 'livery' },
    { pair: [[13, 9], [21, 5], [23, 15], [19.5, 22], [17.5, 13]], base: 0.6, height: 2, bevel: 1.4, paint: 'ember' },
    { pair: [[1.4, -3], [4, 12], [11, 9], [7.4, 5], [9.4, 2.6]], base: 2.5, height: 1, bevel: 0.8, paint: 'brass' },
    { pair: disc(1.2, 6, [4.4, -7]), base: 2.5, height: 0.5, bevel: 0.3, paint: 'lamp' },
    { pair: disc(1.2, 6, [4.8, -12.4]), base: 2.5, height: 0.5, bevel: 0.3, paint: 'lamp' },
    { lone: disc(8, 10, [0, 13]), base: 3.6, height: 0.8, bevel: 0.6, paint: 'shade' },
    { lone: disc(4.6, 8, [0, 13]), base: 4.4, height: 3.6, bevel: 1, paint: 'iron' },
    { lone: disc(1.9, 6, [0, 13]), base: 8.1, height: 0.5, bevel: 0.4, paint: 'eye' },
  ],
};

const glasshouse: Drawing = {
  radius: 33,
  parts: [
    { lone: disc(34, 8), base: 0, height: 2.6, bevel: 2, paint: 'steel' },
    { lone: arc(12, 29, 3, 42), turns: 8, base: 2.6, height: 4, bevel: 3, paint: 'glass' },
    { lone: disc(3.6, 6, [8, 19.5]), turns: 8, base: 6.7, height: 0.6, bevel: 0.6, paint: 'green' },
    { lone: disc(1.1, 5, [9.5, 21]), turns: 4, base: 7.4, height: 0.5, bevel: 0.4, paint: 'rose' },
    { keel: [[0.9, 33], [0.9, 9]], turns: 8, base: 3, height: 4.6, bevel: 0.6, paint: 'white' },
    { lone: disc(11, 8), base: 5, height: 5, bevel: 3.4, paint: 'white' },
    { lone: disc(4.4, 8), base: 10, height: 2.6, bevel: 2, paint: 'brass' },
  ],
};

const capstan: Drawing = {
  radius: 22,
  parts: [
    { lone: cog(19, 24, 12, 0.3), base: 0, height: 2.4, bevel: 1.2, paint: 'iron' },
    { lone: disc(17, 12), base: 2.4, height: 3, bevel: 2, paint: 'brass' },
    { lone: box(-1.6, 15, 1.6, 9.5), turns: 6, base: 5.5, height: 0.3, bevel: 0.2, paint: 'pitch' },
    { lone: disc(7.5, 10), base: 5.4, height: 2, bevel: 1.2, paint: 'navy' },
  ],
};

/** The butterfly key of a music box. */
export const relicKey: Drawing = {
  radius: 12,
  parts: [
    { pair: disc(6, 10, [6.4, 0]), base: 0, height: 1.6, bevel: 1.2, paint: 'lamp' },
    { pair: disc(2.4, 8, [7, 0]), base: 1.7, height: 0.2, bevel: 0.1, paint: 'pitch' },
    { keel: [[1.8, 3], [1.6, -13]], base: 0.4, height: 2, bevel: 1, paint: 'brass' },
  ],
};

export const ANCHORAGE_DRAWINGS: DrawingSet = { pieBarge, twoCoatTam, glasshouse, capstan, relicKey };
