// The Curfew: a great bell with the wings of a moth. Its hood is a ring of petals, which lift off the core.

import type { Drawing } from '@assets/sprites/3d/drawing';
import { arc, cog, disc } from '@assets/sprites/3d/outline-builders';

const curfew: Drawing = {
  radius: 40,
  engines: [[9, -43, 3.4], [20, -36, 2.4]],
  parts: [
    { pair: [[4, -20], [23, -20], [22, -36], [16, -36], [13, -43], [5, -43]], base: -2, height: 3.6, bevel: 2, paint: 'steel' },
    { keel: [[7, -24], [8.4, -38], [4.4, -53], [0, -63]], base: 1.6, height: 4, bevel: 3.2, paint: 'plum' },
    ...[-37, -43, -49].map((along, rib) => ({ keel: [[5.4 - rib * 1.3, along], [4.8 - rib * 1.3, along - 1.6]] as const, base: 5.7, height: 0.4, bevel: 0.1, paint: 'lamp' as const })),
    { pair: [[4, 34], [8, 33], [13, 48], [25, 59], [11, 53]], base: 0, height: 2, bevel: 1.4, paint: 'white' },
    { keel: [[0, 50], [6, 43], [10, 26]], base: 1.6, height: 4, bevel: 3, paint: 'iron' },
    { pair: [[2, 43], [5, 40], [5.6, 36], [2.4, 38]], base: 5.7, height: 0.5, bevel: 0.3, paint: 'eye' },
    { lone: cog(31, 37, 20), base: 3, height: 2, bevel: 1.2, paint: 'brass' },
    { lone: disc(31.5, 20), base: 5, height: 2.6, bevel: 2, paint: 'iron' },
    { lone: arc(27, 28.8, -11, 11), turns: 10, base: 7.7, height: 0.3, bevel: 0.1, paint: 'rose' },
    { lone: disc(23, 20), base: 7.7, height: 1.4, bevel: 1, paint: 'brass' },
    { lone: disc(20, 20), base: 9.2, height: 0.3, bevel: 0.1, paint: 'pitch' },
    { keel: [[0.9, 19], [1.6, 12]], turns: 10, base: 9.6, height: 0.3, bevel: 0.1, paint: 'lamp' },
    { lone: disc(11.6, 12), base: 9.6, height: 2.4, bevel: 5, paint: 'eye' },
  ],
};

/** It points out from the hull, and is the same on either edge, so that one drawing serves both sides. */
const curfewWing: Drawing = {
  radius: 40,
  parts: [
    { keel: [[0, 78], [6, 69], [13, 70], [14.6, 61], [21, 58], [17, 42], [6, 20]], base: -7, height: 1.4, bevel: 1.2, paint: 'brass' },
    { keel: [[0, 73], [5, 66], [11, 66.4], [12.4, 59], [18, 56.4], [14.4, 42], [4, 20]], base: -5.5, height: 2.6, bevel: 2.4, paint: 'iron' },
    { pair: [[2, 30], [12.4, 47], [13.6, 54], [9, 46]], base: -2.8, height: 0.4, bevel: 0.2, paint: 'plum' },
    { lone: disc(7.6, 10, [0, 56]), base: -2.8, height: 0.8, bevel: 0.5, paint: 'pitch' },
    { lone: disc(5.2, 10, [0, 56]), base: -1.9, height: 0.3, bevel: 0.1, paint: 'rose' },
    { keel: [[0, 60], [1.7, 56], [0, 52]], base: -1.5, height: 0.4, bevel: 0.2, paint: 'pitch' },
  ],
};

const curfewLid: Drawing = {
  radius: 40,
  parts: [
    { keel: [[0, 27], [7.8, 23.6], [4, 12], [0, 0.6]], base: 12.2, height: 4.4, bevel: 3.6, paint: 'pitch' },
    { keel: [[0, 24], [1.3, 20], [0, 5]], base: 16.2, height: 0.9, bevel: 0.6, paint: 'rose' },
  ],
};

export const CURFEW_DRAWINGS = { curfew, curfewWing, curfewLid };
