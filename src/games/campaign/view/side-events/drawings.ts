import type { Drawing, DrawingPart, DrawingSet } from '@assets/sprites/3d/drawing';
import { arc, box, cog, disc } from '@assets/sprites/3d/outline-builders';

/** Somebody in a spacesuit, waving both arms. */
const spacewalker: Drawing = {
  radius: 12,
  parts: [
    { pair: [[0.6, -3], [4, -2], [6.4, -12.5], [2.6, -13.4]], base: 0, height: 2, bevel: 1, paint: 'white' },
    { pair: [[3, 4], [9, 10], [11.4, 7.6], [4, 0]], base: 0.4, height: 2, bevel: 1, paint: 'white' },
    { pair: disc(2, 6, [10.8, 9.6]), base: 0.8, height: 2, bevel: 0.8, paint: 'lamp' },
    { keel: [[4.4, 4.4], [4.6, -4.4]], base: 0.6, height: 3, bevel: 1.4, paint: 'white' },
    { keel: [[2.4, 1.6], [2.4, -1.8]], base: 3.7, height: 0.4, bevel: 0.3, paint: 'rose' },
    { lone: disc(5.2, 10, [0, 8]), base: 1, height: 4, bevel: 2, paint: 'white' },
    { lone: disc(3.3, 8, [0, 8.2]), base: 5.1, height: 0.6, bevel: 0.6, paint: 'glass' },
  ],
};

const cometHead: Drawing = {
  radius: 30,
  parts: [
    { lone: [[0, 32], [15, 28], [27, 16], [31, 0], [25, -18], [12, -30], [-5, -28], [-21, -23], [-31, -6], [-28, 13], [-16, 26]], base: 0, height: 7, bevel: 6, paint: 'steel' },
    { lone: [[2, 27], [17, 19], [22, 3], [13, -8], [-2, -4], [-16, -9], [-22, 7], [-13, 21]], base: 6, height: 6, bevel: 6, paint: 'frost' },
    { lone: [[4, -10], [18, -12], [12, -25], [-3, -22], [-15, -19], [-9, -11]], base: 6.5, height: 4, bevel: 3.6, paint: 'frost' },
    { lone: disc(7.5, 5, [-5, 12]), base: 12, height: 4, bevel: 4.4, paint: 'white' },
    { lone: disc(4, 6, [10, 6]), base: 12, height: 0.5, bevel: 0.5, paint: 'navy' },
    { lone: [[-2.6, 22], [0, 31], [3, 22], [0, 19]], turns: 5, base: 7, height: 5, bevel: 2, paint: 'green' },
  ],
};

/** A caravan under a striped awning, hung with pans and parcels. */
const pedlarCart: Drawing = {
  radius: 24,
  parts: [
    { keel: [[5, 28], [13, 21], [15, -18], [9, -25]], base: 0, height: 3, bevel: 2, paint: 'rust' },
    { pair: disc(5, 8, [19, 9]), base: 0.5, height: 2, bevel: 1.4, paint: 'brass' },
    { pair: box(14, 1, 24, -7), base: 0.5, height: 4, bevel: 1, paint: 'sand' },
    { pair: box(18.2, 1, 19.8, -7), base: 4.6, height: 0.3, bevel: 0.2, paint: 'rose' },
    { pair: disc(4, 6, [18, -14]), base: 0.5, height: 4, bevel: 1.6, paint: 'green' },
    ...[0, 1, 2, 3, 4].map((stripe): DrawingPart => ({ keel: [[14, 13 - stripe * 6.4], [14, 6.8 - stripe * 6.4]], base: 5, height: 3, bevel: 1.6, paint: stripe % 2 === 0 ? 'plum' : 'white' })),
    { keel: [[4, 24], [7, 16]], base: 3, height: 2.4, bevel: 1.4, paint: 'glass' },
    { pair: disc(2.2, 6, [12.5, 22]), base: 3, height: 2, bevel: 1, paint: 'lamp' },
  ],
};

const guildCutter: Drawing = {
  radius: 18,
  engines: [[6, -18, 2.6]],
  parts: [
    { pair: [[4, 2], [18, -8], [18, -16], [4, -12]], base: 0, height: 1.6, bevel: 1.2, paint: 'navy' },
    { pair: box(16, 6, 19, -17), base: 0.6, height: 2, bevel: 1, paint: 'white' },
    { keel: [[1.5, 23], [6, 10], [8.5, -8], [7.5, -18]], base: 0.6, height: 3.4, bevel: 2.4, paint: 'white' },
    { keel: [[1.6, 13], [3.6, 4]], base: 4, height: 1.4, bevel: 1, paint: 'glass' },
    { keel: [[6, -2], [6, -5.4]], base: 4, height: 1.2, bevel: 0.6, paint: 'cyan' },
    { lone: cog(1.6, 3.6, 5).map(([x, y]) => [x, y - 11.5]), base: 4.1, height: 0.5, bevel: 0.3, paint: 'brass' },
  ],
};

/** A lopsided picker with a pair of tongs. */
const scavenger: Drawing = {
  radius: 18,
  engines: [[5, -17, 2.8]],
  parts: [
    { pair: [[6, 6], [13, 12], [11, 21], [4, 25], [8, 18], [7.5, 13], [3, 10]], base: 0, height: 2, bevel: 1, paint: 'brass' },
    { lone: box(8, 2, 19, -12), base: 0, height: 3, bevel: 1, paint: 'rust' },
    { lone: disc(6, 8, [-13, -6]), base: 0, height: 3, bevel: 2, paint: 'steel' },
    { keel: [[5, 12], [10, 3], [9, -12], [6, -17]], base: 0.6, height: 4, bevel: 2.6, paint: 'plum' },
    { lone: disc(4, 8, [0, 3]), base: 4.7, height: 1.6, bevel: 1.4, paint: 'glass' },
    { keel: [[5, -6], [5, -9]], base: 4.7, height: 0.4, bevel: 0.3, paint: 'white' },
  ],
};

/** Nearly all engine. */
const runawayTug: Drawing = {
  radius: 18,
  engines: [[9, -19, 5]],
  parts: [
    { pair: [[3.5, 4], [14, 4], [16, -4], [15, -19], [3.5, -19]], base: 0, height: 5, bevel: 2.6, paint: 'steel' },
    { pair: box(4.5, -9, 14.5, -13), base: 5.1, height: 0.5, bevel: 0.3, paint: 'rose' },
    { keel: [[5, 20], [10, 15], [10, 3], [4, -4], [3, -15]], base: 1, height: 5.4, bevel: 2.4, paint: 'brass' },
    { keel: [[4, 16], [6.5, 9]], base: 6.5, height: 1.2, bevel: 1, paint: 'glass' },
    { lone: disc(2.4, 6, [0, 1]), base: 6.5, height: 2, bevel: 1, paint: 'lamp' },
  ],
};

const bumperShip: Drawing = {
  radius: 20,
  engines: [[6, -19, 3]],
  parts: [
    { lone: disc(20, 16), base: 0, height: 3, bevel: 2.4, paint: 'pitch' },
    { lone: arc(14.5, 21, -15, 15), turns: 6, base: 1, height: 3, bevel: 1.6, paint: 'white' },
    { lone: disc(14, 12), base: 3, height: 3, bevel: 2.6, paint: 'rose' },
    { pair: disc(6, 8, [7, 17]), base: 3, height: 4, bevel: 3, paint: 'rust' },
    { lone: cog(4, 9, 5), base: 6.1, height: 0.6, bevel: 0.4, paint: 'lamp' },
    { lone: disc(3.4, 8), base: 6.8, height: 1.6, bevel: 1.4, paint: 'glass' },
  ],
};

/** A shed with a tin roof and a stovepipe. */
const tollBooth: Drawing = {
  radius: 20,
  parts: [
    { lone: disc(21, 8), base: 0, height: 2, bevel: 1.4, paint: 'iron' },
    ...[0, 1, 2, 3].map((sheet): DrawingPart => ({ keel: [[13, 13 - sheet * 6.5], [13, 6.7 - sheet * 6.5]], base: 2, height: 9, bevel: 1.6, paint: sheet % 2 === 0 ? 'rust' : 'sand' })),
    { lone: disc(3, 8, [-6, -7]), base: 11, height: 5, bevel: 0.8, paint: 'pitch' },
    { lone: disc(3, 6, [6, 7]), base: 11, height: 2, bevel: 1.4, paint: 'eye' },
  ],
};

const lanternRay: Drawing = {
  radius: 20,
  parts: [
    { keel: [[1.4, -8], [0.3, -32]], base: 0, height: 0.8, bevel: 0.3, paint: 'frost' },
    { pair: [[2, 13], [11, 10], [21, 2], [28, -8], [18, -5], [9, -8], [2, -13]], base: 0, height: 1.6, bevel: 2.6, paint: 'plum' },
    { pair: [[2.6, 11], [3.4, 19], [6, 16], [6, 10]], base: 0.4, height: 1.4, bevel: 0.8, paint: 'frost' },
    { keel: [[3, 14], [6.4, 6], [5, -5], [1.6, -14]], base: 1, height: 2.6, bevel: 2.6, paint: 'frost' },
    { pair: disc(2, 6, [11, 3]), base: 1.7, height: 0.4, bevel: 0.3, paint: 'cyan' },
    { pair: disc(1.4, 6, [17, -0.5]), base: 1.7, height: 0.4, bevel: 0.3, paint: 'cyan' },
    { lone: disc(2.6, 8, [0, 4]), base: 3.7, height: 1, bevel: 0.8, paint: 'lamp' },
  ],
};

export const SIDE_EVENT_DRAWINGS: DrawingSet = { spacewalker, cometHead, pedlarCart, guildCutter, scavenger, runawayTug, bumperShip, tollBooth, lanternRay };
