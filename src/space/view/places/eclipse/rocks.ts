// Stone that the tides have wrung into spindles, and masonry from the broken ring.

import { cellNoise } from '@/engine/render/far-view';
import { withOreCrystals } from '@/engine/render/meshes/ore-crystals';
import { block, evenly, surface } from '@/engine/render/meshes/shapes';
import { TriangleMesh, type Coat } from '@/engine/render/meshes/triangle-mesh';
import type { Vertex } from '@/engine/render/meshes/vertex';
import { dimColour } from '@/engine/render/palette';
import { TURN } from '@/engine/sim/maths';
import type { Place } from '../place';
import { ECLIPSE_PALETTE } from './palette';

const STONE = ECLIPSE_PALETTE.rock;

/** Ridges wind from tip to tip, with dark furrows between them. */
function buildSpindle(ridges: number, twist: number): TriangleMesh {
  const levels = Math.floor(80 / ridges);
  const girthAt = (height: number): number => Math.max(0, Math.cos((height / 1.24) * (Math.PI / 2))) ** 0.85;
  const rows = evenly(levels + 1, (_, level) => {
    const height = ((2 * level) / levels - 1) * 1.24;
    return evenly(ridges * 2, (share, index): Vertex => {
      const radius = girthAt(height) * (index % 2 ? 0.7 : 0.98 + 0.08 * cellNoise(level, index, ridges));
      const angle = share * TURN + height * twist;
      return [radius * Math.cos(angle), radius * Math.sin(angle), height];
    });
  });
  const coat: Coat = {
    finish: 'rough',
    colour: ([x, y, z]) => dimColour(STONE, Math.hypot(x, y) < girthAt(z) * 0.8 ? 0.5 : 1.2),
  };
  return surface(rows, coat, { closed: true });
}

/** Courses of dressed blocks, with some knocked out. */
function buildMasonry(): TriangleMesh {
  const mesh = new TriangleMesh();
  evenly(27, (_, index) => {
    const [column, row, course] = [(index % 3) - 1, (Math.floor(index / 3) % 3) - 1, Math.floor(index / 9) - 1];
    const noise = (salt: number): number => cellNoise(index, salt, 2);
    const outward = Math.abs(column) + Math.abs(row) + Math.abs(course);
    if (outward === 0 || outward === 3) return;
    const coat: Coat = { finish: 'rough', colour: dimColour(STONE, 0.8 + noise(0) * 0.4) };
    const half = block([0.56, 0.52, 0.27], coat, 0.9);
    const at: Vertex = [
      column * (0.54 + row * 0.05) + course * 0.07,
      row * (0.52 + noise(1) * 0.1),
      course * (0.52 + noise(2) * 0.08),
    ];
    const heading = -column * 0.14;
    mesh.add(half, { at, heading }).add(half, { at, heading, roll: Math.PI });
  });
  return mesh;
}

export const buildTidalRocks: Place['buildRocks'] = () => ({
  asteroids: [buildSpindle(5, 1.3), buildMasonry(), buildSpindle(7, -0.9)],
  ore: withOreCrystals(buildSpindle(6, 1.1)),
});
