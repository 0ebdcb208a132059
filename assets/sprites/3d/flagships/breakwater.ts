// The Breakwater: a sea wall in seven blocks round a barge, whose stern lies bare between two paddle wheels.

import type { Drawing } from '../drawing';
import { arc, box, disc } from '../outline-builders';

export const breakwater: Drawing = {
  radius: 40,
  engines: [[6, -44, 3.4]],
  parts: [
    { pair: [[6, 8], [30, 20], [32, 16], [9, 2]], base: -3, height: 2.4, bevel: 1.2, paint: 'steel' },
    { keel: [[37, 2], [37, -3]], base: -3.4, height: 2.4, bevel: 1.2, paint: 'steel' },
    { pair: [[8, -14], [24, -19], [24, -25], [8, -26]], base: -3, height: 2, bevel: 1, paint: 'iron' },
    { pair: [[9, -26], [16, -36], [15, -48], [8, -57], [10.6, -45], [6, -36]], base: -2, height: 3.4, bevel: 2.6, paint: 'livery' },
    { pair: [[2, -26], [10, -26], [9, -44], [3, -44]], base: -1, height: 3.6, bevel: 2, paint: 'steel' },
    { keel: [[0, 37], [12, 26], [19, 8], [17, -12], [12, -28], [6, -35]], base: 1, height: 4.6, bevel: 3.4, paint: 'iron' },
    { keel: [[0, 31], [11, 20], [13, 12], [0, 20]], base: 5.7, height: 2, bevel: 1.5, paint: 'livery' },
    { pair: box(2, -20, 7, -22), base: 5.7, height: 0.3, bevel: 0.1, paint: 'lamp' },
    { pair: box(2, -24, 6, -26), base: 5.7, height: 0.3, bevel: 0.1, paint: 'lamp' },
    { lone: disc(15, 12), base: 5.8, height: 2, bevel: 1.6, paint: 'brass' },
    { lone: disc(10, 12), base: 7.9, height: 1.8, bevel: 4, paint: 'eye' },
  ],
};

export const breakwaterWall: Drawing = {
  radius: 40,
  parts: [
    { lone: arc(31, 44, -17.4, 17.4), base: 2, height: 5, bevel: 2.6, paint: 'shade' },
    { lone: arc(38, 45, -14, 14), base: 6, height: 3, bevel: 2, paint: 'livery' },
    { pair: arc(34.4, 36, 6, 13), base: 7.1, height: 0.2, bevel: 0.1, paint: 'lamp' },
    { keel: [[0, 50], [3.2, 43], [2.2, 29]], base: 8, height: 3, bevel: 2, paint: 'steel' },
  ],
};

export const breakwaterTusk: Drawing = {
  radius: 40,
  parts: [{ pair: [[3, 28], [10, 28], [12, 39], [7, 50], [7, 39]], base: -1, height: 2.6, bevel: 2, paint: 'ember' }],
};

export const breakwaterWheel: Drawing = {
  radius: 40,
  parts: [
    { lone: disc(10.6, 12), base: 0, height: 0.6, bevel: 0.4, paint: 'pitch' },
    { lone: [[-1.6, 3], [-2.6, 9], [1, 14], [6, 13], [2.4, 9], [2, 3]], turns: 6, base: 1, height: 2.2, bevel: 1.4, paint: 'brass' },
    { lone: disc(4.4, 6), base: 3.4, height: 2, bevel: 1.6, paint: 'livery' },
  ],
};

export const breakwaterLid: Drawing = {
  radius: 40,
  parts: [
    { keel: [[4, 12.6], [10, 9], [12.6, 0.4]], base: 10, height: 2.8, bevel: 2, paint: 'steel' },
    { keel: [[5, 7], [6, 5]], base: 12.9, height: 0.3, bevel: 0.2, paint: 'livery' },
  ],
};
