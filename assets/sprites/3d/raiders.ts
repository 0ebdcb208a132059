// Raiders are warm and clawed. Each has an outline that no other has, so it can be told without its colour.

import type { Drawing } from './drawing';
import { arc, box, disc } from './outline-builders';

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

/** A spear with a guard, and fins like a dart's. */
export const lancer: Drawing = {
  radius: 15,
  engines: [[0, -15, 3]],
  parts: [
    { pair: [[2, -4], [9, -9], [12.5, -20], [6, -14.5], [2, -14]], base: 0, height: 1.6, bevel: 1.5, paint: 'shade' },
    { keel: [[0, 31], [3.6, 19], [1.6, 16.5], [2.6, 3]], base: 1, height: 2.6, bevel: 2.2, paint: 'ember' },
    { keel: [[0, 26], [1.2, 20], [0, 18]], base: 3.7, height: 0.2, bevel: 0.1, paint: 'lamp' },
    { keel: [[2.6, 9], [7, 5], [13, 8], [11, 0], [4, -4]], base: 2, height: 2.4, bevel: 2, paint: 'livery' },
    { keel: [[0, 6], [4.4, -1], [4.4, -9], [2.6, -15]], base: 3.4, height: 3, bevel: 2.3, paint: 'iron' },
    { keel: [[0, 1], [2.1, -4], [0, -9]], base: 6.5, height: 1, bevel: 0.9, paint: 'eye' },
  ],
};

/** A barbed chevron that is all edge and engine. */
export const dasher: Drawing = {
  radius: 13.5,
  engines: [[3.4, -12, 2.8]],
  parts: [
    { pair: [[0.6, 0], [6.4, 0], [6, -12], [1, -12]], base: 0, height: 2.2, bevel: 1.3, paint: 'steel' },
    { pair: [[4, 0], [11, -4], [13, -19], [7.6, -9]], base: 0.6, height: 1.4, bevel: 1.3, paint: 'shade' },
    { keel: [[0, 19], [9, 6.5], [11.5, 9], [19, -10], [9, -2.6], [0, 0]], base: 2, height: 2.6, bevel: 2.3, paint: 'ember' },
    { keel: [[0, 14], [6.4, 5], [12, -1.4], [5.4, 2.6], [0, 9.6]], base: 4.7, height: 0.2, bevel: 0.1, paint: 'lamp' },
    { keel: [[0, 7], [3.8, 0], [0, -10]], base: 4.6, height: 2.2, bevel: 1.8, paint: 'iron' },
    { keel: [[0, 3.6], [1.7, -0.4], [0, -4.6]], base: 6.9, height: 0.8, bevel: 0.7, paint: 'eye' },
  ],
};

/** A curved plate in front, and a bare engine behind. */
export const bulwark: Drawing = {
  radius: 18,
  engines: [[0, -17, 3.4]],
  parts: [
    { pair: [[2, -3], [4, -5.4], [14, 7], [11, 9]], base: 0, height: 1.6, bevel: 0.9, paint: 'steel' },
    { pair: [[4, -4], [11, -7], [12, -17], [8, -12], [4, -12]], base: 0, height: 1.6, bevel: 1.4, paint: 'shade' },
    { keel: [[2, 13], [2.4, 4], [6.4, 0], [6.4, -10], [3.4, -17]], base: 1.4, height: 3.4, bevel: 2.3, paint: 'iron' },
    { pair: [[15, 4], [21.4, 5], [22.6, -2], [19, -10]], base: 1.4, height: 2, bevel: 1.8, paint: 'shade' },
    { lone: arc(17, 22.5, -76, 76), base: 1.8, height: 2.4, bevel: 1.6, paint: 'steel' },
    { lone: arc(11.5, 19, -80, 80), base: 3.4, height: 3, bevel: 2, paint: 'livery' },
    { pair: arc(14.4, 16.2, 24, 62), base: 6.5, height: 0.2, bevel: 0.1, paint: 'lamp' },
    { keel: [[0, 25], [4, 18], [3, 10]], base: 6, height: 2.2, bevel: 2, paint: 'shade' },
    { keel: [[0, -0.6], [2.8, -5], [0, -10]], base: 4.9, height: 1.1, bevel: 1, paint: 'eye' },
  ],
};

/** Three prongs, with a lit launch deck in each gap. */
export const carrier: Drawing = {
  radius: 26,
  engines: [[6, -27, 3.4], [17, -23, 2.6]],
  parts: [
    { pair: [[2, -16], [10, -16], [9.4, -27], [2.6, -27]], base: -1, height: 3, bevel: 1.5, paint: 'steel' },
    { pair: [[13.6, -14], [20.4, -14], [20, -23], [14, -23]], base: -1, height: 2.6, bevel: 1.4, paint: 'steel' },
    { keel: [[19, 16], [19, -12]], base: -1.6, height: 1, bevel: 0.6, paint: 'iron' },
    { pair: box(9.6, 15, 12.4, -5), base: -0.5, height: 0.2, bevel: 0.1, paint: 'lamp' },
    { pair: [[11, 7], [15, -2], [11, -0.4], [7, -2]], base: 0, height: 1.6, bevel: 1.4, paint: 'ember' },
    { pair: [[22, 2], [31, -7], [30, -22], [22, -13]], base: 0, height: 1.8, bevel: 1.7, paint: 'shade' },
    { keel: [[0, -4], [13, -6], [16.5, -2], [16.5, 18], [14, 31], [24, 19], [26, -4], [22, -17], [10, -20]], base: 1.6, height: 3.8, bevel: 2.6, paint: 'livery' },
    { pair: [[20, 15], [21.8, 14], [22.6, 0], [20, 0]], base: 5.5, height: 0.2, bevel: 0.1, paint: 'lamp' },
    { pair: [[10, -9.4], [20.6, -8], [19, -14], [10, -16]], base: 5.5, height: 1, bevel: 0.9, paint: 'shade' },
    { keel: [[0, 25], [4.6, 17], [5, 0], [8, -8], [7, -18], [3, -23]], base: 3.4, height: 4.4, bevel: 2.6, paint: 'iron' },
    { keel: [[0, 17], [1.6, 13], [1.6, 1], [0, -1]], base: 7.9, height: 0.8, bevel: 0.7, paint: 'livery' },
    { keel: [[0, -4], [3.8, -10], [0, -17]], base: 7.9, height: 1.4, bevel: 1.3, paint: 'eye' },
  ],
};

export const rammer: Drawing = {
  radius: 7,
  engines: [[0, -5, 2]],
  parts: [
    { keel: [[2.2, 0], [1.8, -5.6]], base: 0, height: 1.6, bevel: 0.9, paint: 'iron' },
    { keel: [[0, 10], [7.6, -7], [0, -3]], base: 1, height: 2.6, bevel: 2.4, paint: 'ember' },
    { keel: [[0, 4], [1.7, -0.6], [0, -1.6]], base: 3.7, height: 0.4, bevel: 0.3, paint: 'lamp' },
  ],
};

/** A rifle with a scope on one side and a single blade on the other. */
export const marksman: Drawing = {
  radius: 14.5,
  engines: [[0, -16, 2.4]],
  parts: [
    { keel: [[2.3, 34], [2.3, 30], [1.1, 29], [1.3, 4]], base: 0.6, height: 1.8, bevel: 0.9, paint: 'steel' },
    { lone: [[-2, 2], [-9, -1], [-13, 5], [-14, -6], [-7, -19], [-7, -9], [-2, -8]], base: 0, height: 2, bevel: 1.8, paint: 'plum' },
    { lone: [[2, -5], [7, -7], [8, -18], [2, -12]], base: 0, height: 1.6, bevel: 1.4, paint: 'shade' },
    { keel: [[1.8, 17], [3, 13], [3, 0]], base: 2, height: 1.8, bevel: 1.3, paint: 'plum' },
    { keel: [[2.6, 4], [4.2, -1], [3.8, -10], [2.2, -16]], base: 2.6, height: 2.8, bevel: 2, paint: 'iron' },
    { lone: disc(5.6, 8, [8, 0]), base: 2.8, height: 2, bevel: 1.3, paint: 'livery' },
    { lone: disc(3, 8, [8, 0]), base: 4.9, height: 1.2, bevel: 1.4, paint: 'rose' },
    { keel: [[0, 0], [1.7, -4], [0, -9]], base: 5.5, height: 0.8, bevel: 0.7, paint: 'eye' },
  ],
};

/** A small head on a swollen rack of mines. */
export const mineLayer: Drawing = {
  radius: 17.5,
  engines: [[15, -13, 2]],
  parts: [
    { pair: [[2, 9], [8, 9], [10, 16], [5, 23], [6.4, 16], [2, 14]], base: 0, height: 1.6, bevel: 1.4, paint: 'shade' },
    { keel: [[10, 2], [11, -14], [5, -20]], base: 0, height: 1.2, bevel: 0.8, paint: 'iron' },
    { keel: [[5, 8], [14, 4], [19, -5], [17, -15], [9, -23], [11.6, -13], [10.6, -3], [6, 0]], base: 1.2, height: 3.4, bevel: 2.4, paint: 'ember' },
    { pair: disc(4.4, 8, [5.2, -6]), base: 1.4, height: 2, bevel: 1.5, paint: 'steel' },
    { pair: disc(2.3, 6, [5.2, -6]), base: 3.5, height: 0.9, bevel: 0.9, paint: 'rose' },
    { lone: disc(4.8, 8, [0, -15]), base: 1.4, height: 2, bevel: 1.5, paint: 'steel' },
    { lone: disc(2.5, 6, [0, -15]), base: 3.5, height: 0.9, bevel: 0.9, paint: 'rose' },
    { keel: [[2, 17], [5, 11], [4.4, 4], [0, 0.6]], base: 3.8, height: 2.8, bevel: 2, paint: 'iron' },
    { keel: [[0, 13.6], [2.2, 9.4], [0, 5]], base: 6.7, height: 0.9, bevel: 0.8, paint: 'eye' },
  ],
};

/** Two square pods on a crossbar, with their warheads showing. */
export const missileBoat: Drawing = {
  radius: 17.5,
  engines: [[0, -19, 3.2]],
  parts: [
    { pair: [[2, -9], [9, -15], [9, -21], [2, -16]], base: 0, height: 1.4, bevel: 1.3, paint: 'shade' },
    { keel: [[12, 3], [12, -3]], base: 0, height: 1.8, bevel: 0.9, paint: 'steel' },
    { pair: [[11.4, 17], [13.4, 12.6], [13.4, 6], [9.4, 6], [9.4, 12.6]], base: 0.8, height: 2, bevel: 1.5, paint: 'white' },
    { pair: [[17, 17], [19, 12.6], [19, 6], [15, 6], [15, 12.6]], base: 0.8, height: 2, bevel: 1.5, paint: 'white' },
    { pair: [[7.6, 9], [20.8, 9], [20.8, -11], [17, -7], [7.6, -7]], base: 2, height: 3.2, bevel: 1.7, paint: 'plum' },
    { pair: box(10.2, 6.2, 18.2, 4.2), base: 5.3, height: 0.2, bevel: 0.1, paint: 'lamp' },
    { pair: box(10.2, 1.8, 18.2, -4.2), base: 5.3, height: 0.8, bevel: 0.8, paint: 'shade' },
    { keel: [[0, 11], [4.6, 5], [5, -9], [3, -19]], base: 2, height: 3.6, bevel: 2.4, paint: 'iron' },
    { keel: [[0, 5.6], [2.3, 0.6], [0, -5]], base: 5.7, height: 1, bevel: 0.9, paint: 'eye' },
  ],
};

/** An open ring round a green lamp. */
export const mender: Drawing = {
  radius: 15,
  engines: [[0, -18, 2.6]],
  parts: [
    { keel: [[1.3, 0], [1.3, -12]], turns: 3, base: 0, height: 1.4, bevel: 0.7, paint: 'steel' },
    { pair: [[5, 10.4], [8.6, 12.6], [6.4, 18], [2, 21], [4, 16]], base: 0.4, height: 1.6, bevel: 1.2, paint: 'steel' },
    { lone: arc(11, 16.4, 26, 334), base: 1.2, height: 2.4, bevel: 1.8, paint: 'ember' },
    { pair: disc(3, 6, [12, 6.8]), base: 3.6, height: 1, bevel: 1, paint: 'green' },
    { keel: [[3, -9.4], [5.4, -13], [3, -18.4]], base: 3, height: 2.2, bevel: 1.5, paint: 'iron' },
    { lone: disc(6.8, 8), base: 1.6, height: 2.4, bevel: 1.2, paint: 'iron' },
    { keel: [[1.6, 4.6], [1.6, 1.6], [4.6, 1.6], [4.6, -1.6], [1.6, -1.6], [1.6, -4.6]], base: 4.1, height: 0.6, bevel: 0.3, paint: 'green' },
  ],
};

export const mine: Drawing = {
  radius: 8,
  parts: [
    { keel: [[0, 11.5], [2.2, 4]], turns: 8, base: 0, height: 1.8, bevel: 1.6, paint: 'livery' },
    { lone: disc(6.2, 8), base: 1.2, height: 2.6, bevel: 2, paint: 'iron' },
    { lone: disc(3.2, 8), base: 3.9, height: 1.4, bevel: 1.6, paint: 'rose' },
  ],
};

/** White, so that it can take the colour of whoever fired it. */
export const missile: Drawing = {
  radius: 7,
  engines: [[0, -7.6, 1.8]],
  parts: [
    { keel: [[1.6, -1], [5, -6], [5, -8.6], [1.6, -6.6]], base: 0, height: 0.8, bevel: 0.8, paint: 'white' },
    { keel: [[0, 9.6], [2.2, 5], [2.2, -5], [1.5, -7.6]], base: 0.8, height: 2.2, bevel: 1.6, paint: 'white' },
    { keel: [[2.1, 4.4], [2.1, 3.4]], base: 2.8, height: 0.4, bevel: 0.3, paint: 'steel' },
  ],
};
