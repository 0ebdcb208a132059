// The wingmen's ships. Each has a white cab, as friends do, and carries the tool of its pilot's trade.

import type { Drawing, DrawingSet } from '@assets/sprites/3d/drawing';
import { arc, box, cog, disc } from '@assets/sprites/3d/outline-builders';
import { shipOf, type WingmanId } from '../../content/wing/pilots';

export const WINGMAN_SHIPS: Readonly<Record<WingmanId, Drawing>> = {
  /** A tug: two great engines, and a horseshoe magnet. */
  tansy: {
    radius: 15,
    engines: [[9.6, -16, 3.2]],
    parts: [
      { keel: [[10, 0], [10, -8]], base: -0.4, height: 1.6, bevel: 0.7, paint: 'iron' },
      { pair: box(6.6, -10, 12.6, -16), base: 0, height: 2.4, bevel: 1.2, paint: 'steel' },
      { pair: [[7.6, 3], [11.6, 3], [14.2, -1], [14.2, -10], [12.6, -12.4], [6.6, -12.4], [5.4, -10], [5.4, -1]], base: 1, height: 3.4, bevel: 1.9, paint: 'brass' },
      { pair: box(6.6, -4, 13, -6.4), base: 4.5, height: 0.2, bevel: 0.1, paint: 'pitch' },
      { keel: [[0, 11], [3, 11.6], [4.6, 14], [4.6, 17], [9, 17], [9, 12], [5.6, 7], [0, 6]], base: 0.6, height: 2.6, bevel: 1.2, paint: 'navy' },
      { pair: box(4.6, 20.4, 9, 17), base: 0.6, height: 2.6, bevel: 0.9, paint: 'cyan' },
      { keel: [[2.8, 8.4], [5.6, 4.6], [5.6, -7], [3, -11]], base: 2.4, height: 4, bevel: 2.2, paint: 'white' },
      { keel: [[2, 5.6], [3.6, 3], [3.2, -0.6]], base: 6.3, height: 1.4, bevel: 1.2, paint: 'glass' },
      { lone: disc(2, 6, [0, -5.4]), base: 6.4, height: 1.4, bevel: 0.8, paint: 'lamp' },
    ],
  },
  /** A ferry: a broad deck behind a plough. */
  odo: {
    radius: 17,
    engines: [[5, -18, 2.8]],
    parts: [
      { pair: box(2.2, -12, 7.8, -18), base: 0, height: 2.4, bevel: 1.2, paint: 'steel' },
      { pair: [[10, 3], [15.6, 1], [15.6, -10], [10, -12]], base: 0.2, height: 2.6, bevel: 1.4, paint: 'white' },
      { pair: box(12, -2, 14, -7.6), base: 2.9, height: 0.2, bevel: 0.1, paint: 'cyan' },
      { keel: [[6, 13], [10.6, 7], [11, -10], [8, -14.6]], base: 0.8, height: 2.8, bevel: 1.6, paint: 'navy' },
      { keel: [[7, 7.6], [8, -10.6]], base: 3.6, height: 0.3, bevel: 0.2, paint: 'sand' },
      { keel: [[0, 21], [9, 18.4], [18.6, 11], [18.6, 6.4], [8.4, 12], [0, 13.6]], base: 1.4, height: 4, bevel: 2, paint: 'white' },
      { pair: [[6, 17.6], [9, 16.6], [11.6, 14.4], [8.6, 14]], base: 5.4, height: 0.3, bevel: 0.2, paint: 'navy' },
      { keel: [[3, 5], [5, 2], [5, -8], [3.4, -10]], base: 3.8, height: 3.2, bevel: 1.6, paint: 'white' },
      { keel: [[2.4, 3.4], [3.4, 1], [3.2, -1]], base: 7, height: 1, bevel: 0.9, paint: 'glass' },
      { lone: disc(2.2, 8, [0, -5.4]), base: 7, height: 2.4, bevel: 0.8, paint: 'brass' },
    ],
  },
  /** A digger: one great auger, and a hopper of ore on each side. */
  marl: {
    radius: 16,
    engines: [[0, -16, 3.6]],
    parts: [
      { keel: [[0, 24], [6.4, 8]], base: 0.6, height: 4, bevel: 3.6, paint: 'steel' },
      { lone: [[-2.6, 17], [1.8, 19.6], [2.6, 17.6], [-3.6, 14.6]], base: 3.4, height: 1.2, bevel: 0.4, paint: 'brass' },
      { lone: [[-4.8, 11.6], [3.8, 15], [4.6, 12.8], [-5.8, 9]], base: 3.8, height: 1.2, bevel: 0.4, paint: 'brass' },
      { keel: [[4.4, -9], [3.8, -16]], base: 0.4, height: 2.6, bevel: 1.3, paint: 'steel' },
      { pair: [[5, 5], [13, 6], [16.4, 2], [16.4, -10], [13, -13.4], [5, -11]], base: 0.2, height: 3, bevel: 1.5, paint: 'clay' },
      { pair: box(8, 2.6, 14.2, -9.6), base: 3.3, height: 0.2, bevel: 0.1, paint: 'pitch' },
      { pair: disc(2.6, 5, [11, -0.6]), base: 3.5, height: 1.8, bevel: 1.6, paint: 'green' },
      { pair: disc(2.2, 4, [11.4, -6.2]), base: 3.5, height: 1.6, bevel: 1.4, paint: 'green' },
      { keel: [[5, 9], [6.8, 6], [6, -8], [3.4, -12]], base: 2.4, height: 4, bevel: 2.2, paint: 'white' },
      { keel: [[2.8, 6], [4, 3.4], [3.2, 0]], base: 6.3, height: 1.4, bevel: 1.2, paint: 'glass' },
      { lone: disc(2.6, 6, [0, -5]), base: 6.4, height: 1, bevel: 0.8, paint: 'brass' },
    ],
  },
  /** A line rig: a fork of coils, and a drum of cable. */
  zia: {
    radius: 14,
    engines: [[0, -15, 2.8]],
    parts: [
      { pair: [[2, 1], [11, -1], [16.6, -12], [9, -8.6], [2, -9]], base: 0, height: 1.4, bevel: 1.2, paint: 'navy' },
      { pair: [[9.6, 19], [11.2, 12], [11.2, -5], [8, -5], [8, 12]], base: 1.2, height: 1.8, bevel: 1, paint: 'white' },
      { pair: box(6.4, 12, 12.8, 10), base: 2.6, height: 1.2, bevel: 0.5, paint: 'cyan' },
      { pair: box(6, 8, 13.2, 6), base: 2.6, height: 1.2, bevel: 0.5, paint: 'cyan' },
      { pair: box(5.6, 4, 13.6, 2), base: 2.6, height: 1.2, bevel: 0.5, paint: 'cyan' },
      { keel: [[0, 13], [3.2, 7], [4.4, -3], [3, -15]], base: 1.6, height: 3.4, bevel: 2.2, paint: 'white' },
      { keel: [[0, 8.6], [2, 4.4], [2, 0.6], [0, -1.4]], base: 5, height: 1.4, bevel: 1.3, paint: 'glass' },
      { keel: [[4, -5], [4, -10.6]], base: 4.6, height: 2.4, bevel: 1.6, paint: 'brass' },
      { pair: box(3.8, -3.8, 5.4, -11.8), base: 4, height: 3.4, bevel: 0.6, paint: 'iron' },
    ],
  },
  /** A Snuffer's long gun, with its wings painted over. */
  corvin: {
    radius: 14,
    engines: [[3.4, -14, 2]],
    parts: [
      { keel: [[1.1, 27], [1.5, 4]], base: 1.4, height: 1.8, bevel: 0.8, paint: 'steel' },
      { keel: [[2.4, 27.6], [2.4, 23.6]], base: 1.2, height: 2.6, bevel: 0.8, paint: 'white' },
      { pair: [[2, 5], [9, 1], [17, -9], [16, -16], [12.6, -10.4], [10.6, -14], [7.6, -9], [2, -11]], base: 0, height: 1.6, bevel: 1.3, paint: 'iron' },
      { pair: [[8, 1.6], [9.6, 1], [17.2, -9], [16.4, -14], [13.6, -7.6]], base: 1.5, height: 0.8, bevel: 0.6, paint: 'white' },
      { pair: box(1.6, -8, 5.4, -14), base: 1, height: 2.2, bevel: 1, paint: 'steel' },
      { pair: [[5.6, -1], [7.6, -2], [10, -6.6], [7.6, -6]], base: 1.7, height: 0.2, bevel: 0.1, paint: 'cyan' },
      { keel: [[1.8, 12], [3.8, 4], [4, -5], [0, -12]], base: 2.2, height: 3.2, bevel: 2.2, paint: 'white' },
      { keel: [[0, 3], [2, -0.6], [0, -6]], base: 5.4, height: 1.3, bevel: 1.1, paint: 'glass' },
      { lone: disc(1.5, 6, [0, 7]), base: 5.4, height: 1, bevel: 0.6, paint: 'rose' },
    ],
  },
  /** An ambulance: round, with a cross on its back. */
  edda: {
    radius: 15,
    engines: [[12, -12, 2.2]],
    parts: [
      { keel: [[12, 1], [12, -5]], base: 0, height: 1.4, bevel: 0.7, paint: 'steel' },
      { pair: [[12, 8], [15, 4], [15.4, -8], [14, -12], [10, -12], [9, -8], [9.4, 4]], base: 0.6, height: 2.8, bevel: 1.7, paint: 'frost' },
      { pair: box(10.8, 2, 13.6, -1), base: 3.4, height: 0.8, bevel: 0.5, paint: 'rose' },
      { keel: [[0, -9], [6, -14], [6, -17.6], [0, -15]], base: 0.6, height: 1.2, bevel: 1, paint: 'navy' },
      { keel: [[2.6, 17], [6.6, 13], [8.8, 5], [8.8, -5], [6.4, -11], [2.6, -13.4]], base: 1.6, height: 4.2, bevel: 2.8, paint: 'white' },
      { keel: [[2, 14], [4.4, 11], [5, 7.6], [0, 8.6]], base: 5.6, height: 1.3, bevel: 1.1, paint: 'glass' },
      { keel: [[1.8, 4], [1.8, 0.4], [5.4, 0.4], [5.4, -3.2], [1.8, -3.2], [1.8, -6.8]], base: 5.9, height: 0.6, bevel: 0.3, paint: 'green' },
    ],
  },
  /** A sun skiff, under a striped parasol. */
  pyke: {
    radius: 15,
    engines: [[0, -18, 2.6]],
    parts: [
      { pair: [[2, -9], [8.6, -16], [8.6, -20], [2, -16]], base: 0, height: 1.2, bevel: 1, paint: 'navy' },
      { keel: [[0, 23], [3.8, 15], [4.6, -8], [2.8, -18]], base: 0.6, height: 3, bevel: 2, paint: 'white' },
      { keel: [[0, 19.6], [2, 16], [2, 13]], base: 3.6, height: 1.2, bevel: 1, paint: 'glass' },
      { lone: [[0, 0], [-5.6, 13.4], [0, 12], [5.6, 13.4]], turns: 4, base: 5, height: 1.6, bevel: 1.3, paint: 'brass' },
      { lone: [[0, 0], [5.6, 13.4], [8.5, 8.5], [13.4, 5.6]], turns: 4, base: 5, height: 1.6, bevel: 1.3, paint: 'white' },
      { lone: disc(2.6, 8), base: 6.6, height: 2, bevel: 1.4, paint: 'navy' },
    ],
  },
  /** A racer with a swallow's wings and tail, and far too many lights. */
  wren: {
    radius: 13,
    engines: [[0, -9, 2.8]],
    parts: [
      { pair: [[0.6, -5], [3.6, -5], [7.4, -21], [3, -13]], base: 0, height: 1.2, bevel: 0.9, paint: 'navy' },
      { pair: [[2, 6], [8, 8], [14.6, 3], [19.6, -9], [12.6, -2], [7, -1], [2, -4]], base: 0.6, height: 1.6, bevel: 1.4, paint: 'white' },
      { pair: [[8, 6], [13.4, 2], [16.6, -4.6], [12.4, 0], [8, 2.4]], base: 2.2, height: 0.3, bevel: 0.2, paint: 'rose' },
      { pair: disc(1.4, 6, [7.2, -20]), base: 1, height: 1, bevel: 0.6, paint: 'rose' },
      { keel: [[0, 17], [2.6, 10], [3.8, 2], [2.6, -9]], base: 1.8, height: 3.2, bevel: 2.2, paint: 'white' },
      { keel: [[0, 17.4], [1.6, 13]], base: 3.4, height: 1.4, bevel: 1, paint: 'brass' },
      { keel: [[0, 9.6], [2, 5], [1.8, 1], [0, -2]], base: 5, height: 1.4, bevel: 1.2, paint: 'glass' },
    ],
  },
  /** A bomber: a flying wing with a rack of rockets on each side. */
  bram: {
    radius: 16,
    engines: [[3.6, -14, 2.6]],
    parts: [
      { pair: [[8.4, 15], [10, 11.6], [10, 0], [6.8, 0], [6.8, 11.6]], base: 0, height: 2, bevel: 1.2, paint: 'brass' },
      { pair: [[13.2, 12], [14.8, 8.6], [14.8, -2], [11.6, -2], [11.6, 8.6]], base: 0, height: 2, bevel: 1.2, paint: 'brass' },
      { pair: box(1, -8, 6.2, -14), base: 0.4, height: 2.4, bevel: 1.2, paint: 'steel' },
      { pair: [[2, 8], [17, 3], [19.6, -3], [19.6, -11], [14, -7.6], [2, -10]], base: 1.8, height: 2, bevel: 1.6, paint: 'navy' },
      { pair: box(7.6, 2.6, 10, -6.6), base: 3.9, height: 0.2, bevel: 0.1, paint: 'white' },
      { pair: box(12, 1.6, 14.4, -5.6), base: 3.9, height: 0.2, bevel: 0.1, paint: 'white' },
      { keel: [[2, 14], [5.4, 9], [5.6, -6], [3, -11]], base: 2.6, height: 4, bevel: 2.4, paint: 'white' },
      { keel: [[1.4, 10.6], [3, 7.4], [2.6, 3.4]], base: 6.5, height: 1.4, bevel: 1.2, paint: 'glass' },
      { lone: disc(2.4, 6, [0, -3.6]), base: 6.6, height: 1, bevel: 0.8, paint: 'lamp' },
    ],
  },
  /** A jammer: a ring aerial round a small core. */
  nix: {
    radius: 14,
    engines: [[0, -14, 2.4]],
    parts: [
      { keel: [[12, 1.2], [12, -1.2]], base: 0, height: 1.2, bevel: 0.5, paint: 'steel' },
      { pair: arc(10, 14.6, 26, 154), base: 0.6, height: 2.2, bevel: 1.3, paint: 'white' },
      { pair: arc(11.6, 13, 44, 136), base: 2.9, height: 0.2, bevel: 0.1, paint: 'cyan' },
      { keel: [[0, 20], [1.2, 8], [3, -6], [2.4, -14]], base: 0.8, height: 2.2, bevel: 1.1, paint: 'navy' },
      { lone: cog(5, 7.4, 6), base: 2.4, height: 2.4, bevel: 1.2, paint: 'white' },
      { lone: disc(3, 8), base: 4.8, height: 1.8, bevel: 1.5, paint: 'glass' },
    ],
  },
  /** A duellist: two sabres for wings. */
  sable: {
    radius: 15,
    engines: [[0, -15, 3.4]],
    parts: [
      { pair: [[2, 0], [11, -3], [12, -9], [2, -9]], base: 0, height: 1.4, bevel: 1.1, paint: 'pitch' },
      { pair: [[7.6, 24], [13, 14], [15.4, 3], [14.6, -6], [10.6, -6], [11.2, 4], [10.4, 14]], base: 1, height: 2, bevel: 1.7, paint: 'white' },
      { pair: box(8.6, -5.4, 17, -8), base: 1.6, height: 2.2, bevel: 0.9, paint: 'brass' },
      { pair: [[11.2, -8], [14.2, -8], [13.8, -15.6], [11.6, -15.6]], base: 1, height: 2, bevel: 0.9, paint: 'navy' },
      { keel: [[0, 15], [3, 7], [4.6, -4], [3.2, -15]], base: 1.8, height: 3.4, bevel: 2.3, paint: 'navy' },
      { keel: [[0, 8.6], [2.2, 3], [2, -2], [0, -4.6]], base: 5.2, height: 1.5, bevel: 1.3, paint: 'glass' },
      { keel: [[0, -6], [1.2, -9], [0, -17]], base: 5.2, height: 1.8, bevel: 0.8, paint: 'brass' },
    ],
  },
  /** A hatchling of the Leviathan: mostly head. */
  glim: {
    radius: 14,
    parts: [
      { keel: [[3.6, -4], [1.6, -15], [7, -21], [6, -24], [0, -20]], base: 0.4, height: 1.6, bevel: 1.2, paint: 'glass' },
      { pair: [[6, 6], [13, 3], [18.6, -7], [13.4, -4], [12, -8], [8.6, -4], [5, -5]], base: 0.2, height: 1.3, bevel: 1.1, paint: 'frost' },
      { keel: [[3, 15.6], [7.6, 12], [9.4, 5], [7.4, -3], [3.6, -10], [0, -16]], base: 1.2, height: 4.4, bevel: 3.4, paint: 'navy' },
      { pair: disc(2.9, 8, [4.8, 9]), base: 5, height: 1.4, bevel: 1, paint: 'white' },
      { pair: disc(1.5, 6, [4.6, 9.8]), base: 6.4, height: 0.5, bevel: 0.3, paint: 'pitch' },
      { keel: [[0, 5], [2, 2], [0, -0.4]], base: 5.6, height: 1.2, bevel: 0.8, paint: 'cyan' },
      { keel: [[0, -1.4], [1.6, -4], [0, -6]], base: 5.4, height: 1.2, bevel: 0.7, paint: 'cyan' },
      { keel: [[0, -7], [1.1, -9], [0, -11]], base: 4.6, height: 1.2, bevel: 0.5, paint: 'cyan' },
    ],
  },
};

export function wingmanDrawings(...ids: readonly WingmanId[]): DrawingSet {
  return Object.fromEntries(ids.map((id) => [shipOf(id), WINGMAN_SHIPS[id]]));
}
