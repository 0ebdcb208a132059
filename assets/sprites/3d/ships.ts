// The player's ships: slender, and white and blue unless they wear a livery.

import type { Drawing } from './drawing';
import { box, disc } from './outline-builders';

export const scout: Drawing = {
  radius: 16,
  engines: [[6.2, -17.5, 3]],
  mounts: [[0, 15.5, 5.7]],
  parts: [
    { pair: [[9.6, 11], [11.6, 11], [12.2, -3], [9, -3]], base: -0.8, height: 1.2, bevel: 0.5, paint: 'steel' },
    { pair: [[3, 10], [9.5, 2], [19, -6.5], [19, -14], [9, -11.5], [3, -13]], base: 0.5, height: 1.3, bevel: 1.2, paint: 'hull' },
    { pair: [[11.4, -3.2], [15.6, -7], [15.6, -10.4], [11.4, -9]], base: 1.9, height: 0.2, bevel: 0.2, paint: 'lights' },
    { pair: [[18.8, 0], [21.4, -7], [21, -16.5], [17.4, -13.5], [17.4, -7]], base: 1.2, height: 2.4, bevel: 1.3, paint: 'trim' },
    { pair: [[3.6, -3], [7.6, -5], [9, -13], [8.4, -17.6], [3.8, -17.6]], base: 1.8, height: 2.4, bevel: 1.4, paint: 'trim' },
    { keel: [[0, 23.5], [3.4, 15.5], [5.8, 3], [5.2, -9], [2.4, -15.5]], base: 2, height: 3.6, bevel: 2.4, paint: 'hull' },
    { keel: [[0, 11.5], [2.6, 5.5], [2.7, 0], [0, -3.5]], base: 5.4, height: 1.6, bevel: 1.5, paint: 'glass' },
  ],
};

/** A needle between two cargo pods, steered by canards. */
export const courier: Drawing = {
  radius: 18,
  engines: [[0, -22, 3], [9.4, -16, 1.8]],
  mounts: [[-9, 4.5, 4.5], [9, 4.5, 4.5]],
  parts: [
    { pair: [[2, 20], [10, 13.5], [10, 11.4], [2, 13]], base: 0.4, height: 1, bevel: 0.9, paint: 'trim' },
    { pair: [[10, 0], [17.5, -12], [17.5, -19], [10, -12]], base: 0, height: 1.2, bevel: 1.2, paint: 'trim' },
    { pair: [[2, -13], [8, -21], [8, -25], [2, -20]], base: 0.2, height: 1.2, bevel: 1.1, paint: 'hull' },
    { keel: [[8, 3], [8, -9]], base: -0.6, height: 1.2, bevel: 0.5, paint: 'iron' },
    { pair: [[7.2, -10], [11.6, -10], [11.2, -16], [7.6, -16]], base: 0.6, height: 2, bevel: 1, paint: 'steel' },
    { pair: [[9, 10], [12.6, 5], [13, -10], [11.6, -12.6], [6.6, -12.6], [5.2, -10], [5.4, 5]], base: 1.2, height: 3.2, bevel: 1.8, paint: 'hull' },
    { pair: box(6.6, -1, 11.6, -6), base: 4.4, height: 0.7, bevel: 0.6, paint: 'trim' },
    { pair: box(7.2, -7.8, 11, -9.6), base: 4.5, height: 0.2, bevel: 0.1, paint: 'lights' },
    { keel: [[2.8, -12], [2.6, -22]], base: 1.6, height: 2.6, bevel: 1.4, paint: 'steel' },
    { keel: [[0, 28], [2.6, 21], [4, 12], [3, 3], [3.8, -12], [2, -17]], base: 2.2, height: 3.6, bevel: 2.3, paint: 'hull' },
    { keel: [[0, 20], [2, 14.5], [1.8, 10], [0, 7.5]], base: 5.6, height: 1.6, bevel: 1.5, paint: 'glass' },
    { keel: [[0, 3], [1, -2], [1, -12], [0, -19]], base: 5.8, height: 2, bevel: 0.8, paint: 'trim' },
  ],
};

/** Wings swept forward round one great engine. */
export const interceptor: Drawing = {
  radius: 15,
  engines: [[0, -15.5, 3.6]],
  mounts: [[-7.6, -1, 2.2], [7.6, -1, 2.2]],
  parts: [
    { pair: [[2, -7], [9.5, -13], [10.5, -19], [2, -13]], base: -0.4, height: 1.1, bevel: 1.1, paint: 'trim' },
    { pair: [[3, 0], [8.5, -0.5], [16, 7], [17.4, 1.5], [11, -8], [3, -10.5]], base: 0.6, height: 1.5, bevel: 1.4, paint: 'hull' },
    { pair: [[11.2, -1], [14.6, 2.6], [14.8, 0.6], [11.2, -4.6]], base: 2.2, height: 0.2, bevel: 0.1, paint: 'lights' },
    { pair: [[15.4, 16], [18.6, 6], [18.4, -3], [15.4, 2]], base: 1.6, height: 2.2, bevel: 1.3, paint: 'trim' },
    { keel: [[4.4, -3], [4.6, -11], [3.4, -15.6]], base: 1.6, height: 2.8, bevel: 1.6, paint: 'steel' },
    { keel: [[0, 20], [2.4, 12], [4.2, 1], [3.2, -7], [0, -12]], base: 2.8, height: 3.4, bevel: 2.4, paint: 'hull' },
    { keel: [[0, 10], [2.1, 3.6], [2, -1], [0, -4]], base: 6, height: 1.6, bevel: 1.5, paint: 'glass' },
    { keel: [[0, -6], [1, -9], [0, -17]], base: 6.2, height: 1.8, bevel: 0.8, paint: 'trim' },
  ],
};

/** A wide cab with a drill, between two open drone bays. */
export const prospector: Drawing = {
  radius: 19,
  engines: [[14, -17, 2.8], [0, -16, 2.2]],
  mounts: [[-14, 8, 4.3], [14, 8, 4.3]],
  parts: [
    { keel: [[0, 23], [3.6, 12]], base: 0.6, height: 3, bevel: 2.6, paint: 'brass' },
    { pair: [[10, 12], [16.6, 12], [14, 19], [8, 23], [10.6, 17.4]], base: 0, height: 1.8, bevel: 1.4, paint: 'trim' },
    { keel: [[12, 6], [12, -9], [3, -10], [2.6, -16]], base: -0.6, height: 1.8, bevel: 0.8, paint: 'steel' },
    { pair: [[10.4, -11], [17.6, -11], [17, -17], [11, -17]], base: 0.2, height: 2.4, bevel: 1.3, paint: 'steel' },
    { pair: [[18, 7], [24, -1], [24, -12], [18, -8]], base: 0.2, height: 1.4, bevel: 1.3, paint: 'trim' },
    { pair: [[10.6, 14], [17, 14], [20, 8], [20, -10], [17.6, -13.4], [10.4, -13.4], [8, -10], [8, 9]], base: 1.2, height: 3, bevel: 1.7, paint: 'hull' },
    { pair: box(10.6, 2, 17.4, -10), base: 4.3, height: 0.3, bevel: 0.2, paint: 'iron' },
    { pair: [[14, 0.8], [16.2, -2.8], [11.8, -2.8]], base: 4.7, height: 0.5, bevel: 0.4, paint: 'lights' },
    { pair: [[14, -4.8], [16.2, -8.4], [11.8, -8.4]], base: 4.7, height: 0.5, bevel: 0.4, paint: 'lights' },
    { keel: [[3.4, 14.5], [6.4, 9], [5.6, -8], [3, -12.6]], base: 2.2, height: 4, bevel: 2.3, paint: 'hull' },
    { keel: [[2.2, 11.4], [4, 8], [3.4, 3.6]], base: 6.1, height: 1.4, bevel: 1.3, paint: 'glass' },
    { lone: disc(3.3, 6, [0, -4]), base: 6.3, height: 1.2, bevel: 1, paint: 'trim' },
  ],
};

/** An armoured arrowhead with a gun on each shoulder. */
export const gunship: Drawing = {
  radius: 20,
  engines: [[4.2, -21, 2.8], [13, -18, 2.4]],
  mounts: [[0, 15, 6.5], [-13, 3, 5.5], [13, 3, 5.5]],
  parts: [
    { pair: [[1, -12], [7.4, -12], [6.8, -21], [1.6, -21]], base: 0.2, height: 2.8, bevel: 1.4, paint: 'steel' },
    { pair: [[10, -10], [16, -10], [15.4, -18], [10.6, -18]], base: 0.2, height: 2.6, bevel: 1.3, paint: 'steel' },
    { pair: [[3, 21], [10, 11], [26, -4], [26, -12], [16, -9], [3, -14]], base: 0.4, height: 1.8, bevel: 1.6, paint: 'trim' },
    { pair: [[23.6, 5], [27, -2], [27, -16], [22.4, -12], [22.4, -2]], base: 2, height: 2.4, bevel: 1.5, paint: 'hull' },
    { pair: [[11, 13], [15, 13], [18.4, 5], [18.4, -9], [16, -14], [10, -14], [7.8, -9], [7.8, 5]], base: 2.2, height: 3.2, bevel: 2, paint: 'hull' },
    { pair: [[10.6, -4], [13, -2.6], [15.4, -4], [15.4, -6.2], [13, -4.8], [10.6, -6.2]], base: 5.5, height: 0.2, bevel: 0.1, paint: 'lights' },
    { pair: [[10.6, -8.6], [13, -7.2], [15.4, -8.6], [14.6, -11.6], [11.4, -11.6]], base: 5.5, height: 0.6, bevel: 0.5, paint: 'trim' },
    { keel: [[1.8, 26], [5.4, 18], [6.4, 2], [6.4, -11], [3.6, -17]], base: 2.4, height: 4, bevel: 2.4, paint: 'hull' },
    { keel: [[2.6, 8], [4.2, 2], [3.8, -9], [0, -14]], base: 6.4, height: 1.4, bevel: 1.2, paint: 'steel' },
    { keel: [[1.4, 6.4], [2.8, 1.6], [2.2, -2.6], [0, -4.4]], base: 7.8, height: 1.5, bevel: 1.4, paint: 'glass' },
    { keel: [[0, -6], [1.1, -9], [1, -15], [0, -21]], base: 7.8, height: 2, bevel: 0.8, paint: 'trim' },
  ],
};

/** A long split prow, a bridge tower, and four engines. */
export const cruiser: Drawing = {
  radius: 27,
  engines: [[4.6, -31, 3.4], [18, -28, 2.8]],
  mounts: [[0, 17, 7.1], [-17, -5, 5.1], [17, -5, 5.1], [0, 3, 9.1]],
  parts: [
    { pair: [[1, -20], [8.4, -20], [7.8, -31], [1.4, -31]], base: 0, height: 3, bevel: 1.6, paint: 'steel' },
    { pair: [[14.6, -18], [21.4, -18], [20.8, -28], [15.2, -28]], base: 0, height: 2.6, bevel: 1.4, paint: 'steel' },
    { pair: [[5, 27], [14, 17], [14, 12], [10, 9], [19, 0], [31, -14], [31, -26], [22, -18], [5, -22]], base: 0.2, height: 1.8, bevel: 1.7, paint: 'trim' },
    { keel: [[0, 35], [2.6, 31], [2.6, 20]], base: 1.4, height: 0.8, bevel: 0.4, paint: 'lights' },
    { pair: [[16.4, 10], [21.6, 0], [23, -17], [21, -23], [14.6, -23], [12, -17], [12, 0]], base: 2, height: 3, bevel: 2, paint: 'hull' },
    { pair: [[15, -13], [20, -13], [20.2, -15.2], [15, -15.2]], base: 5.1, height: 0.2, bevel: 0.1, paint: 'lights' },
    { pair: [[15, -17], [20.2, -17], [19.4, -20.4], [15.8, -20.4]], base: 5.1, height: 0.6, bevel: 0.5, paint: 'trim' },
    { keel: [[0, 25], [2, 26], [2.4, 40], [6.4, 29], [8.6, 10], [10.4, -8], [9.6, -21], [6, -26]], base: 2.6, height: 4.4, bevel: 2.6, paint: 'hull' },
    { keel: [[3, 9], [5.4, 4], [6.4, -17], [3.6, -22.5]], base: 7, height: 2, bevel: 1.5, paint: 'steel' },
    { keel: [[2.8, -4.6], [8, -10], [8, -13.4], [3.6, -14], [2.4, -19]], base: 9, height: 2.2, bevel: 1.4, paint: 'hull' },
    { keel: [[1.8, -6.4], [4.8, -9.8], [4, -11.4], [0, -10.2]], base: 11.2, height: 1.1, bevel: 1, paint: 'glass' },
    { keel: [[0, -12.6], [1.2, -15], [1, -22], [0, -28]], base: 11.2, height: 2, bevel: 0.9, paint: 'trim' },
  ],
};
