// The great shipyard: a liner in a cradle of ribs, whole at the bow and still bare frames toward the stern.

import { cellNoise } from '@/engine/render/far-view';
import { evenly, lathe, plate, polygon, rectangle, prism, surface, tube } from '@/engine/render/meshes/shapes';
import { TriangleMesh, type Coat } from '@/engine/render/meshes/triangle-mesh';
import type { Vertex } from '@/engine/render/meshes/vertex';
import { dimColour } from '@/engine/render/palette';
import type { GreatLandmark } from '@/engine/render/scene-theme';
import {
  ACROSS,
  bar,
  buildPlatform,
  containerQuay,
  DARK_STEEL,
  DECK,
  GUIDE_LIGHT,
  LAMP,
  litRoad,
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
  depth: 430,
  parts: [{ model: 'shipyard' }, { model: 'crane', spin: 0.07 }],
};

const FRAME_METRES = 40;
/** A strake is one run of plates from bow to stern. */
export const STRAKES = 10;
const KEEL_HEIGHT = -70;
const HULL: Coat = { finish: 'plated', colour: ([, , z]) => dimColour([0.41, 0.44, 0.49], z < 0 ? 1 - z / 200 : 1) };
const RIB: Coat = { finish: 'matt', colour: ([, , z]) => dimColour([0.44, 0.5, 0.6], 0.9 + z / 300) };
const FRAMES: Coat = { finish: 'matt', colour: [0.37, 0.42, 0.5] };
const CABINS: Coat = { finish: 'glowing', colour: [0.36, 0.28, 0.18] };
const LIVERY: Coat = { finish: 'glossy', colour: [0.04, 0.13, 0.34] };
const PRIMER: Coat = { finish: 'plated', colour: [0.3, 0.17, 0.13] };
const WINDOWS: Coat = { finish: 'glowing', colour: [0.52, 0.45, 0.34] };
const GLASS: Coat = { finish: 'glossy', colour: [0.06, 0.3, 0.46] };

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

function buildPlating(): TriangleMesh {
  const porthole = plate(rectangle(9, 4), 3, WINDOWS);
  const mesh = new TriangleMesh();
  evenly(STRAKES, (_, strake) => {
    const skin = (frames: number[], coat: Coat): TriangleMesh =>
      surface(
        frames.map((frame) => [onHull(frame, strake + 1), onHull(frame, strake)]),
        coat,
        { smooth: true },
      );
    const end = platedTo(strake);
    const striped = strake === 2 || strake === STRAKES - 3;
    mesh.add(skin([18, 17, 15, 13, 10, 7, 4, end], striped ? LIVERY : HULL)).add(skin([end, end - 2], PRIMER));
    // Portholes run along each stripe.
    if (striped) evenly(36, (share) => mesh.add(porthole, { at: onHull(15 - share * 17, strake + 0.5) }));
  });
  return mesh;
}

/** Bare frames and stringers, over the lit cabins and the engines. */
function buildStern(): TriangleMesh {
  const bilge = [0, -6, -11, -16].map((frame) => [onHull(frame, STRAKES), onHull(frame, 0)]);
  const mesh = new TriangleMesh()
    .add(surface(bilge, DARK_STEEL), { at: [0, 0, -4] })
    .add(bar(700, 7, GUIDE_LIGHT), { at: [-330, 0, KEEL_HEIGHT + 8] });
  for (const strake of [0, 3, 7, 10]) {
    const stringer = [-16, -12, -8, -4, 0].map((frame) => onHull(frame, strake));
    mesh.add(tube(stringer, 4, FRAMES, { sides: 3 }));
  }
  evenly(14, (_, index) => {
    const frame = -3 - index;
    const [x, beam] = onHull(frame, 0);
    const arch = [0, 2, 4, 6, 8, 10].map((strake) => onHull(frame, strake));
    mesh.add(tube(arch, 6, FRAMES, { sides: 3 }));
    evenly(6, (share, cabin) => {
      if (cellNoise(index, cabin, 0) < 0.7 - index / 20)
        mesh.add(bar(22, beam * 0.24, CABINS), { at: [x + 20, (share - 5 / 12) * beam * 1.8, KEEL_HEIGHT] });
    });
  });
  // oxfmt-ignore
  const engine = lathe([[38, 0], [32, 40], [15, 72], [28, 88], [28, 150], [0, 160]], 8, STEEL, { smooth: true });
  for (const y of [-78, 0, 78]) mesh.add(engine, { at: [-770, y, KEEL_HEIGHT], pitch: ACROSS });
  return mesh;
}

/** Promenade decks in tiers, each with a band of lit windows, and glass domes on top. */
function buildDecks(): TriangleMesh {
  const mesh = new TriangleMesh();
  evenly(3, (_, tier) => {
    const [length, width] = [235 - tier * 48, 64 - tier * 16];
    const outline = polygon(1, 14).map(([x, y]) => [Math.max(x, -0.8) * length, y * width * (1 - x * 0.3)] as const);
    const [x, z] = [250 - tier * 20, tier * 18 - 4];
    mesh.add(prism(outline, 12, tier === 1 ? GUIDE_LIGHT : WINDOWS, 0.95), { at: [x, 0, z] });
    mesh.add(prism(outline, 5, tier === 1 ? DECK : HULL), { at: [x, 0, z + 12], scale: [0.97, 0.92, 1] });
  });
  // oxfmt-ignore
  const dome = lathe([[19, 0], [13, 12], [0, 17]], 10, GLASS, { smooth: true });
  return mesh.add(row(dome, 3, 40), { at: [200, 0, 49], scale: [1.5, 1, 1] });
}

/** The yard lies along x. The liner's bow points back along it, to where a new pilot first flies. */
export function buildShipyard(): TriangleMesh {
  // oxfmt-ignore
  const rib = tube([[0, -150, -170], [0, -10, -110], [0, 12, -20], [0, -14, 44], [0, -70, 78]], (share) => 19 - share * 13, RIB)
    .add(bar(5, 9, LAMP), { at: [0, -68, 86] });
  const cradle = row(rib, 9, 150)
    .add(truss(1500, 46), { at: [0, 30, -24] })
    .add(litRoad(1500, 18), { at: [0, 66, -24] })
    .add(row(buildPlatform(), 2, 1540), { at: [0, 42, -26] })
    .add(truss(440, 36), { at: [0, 272, -30], heading: ACROSS })
    .add(containerQuay(10, 4), { at: [-250, 136, -24] })
    .add(containerQuay(8, 5), { at: [430, 172, -24], heading: ACROSS })
    .add(pair(solarWing(8), [160, 0, 0]), { at: [0, 430, -40] });
  return new TriangleMesh()
    .add(buildPlating().add(buildStern()).add(buildDecks()), { heading: Math.PI })
    .add(pair(cradle, [0, 200, 0]))
    .add(pair(truss(380, 50), [945, 0, -70]))
    .add(pair(truss(460, 40), [0, 720, -70]), { heading: ACROSS });
}
