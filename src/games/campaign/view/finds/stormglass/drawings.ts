import type { Drawing, DrawingPart } from '@assets/sprites/3d/drawing';
import { arc, box, cog, disc, rotateOutline } from '@assets/sprites/3d/outline-builders';

/** A ship in the shape of a telephone: a dial amidships, and the receiver across the bow. */
export const exchange: Drawing = {
  radius: 35,
  parts: [
    { keel: [[19, 24], [25, 14], [30, -20], [24, -30]], base: 0, height: 5, bevel: 3, paint: 'navy' },
    { pair: box(25, -4, 33, -18), base: 0.4, height: 2.4, bevel: 1.2, paint: 'steel' },
    { lone: disc(18.5, 16, [0, -8]), base: 5, height: 1.4, bevel: 1, paint: 'brass' },
    { lone: disc(16.4, 16, [0, -8]), base: 6.4, height: 0.8, bevel: 0.6, paint: 'white' },
    ...[0, 1, 2, 3, 4, 5, 6, 7, 8].map((hole): DrawingPart => ({ lone: rotateOutline(70 - hole * 33, disc(2.7, 8, [0, 11.6])).map(([x, y]) => [x, y - 8]), base: 7.3, height: 0.2, bevel: 0.1, paint: 'pitch' })),
    { lone: disc(5, 10, [0, -8]), base: 7.2, height: 1.6, bevel: 1.2, paint: 'brass' },
    { pair: box(9, 27, 13, 13), base: 5, height: 3, bevel: 0.8, paint: 'brass' },
    { pair: disc(9.4, 12, [24.5, 17]), base: 6, height: 4, bevel: 2.6, paint: 'rose' },
    { keel: [[12, 28], [25, 24], [27, 17], [20, 17], [11, 20.6]], base: 9, height: 3.4, bevel: 2.2, paint: 'white' },
  ],
};

export const switchLever: Drawing = {
  radius: 12,
  parts: [
    { lone: disc(11, 8), base: 0, height: 1.6, bevel: 1.2, paint: 'iron' },
    { pair: box(2, 7, 5, -7), base: 1.6, height: 1, bevel: 0.5, paint: 'brass' },
    { keel: [[1.3, 12], [1.3, -1]], base: 3, height: 1.6, bevel: 0.6, paint: 'steel' },
    { lone: disc(4, 10, [0, 13]), base: 3.4, height: 3, bevel: 2, paint: 'white' },
  ],
};

/** A fringed shawl, a bun, and two crossed needles for claws. */
export const grannyKnot: Drawing = {
  radius: 18,
  engines: [[7, -13, 2.2]],
  parts: [
    ...[0, 1, 2, 3].map((tassel): DrawingPart => ({ pair: [[19 - tassel * 5, -1 - tassel * 4.4], [21.6 - tassel * 5.4, -8 - tassel * 4.6], [16 - tassel * 5, -3.4 - tassel * 4.4]], base: 0, height: 1, bevel: 0.5, paint: 'ember' })),
    { keel: [[7, 9], [16, 6], [20.5, -1], [0, -19]], base: 0.6, height: 2.6, bevel: 2, paint: 'livery' },
    { pair: [[15, 2], [16.6, -0.6], [0, -14.4], [0, -11.4]], base: 3.3, height: 0.3, bevel: 0.1, paint: 'ember' },
    { pair: [[14, 4], [16, 6], [-7, 28]], base: 3.4, height: 1, bevel: 0.4, paint: 'white' },
    { pair: disc(2.4, 8, [15.4, 4.6]), base: 3.6, height: 1.8, bevel: 1.2, paint: 'lamp' },
    { lone: disc(7, 10, [0, 2]), base: 3.2, height: 3.4, bevel: 2.6, paint: 'steel' },
    { lone: disc(3.8, 8, [0, -3.4]), base: 6.4, height: 2.6, bevel: 2, paint: 'white' },
    { pair: disc(2.3, 8, [2.7, 7.4]), base: 6.7, height: 0.4, bevel: 0.3, paint: 'eye' },
  ],
};

export const yarnBall: Drawing = {
  radius: 10,
  parts: [
    { lone: disc(10, 12), base: 0, height: 5, bevel: 4, paint: 'plum' },
    ...[-4.4, -0.6, 3.2].map((across): DrawingPart => ({ lone: box(across, 6.6, across + 1.3, -6.6), base: 5.1, height: 0.4, bevel: 0.2, paint: 'rose' })),
  ],
};

export const stormKite: Drawing = {
  radius: 11,
  parts: [
    { lone: [[0, 22], [17, 6], [0, 6]], base: 0, height: 1, bevel: 0.6, paint: 'white' },
    { lone: [[0, 22], [0, 6], [-17, 6]], base: 0, height: 1, bevel: 0.6, paint: 'navy' },
    { lone: [[0, 6], [17, 6], [0, -21]], base: 0, height: 1, bevel: 0.6, paint: 'navy' },
    { lone: [[0, 6], [0, -21], [-17, 6]], base: 0, height: 1, bevel: 0.6, paint: 'white' },
    { keel: [[17, 6.6], [17, 5.4]], base: 1, height: 0.6, bevel: 0.2, paint: 'brass' },
    { keel: [[0.6, 27], [0.6, -21]], base: 1.2, height: 0.6, bevel: 0.2, paint: 'brass' },
    { keel: [[1.6, 8], [3.6, 4], [3, -4]], base: 1.8, height: 2.4, bevel: 1.4, paint: 'white' },
    { lone: disc(2, 6, [0, 3.4]), base: 4.3, height: 0.8, bevel: 0.6, paint: 'cyan' },
  ],
};

export const kiteWinch: Drawing = {
  radius: 14,
  parts: [
    { lone: disc(15, 6), base: 0, height: 2, bevel: 1.4, paint: 'iron' },
    { keel: [[8, 5.6], [8, -5.6]], base: 2, height: 4, bevel: 2.4, paint: 'brass' },
    { pair: box(1.4, 5, 2.6, -5), base: 6.1, height: 0.2, bevel: 0.1, paint: 'pitch' },
    { pair: box(8, 9, 11, -9), base: 2, height: 5.4, bevel: 1, paint: 'navy' },
    { lone: disc(2.2, 6, [0, -10]), base: 2, height: 1.6, bevel: 1, paint: 'cyan' },
  ],
};

/** A great cask on end, with racks of full jars round its lid. */
export const boltCellar: Drawing = {
  radius: 31,
  parts: [
    { lone: arc(20, 32, 1, 29), turns: 12, base: 0, height: 5, bevel: 2, paint: 'clay' },
    { lone: arc(27, 29, 0, 90), turns: 4, base: 5, height: 0.6, bevel: 0.3, paint: 'iron' },
    { lone: disc(23, 12), base: 3, height: 3, bevel: 1, paint: 'pitch' },
    { lone: disc(3.4, 8, [0, 18]), turns: 12, base: 6, height: 2.6, bevel: 1.6, paint: 'cyan' },
    { lone: disc(12.5, 12), base: 6, height: 3, bevel: 1.6, paint: 'clay' },
    { lone: [[3, 10], [-5.6, -1.4], [-0.6, -1.4], [-3, -10], [5.6, 2], [0.6, 2]], base: 9.1, height: 0.6, bevel: 0.3, paint: 'lamp' },
  ],
};

export const boltJar: Drawing = {
  radius: 10,
  parts: [
    { keel: [[4, 9], [4, 7], [8.4, 4], [8.4, -9], [6, -11.4]], base: 0, height: 4, bevel: 2.6, paint: 'frost' },
    { keel: [[8.7, -3], [8.7, -9.2], [6.2, -11.8]], base: 0.4, height: 4, bevel: 2, paint: 'brass' },
    { keel: [[4.8, 11.4], [4.8, 8]], base: 0.6, height: 3.6, bevel: 1, paint: 'clay' },
    { lone: disc(2.2, 8, [0, 13.6]), base: 1, height: 2.4, bevel: 1.4, paint: 'brass' },
  ],
};

export const governorBase: Drawing = {
  radius: 17,
  parts: [
    { lone: cog(15, 19, 16), base: 0, height: 2, bevel: 1, paint: 'steel' },
    { lone: disc(13, 12), base: 2, height: 2.6, bevel: 1.8, paint: 'navy' },
    { lone: box(-0.8, 11, 0.8, 8), turns: 8, base: 4.7, height: 0.2, bevel: 0.1, paint: 'cyan' },
    { lone: disc(5, 8), base: 4.6, height: 2, bevel: 1, paint: 'brass' },
  ],
};

/** Two flyballs on scissor arms. */
export const relicGovernor: Drawing = {
  radius: 20,
  parts: [
    { pair: [[0, 7], [15, 0.6], [15, -0.6], [0, 5]], base: 0, height: 1, bevel: 0.4, paint: 'brass' },
    { pair: [[0, -5], [15, 0.6], [15, -0.6], [0, -7]], base: 0, height: 1, bevel: 0.4, paint: 'brass' },
    { keel: [[1.4, 9], [1.4, -9]], base: 0.6, height: 1.6, bevel: 0.7, paint: 'white' },
    { pair: disc(4.8, 12, [16, 0]), base: 0, height: 4, bevel: 3, paint: 'lamp' },
  ],
};
