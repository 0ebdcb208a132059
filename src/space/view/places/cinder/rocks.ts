// Cinder's rocks: clinker full of pores, and volcanic bombs whose crust has split.

import { cellNoise } from '@/engine/render/far-view';
import { ballFaces } from '@/engine/render/meshes/rock-mesh';
import { TriangleMesh, type Coat } from '@/engine/render/meshes/triangle-mesh';
import {
  cross,
  difference,
  dot,
  meanDirection,
  scaled,
  vectorSum,
  type Triangle,
  type Vertex,
} from '@/engine/render/meshes/vertex';
import { dimColour, type Colour } from '@/engine/render/palette';
import { lavaAt } from './crust';
import { CINDER_PALETTE } from './palette';

const SOOT: Colour = [0.04, 0.03, 0.03];
/** Glows more the deeper it lies in the rock. */
const EMBERS: Coat = { finish: 'glowing', colour: (corner) => lavaAt((0.99 - Math.hypot(...corner)) * 4.2) };

/** A number from 0 to 1 that every face finds the same at a corner. */
function noiseAt([x, y, z]: Vertex, seed: number): number {
  return cellNoise(Math.round(x * 50 + z * 700), Math.round(y * 50), seed);
}

// oxfmt-ignore
const edgesOf = ([a, b, c]: Triangle) => [[a, b], [b, c], [c, a]] as const;

function addQuad(mesh: TriangleMesh, [a, b, c, d]: readonly [Vertex, Vertex, Vertex, Vertex], coat: Coat): void {
  mesh.addTriangle([a, b, c], coat).addTriangle([a, c, d], coat);
}

/** A direction, pushed off its line by up to about half of `amount`, so that the ball's regular mesh does not show. */
function strayed(unit: Vertex, amount: number, seed: number): Vertex {
  const push: Vertex = [noiseAt(unit, seed) - 0.5, noiseAt(unit, seed + 1) - 0.5, noiseAt(unit, seed + 2) - 0.5];
  return meanDirection(unit, scaled(push, amount));
}

/** Normals part of the way from a face's own to its corners' `directions`, which blunts its edges. */
function softened([a, b, c]: Triangle, directions: Triangle): Triangle {
  const flat = meanDirection(cross(difference(b, a), difference(c, a)));
  return [meanDirection(flat, directions[0]), meanDirection(flat, directions[1]), meanDirection(flat, directions[2])];
}

/** A knobbly lump. Some of its corners are sunk into pores, and a few of those still glow. */
export function buildClinker(seed: number): TriangleMesh {
  const faces = ballFaces(2);
  const pores: Vertex[] = [];
  for (const corner of faces.flat().toSorted((a, b) => noiseAt(a, seed) - noiseAt(b, seed)))
    if (pores.every((pore) => dot(pore, corner) < 0.89)) pores.push(corner);
  const isPore = (unit: Vertex): boolean => pores.some((pore) => dot(pore, unit) > 0.999);
  const shaped = (unit: Vertex): Vertex => {
    const [x, y, z] = unit;
    const swell = 0.96 + 0.07 * (Math.sin(x * 5 + y * 2) + Math.sin(z * 5 - y * 3)) + 0.09 * noiseAt(unit, seed + 4);
    if (isPore(unit)) return scaled(unit, swell - 0.15);
    // A corner beside one pore is drawn toward it, so that pores differ in size.
    const [pore, second] = pores.filter((each) => dot(each, unit) > 0.93);
    const drawnIn = pore && !second ? meanDirection(unit, scaled(pore, noiseAt(pore, seed + 2) * 0.6)) : unit;
    return scaled(strayed(drawnIn, 0.2, seed), swell);
  };
  const mesh = new TriangleMesh();
  for (const face of faces) {
    const corners: Triangle = [shaped(face[0]), shaped(face[1]), shaped(face[2])];
    const pore = face.find(isPore);
    const bottom = pore && corners[face.indexOf(pore)];
    const depths = pore && noiseAt(pore, seed + 3) < 0.3 ? lavaAt(0.9) : SOOT;
    const colour = (at: Vertex): Colour =>
      at === bottom ? depths : dimColour(CINDER_PALETTE.rock, 0.62 + 0.3 * noiseAt(at, seed));
    mesh.addTriangle(corners, { finish: 'rough', colour }, 1, softened(corners, face));
  }
  return mesh;
}

/** A ball whose crust has shrunk into plates, over a core that is still hot. */
export function buildBomb(seed: number, plates: number, shade = 1): TriangleMesh {
  const faces = ballFaces(1);
  // The plates' middles wind from pole to pole.
  const middles = Array.from({ length: plates }, (_, index): Vertex => {
    const z = 1 - (2 * index + 1) / plates;
    const [across, angle] = [Math.sqrt(1 - z * z), index * 2.4 + cellNoise(index, seed, 0)];
    return [across * Math.cos(angle), across * Math.sin(angle), z];
  });
  const plateOf = (face: Triangle): Vertex => {
    const centre = vectorSum(...face);
    return middles.reduce((best, each) => (dot(each, centre) > dot(best, centre) ? each : best));
  };
  const mesh = new TriangleMesh();
  for (const face of faces) {
    const middle = plateOf(face);
    const top = (unit: Vertex): Vertex =>
      scaled(
        meanDirection(strayed(unit, 0.3, seed), scaled(middle, 0.14)),
        0.9 + 0.2 * noiseAt(middle, seed) + 0.09 * noiseAt(unit, seed + 3),
      );
    const foot = (unit: Vertex): Vertex => scaled(strayed(unit, 0.3, seed), 0.81);
    mesh.addTriangle(
      [top(face[0]), top(face[1]), top(face[2])],
      'stone',
      shade * (0.7 + 0.35 * noiseAt(middle, seed + 1)),
    );
    for (const [from, to] of edgesOf(face)) {
      const beside = faces.find(
        (other) => other !== face && [from, to].every((end) => other.some((corner) => dot(corner, end) > 0.999)),
      );
      if (beside && plateOf(beside) !== middle) addQuad(mesh, [foot(from), foot(to), top(to), top(from)], EMBERS);
    }
  }
  return mesh;
}
