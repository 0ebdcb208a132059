// The parts from which the harbour and its shipyard are built. Lengths are in metres, and decks are at height 0.

import { cellNoise } from '@/engine/render/far-view';
import { block, evenly, plate, rectangle } from '@/engine/render/meshes/shapes';
import { TriangleMesh, type Coat } from '@/engine/render/meshes/triangle-mesh';
import type { Vertex } from '@/engine/render/meshes/vertex';
import { dimColour, mixColours, type Colour } from '@/engine/render/palette';
import { TURN } from '@/engine/sim/maths';

/** The heading of a part that lies across a pier. */
export const ACROSS = TURN / 4;

export const STEEL: Coat = { finish: 'matt', colour: [0.42, 0.48, 0.56] };
export const DARK_STEEL: Coat = { finish: 'matt', colour: [0.13, 0.18, 0.27] };
export const DECK: Coat = { finish: 'plated', colour: [0.21, 0.26, 0.35] };
const OCHRE: Coat = { finish: 'matt', colour: [0.5, 0.37, 0.19] };
export const LAMP: Coat = { finish: 'glowing', colour: [1.25, 1.1, 0.85] };
export const GUIDE_LIGHT: Coat = { finish: 'pulsing', colour: [0.2, 0.68, 0.9] };

// oxfmt-ignore
const CARGO_COLOURS: readonly Colour[] = [[0.42, 0.22, 0.17], [0.12, 0.32, 0.4], [0.42, 0.44, 0.47], [0.14, 0.22, 0.44], [0.42, 0.33, 0.2]];

/** A flat bar. The harbour is seen from above, so most of its members need no sides. */
export function bar(length: number, width: number, coat: Coat): TriangleMesh {
  return plate(rectangle(length, width), 0, coat);
}

/** `count` copies of a part, `step` apart along x and centred on the origin. */
export function row(part: TriangleMesh, count: number, step: number): TriangleMesh {
  const mesh = new TriangleMesh();
  evenly(count, (_, index) => mesh.add(part, { at: [(index - (count - 1) / 2) * step, 0, 0] }));
  return mesh;
}

/** A part and its twin, half a turn round the origin. */
export function pair(part: TriangleMesh, [x, y, z]: Vertex): TriangleMesh {
  return new TriangleMesh().add(part, { at: [x, y, z] }).add(part, { at: [-x, -y, z], heading: TURN / 2 });
}

/** A lattice girder along x: two chords with a zigzag between them. */
export function truss(length: number, width: number, coat = STEEL): TriangleMesh {
  const bays = Math.round(length / width);
  const [step, gauge] = [length / bays, 2 + width / 14];
  const mesh = pair(block([length, gauge, gauge * 1.4], coat), [0, width / 2, -gauge]);
  const brace = bar(Math.hypot(step, width), gauge * 0.8, coat);
  evenly(bays, (share, bay) =>
    mesh.add(brace, {
      at: [(share - 0.5) * length + step / 2, 0, 0],
      heading: Math.atan2(bay % 2 ? width : -width, step),
    }),
  );
  return mesh;
}

function lampString(count: number, step: number): TriangleMesh {
  return row(bar(5.5, 4, LAMP), count, step);
}

/** A roadway along x, with a pool of light under each of its lamps. */
export function litRoad(length: number, lamps: number): TriangleMesh {
  const step = length / lamps;
  const pool: Coat = { finish: 'glowing', colour: ([x]) => (x < 0 ? [0.5, 0.39, 0.26] : [0.14, 0.15, 0.2]) };
  return row(pair(bar(step / 2, 20, pool), [step / 4, 0, 0]).add(pair(bar(5.5, 4, LAMP), [0, 12, 3])), lamps, step);
}

/** The deck at the end or the middle of a pier. */
export function buildPlatform(): TriangleMesh {
  return block([70, 104, 26], DECK, 0.85).add(pair(bar(3, 76, GUIDE_LIGHT), [24, 0, 28]));
}

/** A lit quay with two ranks of containers, stacked to uneven heights. */
export function containerQuay(stacks: number, seed: number): TriangleMesh {
  const length = stacks * 21 + 16;
  const mesh = new TriangleMesh()
    .add(block([length, 112, 14], DECK), { at: [0, 0, -14] })
    .add(lampString(stacks / 2, 42), { at: [0, 0, 2] })
    .add(pair(bar(length, 3, GUIDE_LIGHT), [0, 55, 2]));
  evenly(stacks * 2, (_, index) => {
    const colour = CARGO_COLOURS[Math.floor(cellNoise(index, seed, 0) * 6)];
    if (!colour) return;
    const coat: Coat = { finish: 'matt', colour: ([, , z]) => dimColour(colour, z ? 1 : 0.3) };
    const height = 10 + 30 * cellNoise(index, seed, 1);
    mesh.add(block([17, 40, height], coat), { at: [((index >> 1) - (stacks - 1) / 2) * 21, index % 2 ? 28 : -28, 0] });
  });
  return mesh;
}

/** Two ranks of solar panels on a spar. A band of sunlight lies across them. */
export function solarWing(panels: number): TriangleMesh {
  const sheen = ([x, y]: Vertex): Colour =>
    mixColours([0.025, 0.04, 0.13], [0.2, 0.42, 0.62], Math.cos((x + y * 0.8) / 85 + 0.4) ** 4);
  const wing = row(pair(bar(26, 30, STEEL), [0, 21, 0]).add(pair(bar(26, 30, STEEL), [0, 54, 0])), panels, 30);
  return wing
    .recoated({ finish: 'matt', colour: sheen })
    .add(bar(panels * 30 + 50, 7, STEEL), { at: [0, 0, 2] })
    .add(pair(bar(6, 142, STEEL).add(bar(5, 5, LAMP), { at: [0, 72, 2] }), [panels * 15 + 1, 0, 2]));
}

/** A slewing crane, which stands on the origin. */
export function buildCrane(): TriangleMesh {
  return block([44, 44, 110], DARK_STEEL, 0.6)
    .add(truss(340, 28, OCHRE), { at: [90, 0, 116] })
    .add(block([40, 42, 22], OCHRE), { at: [0, 0, 110] })
    .add(block([36, 48, 26], DECK), { at: [-88, 0, 100] })
    .add(block([22, 56, 20], STEEL), { at: [210, 0, 60] })
    .add(bar(4, 26, LAMP), { at: [260, 0, 120] });
}
