// Ores and goods, as markets picture them. An ore's `accent` is its own colour.

import type { Drawing, DrawingPart, DrawingPoint, Paint } from './drawing';
import { box, cog, disc, rotateOutline } from './outline-builders';

const pile = (...parts: DrawingPart[]): Drawing => ({ radius: 10, parts });

/** The rock that an ore grows from. */
const bed = (paint: Paint): DrawingPart => ({ lone: [[-11, -2], [-7, -8], [2, -9.6], [9, -6], [11, 2], [6, 8], [-5, 8.6]], base: -3, height: 3, bevel: 2.4, paint });

/** Crystals of so many sides: across, along, radius and height. `point` is the share of its radius that each tapers by. */
function crystals(sides: number, point: number, sizes: readonly (readonly [number, number, number, number])[]): DrawingPart[] {
  return sizes.map(([across, along, radius, height]) => ({
    lone: rotateOutline(across * 9 + 20, disc(radius, sides)).map(([x, y]): DrawingPoint => [x + across, y + along]),
    base: 0, height, bevel: radius * point, paint: 'accent',
  }));
}

export const ferrite = pile(bed('iron'), ...crystals(5, 0.7, [[-1, 2, 4.6, 7.6], [5, -2, 3.6, 4.6], [-5.4, -3, 3.2, 4], [0, -5.4, 2.2, 2.4]]));
export const tidesalt = pile(bed('steel'), ...crystals(4, 0.1, [[0, 3, 5.4, 7], [-5, -2, 4.2, 4.4], [5, -2.6, 3.8, 3.6], [0, -6, 2.4, 2.2]]));
export const ochre = pile(bed('clay'), ...[9, 7, 4.6].map((radius, tier): DrawingPart => ({ lone: rotateOutline(tier * 25, disc(radius, 7, [0.6, 0])), base: tier * 2.4, height: 2.4, bevel: 1, paint: tier === 1 ? 'clay' : 'accent' })));
export const voltglass = pile(bed('pitch'), ...crystals(3, 2, [[0, 2, 4.4, 15], [-5.4, -1, 3.2, 9], [5.4, -2, 3.4, 10], [-0.6, -5, 2.4, 5]]));
export const jet = pile(bed('pitch'), ...crystals(6, 0.12, [[-2.6, 3.4, 3.2, 10], [3, 3, 3.2, 7.6], [-5.4, -1.6, 3, 5], [0.2, -1.8, 3.2, 6], [5.6, -2.4, 2.8, 3], [-2, -6, 2.4, 2]]));
export const frostgem = pile({ lone: disc(11, 8), base: 0, height: 4.4, bevel: 4.4, paint: 'accent' }, { lone: disc(5.6, 8), base: 4.4, height: 1, bevel: 2.4, paint: 'frost' });
export const sunstone = pile({ lone: cog(6.4, 12, 9), base: 0, height: 2.6, bevel: 2.6, paint: 'accent' }, { lone: disc(6, 9), base: 2, height: 4, bevel: 3.6, paint: 'lamp' });
export const umbrite = pile(bed('pitch'), ...crystals(5, 1, [[-6.4, 1, 2.4, 8], [6.4, 1, 2.4, 9], [-3, 5.4, 2.2, 10], [3.4, 5.4, 2, 11]]), { lone: disc(5.4, 12, [0, -2]), base: 0.4, height: 6.4, bevel: 3.6, paint: 'pitch' }, { lone: disc(1.8, 8, [0, -2]), base: 6.8, height: 0.3, bevel: 0.2, paint: 'rose' });

export const rations = pile(
  { keel: [[10, 6.6], [10, -6.6]], base: -3, height: 3, bevel: 0.4, paint: 'rust' },
  ...disc(5.6, 4).flatMap(([x, y]): DrawingPart[] => [
    { lone: disc(3.3, 10, [x * 1.15, y * 0.8]), base: 0, height: 3.4, bevel: 0.1, paint: 'accent' },
    { lone: disc(3.4, 10, [x * 1.15, y * 0.8]), base: 3.4, height: 0.7, bevel: 0.5, paint: 'white' },
    { lone: disc(1.3, 6, [x * 1.15, y * 0.8]), base: 4.1, height: 0.2, bevel: 0.1, paint: 'green' },
  ]),
);

export const parts = pile(
  { lone: cog(4, 5.8, 8).map(([x, y]) => [x + 7, y + 5]), base: 0, height: 1.8, bevel: 0.4, paint: 'brass' },
  { lone: disc(1.7, 6, [7, 5]), base: 1.8, height: 1.2, bevel: 0.3, paint: 'iron' },
  { lone: cog(6.4, 8.8, 10).map(([x, y]) => [x - 3, y - 2]), base: 0.2, height: 2.4, bevel: 0.5, paint: 'white' },
  { lone: disc(4.2, 12, [-3, -2]), base: 2.6, height: 0.3, bevel: 0.2, paint: 'iron' },
  { lone: disc(2.4, 6, [-3, -2]), base: 2.9, height: 1.8, bevel: 0.4, paint: 'steel' },
);

export const medicine = pile(
  ...([[-4.6, 1], [4.6, -1]] as const).flatMap(([across, along]): DrawingPart[] => [
    { lone: disc(4, 12, [across, along]), base: 0, height: 7, bevel: 0.8, paint: 'accent' },
    { lone: disc(3.4, 12, [across, along]), base: 7, height: 2, bevel: 0.4, paint: 'white' },
    { lone: box(across - 0.7, along + 2.2, across + 0.7, along - 2.2), base: 9, height: 0.1, bevel: 0.1, paint: 'green' },
    { lone: box(across - 2.2, along + 0.7, across + 2.2, along - 0.7), base: 9, height: 0.1, bevel: 0.1, paint: 'green' },
  ]),
);

export const circuits = pile(
  ...[-4.4, -1.5, 1.5, 4.4].map((across): DrawingPart => ({ lone: box(across - 0.8, 10, across + 0.8, 6), turns: 4, base: -0.6, height: 1, bevel: 0.3, paint: 'brass' })),
  { keel: [[7.2, 7.2], [7.2, -7.2]], base: 0, height: 2, bevel: 0.6, paint: 'navy' },
  { keel: [[4.2, 4.2], [4.2, -4.2]], base: 2, height: 0.8, bevel: 0.5, paint: 'pitch' },
  { keel: [[2, 2], [2, -2]], base: 2.8, height: 0.3, bevel: 0.2, paint: 'cyan' },
);
