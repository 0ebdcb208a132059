// Things that stand still, to be flown to or round.

import type { Drawing } from './drawing';
import { arc, box, disc } from './outline-builders';

export const pylon: Drawing = {
  radius: 18,
  parts: [
    { keel: [[1.6, 22], [4.2, 18], [3, 10]], turns: 3, base: -2, height: 3, bevel: 1.6, paint: 'steel' },
    { lone: disc(17, 12), base: -1, height: 2.2, bevel: 1.8, paint: 'iron' },
    { lone: disc(12.6, 12), base: 1.3, height: 0.4, bevel: 0.2, paint: 'cyan' },
    { lone: arc(9, 15.4, -9, 9), turns: 12, base: 1.8, height: 2.2, bevel: 1, paint: 'brass' },
    { lone: disc(9, 12), base: 3.4, height: 2.6, bevel: 1.6, paint: 'iron' },
    { lone: disc(5.4, 10), base: 6.1, height: 3.2, bevel: 3.4, paint: 'frost' },
  ],
};

export const gatePost: Drawing = {
  radius: 14,
  parts: [
    { keel: [[0, -3], [10, -2], [20, 1.6], [21.6, -2.6], [11, -7.4], [0, -8.6]], base: -1, height: 2, bevel: 1.2, paint: 'steel' },
    { pair: [[13, -2.8], [18.6, -0.8], [19.2, -2], [13.4, -4.4]], base: 1.1, height: 0.2, bevel: 0.1, paint: 'lamp' },
    { pair: [[5, -3], [11, -2], [12, 6], [8, 12.6], [3, 14], [7, 9.4], [7.4, 4]], base: 1.2, height: 2.4, bevel: 1.6, paint: 'white' },
    { keel: [[5, 0], [9.6, -3], [9.6, -10], [6.6, -13]], base: 2.6, height: 3, bevel: 1.8, paint: 'iron' },
    { keel: [[6, -6.6], [6, -9.6]], base: 5.7, height: 1, bevel: 0.8, paint: 'accent' },
    { lone: disc(4.6, 8, [0, 2]), base: 4.6, height: 2.4, bevel: 2.4, paint: 'cyan' },
  ],
};

export const cache: Drawing = {
  radius: 13,
  parts: [
    { keel: [[14, 3.6], [14, -3.6]], base: -1, height: 1.6, bevel: 0.8, paint: 'steel' },
    { keel: [[9.6, 9.6], [12, 7.2], [12, -7.2], [9.6, -9.6]], base: 0, height: 3.6, bevel: 2.2, paint: 'iron' },
    { keel: [[10.4, 0.7], [10.4, -0.7]], base: 3.7, height: 0.2, bevel: 0.1, paint: 'lamp' },
    { pair: box(5.4, 10.4, 8.8, -10.4), base: 3.2, height: 1.6, bevel: 0.9, paint: 'brass' },
    { keel: [[0, 5], [4.2, 0], [0, -5]], base: 4, height: 2, bevel: 2, paint: 'lamp' },
  ],
};

/** A freighter with its back broken: bare ribs join the bow to the stern. */
export const derelict: Drawing = {
  radius: 30,
  parts: [
    { lone: [[-11, 14], [12, 17], [15, -3], [13, -18], [-14, -18], [-9, -3]], base: -3, height: 1.4, bevel: 1, paint: 'iron' },
    { lone: [[-11, 6], [-33, -13], [-32, -22], [-24, -16], [-22, -19], [-12, -17]], base: -1.6, height: 2, bevel: 1.7, paint: 'steel' },
    { lone: [[-18, -3.6], [-25, -9.6], [-24, -13], [-18, -13]], base: 0.5, height: 0.5, bevel: 0.4, paint: 'rust' },
    { lone: [[19, 19], [31, 7], [31, -9], [27, -4], [24, -8], [22, -1], [18, -2], [20, 6], [16, 9]], base: -1.6, height: 2, bevel: 1.7, paint: 'rust' },
    { lone: [[1.6, -20], [11, -20], [10, -31], [2.6, -31]], base: -1.4, height: 3, bevel: 1.6, paint: 'rust' },
    { lone: [[-12, -19], [-2.6, -20], [-3, -28], [-7, -25.6], [-12, -29]], base: -1.4, height: 3, bevel: 1.6, paint: 'iron' },
    { lone: [[-14, 3], [0, 6], [22, 5], [22, 2.6], [0, 3.4], [-14, 0.6]], base: 0, height: 1.6, bevel: 0.7, paint: 'rust' },
    { lone: [[-13, -3], [-2, -0.6], [16, -1], [18, -5], [14.6, -3.2], [-2, -3.2], [-13, -5.4]], base: 0, height: 1.6, bevel: 0.7, paint: 'rust' },
    { lone: [[-4, 14], [-0.6, 15], [2, -12], [-1.4, -12]], base: 1.2, height: 1.6, bevel: 0.9, paint: 'steel' },
    { lone: [[-13, 35], [2, 28], [11, 15], [5, 16], [3, 10], [-3, 13], [-7, 7.6], [-11, 10], [-19, 4], [-20, 21]], base: 2, height: 4, bevel: 2.8, paint: 'steel' },
    { lone: [[-14, -4], [-9, -9], [-5, -6.6], [0, -11], [6, -7], [9, -11], [15, -7], [16, -19], [12, -24], [-12, -23], [-15, -18]], base: 2, height: 4, bevel: 2.6, paint: 'steel' },
    { lone: [[-10, -13], [-3, -12.4], [2, -15], [11, -14.6], [10, -20.4], [-9.6, -20]], base: 6.1, height: 1, bevel: 0.8, paint: 'rust' },
    { lone: [[-11.4, 29.6], [-3, 25], [-2, 20], [-7, 21.4], [-9, 17], [-14.6, 16], [-15.4, 21]], base: 6.1, height: 1.2, bevel: 1.2, paint: 'iron' },
  ],
};

/** A blunt block. Its slabs share one foot, so that only the whole has a dark rim. */
export const ice: Drawing = {
  radius: 20,
  parts: [
    { lone: [[-13, 17], [7, 21], [19, 11], [21, -7], [11, -19], [-9, -21], [-20, -10], [-20, 6]], base: -10, height: 10, bevel: 5, paint: 'frost' },
    { lone: [[-16, 14], [6, 20], [13, -2], [-2, -11], [-19, -5]], base: -10, height: 24, bevel: 8, paint: 'frost' },
    { lone: [[2, 12], [19, 9], [19, -9], [1, -9]], base: -10, height: 18, bevel: 5.6, paint: 'frost' },
    { lone: [[-15, -3], [8, -1], [11, -18], [-9, -20]], base: -10, height: 16, bevel: 5.6, paint: 'frost' },
  ],
};
