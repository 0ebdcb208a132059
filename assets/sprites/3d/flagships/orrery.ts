// The Orrery: clockwork round a small sun, and the plates that it swings on arms.

import type { Drawing } from '../drawing';
import { arc, cog, disc, rotateOutline } from '../outline-builders';

export const orrery: Drawing = {
  radius: 40,
  parts: [
    { lone: [[-6, 14], [-8, 30], [-2, 44], [12, 52], [4, 41], [2, 30], [6, 14]], turns: 6, base: -6, height: 3.4, bevel: 2.8, paint: 'livery' },
    { lone: disc(28, 12), base: -3, height: 1.6, bevel: 1.2, paint: 'pitch' },
    { lone: rotateOutline(30, [[0, 27], [5, 14], [-5, 14]]), turns: 6, base: 4, height: 2.6, bevel: 2, paint: 'ember' },
    { lone: disc(16, 12), base: 5, height: 3, bevel: 2, paint: 'iron' },
    { lone: disc(10.6, 12), base: 8.1, height: 2, bevel: 4, paint: 'eye' },
  ],
};

export const orreryDial: Drawing = {
  radius: 40,
  parts: [
    { keel: [[1.3, 41], [2.2, 36]], turns: 24, base: 0, height: 1.6, bevel: 0.8, paint: 'brass' },
    { lone: arc(31, 37, 0.4, 89.6), turns: 4, base: 0.6, height: 2.4, bevel: 1.4, paint: 'brass' },
    { lone: disc(5.6, 8, [0, 34]), turns: 2, base: 3.1, height: 3.6, bevel: 3.2, paint: 'plum' },
    { lone: disc(3.6, 8, [34, 0]), turns: 2, base: 3.1, height: 2.6, bevel: 2.2, paint: 'frost' },
  ],
};

export const orreryCog: Drawing = {
  radius: 40,
  parts: [
    { lone: cog(6.4, 9, 9), base: -1, height: 2, bevel: 0.9, paint: 'steel' },
    { lone: disc(2.8, 6), base: 1.1, height: 1, bevel: 0.8, paint: 'lamp' },
  ],
};

/** One link of an arm, as long as the drawing's radius. */
export const orreryLink: Drawing = {
  radius: 12,
  parts: [
    { keel: [[1.4, 12], [2.8, 6], [1.4, 0]], base: -9, height: 1.8, bevel: 1.2, paint: 'steel' },
    { lone: disc(2.8, 6), base: -7.6, height: 1.4, bevel: 1, paint: 'brass' },
  ],
};

export const orreryLid: Drawing = {
  radius: 40,
  parts: [{ lone: [[0, 0.5], [-3, 7], [0, 13.6], [8, 11], [12.6, 4], [6, 4]], base: 10.4, height: 2.4, bevel: 1.8, paint: 'steel' }],
};

export const plate: Drawing = {
  radius: 14,
  parts: [
    { keel: [[0, 15], [10, 11], [16, 1], [15, -11], [10, -4], [5, -11], [0, -13]], base: 0, height: 3, bevel: 2.4, paint: 'livery' },
    { keel: [[0, 11], [7.6, 7], [9.6, 0], [0, -7]], base: 3.1, height: 2.6, bevel: 2.6, paint: 'steel' },
    { keel: [[0, 6], [3, 2], [0, -2.6]], base: 5.8, height: 1, bevel: 1, paint: 'eye' },
  ],
};
