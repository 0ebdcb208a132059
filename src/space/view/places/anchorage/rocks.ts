// Anchorage's rocks are moonlets: rounded, pale, and pocked with craters.

import { cellNoise } from '@/engine/render/far-view';
import { ballFaces } from '@/engine/render/meshes/ball';
import { TriangleMesh } from '@/engine/render/meshes/triangle-mesh';
import { difference, dot, meanDirection, scaled, vectorSum, type Vertex } from '@/engine/render/meshes/vertex';
import { dimColour, type Colour } from '@/engine/render/palette';
import { ANCHORAGE_PALETTE } from './palette';

/** How far the first and second rings of neighbours lie from a corner of the ball, at most, in radians. */
const RING = { first: 0.37, second: 0.68 };

/** Large craters are tried first, this many times. Small ones fill the room that is left. */
const LARGE_CRATER_TRIES = 90;

interface Crater {
  centre: Vertex;
  /** The corners within this angle are drawn in to make it. */
  claim: number;
  radius: number;
}

interface Corner {
  at: Vertex;
  normal: Vertex;
  tone: number;
}

const angleBetween = (a: Vertex, b: Vertex): number => Math.acos(Math.min(1, dot(a, b)));

/** Moves a corner onto a crater's rim or floor. A rim is shaded one way from `inside` and another from outside. */
function craterCorner(unit: Vertex, { centre, claim, radius }: Crater, inside: boolean): Corner {
  // A small crater has too few corners to be round, so it is shaded as a soft dimple.
  const large = claim > RING.first;
  const [wallSlope, rimSlope, wallTone] = large ? [1.1, 0.35, 0.3] : [0.25, 0, 0.45];
  const angle = angleBetween(unit, centre);
  const share = angle < 0.1 ? 0 : angle < RING.first && large ? 0.7 : 1;
  const out = scaled(meanDirection(difference(unit, scaled(centre, dot(unit, centre)))), share);
  const way = vectorSum(scaled(centre, Math.cos(radius * share)), scaled(out, Math.sin(radius)));
  return {
    at: scaled(way, share < 1 ? 1 - radius * 0.34 : 1.02),
    normal: meanDirection(centre, scaled(out, inside ? -share * share * wallSlope : radius + rimSlope)),
    tone: inside ? 0.45 + wallTone * share : 0.97,
  };
}

/** The corners round each crater's centre are moved onto circles, so that a coarse ball has round, crisp rims. */
export function buildMoonlet(seed: number, stretch: Vertex, shade = 1): TriangleMesh {
  const faces = ballFaces(2);
  const craters: Crater[] = [];
  faces.forEach((_, index) => {
    const centre = faces[Math.floor(cellNoise(index, seed, 0) * faces.length)]?.[index % 3] ?? [0, 0, 1];
    const claim = index < LARGE_CRATER_TRIES ? RING.second : RING.first;
    if (craters.every((other) => angleBetween(centre, other.centre) > claim + other.claim - 0.14))
      craters.push({ centre, claim, radius: claim * (0.42 + 0.3 * cellNoise(index, seed, 1)) });
  });
  const mesh = new TriangleMesh();
  for (const face of faces) {
    const claims = face.map((unit) => craters.find(({ centre, claim }) => angleBetween(unit, centre) < claim));
    const inside = claims.every((crater) => crater === claims[0]);
    const cornerAt = (index: 0 | 1 | 2): Corner => {
      const [unit, crater] = [face[index], claims[index]];
      if (crater) return craterCorner(unit, crater, inside);
      return { at: scaled(unit, 0.98), normal: unit, tone: 0.8 + 0.14 * Math.sin(unit[0] * 4 + unit[1] * 3) };
    };
    const [a, b, c] = [cornerAt(0), cornerAt(1), cornerAt(2)];
    const colour = (at: Vertex): Colour =>
      dimColour(ANCHORAGE_PALETTE.rock, (at === a.at ? a : at === b.at ? b : c).tone);
    mesh.addTriangle([a.at, b.at, c.at], { finish: 'rough', colour }, shade, [a.normal, b.normal, c.normal]);
  }
  return new TriangleMesh().add(mesh, { scale: stretch });
}
