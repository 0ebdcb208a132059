// The hulls that lie in the sand. Each points along x, and is measured in metres.

import { cellNoise } from '@/engine/render/far-view';
import { around, fromEndToEnd, paintedSurface, ribbon } from '@/engine/render/meshes/natural-shapes';
import { block, lathe, tube } from '@/engine/render/meshes/shapes';
import { TriangleMesh, type Coat } from '@/engine/render/meshes/triangle-mesh';
import type { Vertex } from '@/engine/render/meshes/vertex';
import { mixColours, type Colour } from '@/engine/render/palette';
import { TURN } from '@/engine/sim/maths';

/** Dust lies on all of it, so that a wreck is part of the ground. */
const STEEL: Colour = [0.42, 0.37, 0.35];
const RUST: Colour = [0.3, 0.21, 0.16];
const DARK: Colour = [0.15, 0.11, 0.11];
const ARMOUR: Coat = { finish: 'plated', colour: STEEL };
const UPPERWORKS: Coat = {
  finish: 'plated',
  colour: ([, , z]) => mixColours(DARK, STEEL, Math.min(1, 0.1 + z / 22)),
};

/** A stretch of plated hull, from its stern station to its bow station. A station is an x and a half width. */
function hull(stations: readonly (readonly [number, number])[]): TriangleMesh {
  // oxfmt-ignore
  const section = [[1.1, -0.6, DARK], [1, 0.3, RUST], [0.72, 0.66, STEEL], [0.6, 0.6, DARK], [0.5, 0.72, STEEL], [0, 0.84, STEEL], [-0.5, 0.72, STEEL], [-0.6, 0.6, DARK], [-0.72, 0.66, STEEL], [-1, 0.3, RUST], [-1.1, -0.6, DARK]] as const;
  const rows = stations.map(([x, half], station) =>
    section.map(([across, up, colour]): [Vertex, Colour] => [
      [x, across * half, up * half],
      mixColours(colour, RUST, 0.6 * cellNoise(station, across * 9, x) ** 2),
    ]),
  );
  return paintedSurface(rows, 'plated');
}

/** Bare frames, joined by a spine. Some have snapped. */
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
  return mesh.add(block([length + gap * 2, 13, 8], ARMOUR), { at: [length / 2, 0, half * 0.8] });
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
    .add(block([270, 176, 20], { finish: 'matt', colour: DARK }))
    .add(block([190, 104, 26], UPPERWORKS, 0.86), { at: [-300, 0, 92] })
    .add(block([96, 66, 34], UPPERWORKS, 0.78), { at: [-320, 0, 118] })
    .add(block([30, 124, 20], UPPERWORKS, 0.85), { at: [-305, 0, 152] });
  const [bell, guns] = [engineBell(), turret()];
  for (const y of [-76, 0, 76]) mesh.add(bell, { at: [-432, y, 48], pitch: -1.1 });
  // oxfmt-ignore
  for (const [x, z, heading] of [[-170, 84, 0.9], [175, 72, -0.5], [290, 64, 0.3]] as const) mesh.add(guns, { at: [x, 0, z], heading });
  // Outriggers, which the dunes break over.
  for (const side of [-1, 1]) {
    // oxfmt-ignore
    mesh.add(hull([[-401, 0], [-400, 30], [-260, 36], [-90, 0]]), { at: [0, side * 185, 26] });
    for (const x of [-370, -290]) mesh.add(block([44, 80, 26], UPPERWORKS, 0.8), { at: [x, side * 140, 14] });
  }
  const hatch = block([15, 20, 9], UPPERWORKS, 0.8);
  for (let x = 140; x < 440; x += 30) {
    const half = 104 - (x - 120) * 0.17;
    for (const side of [-1, 1]) mesh.add(hatch, { at: [x, side * half * 0.8, half * 0.5] });
  }
  return mesh;
}

/** A prow and a run of ribs: all that shows of a lesser ship. */
export function carcass(): TriangleMesh {
  // oxfmt-ignore
  return hull([[29, 0], [30, 76], [140, 56], [260, 0]]).add(ribs(9, 74), { at: [-260, 0, 0] }).add(turret(), { at: [80, 0, 52], heading: 0.6 });
}

/** A fallen engine's fan, which the wind still turns. */
export function buildFan(): TriangleMesh {
  // oxfmt-ignore
  const mesh = lathe([[30, 84], [22, 110], [0, 122]], 10, ARMOUR, { smooth: true });
  // oxfmt-ignore
  const blade = paintedSurface([[[[20, -4, 84], DARK], [[112, -8, 78], DARK]], [[[20, 5, 96], STEEL], [[108, 30, 96], STEEL]]], 'glossy');
  for (let index = 0; index < 13; index++) mesh.add(blade, { heading: (index / 13) * TURN });
  return mesh;
}

export function fanCowling(): TriangleMesh {
  const coat: Coat = { finish: 'plated', colour: ([, , z]) => (z > 90 ? STEEL : z > 20 ? DARK : RUST) };
  // oxfmt-ignore
  return lathe([[170, 10], [138, 98], [124, 102], [116, 74], [0, 74]], 20, coat);
}
