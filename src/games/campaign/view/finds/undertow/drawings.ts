import type { Drawing, DrawingPart, DrawingSet } from '@assets/sprites/3d/drawing';
import { arc, box, cog, disc, rotateOutline } from '@assets/sprites/3d/outline-builders';

/** A paddle steamer with an envelope on her deck. */
const mailPacket: Drawing = {
  radius: 30,
  engines: [[6, -33, 3]],
  parts: [
    { pair: [[14, 11], [25, 9], [27, 4], [27, -10], [25, -15], [14, -17]], base: 0, height: 4, bevel: 2, paint: 'white' },
    ...[5, 0, -5, -10].map((along): DrawingPart => ({ pair: box(18, along + 0.8, 25, along - 1.4), base: 4.1, height: 0.3, bevel: 0.2, paint: 'navy' })),
    { keel: [[0, 39], [10, 29], [17, 12], [17, -22], [12, -33]], base: 0.6, height: 4.4, bevel: 2.4, paint: 'navy' },
    { keel: [[0, 33], [7, 26], [13, 11], [13, -21], [9, -29]], base: 5, height: 0.6, bevel: 0.5, paint: 'sand' },
    { lone: box(-11, -6, 11, -21), base: 5.6, height: 2, bevel: 0.6, paint: 'white' },
    { keel: [[10, -6.6], [0, -15.4]], base: 7.7, height: 0.5, bevel: 0.5, paint: 'frost' },
    { lone: disc(2.2, 8, [0, -14.4]), base: 8.3, height: 0.5, bevel: 0.3, paint: 'rose' },
    { lone: disc(5, 10, [0, 4]), base: 5.6, height: 8, bevel: 1, paint: 'brass' },
    { lone: disc(3.2, 10, [0, 4]), base: 13.7, height: 0.2, bevel: 0.1, paint: 'pitch' },
    { keel: [[4, 23], [7, 19], [7, 13]], base: 5.6, height: 4, bevel: 1.4, paint: 'white' },
    { keel: [[3.4, 21.4], [4.8, 18.6]], base: 9.7, height: 0.3, bevel: 0.2, paint: 'lamp' },
  ],
};

const mailSack: Drawing = {
  radius: 10,
  parts: [
    { keel: [[5, 13], [2, 7], [7, 3], [9.4, -4], [7, -10], [3, -11]], base: 0, height: 5, bevel: 3.6, paint: 'white' },
    { keel: [[3.2, 8], [3.2, 6]], base: 4, height: 1.4, bevel: 0.4, paint: 'brass' },
    { keel: [[5, -1], [5, -4.4]], base: 5.1, height: 0.2, bevel: 0.1, paint: 'navy' },
  ],
};

/** A hulk got up as an anglerfish. */
const anglersHide: Drawing = {
  radius: 30,
  parts: [
    { keel: [[5, -22], [17, -42], [8, -38], [0, -41]], base: 0, height: 2, bevel: 1.6, paint: 'ember' },
    { pair: [[22, 4], [39, -4], [34, -8], [37, -15], [30, -14], [29, -21], [19, -12]], base: 0, height: 2, bevel: 1.6, paint: 'ember' },
    { keel: [[11, 33], [23, 25], [28, 10], [20, 0]], base: 0, height: 2.4, bevel: 1.6, paint: 'shade' },
    { keel: [[9, 29], [19, 23], [23, 10]], base: 2.5, height: 0.2, bevel: 0.1, paint: 'pitch' },
    ...[-54, -36, -18, 0, 18, 36, 54].map((bearing): DrawingPart => ({ lone: rotateOutline(bearing, [[-2.8, 30], [2.8, 30], [0, 19]]), base: 2.8, height: 2, bevel: 1, paint: 'white' })),
    { keel: [[9, 16], [21, 12], [27, 3], [23, -13], [12, -25], [5, -28]], base: 2, height: 8, bevel: 5, paint: 'livery' },
    { keel: [[0, 6], [2.4, -4], [0, -24]], base: 10, height: 3, bevel: 1.6, paint: 'iron' },
    { pair: disc(5, 10, [13, 4]), base: 10, height: 1.4, bevel: 1, paint: 'eye' },
    { pair: disc(2.2, 8, [12.4, 5.4]), base: 11.5, height: 0.3, bevel: 0.2, paint: 'pitch' },
  ],
};

/** A skiff with a gaff for a bowsprit, under a sou'wester. */
const motherGaff: Drawing = {
  radius: 18,
  engines: [[4, -18, 2.6]],
  parts: [
    { lone: [[-1, 12], [-1, 27], [3, 30], [7, 26], [6.4, 21], [4.6, 25], [2.6, 26.6], [1.2, 25], [1.2, 12]], base: 1, height: 1.4, bevel: 0.6, paint: 'steel' },
    { pair: [[8, 4], [19, 12], [17, 2], [22, -4], [16, -7], [18, -15], [8, -11]], base: 0, height: 1.8, bevel: 1.4, paint: 'ember' },
    { keel: [[0, 18], [8, 11], [11, -2], [8, -18]], base: 1, height: 3.4, bevel: 2.2, paint: 'livery' },
    { lone: cog(4, 5.6, 8).map(([x, y]) => [x, y - 11]), base: 4.4, height: 1.6, bevel: 0.6, paint: 'iron' },
    { keel: [[3, 9.6], [7, 5], [8, -3], [4, -6]], base: 4.4, height: 1, bevel: 0.8, paint: 'brass' },
    { lone: disc(4, 8, [0, 3]), base: 5.4, height: 3, bevel: 2, paint: 'eye' },
  ],
};

const mooringPost: Drawing = {
  radius: 12,
  parts: [
    { lone: cog(11, 13.4, 9), base: 0, height: 2, bevel: 1, paint: 'iron' },
    { lone: disc(8, 10), base: 2, height: 8, bevel: 0.6, paint: 'rust' },
    { lone: disc(9.6, 10), base: 10, height: 2.4, bevel: 2, paint: 'white' },
    { lone: disc(3.6, 8), base: 12.4, height: 1.4, bevel: 1, paint: 'cyan' },
  ],
};

/** The soft body, which its two valves hide or show. */
const giantClam: Drawing = {
  radius: 25,
  parts: [
    { lone: cog(20, 24, 14, 0.2), base: 0, height: 1.6, bevel: 1.4, paint: 'glass' },
    { lone: cog(13, 17.4, 10, -0.2), base: 1.6, height: 1.2, bevel: 1.2, paint: 'rose' },
    { lone: disc(8.6, 12), base: 2.8, height: 0.4, bevel: 0.3, paint: 'pitch' },
  ],
};

/** Half of the shell. Its wavy lip runs across the centre. */
const clamValve: Drawing = {
  radius: 25,
  parts: [
    { keel: [[5, 25], [15, 21], [24, 12], [28, 1], [22, -3], [16.6, 1.4], [11, -3], [5.6, 1.4], [0, -3]], base: 0, height: 3, bevel: 2.4, paint: 'steel' },
    { keel: [[0.8, 24], [3.8, 1], [0, -1.6]], base: 3, height: 2.4, bevel: 2, paint: 'frost' },
    { pair: [[3, 23], [14.4, 2], [11, -1.6], [7.4, 2]], base: 3, height: 2, bevel: 1.8, paint: 'frost' },
    { pair: [[6, 23], [25, 2.6], [22, -1.6], [18, 2.4]], base: 3, height: 1.6, bevel: 1.4, paint: 'frost' },
  ],
};

const barnacleClump: Drawing = {
  radius: 14,
  parts: ([[0, 5, 8], [-7, -5, 6.4], [7, -6, 5.4]] as const).flatMap(([x, y, size]): DrawingPart[] => [
    { lone: cog(size * 0.84, size, 7).map(([across, along]) => [x + across, y + along]), base: 0, height: size * 0.7, bevel: size * 0.4, paint: 'white' },
    { lone: disc(size * 0.36, 6, [x, y]), base: size * 0.7 + 0.1, height: 0.2, bevel: 0.1, paint: 'rose' },
  ]),
};

/** Half turns about two centres make its spiral. */
const relicSpring: Drawing = {
  radius: 15,
  parts: [
    ...[0, 1, 2, 3, 4].map((half): DrawingPart => ({
      lone: arc(3.4 + half * 2.2, 5.6 + half * 2.2, half * 180, half * 180 + 180).map(([x, y]) => [x, y + (half % 2) * 2.2]),
      base: 0, height: 2.4, bevel: 0.6, paint: half % 2 === 0 ? 'brass' : 'lamp',
    })),
    { lone: disc(2.4, 8), base: 0, height: 4, bevel: 1, paint: 'white' },
  ],
};

export const UNDERTOW_DRAWINGS: DrawingSet = { mailPacket, mailSack, anglersHide, motherGaff, mooringPost, giantClam, clamValve, barnacleClump, relicSpring };
