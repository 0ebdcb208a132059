// Stone that the tides have wrung into spindles, and masonry from the broken ring.

import { cellNoise } from '@/engine/render/far-view';
import { withOreCrystals } from '@/engine/render/meshes/ore-crystals';
import { around } from '@/engine/render/meshes/natural-shapes';
import { block, evenly, lathe, surface } from '@/engine/render/meshes/shapes';
import { TriangleMesh, type Coat } from '@/engine/render/meshes/triangle-mesh';
import type { Vertex } from '@/engine/render/meshes/vertex';
import { dimColour } from '@/engine/render/palette';
import { TURN } from '@/engine/sim/maths';
import type { Place } from '../place';
import { ECLIPSE_PALETTE } from './palette';

const STONE = ECLIPSE_PALETTE.rock;

/** Ridges wind from tip to tip, with dark furrows between them. */
function buildSpindle(ridges: number, twist: number): TriangleMesh {
  const levels = Math.floor(56 / ridges);
  const girthAt = (height: number): number => Math.max(0, Math.cos((height / 1.24) * (Math.PI / 2))) ** 0.85;
  const rows = evenly(levels + 1, (_, level) => {
    const height = ((2 * level) / levels - 1) * 1.24;
    return evenly(ridges * 2, (share, index): Vertex => {
      const radius = girthAt(height) * (index % 2 ? 0.7 : 0.86 + 0.24 * cellNoise(level, index, ridges));
      const angle = share * TURN + height * twist + 0.16 * cellNoise(level, index, 0);
      return around(angle, radius, height);
    });
  });
  const coat: Coat = {
    finish: 'rough',
    colour: ([x, y, z]) => dimColour(STONE, Math.hypot(x, y) < girthAt(z) * 0.8 ? 0.5 : 1.2),
  };
  return surface(rows, coat, { closed: true });
}

/** A dressed stone about its middle, with chamfered edges. */
function buildAshlar([length, width, height]: Vertex, shade: number): TriangleMesh {
  const half = block([length, width, height / 2], { finish: 'rough', colour: dimColour(STONE, shade) }, 0.9);
  return new TriangleMesh().add(half).add(half, { roll: Math.PI });
}

/** A corner of wall in four courses, laid crosswise and shaken loose. */
function buildMasonry(): TriangleMesh {
  const mesh = new TriangleMesh();
  evenly(4, (_, course) => {
    const size = course % 3 ? 1.7 : 1.15;
    const layer = new TriangleMesh();
    for (const side of [-1, 1]) {
      const noise = (salt: number): number => cellNoise(course, side, salt);
      layer.add(buildAshlar([size * (0.8 + noise(0) * 0.2), size * 0.48, 0.43], 0.8 + noise(1) * 0.4), {
        at: [(noise(2) - 0.5) * 0.25, side * size * 0.24, 0],
        heading: (noise(3) - 0.5) * 0.16,
      });
    }
    mesh.add(layer, { at: [0, 0, (course - 1.5) * 0.43], heading: course * 1.75 });
  });
  return mesh;
}

/** The head of a fluted pillar, snapped off under its capital. */
function buildCapital(): TriangleMesh {
  const ring = (radius: number, heightAt: (index: number) => number): Vertex[] =>
    evenly(24, (share, index) => around(share * TURN, radius * (index % 2 ? 0.86 : 1), heightAt(index)));
  const snapped = (index: number): number => 0.62 + 0.3 * cellNoise(Math.floor(index / 3), 0, 5);
  const shaft = surface(
    [ring(0.88, () => -0.4), ring(0.8, snapped), ring(0.4, (index) => snapped(index + 7) + 0.12), ring(0, () => 0.95)],
    'stone',
    { closed: true },
  );
  // oxfmt-ignore
  const collar = lathe([[0.8, -0.42], [0.97, -0.3], [0.78, -0.14]], 12, { finish: 'glossy', colour: [0.62, 0.55, 0.46] });
  return shaft
    .add(collar)
    .add(buildAshlar([1.5, 1.5, 0.36], 1.1), { at: [0, 0, -0.56] })
    .add(buildAshlar([1, 1, 0.3], 0.85), { at: [0, 0, -0.82] });
}

export const buildTidalRocks: Place['buildRocks'] = () => ({
  asteroids: [buildSpindle(5, 1.3), buildMasonry(), buildCapital()],
  ore: withOreCrystals(buildSpindle(6, 1.1)),
});
