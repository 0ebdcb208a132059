// A world's landmark from a slant, among its rocks, made from the models that the flight draws.

import { TriangleMesh } from '@/engine/render/meshes/triangle-mesh';
import { dimColour } from '@/engine/render/palette';
import { clamp } from '@/engine/sim/maths';
import { MeshRaster, type StagedMesh } from '@/engine/ui/picture/mesh-raster';
import { viewFrom, type Vertex } from '@/engine/ui/picture/solids';
import type { Place } from '../view/places/place';

const HEIGHT_SHARE = 2 / 3;
const LANDMARK_VIEW = { heading: 28, tilt: 54 };
/** The landmark is fitted into this box of the picture, which is 2 wide. */
const LANDMARK_BOX = { x: 0.06, y: -0.1, halfWidth: 0.8, halfHeight: 0.5 };
/** The viewer's distance, in the landmark's reaches. */
const VIEW_DISTANCE = 3.2;
/** Far scenery is painted dim, to stay behind a fight. A picture brings its highlights up to this. */
const HIGHLIGHT = 0.8;
const MAX_GAIN = 3.5;
/** The foreground is darker than the landmark, so that the eye passes over it. */
const ROCK_SHADE = 0.7;
/** Across, up and radius of each rock in the foreground. The last is ore. */
const ROCKS = [
  [-0.7, -0.42, 0.16],
  [0.76, 0.36, 0.075],
  [0.56, 0.46, 0.04],
  [-0.8, -0.16, 0.06],
] as const;

function stageLandmark(mesh: TriangleMesh): StagedMesh {
  const turn = viewFrom(LANDMARK_VIEW.heading, LANDMARK_VIEW.tilt);
  const { reach } = mesh.measure();
  const project = (vertex: Vertex): Vertex => {
    const [x, y, near] = turn(vertex);
    const distance = Math.max(reach, VIEW_DISTANCE * reach - near);
    return [x / distance, y / distance, reach / distance];
  };
  let [left, right, bottom, top] = [Infinity, -Infinity, Infinity, -Infinity];
  for (let index = 0; index < mesh.vertexCount / 3; index++) {
    const [x, y] = project(mesh.triangleAt(index)[0]);
    [left, right, bottom, top] = [Math.min(left, x), Math.max(right, x), Math.min(bottom, y), Math.max(top, y)];
  }
  const { x, y, halfWidth, halfHeight } = LANDMARK_BOX;
  const [widthFit, heightFit] = [(2 * halfWidth) / (right - left), (2 * halfHeight) / (top - bottom)];
  // A long, low landmark would be a thread if it were shown whole, so it runs out of the picture.
  const scale = Math.min(heightFit, widthFit ** 0.4 * heightFit ** 0.6);
  const place = (vertex: Vertex): Vertex => {
    const [across, up, near] = project(vertex);
    return [x + (across - (left + right) / 2) * scale, y + (up - (bottom + top) / 2) * scale, near];
  };
  return { mesh, place, turn };
}

function stageRocks(place: Place): StagedMesh[] {
  const { asteroids, ore } = place.buildRocks();
  return ROCKS.map(([x, y, radius], index) => {
    const turn = viewFrom(70 * index, 40);
    const moved = (vertex: Vertex): Vertex => {
      const [across, up, near] = turn(vertex);
      return [x + across * radius, y + up * radius, 2 + near * radius];
    };
    return { mesh: asteroids[index] ?? ore, place: moved, turn };
  });
}

export function rasteriseLandmark(place: Place, widthPixels: number): MeshRaster {
  const raster = new MeshRaster(widthPixels, Math.round(widthPixels * HEIGHT_SHARE));
  const [models, landmark] = [place.buildFarModels(), new TriangleMesh()];
  for (const { model } of place.far.landmark?.parts ?? []) landmark.add(models[model] ?? new TriangleMesh());
  const { palette } = place;
  raster.draw(stageLandmark(landmark), { scheme: palette, rim: dimColour(palette.planet.air, 0.5) });
  raster.expose(clamp(HIGHLIGHT / raster.highlight(), 1, MAX_GAIN));
  const foreground = { scheme: palette, rim: palette.planet.air, shade: ROCK_SHADE };
  for (const rock of stageRocks(place)) raster.draw(rock, foreground);
  return raster;
}
