// The Quarryman: a drill between two ploughshares, pushed by more engine than it needs.

import type { Drawing } from '../drawing';
import { box, cog, disc } from '../outline-builders';

export const quarryman: Drawing = {
  radius: 40,
  engines: [[7, -43, 4.6], [23, -38, 4]],
  parts: [
    { pair: [[2, -24], [12.6, -24], [13, -43], [1.6, -43]], base: -2, height: 4.6, bevel: 2.4, paint: 'steel' },
    { pair: [[17, 6], [29, 6], [32, 1], [32, -32], [28, -38], [18, -38]], base: -2, height: 3.4, bevel: 1.8, paint: 'pitch' },
    ...[-6, -13, -20, -27].map((along) => ({ pair: box(20, along, 33, along - 3.6), base: 1.5, height: 1.4, bevel: 0.8, paint: 'steel' as const })),
    { pair: [[12, 18], [24, 17], [33, 24], [35, 39], [44, 21], [42, 4], [30, -3], [12, 0]], base: 2, height: 4.6, bevel: 3.4, paint: 'livery' },
    { pair: [[22, 12], [26, 13], [30, 3], [26, 3]], base: 6.7, height: 0.3, bevel: 0.1, paint: 'lamp' },
    { pair: [[30, 15], [33.4, 17], [37, 7], [33.6, 5]], base: 6.7, height: 0.3, bevel: 0.1, paint: 'lamp' },
    { keel: [[16, 17], [20, 11], [20, -22], [14, -33]], base: 3, height: 5, bevel: 3, paint: 'iron' },
    { keel: [[17.6, 21], [19, 14]], base: 8, height: 8, bevel: 2.2, paint: 'shade' },
    { pair: disc(5, 8, [8, -23]), base: 8, height: 5, bevel: 1.2, paint: 'brass' },
    { pair: disc(2.8, 8, [8, -23]), base: 13.1, height: 0.2, bevel: 0.1, paint: 'pitch' },
    { keel: [[11, 13], [14, 10], [14, -10], [11, -13]], base: 8.1, height: 1.2, bevel: 1, paint: 'brass' },
    { lone: disc(10, 8), base: 9.4, height: 1.6, bevel: 4, paint: 'eye' },
  ],
};

/** One of the drill's six faces, which roll about the keel. */
export const quarrymanFlute: Drawing = {
  radius: 40,
  parts: [
    { keel: [[7.4, 30], [8.8, 20]], base: 12, height: 2, bevel: 1.6, paint: 'steel' },
    { keel: [[5, 39], [6.8, 30]], base: 8.8, height: 2, bevel: 1.5, paint: 'brass' },
    { keel: [[2.8, 48], [4.6, 39]], base: 5.4, height: 1.8, bevel: 1.3, paint: 'steel' },
    { keel: [[0, 60], [2.6, 48]], base: 1.6, height: 2, bevel: 1.4, paint: 'white' },
    { lone: [[-4, 22], [-1, 22], [5, 29], [2, 29]], base: 14, height: 2.4, bevel: 1, paint: 'livery' },
    { lone: [[-3, 31.6], [-0.6, 31.6], [3.6, 38], [1.2, 38]], base: 10.8, height: 2, bevel: 0.8, paint: 'shade' },
  ],
};

export const quarrymanSaw: Drawing = {
  radius: 40,
  parts: [
    { lone: cog(11, 16, 10, 0.45), base: -5, height: 1.4, bevel: 1.2, paint: 'white' },
    { lone: disc(7, 6), base: -3.5, height: 1, bevel: 1, paint: 'ember' },
  ],
};

export const quarrymanLid: Drawing = {
  radius: 40,
  parts: [
    { keel: [[10, 12], [12, 10], [12, 0.4]], base: 11.2, height: 2.4, bevel: 1.6, paint: 'steel' },
    { pair: [[2, 9], [5, 9], [8.6, 3], [5.6, 3]], base: 13.7, height: 0.2, bevel: 0.1, paint: 'livery' },
  ],
};
