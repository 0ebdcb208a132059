// The ware that each station alone sells, as its shop pictures it.

import type { Drawing, DrawingPart } from './drawing';
import { arc, box, cog, disc } from './outline-builders';

const ware = (...parts: DrawingPart[]): Drawing => ({ radius: 10, parts });

export const lifebuoy = ware(
  { lone: arc(5.2, 10, 0, 45), turns: 4, base: 0, height: 3, bevel: 1.9, paint: 'white' },
  { lone: arc(5.2, 10, 45, 90), turns: 4, base: 0, height: 3, bevel: 1.9, paint: 'ember' },
  { lone: box(-0.5, 10.5, 0.5, 4.8), turns: 4, base: 2.6, height: 0.7, bevel: 0.3, paint: 'sand' },
);

export const millWheel = ware(
  { lone: box(-1.7, 11, 1.7, 7.4), turns: 10, base: -1, height: 3.4, bevel: 0.4, paint: 'sand' },
  { lone: box(-0.5, 7, 0.5, 0), turns: 5, base: 0.4, height: 1.2, bevel: 0.4, paint: 'steel' },
  { lone: arc(6.2, 8, 0, 90), turns: 4, base: 1, height: 2, bevel: 0.6, paint: 'navy' },
  { lone: disc(2.4, 10), base: 1.6, height: 2, bevel: 1, paint: 'brass' },
);

export const grindstone = ware(
  { lone: cog(9.4, 10, 18), base: -2, height: 4, bevel: 0.8, paint: 'clay' },
  { lone: arc(4.6, 8.2, 6, 54), turns: 6, base: 2.1, height: 0.4, bevel: 0.3, paint: 'sand' },
  { lone: disc(3, 4), base: 2.2, height: 2, bevel: 0.6, paint: 'iron' },
);

export const lightningRod = ware(
  { keel: [[3, -6], [6, -9], [6, -11]], base: 0, height: 2.4, bevel: 1, paint: 'iron' },
  { keel: [[0, 12], [1, 6], [1, -6]], base: 0.4, height: 1.6, bevel: 0.8, paint: 'brass' },
  ...[-4, -1.2, 1.6].map((along, index) => ({ lone: box(index - 4.6, along + 0.8, 4.6 - index, along - 0.8), base: 1.2, height: 1.4, bevel: 0.8, paint: 'glass' as const })),
  { lone: disc(2, 10, [0, 5.6]), base: 1.2, height: 2, bevel: 1.8, paint: 'white' },
);

export const blackMirror = ware(
  { keel: [[0, 12], [7.4, 6], [7.4, -6], [0, -12]], base: 0, height: 1.4, bevel: 0.8, paint: 'steel' },
  { keel: [[0, 10], [5.8, 5.2], [5.8, -5.2], [0, -10]], base: 1.5, height: 0.5, bevel: 0.4, paint: 'pitch' },
  { lone: [[-4.6, -1], [2, 7], [3.6, 5.8], [-4.6, -4]], base: 2.1, height: 0.1, bevel: 0.05, paint: 'plum' },
);

export const skates = ware(
  { pair: [[3, -11], [3, 6], [4.4, 12], [6.2, 6], [6.2, -9]], base: 0, height: 1.4, bevel: 1.2, paint: 'frost' },
  ...[3, -5].map((along) => ({ lone: box(-5.4, along + 1, 5.4, along - 1), base: 1.4, height: 1.2, bevel: 0.5, paint: 'brass' as const })),
  { keel: [[1, 6], [2.2, 3], [2.2, -7]], base: 2.4, height: 1.6, bevel: 1, paint: 'navy' },
);

export const sunJar = ware(
  { keel: [[4, 7], [7, 4], [7, -8], [5, -10]], base: 0, height: 2, bevel: 1.6, paint: 'glass' },
  { lone: cog(3.6, 5.8, 9).map(([across, along]) => [across, along - 2] as const), base: 2.1, height: 0.4, bevel: 0.2, paint: 'ember' },
  { lone: disc(3.3, 12, [0, -2]), base: 2.6, height: 1.4, bevel: 1.4, paint: 'lamp' },
  { keel: [[5, 10], [5, 7]], base: 0, height: 2.8, bevel: 0.7, paint: 'brass' },
);

export const darkSeed = ware(
  { pair: [[1, -11], [6.6, -6], [8.4, 1], [5.6, 8], [5.4, 0], [3, -6]], base: 0, height: 2, bevel: 1, paint: 'brass' },
  { keel: [[0, 11], [3.6, 5], [5, -1], [3.4, -6], [0, -8]], base: 0.6, height: 3.4, bevel: 3, paint: 'pitch' },
  { keel: [[0, 6], [0.9, 0], [0, -4.6]], base: 4.1, height: 0.2, bevel: 0.1, paint: 'rose' },
);
