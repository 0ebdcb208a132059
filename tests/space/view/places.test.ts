// What every world's place must be, whoever builds it.

import { expect, test } from 'vitest';
import { WORLDS } from '@/space/content/worlds';
import { PLACES } from '@/space/view/places';
import { cellNoise } from '@/engine/render/far-view';
import { ballFaces } from '@/engine/render/meshes/ball';
import { dot, meanDirection } from '@/engine/render/meshes/vertex';
import { PAINT_NAMES } from '@/engine/render/paint-colours';
import { hashState } from '@/engine/sim/hash';
import { ARENA_RADIUS } from '@/games/arcade/sim/arena-map';

const KEYS = WORLDS.map(({ key }) => key);
const DIRECTIONS = ballFaces(1).map((face) => meanDirection(...face));
const cornersOf = (mesh) => Array.from({ length: mesh.vertexCount / 3 }, (_, face) => mesh.triangleAt(face)).flat();
const usesPaint = ({ paints }, name) => paints.some((paint, at) => at % 4 === 3 && paint === PAINT_NAMES.indexOf(name));

test.each(KEYS)('law 1: %s’s rocks look as large as they are solid, however they tumble', (key) => {
  const { asteroids, ore } = PLACES[key].buildRocks();
  for (const rock of [...asteroids, ore]) {
    const corners = cornersOf(rock);
    const reaches = DIRECTIONS.map((way) => Math.max(...corners.map((corner) => dot(corner, way))));
    expect(Math.min(...reaches)).toBeGreaterThan(0.72);
    expect(Math.max(...reaches)).toBeLessThan(rock === ore ? 1.4 : 1.3);
  }
  expect([...asteroids, ore].map((rock) => usesPaint(rock, 'crystal'))).toEqual([false, false, false, true]);
});

test.each(KEYS)('%s’s scenery is built, finite, the same every time, and under the flight', (key) => {
  const { far } = PLACES[key];
  const models = PLACES[key].buildFarModels();
  const named = [...far.scatters.flatMap((scatter) => scatter.models), ...far.landmark.parts.map(({ model }) => model)];
  expect(new Set(named)).toEqual(new Set(Object.keys(models)));
  for (const { positions, normals, paints } of Object.values(models))
    expect([positions, normals, paints].every((numbers) => numbers.every(Number.isFinite))).toBe(true);
  const again = PLACES[key].buildFarModels();
  for (const name of named) expect(hashState(again[name].positions)).toBe(hashState(models[name].positions));
  for (const { model } of far.landmark.parts)
    expect(models[model].measure().top, model).toBeLessThan(far.landmark.depth);
  for (const { models: names, depth, scale } of far.scatters)
    for (const name of names) expect(models[name].measure().top * scale[1], name).toBeLessThan(depth[0]);
});

test.each(KEYS)('%s has weather, haze, and a landmark a kilometre across that the arcade flies over', (key) => {
  const { weather, haze, landmark } = PLACES[key].far;
  const models = PLACES[key].buildFarModels();
  expect([weather.length > 0, haze.length > 0, haze.length <= 3]).toEqual([true, true, true]);
  expect(Math.max(...landmark.parts.map(({ model }) => models[model].measure().reach))).toBeGreaterThanOrEqual(500);
  expect(Math.hypot(landmark.x, landmark.y)).toBeLessThan(ARENA_RADIUS);
});

test('no two worlds share a rock, a key light or a place for their planet, and no planet lies under a thumb', () => {
  const distinct = (of) => new Set(Object.values(PLACES).flatMap(of)).size;
  expect(distinct((place) => place.buildRocks().asteroids.map(({ positions }) => hashState(positions)))).toBe(24);
  expect(distinct(({ lighting }) => JSON.stringify(lighting))).toBe(8);
  expect(distinct(({ palette }) => palette.planet.place.join())).toBe(8);
  for (const { palette } of Object.values(PLACES)) expect(palette.planet.place[1]).toBeGreaterThan(-0.4);
});

test('a cell’s noise is even, and tells nothing of its neighbour’s', () => {
  const quarters = Array(16).fill(0);
  for (let cell = 0; cell < 6400; cell++) {
    const [column, row] = [(cell % 80) - 40, Math.floor(cell / 80) - 40];
    quarters[Math.floor(cellNoise(column, row, 0) * 4) * 4 + Math.floor(cellNoise(column + 1, row, 0) * 4)]++;
  }
  expect([Math.min(...quarters) > 330, Math.max(...quarters) < 470]).toEqual([true, true]);
});
