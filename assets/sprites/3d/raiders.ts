// Raiders are warm and clawed. Each has an outline that no other has, so it can be told without its colour.

import type { Drawing } from './drawing';

/** Two sickles that point at their prey. */
export const chaser: Drawing = {
  radius: 13.5,
  engines: [[0, -15, 3]],
  parts: [
    { pair: [[3, -11], [9, -17], [8, -8], [3, -4]], base: -0.6, height: 1, bevel: 0.9, paint: 'shade' },
    { pair: [[3, -7], [11, -10], [18, -2], [16.5, 10], [8.5, 21], [11.5, 8], [10, 1.5], [3, 2]], base: 0, height: 2.2, bevel: 2, paint: 'livery' },
    { pair: [[12.5, -5], [15.2, -1], [14.2, 7], [13, 0]], base: 2.3, height: 0.2, bevel: 0.1, paint: 'lamp' },
    { keel: [[0, 13], [3.2, 8], [6, -1], [5.5, -9], [3, -15]], base: 2, height: 3.2, bevel: 2.6, paint: 'iron' },
    { keel: [[0, 6.5], [2.6, 0.5], [0, -4]], base: 5.3, height: 1.1, bevel: 1, paint: 'eye' },
  ],
};

/** A long gun on a broad, swept wing. */
export const shooter: Drawing = {
  radius: 15.5,
  engines: [[5.5, -13, 2.2]],
  parts: [
    { keel: [[1.5, 24], [1.5, 19.5], [2.3, 19], [2.3, 2]], base: 0.4, height: 2, bevel: 1, paint: 'steel' },
    { pair: [[3, 7], [13, 3], [22, -7], [23, -18], [17, -8.5], [10, -6], [3, -8]], base: 0, height: 2, bevel: 1.9, paint: 'ember' },
    { pair: [[11.5, 2], [13.4, 11], [15.6, 0], [14, -5], [12, -4]], base: 1.9, height: 1.6, bevel: 1.2, paint: 'shade' },
    { pair: [[17.4, -4.6], [20.3, -8], [21, -12], [17.4, -7]], base: 2.1, height: 0.2, bevel: 0.1, paint: 'lamp' },
    { pair: [[3.4, -2], [7.8, -3.5], [7.6, -13], [3.4, -13]], base: 1.6, height: 2, bevel: 1.2, paint: 'steel' },
    { keel: [[2.6, 10], [5.6, 4], [4.6, -6], [0, -12]], base: 2.6, height: 3.2, bevel: 2.4, paint: 'iron' },
    { keel: [[1.9, 5], [2.8, 2.6], [0, -1.6]], base: 5.9, height: 0.9, bevel: 0.7, paint: 'eye' },
  ],
};

/** A block between two slabs of armour, with three barrels. */
export const tank: Drawing = {
  radius: 19.5,
  engines: [[5.5, -19.5, 2.8], [16, -16, 1.6]],
  parts: [
    { keel: [[1.7, 24], [1.7, 6]], base: 1, height: 2.2, bevel: 1, paint: 'steel' },
    { pair: [[6.4, 21], [9.2, 20.2], [6.4, 6], [3.4, 7]], base: 1, height: 2, bevel: 1, paint: 'steel' },
    { keel: [[15, 5], [15, -9]], base: -1, height: 1.6, bevel: 0.6, paint: 'iron' },
    { pair: [[11, 9], [14.5, 19], [21, 10], [22.5, -7], [19, -16], [12, -16], [11, -9]], base: 0.6, height: 4, bevel: 2.6, paint: 'shade' },
    { pair: [[14.6, 6], [18.4, 6], [18.8, 3.6], [14.6, 3.6]], base: 4.7, height: 0.3, bevel: 0.1, paint: 'lamp' },
    { pair: [[14.6, 1], [19, 1], [19.4, -7], [17.4, -12], [14.6, -12]], base: 4.6, height: 1.2, bevel: 0.9, paint: 'livery' },
    { pair: [[2.4, -12], [8.8, -12], [8.2, -19.5], [3, -19.5]], base: 0.8, height: 2.6, bevel: 1.2, paint: 'steel' },
    { keel: [[5.5, 13], [10, 5], [10, -9], [6, -15]], base: 2, height: 4.4, bevel: 2.8, paint: 'iron' },
    { keel: [[2.8, 7], [6, 2], [6, -4], [2.8, -8.5]], base: 6.4, height: 2.2, bevel: 1.7, paint: 'livery' },
    { keel: [[0, 3.6], [2.6, -0.6], [0, -4.8]], base: 8.7, height: 1, bevel: 0.9, paint: 'eye' },
  ],
};

/** Three shards, clamped round a glowing heart. */
export const splitter: Drawing = {
  radius: 15.5,
  engines: [[0, -9, 3]],
  parts: [
    { keel: [[2.4, -3], [4.6, -9], [0, -14]], turns: 3, base: 0, height: 2, bevel: 1.4, paint: 'steel' },
    { pair: [[3, 6], [10, 7], [9, 18], [6.6, 11.5]], turns: 3, base: 0.4, height: 1.4, bevel: 1.2, paint: 'shade' },
    { keel: [[0, 22], [5.6, 10], [3.6, 3.5]], turns: 3, base: 1.4, height: 3, bevel: 2.8, paint: 'plum' },
    { keel: [[0, 14.5], [1.5, 10.5], [0, 7.5]], turns: 3, base: 4.5, height: 0.5, bevel: 0.4, paint: 'lamp' },
    { keel: [[3.4, 5.8], [6.8, 0], [3.4, -5.8]], base: 3, height: 2.4, bevel: 1.4, paint: 'iron' },
    { keel: [[0, 4], [3.5, 2], [3.5, -2], [0, -4]], base: 5.5, height: 1.8, bevel: 2, paint: 'rose' },
  ],
};

export const shard: Drawing = {
  radius: 8,
  engines: [[0, -7, 2]],
  parts: [
    { pair: [[2, -5], [9, -5], [8, 6], [5.6, -0.5]], base: 0, height: 1.4, bevel: 1.2, paint: 'shade' },
    { keel: [[0, 12], [5.2, -1], [3, -7.5]], base: 1, height: 3, bevel: 2.8, paint: 'plum' },
    { keel: [[0, 4], [1.7, -0.5], [0, -3.5]], base: 4.1, height: 0.5, bevel: 0.4, paint: 'lamp' },
  ],
};
