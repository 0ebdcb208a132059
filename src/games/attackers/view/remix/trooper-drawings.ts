// Remix's troopers and what they let loose, nose up. No two share an outline, so that none is told by colour alone.

import type { Drawing } from '@assets/sprites/3d/drawing';
import { arc, cog, disc } from '@assets/sprites/3d/outline-builders';

/** A swift, with swept wings. */
export const dart: Drawing = {
  radius: 8,
  parts: [
    { pair: [[0.4, -2], [2.4, -2], [3, -7.4]], base: 0, height: 0.6, bevel: 0.4, paint: 'white' },
    { pair: [[1, 3.4], [5.4, 1.4], [8.2, -5.4], [4, -2], [1, -2.4]], base: 0.7, height: 1.1, bevel: 1, paint: 'livery' },
    { keel: [[0, 8], [2.2, 3], [1.9, -2], [0, -4.6]], base: 1.9, height: 1.6, bevel: 1.2, paint: 'ember' },
    { keel: [[0, 5], [1.1, 2.6], [0, 1]], base: 3.6, height: 0.4, bevel: 0.3, paint: 'lamp' },
  ],
};

/** A banded body behind a long gun. */
export const stinger: Drawing = {
  radius: 8,
  parts: [
    { keel: [[0.9, 9], [1.1, 2]], base: 0, height: 1, bevel: 0.6, paint: 'white' },
    { pair: [[1.6, 1.6], [6, 5], [8.2, 2.4], [6.6, -0.6], [1.6, -1]], base: 0, height: 0.9, bevel: 0.9, paint: 'brass' },
    { keel: [[1.8, 3.6], [3.2, 0], [4, -3.6], [2.2, -6.6], [0, -8]], base: 1.1, height: 1.8, bevel: 1.4, paint: 'brass' },
    { keel: [[3.2, -1.8], [3.4, -3.4]], base: 3, height: 0.3, bevel: 0.1, paint: 'pitch' },
    { keel: [[2.6, -4.6], [1.8, -5.9]], base: 3, height: 0.3, bevel: 0.1, paint: 'pitch' },
    { lone: disc(1.5, 6, [0, 1.2]), base: 3, height: 0.6, bevel: 0.5, paint: 'rose' },
  ],
};

/** Two eggs in one husk. */
export const pod: Drawing = {
  radius: 8,
  parts: [
    { keel: [[0, 7.4], [2, 3], [2, -3], [0, -7.4]], base: 0, height: 0.8, bevel: 0.6, paint: 'shade' },
    { pair: [[0.5, 4], [3, 6.6], [6.2, 5], [7.9, 0], [6.2, -5], [3, -6.6], [0.5, -4]], base: 0.9, height: 2, bevel: 1.7, paint: 'plum' },
    { pair: disc(1.9, 8, [4, 0]), base: 3, height: 0.9, bevel: 0.8, paint: 'lamp' },
  ],
};

/** A spear with barbs. */
export const lancer: Drawing = {
  radius: 8,
  parts: [
    { pair: [[1, -1.6], [4.4, -3], [5.6, 2.4], [7, -5.6], [1, -6]], base: 0, height: 1, bevel: 0.8, paint: 'livery' },
    { keel: [[0, 10], [3.2, 2.4], [1.3, 2.8], [1.8, -5], [0, -8]], base: 1.1, height: 1.8, bevel: 1.3, paint: 'white' },
    { keel: [[0, 0.6], [1.1, -2.4], [0, -5.4]], base: 3, height: 0.4, bevel: 0.3, paint: 'rose' },
  ],
};

/** A squat block behind a curved plate. */
export const warden: Drawing = {
  radius: 8,
  parts: [
    { keel: [[3, 3], [6.4, 0], [6.4, -5], [4.4, -7], [3.4, -5], [0, -5.6]], base: 0, height: 1.8, bevel: 1.2, paint: 'shade' },
    { lone: arc(5.2, 8, -72, 72), base: 1.9, height: 1.4, bevel: 0.9, paint: 'steel' },
    { lone: disc(3, 6, [0, -0.6]), base: 1.9, height: 1.2, bevel: 0.9, paint: 'ember' },
    { lone: disc(1.5, 6, [0, -0.6]), base: 3.2, height: 0.4, bevel: 0.3, paint: 'lamp' },
  ],
};

/** A broad barge, with mines in its racks. */
export const sower: Drawing = {
  radius: 8,
  parts: [
    { keel: [[2, 3.4], [7.8, 2], [8.2, -4.4], [5.6, -6], [2, -3.4]], base: 0, height: 1.2, bevel: 1, paint: 'clay' },
    { keel: [[1.4, 7], [2.8, 4], [2.2, -5], [0, -7]], base: 1.3, height: 1.6, bevel: 1.1, paint: 'sand' },
    { pair: disc(1.5, 6, [5.2, 0.2]), base: 1.3, height: 1, bevel: 0.7, paint: 'rose' },
    { pair: disc(1.5, 6, [5.6, -3.2]), base: 1.3, height: 1, bevel: 0.7, paint: 'rose' },
    { keel: [[1.2, 5.4], [1.5, 3.6]], base: 3, height: 0.3, bevel: 0.2, paint: 'pitch' },
  ],
};

/** A horseshoe magnet. */
export const jailer: Drawing = {
  radius: 8,
  parts: [
    { pair: [[3, -3], [8, -6.6], [6.6, -0.6]], base: 0, height: 0.8, bevel: 0.6, paint: 'brass' },
    { keel: [[0, -0.4], [2.6, 0.6], [3.2, 5.6], [6.6, 5.6], [6.6, -1], [4, -5], [0, -6]], base: 0.9, height: 2, bevel: 1.3, paint: 'livery' },
    { pair: [[3.1, 5], [6.7, 5], [6, 8.2], [3.4, 8.2]], base: 3, height: 0.8, bevel: 0.6, paint: 'white' },
    { lone: disc(1.8, 6, [0, -3]), base: 3, height: 0.7, bevel: 0.6, paint: 'lamp' },
  ],
};

/** A pale hood in rags. */
export const phantom: Drawing = {
  radius: 8,
  parts: [
    { keel: [[3, 2], [8, -1], [7.4, -7], [5, -3.4], [3.4, -8], [1.6, -4], [0, -8.4]], base: 0, height: 0.9, bevel: 0.8, paint: 'plum' },
    { keel: [[0, 8], [3.6, 6.2], [5, 1.6], [3.4, -2.4], [0, -3.4]], base: 1, height: 2, bevel: 1.6, paint: 'white' },
    { pair: [[0.6, 4.6], [3, 2.8], [2.6, 0.8], [0.8, 1.8]], base: 3.1, height: 0.3, bevel: 0.1, paint: 'pitch' },
  ],
};

/** A cut gem in a claw setting. */
export const mirror: Drawing = {
  radius: 8,
  parts: [
    { lone: [[-1.6, 3], [0, 8.6], [1.6, 3]], turns: 4, base: 0, height: 1, bevel: 0.7, paint: 'livery' },
    { keel: [[0, 6.8], [6.8, 0], [0, -6.8]], base: 1.1, height: 0.9, bevel: 0.7, paint: 'brass' },
    { keel: [[0, 5], [5, 0], [0, -5]], base: 2.1, height: 2.6, bevel: 2.6, paint: 'frost' },
  ],
};

/** A spider. */
export const weaver: Drawing = {
  radius: 8,
  parts: [
    { pair: [[1, 2], [3.6, 3.6], [3.4, 8.4], [5.4, 3], [1.6, 0.4]], base: 0, height: 0.7, bevel: 0.4, paint: 'ember' },
    { pair: [[1.6, 0.8], [6.2, 1.2], [8.2, 4.6], [7.4, -0.4], [1.6, -0.8]], base: 0.1, height: 0.7, bevel: 0.4, paint: 'ember' },
    { pair: [[1.6, -1], [7, -1.8], [8.2, -7], [5.8, -3.2], [1.6, -2.6]], base: 0.2, height: 0.7, bevel: 0.4, paint: 'ember' },
    { lone: disc(2.3, 6, [0, 2.8]), base: 1, height: 1.2, bevel: 0.9, paint: 'livery' },
    { lone: disc(4.2, 8, [0, -3.2]), base: 1, height: 2.2, bevel: 1.6, paint: 'shade' },
    { keel: [[1.7, -0.9], [0.4, -3.2], [1.7, -5.5]], base: 3.3, height: 0.3, bevel: 0.1, paint: 'lamp' },
  ],
};

/** Four petals round a cross. */
export const nurse: Drawing = {
  radius: 8,
  parts: [
    { lone: disc(3.7, 8, [3.5, 3.5]), turns: 4, base: 0, height: 1.2, bevel: 1.1, paint: 'plum' },
    { lone: disc(5, 10), base: 1.3, height: 1.4, bevel: 1, paint: 'white' },
    { keel: [[1.1, 3.4], [1.1, 1.1], [3.4, 1.1], [3.4, -1.1], [1.1, -1.1], [1.1, -3.4]], base: 2.8, height: 0.5, bevel: 0.2, paint: 'livery' },
  ],
};

/** A missile on each wing. */
export const hornet: Drawing = {
  radius: 8,
  parts: [
    { keel: [[2, 1.6], [8.2, -1.4], [8.2, -4.6], [2, -3]], base: 0, height: 0.9, bevel: 0.7, paint: 'livery' },
    { pair: [[5.4, 7.4], [6.8, 4], [6.8, -5.6], [4, -5.6], [4, 4]], base: 1, height: 1.4, bevel: 1, paint: 'white' },
    { pair: [[5.4, 7.2], [6.6, 4.2], [4.2, 4.2]], base: 2.5, height: 0.3, bevel: 0.2, paint: 'rose' },
    { keel: [[1.2, 4.6], [2.6, 1], [2.2, -4], [0, -8]], base: 1, height: 2, bevel: 1.4, paint: 'brass' },
    { keel: [[0, 3], [1.2, 0.6], [0, -1]], base: 3.1, height: 0.4, bevel: 0.3, paint: 'pitch' },
  ],
};

/** Little more than jaws. */
export const mite: Drawing = {
  radius: 5,
  parts: [
    { pair: [[0.6, 0], [2.4, 2], [1.8, 5.4], [4.8, 1.6], [3.6, -2.4], [0.6, -2.4]], base: 0, height: 0.9, bevel: 0.7, paint: 'plum' },
    { keel: [[0, 2], [2, -0.6], [0, -5]], base: 1, height: 1, bevel: 0.8, paint: 'lamp' },
  ],
};

export const mine: Drawing = {
  radius: 5,
  parts: [
    { lone: cog(3.2, 5.8, 8), base: 0, height: 1.2, bevel: 0.6, paint: 'steel' },
    { lone: disc(2.4, 8), base: 1.3, height: 1, bevel: 0.8, paint: 'rose' },
  ],
};

export const seeker: Drawing = {
  radius: 5,
  parts: [
    { keel: [[1, -0.6], [4, -5], [1, -4]], base: 0, height: 0.6, bevel: 0.4, paint: 'livery' },
    { keel: [[0, 6.4], [1.8, 3], [1.6, -4.6]], base: 0.7, height: 1.3, bevel: 1, paint: 'white' },
    { keel: [[0, 6.2], [1.6, 3]], base: 2.1, height: 0.3, bevel: 0.2, paint: 'rose' },
  ],
};
