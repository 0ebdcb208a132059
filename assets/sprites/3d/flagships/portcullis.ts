// The Portcullis: a black keep with four bastions and a grate over its core, and the turret that it raises.

import type { Drawing } from '../drawing';
import { box, disc, rotateOutline } from '../outline-builders';

export const portcullis: Drawing = {
  radius: 40,
  parts: [
    { keel: [[32, 32], [32, -32]], base: -3, height: 2, bevel: 1, paint: 'livery' },
    { keel: [[29.6, 29.6], [29.6, -29.6]], base: -0.9, height: 4, bevel: 2, paint: 'pitch' },
    { pair: box(2, 35, 8, 26), turns: 4, base: 2, height: 4, bevel: 1.3, paint: 'iron' },
    { pair: box(11.6, 35, 17, 26), turns: 4, base: 2, height: 4, bevel: 1.3, paint: 'iron' },
    { keel: [[15, 23.6], [15, 22.2]], turns: 4, base: 3.2, height: 0.2, bevel: 0.1, paint: 'lamp' },
    { lone: rotateOutline(45, [[0, 57], [12, 41], [9, 28], [-9, 28], [-12, 41]]), turns: 4, base: 2.6, height: 3.6, bevel: 2, paint: 'livery' },
    { lone: rotateOutline(45, [[0, 51], [8.6, 40], [6, 22], [-6, 22], [-8.6, 40]]), turns: 4, base: 6.3, height: 3, bevel: 2.4, paint: 'pitch' },
    { lone: rotateOutline(45, [[0, 44], [2.6, 38], [0, 32], [-2.6, 38]]), turns: 4, base: 9.4, height: 0.8, bevel: 0.8, paint: 'eye' },
    { keel: [[14, 19], [19, 14], [19, -14], [14, -19]], base: 6, height: 4, bevel: 2.2, paint: 'iron' },
    { keel: [[13, 13], [13, -13]], base: 10.1, height: 0.3, bevel: 0.2, paint: 'pitch' },
    { lone: disc(11, 8), base: 10.5, height: 1.4, bevel: 4, paint: 'eye' },
  ],
};

export const portcullisLid: Drawing = {
  radius: 40,
  parts: [
    { pair: [[0.8, 15], [5.6, 15], [5.6, 2], [3.2, -0.6], [0.8, 2]], base: 12.2, height: 1.8, bevel: 1.2, paint: 'steel' },
    { pair: [[7.2, 15], [12, 15], [12, 2], [9.6, -0.6], [7.2, 2]], base: 12.2, height: 1.8, bevel: 1.2, paint: 'steel' },
    { keel: [[14, 11], [14, 7]], base: 13.8, height: 1.4, bevel: 0.9, paint: 'shade' },
  ],
};

export const portcullisPikes: Drawing = {
  radius: 40,
  parts: [
    { keel: [[0, 36], [3, 26], [2, 12]], base: -7, height: 2.6, bevel: 2, paint: 'ember' },
    { pair: [[11, 31], [14, 23], [13, 10], [9, 10], [8, 23]], base: -7, height: 2.6, bevel: 2, paint: 'ember' },
  ],
};

export const turret: Drawing = {
  radius: 16,
  parts: [
    { lone: rotateOutline(45, [[0, 22], [6, 13], [-6, 13]]), turns: 4, base: -1, height: 2.6, bevel: 2, paint: 'livery' },
    { lone: disc(16, 8), base: 0, height: 2, bevel: 1.2, paint: 'livery' },
    { lone: disc(13.6, 8), base: 2.1, height: 2, bevel: 1.6, paint: 'pitch' },
    { pair: box(1.2, 22, 4.4, 2), base: 4.4, height: 2, bevel: 1, paint: 'steel' },
    { keel: [[5.6, 9], [9, 2], [8, -6], [4, -9.6]], base: 5.6, height: 3, bevel: 2, paint: 'iron' },
    { lone: disc(4.6, 6), base: 8.7, height: 1.6, bevel: 2, paint: 'eye' },
  ],
};
