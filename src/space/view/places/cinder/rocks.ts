// Cinder's rocks: clinker full of pores, and volcanic bombs whose crust has split. Their glow is dull and their outline blunt.

import { cellNoise } from '@/engine/render/far-view';
import { ballFaces } from '@/engine/render/meshes/rock-mesh';
import { TriangleMesh, type Coat } from '@/engine/render/meshes/triangle-mesh';
import { dot, meanDirection, scaled, vectorSum, type Triangle, type Vertex } from '@/engine/render/meshes/vertex';
import { lavaAt } from './crust';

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

/** A jagged lump. Some of its corners are sunk into pores, and the deepest of those still glow. */
export function buildClinker(seed: number): TriangleMesh {
  const faces = ballFaces(2);
  const pores: Vertex[] = [];
  for (const corner of faces.flat().toSorted((a, b) => noiseAt(a, seed) - noiseAt(b, seed)))
    if (pores.every((pore) => dot(pore, corner) < 0.88)) pores.push(corner);
  const isPore = (unit: Vertex): boolean => pores.some((pore) => dot(pore, unit) > 0.999);
  const shaped = (unit: Vertex): Vertex => {
    const pore = pores.find((each) => dot(each, unit) > 0.93);
    const swell = 0.96 + 0.1 * noiseAt(unit, seed + 1) + 0.06 * Math.sin(unit[0] * 4 + unit[2] * 3);
    if (!pore) return scaled(unit, swell);
    return isPore(unit)
      ? scaled(unit, 0.83)
      : scaled(meanDirection(unit, scaled(pore, noiseAt(pore, seed + 2) * 1.2)), swell);
  };
  const mesh = new TriangleMesh();
  for (const face of faces) {
    const corners: Triangle = [shaped(face[0]), shaped(face[1]), shaped(face[2])];
    const pore = face.find(isPore);
    if (pore && noiseAt(pore, seed + 3) < 0.25) mesh.addTriangle(corners, EMBERS);
    else mesh.addTriangle(corners, 'stone', pore ? 0.46 : 0.85 + 0.2 * noiseAt(meanDirection(...face), seed));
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
  const strayed = (unit: Vertex): Vertex =>
    meanDirection(scaled(unit, 4), [
      noiseAt(unit, seed) - 0.5,
      noiseAt(unit, seed + 1) - 0.5,
      noiseAt(unit, seed + 2) - 0.5,
    ]);
  const mesh = new TriangleMesh();
  for (const face of faces) {
    const middle = plateOf(face);
    const top = (unit: Vertex): Vertex =>
      scaled(
        meanDirection(strayed(unit), scaled(middle, 0.12)),
        0.91 + 0.17 * noiseAt(middle, seed) + 0.1 * noiseAt(unit, seed + 3),
      );
    const foot = (unit: Vertex): Vertex => scaled(strayed(unit), 0.82);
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
