import type { Drawing, DrawingPart, DrawingSet } from '@assets/sprites/3d/drawing';
import { arc, box, cog, disc } from '@assets/sprites/3d/outline-builders';

/** A hulk in the shape of a padlock, with barred windows. */
const prisonHulk: Drawing = {
  radius: 30,
  parts: [
    { pair: arc(12, 19, 0, 90).map(([x, y]) => [x, y + 14]), base: 1, height: 3.4, bevel: 2, paint: 'steel' },
    { keel: [[23, 15], [27, 10], [27, -17], [17, -28]], base: 0, height: 6, bevel: 2.6, paint: 'rust' },
    { keel: [[20, 11], [23, 8], [23, -15], [15, -24]], base: 6, height: 1, bevel: 0.7, paint: 'iron' },
    ...[6, -6].flatMap((along): DrawingPart[] => [
      { pair: box(10, along, 20, along - 7), base: 7.1, height: 0.2, bevel: 0.1, paint: 'lamp' },
      ...[12, 14.6, 17.2].map((across): DrawingPart => ({ pair: box(across, along + 0.6, across + 0.9, along - 7.6), base: 7.4, height: 0.4, bevel: 0.1, paint: 'pitch' })),
    ]),
    { lone: disc(8, 10, [0, -6]), base: 7, height: 1.6, bevel: 1, paint: 'brass' },
    { keel: [[1.4, -0.6], [3, -3], [1.4, -6], [2.6, -11.4]], base: 8.7, height: 0.2, bevel: 0.1, paint: 'pitch' },
  ],
};

const gaolCage: Drawing = {
  radius: 13,
  parts: [
    { lone: disc(13, 10), base: 0, height: 1.2, bevel: 0.8, paint: 'iron' },
    { lone: disc(10.5, 10), base: 1.2, height: 0.3, bevel: 0.1, paint: 'lamp' },
    { keel: [[4, 1], [6, -3], [6, -7]], base: 1.5, height: 1, bevel: 0.6, paint: 'pitch' },
    { lone: disc(3.4, 8, [0, 3.6]), base: 1.6, height: 1.6, bevel: 1, paint: 'pitch' },
    ...[1.8, 6.6].map((across): DrawingPart => ({ pair: box(across, 12.4 - across * 0.4, across + 1.2, across * 0.4 - 12.4), base: 3.4, height: 0.8, bevel: 0.3, paint: 'steel' })),
  ],
};

/** A clockwork warder, with a lantern before it and its winder behind. */
const turnkey: Drawing = {
  radius: 12,
  parts: [
    { pair: disc(3.4, 8, [3.6, -14]), base: 0, height: 1, bevel: 0.6, paint: 'brass' },
    { lone: cog(9, 11.4, 10), base: 0, height: 2, bevel: 1, paint: 'brass' },
    { lone: disc(8, 10), base: 2, height: 3.4, bevel: 2.4, paint: 'navy' },
    { lone: disc(2, 5), base: 5.5, height: 1.4, bevel: 1, paint: 'white' },
    { keel: [[4.6, 15], [2.6, 8]], base: 1.6, height: 3, bevel: 1, paint: 'lamp' },
  ],
};

const gaolKey: Drawing = {
  radius: 10,
  parts: [
    { pair: arc(2.6, 5.4, 0, 180).map(([x, y]) => [x, y + 7]), base: 0, height: 1.6, bevel: 0.7, paint: 'lamp' },
    { keel: [[1.2, 2.4], [1.2, -12]], base: 0, height: 1.6, bevel: 0.6, paint: 'lamp' },
    ...[-6, -9.6].map((along): DrawingPart => ({ lone: box(1, along, 5.4, along - 2.2), base: 0, height: 1.4, bevel: 0.5, paint: 'lamp' })),
  ],
};

/** A peacock, with its tail spread. */
const handsomeJasper: Drawing = {
  radius: 19,
  parts: [
    ...[100, 133, 166].flatMap((from): DrawingPart[] => [
      { pair: arc(5, 22, from - 14, Math.min(180, from + 14)), base: 0, height: 1.4, bevel: 1, paint: 'plum' },
      { pair: arc(15.4, 19.4, from - 6, from + 6), base: 1.5, height: 0.5, bevel: 0.4, paint: 'lamp' },
    ]),
    { pair: [[5, 4], [15, 6], [13, 19], [10.6, 10], [4, 9]], base: 0.6, height: 2, bevel: 1.2, paint: 'ember' },
    { keel: [[0, 22], [3.4, 14], [7.4, 2], [5, -8], [0, -11]], base: 1.6, height: 4, bevel: 2.8, paint: 'livery' },
    { keel: [[0, 10], [3.4, 3], [0, -4]], base: 5.7, height: 1.6, bevel: 1.4, paint: 'eye' },
  ],
};

const mirrorPane: Drawing = {
  radius: 10,
  parts: [
    { keel: [[10.4, 2], [9.4, -3.6]], base: 0, height: 5, bevel: 0.8, paint: 'brass' },
    { keel: [[9.6, 5], [9, -1.2]], base: 0.6, height: 5, bevel: 2, paint: 'frost' },
  ],
};

const handMirror: Drawing = {
  radius: 11,
  parts: [
    { keel: [[1.8, -9], [1.4, -16], [2.6, -19]], base: 0, height: 1.8, bevel: 0.9, paint: 'brass' },
    { lone: cog(10.6, 12.4, 14), base: 0, height: 2, bevel: 1, paint: 'brass' },
    { lone: disc(9, 14), base: 2, height: 0.5, bevel: 0.3, paint: 'frost' },
    { lone: [[-6, -1], [1, 6], [3, 6], [-6, -3.4]], base: 2.6, height: 0.1, bevel: 0.05, paint: 'cyan' },
  ],
};

const watchtower: Drawing = {
  radius: 13,
  parts: [
    { lone: cog(10, 15, 6), base: 0, height: 3, bevel: 1.6, paint: 'iron' },
    { lone: disc(8.6, 6), base: 3, height: 7, bevel: 1.4, paint: 'shade' },
    { lone: disc(4.6, 8), base: 10, height: 2, bevel: 1.4, paint: 'frost' },
  ],
};

/** A domed treasury, heaped with coin. */
const countingHouse: Drawing = {
  radius: 31,
  parts: [
    { lone: disc(30, 8), base: 0, height: 3, bevel: 1.6, paint: 'white' },
    { lone: disc(4, 8, [0, 23]), turns: 12, base: 3, height: 2.6, bevel: 0.8, paint: 'lamp' },
    { lone: disc(17, 12), base: 3, height: 5, bevel: 3, paint: 'brass' },
    { lone: disc(11, 12), base: 8, height: 1, bevel: 0.6, paint: 'iron' },
    { keel: [[1.1, 13], [1.1, -13]], turns: 3, base: 9, height: 1.2, bevel: 0.5, paint: 'white' },
    { lone: disc(3.6, 8), base: 10, height: 1.6, bevel: 1, paint: 'lamp' },
  ],
};

const basaltBlock: Drawing = {
  radius: 10,
  parts: [
    { lone: disc(10.6, 6), base: 0, height: 7, bevel: 1.4, paint: 'iron' },
    { lone: disc(6.6, 6), base: 7, height: 0.8, bevel: 0.7, paint: 'iron' },
  ],
};

const ramsHead: Drawing = {
  radius: 12,
  parts: [
    { pair: arc(2.6, 7, -100, 200).map(([x, y]) => [x + 9.6, y + 1]), base: 0, height: 3.4, bevel: 1.4, paint: 'brass' },
    { keel: [[3.6, 13], [6.6, 5], [6.6, -3], [4, -8]], base: 0.6, height: 4.6, bevel: 2.2, paint: 'steel' },
    { pair: disc(1.3, 6, [3, 4]), base: 5.3, height: 0.4, bevel: 0.2, paint: 'cyan' },
  ],
};

const ballastIngot: Drawing = {
  radius: 10,
  parts: [
    { keel: [[6, 6], [11, -8]], base: 0, height: 5, bevel: 1.6, paint: 'steel' },
    { pair: arc(2, 4.4, 0, 110).map(([x, y]) => [x, y + 7]), base: 1, height: 2, bevel: 0.7, paint: 'brass' },
    { keel: [[4.4, -1], [5, -3.6]], base: 5.1, height: 0.2, bevel: 0.1, paint: 'lamp' },
  ],
};

/** One length of a gun's barrel. */
const gunBarrel: Drawing = {
  radius: 10,
  parts: [
    { keel: [[5, 10.4], [5, -10.4]], base: 0, height: 4, bevel: 2.4, paint: 'steel' },
    { keel: [[6.4, 10.4], [6.4, 7]], base: 0, height: 4.8, bevel: 1, paint: 'brass' },
  ],
};

const gunMount: Drawing = {
  radius: 10,
  parts: [
    { keel: [[7, 8], [11, 3], [11, -8]], base: 0, height: 5, bevel: 1.8, paint: 'iron' },
    { keel: [[6, -1], [6, -4]], base: 5.1, height: 0.3, bevel: 0.1, paint: 'brass' },
  ],
};

const relicComb: Drawing = {
  radius: 12,
  parts: [
    ...[0, 1, 2, 3, 4, 5].map((tooth): DrawingPart => ({ lone: box(-11.4 + tooth * 4, 5, -8.6 + tooth * 4, -2 - tooth * 2), base: 0, height: 1.2, bevel: 0.5, paint: 'lamp' })),
    { keel: [[12, 10], [12, 4]], base: 0, height: 2.2, bevel: 1, paint: 'brass' },
    { pair: disc(1.3, 6, [7, 7]), base: 2.3, height: 0.3, bevel: 0.2, paint: 'pitch' },
  ],
};

export const OBSIDIAN_DRAWINGS: DrawingSet = {
  prisonHulk,
  gaolCage,
  turnkey,
  gaolKey,
  handsomeJasper,
  mirrorPane,
  handMirror,
  watchtower,
  countingHouse,
  basaltBlock,
  ramsHead,
  ballastIngot,
  gunBarrel,
  gunMount,
  relicComb,
};
