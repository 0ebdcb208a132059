// The Eventide: an eclipse with wings. A corona of blades turns behind the black shells that shut over its core.

import type { Drawing } from '../drawing';
import { arc, disc } from '../outline-builders';

export const eventide: Drawing = {
  radius: 40,
  engines: [[13, -38, 3.6], [27, -30, 2.6]],
  parts: [
    { keel: [[10, -18], [18, -24], [17, -38], [9, -38], [6, -46], [0, -62]], base: 0, height: 3.4, bevel: 2.4, paint: 'iron' },
    { keel: [[3.4, -26], [2.6, -42], [0, -52]], base: 3.5, height: 1.4, bevel: 1.2, paint: 'livery' },
    { pair: [[16, -8], [36, -10], [46, -24], [45, -46], [36, -29], [22, -30]], base: 0.4, height: 3, bevel: 2.6, paint: 'shade' },
    { pair: [[16, -18], [36, -18], [51, -4], [56, 18], [48, 42], [30, 60], [40, 38], [42, 20], [35, 7], [20, 6]], base: 2, height: 4.6, bevel: 3.6, paint: 'livery' },
    { pair: [[33, -11], [45, -1], [50, 18], [45, 34], [45.6, 18], [40, 3]], base: 6.7, height: 1, bevel: 0.9, paint: 'pitch' },
    { pair: [[44, 4], [48.4, 18], [46.6, 25], [46.4, 17]], base: 7.8, height: 0.2, bevel: 0.1, paint: 'lamp' },
    { pair: [[10, 18], [21, 14], [25, 30], [16, 50], [17, 32]], base: 2, height: 3.4, bevel: 2.6, paint: 'plum' },
    { keel: [[0, 58], [4, 38], [7, 33], [5, 20]], base: 2, height: 4, bevel: 3, paint: 'white' },
    { lone: disc(28, 16), base: 6, height: 2.4, bevel: 1.8, paint: 'brass' },
    { lone: disc(25, 16), base: 8.5, height: 0.3, bevel: 0.2, paint: 'lamp' },
    { lone: disc(22.6, 16), base: 8.9, height: 0.6, bevel: 0.5, paint: 'pitch' },
    { lone: arc(15, 19, -9, 9), turns: 8, base: 9.6, height: 0.3, bevel: 0.1, paint: 'rose' },
    { lone: disc(12.6, 12), base: 9.6, height: 2.4, bevel: 5, paint: 'eye' },
  ],
};

export const eventideCorona: Drawing = {
  radius: 40,
  parts: [
    { keel: [[0, 53], [3.6, 36], [2, 22]], turns: 12, base: -6, height: 2, bevel: 1.8, paint: 'brass' },
    { lone: arc(34, 36.6, 3, 27), turns: 12, base: -6.4, height: 0.4, bevel: 0.2, paint: 'rose' },
  ],
};

export const eventideShard: Drawing = {
  radius: 40,
  parts: [
    { keel: [[0, 12], [4.4, 0], [0, -6]], base: -9, height: 3, bevel: 2.6, paint: 'plum' },
    { keel: [[0, 5], [1.4, 0], [0, -2]], base: -5.9, height: 0.4, bevel: 0.3, paint: 'lamp' },
  ],
};

export const eventideLid: Drawing = {
  radius: 40,
  parts: [
    { keel: [[0, 22.6], [8.4, 21], [0, 0.8]], base: 12.2, height: 3.6, bevel: 3.4, paint: 'pitch' },
    { keel: [[0, 18], [1.4, 15], [0, 10]], base: 15.9, height: 0.2, bevel: 0.1, paint: 'rose' },
  ],
};
