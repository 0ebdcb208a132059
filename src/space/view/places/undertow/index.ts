import { buildRockMesh } from '@/engine/render/meshes/rock-mesh';
import { DAYLIGHT, NEUTRAL_GRADE } from '@/engine/render/scene-theme';
import type { Place } from '../place';
import { UNDERTOW_PALETTE } from './palette';

export const UNDERTOW: Place = {
  palette: UNDERTOW_PALETTE,
  cloudOffset: { x: -0.3, y: 0.21 },
  lighting: DAYLIGHT,
  grade: NEUTRAL_GRADE,
  far: { fog: { colour: [0.04, 0.06, 0.14], least: 0.4, depthMetres: 1400 }, scatters: [], haze: [], weather: [] },
  buildRocks: () => ({
    asteroids: [buildRockMesh(3, 'asteroid'), buildRockMesh(4, 'asteroid'), buildRockMesh(5, 'asteroid')],
    ore: buildRockMesh(11, 'ore'),
  }),
  buildFarModels: () => ({}),
};
