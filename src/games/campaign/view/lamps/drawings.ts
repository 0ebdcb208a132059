// Makes each lamp's models from its design: its ruin, its three stages, and the hood that it wears until the ending.

import type { Drawing, DrawingPart, DrawingPoint, Paint } from '@assets/sprites/3d/drawing';
import { arc, box, disc, rotateOutline } from '@assets/sprites/3d/outline-builders';
import { outlinesOf } from '@assets/sprites/outlines';
import { createDice, roll } from '@/engine/sim/dice';
import { memoised } from '@/engine/sim/memoise';
import { worldAt } from '@/space/content/worlds';
import { DECK_HEIGHT, DRAWING_RADIUS, GALLERY_HEIGHT, LAMP_DESIGNS, slab, type LampDesign } from './designs';

const COURSES = 6;
const TOWER_RADII = { foot: 27, top: 16 };
export const FLAME_HEIGHT = GALLERY_HEIGHT + 12;

/** What each paint has weathered to. A part that shone is gone. */
const WEATHERED: Partial<Record<Paint, Paint>> = {
  white: 'steel',
  frost: 'steel',
  steel: 'iron',
  iron: 'pitch',
  pitch: 'pitch',
  navy: 'iron',
  accent: 'iron',
  brass: 'rust',
  sand: 'rust',
  clay: 'iron',
};

const drawingOf = (parts: readonly DrawingPart[]): Drawing => ({ radius: DRAWING_RADIUS, parts });

/** A polygon of few sides looks smaller than a round one of the same radius. */
const towerPlan = ({ sides }: LampDesign, radius: number): DrawingPoint[] =>
  disc(radius / Math.sqrt(Math.cos(Math.PI / sides)), sides);

function towerOf(design: LampDesign): DrawingPart[] {
  const height = (GALLERY_HEIGHT - DECK_HEIGHT) / COURSES;
  const taper = (TOWER_RADII.foot - TOWER_RADII.top) / COURSES;
  return [
    ...Array.from({ length: COURSES }, (_, course) =>
      slab(
        towerPlan(design, TOWER_RADII.foot - course * taper),
        [DECK_HEIGHT + course * height, height, taper * 0.8],
        design.courses[course % 2 === 0 ? 0 : 1],
      ),
    ),
    slab(towerPlan(design, 19), [GALLERY_HEIGHT, 2.4, 1], 'brass'),
    slab(disc(13.5, 12), [GALLERY_HEIGHT + 2.5, 10, 2.4], 'lamp'),
    slab(box(-0.8, 14.6, 0.8, 4), [FLAME_HEIGHT + 0.6, 1, 0.4], 'iron', 6),
    slab(disc(5, 12), [FLAME_HEIGHT + 1.4, 4, 3.4], 'brass'),
  ];
}

/** The socket that waits for the tower, with a crane over it. */
const SITE: readonly DrawingPart[] = [
  slab(disc(21, 12), [DECK_HEIGHT + 0.1, 0.2, 0.1], 'pitch'),
  slab(arc(19, 26, -19, 19), [DECK_HEIGHT + 0.4, 6, 1.4], 'steel', 8),
  slab(rotateOutline(22.5, box(-1.3, 25, 1.3, 21)), [DECK_HEIGHT + 0.4, 14, 0.4], 'brass', 8),
  slab(disc(5, 4), [DECK_HEIGHT + 0.4, 24, 1], 'iron'),
  slab(rotateOutline(50, [[-1.4, 44], [1.4, 44], [2.8, 0], [2.4, -15], [-2.4, -15], [-2.8, 0]]), [29, 2.4, 1], 'brass'),
  slab(rotateOutline(50, box(-5, -11, 5, -19)), [30, 4, 1], 'steel'),
  slab(rotateOutline(50, box(-3.6, 4, 3.6, -4)), [31.5, 3, 1.2], 'white'),
  slab(rotateOutline(50, disc(1.6, 6, [0, 42])), [31.5, 0.6, 0.3], 'lamp'),
];

/** Slats, between which a little light leaks. */
const HOOD: readonly DrawingPart[] = [
  slab(arc(6, 18, -19.5, 19.5), [FLAME_HEIGHT + 2, 5, 1.6], 'iron', 8),
  slab(disc(8, 8), [FLAME_HEIGHT + 7, 4, 3], 'steel'),
  slab(disc(2.6, 8), [FLAME_HEIGHT + 11, 2, 1.4], 'brass'),
];

function moved(outline: readonly DrawingPoint[], [across, along]: DrawingPoint): DrawingPoint[] {
  return outline.map(([x, y]) => [x + across, y + along]);
}

/** The footing with pieces gone or knocked askew, the tower's stump, and its courses lying where they fell. */
function ruinOf(design: LampDesign, seed: number): DrawingPart[] {
  const dice = createDice(seed);
  const footing = design.footing.flatMap((part) => {
    const paint = WEATHERED[part.paint];
    const pieces = outlinesOf(part);
    return pieces.flatMap((outline) => {
      const loose = pieces.length > 1;
      if (!paint || (loose && part.base > -7 && roll(dice) < 0.3)) return [];
      const askew = loose ? rotateOutline(roll(dice, -5, 5), outline) : outline;
      return slab(askew, [part.base, part.height * roll(dice, 0.6, 1), part.bevel], paint);
    });
  });
  const fall = roll(dice, 100, 250);
  const stump = [0, 1, 2, 3, 4, 5, 6].map((stone) => {
    const from = fall + 35 + stone * 41;
    return slab(arc(16, 26, from, from + 38), [DECK_HEIGHT, roll(dice, 5, 26), 1.6], stone % 2 ? 'rust' : 'steel');
  });
  const courses = [0, 1, 2, 3].map((course) => {
    const drum = rotateOutline(roll(dice, -13, 13), box(course * 1.6 - 15, 5, 15 - course * 1.6, -5));
    const lying = rotateOutline(fall, moved(drum, [course * 2, 24 + course * 12]));
    return slab(lying, [DECK_HEIGHT + 2 + course * 0.2, 9 - course, 3.6], course % 2 ? 'rust' : 'steel');
  });
  const rubble = Array.from({ length: 14 }, (_, stone) => {
    const lump = rotateOutline(roll(dice, 0, 360), disc(roll(dice, 2.4, 5), 5, [0, roll(dice, 30, 61)]));
    return slab(lump, [DECK_HEIGHT - 2 + stone * 0.1, 3, 1.8], stone % 3 ? 'steel' : 'rust');
  });
  const socket = slab(disc(18, 10), [DECK_HEIGHT + 0.1, 0.2, 0.1], 'pitch');
  return [...footing, socket, ...rubble, ...stump, ...courses];
}

export const designOf = (world: number): LampDesign => LAMP_DESIGNS[worldAt(world).key];

export const lampDrawingsIn = memoised((world: number) => {
  const design = designOf(world);
  return {
    lampRuin: drawingOf(ruinOf(design, world)),
    lampFooting: drawingOf(design.footing),
    lampSite: drawingOf(SITE),
    lampTower: drawingOf(towerOf(design)),
    lampCrown: drawingOf(design.crown.map((part) => ({ ...part, base: part.base + GALLERY_HEIGHT }))),
    lampHood: drawingOf(HOOD),
  };
});
