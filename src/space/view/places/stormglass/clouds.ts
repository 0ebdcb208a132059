// Spiral thunderheads, lit from their eyes. A billow is one fan of triangles, so a storm can afford many.

import { around, fromEndToEnd, paintedSurface, type PaintedPoint } from '@/engine/render/meshes/natural-shapes';
import { evenly, lathe } from '@/engine/render/meshes/shapes';
import { TriangleMesh } from '@/engine/render/meshes/triangle-mesh';
import { meanDirection, type Vertex } from '@/engine/render/meshes/vertex';
import { mixColours, type Colour } from '@/engine/render/palette';
import { createDice, roll } from '@/engine/sim/dice';
import { clamp, TURN } from '@/engine/sim/maths';

/** About the colour of the sky, so that a cloud's far edge melts into it. */
const SHADOW: Colour = [0.075, 0.07, 0.16];
const LINING: Colour = [0.6, 0.6, 0.8];
const INNER_LIGHT: Colour = [0.62, 0.78, 1.05];
const EYE_LIGHT: Colour = [0.32, 0.44, 0.8];
/** The bearings of a billow's corners from its lit edge, which shows most and so has most of them. */
const CORNERS = [-2.2, -1.4, -0.8, -0.26, 0.26, 0.8, 1.4, 2.2];
const VEIL_STEPS = 16;

interface Spiral {
  arms: number;
  /** From the eye to the tips of the arms, in metres. */
  radii: readonly [number, number];
  /** How far each arm winds, in radians. */
  sweep: number;
  /** Half the width of an arm where it is thickest. */
  girthMetres: number;
  /** How far the eye lies below the tips. */
  funnelMetres: number;
}

/** A place on an arm, from its root at 0 to its tip at 1, and `out` girths to the outside of its middle. */
function placeOn(
  { radii, sweep, girthMetres, funnelMetres }: Spiral,
  start: number,
  share: number,
  out: number,
): { at: Vertex; girth: number; away: number } {
  const girth = girthMetres * Math.sin(Math.PI * (0.07 + 0.93 * share ** 1.1));
  const [away, angle] = [radii[0] * (radii[1] / radii[0]) ** share + girth * out, start + sweep * share];
  return {
    at: around(angle, away, funnelMetres * (share - 1) + out * girth * 0.5),
    girth,
    away,
  };
}

/** An arm is bright on the side of the eye, and fades outward, toward its tip, and at its very fringe. */
function cloudColour(share: number, out: number): Colour {
  const lining = mixColours(INNER_LIGHT, LINING, Math.min(1, share * 1.7));
  const fringe = clamp((out + 1.45) / 0.85, 0, 1);
  return mixColours(SHADOW, lining, fringe * clamp((1.5 - out) / 2.2, 0, 1) ** 1.3 * (1 - 0.75 * share ** 4));
}

interface Billow {
  at: Vertex;
  radius: number;
  /** How far the wind has drawn it out along its arm. */
  stretch: number;
  /** Its colour, from its far edge at -1 to its lit edge at 1. */
  colourAt(ahead: number): Colour;
}

function addBillow(mesh: TriangleMesh, billow: Billow): void {
  const {
    at: [x, y, height],
    radius,
    stretch,
  } = billow;
  const inward = Math.atan2(-y, -x) - 0.3;
  const [cos, sin] = [Math.cos(inward), Math.sin(inward)];
  const rim = CORNERS.map((angle) => {
    const [ahead, aside] = [Math.cos(angle), Math.sin(angle) * stretch];
    const [across, up] = [ahead * cos - aside * sin, ahead * sin + aside * cos];
    const corner: Vertex = [x + across * radius, y + up * radius, height + ahead * radius * 0.2];
    return { corner, normal: meanDirection([across, up, 16]), ahead };
  });
  const crown: Vertex = [x, y, height];
  const colour = (corner: Vertex): Colour => billow.colourAt(rim.find((point) => point.corner === corner)?.ahead ?? 0);
  rim.forEach((from, index) => {
    const to = rim[(index + 1) % rim.length] ?? from;
    mesh.addTriangle([crown, from.corner, to.corner], { finish: 'rough', colour }, 1, [
      [0, 0, 1],
      from.normal,
      to.normal,
    ]);
  });
}

/** Smooth arms that join the billows into one cloud, so that none looks like a rock. */
function buildVeils(spiral: Spiral): TriangleMesh {
  const mesh = new TriangleMesh();
  for (const start of evenly(spiral.arms, (share) => share * TURN)) {
    const rows = [1.6, 0.1, -0.7].map((out) =>
      fromEndToEnd(VEIL_STEPS, (share): PaintedPoint => [
        placeOn(spiral, start, share, out).at,
        cloudColour(share, out),
      ]),
    );
    mesh.add(paintedSurface(rows, 'rough', { smooth: true }), { at: [0, 0, -22] });
  }
  return mesh;
}

/** The light at the bottom of a storm's eye. */
export function buildEye(radius: number): TriangleMesh {
  const colour = ([x, y]: Vertex): Colour => mixColours(EYE_LIGHT, SHADOW, Math.hypot(x, y) / radius);
  // oxfmt-ignore
  return lathe([[radius, 0], [0, 0]], 10, { finish: 'glowing', colour });
}

export function buildThunderhead(spiral: Spiral): TriangleMesh {
  const dice = createDice(spiral.arms);
  const mesh = new TriangleMesh();
  for (const start of evenly(spiral.arms, (share) => share * TURN)) {
    // Billows take turns in three ranks, from small ones on the lit side to large ones behind.
    for (let share = 0.02, count = 0; share < 0.92; count++) {
      const rank = count % 3;
      const out = rank * 0.55 - 0.7 + roll(dice, -0.12, 0.12);
      const { at, girth, away } = placeOn(spiral, start, share, out);
      const size = (0.5 + rank * 0.08) * roll(dice, 0.75, 1.3);
      // Neighbours differ only a little in colour, which keeps the cloud soft.
      addBillow(mesh, {
        at,
        radius: girth * size,
        stretch: 1.15 + share ** 3 * 1.5,
        colourAt: (ahead) => cloudColour(share, out - ahead * (size + 0.16)),
      });
      share += (Math.max(girth, spiral.girthMetres * 0.5) * 0.5) / (away * spiral.sweep);
    }
  }
  return mesh.add(buildVeils(spiral));
}
