// The Salamander: a furnace with a head, a tail that swings, and a frill of radiator fins.

import type { Drawing } from '../drawing';
import { arc, disc } from '../outline-builders';

export const salamander: Drawing = {
  radius: 40,
  parts: [
    { pair: [[10, 18], [24, 27], [27, 36], [24, 46], [33, 37], [38, 40], [35, 30], [29, 20], [17, 9]], base: -2, height: 3, bevel: 2, paint: 'shade' },
    { pair: [[10, -22], [22, -31], [24, -45], [29, -36], [37, -39], [32, -28], [18, -13]], base: -2, height: 3, bevel: 2, paint: 'shade' },
    { keel: [[4, 49], [6, 30]], base: 0, height: 0.6, bevel: 0.4, paint: 'eye' },
    { pair: [[0.6, 42], [4, 48], [3, 57], [11, 47], [15, 33], [10, 20], [0.6, 20]], base: 2, height: 4.6, bevel: 3.2, paint: 'livery' },
    { pair: [[6, 39], [9.6, 36], [10, 31], [6.4, 34]], base: 6.7, height: 0.6, bevel: 0.4, paint: 'lamp' },
    { keel: [[9, 27], [20, 17], [25, 0], [20, -18], [9, -30]], base: 4, height: 4, bevel: 3, paint: 'pitch' },
    { lone: arc(16, 20, -7, 7), turns: 12, base: 8.1, height: 0.3, bevel: 0.1, paint: 'eye' },
    { keel: [[0, 32], [3.6, 23], [2.6, 14]], turns: 2, base: 8.4, height: 2.6, bevel: 2, paint: 'ember' },
    { lone: disc(14.6, 8), base: 8.2, height: 1.8, bevel: 1.4, paint: 'brass' },
    { lone: disc(10.4, 8), base: 10.1, height: 1.4, bevel: 4, paint: 'eye' },
  ],
};

export const salamanderFin: Drawing = {
  radius: 40,
  parts: [
    { keel: [[0, 48], [5.6, 38], [2.6, 14]], base: 1, height: 2, bevel: 1.6, paint: 'livery' },
    { keel: [[0, 42], [2, 37], [0.8, 24]], base: 3.1, height: 0.3, bevel: 0.2, paint: 'lamp' },
  ],
};

export const salamanderJoint: Drawing = {
  radius: 40,
  parts: [
    { keel: [[6, 6], [10, 0], [14, -10], [6, -6], [0, -12]], base: -1, height: 3.6, bevel: 2.6, paint: 'livery' },
    { keel: [[0, 3], [2.6, -2], [0, -7]], base: 2.7, height: 1, bevel: 1, paint: 'eye' },
  ],
};

export const salamanderLid: Drawing = {
  radius: 40,
  parts: [{ keel: [[4, 12.6], [8.4, 9.4], [0, 1]], base: 11.8, height: 2.4, bevel: 1.8, paint: 'iron' }],
};
