// Tower Defense. A square is 40 wide. Heads hide the middle of a plinth, so its tier shows at the corners.

import type { Drawing } from '@assets/sprites/3d/drawing';
import { box, disc, rotateOutline } from '@assets/sprites/3d/outline-builders';

export const towerBase1: Drawing = {
  radius: 20,
  parts: [
    { keel: [[12.5, 16], [16, 12.5], [16, -12.5], [12.5, -16]], base: 0, height: 2, bevel: 2, paint: 'steel' },
    { keel: [[12.6, 12.6], [12.6, -12.6]], base: 2.1, height: 0.6, bevel: 0.6, paint: 'pitch' },
    { lone: disc(9.6, 8), base: 2.8, height: 1, bevel: 1, paint: 'pitch' },
  ],
};

export const towerBase2: Drawing = {
  radius: 20,
  parts: [
    { keel: [[16.6, 16.6], [16.6, -16.6]], base: 0, height: 2, bevel: 2, paint: 'navy' },
    { keel: [[12.6, 12.6], [12.6, -12.6]], base: 2.1, height: 0.3, bevel: 0.3, paint: 'pitch' },
    { lone: [[8, 17.6], [17.6, 17.6], [17.6, 8]], turns: 4, base: 2.5, height: 1.4, bevel: 1.3, paint: 'glass' },
  ],
};

export const towerBase3: Drawing = {
  radius: 20,
  parts: [
    { keel: [[17.6, 17.6], [17.6, -17.6]], base: 0, height: 1.8, bevel: 1.8, paint: 'brass' },
    { keel: [[13.4, 13.4], [13.4, -13.4]], base: 1.9, height: 0.2, bevel: 0.2, paint: 'pitch' },
    { lone: [[6, 19], [19, 19], [19, 6], [10.6, 10.6]], turns: 4, base: 2.2, height: 1.1, bevel: 1.2, paint: 'brass' },
    { lone: box(12.8, 17, 17, 12.8), turns: 4, base: 3.4, height: 0.6, bevel: 0.8, paint: 'cyan' },
  ],
};

/** A dart with one lit needle. */
export const laserTower: Drawing = {
  radius: 20,
  parts: [
    { keel: [[0, 20], [2.2, 16], [2.2, 0]], base: 4, height: 1.6, bevel: 1, paint: 'cyan' },
    { keel: [[3.8, 9], [10.6, -5], [8, -12], [0, -8]], base: 5.7, height: 3, bevel: 2.6, paint: 'white' },
    { keel: [[0, 5], [4, -1.6], [0, -5.6]], base: 8.8, height: 1.2, bevel: 1.2, paint: 'cyan' },
  ],
};

/** Two square pods with their warheads showing. */
export const missileTower: Drawing = {
  radius: 20,
  parts: [
    { keel: [[5, 4], [5, -8]], base: 4, height: 1.6, bevel: 1, paint: 'steel' },
    { pair: [[7, 17], [10.6, 11], [10.6, 5], [3.4, 5], [3.4, 11]], base: 4, height: 2.4, bevel: 1.8, paint: 'rose' },
    { pair: box(2, 7, 12, -11), base: 6.5, height: 2.6, bevel: 1.8, paint: 'sand' },
    { pair: box(4.4, -3.4, 9.6, -7), base: 9.2, height: 0.3, bevel: 0.2, paint: 'rose' },
  ],
};

/** A flake of ice. */
export const frostTower: Drawing = {
  radius: 20,
  parts: [
    { keel: [[0, 17], [4, 10], [0, 1]], turns: 6, base: 4, height: 2.6, bevel: 2.6, paint: 'frost' },
    { lone: disc(7.4, 6), base: 6.7, height: 1.6, bevel: 1.4, paint: 'navy' },
    { lone: disc(4.6, 6), base: 8.4, height: 2, bevel: 2.4, paint: 'frost' },
  ],
};

/** Two horns with a spark between them. */
export const arcTower: Drawing = {
  radius: 20,
  parts: [
    { pair: [[3, -9], [11, -6], [14, 4], [10.6, 13], [4.6, 18], [8, 9], [7.4, 2]], base: 4, height: 2.4, bevel: 1.8, paint: 'brass' },
    { lone: [[2, 18], [-4, 9], [-0.8, 9], [-2, 2], [4, 11.6], [0.8, 11.6]], base: 4, height: 0.6, bevel: 0.2, paint: 'lamp' },
    { lone: disc(8.4, 6, [0, -4]), base: 6.5, height: 1.8, bevel: 1.4, paint: 'white' },
    { lone: disc(4.6, 6, [0, -4]), base: 8.4, height: 2, bevel: 2.2, paint: 'lamp' },
  ],
};

/** A fan of three barrels on a drum. */
export const flakTower: Drawing = {
  radius: 20,
  parts: [
    { pair: rotateOutline(30, [[-2.8, 17], [2.8, 17], [1.8, 2], [-1.8, 2]]), base: 4, height: 1.8, bevel: 1.1, paint: 'green' },
    { keel: [[2.8, 18], [1.8, 2]], base: 4.4, height: 1.8, bevel: 1.1, paint: 'green' },
    { lone: disc(10, 8, [0, -2]), base: 6.3, height: 2, bevel: 1.6, paint: 'green' },
    { lone: disc(6.6, 8, [0, -2]), base: 8.4, height: 2.2, bevel: 2.4, paint: 'white' },
  ],
};

/** Two long rails on a heavy breech. */
export const railTower: Drawing = {
  radius: 20,
  parts: [
    { keel: [[1.8, 18], [1.8, -4]], base: 4, height: 0.5, bevel: 0.2, paint: 'glass' },
    { pair: [[1.8, 23], [5.2, 18], [5.6, -5], [1.8, -5]], base: 4.6, height: 2, bevel: 1.1, paint: 'white' },
    { keel: [[7.4, 10], [7.4, 6.6]], base: 6.7, height: 1, bevel: 0.8, paint: 'navy' },
    { keel: [[5, 2], [8.6, -2], [8.6, -16], [3.6, -13]], base: 6.7, height: 2.6, bevel: 2, paint: 'navy' },
    { keel: [[2.4, -1.6], [2.4, -10]], base: 9.4, height: 0.8, bevel: 0.8, paint: 'white' },
  ],
};

/** A round back, four legs and a pair of jaws. */
export const grunt: Drawing = {
  radius: 20,
  parts: [
    { pair: [[7, 7], [19, 8], [14, -1], [18, -15], [6, -8]], base: 0, height: 2, bevel: 1.8, paint: 'shade' },
    { pair: [[3, 7], [10, 8], [10, 15], [3, 21], [5.4, 13]], base: 0.4, height: 2, bevel: 1.6, paint: 'ember' },
    { keel: [[6, 11], [12, 2], [11, -9], [4.6, -17]], base: 2.5, height: 5, bevel: 4.6, paint: 'livery' },
    { keel: [[0, 7], [5, 1], [0, -6]], base: 7.6, height: 1.4, bevel: 1.4, paint: 'eye' },
  ],
};

/** A narrow arrow. */
export const runner: Drawing = {
  radius: 20,
  engines: [[0, -13, 4]],
  parts: [
    { pair: [[2, 1], [10, -7], [12, -20], [2, -11]], base: 0, height: 2, bevel: 1.8, paint: 'livery' },
    { keel: [[0, 22], [11, -1], [5, 1], [3.6, -14]], base: 2.1, height: 4, bevel: 3.6, paint: 'brass' },
    { keel: [[0, 12], [3, 4], [0, -3]], base: 6.2, height: 1, bevel: 1, paint: 'livery' },
  ],
};

/** A block under steel plates. */
export const brute: Drawing = {
  radius: 20,
  parts: [
    { keel: [[12, 12], [12, -14], [7, -19]], base: 0, height: 4, bevel: 3, paint: 'livery' },
    { pair: [[9, 6], [19, 9], [19.6, -9], [15, -17], [9, -12]], base: 4.1, height: 3.4, bevel: 3, paint: 'steel' },
    { keel: [[0, 17], [8, 16], [15, 20], [15, 11], [0, 7]], base: 4.1, height: 3.4, bevel: 2.6, paint: 'steel' },
    { keel: [[6, 3.6], [4.6, -1]], base: 4.1, height: 1, bevel: 0.8, paint: 'lamp' },
    { keel: [[6, -5], [4, -14]], base: 4.1, height: 2, bevel: 2, paint: 'shade' },
  ],
};

/** Few and large shapes, since it is drawn smallest. */
export const swarm: Drawing = {
  radius: 20,
  parts: [
    { pair: [[3, 8], [15, 17], [10, 4], [20, -1], [10, -5], [14, -18], [3, -8]], base: 0, height: 2, bevel: 1.8, paint: 'livery' },
    { keel: [[0, 19], [9, 5], [8, -7], [0, -20]], base: 2.1, height: 5, bevel: 5, paint: 'ember' },
    { keel: [[0, 11], [5, 3], [0, -4]], base: 7.2, height: 1.4, bevel: 1.4, paint: 'lamp' },
  ],
};

/** Scalloped wings and a barbed tail. */
export const flyer: Drawing = {
  radius: 20,
  parts: [
    { keel: [[1.6, -4], [1.4, -12], [5.4, -14], [0, -21]], base: 0, height: 1.6, bevel: 1.2, paint: 'rose' },
    { pair: [[2, 6], [12, 14], [20, 7], [22, -8], [15, -1], [11, -8], [7, -3], [2, -6]], base: 1, height: 2.6, bevel: 2.4, paint: 'plum' },
    { pair: [[8, 5], [12.4, 9.4], [17, 3]], base: 3.7, height: 0.3, bevel: 0.2, paint: 'lamp' },
    { keel: [[0, 17], [4.6, 8], [3, -7]], base: 3.7, height: 3, bevel: 2.4, paint: 'shade' },
    { keel: [[0, 11], [2.2, 6], [0, 1]], base: 6.8, height: 1, bevel: 0.9, paint: 'eye' },
  ],
};

/** Great claws, and a crown round a glowing heart. */
export const boss: Drawing = {
  radius: 20,
  parts: [
    { pair: [[8, 1], [21, -4], [13, -7], [17, -16], [8, -13], [5, -21], [1, -12]], base: 0, height: 1.8, bevel: 1.5, paint: 'ember' },
    { pair: [[7, -1], [16, 1], [19, 10], [14, 18], [5, 22], [11, 13], [7, 13], [10, 7]], base: 1.9, height: 2.6, bevel: 2.2, paint: 'livery' },
    { keel: [[0, 15], [4, 9], [10.6, 4], [11, -7], [5, -15]], base: 3.6, height: 3.4, bevel: 2.6, paint: 'shade' },
    { keel: [[0, 10], [3, 4.4], [9, 7], [7, -3], [4, -10]], base: 7.1, height: 1.8, bevel: 1.4, paint: 'brass' },
    { lone: disc(4.6, 6, [0, -2]), base: 9, height: 2, bevel: 2.2, paint: 'rose' },
  ],
};

export const portal: Drawing = {
  radius: 20,
  parts: [
    { keel: [[9, 15.6], [7, 12.1]], turns: 6, base: 0.1, height: 1, bevel: 0.9, paint: 'white' },
    { lone: [[-4, 19], [3, 19.4], [7, 13], [3.6, 5.6], [1.6, 12.6]], turns: 6, base: 1.2, height: 2.2, bevel: 1.8, paint: 'white' },
    { lone: disc(3, 6), base: 0.1, height: 1.4, bevel: 1.6, paint: 'white' },
  ],
};
