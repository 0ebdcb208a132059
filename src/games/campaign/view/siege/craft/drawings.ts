// The diehards' siege craft: plum and brass, like Sable's own ship, and each with an outline that says what it does.

import type { Drawing, DrawingSet } from '@assets/sprites/3d/drawing';
import { arc, box, cog, disc } from '@assets/sprites/3d/outline-builders';

/** A horned plough on a barge. */
const siegeRam: Drawing = {
  radius: 20,
  engines: [[5.5, -21, 3]],
  parts: [
    { pair: [[8, 2], [14, -2], [14, -16], [9, -19]], base: -1, height: 2.6, bevel: 1.6, paint: 'shade' },
    { keel: [[9, 10], [9.5, -14], [8, -21]], base: 0, height: 3.6, bevel: 2, paint: 'iron' },
    { pair: [[15, 10], [21, 6], [24, 15], [20, 25], [19.5, 15]], base: 1, height: 3, bevel: 2.2, paint: 'white' },
    { keel: [[0, 23], [9, 18], [20, 10], [19, 2], [8, 7], [0, 9]], base: 2, height: 5, bevel: 3, paint: 'plum' },
    { keel: [[0, 26], [3, 19], [2.2, 4]], base: 6, height: 2.4, bevel: 2, paint: 'brass' },
    { pair: [[7, 14.4], [15, 9.4], [14.6, 7.6], [7, 12]], base: 7.1, height: 0.2, bevel: 0.1, paint: 'lamp' },
    { lone: disc(6, 8, [0, -9]), base: 3.7, height: 1.6, bevel: 1, paint: 'brass' },
    { lone: disc(4, 8, [0, -9]), base: 5.4, height: 1.4, bevel: 1.6, paint: 'eye' },
  ],
};

/** A boat with three open braziers. */
const fireship: Drawing = {
  radius: 18,
  engines: [[0, -21, 3]],
  parts: [
    { pair: [[8, 6], [19, -4], [20, -17], [14, -9], [8, -10]], base: -0.5, height: 2, bevel: 1.6, paint: 'plum' },
    { keel: [[0, 26], [8, 15], [11.5, 2], [10, -14], [5, -21]], base: 0, height: 3.4, bevel: 2, paint: 'rust' },
    { keel: [[0, 20], [6, 13], [8.4, 2], [7.4, -16]], base: 3.5, height: 0.4, bevel: 0.3, paint: 'pitch' },
    ...[10, 0, -10].flatMap((along): Drawing['parts'] => [
      { lone: disc(5.2, 8, [0, along]), base: 3.9, height: 2, bevel: 0.8, paint: 'brass' },
      { lone: disc(3.6, 8, [0, along]), base: 6, height: 0.8, bevel: 1, paint: 'lamp' },
    ]),
  ],
};

/** A drill between two digging claws. */
const mole: Drawing = {
  radius: 18,
  parts: [
    { pair: [[8, -2], [18, 0], [23, 10], [19, 7], [19, 15], [15.6, 9], [13, 15], [11, 6]], base: 0, height: 2.2, bevel: 1.4, paint: 'white' },
    { pair: [[8, -5], [15, -6], [15, -18], [8, -19]], base: -0.5, height: 2.6, bevel: 1, paint: 'iron' },
    { keel: [[0, 28], [8, 8]], base: 1, height: 4.6, bevel: 4.4, paint: 'brass' },
    { keel: [[4.4, 18.4], [5.2, 16.4]], base: 2, height: 3.6, bevel: 1, paint: 'pitch' },
    { keel: [[9, 9], [11.5, 0], [10, -13], [4, -20]], base: 1, height: 5.4, bevel: 3.6, paint: 'plum' },
    { keel: [[6, -6], [5.6, -8]], base: 6.5, height: 0.3, bevel: 0.1, paint: 'lamp' },
    { keel: [[0, 5], [3.6, 2], [0, -2]], base: 6.5, height: 1, bevel: 1, paint: 'eye' },
  ],
};

/** A fork on a coil. */
const leech: Drawing = {
  radius: 16,
  engines: [[0, -20, 2.4]],
  parts: [
    { pair: [[3, 0], [12, 1], [15, 12], [7, 25], [10, 12], [3, 7]], base: 0, height: 2.4, bevel: 1.8, paint: 'brass' },
    { pair: [[4, -6], [17, -13], [13, -20], [4, -14]], base: -0.6, height: 1.6, bevel: 1.2, paint: 'shade' },
    { keel: [[3, 9], [7.4, 2], [6, -12], [2.6, -20]], base: 1.4, height: 3.6, bevel: 2.6, paint: 'plum' },
    ...[-6, -10, -14].map((along) => ({ lone: box(-6.4, along, 6.4, along - 1.6), base: 4.4, height: 1, bevel: 0.4, paint: 'rose' as const })),
    { lone: disc(3.6, 6, [0, 2]), base: 5.1, height: 1.2, bevel: 1.4, paint: 'eye' },
  ],
};

/** One barrel, longer than its carriage, on four spades. */
const longGun: Drawing = {
  radius: 20,
  parts: [
    { pair: [[4, 6], [19, 17], [22, 12], [9, 0], [23, -14], [19, -20], [4, -8]], base: -1.4, height: 2, bevel: 1.4, paint: 'shade' },
    { lone: disc(13.5, 10), base: 0.6, height: 2.4, bevel: 1.4, paint: 'brass' },
    { pair: [[1, 33], [3.8, 30], [4.4, 2], [1, 2]], base: 3, height: 2.6, bevel: 1, paint: 'white' },
    { keel: [[1, 27], [1, 4]], base: 3, height: 1, bevel: 0.2, paint: 'lamp' },
    { keel: [[6, 9], [10, 2], [9, -12], [5, -18]], base: 3.4, height: 4.4, bevel: 2.6, paint: 'plum' },
    { keel: [[0, 2], [3.2, -3], [0, -9]], base: 7.9, height: 1, bevel: 1, paint: 'eye' },
  ],
};

/** A ribbed canopy. */
const parasol: Drawing = {
  radius: 20,
  parts: [
    { lone: cog(19, 25, 8), base: 0, height: 1, bevel: 0.8, paint: 'brass' },
    { keel: [[0, 19], [8, 20], [0, 1]], turns: 8, base: 1.2, height: 3.4, bevel: 3, paint: 'plum' },
    { keel: [[0.9, 22], [0.6, 4]], turns: 8, base: 4, height: 1, bevel: 0.4, paint: 'white' },
    { lone: arc(14.4, 16, 12, 33), turns: 8, base: 4.2, height: 0.3, bevel: 0.1, paint: 'lamp' },
    { lone: disc(6, 8), base: 4.8, height: 1.6, bevel: 1, paint: 'brass' },
    { lone: disc(3.8, 8), base: 6.5, height: 1.4, bevel: 1.6, paint: 'eye' },
  ],
};

/** A tug behind a great pair of tongs. */
const drayman: Drawing = {
  radius: 19,
  engines: [[4.4, -21, 3], [12, -17, 2]],
  parts: [
    { pair: [[5, 2], [17, 3], [23, 14], [19, 29], [17.6, 15], [12, 10], [5, 10]], base: 0, height: 3, bevel: 2.2, paint: 'brass' },
    { pair: [[18.4, 12], [20.6, 15], [19.4, 21]], base: 3.1, height: 0.3, bevel: 0.1, paint: 'rose' },
    { pair: [[8, 0], [15, -2], [15, -17], [9, -17]], base: -0.4, height: 3, bevel: 1.6, paint: 'iron' },
    { keel: [[5, 13], [10, 5], [9, -14], [7, -21]], base: 1.4, height: 4.4, bevel: 2.8, paint: 'plum' },
    { keel: [[4.4, -9], [4.4, -11.4]], base: 5.9, height: 0.3, bevel: 0.1, paint: 'lamp' },
    { lone: disc(4.2, 8, [0, 2]), base: 5.9, height: 1.2, bevel: 1.4, paint: 'eye' },
  ],
};

/** A small lamp of the lost chain: a lens in a cage, on three buttresses. */
export const strayLamp: Drawing = {
  radius: 30,
  parts: [
    { keel: [[3, 37], [7, 28], [6, 12]], turns: 3, base: -2, height: 4, bevel: 2.4, paint: 'steel' },
    { lone: disc(26, 12), base: 0, height: 3, bevel: 2, paint: 'navy' },
    { lone: arc(20, 23, 14, 46), turns: 6, base: 3.1, height: 0.3, bevel: 0.1, paint: 'cyan' },
    { lone: disc(17, 12), base: 3.1, height: 3, bevel: 1.6, paint: 'brass' },
    { lone: disc(12.6, 12), base: 6.2, height: 4, bevel: 5, paint: 'lamp' },
    { keel: [[1, 17], [0.7, 3]], turns: 6, base: 9, height: 1.8, bevel: 0.6, paint: 'white' },
  ],
};

export const ENGINE_DRAWINGS: DrawingSet = { siegeRam, fireship, mole, leech, longGun, parasol, drayman };
