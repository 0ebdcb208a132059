// Spiral thunderheads. A billow is one fan of triangles, shaded as a ball, so a storm can afford many.

import { TriangleMesh } from '@/engine/render/meshes/triangle-mesh';
import { evenly } from '@/engine/render/meshes/shapes';
import { meanDirection, type Vertex } from '@/engine/render/meshes/vertex';
import { dimColour, mixColours, type Colour } from '@/engine/render/palette';
import { createDice, roll } from '@/engine/sim/dice';
import { lerp, TURN } from '@/engine/sim/maths';

const SHADOW: Colour = [0.1, 0.08, 0.22];
const LINING: Colour = [0.56, 0.5, 0.78];
const INNER_LIGHT: Colour = [0.62, 0.78, 1.15];

interface Billow {
  at: Vertex;
  radius: number;
  /** The colour of the edge that faces the storm's eye. The far edge is in shadow. */
  lining: Colour;
}

function addBillow(mesh: TriangleMesh, { at, radius, lining }: Billow): void {
  const [x, y, height] = at;
  const inward = Math.atan2(-y, -x);
  // Only the lit edge shows, so it gets most of the corners.
  const rim = [-2.5, -1.7, -1.15, -0.68, -0.22, 0.22, 0.68, 1.15, 1.7, 2.5].map((angle) => {
    const [across, up] = [Math.cos(inward + angle), Math.sin(inward + angle)];
    const corner: Vertex = [x + across * radius, y + up * radius, height + Math.cos(angle) * radius * 0.25];
    return { corner, normal: meanDirection([across, up, 2.2]), light: (0.5 + Math.cos(angle) / 2) ** 2 };
  });
  const crown: Vertex = [x, y, height + radius * 0.2];
  const colour = (corner: Vertex): Colour =>
    mixColours(SHADOW, lining, rim.find((point) => point.corner === corner)?.light ?? 0.42);
  rim.forEach((from, index) => {
    const to = rim[(index + 1) % rim.length] ?? from;
    mesh.addTriangle([crown, from.corner, to.corner], { finish: 'rough', colour }, 1, [
      [0, 0, 1],
      from.normal,
      to.normal,
    ]);
  });
}

interface Spiral {
  seed: number;
  arms: number;
  billowsPerArm: number;
  /** From the eye to the tips of the arms, in metres. */
  radii: readonly [number, number];
  /** How far each arm winds, in radians. */
  sweep: number;
  billowMetres: number;
  /** How far the eye lies below the tips. */
  funnelMetres: number;
}

export function buildSpiral({
  seed,
  arms,
  billowsPerArm,
  radii,
  sweep,
  billowMetres,
  funnelMetres,
}: Spiral): TriangleMesh {
  const dice = createDice(seed);
  const mesh = new TriangleMesh();
  for (const start of evenly(arms, (share) => share * TURN)) {
    evenly(billowsPerArm, (step, index) => {
      const share = step ** 0.8;
      // An arm is thickest past its middle. Its billows take turns: a large one behind, and a small one before it.
      const girth = billowMetres * (0.4 + 0.6 * Math.sin(Math.PI * share ** 1.3));
      const behind = index % 2;
      const radius = girth * (behind ? roll(dice, 0.85, 1.2) : roll(dice, 0.5, 0.8));
      const away = radii[0] * (radii[1] / radii[0]) ** share + girth * (behind ? 0.4 : -0.35);
      const angle = start + sweep * share;
      addBillow(mesh, {
        at: [away * Math.cos(angle), away * Math.sin(angle), funnelMetres * (share - 1) + behind * girth * 0.4],
        radius,
        lining: dimColour(
          mixColours(INNER_LIGHT, LINING, Math.min(1, share * 1.6)),
          lerp(1, 0.6, share ** 3) * roll(dice, 0.8, 1.05),
        ),
      });
    });
  }
  return mesh;
}
