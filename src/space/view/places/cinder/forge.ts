// The sun forge: a crucible that feeds molten channels, inside a flower of mirrors. Lengths are in metres.

import { cellNoise } from '@/engine/render/far-view';
import { block, evenly, lathe, plate, rectangle, surface, tube } from '@/engine/render/meshes/shapes';
import { TriangleMesh, type Coat } from '@/engine/render/meshes/triangle-mesh';
import type { Vertex } from '@/engine/render/meshes/vertex';
import { dimColour, mixColours, type Colour } from '@/engine/render/palette';
import type { GreatLandmark } from '@/engine/render/scene-theme';
import { TURN } from '@/engine/sim/maths';
import { lavaAt } from './crust';

export const SUN_FORGE: GreatLandmark = {
  x: -430,
  y: 480,
  radius: 560,
  depth: 340,
  parts: [{ model: 'forge' }, { model: 'innerWheel', spin: 0.06 }, { model: 'outerWheel', spin: -0.025 }],
};

export const CHANNELS = 12;
const POOL_RADIUS = 135;
const IRON: Coat = { finish: 'plated', colour: ([, , z]) => dimColour([0.2, 0.18, 0.2], 0.9 + z / 160) };
const BRONZE: Coat = { finish: 'plated', colour: [0.36, 0.26, 0.17] };
const HOT: Coat = { finish: 'pulsing', colour: lavaAt(1) };

/** Copies of a part, evenly round the middle. */
function radial(part: TriangleMesh, count: number, firstHeading = 0): TriangleMesh {
  const mesh = new TriangleMesh();
  evenly(count, (share) => mesh.add(part, { heading: firstHeading + share * TURN }));
  return mesh;
}

/** A dished mirror that points along x, in separate facets that reflect the crucible more toward its root. */
function buildPetal(root: number, length: number, halfWidth: number): TriangleMesh {
  const widths = [0.3, 0.72, 0.96, 1, 0.7, 0];
  const at = (step: number, across: number, lift = 0): Vertex => {
    const y = across * halfWidth * (widths[step] ?? 0);
    return [root + length * (step / 5 + Math.abs(across) * -0.06), y, step * step * 2.4 + Math.abs(y) * 0.35 + lift];
  };
  const mesh = new TriangleMesh();
  for (const side of [-1, 0]) {
    evenly(5, (share, step) => {
      const sheen: Colour = mixColours([0.5, 0.27, 0.1], [0.2, 0.2, 0.27], share * 1.2);
      const start = at(step, side + 0.5)[0];
      const coat: Coat = { finish: 'glossy', colour: ([x]) => dimColour(sheen, 0.62 + ((x - start) / length) * 2) };
      return mesh.add(
        surface(
          [side, side + 1].map((across) => [at(step, across), at(step + 1, across)]),
          coat,
        ),
      );
    });
  }
  return mesh.add(tube([at(0, 0, 2), at(3, 0, 2), at(5, 0, 6)], (share) => 8 - share * 6, IRON, { sides: 3 }));
}

/** A trough of metal that runs out along x, and cools on its way to a mould. */
function buildChannel(): TriangleMesh {
  const melt: Coat = { finish: 'pulsing', colour: ([x]) => lavaAt(0.92 - x / 2600) };
  return (
    new TriangleMesh()
      .add(block([640, 40, 50], IRON), { at: [480, 0, -50] })
      .add(plate(rectangle(640, 13), 2, melt), { at: [480, 0, 0] })
      // oxfmt-ignore
      .add(
        lathe(
          [
            [58, -110],
            [48, 10],
            [34, 10],
          ],
          6,
          IRON,
        ).add(
          lathe(
            [
              [34, 10],
              [0, 4],
            ],
            6,
            HOT,
          ),
        ),
        { at: [830, 0, 0] },
      )
  );
}

function buildCrucible(): TriangleMesh {
  const melt: Coat = {
    finish: 'glowing',
    colour: ([x, y]) =>
      lavaAt(1.1 - 0.55 * (Math.hypot(x, y) / POOL_RADIUS) ** 2 - 0.25 * cellNoise(Math.round(x), Math.round(y), 0)),
  };
  const wall: Coat = { finish: 'glowing', colour: ([, , z]) => lavaAt(z > 30 ? 0.1 : 0.55) };
  // oxfmt-ignore
  return lathe([[260, -90], [215, 0], [186, 14], [176, 60]], 24, IRON)
    .add(lathe([[176, 60], [166, 68], [154, 60]], 24, BRONZE))
    .add(lathe([[154, 60], [POOL_RADIUS, 20]], 24, wall))
    .add(lathe([[POOL_RADIUS, 20], [105, 20], [70, 20], [35, 20], [0, 20]], 24, melt));
}

/** A toothed ring with a line of heat round it. */
function buildWheel(radius: number, teeth: number, height: number): TriangleMesh {
  const tooth = new TriangleMesh().add(block([34, 22, 16], BRONZE, 0.7), { at: [radius + 22, 0, height - 16] });
  // oxfmt-ignore
  return lathe([[radius + 16, height - 18], [radius + 12, height], [radius - 12, height]], teeth * 2, BRONZE)
    .add(lathe([[radius - 12, height], [radius - 18, height - 6]], teeth * 2, HOT))
    .add(radial(tooth, teeth));
}

export function buildForgeModels(): Record<string, TriangleMesh> {
  // oxfmt-ignore
  const claw = tube([[250, 0, 70], [190, 0, 118], [120, 0, 124], [52, 0, 90]], (share) => 17 - share * 14, IRON);
  return {
    forge: buildCrucible()
      .add(radial(buildChannel(), CHANNELS))
      .add(radial(buildPetal(440, 480, 112), CHANNELS, TURN / CHANNELS / 2), { at: [0, 0, -40] })
      .add(radial(buildPetal(225, 250, 62), CHANNELS, TURN / CHANNELS / 2), { at: [0, 0, -4] }),
    innerWheel: buildWheel(240, 18, 76).add(radial(claw, 6)),
    outerWheel: buildWheel(520, 30, 70),
  };
}
