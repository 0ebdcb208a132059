// The props that only staged scenes show.

import type { Drawing } from '@assets/sprites/3d/drawing';
import { arc, box, cog, disc, rotateOutline } from '@assets/sprites/3d/outline-builders';

export const lampCage: Drawing = {
  radius: 40,
  parts: [
    { lone: arc(33, 40, -52, 52), turns: 3, base: 0, height: 3, bevel: 1.8, paint: 'steel' },
    { lone: arc(35, 38, -16, 16), turns: 3, base: 3.1, height: 1, bevel: 0.8, paint: 'brass' },
    { lone: rotateOutline(60, box(-2.6, 44, 2.6, 15)), turns: 3, base: 2, height: 4, bevel: 1.6, paint: 'white' },
    { lone: arc(14, 19, -58, 58), turns: 3, base: 5, height: 3, bevel: 1.6, paint: 'brass' },
  ],
};

export const lampHood: Drawing = {
  radius: 40,
  parts: [
    { lone: [[0, 0], ...arc(0, 42, 0, 180).slice(0, 16)], base: 10, height: 7, bevel: 6, paint: 'navy' },
    { lone: box(0, 40, 3, -40), base: 17.1, height: 1, bevel: 0.8, paint: 'brass' },
  ],
};

export const jetMirror: Drawing = {
  radius: 40,
  parts: [
    { lone: cog(37, 42, 18), base: 0, height: 3, bevel: 1.6, paint: 'brass' },
    { lone: disc(34, 18), base: 3.1, height: 2, bevel: 2, paint: 'white' },
    { lone: disc(30, 18), base: 5.2, height: 2.4, bevel: 12, paint: 'glass' },
  ],
};

export const lightningRod: Drawing = {
  radius: 20,
  parts: [
    { keel: [[2, 20], [3, 4]], turns: 3, base: 0, height: 2, bevel: 1, paint: 'steel' },
    { lone: disc(7, 6), base: 1, height: 14, bevel: 2, paint: 'brass' },
    { lone: disc(3.4, 6), base: 15, height: 26, bevel: 1.4, paint: 'white' },
  ],
};

export const gateBar: Drawing = {
  radius: 40,
  parts: [
    { keel: [[0, 40], [5, 29], [2.4, 30], [2.4, -40]], base: 0, height: 3, bevel: 1.6, paint: 'iron' },
    { keel: [[6, 12], [6, 8]], base: 3, height: 1.4, bevel: 0.8, paint: 'ember' },
    { keel: [[6, -16], [6, -20]], base: 3, height: 1.4, bevel: 0.8, paint: 'ember' },
  ],
};

export const chainLink: Drawing = {
  radius: 20,
  parts: [
    { pair: [[0, 20], [7, 18], [11, 11], [11, -11], [7, -18], [0, -20], [0, -14], [5, -10], [5, 10], [0, 14]], base: 0, height: 4, bevel: 2, paint: 'steel' },
    { pair: box(6.6, 4, 9.4, -4), base: 4.1, height: 0.4, bevel: 0.3, paint: 'ember' },
  ],
};
