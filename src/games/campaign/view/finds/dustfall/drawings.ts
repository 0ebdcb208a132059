import type { Drawing, DrawingPart, DrawingSet } from '@assets/sprites/3d/drawing';
import { arc, box, cog, disc } from '@assets/sprites/3d/outline-builders';

/** Four glass tanks on a spine. */
const waterTanker: Drawing = {
  radius: 34,
  parts: [
    { keel: [[0, 44], [9, 36], [13, 24], [13, -28], [17, -32], [15, -40], [5, -41]], base: 0, height: 4, bevel: 2.4, paint: 'steel' },
    ...[13, -13].flatMap((along): DrawingPart[] => [
      { pair: disc(13, 14, [16, along]), base: 1, height: 4.4, bevel: 1.4, paint: 'white' },
      { pair: disc(10.4, 14, [16, along]), base: 5.4, height: 5, bevel: 6, paint: 'glass' },
      { pair: box(4, along + 1, 29, along - 1), base: 10.5, height: 0.4, bevel: 0.3, paint: 'brass' },
    ]),
    { keel: [[2, 26], [2, -28]], base: 4, height: 7, bevel: 1, paint: 'navy' },
    { lone: cog(4, 6, 8), base: 11, height: 1.4, bevel: 0.6, paint: 'rose' },
    { keel: [[3, 37], [7, 32], [7, 27]], base: 4, height: 4, bevel: 1.6, paint: 'white' },
    { keel: [[11, -31], [10, -38]], base: 4, height: 2, bevel: 1.6, paint: 'sand' },
  ],
};

const sounderMast: Drawing = {
  radius: 13,
  parts: [
    { keel: [[1.2, 0], [1.6, 15]], turns: 3, base: 0, height: 1.4, bevel: 0.6, paint: 'iron' },
    { lone: disc(3, 8), base: 1, height: 9, bevel: 0.6, paint: 'steel' },
    { lone: arc(6, 9.6, -65, 65), turns: 2, base: 10, height: 1.6, bevel: 0.8, paint: 'brass' },
    { lone: disc(3, 8), base: 10, height: 2, bevel: 1.2, paint: 'rose' },
  ],
};

/** A mole: a drill for a nose, and spades for hands. */
const oldLug: Drawing = {
  radius: 18,
  engines: [[0, -19, 3.4]],
  parts: [
    { keel: [[0, 29], [7, 11]], base: 1, height: 4, bevel: 3.6, paint: 'steel' },
    { lone: [[-3, 21], [2, 23.4], [2.8, 21.4], [-4, 18.6]], base: 4, height: 1.2, bevel: 0.4, paint: 'ember' },
    { lone: [[-5.2, 15], [4, 18.4], [4.8, 16.2], [-6.2, 12.4]], base: 4.4, height: 1.2, bevel: 0.4, paint: 'ember' },
    { pair: [[9, 8], [15, 18], [16.4, 11], [21, 15], [20, 8], [25.4, 8], [19, 0], [11, -2]], base: 0, height: 2, bevel: 1.4, paint: 'ember' },
    { keel: [[7, 12], [13, 4], [14.4, -7], [10, -16], [3.6, -19.4]], base: 1, height: 6, bevel: 4, paint: 'livery' },
    { keel: [[11.4, -4], [11.4, -6.6]], base: 7.1, height: 0.4, bevel: 0.3, paint: 'shade' },
    { pair: disc(4, 8, [9.6, 2]), base: 6, height: 2.6, bevel: 1, paint: 'brass' },
    { pair: disc(2.2, 8, [9.6, 2]), base: 8.7, height: 0.2, bevel: 0.1, paint: 'pitch' },
    { pair: disc(1.2, 6, [2.8, 7]), base: 7.1, height: 0.5, bevel: 0.3, paint: 'eye' },
  ],
};

const pileDriver: Drawing = {
  radius: 14,
  parts: [
    { lone: disc(15, 8), base: 0, height: 2.6, bevel: 1.4, paint: 'iron' },
    { lone: arc(10.4, 13, -14, 14), turns: 6, base: 2.7, height: 0.3, bevel: 0.1, paint: 'brass' },
    { lone: box(7, 10, 10, 7), turns: 4, base: 2.6, height: 13, bevel: 0.6, paint: 'steel' },
  ],
};

const driverHammer: Drawing = {
  radius: 14,
  parts: [
    { lone: box(-7, 7, 7, -7), base: 0, height: 6, bevel: 1.6, paint: 'white' },
    { lone: disc(3, 8), base: 6, height: 1, bevel: 0.6, paint: 'cyan' },
  ],
};

const pitTimber: Drawing = {
  radius: 15,
  parts: [
    { keel: [[2.6, 15], [2.6, -15]], base: 0, height: 3, bevel: 1.2, paint: 'sand' },
    { keel: [[7, 17], [7, 13.4]], base: 0.4, height: 3.4, bevel: 0.8, paint: 'white' },
    { keel: [[3.4, -9], [3.4, -12]], base: 0.4, height: 3.2, bevel: 0.4, paint: 'cyan' },
  ],
};

const payVault: Drawing = {
  radius: 24,
  parts: [
    { lone: disc(25.6, 6), base: 0, height: 4, bevel: 2, paint: 'iron' },
    { lone: cog(17, 20.4, 18), base: 4, height: 1.6, bevel: 0.8, paint: 'brass' },
    { lone: disc(15, 14), base: 5.6, height: 1, bevel: 0.8, paint: 'pitch' },
    { lone: disc(1.5, 6, [11, 19]), turns: 6, base: 4, height: 1, bevel: 0.5, paint: 'lamp' },
  ],
};

const vaultSentry: Drawing = {
  radius: 15,
  parts: [
    { keel: [[3.6, 26], [3.6, 22], [2.4, 21], [2.8, 4]], base: 1, height: 3.4, bevel: 1.2, paint: 'steel' },
    { keel: [[6, 9], [11, 3], [11, -6], [6, -12]], base: 0, height: 6, bevel: 3, paint: 'livery' },
    { keel: [[5, 4], [6, 1.4]], base: 6.1, height: 0.4, bevel: 0.2, paint: 'eye' },
    { pair: box(9, 0, 13, -7), base: 2, height: 4.6, bevel: 1, paint: 'brass' },
  ],
};

const relicCylinder: Drawing = {
  radius: 14,
  parts: [
    { lone: box(-17, 1.4, 17, -1.4), base: 2, height: 2, bevel: 0.6, paint: 'steel' },
    { lone: box(-12, 7, 12, -7), base: 0, height: 6, bevel: 3, paint: 'brass' },
    { pair: box(11, 8.4, 13.6, -8.4), base: 0, height: 6.4, bevel: 1, paint: 'lamp' },
    ...([[-7, 2], [-3.4, -2], [0, 2.6], [3.4, -0.6], [7, 1.4]] as const).map((at): DrawingPart => ({ lone: disc(0.9, 5, at), base: 6, height: 1.2, bevel: 0.3, paint: 'white' })),
  ],
};

export const DUSTFALL_DRAWINGS: DrawingSet = { waterTanker, sounderMast, oldLug, pileDriver, driverHammer, pitTimber, payVault, vaultSentry, relicCylinder };
