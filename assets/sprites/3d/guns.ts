// Guns are dark, to stand out on a white hull. Each turns about the origin and has a colour of its own.

import type { Drawing } from './drawing';
import { box, disc } from './outline-builders';

export const cannonGun: Drawing = {
  radius: 8,
  parts: [
    { keel: [[1.5, 8.4], [1.5, 6], [1, 5.6], [1.2, -1]], base: 0.4, height: 1.6, bevel: 0.8, paint: 'steel' },
    { pair: [[2, 0], [4.6, -1.4], [4.6, -5.4], [2, -6]], base: 0, height: 1.4, bevel: 0.8, paint: 'navy' },
    { keel: [[1.9, 2], [3.2, -0.6], [3.2, -5.4], [2, -7.6]], base: 1.2, height: 2, bevel: 1.1, paint: 'iron' },
    { keel: [[0.9, -0.6], [0.9, -5]], base: 3.3, height: 0.2, bevel: 0.1, paint: 'cyan' },
  ],
};

export const scatterGun: Drawing = {
  radius: 8,
  parts: [
    { pair: [[3.6, 7], [6.4, 5.6], [3, -2], [1.2, -1.4]], base: 0, height: 1.5, bevel: 0.8, paint: 'steel' },
    { keel: [[1.6, 8], [1, -1]], base: 0.3, height: 1.6, bevel: 0.8, paint: 'steel' },
    { keel: [[0, 2.8], [4.8, 1.4], [4, -0.8]], base: 1.9, height: 0.9, bevel: 0.5, paint: 'brass' },
    { lone: disc(4.2, 8, [0, -3.6]), base: 2, height: 1.8, bevel: 1.2, paint: 'iron' },
    { lone: disc(1.7, 8, [0, -3.6]), base: 3.9, height: 0.5, bevel: 0.5, paint: 'brass' },
  ],
};

export const ionGun: Drawing = {
  radius: 8,
  parts: [
    { keel: [[0, 8.6], [1.1, 6.6], [1.1, -2]], base: 0, height: 1.2, bevel: 0.6, paint: 'cyan' },
    { keel: [[2.2, 5.6], [2.2, 4.4]], base: 1.2, height: 0.9, bevel: 0.5, paint: 'navy' },
    { keel: [[3.1, 2.8], [3.1, 1.4]], base: 1.2, height: 0.9, bevel: 0.5, paint: 'navy' },
    { lone: disc(4.4, 10, [0, -3.8]), base: 1, height: 1.5, bevel: 1, paint: 'iron' },
    { lone: disc(2.7, 10, [0, -3.8]), base: 2.6, height: 1.6, bevel: 1.7, paint: 'glass' },
  ],
};

export const railGun: Drawing = {
  radius: 8,
  parts: [
    { keel: [[1, 7], [1, -3]], base: 0, height: 0.6, bevel: 0.2, paint: 'cyan' },
    { pair: [[1, 10], [2.4, 7.6], [2.8, -4], [1, -4]], base: 0.7, height: 1.4, bevel: 0.6, paint: 'iron' },
    { keel: [[3.2, 2.6], [3.2, 1.4]], base: 2.1, height: 0.6, bevel: 0.4, paint: 'white' },
    { keel: [[1.8, -2], [3.4, -3.6], [3.4, -8.6], [1.6, -7.4]], base: 1.8, height: 1.6, bevel: 1, paint: 'iron' },
    { keel: [[1.2, -3.8], [1.2, -6]], base: 3.5, height: 0.3, bevel: 0.2, paint: 'white' },
  ],
};

export const missileGun: Drawing = {
  radius: 8,
  parts: [
    { pair: [[2.6, 8.2], [4.2, 5], [1, 5]], base: 0.6, height: 1.4, bevel: 1.1, paint: 'rose' },
    { pair: [[1, 5], [4.2, 5], [4.2, -4.6], [5.8, -7.8], [1, -7]], base: 0.5, height: 1.6, bevel: 1.1, paint: 'white' },
    { keel: [[4.4, 2.2], [5.4, 1], [5.4, -3.6], [4.4, -4.6]], base: 2.1, height: 1.3, bevel: 0.9, paint: 'iron' },
    { pair: box(1.4, 0.4, 3.6, -2.8), base: 3.5, height: 0.2, bevel: 0.1, paint: 'rose' },
  ],
};

export const beamGun: Drawing = {
  radius: 8,
  parts: [
    { pair: [[1.6, 0], [4.4, -3], [4.4, -7.6], [1.6, -5]], base: 0, height: 1, bevel: 0.7, paint: 'steel' },
    { keel: [[0, 8.6], [2.4, 5.4], [0, 2]], base: 0.8, height: 1.8, bevel: 1.8, paint: 'green' },
    { keel: [[0, 3.6], [2.8, 4], [4, 6], [4.2, 3], [2, 0.6], [2.4, -5], [1.2, -7.6]], base: 1.6, height: 1.6, bevel: 0.9, paint: 'iron' },
    { keel: [[0.7, 1], [0.9, -4.8]], base: 3.3, height: 0.2, bevel: 0.1, paint: 'green' },
  ],
};

export const arcGun: Drawing = {
  radius: 8,
  parts: [
    { pair: [[1.4, -2], [3.6, -3], [6, 2], [4.6, 6], [1.8, 8.6], [3.2, 4.8], [3.4, 2]], base: 0, height: 1.6, bevel: 0.9, paint: 'iron' },
    { lone: [[0.8, 7.4], [-1.6, 3.2], [-0.2, 3.2], [-0.8, 0], [1.6, 4.4], [0.2, 4.4]], base: 0.4, height: 0.4, bevel: 0.1, paint: 'lamp' },
    { lone: disc(4, 6, [0, -4]), base: 1.4, height: 1.4, bevel: 1, paint: 'steel' },
    { lone: disc(2.2, 6, [0, -4]), base: 2.9, height: 1.2, bevel: 1.2, paint: 'lamp' },
  ],
};

export const mineGun: Drawing = {
  radius: 8,
  parts: [
    { keel: [[0, -1], [3, 0], [5, 4], [6.2, 0], [4.6, -5], [3, -8]], base: 0, height: 1.8, bevel: 1, paint: 'iron' },
    { keel: [[2, -3.6], [1.6, -6]], base: 1.9, height: 0.2, bevel: 0.1, paint: 'eye' },
    { keel: [[0, 8.6], [1.1, 5.6], [4, 6.8], [2.8, 3.8], [4, 0.8], [1.1, 2], [0, -1]], base: 1.9, height: 0.8, bevel: 0.5, paint: 'white' },
    { lone: disc(2.1, 8, [0, 3.8]), base: 2.8, height: 1.2, bevel: 1.2, paint: 'eye' },
  ],
};
