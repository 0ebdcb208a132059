// Star Attackers. Each fills 16 by 12. The enemies face down the screen, and their two frames differ in outline.

import type { Drawing, DrawingPart } from '@assets/sprites/3d/drawing';
import { disc } from '@assets/sprites/3d/outline-builders';

const MOTH_BODY: readonly DrawingPart[] = [
  { keel: [[0, 5], [1.6, 1.6], [1.9, -2.4], [0.9, -4]], base: 2.4, height: 1.6, bevel: 1.1, paint: 'livery' },
  { keel: [[0, -0.2], [1.1, -1.9], [0, -3.4]], base: 4.1, height: 0.4, bevel: 0.3, paint: 'lamp' },
];

/** Wings spread. */
export const moth1: Drawing = {
  radius: 8,
  parts: [
    { pair: [[0.4, -3], [1.6, -3], [3.4, -5.8], [1.6, -5.4]], base: 0, height: 0.6, bevel: 0.4, paint: 'white' },
    { pair: [[1, 0], [5.4, 1.4], [5.2, 5.8], [1.6, 3.8]], base: 0, height: 0.8, bevel: 0.8, paint: 'ember' },
    { pair: [[1, 1.4], [6.2, 1.8], [7.9, -1], [7.4, -4.8], [1, -2]], base: 0.9, height: 1, bevel: 1, paint: 'brass' },
    ...MOTH_BODY,
  ],
};

/** Wings swept back. */
export const moth2: Drawing = {
  radius: 8,
  parts: [
    { pair: [[0.4, -3], [1.6, -2.6], [4.6, -4.8], [2.4, -5.2]], base: 0, height: 0.6, bevel: 0.4, paint: 'white' },
    { pair: [[1, 0], [4, 2.4], [3, 5.9], [1, 4]], base: 0, height: 0.8, bevel: 0.8, paint: 'ember' },
    { pair: [[1, 0.8], [4.4, 4.8], [7.8, 5.6], [6.8, 0.4], [1, -2.6]], base: 0.9, height: 1, bevel: 1, paint: 'brass' },
    ...MOTH_BODY,
  ],
};

const PINCER_BODY: readonly DrawingPart[] = [
  { keel: [[0, 5.8], [1.6, 4.4], [4.4, 5.2], [3.8, 1.6], [1.6, -1.2]], base: 1.6, height: 1.6, bevel: 1.2, paint: 'livery' },
  { keel: [[0, 2], [2.6, 3], [1.2, 0.4], [0, 0]], base: 3.3, height: 0.4, bevel: 0.2, paint: 'lamp' },
];

/** Jaws wide. */
export const pincer1: Drawing = {
  radius: 8,
  parts: [
    { keel: [[1.4, 0], [0, -3.6]], base: 0, height: 1, bevel: 0.8, paint: 'white' },
    { pair: [[5, -1], [7.7, -1], [7.4, -4], [5.2, -5.9]], base: 0, height: 0.5, bevel: 0.5, paint: 'white' },
    { pair: [[2.6, 3.6], [6.6, 3.8], [7.9, 1], [7.8, -2.6], [4.6, -1.6], [4.8, 0.8], [2.6, 1]], base: 0.6, height: 1.2, bevel: 1, paint: 'livery' },
    ...PINCER_BODY,
  ],
};

/** Jaws shut. */
export const pincer2: Drawing = {
  radius: 8,
  parts: [
    { pair: [[3, 1.4], [7.8, 4.8], [6.6, 0.6]], base: -0.6, height: 0.8, bevel: 0.7, paint: 'ember' },
    { pair: [[3.4, -2.6], [5, -4.6], [2.8, -5.8], [0.3, -5]], base: 0, height: 0.5, bevel: 0.5, paint: 'white' },
    { pair: [[2.6, 3], [5.6, 1.8], [6.8, -1.4], [4.8, -5], [2.6, -2.6], [3.6, -0.8], [2, 0.6]], base: 0.6, height: 1.2, bevel: 1, paint: 'livery' },
    ...PINCER_BODY,
  ],
};

/** A flat bell, with its arms flung out. */
export const jelly1: Drawing = {
  radius: 8,
  parts: [
    { pair: [[3.4, 1], [5.6, 1], [6, -2], [7.9, -4.4], [4.2, -3]], base: 0, height: 0.6, bevel: 0.4, paint: 'rose' },
    { pair: [[0.4, 1], [2.6, 1], [2.2, -2.4], [3.4, -5.6], [0.6, -3.2]], base: 0, height: 0.6, bevel: 0.4, paint: 'rose' },
    { keel: [[2.4, 5], [5.8, 3.6], [7.8, -0.2], [4.8, 0.2], [2.6, -1], [0, -0.2]], base: 0.8, height: 2, bevel: 1.6, paint: 'plum' },
    { lone: disc(1.9, 6, [0, 2.2]), base: 2.9, height: 0.7, bevel: 0.7, paint: 'white' },
  ],
};

/** A tall bell, with its arms drawn in. */
export const jelly2: Drawing = {
  radius: 8,
  parts: [
    { pair: [[3, 0], [5.2, 0], [5.2, -3.2], [2.4, -5.6], [3.2, -2.8]], base: 0, height: 0.6, bevel: 0.4, paint: 'rose' },
    { keel: [[1.3, 0], [1.5, -3.2], [0, -5.9]], base: 0, height: 0.6, bevel: 0.4, paint: 'rose' },
    { keel: [[1.8, 5.9], [4.6, 4.2], [6.4, -1.6], [4, -0.8], [2.2, -2], [0, -1.2]], base: 0.8, height: 2, bevel: 1.6, paint: 'plum' },
    { lone: disc(2.2, 6, [0, 2]), base: 2.9, height: 0.7, bevel: 0.7, paint: 'white' },
  ],
};

const BEETLE_HEAD: readonly DrawingPart[] = [
  { keel: [[2.6, -1], [2.6, -3.4], [1, -4.2], [0, -5.9]], base: 2.8, height: 1, bevel: 0.7, paint: 'steel' },
  { keel: [[1.8, -1.9], [1.3, -3.1]], base: 3.9, height: 0.3, bevel: 0.1, paint: 'lamp' },
];

/** Shell shut, on its legs. */
export const beetle1: Drawing = {
  radius: 8,
  parts: [
    { pair: [[3, 4], [7.6, 5], [5.6, 2], [7.9, 0.2], [5.4, -1], [7, -5.2], [2, -1.6]], base: 0, height: 0.7, bevel: 0.6, paint: 'livery' },
    { pair: [[0.25, 5.8], [3.2, 5.2], [5, 2.2], [4.4, -1.8], [0.25, -1.8]], base: 0.9, height: 1.8, bevel: 1.4, paint: 'ember' },
    ...BEETLE_HEAD,
  ],
};

/** Shell open, on a glowing back. */
export const beetle2: Drawing = {
  radius: 8,
  parts: [
    { pair: [[2, -1], [5.6, -2.6], [4.2, -5.8], [3.8, -3.4]], base: 0, height: 0.7, bevel: 0.6, paint: 'livery' },
    { keel: [[0, 5.8], [2.6, 3.6], [2.6, -1.6]], base: 0, height: 0.7, bevel: 0.7, paint: 'lamp' },
    { pair: [[4.4, 5.2], [7.2, 3.6], [7.9, 0.4], [4.8, -2.2], [0.5, -1.4]], base: 0.9, height: 1.8, bevel: 1.4, paint: 'ember' },
    ...BEETLE_HEAD,
  ],
};

export const defender: Drawing = {
  radius: 8,
  engines: [[0, -5.4, 1.6]],
  parts: [
    { keel: [[1.6, 1.6], [6.8, -2], [6.8, -5], [2, -4]], base: 0, height: 1, bevel: 0.8, paint: 'white' },
    { pair: [[7, 2.2], [7.9, -1.6], [7.7, -5.8], [6, -4.6], [6, -1.6]], base: 1.1, height: 0.8, bevel: 0.6, paint: 'cyan' },
    { keel: [[0, 6.2], [1.6, 3], [2.7, -2], [1.7, -5.6]], base: 1.2, height: 1.8, bevel: 1.2, paint: 'white' },
    { keel: [[0, 2], [1.2, -1.4], [0, -3.4]], base: 3.1, height: 0.6, bevel: 0.6, paint: 'glass' },
  ],
};
