// Remix's bosses and their parts, nose up.

import type { Drawing } from '@assets/sprites/3d/drawing';
import { arc, cog, disc } from '@assets/sprites/3d/outline-builders';

/** A crowned moth, heavy with eggs. */
export const matriarch: Drawing = {
  radius: 25,
  parts: [
    { pair: [[4, -2], [20, -7], [27, -20], [19, -17], [16, -25], [11, -17], [4, -12]], base: 0, height: 1.6, bevel: 1.6, paint: 'plum' },
    { pair: [[4, 8], [18, 13], [31, 17], [34, 5], [29, 6], [28, -4], [22, -1], [18, -7], [4, -4]], base: 1.7, height: 2.2, bevel: 2, paint: 'livery' },
    { pair: [[7, 6.6], [18, 10.4], [29, 14], [27, 8.6], [17, 5.6]], base: 4, height: 0.8, bevel: 0.7, paint: 'brass' },
    { pair: disc(3.4, 8, [20, 2.4]), base: 4, height: 0.8, bevel: 0.6, paint: 'pitch' },
    { pair: disc(1.8, 8, [20, 2.4]), base: 4.9, height: 0.5, bevel: 0.4, paint: 'lamp' },
    { pair: [[3, 14], [8, 17], [7.6, 22], [3.6, 27], [11.6, 23], [12, 14], [6, 9]], base: 2, height: 1.8, bevel: 1.2, paint: 'white' },
    { keel: [[5, 0], [9.6, -7], [9, -17], [4.6, -24], [0, -28]], base: 3, height: 3.4, bevel: 2.8, paint: 'shade' },
    { pair: disc(2.3, 8, [4, -9]), base: 6.5, height: 1.1, bevel: 1, paint: 'rose' },
    { pair: disc(2, 8, [3.2, -15]), base: 6.5, height: 1.1, bevel: 1, paint: 'rose' },
    { lone: disc(1.8, 8, [0, -20]), base: 6.5, height: 1.1, bevel: 1, paint: 'rose' },
    { keel: [[0, 19], [5, 16], [8, 8], [6.6, -2], [0, -5]], base: 4.2, height: 4, bevel: 2.8, paint: 'ember' },
    { keel: [[4.6, 8], [6, -0.6], [3, 3], [0, -3]], base: 8.3, height: 1.2, bevel: 0.8, paint: 'brass' },
    { pair: [[0.8, 15.4], [4, 12.4], [4.2, 9.6], [1.2, 11.6]], base: 8.3, height: 0.6, bevel: 0.4, paint: 'lamp' },
  ],
};

/** A horned head, with its jaws open. */
export const serpent: Drawing = {
  radius: 15,
  parts: [
    { pair: [[6, 2], [19, -1], [14, -4], [19, -10], [12, -9], [14, -17], [5, -9]], base: 0, height: 1.2, bevel: 1, paint: 'plum' },
    { keel: [[0, 13], [4, 11], [4, 2]], base: 0, height: 0.8, bevel: 0.5, paint: 'rose' },
    { pair: [[4, 10], [7.4, 10], [6.4, 16], [2.4, 20], [4.2, 15]], base: 0.9, height: 1.2, bevel: 0.8, paint: 'white' },
    { keel: [[0, 7], [3.4, 9], [4.6, 13], [8.4, 10], [11.4, 0], [8, -10], [0, -14]], base: 2.2, height: 3.4, bevel: 2.6, paint: 'ember' },
    { keel: [[0, 5], [2.8, -1], [2.2, -9], [0, -16]], base: 5.7, height: 1.8, bevel: 1.4, paint: 'brass' },
    { pair: [[3.4, 5.4], [7.8, 1.6], [7.8, -2.6], [4.2, 0.6]], base: 5.7, height: 0.4, bevel: 0.2, paint: 'pitch' },
    { pair: [[4.6, 3.4], [7, 1.2], [7, -1], [5, 1]], base: 6.2, height: 0.4, bevel: 0.2, paint: 'lamp' },
  ],
};

/** One ring of the serpent's body. */
export const coil: Drawing = {
  radius: 9,
  parts: [
    { pair: [[4, 4], [11.4, -5], [4, -3]], base: 0, height: 0.8, bevel: 0.7, paint: 'plum' },
    { keel: [[3, 8], [7, 3], [6.6, -4], [0, -9]], base: 0.9, height: 2.4, bevel: 2, paint: 'livery' },
    { keel: [[0, 6], [2.4, 0], [0, -7]], base: 3.4, height: 1.2, bevel: 1, paint: 'brass' },
  ],
};

/** One great eye in a toothed ring. Its pupil is drawn apart, to follow the ship. */
export const overseer: Drawing = {
  radius: 22,
  parts: [
    { lone: cog(19, 28, 12, 0.3), base: 0, height: 1.8, bevel: 1.4, paint: 'shade' },
    { lone: disc(20, 18), base: 1.9, height: 2, bevel: 1.6, paint: 'iron' },
    { lone: arc(14.6, 20.4, -22, 22), turns: 6, base: 4, height: 1.8, bevel: 1.1, paint: 'livery' },
    { lone: disc(1.3, 6, [8.7, 15.1]), turns: 6, base: 4, height: 0.8, bevel: 0.5, paint: 'lamp' },
    { lone: disc(13.4, 20), base: 4, height: 3.6, bevel: 4, paint: 'white' },
  ],
};

export const pupil: Drawing = {
  radius: 8,
  parts: [
    { lone: disc(7.4, 14), base: 0, height: 0.8, bevel: 0.8, paint: 'rose' },
    { keel: [[0, 6.4], [2.4, 0], [0, -6.4]], base: 0.9, height: 0.4, bevel: 0.2, paint: 'pitch' },
  ],
};

/** A curved plate that circles the overseer, with its back to the eye. */
export const eyelid: Drawing = {
  radius: 9,
  parts: [
    { keel: [[0, 9], [2.4, 3], [6, 6.4], [6, 0]], base: 0, height: 0.8, bevel: 0.6, paint: 'brass' },
    { keel: [[4, 4], [9, 1.6], [12, -4.6], [6, -3], [0, -2.4]], base: 0.9, height: 2.2, bevel: 1.5, paint: 'steel' },
    { keel: [[3.4, 1.6], [4, -0.2]], base: 3.2, height: 0.3, bevel: 0.1, paint: 'rose' },
  ],
};
