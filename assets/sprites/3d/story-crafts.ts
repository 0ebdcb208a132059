// The craft that the player looks after in story jobs, and the station's extra wing.

import type { Drawing, Paint, DrawingPart } from './drawing';
import { arc, box, disc, rotateOutline } from './outline-builders';

export const robot: Drawing = {
  radius: 16,
  engines: [[0, -14, 2.4]],
  parts: [
    { pair: disc(4, 8, [13, 0]), base: 0, height: 3, bevel: 1.6, paint: 'brass' },
    { lone: disc(14, 16), base: 1, height: 3, bevel: 1.6, paint: 'navy' },
    { lone: disc(12.6, 16), base: 3, height: 4.4, bevel: 3, paint: 'white' },
    { lone: disc(7.8, 14, [0, 2.6]), base: 7.5, height: 0.8, bevel: 0.8, paint: 'pitch' },
  ],
};

export const robotEye: Drawing = {
  radius: 16,
  parts: [
    { lone: disc(5, 12), base: 8.5, height: 0.4, bevel: 0.3, paint: 'cyan' },
    { lone: disc(2.2, 8, [0, 0.8]), base: 9, height: 0.2, bevel: 0.1, paint: 'pitch' },
  ],
};

export const robotLeg: Drawing = {
  radius: 16,
  parts: [
    { keel: [[1.4, 17], [1.8, 9]], base: -2, height: 1.4, bevel: 0.8, paint: 'steel' },
    { lone: disc(3, 8, [0, 18]), base: -1, height: 2, bevel: 1.4, paint: 'white' },
  ],
};

export const dish: Drawing = {
  radius: 16,
  parts: [
    { lone: disc(5.8, 10), base: 0, height: 1, bevel: 0.6, paint: 'brass' },
    { lone: disc(3.8, 10), base: 1.1, height: 0.2, bevel: 0.2, paint: 'white' },
    { lone: disc(1, 4), base: 1.4, height: 5, bevel: 0.2, paint: 'cyan' },
  ],
};

const FREIGHT: readonly Paint[] = ['brass', 'accent', 'white', 'clay', 'accent', 'white', 'navy', 'brass'];

/** Containers two abreast, each with a rib along its lid. */
const containers = FREIGHT.flatMap((paint, index): DrawingPart[] => {
  const [left, top] = [index % 2 === 0 ? 3.4 : -19.4, 25 - Math.floor(index / 2) * 11.6];
  return [
    { lone: box(left, top, left + 16, top - 10.2), base: 1.4, height: 3.6, bevel: 1.3, paint },
    { lone: box(left + 3, top - 4, left + 13, top - 6.2), base: 5.1, height: 0.6, bevel: 0.5, paint },
  ];
});

export const convoy: Drawing = {
  radius: 36,
  engines: [[5, -46, 3.4], [22, -40, 3]],
  parts: [
    { pair: [[1, -36], [9.4, -36], [8.6, -46], [1.6, -46]], base: 0, height: 2.6, bevel: 1.4, paint: 'steel' },
    { keel: [[12, -22], [22, -27], [22, -35], [12, -36]], base: 0, height: 1.4, bevel: 1.2, paint: 'navy' },
    { pair: [[22, -17], [26.4, -23], [25.6, -40], [18.4, -40], [17.6, -23]], base: 1.6, height: 3, bevel: 2, paint: 'white' },
    { pair: box(21, -25, 23, -35), base: 4.7, height: 0.2, bevel: 0.1, paint: 'cyan' },
    { keel: [[16, 29], [22, 25], [22, -17], [12, -24]], base: 0, height: 1.2, bevel: 0.8, paint: 'iron' },
    ...containers,
    { keel: [[2.2, 28], [2.2, -22]], base: 2, height: 3.6, bevel: 1.2, paint: 'steel' },
    { pair: [[8, 40], [19, 35], [25, 24], [20, 27], [8, 27]], base: 2, height: 2.6, bevel: 1.8, paint: 'navy' },
    { keel: [[4, 48], [11, 41], [15, 30], [11, 26.4]], base: 3.6, height: 4, bevel: 2.6, paint: 'white' },
    { keel: [[0, 44], [8, 35], [8.6, 31], [0, 38.6]], base: 7.7, height: 0.4, bevel: 0.3, paint: 'brass' },
    { keel: [[10, -21], [15, -25], [13.6, -37], [9, -40]], base: 3.6, height: 4, bevel: 2.2, paint: 'white' },
    { keel: [[7, -23.6], [10.6, -26.4], [10, -29], [0, -27.6]], base: 7.7, height: 1.2, bevel: 1, paint: 'glass' },
  ],
};

/** A relay, whose mast is so tall that it leans well up the screen. */
export const relay: Drawing = {
  radius: 28,
  parts: [
    { keel: [[2, 33], [2.4, 8]], turns: 4, base: -3, height: 2, bevel: 1, paint: 'steel' },
    { lone: rotateOutline(45, [[-5, 13], [-10, 30], [10, 30], [5, 13]]), turns: 4, base: -2, height: 1, bevel: 1, paint: 'steel' },
    { lone: rotateOutline(45, [[-4.2, 15], [-5.8, 21], [5.8, 21], [4.2, 15]]), turns: 4, base: -0.9, height: 0.4, bevel: 0.3, paint: 'navy' },
    { lone: rotateOutline(45, [[-6.2, 22.4], [-8, 28.6], [8, 28.6], [6.2, 22.4]]), turns: 4, base: -0.9, height: 0.4, bevel: 0.3, paint: 'navy' },
    { lone: disc(2.4, 6, [0, 31]), turns: 4, base: -0.8, height: 1, bevel: 0.8, paint: 'cyan' },
    { lone: disc(14, 8), base: 0, height: 4, bevel: 2.6, paint: 'white' },
    { lone: disc(8.4, 6), base: 4.1, height: 16, bevel: 2, paint: 'accent' },
    { lone: disc(6.6, 6), base: 20.2, height: 16, bevel: 1.6, paint: 'white' },
    { lone: disc(5.2, 6), base: 36.3, height: 16, bevel: 1.4, paint: 'accent' },
  ],
};

export const relayLamp: Drawing = {
  radius: 28,
  parts: [
    { keel: [[4.6, 9], [2.4, 2]], turns: 2, base: 53, height: 2, bevel: 0.8, paint: 'white' },
    { keel: [[4.2, 10.6], [4.2, 8.4]], turns: 2, base: 55.1, height: 0.3, bevel: 0.2, paint: 'cyan' },
    { lone: disc(4, 8), base: 55.5, height: 2, bevel: 2, paint: 'cyan' },
  ],
};

/** A disabled ship, with a brass eye at its bow for a tow line. */
export const hulk: Drawing = {
  radius: 26,
  parts: [
    { lone: arc(2.6, 5.4, -130, 130).map(([x, y]) => [x, y + 27]), base: 0, height: 2, bevel: 0.8, paint: 'brass' },
    { pair: [[3, -20], [12, -20], [11, -30], [4, -30]], base: 0, height: 2.6, bevel: 1.4, paint: 'iron' },
    { lone: [[-10, 9], [-26, -5], [-27, -19], [-10, -14]], base: 0, height: 1.8, bevel: 1.6, paint: 'white' },
    { lone: [[-19, -1.6], [-24, -6], [-24.6, -16], [-19, -14.4]], base: 1.9, height: 0.3, bevel: 0.2, paint: 'accent' },
    { lone: [[10, 9], [19, 1], [15, -2], [19, -7], [14, -9], [16, -15], [10, -14]], base: 0, height: 1.8, bevel: 1.4, paint: 'steel' },
    { keel: [[5, 25], [11, 17], [13.6, 2], [13, -17], [9, -23]], base: 2, height: 4, bevel: 2.8, paint: 'steel' },
    { keel: [[3, 20], [7, 15], [7, 11], [0, 13]], base: 6.1, height: 1, bevel: 0.9, paint: 'pitch' },
    { lone: [[-4, 4], [2, 8], [5, 4], [12, 6], [10, -2], [12, -10], [5, -9], [1, -14], [-2, -7], [-7, -5]], base: 6.1, height: 0.2, bevel: 0.1, paint: 'rust' },
    { lone: [[-1.6, 2], [2, 4.6], [5, 1.4], [10, 3], [8, -2], [9.6, -7.4], [4, -6.6], [1.4, -10], [-0.4, -5], [-4, -3.6]], base: 6.4, height: 0.2, bevel: 0.1, paint: 'pitch' },
    { lone: box(-3, -0.4, 10, -1.8), base: 6.7, height: 0.6, bevel: 0.3, paint: 'steel' },
    { lone: box(-1, -4, 9, -5.4), base: 6.7, height: 0.6, bevel: 0.3, paint: 'steel' },
    { keel: [[8, -15.4], [7, -19]], base: 6.1, height: 0.4, bevel: 0.3, paint: 'accent' },
  ],
};

/** The torn end of its wing, drawn about the one spar that it hangs by. */
export const hulkFlap: Drawing = {
  radius: 26,
  parts: [
    { lone: [[-1, 1], [4, 0], [11, -5], [11, -17], [3, -15], [5, -10], [1, -7], [3, -3]], base: 0, height: 1.6, bevel: 1.3, paint: 'steel' },
    { lone: [[6.4, -4], [9.4, -6], [9.4, -14.6], [6.4, -14]], base: 1.7, height: 0.3, bevel: 0.2, paint: 'accent' },
  ],
};

/** A twelfth of the ring that a station grows, drawn about the station's middle. */
export const wingModule: Drawing = {
  radius: 82,
  parts: [
    { lone: arc(73, 76, -15, 15), base: -2, height: 1.4, bevel: 0.8, paint: 'steel' },
    { lone: arc(68.6, 80.6, -10, 10), base: 0, height: 3, bevel: 1.8, paint: 'white' },
    { lone: arc(71, 78.4, -2, 2), base: 3.1, height: 1, bevel: 0.7, paint: 'accent' },
    { pair: arc(73, 76.4, 3.2, 7.8), base: 3.1, height: 0.2, bevel: 0.1, paint: 'lamp' },
  ],
};
