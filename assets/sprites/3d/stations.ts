// Each station is a fixed hub and a rotor. Drawn at the same height, they interleave.

import type { Drawing } from './drawing';
import { arc, box, disc, rotateOutline } from './outline-builders';

const radius = 65;

/** A harbour: four piers inside a wheel of homes. */
export const anchorageStation: Drawing = {
  radius,
  parts: [
    { lone: rotateOutline(45, box(-2.6, 66, 2.6, 20)), turns: 4, base: -8, height: 2, bevel: 1, paint: 'steel' },
    { lone: rotateOutline(45, [[-9, 72], [-6, 72], [-5, 66], [5, 66], [6, 72], [9, 72], [9, 63], [5, 60], [-5, 60], [-9, 63]]), turns: 4, base: -6, height: 2.4, bevel: 1.2, paint: 'white' },
    { lone: rotateOutline(45, box(-4, 64, 4, 62.4)), turns: 4, base: -3.5, height: 0.2, bevel: 0.1, paint: 'cyan' },
    { lone: rotateOutline(45, box(-9, 41, 9, 31)), turns: 4, base: -6, height: 1.6, bevel: 1, paint: 'iron' },
    { lone: rotateOutline(45, box(-7.4, 39.4, -1, 32.6)), turns: 4, base: -4.3, height: 1.8, bevel: 0.8, paint: 'brass' },
    { lone: rotateOutline(45, box(1, 39.4, 7.4, 32.6)), turns: 4, base: -4.3, height: 1.8, bevel: 0.8, paint: 'accent' },
    { lone: disc(26, 16), base: 2, height: 2.4, bevel: 2, paint: 'steel' },
    { lone: arc(21, 22.8, -4, 4), turns: 24, base: 4.5, height: 0.2, bevel: 0.1, paint: 'lamp' },
    { lone: disc(19, 8), base: 4.6, height: 3.6, bevel: 3, paint: 'white' },
    { keel: [[2.6, 27], [4, 23], [3, 11]], turns: 4, base: 7, height: 2.4, bevel: 1.3, paint: 'accent' },
    { lone: disc(11.6, 12), base: 8.6, height: 1.6, bevel: 1, paint: 'iron' },
    { lone: disc(8.6, 12), base: 10.3, height: 3.6, bevel: 4.6, paint: 'glass' },
  ],
};

export const anchorageRotor: Drawing = {
  radius,
  parts: [
    { pair: box(0.9, 50, 2.7, 22), turns: 6, base: -1.6, height: 1.4, bevel: 0.6, paint: 'white' },
    { lone: arc(47, 59, 2, 58), turns: 6, base: 0, height: 3.4, bevel: 2.2, paint: 'white' },
    { lone: arc(50.4, 55.6, 11, 49), turns: 6, base: 3.5, height: 0.3, bevel: 0.2, paint: 'iron' },
    { pair: arc(51.8, 54.2, 13, 17), turns: 6, base: 3.9, height: 0.2, bevel: 0.1, paint: 'lamp' },
    { pair: arc(51.8, 54.2, 19, 23), turns: 6, base: 3.9, height: 0.2, bevel: 0.1, paint: 'lamp' },
    { pair: arc(51.8, 54.2, 25, 29), turns: 6, base: 3.9, height: 0.2, bevel: 0.1, paint: 'lamp' },
    { keel: [[4.6, 63], [7, 60], [6, 46], [3.6, 43]], turns: 6, base: 2.4, height: 3.4, bevel: 1.8, paint: 'accent' },
    { keel: [[1.2, 58], [1.2, 48]], turns: 6, base: 5.9, height: 0.2, bevel: 0.1, paint: 'cyan' },
  ],
};

/** A turbine in a cowl, driven by the current. */
export const undertowStation: Drawing = {
  radius,
  parts: [
    { lone: arc(33, 36, 0, 60), turns: 6, base: -8, height: 0.6, bevel: 0.2, paint: 'glass' },
    { lone: arc(52, 63, 1, 59), turns: 6, base: 0, height: 3.6, bevel: 2.4, paint: 'steel' },
    { lone: arc(56.4, 58.4, -2.2, 2.2), turns: 36, base: 3.7, height: 0.2, bevel: 0.1, paint: 'cyan' },
    { lone: [[-9, -62], [4, -62], [26, -66], [8, -72], [-5, -70]], turns: 3, base: 0.4, height: 2, bevel: 1.8, paint: 'accent' },
    { keel: [[2.4, 52], [4, 16]], turns: 3, base: 3, height: 2.4, bevel: 1.4, paint: 'white' },
    { keel: [[0.8, 44], [0.8, 22]], turns: 3, base: 5.5, height: 0.2, bevel: 0.1, paint: 'cyan' },
    { keel: [[0, 64], [5, 64], [6, 71], [12, 68], [19, 58], [15, 48], [6, 46]], turns: 3, base: 4, height: 3.6, bevel: 2.2, paint: 'white' },
    { keel: [[4, 61], [6, 55], [4, 49.6]], turns: 3, base: 7.7, height: 1.6, bevel: 1.2, paint: 'accent' },
    { pair: box(8.6, 59, 14.6, 57.2), turns: 3, base: 7.7, height: 0.2, bevel: 0.1, paint: 'lamp' },
    { pair: box(8.6, 55, 13.6, 53.2), turns: 3, base: 7.7, height: 0.2, bevel: 0.1, paint: 'lamp' },
    { lone: disc(19, 12), base: 4.4, height: 3.4, bevel: 2.6, paint: 'white' },
    { lone: arc(13, 14.8, -8, 8), turns: 12, base: 7.9, height: 0.2, bevel: 0.1, paint: 'lamp' },
    { lone: disc(11, 12), base: 8, height: 2, bevel: 1.4, paint: 'accent' },
    { lone: disc(7, 12), base: 10.1, height: 3, bevel: 4, paint: 'glass' },
  ],
};

export const undertowRotor: Drawing = {
  radius,
  parts: [
    { lone: [[-3, 16], [-5, 30], [1, 43], [12, 49], [22, 45], [11, 38], [5, 28], [3, 16]], turns: 9, base: -5, height: 3, bevel: 2.6, paint: 'accent' },
    { lone: [[-3.4, 30], [2, 42], [12, 47.6], [4, 39.4]], turns: 9, base: -1.9, height: 0.6, bevel: 0.5, paint: 'white' },
    { lone: disc(23, 18), base: -1.6, height: 2, bevel: 1.4, paint: 'iron' },
  ],
};

/** An ore crusher: silos and conveyors round a toothed mill. */
export const dustfallStation: Drawing = {
  radius,
  parts: [
    { keel: [[23, 52], [52, 23], [52, -23], [23, -52]], base: -6, height: 2.4, bevel: 2, paint: 'iron' },
    { keel: [[13, 68], [15, 62], [8, 50], [8, 36]], turns: 4, base: -3.4, height: 3, bevel: 1.6, paint: 'accent' },
    { keel: [[9.6, 65], [4.4, 51], [4.4, 38]], turns: 4, base: -0.3, height: 0.2, bevel: 0.1, paint: 'iron' },
    { lone: [[-5, 62], [-1, 64], [1.4, 60], [-2, 57], [-5, 58.4]], turns: 4, base: 0, height: 2, bevel: 1.8, paint: 'rust' },
    { lone: [[-2, 53], [2, 55], [3.4, 51], [0, 48]], turns: 4, base: 0, height: 1.8, bevel: 1.6, paint: 'green' },
    { pair: box(10.6, 48, 20, 46), turns: 4, base: -3.5, height: 0.2, bevel: 0.1, paint: 'lamp' },
    { pair: disc(9, 12, [29.6, 44]), turns: 4, base: -3.4, height: 5, bevel: 3, paint: 'white' },
    { pair: disc(4, 8, [29.6, 44]), turns: 4, base: 1.7, height: 1.2, bevel: 1, paint: 'accent' },
    { lone: rotateOutline(45, box(-1.4, 63, 1.4, 42)), turns: 4, base: 2, height: 1.4, bevel: 0.8, paint: 'steel' },
    { lone: disc(33, 16), base: -3.4, height: 1, bevel: 0.6, paint: 'rust' },
    { lone: arc(17, 27, -9, 9), turns: 12, base: -2.3, height: 0.3, bevel: 0.1, paint: 'eye' },
    { keel: [[10, 15], [15, 10], [15, -10], [10, -15]], base: 6, height: 3.6, bevel: 2.2, paint: 'white' },
    { pair: box(1, 11.6, 7, 9.6), turns: 4, base: 9.7, height: 0.2, bevel: 0.1, paint: 'lamp' },
    { lone: disc(8, 8), base: 9.7, height: 2, bevel: 1.4, paint: 'accent' },
    { lone: disc(4.6, 8), base: 11.8, height: 2, bevel: 2.4, paint: 'glass' },
  ],
};

export const dustfallRotor: Drawing = {
  radius,
  parts: [
    { lone: [[-3.6, 33], [-2.6, 42], [1, 41], [4.4, 33]], turns: 18, base: 2.4, height: 2.2, bevel: 1.3, paint: 'brass' },
    { keel: [[2.4, 30], [3.6, 12]], turns: 6, base: 2.4, height: 2, bevel: 1.2, paint: 'steel' },
    { lone: arc(27, 35.4, -30, 30), turns: 6, base: 3.6, height: 2.4, bevel: 1.6, paint: 'steel' },
    { lone: disc(1.6, 6, [0, 31.2]), turns: 12, base: 6.1, height: 0.6, bevel: 0.6, paint: 'iron' },
  ],
};

/** Lightning rods round a caged spark. */
export const stormglassStation: Drawing = {
  radius,
  parts: [
    { lone: arc(46, 49, 0, 72), turns: 5, base: -5, height: 1.4, bevel: 0.8, paint: 'steel' },
    { lone: disc(38, 10), base: -4, height: 2, bevel: 1.8, paint: 'iron' },
    { keel: [[8, -36], [16, -47], [13, -57], [5, -61], [4, -55]], turns: 5, base: -3, height: 3.4, bevel: 2, paint: 'white' },
    { keel: [[5, -40], [9, -46], [0, -44]], turns: 5, base: 0.5, height: 0.8, bevel: 0.7, paint: 'accent' },
    { pair: box(1, -48.6, 5, -50.6), turns: 5, base: 0.5, height: 0.2, bevel: 0.1, paint: 'lamp' },
    { pair: box(7, -48.6, 11, -50.6), turns: 5, base: 0.5, height: 0.2, bevel: 0.1, paint: 'lamp' },
    { keel: [[0, 78], [2, 62], [3, 40], [7, 33], [5, 18]], turns: 5, base: -1.6, height: 3.2, bevel: 2.2, paint: 'white' },
    { keel: [[7.6, 45], [7.6, 42.4]], turns: 5, base: 1.2, height: 1.4, bevel: 0.8, paint: 'brass' },
    { keel: [[6, 51], [6, 48.4]], turns: 5, base: 1.2, height: 1.4, bevel: 0.8, paint: 'brass' },
    { keel: [[4.4, 57], [4.4, 54.4]], turns: 5, base: 1.2, height: 1.4, bevel: 0.8, paint: 'brass' },
    { lone: disc(3.6, 8, [0, 65]), turns: 5, base: 1.4, height: 2, bevel: 2, paint: 'cyan' },
    { lone: arc(22, 32, 18, 54), turns: 5, base: -1.9, height: 0.8, bevel: 0.7, paint: 'glass' },
    { lone: disc(18, 10), base: 2, height: 3, bevel: 2.2, paint: 'steel' },
    { lone: disc(12.6, 10), base: 5.1, height: 5, bevel: 7, paint: 'glass' },
    { lone: [[2.4, 9], [-4.6, -1.4], [-0.6, -1.4], [-2.4, -9], [4.6, 1.6], [0.6, 1.6]], base: 10.2, height: 0.4, bevel: 0.2, paint: 'lamp' },
  ],
};

export const stormglassRotor: Drawing = {
  radius,
  parts: [
    { keel: [[0, 12], [2.4, 17], [2, 28]], turns: 3, base: 7, height: 1.6, bevel: 1, paint: 'white' },
    { lone: arc(26, 33, -42, 42), turns: 3, base: 7.6, height: 2.4, bevel: 1.7, paint: 'accent' },
    { pair: arc(28.7, 30.3, 12, 35), turns: 3, base: 10.1, height: 0.2, bevel: 0.1, paint: 'cyan' },
    { keel: [[0, 39], [4.4, 30], [0, 23]], turns: 3, base: 10, height: 2, bevel: 2, paint: 'white' },
  ],
};

/** A star fort, with a battery that sweeps its walls. */
export const obsidianStation: Drawing = {
  radius,
  parts: [
    { keel: [[7, 64], [11, 58], [11, 44]], turns: 4, base: -4, height: 2, bevel: 1.2, paint: 'steel' },
    { pair: box(3.6, 62, 5.2, 50), turns: 4, base: -1.9, height: 0.2, bevel: 0.1, paint: 'cyan' },
    { keel: [[45, 45], [45, -45]], base: -3, height: 1.6, bevel: 1, paint: 'iron' },
    { keel: [[32, 49], [32, 38]], turns: 4, base: -1, height: 4, bevel: 2.4, paint: 'steel' },
    { pair: box(9, 44.4, 14, 42.6), turns: 4, base: 3.1, height: 0.2, bevel: 0.1, paint: 'lamp' },
    { pair: box(16, 44.4, 21, 42.6), turns: 4, base: 3.1, height: 0.2, bevel: 0.1, paint: 'lamp' },
    { keel: [[4, 52], [6.6, 49], [6.6, 38], [4, 35]], turns: 4, base: 2.6, height: 2.4, bevel: 1.5, paint: 'accent' },
    { lone: rotateOutline(45, [[0, 74], [17, 56], [11, 41], [-11, 41], [-17, 56]]), turns: 4, base: 1, height: 4.4, bevel: 3.2, paint: 'white' },
    { lone: rotateOutline(45, [[0, 66], [9.6, 55.4], [6.4, 46], [-6.4, 46], [-9.6, 55.4]]), turns: 4, base: 5.5, height: 0.8, bevel: 0.7, paint: 'accent' },
    { lone: rotateOutline(45, box(-1.3, 68, 1.3, 54)), turns: 4, base: 6.4, height: 1.4, bevel: 0.8, paint: 'steel' },
    { lone: rotateOutline(45, disc(5, 6, [0, 53.6])), turns: 4, base: 7, height: 2.2, bevel: 1.6, paint: 'iron' },
    { pair: box(8, 34, 24, 32.4), turns: 4, base: -1.3, height: 0.2, bevel: 0.1, paint: 'cyan' },
    { lone: disc(30, 8), base: -1, height: 4.4, bevel: 3.4, paint: 'steel' },
    { lone: arc(21, 23, -5, 5), turns: 16, base: 3.5, height: 0.2, bevel: 0.1, paint: 'lamp' },
  ],
};

export const obsidianRotor: Drawing = {
  radius,
  parts: [
    { pair: [[2, 40], [5, 36], [6, 10], [2, 10]], base: 6, height: 2.2, bevel: 1.1, paint: 'white' },
    { keel: [[1, 34], [1, 10]], base: 6.2, height: 0.4, bevel: 0.2, paint: 'cyan' },
    { pair: [[11, 9], [19, 5], [19, -9], [11, -14]], base: 6, height: 2.6, bevel: 1.7, paint: 'accent' },
    { keel: [[8, 16], [14, 7], [13, -12], [7, -20]], base: 7.6, height: 3.6, bevel: 2.6, paint: 'white' },
    { keel: [[4.4, 9], [8, 3], [7, -9], [3.6, -14]], base: 11.3, height: 1.4, bevel: 1.1, paint: 'iron' },
    { keel: [[3, 6], [5, 2], [4, -4], [0, -7]], base: 12.8, height: 1.6, bevel: 1.8, paint: 'glass' },
  ],
};

/** A snowflake, with a warm house at its heart. */
export const rimeStation: Drawing = {
  radius,
  parts: [
    { keel: [[20, 39.6], [20, 36.6]], turns: 6, base: -4, height: 1.4, bevel: 0.8, paint: 'steel' },
    { lone: rotateOutline(30, [[0, 55], [5.4, 42], [0, 31], [-5.4, 42]]), turns: 6, base: -2.6, height: 3, bevel: 3.4, paint: 'glass' },
    { pair: [[2, 38], [15, 45], [18, 53], [10, 51], [2, 44]], turns: 6, base: -2, height: 2.4, bevel: 2.2, paint: 'frost' },
    { pair: [[2, 53], [9, 57], [11, 64], [5.4, 61.6], [2, 58]], turns: 6, base: -2, height: 2.2, bevel: 2, paint: 'frost' },
    { keel: [[0, 73], [3.6, 65], [3, 48], [5, 38], [4, 16]], turns: 6, base: 0, height: 3, bevel: 2, paint: 'white' },
    { keel: [[0.8, 64], [0.8, 50]], turns: 6, base: 3.1, height: 0.2, bevel: 0.1, paint: 'cyan' },
    { lone: disc(6, 6, [0, 40]), turns: 6, base: 3, height: 1.8, bevel: 1.4, paint: 'accent' },
    { lone: disc(2.4, 6, [0, 40]), turns: 6, base: 4.9, height: 0.3, bevel: 0.2, paint: 'lamp' },
    { lone: disc(25, 6), base: 2, height: 2, bevel: 1.6, paint: 'iron' },
    { lone: disc(21, 6), base: 8, height: 3, bevel: 2.4, paint: 'white' },
    { pair: box(0.8, 14.6, 5.6, 12.6), turns: 6, base: 11.1, height: 0.2, bevel: 0.1, paint: 'lamp' },
    { lone: disc(12, 6), base: 11.1, height: 1.4, bevel: 1, paint: 'accent' },
    { lone: rotateOutline(30, disc(8, 6)), base: 12.6, height: 4, bevel: 5, paint: 'frost' },
  ],
};

export const rimeRotor: Drawing = {
  radius,
  parts: [
    { lone: arc(24, 29, -30, 30), turns: 6, base: 5, height: 1.6, bevel: 1.2, paint: 'accent' },
    { keel: [[0, 35], [3.6, 27], [0, 18]], turns: 6, base: 6.2, height: 1.7, bevel: 2, paint: 'frost' },
    { lone: arc(25.7, 27.3, 20, 40), turns: 6, base: 6.7, height: 0.2, bevel: 0.1, paint: 'cyan' },
  ],
};

/** A forge under a parasol of golden shades. */
export const cinderStation: Drawing = {
  radius,
  parts: [
    { keel: [[3, 62], [3, 20]], turns: 4, base: -8, height: 1.6, bevel: 0.9, paint: 'steel' },
    { keel: [[0, 64], [4, 64], [5, 70], [9, 68], [9, 59], [4, 55]], turns: 4, base: -6.4, height: 2.2, bevel: 1.2, paint: 'white' },
    { keel: [[4, 61.4], [4, 59.6]], turns: 4, base: -4.1, height: 0.2, bevel: 0.1, paint: 'cyan' },
    { lone: arc(42, 49, 2, 88), turns: 4, base: -6.4, height: 2.2, bevel: 1.5, paint: 'iron' },
    { lone: arc(44.6, 46.4, -2.4, 2.4), turns: 36, base: -4.1, height: 0.2, bevel: 0.1, paint: 'lamp' },
    { lone: disc(28, 16), base: 3, height: 2, bevel: 1.6, paint: 'iron' },
    { lone: arc(18, 25, -3.4, 3.4), turns: 24, base: 5.1, height: 0.2, bevel: 0.1, paint: 'eye' },
    { keel: [[4, 31], [6.4, 27], [4.6, 14]], turns: 4, base: 5.4, height: 2.6, bevel: 1.6, paint: 'white' },
    { keel: [[1, 27], [1, 20]], turns: 4, base: 8.1, height: 0.2, bevel: 0.1, paint: 'cyan' },
    { lone: disc(17, 8), base: 7, height: 3, bevel: 2.4, paint: 'white' },
    { lone: disc(11.4, 8), base: 10.1, height: 1.6, bevel: 1.2, paint: 'accent' },
    { lone: disc(7.4, 8), base: 11.8, height: 3, bevel: 3.8, paint: 'glass' },
  ],
};

export const cinderRotor: Drawing = {
  radius,
  parts: [
    { lone: arc(32, 35, 0, 45), turns: 8, base: -2.6, height: 1.2, bevel: 0.7, paint: 'steel' },
    { keel: [[0, 67], [15, 57], [13, 46], [4, 27]], turns: 8, base: -1.4, height: 1.6, bevel: 1.3, paint: 'white' },
    { pair: [[1.4, 63], [12.4, 55.6], [11, 48], [1.4, 50]], turns: 8, base: 0.3, height: 0.9, bevel: 0.9, paint: 'brass' },
    { pair: [[1.4, 48], [10.2, 46], [4, 33], [1.4, 33]], turns: 8, base: 0.3, height: 0.9, bevel: 0.9, paint: 'accent' },
  ],
};

/** An observatory: a telescope that turns on a graduated dial, within two crescents. */
export const eclipseStation: Drawing = {
  radius,
  parts: [
    { lone: rotateOutline(45, box(-1.6, 54, 1.6, 30)), turns: 4, base: -6, height: 1.4, bevel: 0.8, paint: 'steel' },
    { keel: [[4, 56], [4, 30]], turns: 2, base: -6, height: 1.8, bevel: 1, paint: 'steel' },
    { pair: [[17, 61], [35, 54], [51, 41], [62, 22], [66, 0], [62, -22], [51, -41], [35, -54], [17, -61], [33, -46], [44, -32], [50, -16], [52, 0], [50, 16], [44, 32], [33, 46]], base: -4, height: 3.4, bevel: 2.6, paint: 'white' },
    { pair: arc(55, 58, 56, 78), turns: 2, base: -0.5, height: 0.6, bevel: 0.5, paint: 'accent' },
    { pair: arc(55.4, 57.4, 47, 53), turns: 2, base: -0.5, height: 0.2, bevel: 0.1, paint: 'lamp' },
    { pair: disc(8.6, 10, [59, 0]), base: -0.8, height: 2, bevel: 1.4, paint: 'iron' },
    { pair: disc(5.4, 10, [59, 0]), base: 1.3, height: 2.6, bevel: 3, paint: 'glass' },
    { lone: disc(10.6, 12, [0, 57]), turns: 2, base: -4, height: 2, bevel: 1.2, paint: 'steel' },
    { lone: disc(7.6, 12, [0, 57]), turns: 2, base: -1.9, height: 0.3, bevel: 0.2, paint: 'iron' },
    { keel: [[0, 63], [1.3, 58.3], [6, 57], [1.3, 55.7], [0, 51]], turns: 2, base: -1.5, height: 0.6, bevel: 0.4, paint: 'cyan' },
    { lone: disc(39, 24), base: -4, height: 2.4, bevel: 1.6, paint: 'brass' },
    { lone: disc(35.6, 24), base: -1.5, height: 0.4, bevel: 0.3, paint: 'iron' },
    { keel: [[0.5, 34], [0.5, 30]], turns: 24, base: -1, height: 0.2, bevel: 0.1, paint: 'cyan' },
  ],
};

export const eclipseRotor: Drawing = {
  radius,
  parts: [
    { keel: [[0, -37], [5, -30], [3, -22]], base: 0.4, height: 2, bevel: 1.5, paint: 'accent' },
    { lone: disc(26, 16), base: 1, height: 3, bevel: 3, paint: 'steel' },
    { lone: disc(22, 16), base: 4.1, height: 6, bevel: 10, paint: 'white' },
    { keel: [[8, 23], [8, -12], [4, -17]], base: 10.2, height: 0.4, bevel: 0.3, paint: 'iron' },
    { keel: [[6.4, 40], [5.6, 8], [4, 4], [3.4, -11]], base: 10.8, height: 3.6, bevel: 2.8, paint: 'accent' },
    { keel: [[3, 47.4], [6, 45], [6, 40]], base: 11.4, height: 2.4, bevel: 2, paint: 'cyan' },
    { keel: [[7.6, 42], [7.6, 36]], base: 13, height: 2.4, bevel: 1.6, paint: 'white' },
    { keel: [[6.6, 16], [6.6, 12.6]], base: 13.4, height: 1.8, bevel: 1, paint: 'brass' },
    { pair: box(10.6, 3, 12.6, -3), base: 10.2, height: 0.2, bevel: 0.1, paint: 'lamp' },
  ],
};
