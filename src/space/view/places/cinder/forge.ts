// The sun forge: a crucible that feeds molten channels, inside a flower of mirrors. Lengths are in metres.

import { cellNoise } from '@/engine/render/far-view';
import { block, evenly, lathe, plate, rectangle, surface, tube } from '@/engine/render/meshes/shapes';
import { TriangleMesh, type Coat } from '@/engine/render/meshes/triangle-mesh';
import type { Vertex } from '@/engine/render/meshes/vertex';
import { dimColour, mixColours } from '@/engine/render/palette';
import type { GreatLandmark } from '@/engine/render/scene-theme';
import { lerp, TURN } from '@/engine/sim/maths';
import { lavaAt } from './crust';

export const SUN_FORGE: GreatLandmark = {
  x: -590,
  y: 640,
  radius: 520,
  depth: 470,
  parts: [{ model: 'forge' }, { model: 'innerWheel', spin: 0.06 }, { model: 'outerWheel', spin: -0.025 }],
};

const CHANNELS = 12;
const POOL_RADIUS = 135;
const IRON: Coat = { finish: 'plated', colour: ([, , z]) => dimColour([0.11, 0.125, 0.155], 0.9 + z / 160) };
const BRONZE: Coat = { finish: 'plated', colour: [0.21, 0.19, 0.16] };
const FRAME: Coat = { finish: 'matt', colour: [0.07, 0.075, 0.095] };
const HOT: Coat = { finish: 'pulsing', colour: lavaAt(0.85) };

/** Copies of a part, evenly round the middle. */
function radial(part: TriangleMesh, count: number, firstHeading = 0): TriangleMesh {
  const mesh = new TriangleMesh();
  evenly(count, (share) => mesh.add(part, { heading: firstHeading + share * TURN }));
  return mesh;
}

/** A dished mirror that points along x: separate facets on a dark frame. Those at its root reflect the crucible. */
function buildPetal(root: number, length: number, widths: readonly number[]): TriangleMesh {
  const steps = widths.length - 1;
  const at = (step: number, across: number, lift = 0): Vertex => {
    const share = step / steps;
    const y = across * lerp(widths[Math.floor(step)] ?? 0, widths[Math.ceil(step)] ?? 0, step % 1);
    return [root + length * (share - Math.abs(across) * 0.1), y, share * share * 50 + Math.abs(y) * 0.3 + lift];
  };
  const frame = [-1, 0, 1].map((across) => widths.map((_, step) => at(step, across, -6)));
  const mesh = surface(frame, FRAME);
  for (const side of [-1, -0.5, 0, 0.5]) {
    evenly(steps, (share, step) => {
      const sheen = mixColours([0.33, 0.2, 0.11], [0.13, 0.21, 0.32], Math.min(1, share * 1.7));
      const glint = 0.55 + 0.4 * cellNoise(step, side * 2, 0);
      const start = at(step, side + 0.25)[0];
      const coat: Coat = {
        finish: 'matt',
        colour: ([x]) => dimColour(sheen, glint + (0.4 * steps * (x - start)) / length),
      };
      const facet = [side + 0.035, side + 0.465].map((across) => [at(step + 0.04, across), at(step + 0.96, across)]);
      return mesh.add(surface(facet, coat));
    });
  }
  return mesh;
}

/** A trough of metal that runs out along x, and cools on its way to a rack of ingots. */
function buildChannel(): TriangleMesh {
  const melt: Coat = { finish: 'glowing', colour: ([x]) => lavaAt(0.78 - x / 2400) };
  const mesh = new TriangleMesh()
    .add(block([720, 34, 50], IRON), { at: [520, 0, -50] })
    .add(plate(rectangle(720, 12), 2, melt), { at: [520, 0, 0] })
    .add(block([124, 92, 90], IRON, 0.9), { at: [850, 0, -86] });
  evenly(5, (share) =>
    mesh.add(plate(rectangle(9, 64), 6, { finish: 'pulsing', colour: lavaAt(0.9 - share * 0.7) }), {
      at: [810 + share * 100, 0, 0],
    }),
  );
  return mesh;
}

function buildCrucible(): TriangleMesh {
  const melt: Coat = {
    finish: 'glowing',
    colour: ([x, y]) =>
      lavaAt(0.9 - 0.55 * (Math.hypot(x, y) / POOL_RADIUS) ** 2 - 0.25 * cellNoise(Math.round(x), Math.round(y), 0)),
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
      .add(radial(buildPetal(480, 480, [70, 104, 124, 92, 8]), CHANNELS, TURN / CHANNELS / 2), { at: [0, 0, -40] })
      .add(radial(buildPetal(250, 230, [42, 66, 8]), CHANNELS, TURN / CHANNELS / 2), { at: [0, 0, -4] }),
    innerWheel: buildWheel(240, 18, 76).add(radial(claw, 6)),
    outerWheel: buildWheel(490, 30, 70),
  };
}
