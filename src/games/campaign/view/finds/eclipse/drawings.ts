import type { Drawing, DrawingPart, DrawingSet } from '@assets/sprites/3d/drawing';
import { arc, box, cog, disc } from '@assets/sprites/3d/outline-builders';

/** A liner with every window lit, and a ballroom under glass. */
const longMinute: Drawing = {
  radius: 40,
  parts: [
    { pair: [[18, 8], [36, -8], [38, -22], [18, -20]], base: 0, height: 2, bevel: 1.8, paint: 'navy' },
    { pair: box(29, -10, 33, -27), base: 2, height: 2, bevel: 1.2, paint: 'brass' },
    { keel: [[0, 47], [12, 36], [21, 14], [22, -22], [15, -38], [6, -42]], base: 1, height: 4, bevel: 2.6, paint: 'white' },
    ...[20, 13, 6, -1, -8, -15, -22].map((along): DrawingPart => ({ pair: box(15, along, 17.6, along - 4), base: 5.1, height: 0.3, bevel: 0.1, paint: 'lamp' })),
    { keel: [[0, 37], [8, 29], [12, 12], [12, -24], [8, -34]], base: 5, height: 2.6, bevel: 1.6, paint: 'navy' },
    { lone: disc(10.5, 12, [0, 10]), base: 7.6, height: 1, bevel: 0.8, paint: 'brass' },
    { lone: disc(8.6, 12, [0, 10]), base: 8.6, height: 3, bevel: 3.4, paint: 'lamp' },
    ...[-9, -22].flatMap((along): DrawingPart[] => [
      { lone: disc(4.8, 10, [0, along]), base: 7.6, height: 6, bevel: 1, paint: 'rose' },
      { lone: disc(3, 10, [0, along]), base: 13.7, height: 0.2, bevel: 0.1, paint: 'pitch' },
    ]),
  ],
};

/** A hollow ring of claws: mostly not there. */
const nobody: Drawing = {
  radius: 18,
  engines: [[7, -17, 2]],
  parts: [
    { pair: arc(12, 18.5, 24, 168), base: 0, height: 2.6, bevel: 2, paint: 'plum' },
    { pair: [[5, 11], [3, 25], [10, 16]], base: 0.4, height: 2, bevel: 1.2, paint: 'ember' },
    { pair: [[17, 4], [26, -10], [16, -7]], base: 0, height: 1.6, bevel: 1.2, paint: 'livery' },
    { pair: arc(14.4, 16, 50, 130), base: 2.7, height: 0.2, bevel: 0.1, paint: 'lamp' },
    { keel: [[2.4, -4], [8, -11], [7, -18], [0, -20]], base: 1.4, height: 3, bevel: 2, paint: 'iron' },
    { keel: [[0, -7], [2.6, -12], [0, -15]], base: 4.5, height: 0.8, bevel: 0.7, paint: 'eye' },
  ],
};

const crumbsEgg: Drawing = {
  radius: 29,
  parts: [
    { lone: cog(27, 35, 17, 0.4), base: 0, height: 2, bevel: 1.6, paint: 'glass' },
    { keel: [[6, 29], [15, 22], [22, 8], [24, -6], [20, -19], [9, -27]], base: 2, height: 8, bevel: 6, paint: 'plum' },
    { keel: [[4, 21], [10, 16], [15, 5], [16, -5], [13, -14], [6, -19]], base: 10, height: 5, bevel: 7, paint: 'plum' },
    ...([[4, 6, 2.2], [-5, -2, 2.8], [3, -9, 1.6], [-2, 11, 1.3], [7, -2, 1.2]] as const).map(([x, y, size]): DrawingPart => ({ lone: disc(size, 6, [x, y]), base: 15.1, height: 0.3, bevel: 0.2, paint: 'cyan' })),
  ],
};

const relicDancer: Drawing = {
  radius: 16,
  parts: [
    { lone: cog(11, 17, 12, 0.3), base: 0, height: 1.4, bevel: 1.4, paint: 'rose' },
    { lone: cog(7, 11.5, 10), base: 1.5, height: 1.4, bevel: 1.4, paint: 'white' },
    { pair: [[2, 1.4], [9, 5], [12, 12], [13.4, 11], [10.4, 3.2], [2, -1.4]], base: 5, height: 1, bevel: 0.5, paint: 'lamp' },
    { lone: disc(3.2, 8), base: 3, height: 6, bevel: 1.6, paint: 'brass' },
  ],
};

const nurseryBell: Drawing = {
  radius: 12,
  parts: [
    { keel: [[1.6, 12], [5.4, 8.6], [7, -1], [11.4, -7], [11.4, -9]], base: 0, height: 4, bevel: 3, paint: 'brass' },
    { lone: disc(2.6, 8, [0, -10]), base: -0.6, height: 2, bevel: 1.2, paint: 'lamp' },
  ],
};

const fuelCan: Drawing = {
  radius: 10,
  parts: [
    { keel: [[2.4, 12], [2.4, 8], [7, 7], [7, -10]], base: 0, height: 4, bevel: 1.6, paint: 'brass' },
    { keel: [[7.2, 2], [7.2, -3]], base: 4.1, height: 0.3, bevel: 0.2, paint: 'cyan' },
  ],
};

export const ECLIPSE_DRAWINGS: DrawingSet = { longMinute, nobody, crumbsEgg, relicDancer, nurseryBell, fuelCan };
