import type { Drawing, DrawingPart } from '@assets/sprites/3d/drawing';
import { arc, box, cog, disc, rotateOutline } from '@assets/sprites/3d/outline-builders';

/** A crucible with a ship built round it: trunnions, four stacks and a spout. */
export const foundryShip: Drawing = {
  radius: 39,
  parts: [
    { keel: [[10, 28], [27, 22], [36, 4], [35, -20], [24, -34], [8, -38]], base: 0, height: 3.4, bevel: 2.4, paint: 'iron' },
    { pair: box(18, 9, 41, -1), base: 3, height: 4, bevel: 1.4, paint: 'navy' },
    { pair: cog(6, 8, 10).map(([x, y]) => [x + 32, y + 4]), base: 7, height: 1.4, bevel: 0.8, paint: 'brass' },
    { keel: [[4, 43], [9, 20]], base: 3.4, height: 5, bevel: 1.2, paint: 'steel' },
    { lone: disc(22, 14, [0, 4]), base: 3.4, height: 6, bevel: 2.6, paint: 'steel' },
    { lone: disc(16.5, 14, [0, 4]), base: 9.5, height: 0.3, bevel: 0.2, paint: 'eye' },
    { keel: [[1.4, 42], [3.6, 18]], base: 9.5, height: 0.3, bevel: 0.2, paint: 'eye' },
    { lone: disc(4, 5, [6, 0]), base: 9.9, height: 0.5, bevel: 0.4, paint: 'rust' },
    { lone: disc(2.6, 5, [-7, 9]), base: 9.9, height: 0.5, bevel: 0.4, paint: 'rust' },
    ...([[9, -27], [22, -21]] as const).flatMap((at): DrawingPart[] => [
      { pair: disc(5.4, 8, at), base: 3.4, height: 9, bevel: 1, paint: 'clay' },
      { pair: disc(3.2, 8, at), base: 12.5, height: 0.2, bevel: 0.1, paint: 'pitch' },
    ]),
  ],
};

export const flareBell: Drawing = {
  radius: 14,
  parts: [
    { keel: [[17, 14], [17, 11]], base: 0, height: 2, bevel: 0.8, paint: 'iron' },
    { lone: disc(2.4, 8, [0, -12]), base: -0.6, height: 2, bevel: 1.2, paint: 'lamp' },
    { keel: [[2, 12], [6.4, 9], [7.4, -1], [12, -8], [12, -10.6]], base: 0, height: 4, bevel: 3, paint: 'brass' },
    { keel: [[7, -3], [8.4, -5]], base: 4.1, height: 0.3, bevel: 0.1, paint: 'rust' },
  ],
};

/** A bundle of skyrockets under a party hat. */
export const salPetre: Drawing = {
  radius: 18,
  engines: [[12, -17, 2.6]],
  parts: [
    { keel: [[17, 1], [17, -6]], base: 0, height: 1.6, bevel: 0.8, paint: 'pitch' },
    { pair: box(8.6, 7, 15.4, -17), base: 1, height: 3, bevel: 1.8, paint: 'livery' },
    { pair: [[7, 7], [12, 20], [17, 7]], base: 1, height: 3.4, bevel: 2, paint: 'ember' },
    { pair: [[15, -6], [23, -18], [15, -14]], base: 0.4, height: 1.2, bevel: 0.8, paint: 'ember' },
    { pair: box(8.6, -2, 15.4, -5), base: 4.1, height: 0.3, bevel: 0.1, paint: 'lamp' },
    { lone: disc(9, 10, [0, -3]), base: 2, height: 4, bevel: 3, paint: 'shade' },
    { pair: disc(2.6, 8, [3.4, -4]), base: 6.1, height: 0.6, bevel: 0.4, paint: 'eye' },
    { keel: [[0, 22], [6, 1]], base: 5, height: 2.4, bevel: 2, paint: 'plum' },
    { lone: disc(2.2, 6, [0, 22]), base: 6, height: 1.6, bevel: 1.2, paint: 'lamp' },
  ],
};

/** A round bomb, tied with a ribbon. */
export const parcelBomb: Drawing = {
  radius: 12,
  parts: [
    { keel: [[2.6, 15], [2.6, 10]], base: 1, height: 2.4, bevel: 0.8, paint: 'steel' },
    { lone: disc(12, 14), base: 0, height: 5, bevel: 5, paint: 'pitch' },
    { keel: [[1.5, 11.6], [1.5, -11.6]], turns: 2, base: 5, height: 0.3, bevel: 0.2, paint: 'rose' },
    { keel: [[11.6, 1.5], [11.6, -1.5]], base: 5, height: 0.3, bevel: 0.2, paint: 'rose' },
    { pair: [[0.4, 0], [7, 6], [8.4, -1]], base: 5.4, height: 1.2, bevel: 0.8, paint: 'lamp' },
  ],
};

export const loneParasol: Drawing = {
  radius: 16,
  parts: [
    { lone: [[0, 0], [-4.2, 15.5], [0, 14.6], [4.2, 15.5]], turns: 6, base: 0, height: 1.6, bevel: 0.5, paint: 'white' },
    { lone: rotateOutline(30, [[0, 0], [-4.2, 15.5], [0, 14.6], [4.2, 15.5]]), turns: 6, base: 0, height: 1.6, bevel: 0.5, paint: 'navy' },
    { lone: rotateOutline(15, disc(1.1, 5, [0, 17])), turns: 12, base: 0, height: 1, bevel: 0.6, paint: 'lamp' },
    { lone: disc(1.8, 6), base: 1.6, height: 2.4, bevel: 1.2, paint: 'brass' },
  ],
};

/** Pyke's skiff, with the bare mast of his parasol. */
export const pykeStranded: Drawing = {
  radius: 15,
  parts: [
    { pair: [[2, -9], [8.6, -16], [8.6, -20], [2, -16]], base: 0, height: 1.2, bevel: 1, paint: 'navy' },
    { keel: [[0, 23], [3.8, 15], [6, -4], [2.8, -18]], base: 0.6, height: 3, bevel: 2, paint: 'white' },
    { keel: [[0, 19.6], [2, 16], [2, 13]], base: 3.6, height: 1.2, bevel: 1, paint: 'glass' },
    { lone: box(-0.5, 12, 0.5, 1), turns: 5, base: 5, height: 0.6, bevel: 0.2, paint: 'steel' },
    { lone: disc(2.4, 6), base: 3.6, height: 4, bevel: 0.8, paint: 'brass' },
  ],
};

/** A round safe, with a spoked wheel. */
export const waxVault: Drawing = {
  radius: 30,
  parts: [
    { lone: disc(31, 8), base: 0, height: 4, bevel: 2.4, paint: 'iron' },
    { lone: disc(1.7, 6, [9.8, 23.6]), turns: 8, base: 4, height: 1, bevel: 0.8, paint: 'brass' },
    { lone: disc(21, 16), base: 4, height: 2.4, bevel: 1.6, paint: 'navy' },
    { lone: arc(11, 14, 0, 60), turns: 6, base: 6.4, height: 2, bevel: 0.6, paint: 'brass' },
    { lone: box(-1.2, 18, 1.2, 2), turns: 6, base: 7.4, height: 1.6, bevel: 0.6, paint: 'brass' },
    { lone: disc(4.6, 8), base: 8, height: 2.4, bevel: 1.6, paint: 'white' },
  ],
};

export const waxSeal: Drawing = {
  radius: 12,
  parts: [
    { lone: cog(10.6, 12.6, 11, 0.2), base: 0, height: 2, bevel: 1.6, paint: 'livery' },
    { lone: disc(7.4, 12), base: 2.1, height: 0.3, bevel: 0.2, paint: 'shade' },
    { keel: [[0, 5.6], [2.4, 0.6], [1.2, -1], [1.6, -5]], base: 2.5, height: 0.6, bevel: 0.4, paint: 'lamp' },
  ],
};

/** It points the way that it sends the light. */
export const sunPrism: Drawing = {
  radius: 14,
  parts: [
    { keel: [[0, 19], [13, -1], [5.4, -1], [5.4, -13]], base: 0, height: 1.6, bevel: 1, paint: 'brass' },
    { keel: [[0, 15], [9, 1], [3.4, 1], [3.4, -11]], base: 1.6, height: 3, bevel: 2.6, paint: 'frost' },
  ],
};

export const greatLens: Drawing = {
  radius: 26,
  parts: [
    { pair: box(23, 6, 30, -6), base: 0, height: 4, bevel: 1.4, paint: 'brass' },
    { keel: [[7, 8], [17, 5.4], [25, 0], [17, -5.4], [7, -8]], base: 0, height: 3, bevel: 3, paint: 'glass' },
  ],
};

/** Its head is at the nose, and its tail is the pivot. */
export const tripHammer: Drawing = {
  radius: 20,
  parts: [
    { keel: [[2.4, 0], [2.4, -40]], base: 1, height: 2.4, bevel: 1, paint: 'rust' },
    { keel: [[7, -36], [7, -44]], base: 0, height: 5, bevel: 1.6, paint: 'brass' },
    { keel: [[13, 8], [15, 5], [15, -5], [13, -8]], base: 0, height: 7, bevel: 2, paint: 'steel' },
    { keel: [[4, 8.4], [4, -8.4]], base: 7, height: 0.6, bevel: 0.4, paint: 'brass' },
  ],
};

/** The music box's lid, with the eight lamps set in a winding line. */
export const relicLid: Drawing = {
  radius: 16,
  parts: [
    { pair: box(6, 13, 11, 10), base: 0, height: 1.6, bevel: 0.6, paint: 'iron' },
    { keel: [[13, 10.5], [15, 8.5], [15, -8.5], [13, -10.5]], base: 0, height: 2.4, bevel: 2, paint: 'brass' },
    ...[0, 1, 2, 3, 4, 5, 6, 7].map((lamp): DrawingPart => ({ lone: disc(1.3, 6, [lamp * 3 - 10.5, Math.sin(lamp * 1.1) * 5]), base: 2.5, height: 0.4, bevel: 0.3, paint: 'white' })),
  ],
};
