// The great shipyard: a liner in a cradle of ribs, whole at the bow and still bare frames toward the stern.

import { evenly, lathe, prism, surface, tube } from '@/engine/render/meshes/shapes';
import { TriangleMesh, type Coat } from '@/engine/render/meshes/triangle-mesh';
import type { Vertex } from '@/engine/render/meshes/vertex';
import { dimColour } from '@/engine/render/palette';
import type { GreatLandmark } from '@/engine/render/scene-theme';
import {
  ACROSS,
  bar,
  containerQuay,
  GUIDE_LIGHT,
  LAMP,
  lampString,
  pair,
  row,
  solarWing,
  STEEL,
  truss,
} from './steelwork';

export const SHIPYARD: GreatLandmark = {
  x: 400,
  y: -400,
  radius: 700,
  depth: 360,
  parts: [{ model: 'shipyard' }, { model: 'crane', spin: 0.07 }],
};

const FRAME_METRES = 40;
const STRAKES = 10;
const KEEL_HEIGHT = -70;
const HULL: Coat = { finish: 'plated', colour: ([, , z]) => dimColour([0.47, 0.49, 0.52], 0.95 + z / 220) };
const PRIMER: Coat = { finish: 'plated', colour: [0.36, 0.22, 0.17] };
const WINDOWS: Coat = { finish: 'glowing', colour: [0.6, 0.48, 0.3] };
const GLASS: Coat = { finish: 'glossy', colour: [0.08, 0.32, 0.46] };

/** A point on the hull. Frames count from -16 at the stern to 18 at the bow, and strakes from port to starboard. */
export function onHull(frame: number, strake: number): Vertex {
  const beam = 135 * (1 - (frame / (frame > 0 ? 18 : 24)) ** 2) ** 0.7;
  const angle = (strake / STRAKES) * Math.PI;
  return [frame * FRAME_METRES, beam * Math.cos(angle), KEEL_HEIGHT + beam * 0.6 * Math.sin(angle)];
}

/** The frame at which a strake's plating ends. */
export function platedTo(strake: number): number {
  return Math.round(-1 - Math.abs(strake - 4.5) * 1.2 + 1.6 * Math.sin(strake * 2.4));
}

function buildLiner(): TriangleMesh {
  const mesh = new TriangleMesh();
  const skin = (frames: number[], strake: number, coat: Coat): TriangleMesh =>
    surface(frames.map((frame) => [onHull(frame, strake + 1), onHull(frame, strake)]).toReversed(), coat, {
      smooth: true,
    });
  evenly(STRAKES, (_, strake) => {
    const end = platedTo(strake);
    const stripe = strake === 1 || strake === STRAKES - 2;
    mesh
      .add(skin([end, 4, 7, 10, 13, 15, 17, 18], strake, stripe ? GLASS : HULL))
      .add(skin([end - 1, end], strake, PRIMER));
    if (strake % 2)
      mesh.add(
        tube(
          [-16, -12, -8, -4, 0].map((frame) => onHull(frame, strake)),
          2.5,
          STEEL,
          { sides: 3 },
        ),
      );
  });
  evenly(16, (_, index) => {
    const arch = [0, 2, 4, 6, 8, 10].map((strake) => onHull(-index, strake));
    const width = onHull(-index, 0)[1] * 1.8;
    mesh.add(tube(arch, 5, STEEL, { sides: 3 }));
    mesh.add(bar(index % 3 ? 34 : 5, width, index % 3 ? PRIMER : WINDOWS), {
      at: [-index * FRAME_METRES - 20, 0, KEEL_HEIGHT],
    });
  });
  // Promenade decks rise in tiers, each with a band of lit windows under its roof.
  evenly(3, (_, tier) => {
    const [length, width] = [400 - tier * 95, 62 - tier * 17];
    // oxfmt-ignore
    const outline = [[0, -width], [length * 0.6, -width * 0.85], [length * 0.9, -width * 0.45], [length, 0], [length * 0.9, width * 0.45], [length * 0.6, width * 0.85], [0, width]] as const;
    const at: Vertex = [70 + tier * 22, 0, tier * 17 - 6];
    mesh
      .add(prism(outline, 11, WINDOWS), { at })
      .add(prism(outline, 6, HULL), { at: [at[0] - 2, 0, at[2] + 11], scale: [1, 0.96, 1] });
  });
  // oxfmt-ignore
  const engine = lathe([[44, 0], [34, 50], [18, 76], [32, 90], [32, 150], [0, 160]], 8, STEEL, { smooth: true });
  for (const y of [-72, 0, 72]) mesh.add(engine, { at: [-770, y, KEEL_HEIGHT], pitch: ACROSS });
  // oxfmt-ignore
  return mesh.add(lathe([[20, 0], [14, 12], [0, 17]], 10, GLASS, { smooth: true }), { at: [200, 0, 45], scale: [3, 1, 1] });
}

/** The yard lies along x, with the liner's bow ahead. */
export function buildShipyard(): TriangleMesh {
  // oxfmt-ignore
  const rib = tube([[0, -150, -170], [0, -10, -110], [0, 12, -20], [0, -14, 44], [0, -70, 78]], (share) => 17 - share * 11, STEEL)
    .add(bar(5, 9, LAMP), { at: [0, -68, 86] });
  const cradle = row(rib, 11, 124)
    .add(truss(1500, 46), { at: [0, 30, -24] })
    .add(lampString(26, 58), { at: [0, 58, -18] })
    .add(bar(1500, 4, GUIDE_LIGHT), { at: [0, 30, -40] })
    .add(truss(440, 36), { at: [0, 272, -30], heading: ACROSS })
    .add(containerQuay(10, 4), { at: [-250, 112, -24] })
    .add(containerQuay(8, 5), { at: [430, 145, -24], heading: ACROSS })
    .add(pair(solarWing(10), [190, 0, 0]), { at: [0, 430, -40] })
    .add(solarWing(8), { at: [-600, 195, -34], heading: ACROSS });
  return buildLiner()
    .add(pair(cradle, [0, 200, 0]))
    .add(pair(truss(380, 50), [945, 0, -110]))
    .add(pair(truss(460, 40), [0, 755, -110]), { heading: ACROSS });
}
