// The hulls that lie in the sand. Each points along x, and is measured in metres.

import { cellNoise } from '@/engine/render/far-view';
import { around, fromEndToEnd, paintedSurface, ribbon } from '@/engine/render/meshes/natural-shapes';
import { block, lathe, tube } from '@/engine/render/meshes/shapes';
import { TriangleMesh, type Coat } from '@/engine/render/meshes/triangle-mesh';
import type { Vertex } from '@/engine/render/meshes/vertex';
import { mixColours, type Colour } from '@/engine/render/palette';
import { TURN } from '@/engine/sim/maths';

const STEEL: Colour = [0.33, 0.35, 0.39];
const RUST: Colour = [0.26, 0.13, 0.08];
const DARK: Colour = [0.035, 0.03, 0.045];
const ARMOUR: Coat = { finish: 'plated', colour: STEEL };
const UPPERWORKS: Coat = {
  finish: 'plated',
  colour: ([, , z]) => mixColours(DARK, STEEL, Math.min(1.15, 0.3 + z / 22)),
};
const LAMP: Coat = { finish: 'pulsing', colour: [0.25, 0.55, 0.7] };

/** A stretch of plated hull, from its stern station to its bow station. A station is an x and a half width. */
function hull(stations: readonly (readonly [number, number])[]): TriangleMesh {
  // oxfmt-ignore
  const section = [[1.1, -0.6, DARK], [1, 0.3, RUST], [0.72, 0.66, STEEL], [0.6, 0.6, DARK], [0.5, 0.72, STEEL], [0, 0.84, STEEL], [-0.5, 0.72, STEEL], [-0.6, 0.6, DARK], [-0.72, 0.66, STEEL], [-1, 0.3, RUST], [-1.1, -0.6, DARK]] as const;
  const rows = stations.map(([x, half], station) =>
    section.map(([across, up, colour]): [Vertex, Colour] => [
      [x, across * half, up * half],
      mixColours(colour, RUST, 0.8 * cellNoise(station, across * 9, x) ** 2),
    ]),
  );
  return paintedSurface(rows, 'plated');
}

/** Bare frames over a dark hold, joined by a spine. Some have snapped. */
function ribs(count: number, half: number): TriangleMesh {
  const gap = 34;
  const mesh = new TriangleMesh();
  for (let rib = 0; rib < count; rib++) {
    const sweep = rib % 4 === 2 ? 0.36 : 1;
    const arch = fromEndToEnd(6, (share): [Vertex, Colour] => {
      const [across, up] = around(share * sweep * Math.PI, half);
      return [[rib * gap + up * 0.2, across, up * 0.85], mixColours(RUST, STEEL, (up / half) * 1.2)];
    });
    mesh.add(ribbon(arch, () => 6.5));
  }
  const length = (count - 1) * gap;
  return mesh
    .add(block([length + gap * 2, 13, 8], ARMOUR), { at: [length / 2, 0, half * 0.8] })
    .add(block([length + gap, half * 1.8, 10], { finish: 'matt', colour: DARK }), { at: [length / 2, 0, -4] });
}

function engineBell(): TriangleMesh {
  const coat: Coat = {
    finish: 'glossy',
    colour: ([x, y, z]) => mixColours(DARK, STEEL, z > 0 ? Math.hypot(x, y) / 40 : 0),
  };
  // oxfmt-ignore
  return lathe([[14, 0], [32, 38], [39, 88], [33, 88], [0, 20]], 10, coat, { smooth: true });
}

function turret(): TriangleMesh {
  const mesh = block([52, 46, 22], UPPERWORKS, 0.72);
  // oxfmt-ignore
  for (const y of [-12, 0, 12]) mesh.add(tube([[14, y, 14], [92, y, 34]], 3.8, ARMOUR));
  return mesh;
}

/** A kilometre of warship: engines, a bridge, a waist stripped to its ribs, guns and a long prow. */
export function warship(): TriangleMesh {
  // oxfmt-ignore
  const mesh = hull([[-441, 0], [-440, 95], [-380, 122], [-220, 122], [-130, 100], [-129, 0]])
    .add(hull([[119, 0], [120, 98], [300, 84], [470, 44], [590, 0]]))
    .add(ribs(8, 98), { at: [-125, 0, 0] })
    .add(block([190, 104, 26], UPPERWORKS, 0.86), { at: [-300, 0, 92] })
    .add(block([96, 66, 34], UPPERWORKS, 0.78), { at: [-320, 0, 118] })
    .add(block([30, 124, 20], UPPERWORKS, 0.85), { at: [-305, 0, 152] });
  const [bell, guns, lamp] = [engineBell(), turret(), block([13, 4, 2], LAMP)];
  for (const y of [-76, 0, 76]) mesh.add(bell, { at: [-432, y, 48], pitch: -1.1 });
  // oxfmt-ignore
  for (const [x, z, heading] of [[-170, 84, 0.9], [175, 72, -0.5], [290, 64, 0.3]] as const) mesh.add(guns, { at: [x, 0, z], heading });
  // Outriggers, which the dunes break over.
  for (const side of [-1, 1]) {
    // oxfmt-ignore
    mesh.add(hull([[-401, 0], [-400, 30], [-260, 36], [-90, 0]]), { at: [0, side * 185, 26] });
    for (const x of [-370, -290]) mesh.add(block([44, 80, 26], UPPERWORKS, 0.8), { at: [x, side * 140, 14] });
  }
  for (let index = 0; index < 10; index++) mesh.add(lamp, { at: [-370 + (index >> 1) * 34, index % 2 ? 64 : -64, 93] });
  return mesh;
}

/** A prow and a run of ribs: all that shows of a lesser ship. */
export function carcass(): TriangleMesh {
  // oxfmt-ignore
  return ribs(9, 74).add(hull([[289, 0], [290, 76], [400, 56], [520, 0]]));
}

/** A fallen engine's fan, which the wind still turns. */
export function buildFan(): TriangleMesh {
  // oxfmt-ignore
  const mesh = lathe([[30, 76], [22, 102], [0, 114]], 10, ARMOUR, { smooth: true });
  // oxfmt-ignore
  const blade = paintedSurface([[[[20, -4, 76], DARK], [[112, -8, 70], DARK]], [[[20, 5, 88], STEEL], [[108, 30, 88], STEEL]]], 'glossy');
  for (let index = 0; index < 13; index++) mesh.add(blade, { heading: (index / 13) * TURN });
  return mesh;
}

export function fanCowling(): TriangleMesh {
  const coat: Coat = { finish: 'plated', colour: ([, , z]) => (z > 80 ? STEEL : z > 20 ? DARK : RUST) };
  // oxfmt-ignore
  return lathe([[190, 20], [140, 90], [124, 94], [116, 66], [0, 66]], 20, coat);
}
