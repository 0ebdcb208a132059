// Debris, loot, hull fragments and background scenery.

import type { Drawing } from './drawing';

export const tornWing: Drawing = {
  radius: 10,
  parts: [
    { lone: [[-9, -7], [-3, -10], [-1, -6.5], [4, -9], [11, -2], [6, 10], [-5, 6], [-6, 1], [-10, -1]], base: -1, height: 1.6, bevel: 1.2, paint: 'steel' },
    { lone: [[1, -3], [8, -1.6], [5, 7], [1.5, 5.8]], base: 0.7, height: 0.8, bevel: 0.6, paint: 'rust' },
    { lone: [[-11, 6], [-10, 7.6], [-1, 1], [-2, -0.6]], base: 0.8, height: 1.2, bevel: 0.5, paint: 'iron' },
  ],
};

export const fuelDrum: Drawing = {
  radius: 10,
  parts: [
    { keel: [[3.4, 11], [6.6, 8], [6.6, -8], [3.4, -11]], base: -2, height: 4.6, bevel: 3.2, paint: 'rust' },
    { keel: [[7.2, 6], [7.2, 3.6]], turns: 2, base: -0.5, height: 3.6, bevel: 1, paint: 'steel' },
  ],
};

export const salvage: Drawing = {
  radius: 6,
  parts: [{ keel: [[0, 6], [5.2, 3], [5.2, -3], [0, -6]], base: -1, height: 2.6, bevel: 2.6, paint: 'brass' }],
};

export const crate: Drawing = {
  radius: 9,
  parts: [
    { keel: [[6, 8], [8, 6], [8, -6], [6, -8]], base: -2, height: 4, bevel: 1.8, paint: 'white' },
    { keel: [[1.6, 5], [1.6, 1.6], [5, 1.6], [5, -1.6], [1.6, -1.6], [1.6, -5]], base: 2.1, height: 0.4, bevel: 0.2, paint: 'cyan' },
  ],
};

/** White, so that it can take the colour of whatever broke. */
export const fragment: Drawing = {
  radius: 6,
  parts: [{ lone: [[-5, -3], [1, -5], [6, 0], [-1, 6]], base: -1, height: 2, bevel: 1.8, paint: 'white' }],
};

export const wreck: Drawing = {
  radius: 20,
  parts: [
    { lone: [[0, 30], [7, 18], [8, 4], [3, 7], [0, 2], [-4, 6], [-8, 2], [-7, 18]], base: 0, height: 4, bevel: 3, paint: 'white' },
    { lone: [[-6, -3], [-1, 0], [3, -4], [9, -1], [22, -14], [11, -14], [9, -26], [-5, -28], [-8, -14]], base: 0, height: 4, bevel: 3, paint: 'white' },
  ],
};

export const satellite: Drawing = {
  radius: 20,
  parts: [
    { pair: [[7, 5], [16, 5], [16, -5], [7, -5]], base: 0, height: 0.6, bevel: 0.4, paint: 'glass' },
    { pair: [[17.5, 5], [26.5, 5], [26.5, -5], [17.5, -5]], base: 0, height: 0.6, bevel: 0.4, paint: 'glass' },
    { keel: [[7, 14], [2, 8], [5, 6], [5, -7], [2, -10]], base: 0, height: 4, bevel: 2, paint: 'white' },
  ],
};
