// The Throat: a cavern ringed with icicles, tier below tier, down to a cold light.

import type { FarLights } from '@/engine/render/far-lights';
import { around, paintedSurface, spike } from '@/engine/render/meshes/natural-shapes';
import { evenly } from '@/engine/render/meshes/shapes';
import { TriangleMesh } from '@/engine/render/meshes/triangle-mesh';
import type { Vertex } from '@/engine/render/meshes/vertex';
import { mixColours, type Colour } from '@/engine/render/palette';
import { HEIGHT_SKEW } from '@/engine/render/pose';
import type { GreatLandmark } from '@/engine/render/scene-theme';
import { createDice, roll } from '@/engine/sim/dice';
import { lerp, TURN } from '@/engine/sim/maths';
import { DEEP_ICE, FROST, frostStar, ICE, needles } from './ice';

const MOUTH_METRES = 560;
const FLOOR = { radius: 210, depth: 820 };
const TIERS = 4;
const COLD_LIGHT: Colour = [0.1, 0.29, 0.48];

export const CAVERN: GreatLandmark = {
  x: 380,
  y: -600,
  radius: 900,
  depth: 430,
  parts: [{ model: 'cavern' }, { model: 'heart', spin: 0.06 }],
};

/** A point on the wall, `down` from 0 at the mouth to 1 at the floor, and `inset` from the wall toward the middle. */
function onWall(angle: number, down: number, inset = 0): Vertex {
  const radius = lerp(MOUTH_METRES, FLOOR.radius, down) * (1 + 0.07 * Math.sin(angle * 3 + down * 4));
  return around(angle, radius * (1 - inset), -down * FLOOR.depth);
}

export function buildCavern(): TriangleMesh {
  const dice = createDice(12);
  const ring = (down: number, inset: number, colour: Colour, rough = 0): [Vertex, Colour][] =>
    evenly(36, (share) => [onWall(share * TURN, down, inset + roll(dice, -rough, rough)), colour]);
  const lip = [
    ring(0.16, -0.62, DEEP_ICE, 0.1),
    ring(0.02, -0.3, mixColours(DEEP_ICE, ICE, 0.35), 0.07),
    ring(-0.06, -0.08, mixColours(DEEP_ICE, ICE, 0.75), 0.07),
    ring(0, 0, DEEP_ICE),
  ];
  const shaft = [
    ring(0, 0, [0.01, 0.02, 0.07]),
    ring(0.5, 0, DEEP_ICE),
    ring(1, 0, COLD_LIGHT),
    ring(1.1, 1, COLD_LIGHT),
  ];
  const mesh = paintedSurface(lip, 'rough', { closed: true, smooth: true }).add(
    paintedSurface(shaft, 'glowing', { closed: true }),
  );
  for (let tier = 0; tier < TIERS; tier++) {
    const down = (tier / TIERS) ** 1.2;
    const count = 34 - tier * 4;
    for (let index = 0; index < count; index++) {
      const angle = ((index + roll(dice)) / count) * TURN;
      const length = roll(dice, 0.1, 0.24) * (index % 4 ? 1 : 1.5);
      const foot = [onWall(angle, down - 0.03, -0.05), tier ? DEEP_ICE : ICE] as const;
      const tip = [
        onWall(angle + roll(dice, -0.05, 0.05), down + 0.02, length),
        tier > 1 ? COLD_LIGHT : FROST,
      ] as const;
      mesh.add(spike([foot, tip], 20 + length * 60, { sides: 3, finish: tier > 1 ? 'glowing' : 'glossy' }));
    }
  }
  for (let site = 0; site < 6; site++) {
    const heading = (site / 6) * TURN + roll(dice, -0.1, 0.1);
    mesh.add(needles(dice, 7, roll(dice, 180, 280)), { at: onWall(heading, 0, -0.24), heading });
  }
  return mesh;
}

/** The crystal that turns in the light. */
export function buildHeart(): TriangleMesh {
  return new TriangleMesh().add(frostStar([30, 62, 46, 24], 'glowing'), {
    at: [0, 0, -FLOOR.depth * 0.7],
    scale: 1.3,
  });
}

export function paintColdLight(lights: FarLights): void {
  const { seconds, calm } = lights.view;
  const alpha = 0.22 + (calm ? 0 : 0.05 * Math.sin(seconds * 0.7));
  const down = FLOOR.depth * 0.8;
  lights.glow([CAVERN.x, CAVERN.y - down * HEIGHT_SKEW, -CAVERN.depth - down], 560, COLD_LIGHT, { alpha });
}
