// Friends are white and cyan, and slender.

import type { Drawing } from './drawing';

export const scout: Drawing = {
  radius: 16,
  engines: [[4.9, -17.5, 2.6]],
  parts: [
    { pair: [[7.4, 11], [8.8, 11], [9.4, -5], [6.8, -5]], base: -0.8, height: 1.2, bevel: 0.5, paint: 'steel' },
    { pair: [[2, 14], [7, 7], [7, 4.6], [2, 6.5]], base: 0.2, height: 0.8, bevel: 0.8, paint: 'navy' },
    { pair: [[3, 4], [9, -1], [18.5, -10.5], [18.5, -15], [8, -11.5], [3, -13]], base: 0.5, height: 1.3, bevel: 1.3, paint: 'white' },
    { pair: [[9.8, -4.6], [15.8, -10.6], [15.8, -12.2], [9.8, -10]], base: 1.9, height: 0.2, bevel: 0.2, paint: 'cyan' },
    { pair: [[18.6, -3], [20.6, -9], [20.6, -18], [17.4, -14.5], [17.4, -9]], base: 1.2, height: 2.4, bevel: 1.3, paint: 'navy' },
    { pair: [[3, -1], [6.2, -3], [7.6, -13], [6.8, -17.6], [3, -17.6]], base: 1.8, height: 2.4, bevel: 1.4, paint: 'steel' },
    { keel: [[0, 24], [2.5, 15.5], [4.4, 3], [4, -9], [1.8, -15.5]], base: 2, height: 3.6, bevel: 2.4, paint: 'white' },
    { keel: [[0, 13], [2.1, 6.5], [2.2, 1.5], [0, -1.5]], base: 5.4, height: 1.6, bevel: 1.5, paint: 'glass' },
    { keel: [[0, -3.5], [1, -6], [0.8, -13], [0, -19]], base: 5.6, height: 2.2, bevel: 0.8, paint: 'navy' },
  ],
};
