// The outlaws' guns. They are home-made, so each has some rust or brass, and a shape that says what it does.

import type { Drawing } from './drawing';
import { arc, box, cog, disc } from './outline-builders';

export const ricochetGun: Drawing = {
  radius: 8,
  parts: [
    { keel: [[1.9, 9], [1.1, 7], [1.3, 0]], base: 0.4, height: 1.6, bevel: 0.8, paint: 'brass' },
    { keel: [[1.6, -4], [2.8, -8.4], [1.4, -9]], base: 0, height: 1.6, bevel: 0.8, paint: 'rust' },
    { lone: disc(4.6, 12, [0, -2]), base: 1.2, height: 1.8, bevel: 0.8, paint: 'iron' },
    ...[0, 1, 2, 3, 4, 5].map((chamber) => ({ lone: disc(1, 8, [2.7 * Math.sin(chamber * 1.047), 2.7 * Math.cos(chamber * 1.047) - 2]), base: 3.1, height: 0.6, bevel: 0.6, paint: 'lamp' as const })),
  ],
};

export const harpoonGun: Drawing = {
  radius: 8,
  parts: [
    { pair: [[1, 1.6], [5, 0.6], [7.4, -2.6], [4.6, -1], [1, -0.6]], base: 0, height: 1.2, bevel: 0.6, paint: 'rust' },
    { keel: [[1.8, 2.6], [2.2, -7.6]], base: 0.6, height: 1.4, bevel: 0.7, paint: 'iron' },
    { keel: [[0, 11], [2.8, 5.2], [0.6, 6.4], [0.6, -3]], base: 2, height: 0.9, bevel: 0.6, paint: 'white' },
    { lone: disc(3, 10, [0, -5.4]), base: 2.1, height: 1.3, bevel: 0.6, paint: 'sand' },
    { lone: disc(1.2, 8, [0, -5.4]), base: 3.5, height: 0.4, bevel: 0.3, paint: 'cyan' },
  ],
};

export const augerGun: Drawing = {
  radius: 8,
  parts: [
    { keel: [[0, 10.6], [3.6, 0]], base: 0, height: 2.4, bevel: 2, paint: 'steel' },
    ...[1.2, 3.8, 6.4].map((along) => ({ lone: [[-4.4 + along * 0.36, along - 0.8], [-4.1 + along * 0.36, along + 0.2], [3.7 - along * 0.36, along + 1.8], [4 - along * 0.36, along + 0.8]] as const, base: 1.8, height: 0.9, bevel: 0.4, paint: 'brass' as const })),
    { keel: [[4.4, 0], [4.4, -4.6], [2.6, -8]], base: 0.4, height: 2.6, bevel: 1, paint: 'rust' },
    { lone: cog(1.6, 2.5, 7).map(([across, along]) => [across, along - 3.6] as const), base: 3.1, height: 0.6, bevel: 0.2, paint: 'iron' },
  ],
};

export const snareGun: Drawing = {
  radius: 8,
  parts: [
    { pair: [[0.6, -2], [4.4, 6.4], [6.4, 5.4], [3, -4]], base: 0, height: 1.5, bevel: 0.7, paint: 'iron' },
    { keel: [[5, 6.9], [5, 6.2]], base: 0.6, height: 0.4, bevel: 0.1, paint: 'lamp' },
    { pair: disc(1.9, 8, [5.4, 6.4]), base: 1.4, height: 1.5, bevel: 1.3, paint: 'brass' },
    { keel: [[2, -0.6], [3.6, -3], [3, -8]], base: 1.2, height: 1.8, bevel: 1, paint: 'plum' },
    ...[-3.2, -5.6].map((along) => ({ lone: box(-3.6, along + 0.5, 3.6, along - 0.5), base: 2.8, height: 0.5, bevel: 0.3, paint: 'brass' as const })),
  ],
};

export const prismGun: Drawing = {
  radius: 8,
  parts: [
    { pair: [[1.6, -3], [5.6, 0], [5.8, 3.6], [4, 1]], base: 0, height: 1.6, bevel: 0.7, paint: 'brass' },
    { keel: [[0, 9.6], [4.8, 0.8]], base: 0.8, height: 3, bevel: 2.6, paint: 'frost' },
    { keel: [[3, 0.6], [2.2, -2], [2.8, -8]], base: 0.6, height: 2, bevel: 1, paint: 'pitch' },
    { lone: box(-1.7, -2.6, -0.8, -6.6), base: 2.7, height: 0.2, bevel: 0.1, paint: 'lamp' },
    { lone: box(-0.45, -2.6, 0.45, -6.6), base: 2.7, height: 0.2, bevel: 0.1, paint: 'green' },
    { lone: box(0.8, -2.6, 1.7, -6.6), base: 2.7, height: 0.2, bevel: 0.1, paint: 'cyan' },
  ],
};

export const icicleGun: Drawing = {
  radius: 8,
  parts: [
    { pair: [[1.6, -1], [4.6, 6], [4.4, -2]], base: 0, height: 1.3, bevel: 1, paint: 'frost' },
    { keel: [[0, 11], [1.9, 0]], base: 0.6, height: 1.8, bevel: 1.6, paint: 'frost' },
    { keel: [[4.8, 0], [4.8, -2.4], [2.6, -4], [2.6, -8]], base: 1, height: 1.8, bevel: 0.9, paint: 'navy' },
    { lone: disc(1.9, 6, [0, -3]), base: 2.9, height: 0.9, bevel: 0.8, paint: 'cyan' },
  ],
};

export const torchGun: Drawing = {
  radius: 8,
  parts: [
    { keel: [[3.6, 8], [1.2, 4], [1.2, -3]], base: 0.6, height: 1.8, bevel: 0.9, paint: 'iron' },
    { keel: [[3.2, 9], [3.7, 7.8]], base: 1, height: 1.6, bevel: 0.4, paint: 'ember' },
    { pair: [[1.2, 0], [2.2, 1.4], [4.2, 1.4], [5.2, 0], [5.2, -6.6], [4.2, -8], [2.2, -8], [1.2, -6.6]], base: 0.4, height: 2.4, bevel: 1.8, paint: 'rust' },
    { keel: [[5.4, -2.4], [5.4, -3.8]], base: 2.4, height: 0.7, bevel: 0.3, paint: 'brass' },
  ],
};

export const sinkerGun: Drawing = {
  radius: 8,
  parts: [
    { keel: [[2.4, -2], [3.8, -5], [2.4, -8.4]], base: 0, height: 2, bevel: 1, paint: 'plum' },
    { lone: arc(3.8, 6, 28, 332).map(([across, along]) => [across, along + 2.6] as const), base: 0.8, height: 1.6, bevel: 0.7, paint: 'brass' },
    { lone: disc(3.3, 12, [0, 2.6]), base: 0.6, height: 0.4, bevel: 0.1, paint: 'rose' },
    { lone: disc(2.6, 12, [0, 2.6]), base: 1.2, height: 2.2, bevel: 2, paint: 'pitch' },
  ],
};
