// Brick Breaker. Bricks that take a level's colour are white and steel. Good bonuses are round, and bad ones spiked.

import type { Drawing, DrawingPart, DrawingPoint } from '@assets/sprites/3d/drawing';
import { box, disc } from '@assets/sprites/3d/outline-builders';

/** With its rim, it leaves a gap of 1.5 inside 72 by 36. */
const BRICK: readonly DrawingPoint[] = [[30, 16], [34, 12], [34, -12], [30, -16]];

const CLAMP: readonly DrawingPoint[] = [[19, 16], [30, 16], [34, 12], [34, -12], [30, -16], [19, -16], [24, -8], [24, 8]];

export const toughBrick: Drawing = {
  radius: 36,
  parts: [
    { keel: BRICK, base: 0, height: 4, bevel: 3.5, paint: 'white' },
    { pair: CLAMP, base: 4.1, height: 3, bevel: 2, paint: 'steel' },
    { keel: [[14, 11.5], [20, 0], [14, -11.5]], base: 4.1, height: 3, bevel: 2.4, paint: 'steel' },
    { keel: [[10, 6], [13.4, 0], [10, -6]], base: 7.2, height: 3.4, bevel: 3.6, paint: 'white' },
    { pair: disc(2.6, 4, [29, 0]), base: 7.2, height: 1.2, bevel: 1.2, paint: 'white' },
  ],
};

/** A tough brick with three hits left: barred, and bolted at both ends. */
export const armouredBrick: Drawing = {
  radius: 36,
  parts: [
    { keel: BRICK, base: 0, height: 4, bevel: 3.5, paint: 'white' },
    { pair: CLAMP, base: 4.1, height: 4, bevel: 2, paint: 'iron' },
    { keel: [[4, 16], [4, -16]], base: 4.1, height: 4, bevel: 2, paint: 'iron' },
    { pair: box(6.5, 10, 19, -10), base: 4.1, height: 4, bevel: 3.4, paint: 'white' },
    { pair: disc(3, 4, [29, 0]), base: 8.2, height: 1.2, bevel: 1.2, paint: 'white' },
  ],
};

export const crackedBrick: Drawing = {
  radius: 36,
  parts: [
    { lone: [[-30, 16], [-3, 16], [-9, 6], [0, -2], [-7, -9], [-4, -16], [-30, -16], [-34, -12], [-34, 12]], base: 0, height: 4, bevel: 3, paint: 'white' },
    { lone: [[2, 16], [25, 16], [17, 9], [12, 2], [3, 1], [-4, 6.4]], base: 0, height: 4, bevel: 3, paint: 'white' },
    { lone: [[5, -2.6], [14, -1.6], [20, 6], [28, 11], [34, 6], [34, -12], [30, -16], [1, -16], [-2, -9.4]], base: 0, height: 4, bevel: 3, paint: 'white' },
    { lone: CLAMP.map(([x, y]): DrawingPoint => [-x, y]), base: 4.1, height: 3, bevel: 2, paint: 'steel' },
    { lone: [[24, -1], [29, -4], [34, 1], [34, -12], [30, -16], [19, -16], [24, -8]], base: 4.1, height: 3, bevel: 2, paint: 'steel' },
    { lone: [[-14, 11], [-12, 4], [-7, -2], [-14, -11], [-20, 0]], base: 4.1, height: 3, bevel: 2.4, paint: 'steel' },
  ],
};

export const steelBrick: Drawing = {
  radius: 36,
  parts: [
    { keel: [[34, 16], [34, -16]], base: 0, height: 3, bevel: 2.6, paint: 'steel' },
    { keel: [[31, 13], [31, -13]], base: 3.1, height: 1, bevel: 1, paint: 'iron' },
    { keel: [[0, 3], [14, 11], [19, 11], [19, 8], [5, 0], [19, -8], [19, -11], [14, -11], [0, -3]], base: 4.2, height: 1.6, bevel: 1.4, paint: 'iron' },
    { pair: disc(3.2, 6, [25.4, 7.4]), turns: 2, base: 4.2, height: 2, bevel: 2, paint: 'white' },
  ],
};

export const explosiveBrick: Drawing = {
  radius: 36,
  parts: [
    { keel: BRICK, base: 0, height: 3.4, bevel: 3, paint: 'livery' },
    { keel: [[30, 12], [30, -12]], base: 3.5, height: 0.3, bevel: 0.2, paint: 'lamp' },
    { pair: [[7, 12], [13, 12], [20, 0], [13, -12], [7, -12], [14, 0]], base: 3.9, height: 0.4, bevel: 0.3, paint: 'iron' },
    { pair: [[20, 12], [26, 12], [30, 5], [30, -5], [26, -12], [20, -12], [26.4, 0]], base: 3.9, height: 0.4, bevel: 0.3, paint: 'iron' },
    { keel: [[0, 15.6], [3.6, 8], [11, 10.4], [8, 3.4], [15, 0], [8, -3.4], [11, -10.4], [3.6, -8], [0, -15.6]], base: 4.4, height: 2, bevel: 1.8, paint: 'livery' },
    { lone: disc(5, 6), base: 6.5, height: 1.6, bevel: 2, paint: 'lamp' },
  ],
};

/** A bare skiff. */
export const smallPlatform: Drawing = {
  radius: 50,
  parts: [
    { keel: [[17, 0], [12, -13]], base: 0, height: 3, bevel: 2.4, paint: 'steel' },
    { keel: [[20, 13], [39, 10], [45, 3], [39, -7], [0, -8]], base: 3.1, height: 5, bevel: 4.4, paint: 'white' },
    { pair: [[31, 11.2], [39, 10], [45, 3], [39, -7], [31, -7.2]], base: 8.2, height: 3, bevel: 3, paint: 'navy' },
    { keel: [[16, 6], [20, 2.6], [16, -0.8]], base: 8.2, height: 0.6, bevel: 0.4, paint: 'cyan' },
  ],
};

/** A wing with a pod at each tip. */
export const normalPlatform: Drawing = {
  radius: 50,
  parts: [
    { pair: [[22, 0], [42, 0], [39, -13], [25, -13]], base: 0, height: 3, bevel: 2.4, paint: 'steel' },
    { keel: [[28, 13], [58, 10.6], [58, -7], [0, -8]], base: 3.1, height: 5, bevel: 4.4, paint: 'white' },
    { pair: [[50, 11.4], [64, 10], [70, 3], [67, -13], [54, -8]], base: 8.2, height: 3.6, bevel: 3.6, paint: 'navy' },
    { pair: [[19, 6], [44, 5], [46, 0], [19, -0.6]], base: 8.2, height: 0.6, bevel: 0.4, paint: 'cyan' },
    { keel: [[10, 13], [15, 2], [8, -13]], base: 8.2, height: 3, bevel: 2.6, paint: 'white' },
    { keel: [[5.6, 8], [8.4, 2], [4.4, -7]], base: 11.3, height: 2.6, bevel: 3, paint: 'glass' },
  ],
};

/** A barge of three hulls on a lit beam, trimmed with brass. */
export const largePlatform: Drawing = {
  radius: 50,
  parts: [
    { pair: [[52, 0], [80, 0], [76, -13], [56, -13]], base: 0, height: 3, bevel: 2.4, paint: 'steel' },
    { keel: [[50, 12], [50, -6]], base: 0, height: 3, bevel: 2, paint: 'navy' },
    { pair: box(26, 6.4, 46, -0.4), base: 3.1, height: 0.6, bevel: 0.4, paint: 'cyan' },
    { pair: [[44, 13], [92, 10.6], [92, -8], [49, -8], [44, -2]], base: 3.8, height: 5, bevel: 4.4, paint: 'white' },
    { pair: [[84, 11.2], [99, 10], [105, 3], [104, -13], [96, -7], [88, -13]], base: 8.9, height: 3.6, bevel: 3.6, paint: 'brass' },
    { pair: [[53, 6], [79, 5], [80, -0.6], [53, -0.6]], base: 8.9, height: 0.6, bevel: 0.4, paint: 'cyan' },
    { keel: [[28, 13], [28, -2], [18, -13]], base: 3.8, height: 5, bevel: 4.4, paint: 'white' },
    { keel: [[14, 10], [20, 1], [11, -10]], base: 8.9, height: 2, bevel: 2, paint: 'brass' },
    { keel: [[10, 6], [13.6, 1], [8, -6]], base: 11, height: 2.6, bevel: 3, paint: 'glass' },
  ],
};

/** Each tier starts inside the last, which hides its rim and leaves one dome. */
export const ball: Drawing = {
  radius: 10,
  parts: [
    { lone: disc(10, 12), base: 0, height: 4.6, bevel: 2, paint: 'frost' },
    { lone: disc(7.7, 12), base: 3.7, height: 3.4, bevel: 3, paint: 'frost' },
    { lone: disc(4.4, 12), base: 6.7, height: 1.4, bevel: 3, paint: 'white' },
  ],
};

/** Sunk beneath its own rim, which leaves a black face: no paint is dark enough to set off a small icon. */
const FACE = { base: 2.8, height: -0.3, bevel: 0.3, paint: 'iron' } as const;

const GOOD: readonly DrawingPart[] = [
  { lone: disc(24, 12), base: 0, height: 2.4, bevel: 2, paint: 'white' },
  { lone: disc(18.6, 12), ...FACE },
];

const BAD: readonly DrawingPart[] = [
  { keel: [[0, 24], [8, 16], [19, 19], [16, 8], [24, 0], [16, -8], [19, -19], [8, -16], [0, -24]], base: 0, height: 2.4, bevel: 2.4, paint: 'livery' },
  { keel: [[0, 20], [20, 0], [0, -20]], ...FACE },
];

const ICON = { base: 3.2, height: 1, bevel: 0.8 };

/** An hourglass. */
export const slowBonus: Drawing = {
  radius: 24,
  parts: [...GOOD, { keel: [[10, 13], [10, 9], [2.4, 0], [10, -9], [10, -13]], ...ICON, paint: 'cyan' }],
};

/** A drop. */
export const glueBonus: Drawing = {
  radius: 24,
  parts: [...GOOD, { keel: [[0, 16], [9, 1], [10, -5], [7.6, -11], [3, -14]], ...ICON, paint: 'cyan' }],
};

/** Arrows that point apart. */
export const growBonus: Drawing = {
  radius: 24,
  parts: [...GOOD, { keel: [[6, 3.2], [6, 10.4], [17.4, 0], [6, -10.4], [6, -3.2]], ...ICON, paint: 'green' }],
};

/** Two balls. */
export const ballBonus: Drawing = {
  radius: 24,
  parts: [...GOOD, { lone: disc(7.6, 8, [6.6, 6.6]), turns: 2, ...ICON, paint: 'cyan' }],
};

/** A finishing flag. */
export const levelBonus: Drawing = {
  radius: 24,
  parts: [...GOOD, { lone: [[-9, 14], [-4, 14], [15, 5], [-4, -3.4], [-4, -14], [-9, -14]], ...ICON, paint: 'green' }],
};

/** A heart. */
export const lifeBonus: Drawing = {
  radius: 24,
  parts: [...GOOD, { keel: [[0, 5.6], [4, 11], [10, 11], [14, 6], [13, -1], [0, -15]], ...ICON, paint: 'green' }],
};

/** A bolt of lightning. */
export const fastBonus: Drawing = {
  radius: 24,
  parts: [...BAD, { lone: [[5, 18], [-11.5, -3.6], [-2, -3.6], [-5, -18], [11.5, 3.6], [2, 3.6]], ...ICON, paint: 'rose' }],
};

/** Arrows that point together. */
export const shrinkBonus: Drawing = {
  radius: 24,
  parts: [...BAD, { pair: [[1, 0], [10, 9.6], [10, 2.8], [17, 2.8], [17, -2.8], [10, -2.8], [10, -9.6]], ...ICON, paint: 'rose' }],
};

export const coin: Drawing = {
  radius: 16,
  parts: [
    { lone: disc(16, 10), base: 0, height: 3, bevel: 2.4, paint: 'brass' },
    { keel: [[0, 9], [6, 0], [0, -9]], base: 3.1, height: 1.6, bevel: 2, paint: 'lamp' },
  ],
};

/** The platform's gun. */
export const cannon: Drawing = {
  radius: 20,
  parts: [
    { keel: [[4, 20], [4, 0]], base: 0, height: 4, bevel: 2, paint: 'steel' },
    { keel: [[6, 6], [10, 0], [8, -9]], base: 4.1, height: 4, bevel: 3, paint: 'navy' },
    { keel: [[5.4, 21], [5.4, 16]], base: 4.1, height: 1.4, bevel: 1, paint: 'cyan' },
  ],
};

/** It fills its block of bricks, 216 by 108, and looks down the field. */
export const warden: Drawing = {
  radius: 108,
  parts: [
    { keel: [[84, 52], [106, 36], [106, -30], [92, -44], [30, -44]], base: 0, height: 8, bevel: 5, paint: 'iron' },
    { pair: [[70, 46], [98, 34], [107, -20], [100, -54], [86, -30], [80, -52], [66, -22]], base: 8.1, height: 9, bevel: 7, paint: 'livery' },
    { pair: box(80, 24, 92, -12), base: 17.2, height: 1, bevel: 1, paint: 'lamp' },
    { pair: [[26, 54], [58, 50], [64, 20], [58, -34], [44, -52], [34, -24]], base: 8.1, height: 12, bevel: 8, paint: 'steel' },
    { pair: [[42, 36], [52, 34], [54, -14], [46, -22]], base: 20.2, height: 2, bevel: 2, paint: 'livery' },
    { keel: [[9, -20], [9, -46], [6, -54]], base: 8.1, height: 8, bevel: 3, paint: 'steel' },
    { keel: [[18, 46], [38, 22], [38, -10], [18, -34]], base: 20.2, height: 8, bevel: 7, paint: 'livery' },
    { lone: disc(23, 12, [0, 6]), base: 28.3, height: 2, bevel: 2, paint: 'iron' },
    { lone: disc(16, 12, [0, 6]), base: 30.4, height: 5, bevel: 7, paint: 'eye' },
  ],
};
