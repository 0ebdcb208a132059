// The Tollkeeper, in three drawings: its hull, one link of the ring that turns round it, and one petal of its core.

import type { Drawing } from '../drawing';

export const tollkeeper: Drawing = {
  radius: 40,
  engines: [[7.5, -41, 4], [21, -35, 3]],
  parts: [
    { pair: [[16, -18], [26, -16], [25, -35], [17, -35]], base: -3, height: 3.5, bevel: 2, paint: 'steel' },
    { pair: [[2, -22], [13, -22], [12, -41], [3, -41]], base: -2, height: 4.5, bevel: 2.2, paint: 'steel' },
    { pair: [[18, 8], [33, 6], [46, -10], [45, -32], [37, -17], [20, -19]], base: -2, height: 3.4, bevel: 3, paint: 'shade' },
    { keel: [[2.2, 44], [2.2, 38], [3.6, 37], [3.6, 18]], base: -1, height: 3, bevel: 1.5, paint: 'steel' },
    { pair: [[7, 18], [22, 8], [28, 22], [24, 38], [10, 54], [16, 36], [14, 27]], base: -1, height: 4.4, bevel: 3.4, paint: 'livery' },
    { pair: [[20, 20], [23.4, 23], [20.6, 35], [19.8, 27]], base: 3.5, height: 0.3, bevel: 0.2, paint: 'lamp' },
    { keel: [[10, 27], [23, 17], [28, 0], [23, -19], [10, -29]], base: 1, height: 4.6, bevel: 3.4, paint: 'iron' },
    { keel: [[2.6, 24], [3.4, 15]], turns: 6, base: 5.6, height: 1.8, bevel: 1, paint: 'livery' },
    { keel: [[3.4, -19], [3.8, -20.6]], turns: 3, base: 5.7, height: 0.3, bevel: 0.1, paint: 'lamp' },
    { keel: [[7, 16], [16, 7], [16, -7], [7, -16]], base: 5.8, height: 2, bevel: 1.6, paint: 'brass' },
    { keel: [[4, 9.6], [9.6, 4], [9.6, -4], [4, -9.6]], base: 7.9, height: 1.8, bevel: 4, paint: 'eye' },
  ],
};

export const tollkeeperLink: Drawing = {
  radius: 40,
  parts: [
    { keel: [[0, 42], [2.6, 37.5], [7.6, 36.6], [6.6, 31]], base: 8, height: 2.6, bevel: 1.4, paint: 'iron' },
    { keel: [[4, 35.2], [3.8, 33.2]], base: 10.7, height: 0.3, bevel: 0.1, paint: 'lamp' },
  ],
};

export const tollkeeperLid: Drawing = {
  radius: 40,
  parts: [
    { keel: [[0, 14.5], [6.8, 12], [0, 0.6]], base: 10.5, height: 2.6, bevel: 2.2, paint: 'steel' },
    { keel: [[1.6, 11.4], [0, 7]], base: 13.2, height: 0.2, bevel: 0.1, paint: 'livery' },
  ],
};
