import type { Drawing, DrawingPart, DrawingPoint, DrawingSet } from '@assets/sprites/3d/drawing';
import { arc, box, cog, disc, rotateOutline } from '@assets/sprites/3d/outline-builders';

const moved = (outline: readonly DrawingPoint[], [across, along]: DrawingPoint): DrawingPoint[] => outline.map(([x, y]) => [x + across, y + along]);
const [BEE_DOME, KEEPER_DOME]: readonly [DrawingPoint, DrawingPoint] = [[21.6, -12.5], [-21.6, -12.5]];

/** Three round holds on a hub: an orchard, a comb of hives, and a man in a deckchair. */
const seedArk: Drawing = {
  radius: 42,
  parts: [
    { lone: rotateOutline(60, [[-9, 8], [-4, 36], [0, 42], [4, 36], [9, 8]]), turns: 3, base: 0, height: 2.4, bevel: 1.8, paint: 'navy' },
    { lone: rotateOutline(60, box(-1.2, 34, 1.2, 16)), turns: 3, base: 2.5, height: 0.3, bevel: 0.2, paint: 'lamp' },
    { lone: disc(19, 14, [0, 25]), turns: 3, base: 0.6, height: 3, bevel: 2, paint: 'white' },
    { lone: disc(15.5, 14, [0, 25]), turns: 3, base: 3.7, height: 0.3, bevel: 0.2, paint: 'pitch' },
    { lone: disc(10, 6), base: 2, height: 5, bevel: 2.6, paint: 'steel' },
    { lone: disc(4, 6), base: 7, height: 1.6, bevel: 1.2, paint: 'lamp' },
    ...([[-6.5, 21], [6.5, 21], [0, 32]] as const).flatMap((at): DrawingPart[] => [
      { lone: moved(cog(5, 6.8, 7), at), base: 4, height: 2.4, bevel: 2.2, paint: 'green' },
      { lone: moved(disc(1.5, 5, [1.4, 1]), at), base: 6.5, height: 0.6, bevel: 0.4, paint: 'rose' },
    ]),
    ...([[0, 0], [0, 9], [0, -9], [7.8, 4.5], [-7.8, 4.5], [7.8, -4.5], [-7.8, -4.5]] as const).map((at, cell): DrawingPart => ({ lone: moved(disc(4.6, 6, at), BEE_DOME), base: 4, height: 1.6, bevel: 1, paint: cell % 3 === 0 ? 'lamp' : 'brass' })),
    ...[0, 1, 2, 3, 4].map((stripe): DrawingPart => ({ lone: moved(box(stripe * 2.8 - 7, 10, stripe * 2.8 - 4.2, -10), KEEPER_DOME), base: 4, height: 0.6, bevel: 0.2, paint: stripe % 2 === 0 ? 'rose' : 'white' })),
    { lone: moved([[-4, 3], [4, 3], [2.6, -11], [-2.6, -11]], KEEPER_DOME), base: 4.7, height: 1.6, bevel: 1.2, paint: 'navy' },
    { lone: moved(disc(4.4, 8, [0, 5]), KEEPER_DOME), base: 6, height: 1.2, bevel: 1, paint: 'sand' },
  ],
};

/** A rocking chair with a shawl, a bun, spectacles and two needles. */
const grandmother: Drawing = {
  radius: 20,
  engines: [[14, -20, 2]],
  parts: [
    { pair: [[12, 19], [15, 23], [16.4, 14], [16.4, -14], [15, -22], [12, -18]], base: 0, height: 2, bevel: 1.2, paint: 'rust' },
    { keel: [[15, -11], [15, -16]], base: 1, height: 5, bevel: 1.2, paint: 'rust' },
    { keel: [[0, 12], [11, 9], [20, -1], [15, -4], [14, -9], [7, -10], [0, -17]], base: 2, height: 3.4, bevel: 2.6, paint: 'livery' },
    { pair: [[8, 8], [9.6, 8.6], [3, 30]], base: 5.4, height: 1, bevel: 0.5, paint: 'frost' },
    { lone: disc(7.4, 10, [0, 1]), base: 5.4, height: 3.4, bevel: 2.6, paint: 'white' },
    { lone: disc(4, 8, [0, -6]), base: 8.4, height: 2.6, bevel: 2, paint: 'steel' },
    { pair: disc(2.7, 8, [3.2, 7]), base: 8.9, height: 0.6, bevel: 0.4, paint: 'eye' },
  ],
};

const frozenShip: Drawing = {
  radius: 18,
  parts: [
    { lone: cog(13, 21, 7, 0.2), base: 0, height: 1.6, bevel: 1.6, paint: 'glass' },
    { pair: [[2, 4], [14, -7], [13, -12], [2, -7]], base: 1.7, height: 1.4, bevel: 1, paint: 'frost' },
    { keel: [[0, 17], [4.4, 5], [4, -11]], base: 2, height: 3, bevel: 2, paint: 'frost' },
    { keel: [[0, 9], [2, 4], [0, 0]], base: 5.1, height: 0.6, bevel: 0.5, paint: 'lamp' },
  ],
};

/** A log hut with snow on its roof, a chimney, and crossed brooms. */
const clubhouse: Drawing = {
  radius: 27,
  parts: [
    { lone: cog(25, 29, 9, 0.2), base: 0, height: 2, bevel: 2, paint: 'frost' },
    { keel: [[8, 27], [8, 16]], base: 2, height: 1, bevel: 0.5, paint: 'rust' },
    { keel: [[18, 18], [18, -19]], base: 2, height: 4, bevel: 0.8, paint: 'clay' },
    { pair: box(0.6, 16, 20, -20), base: 6, height: 3, bevel: 3, paint: 'white' },
    { keel: [[1.6, 19], [1.6, -21]], base: 8, height: 2, bevel: 0.8, paint: 'rust' },
    { pair: box(7, 9, 14, 2), base: 9.1, height: 0.4, bevel: 0.3, paint: 'lamp' },
    { lone: disc(4.4, 4, [10, -11]), base: 9, height: 5, bevel: 0.6, paint: 'clay' },
    { lone: disc(2.4, 4, [10, -11]), base: 14.1, height: 0.2, bevel: 0.1, paint: 'pitch' },
  ],
};

const curlingStone: Drawing = {
  radius: 12,
  parts: [
    { lone: disc(12, 14), base: 0, height: 4, bevel: 2.6, paint: 'steel' },
    { lone: disc(7.4, 12), base: 4, height: 0.8, bevel: 0.6, paint: 'brass' },
    { keel: [[1.8, 5], [1.8, -8]], base: 5, height: 2.4, bevel: 1, paint: 'rose' },
  ],
};

const hotWaterBottle: Drawing = {
  radius: 12,
  parts: [
    { keel: [[3.4, 13], [2, 8], [7, 6], [8, 3], [8, -9], [5, -12]], base: 0, height: 2.4, bevel: 2, paint: 'rose' },
    { keel: [[2, 15], [2, 12]], base: 1, height: 2, bevel: 0.6, paint: 'brass' },
  ],
};

/** He wears Edda's spare scarf, and has a thermometer for a nose. */
const snowman: Drawing = {
  radius: 16,
  parts: [
    { lone: disc(11, 12, [0, -7]), base: 0, height: 4, bevel: 4, paint: 'white' },
    { pair: [[8, 0], [19, 7], [19.6, 5.6], [9, -2]], base: 1, height: 1, bevel: 0.4, paint: 'rust' },
    { lone: disc(7, 10, [0, 9]), base: 3, height: 3, bevel: 3, paint: 'white' },
    { lone: [[-7, 4], [7, 4], [8, -7], [4.6, -7], [4, 1], [-7, 1]], base: 6, height: 0.8, bevel: 0.4, paint: 'rose' },
    { pair: disc(1.1, 5, [2.6, 11]), base: 6.1, height: 0.3, bevel: 0.1, paint: 'pitch' },
    { lone: box(0, 8.6, 9, 7.2), base: 6.2, height: 0.6, bevel: 0.2, paint: 'cyan' },
  ],
};

/** The music box's case, open, with a lamp inlaid in its floor. */
const relicCase: Drawing = {
  radius: 16,
  parts: [
    { pair: disc(2.8, 6, [14, 9.5]), base: 0, height: 5, bevel: 1.2, paint: 'brass' },
    { pair: disc(2.8, 6, [14, -9.5]), base: 0, height: 5, bevel: 1.2, paint: 'brass' },
    { keel: [[15, 10.5], [15, -10.5]], base: 0, height: 4, bevel: 1.2, paint: 'clay' },
    { keel: [[11.6, 7.4], [11.6, -7.4]], base: 4.1, height: 0.2, bevel: 0.1, paint: 'navy' },
    { lone: cog(2.6, 5.4, 9), base: 4.4, height: 0.4, bevel: 0.3, paint: 'lamp' },
    { pair: arc(7, 8.2, 55, 125), base: 4.4, height: 0.3, bevel: 0.2, paint: 'brass' },
  ],
};

const fallingIcicle: Drawing = {
  radius: 16,
  parts: [
    { keel: [[0, 24], [3, 2], [6.4, -14], [0, -17]], base: 0, height: 4, bevel: 3.4, paint: 'frost' },
    { pair: [[7, 4], [4, -14], [9.6, -13]], base: 0, height: 2, bevel: 1.6, paint: 'glass' },
  ],
};

export const RIME_DRAWINGS: DrawingSet = { seedArk, grandmother, frozenShip, clubhouse, curlingStone, hotWaterBottle, snowman, relicCase, fallingIcicle };
