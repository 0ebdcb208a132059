// The eight great lamps, each told by the plan of its footing and the shape of its crown.

import type { DrawingPart, DrawingPoint, Paint } from '@assets/sprites/3d/drawing';
import { arc, box, cog, disc, rotateOutline } from '@assets/sprites/3d/outline-builders';
import type { Colour } from '@/engine/render/palette';
import type { WorldKey } from '@/space/content/worlds';

/** The length in a drawing that matches the lamp's radius. */
export const DRAWING_RADIUS = 64;
/** Where the tower starts from the footing, and where its gallery carries the crown. */
export const DECK_HEIGHT = 4;
export const GALLERY_HEIGHT = 52;

export interface LampDesign {
  footing: readonly DrawingPart[];
  /** The tower has this many sides, and courses of these two paints in turn. */
  sides: number;
  courses: readonly [Paint, Paint];
  /** Its heights count from the gallery. */
  crown: readonly DrawingPart[];
  /** The crown's turn, in radians a second. */
  spin: number;
  light: Colour;
  beams: number;
}

type Outline = readonly DrawingPoint[];
type Level = readonly [base: number, height: number, bevel: number];

export function slab(lone: Outline, [base, height, bevel]: Level, paint: Paint, turns = 1): DrawingPart {
  return { lone, base, height, bevel, paint, turns };
}

/** A slab that is the same on both sides of a spoke. */
function spoke(keel: Outline, [base, height, bevel]: Level, paint: Paint, turns = 1): DrawingPart {
  return { keel, base, height, bevel, paint, turns };
}

const inlay = (height: number): Level => [height + 0.1, 0.2, 0.1];

// prettier-ignore
export const LAMP_DESIGNS: Readonly<Record<WorldKey, LampDesign>> = {
  // A harbour light on a round quay, under a wheel of lenses.
  anchorage: {
    footing: [
      slab(arc(40, 61, -21, 21), [-9, 5, 1.6], 'steel', 8),
      slab(arc(54, 56.4, -13, 13), inlay(-4), 'lamp', 8),
      slab(rotateOutline(22.5, [[-5, 66], [5, 66], [6.5, 56], [3.5, 30], [-3.5, 30], [-6.5, 56]]), [-6, 8, 2.4], 'white', 8),
      slab(rotateOutline(22.5, disc(2.8, 8, [0, 59])), [2, 2.4, 1], 'navy', 8),
      slab(disc(44, 16), [-5, 4, 2], 'iron'),
      slab(disc(36, 16), [-1, 5, 2.4], 'white'),
    ],
    sides: 16, courses: ['navy', 'white'],
    crown: [
      spoke([[1.4, 34], [2, 16]], [0, 2, 0.8], 'brass', 4),
      slab(arc(27, 30, 0, 90), [0.5, 2, 0.9], 'brass', 4),
      slab(arc(31, 43, -27, 27), [1, 5, 2], 'brass', 4),
      slab(arc(33.4, 40.6, -23, 23), [6, 2.4, 2.4], 'glass', 4),
      slab(rotateOutline(45, disc(3.6, 8, [0, 32])), [2.6, 3, 2], 'lamp', 4),
    ],
    spin: 0.3, light: [1, 0.84, 0.52], beams: 4,
  },
  // A whorl of breakwaters, under a mill wheel.
  undertow: {
    footing: [
      slab(disc(52, 18), [-10, 2, 1], 'iron'),
      slab(arc(43, 48, 0, 60), inlay(-8), 'glass', 6),
      slab([[-8, 26], [-13, 44], [-4, 60], [18, 63], [38, 53], [20, 53], [7, 46], [5, 26]], [-7, 7, 3.4], 'white', 5),
      slab([[-6, 44], [0, 56], [16, 59], [4, 51]], [0, 1.2, 0.8], 'accent', 5),
      slab(disc(2, 6, [-2, 39]), inlay(0), 'cyan', 5),
      slab(disc(34, 15), [-2, 6, 3], 'steel'),
    ],
    sides: 15, courses: ['accent', 'white'],
    crown: [
      spoke([[1.2, 38], [1.8, 16]], [-1, 2, 0.8], 'brass', 6),
      slab([[-1.5, 29], [-2, 40], [3, 48], [12, 49], [6, 42], [4, 29]], [0, 5, 2], 'accent', 12),
      slab(arc(29, 33.5, 0, 60), [4, 2.4, 1], 'brass', 6),
      slab(disc(1.3, 6, [0, 31.2]), inlay(6.4), 'cyan', 12),
    ],
    spin: -0.55, light: [0.5, 1, 0.9], beams: 3,
  },
  // A stepped pyramid, under a dial with its gnomon.
  dustfall: {
    footing: [
      slab(rotateOutline(45, box(-19, 62, 19, 20)), [-11, 4, 2], 'clay', 4),
      slab(box(-47, 47, 47, -47), [-8, 4, 2], 'sand'),
      slab(box(-40, 40, 40, -40), [-4, 4, 2], 'clay'),
      slab(box(-33, 33, 33, -33), [0, 4, 2], 'sand'),
      spoke([[9, 64], [7, 30]], [-3, 5, 1.4], 'white', 4),
      ...[58, 51, 44, 37].map((step) => spoke([[5.4, step + 1], [5.4, step - 1]], inlay(2), 'lamp', 4)),
      slab(rotateOutline(45, disc(5.6, 4, [0, 54])), [-4, 16, 3.6], 'brass', 4),
    ],
    sides: 4, courses: ['clay', 'sand'],
    crown: [
      spoke([[1.4, 36], [1.4, 14]], [-1, 2, 0.7], 'iron', 4),
      slab(arc(31, 42, 0, 90), [0, 3, 1.4], 'brass', 4),
      spoke([[0.9, 40], [0.9, 33]], inlay(3), 'pitch', 12),
      spoke([[0, 49], [3.4, 41]], [0, 2.6, 1.2], 'white', 4),
      spoke([[0, 62], [7, 26], [4, 15]], [3.4, 8, 6], 'white'),
      spoke([[0, -26], [7, -33], [0, -44]], [3.4, 4, 3], 'lamp'),
    ],
    spin: 0.16, light: [1, 0.72, 0.36], beams: 1,
  },
  // Three coils on a tripod, under forks that draw the storm.
  stormglass: {
    footing: [
      slab(arc(49, 55, 0, 120), [-10, 3, 1.2], 'steel', 3),
      slab(rotateOutline(60, [[-11, 62], [11, 62], [5, 28], [-5, 28]]), [-8, 4, 1.8], 'iron', 3),
      slab(rotateOutline(60, box(-1.2, 58, 1.2, 36)), inlay(-4), 'cyan', 3),
      spoke([[9, 50], [17, 20]], [-6, 7, 3], 'white', 3),
      ...[0, 1, 2].map((coil) => slab(disc(17 - coil * 3.6, 12, [0, 48]), [-3 + coil * 5, 4.6, 2], coil === 1 ? 'accent' : 'brass', 3)),
      slab(disc(5, 8, [0, 48]), [12, 3, 2.6], 'cyan', 3),
      slab(disc(33, 6), [-2, 6, 2.6], 'iron'),
    ],
    sides: 6, courses: ['steel', 'accent'],
    crown: [
      spoke([[2, 32], [3.4, 15]], [0, 3, 1.2], 'white', 5),
      spoke([[0, 35], [5.4, 38], [7, 54], [10.4, 36], [3, 27]], [1, 4, 1.6], 'white', 5),
      spoke([[0, 50], [2.6, 43], [0, 37]], [2, 3, 2], 'cyan', 5),
      slab(arc(22, 25, 0, 72), [3, 2, 0.9], 'brass', 5),
    ],
    spin: 0.42, light: [0.78, 0.66, 1], beams: 5,
  },
  // A keep with six bastions, under black mirrors.
  obsidian: {
    footing: [
      slab(disc(54, 6), [-10, 6, 2], 'iron'),
      spoke([[20, 47], [17, 41]], [-4, 6, 1], 'steel', 6),
      ...[-10, 0, 10].map((merlon) => slab(box(merlon - 2.6, 47, merlon + 2.6, 43), [2, 2.4, 0.6], 'steel', 6)),
      slab(rotateOutline(30, disc(13, 6, [0, 52])), [-6, 13, 2], 'steel', 6),
      slab(rotateOutline(30, disc(8.4, 6, [0, 52])), inlay(7), 'pitch', 6),
      slab(rotateOutline(30, disc(3.6, 6, [0, 52])), [7.4, 2, 1.6], 'lamp', 6),
      slab(disc(34, 6), [-4, 8, 2], 'pitch'),
    ],
    sides: 6, courses: ['iron', 'brass'],
    crown: [
      spoke([[2.4, 28], [2.4, 15]], [-1, 2, 0.9], 'steel', 3),
      spoke([[0, 50], [22, 36], [15, 22], [0, 27]], [0, 4, 1.4], 'brass', 3),
      spoke([[0, 46], [17.4, 35], [13.4, 26.4], [0, 30.6]], [4, 3, 4], 'pitch', 3),
      slab(rotateOutline(60, [[0, 40], [3.4, 22], [-3.4, 22]]), [0, 4, 2], 'lamp', 3),
    ],
    spin: -0.22, light: [1, 0.62, 0.34], beams: 3,
  },
  // A snowflake, under a white flower.
  rime: {
    footing: [
      slab(disc(50, 6), [-11, 3, 2], 'navy'),
      slab(rotateOutline(30, [[0, 60], [9, 44], [0, 26], [-9, 44]]), [-8, 6, 5], 'glass', 6),
      spoke([[0, 50], [13, 61], [17, 55], [0, 40]], [-6, 4, 2], 'frost', 6),
      spoke([[0, 69], [5, 60], [6, 26]], [-4, 7, 3.6], 'frost', 6),
      spoke([[0.9, 56], [0.9, 38]], inlay(3), 'cyan', 6),
      slab(disc(33, 12), [-2, 6, 3], 'white'),
    ],
    sides: 12, courses: ['frost', 'navy'],
    crown: [
      slab(rotateOutline(60, [[0, 40], [9, 33], [8, 16], [-8, 16], [-9, 33]]), [-2, 4, 3], 'frost', 3),
      slab(rotateOutline(60, [[0, 36], [5, 31], [0, 32], [-5, 31]]), [2.1, 0.6, 0.3], 'green', 3),
      spoke([[0, 56], [9, 49], [14, 37], [12, 25], [5, 15]], [1, 7, 7], 'white', 3),
      spoke([[0, 44], [2, 33], [0, 21]], [8.1, 0.6, 0.4], 'cyan', 3),
    ],
    spin: 0.2, light: [0.7, 0.92, 1], beams: 3,
  },
  // A finned furnace, under two rings of brass petals.
  cinder: {
    footing: [
      slab(disc(55, 20), [-11, 2, 1], 'pitch'),
      slab(arc(42, 52, 0, 90), inlay(-9), 'lamp', 4),
      spoke([[3, 66], [5.4, 58], [4, 32]], [-8, 9, 2], 'iron', 16),
      spoke([[1.4, 60], [1.4, 47]], inlay(1), 'brass', 16),
      slab(disc(41, 16), [-3, 5, 2], 'steel'),
      slab(arc(32, 35, -7, 7), inlay(2), 'lamp', 16),
    ],
    sides: 16, courses: ['pitch', 'steel'],
    crown: [
      slab(rotateOutline(15, [[0, 52], [6.6, 39], [4, 20], [-4, 20], [-6.6, 39]]), [-3, 3, 3], 'clay', 12),
      spoke([[0, 48], [6.4, 35], [3.6, 18]], [0, 4, 4], 'brass', 12),
      slab(arc(16, 24, 0, 90), [4, 2.4, 1.4], 'pitch', 4),
      slab(disc(1.3, 6, [0, 20]), inlay(6.4), 'lamp', 16),
    ],
    spin: 0.12, light: [1, 0.8, 0.3], beams: 6,
  },
  // An orrery's rings, under a crescent moon and its stars.
  eclipse: {
    footing: [
      spoke([[3, 60], [5, 26]], [-10, 3, 1.2], 'iron', 6),
      slab(arc(55, 64, 4, 116), [-8, 5, 2], 'white', 3),
      slab(arc(58.6, 60.4, -2, 2), inlay(-3), 'cyan', 21),
      slab(arc(41, 48, 66, 174), [-6, 5, 2], 'accent', 3),
      slab(disc(8, 12, [0, 58]), [-4, 7, 5], 'brass', 3),
      slab(rotateOutline(60, disc(5.4, 10, [0, 44.5])), [-3, 6, 4], 'glass', 3),
      slab(disc(33, 18), [-3, 7, 3], 'pitch'),
    ],
    sides: 18, courses: ['pitch', 'white'],
    crown: [
      spoke([[1, 38], [1.6, 15]], [-1, 2, 0.7], 'brass', 6),
      spoke([[0, 50], [19, 46], [35, 35], [45, 18], [47, -2], [41, -21], [29, -34], [36, -17], [37, -1], [32, 14], [23, 24], [12, 29], [0, 30]], [1, 6, 5], 'white'),
      ...[-24, 0, 24].map((bearing, star) => slab(rotateOutline(bearing, cog(2.8, 7 + (star % 2) * 2, 5).map(([x, y]) => [x, y - 39])), [1, 3, 2], 'lamp')),
    ],
    spin: -0.14, light: [0.92, 0.86, 1], beams: 2,
  },
};
