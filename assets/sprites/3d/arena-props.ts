// The props of the arcade's tasks, and its depot.

import type { Drawing } from './drawing';
import { arc, box, cog, disc, rotateOutline } from './outline-builders';

/** A mining rig that stands on four clawed legs, with a gun over its shaft. */
export const digger: Drawing = {
  radius: 24,
  parts: [
    { lone: rotateOutline(45, [[-4, 12], [-5.6, 25], [-3, 33], [0, 27], [3, 33], [5.6, 25], [4, 12]]), turns: 4, base: -2, height: 3.4, bevel: 1.8, paint: 'steel' },
    { lone: disc(22, 8), base: 0.6, height: 3, bevel: 2, paint: 'iron' },
    { keel: [[7, 24], [10, 19], [6.6, 13]], turns: 4, base: 3, height: 3, bevel: 2, paint: 'livery' },
    { keel: [[4.4, 19.8], [4.4, 18]], turns: 4, base: 6.1, height: 0.2, bevel: 0.1, paint: 'lamp' },
    { lone: rotateOutline(45, [[-3, 14], [-2, 19], [2.6, 18], [3, 13]]), turns: 4, base: 3.7, height: 2, bevel: 1.8, paint: 'green' },
    { keel: [[3, 29], [3, 24], [2, 23], [2.4, 4]], base: 7, height: 2.4, bevel: 1.2, paint: 'steel' },
    { keel: [[4.6, 9], [8, 3], [7, -6], [3.6, -9]], base: 8, height: 3, bevel: 2, paint: 'shade' },
    { keel: [[0, 4.6], [3, 0], [0, -4.6]], base: 11.1, height: 1, bevel: 1, paint: 'eye' },
  ],
};

export const diggerWheel: Drawing = {
  radius: 24,
  parts: [{ lone: cog(10.6, 14, 10, 0.4), base: 5.4, height: 1.4, bevel: 0.9, paint: 'brass' }],
};

/** A hub with three landing pads. */
export const depot: Drawing = {
  radius: 40,
  parts: [
    { keel: [[3.6, 28], [5, 10]], turns: 3, base: 0, height: 2, bevel: 1.2, paint: 'steel' },
    { keel: [[7, 45], [13, 38], [13, 28], [7, 22]], turns: 3, base: 1.6, height: 2.6, bevel: 1.8, paint: 'white' },
    { lone: disc(8.6, 8, [0, 33.4]), turns: 3, base: 4.3, height: 0.3, bevel: 0.2, paint: 'iron' },
    { keel: [[1.3, 38.6], [1.3, 34.7], [5.2, 34.7], [5.2, 32.1], [1.3, 32.1], [1.3, 28.2]], turns: 3, base: 4.7, height: 0.2, bevel: 0.1, paint: 'cyan' },
    { lone: disc(18, 6), base: 3, height: 3.6, bevel: 2.6, paint: 'white' },
    { keel: [[4, -11], [5, -20], [0, -24]], turns: 3, base: 6, height: 2, bevel: 1.3, paint: 'navy' },
    { keel: [[4, 13], [4, 11.6]], turns: 3, base: 6.7, height: 0.2, bevel: 0.1, paint: 'lamp' },
    { lone: disc(9, 12), base: 6.7, height: 3.6, bevel: 4.6, paint: 'glass' },
  ],
};

export const depotWheel: Drawing = {
  radius: 40,
  parts: [
    { lone: arc(27, 32, 1, 59), turns: 6, base: -6, height: 2, bevel: 1.2, paint: 'steel' },
    { keel: [[5, 39], [5, 26]], turns: 6, base: -4.4, height: 3, bevel: 1.4, paint: 'accent' },
    { lone: rotateOutline(30, box(-3.6, 36, 3.6, 28)), turns: 6, base: -4.4, height: 2.4, bevel: 1.1, paint: 'brass' },
  ],
};

export const depotDish: Drawing = {
  radius: 40,
  parts: [
    { keel: [[0.8, 12], [1.4, -3]], base: 10.6, height: 1, bevel: 0.6, paint: 'steel' },
    { lone: arc(9, 12.6, -40, 40), base: 11.4, height: 1.6, bevel: 1.2, paint: 'white' },
  ],
};

export const pod: Drawing = {
  radius: 10,
  parts: [
    { pair: [[4, 0], [10.6, -5], [10, -11], [4, -7]], base: 0, height: 1.4, bevel: 1.2, paint: 'navy' },
    { keel: [[2.6, 11], [6.4, 6], [6.6, -4], [4, -10]], base: 0.6, height: 4, bevel: 2.8, paint: 'white' },
    { keel: [[5.6, -3], [5, -5.4]], base: 4, height: 1, bevel: 0.5, paint: 'brass' },
    { lone: disc(3.6, 8, [0, 3]), base: 4.7, height: 1.6, bevel: 1.8, paint: 'glass' },
  ],
};

/** A cargo cask in a ring of bumpers. */
export const puck: Drawing = {
  radius: 16,
  parts: [
    { lone: disc(15, 16), base: -1, height: 2.4, bevel: 1, paint: 'iron' },
    { lone: arc(12.4, 16.4, -23, 23), turns: 6, base: 0.6, height: 2.6, bevel: 1.3, paint: 'white' },
    { lone: disc(11, 12), base: 1.5, height: 0.3, bevel: 0.2, paint: 'lamp' },
    { lone: disc(8.6, 6), base: 1.9, height: 3, bevel: 1.8, paint: 'brass' },
    { keel: [[1.6, 7], [1.6, -7]], base: 5, height: 1.6, bevel: 0.9, paint: 'steel' },
  ],
};

export const sunstone: Drawing = {
  radius: 10,
  parts: [
    { keel: [[0, 12], [2, 6]], turns: 10, base: -1, height: 2, bevel: 1.8, paint: 'brass' },
    { lone: disc(8.4, 8), base: 1, height: 4.6, bevel: 5, paint: 'eye' },
  ],
};
