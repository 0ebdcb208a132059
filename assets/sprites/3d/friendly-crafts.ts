// Working craft and bases: white and steel, in the trim of their world.

import type { Drawing } from './drawing';
import { arc, box, disc, rotateOutline } from './outline-builders';

export const drone: Drawing = {
  radius: 7,
  engines: [[0, -6.4, 1.8]],
  parts: [
    { pair: [[2, 0], [5.6, 1], [6, 6], [1.8, 10], [3.4, 5.4]], base: 0, height: 1.4, bevel: 1, paint: 'brass' },
    { pair: [[2, 0], [7.6, -2.6], [7.6, -6.4], [2, -4]], base: 0.2, height: 1, bevel: 0.9, paint: 'navy' },
    { keel: [[2, 4], [4.2, 0.6], [3.8, -3.6], [1.8, -6.4]], base: 1.2, height: 2.4, bevel: 1.6, paint: 'white' },
    { lone: disc(1.8, 6, [0, -0.4]), base: 3.7, height: 0.6, bevel: 0.6, paint: 'cyan' },
  ],
};

export const wingman: Drawing = {
  radius: 11,
  engines: [[0, -9.6, 2.2]],
  parts: [
    { pair: [[2, 4], [12.4, -6], [12.8, -11], [7, -7.4], [2, -7]], base: 0, height: 1.4, bevel: 1.1, paint: 'navy' },
    { pair: [[10, -1], [11.2, 2.6], [12.4, -1], [12.8, -11], [10, -9]], base: 1.2, height: 1.2, bevel: 0.8, paint: 'white' },
    { keel: [[0, 14], [2.6, 7], [4, -3], [2.6, -9.6]], base: 1.2, height: 2.8, bevel: 1.8, paint: 'white' },
    { keel: [[0, 7], [1.8, 2.6], [1.6, -2.6], [0, -4]], base: 4, height: 1, bevel: 0.9, paint: 'cyan' },
  ],
};

export const transport: Drawing = {
  radius: 18,
  engines: [[7, -20, 2.8]],
  parts: [
    { pair: [[3.6, -12], [10.4, -12], [10, -20], [4, -20]], base: 0, height: 2.4, bevel: 1.3, paint: 'steel' },
    { pair: [[10, 4], [17, -3], [17, -14], [10, -11]], base: 0, height: 1.4, bevel: 1.3, paint: 'navy' },
    { keel: [[9.6, 11], [12.6, 8], [12.6, -12.6], [10, -15.4]], base: 1.2, height: 2.6, bevel: 1.4, paint: 'white' },
    { keel: [[10, 7], [10, -12.4]], base: 3.9, height: 0.2, bevel: 0.1, paint: 'iron' },
    { pair: box(1.2, 6, 9, -2), base: 4.2, height: 1.8, bevel: 1.1, paint: 'accent' },
    { pair: box(1.2, -3.4, 9, -11.4), base: 4.2, height: 1.8, bevel: 1.1, paint: 'steel' },
    { pair: box(3.6, -6.4, 6.6, -8.4), base: 6.1, height: 0.2, bevel: 0.1, paint: 'green' },
    { keel: [[4.4, 21], [7.4, 16], [7, 9]], base: 3, height: 3.2, bevel: 1.8, paint: 'white' },
    { keel: [[3, 18.4], [4.8, 15.4], [4.4, 13.4]], base: 6.2, height: 1, bevel: 0.9, paint: 'glass' },
  ],
};

export const freighter: Drawing = {
  radius: 28,
  engines: [[5.6, -35, 3.4]],
  parts: [
    { pair: [[1.6, -27], [9.6, -27], [9, -35], [2.2, -35]], base: 0, height: 2.6, bevel: 1.4, paint: 'steel' },
    { pair: [[9, -20], [20, -26], [20, -33], [9, -28]], base: 0, height: 1.4, bevel: 1.3, paint: 'accent' },
    { keel: [[6, 23], [13, 18], [13, -16], [6, -21]], base: 0, height: 1.2, bevel: 0.8, paint: 'iron' },
    { pair: box(3.6, 18, 17, 8), base: 1.4, height: 3, bevel: 1.3, paint: 'accent' },
    { lone: box(3.6, 6.4, 17, -3.6), base: 1.4, height: 3, bevel: 1.3, paint: 'brass' },
    { lone: box(-17, 6.4, -3.6, -3.6), base: 1.4, height: 3, bevel: 1.3, paint: 'white' },
    { lone: box(3.6, -5.2, 17, -15.2), base: 1.4, height: 3, bevel: 1.3, paint: 'white' },
    { lone: box(-17, -5.2, -3.6, -15.2), base: 1.4, height: 3, bevel: 1.3, paint: 'rust' },
    { keel: [[2.2, 21], [2.2, -19]], base: 2, height: 2.8, bevel: 1.2, paint: 'steel' },
    { keel: [[3.4, 37], [9, 30], [11.6, 22], [9, 19.6]], base: 3.4, height: 3.8, bevel: 2.3, paint: 'white' },
    { keel: [[2.4, 32.6], [6, 28], [5.6, 25.6], [0, 27.4]], base: 7.2, height: 1.1, bevel: 1, paint: 'glass' },
    { keel: [[9, -17], [12, -20], [11, -28], [8, -30]], base: 3.4, height: 3.4, bevel: 2, paint: 'white' },
    { keel: [[6.4, -22], [6.4, -24.4]], base: 6.9, height: 0.2, bevel: 0.1, paint: 'cyan' },
  ],
};

export const civilian: Drawing = {
  radius: 12,
  engines: [[9.6, -10, 1.8]],
  parts: [
    { keel: [[4, 3], [10, -2], [10, -6.6], [4, -6]], base: 0, height: 1.2, bevel: 1, paint: 'steel' },
    { pair: [[9.6, 3], [12, 0], [11.6, -10], [7.6, -10], [7.2, 0]], base: 1, height: 2.2, bevel: 1.5, paint: 'accent' },
    { keel: [[2, 14.5], [4.8, 10.6], [5.8, 3], [5, -7], [2.4, -12]], base: 1.2, height: 3.6, bevel: 2.3, paint: 'white' },
    { keel: [[1.4, 11.4], [3.2, 8.4], [3, 5.6]], base: 4.8, height: 1.1, bevel: 1, paint: 'glass' },
    { keel: [[1.5, 3], [1.5, -6], [0, -9]], base: 4.9, height: 0.8, bevel: 0.7, paint: 'accent' },
  ],
};

export const outpost: Drawing = {
  radius: 26,
  parts: [
    { keel: [[3, 29], [4.6, 26], [3, 14]], turns: 3, base: -2, height: 2.4, bevel: 1.2, paint: 'steel' },
    { lone: disc(22, 12), base: -1, height: 2, bevel: 1.6, paint: 'iron' },
    { lone: arc(15.6, 23, -24, 24), turns: 3, base: 1, height: 2.4, bevel: 1.4, paint: 'accent' },
    { lone: arc(18.4, 20.2, -14, 14), turns: 3, base: 3.5, height: 0.2, bevel: 0.1, paint: 'lamp' },
    { pair: disc(5.8, 10, [6.2, -20.4]), turns: 3, base: 1, height: 3.6, bevel: 2.6, paint: 'white' },
    { pair: disc(2, 6, [6.2, -20.4]), turns: 3, base: 4.7, height: 0.3, bevel: 0.2, paint: 'green' },
    { lone: disc(14.6, 12), base: 1.4, height: 3.2, bevel: 2.4, paint: 'white' },
    { lone: disc(10.6, 12), base: 4.7, height: 0.3, bevel: 0.2, paint: 'iron' },
  ],
};

export const outpostDrill: Drawing = {
  radius: 26,
  parts: [
    { lone: [[-2.6, 2], [-3.4, 9], [1, 14], [8, 13.4], [3, 10], [3, 2]], turns: 3, base: 5.6, height: 1.8, bevel: 1.4, paint: 'brass' },
    { lone: disc(5.4, 6), base: 7, height: 2, bevel: 1.4, paint: 'steel' },
    { lone: disc(2.6, 6), base: 9.1, height: 1.2, bevel: 1.4, paint: 'green' },
  ],
};

export const platform: Drawing = {
  radius: 22,
  parts: [
    { lone: rotateOutline(45, [[-4.6, 12], [-3.4, 24], [0, 28], [3.4, 24], [4.6, 12]]), turns: 4, base: -1, height: 2.6, bevel: 1.6, paint: 'accent' },
    { lone: rotateOutline(45, box(-1.1, 24, 1.1, 20.6)), turns: 4, base: 1.7, height: 0.2, bevel: 0.1, paint: 'cyan' },
    { lone: disc(19, 8), base: 0.4, height: 1.8, bevel: 1.4, paint: 'steel' },
    { keel: [[6.4, 21.6], [10, 17], [6.4, 12.6]], turns: 4, base: 2, height: 2.4, bevel: 1.6, paint: 'white' },
    { keel: [[4, 18], [4, 16.4]], turns: 4, base: 4.5, height: 0.2, bevel: 0.1, paint: 'cyan' },
    { lone: disc(11.6, 12), base: 2.3, height: 1.4, bevel: 0.9, paint: 'iron' },
  ],
};

export const platformTurret: Drawing = {
  radius: 22,
  parts: [
    { pair: [[1.2, 25], [5.2, 25], [5.2, 21], [4.6, 20.4], [4.8, 2], [1.6, 2], [1.8, 20.4], [1.2, 21]], base: 5, height: 2, bevel: 1, paint: 'iron' },
    { pair: [[6, 4], [10.4, 2], [10.4, -5], [6, -7]], base: 5, height: 2, bevel: 1.2, paint: 'navy' },
    { keel: [[5.4, 8.6], [7.6, 3], [7, -6], [4, -9.6]], base: 6.4, height: 3, bevel: 2, paint: 'white' },
    { keel: [[0, 5], [2.8, 1], [2.2, -3.6], [0, -5]], base: 9.4, height: 1.2, bevel: 1.1, paint: 'glass' },
  ],
};
