// Dustfall's rocks: sandstone, whose soft beds the wind has cut back between the hard ones.

import { around } from '@/engine/render/meshes/natural-shapes';
import { evenly, surface } from '@/engine/render/meshes/shapes';
import { TriangleMesh } from '@/engine/render/meshes/triangle-mesh';
import type { Vertex } from '@/engine/render/meshes/vertex';
import { dimColour, type Colour } from '@/engine/render/palette';
import { createDice, roll } from '@/engine/sim/dice';
import { TURN } from '@/engine/sim/maths';
import { withOreCrystals } from '@/engine/render/meshes/ore-crystals';
import type { Place } from '../place';

const HARD_BED: Colour = [0.8, 0.68, 0.54];
const SOFT_BED: Colour = [0.66, 0.52, 0.41];
const HALF_HEIGHT = 0.84;

/** Beds of the given radii, from the bottom up. `shear` slides each over the last. */
function sandstone(seed: number, beds: readonly number[], { shear = 0, shade = 1 } = {}): TriangleMesh {
  const dice = createDice(seed);
  const outline = evenly(9, (share) => ({ angle: share * TURN + roll(dice, -0.2, 0.2), reach: roll(dice, 0.9, 1.08) }));
  const ring = (radius: number, rise: number): Vertex[] =>
    outline.map(({ angle, reach }) => {
      const [x, y] = around(angle, radius * reach * roll(dice, 0.93, 1.06));
      const z = (rise * 2 - 1) * HALF_HEIGHT;
      return [x + z * shear, y, z + 0.1 * radius * Math.sin(angle * 2 + rise * 3)];
    });
  const mesh = new TriangleMesh();
  let below = ring(0, -0.03);
  beds.forEach((radius, bed) => {
    const rows = [below, ring(radius, (bed + 0.25) / beds.length)];
    below = ring(radius * (bed > beds.length / 2 ? 0.9 : 1.02), (bed + 0.95) / beds.length);
    rows.push(below);
    if (bed === beds.length - 1) rows.push(ring(0, 1.03));
    const colour = dimColour(bed % 2 ? SOFT_BED : HARD_BED, shade * roll(dice, 0.88, 1.05));
    mesh.add(surface(rows, { finish: 'rough', colour }, { closed: true }));
  });
  return mesh;
}

export function buildRocks(): ReturnType<Place['buildRocks']> {
  const boulder = [0.45, 0.66, 0.96, 0.9, 1.08, 0.88, 0.94, 0.66, 0.46];
  return {
    asteroids: [
      sandstone(1, boulder),
      sandstone(2, [0.62, 0.8, 0.98, 0.78, 0.8, 0.74, 1, 0.86, 0.62]),
      sandstone(3, [0.56, 0.8, 1, 0.9, 1, 0.76, 0.56], { shear: 0.22 }),
    ],
    ore: withOreCrystals(sandstone(4, boulder, { shade: 0.62 })),
  };
}
