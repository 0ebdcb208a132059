// The Leviathan: black armour over the light that it has eaten. Each limb is drawn about its own joint.

import type { Drawing, DrawingPart, DrawingPoint } from './drawing';
import { cog, disc } from './outline-builders';

const radius = 50;

/** The same limb for the other side. */
function flipped({ parts }: Drawing): Drawing {
  const flip = (part: DrawingPart): DrawingPart => ('lone' in part ? { ...part, lone: part.lone.map(([x, y]): DrawingPoint => [-x, y]) } : part);
  return { radius, parts: parts.map(flip) };
}

/** The skull. */
export const leviathan: Drawing = {
  radius,
  parts: [
    { pair: [[20, 12], [34, 10], [45, -1], [47, -14], [39, -4], [24, -4]], base: 7, height: 4, bevel: 3, paint: 'steel' },
    { keel: [[0, 16], [7, 19], [14, 25], [26, 21], [33, 8], [30, -6], [21, -12], [12, -11], [0, -18]], base: 9, height: 4, bevel: 3.4, paint: 'iron' },
    { pair: [[5, 14], [14, 21], [24, 18], [29, 8], [27, -1], [16, 3]], base: 13.1, height: 0.4, bevel: 0.4, paint: 'pitch' },
    { pair: [[3, 9], [15, 4], [27, -2], [31, -15], [20, -7], [6, -5]], base: 13.6, height: 3.4, bevel: 3, paint: 'iron' },
    { keel: [[0, 22], [5.4, 8], [4, -6], [0, -21]], base: 15, height: 5, bevel: 4, paint: 'steel' },
  ],
};

/** The eyes are separate from the skull, so that its tint does not apply to them. */
export const leviathanEyes: Drawing = {
  radius,
  parts: [
    { pair: [[7.4, 13.4], [14, 18.4], [20.6, 10], [14, 9]], base: 14, height: 1, bevel: 1, paint: 'lamp' },
    { pair: [[13.2, 16.4], [14.6, 13.6], [14.6, 10], [13.2, 13]], base: 15.1, height: 0.2, bevel: 0.1, paint: 'pitch' },
    { pair: [[19.6, 17], [23.4, 16.4], [25.6, 10.6], [22, 12.4]], base: 14, height: 1, bevel: 0.8, paint: 'lamp' },
    { pair: [[21, 7], [26, 7.4], [27, 2]], base: 14, height: 1, bevel: 0.8, paint: 'lamp' },
  ],
};

export const leviathanGullet: Drawing = {
  radius,
  parts: [
    { lone: disc(21, 12), base: -4, height: 1, bevel: 1, paint: 'pitch' },
    { lone: cog(13, 19.6, 11, 0.5), base: -2.8, height: 0.4, bevel: 0.3, paint: 'rose' },
    { lone: cog(7.4, 12.6, 9, 0.5), base: -2.2, height: 0.4, bevel: 0.3, paint: 'lamp' },
  ],
};

export const leviathanRightJaw: Drawing = {
  radius,
  parts: [
    { lone: [[-5, -2], [10, -3], [14, 13], [17, 15], [11, 22], [11, 30], [5, 32], [-4, 43], [-19, 48], [-9, 37], [-3, 25], [-2, 12]], base: 3, height: 5, bevel: 4, paint: 'iron' },
    { lone: [[5, 8], [10, 14], [7, 26], [-3, 38], [2.6, 25]], base: 8.1, height: 2, bevel: 1.6, paint: 'steel' },
  ],
};

export const leviathanRightFangs: Drawing = {
  radius,
  parts: [
    { lone: [[-4, -1], [11.4, -4], [15.6, 12], [19.6, 15], [13, 23], [12.6, 31.6], [6, 33.6], [-3, 44.6], [-21, 49], [-9, 36], [-3, 25]], base: 0, height: 0.3, bevel: 0.2, paint: 'rose' },
    { lone: [[-6, 40], [-20, 38.4], [-5, 34]], base: 1, height: 1.8, bevel: 1.4, paint: 'frost' },
    { lone: [[-3, 33.4], [-18.6, 29], [-1, 27]], base: 1, height: 1.8, bevel: 1.4, paint: 'frost' },
    { lone: [[-1, 26], [-14, 21], [0, 20]], base: 1, height: 1.8, bevel: 1.4, paint: 'frost' },
    { lone: [[0, 19], [-10, 14], [0, 13.6]], base: 1, height: 1.8, bevel: 1.4, paint: 'frost' },
  ],
};

export const leviathanLeftJaw = flipped(leviathanRightJaw);
export const leviathanLeftFangs = flipped(leviathanRightFangs);

export const leviathanPlate: Drawing = {
  radius,
  parts: [
    { keel: [[14, 9], [24, 3], [30, -13], [20, -6], [11, -7], [0, -13]], base: 1, height: 4, bevel: 3.4, paint: 'iron' },
    { keel: [[0, 6], [4.4, -3], [0, -16]], base: 5.1, height: 3, bevel: 3, paint: 'steel' },
  ],
};

/** The light that shows between two plates. */
export const leviathanSeam: Drawing = {
  radius,
  parts: [{ keel: [[14, 8], [25.4, 3.6], [32, -16], [20, -8.2], [11.4, -9.2], [0, -15.6]], base: 0, height: 0.3, bevel: 0.2, paint: 'rose' }],
};

export const leviathanFin: Drawing = {
  radius,
  parts: [
    { keel: [[0, 38], [7, 26], [8, 17], [3, 0]], base: -1, height: 0.6, bevel: 1.1, paint: 'rose' },
    { keel: [[0, 34], [5.8, 25], [6.8, 17], [2.6, 0]], base: -0.2, height: 1.2, bevel: 1, paint: 'pitch' },
    { keel: [[0, 40], [2, 20], [2, 0]], base: 1.1, height: 1.8, bevel: 1.6, paint: 'iron' },
  ],
};
