// Dustfall is a sea of dunes, with a fleet buried in it. The ground is smooth and dim, and so unlike the solid cliffs.

import { TriangleMesh } from '@/engine/render/meshes/triangle-mesh';
import type { Place } from '../place';
import { buildDunes, buildVoid, CREST_SLOPE, TILE_METRES } from './dunes';
import { DUSTFALL_PALETTE } from './palette';
import { buildRocks } from './rocks';
import { buildFan, carcass, fanCowling, warship } from './wrecks';

/** The wind blows over the crests, toward their slip faces. */
const WIND_BEARING = Math.atan(CREST_SLOPE) - 1.1;
const SAND_DEPTH = 520;

/** The Buried Fleet. */
function buildFleet(): TriangleMesh {
  const ship = warship();
  return new TriangleMesh()
    .add(fanCowling())
    .add(ship, { at: [-400, 60, 8], heading: 1.75, pitch: 0.03, roll: 0.2, scale: 1.2 })
    .add(ship, { at: [440, 330, 14], heading: 1.1, pitch: 0.06, roll: -0.25, scale: 0.9 })
    .add(ship, { at: [330, -440, 8], heading: 0.45, pitch: -0.08, roll: 0.25, scale: 0.85 })
    .add(carcass(), { at: [0, 620, 30], heading: 1.5, pitch: 0.06 });
}

export const DUSTFALL: Place = {
  palette: DUSTFALL_PALETTE,
  cloudOffset: { x: 0.3, y: 0.21 },
  lighting: {
    bearing: 2.3,
    elevation: 0.64,
    key: [1.16, 1.04, 0.88],
    ambient: [0.21, 0.2, 0.3],
    rim: [0.16, 0.17, 0.3],
  },
  grade: { lift: [0.006, 0.002, 0.008], gain: [1.03, 1, 0.97], saturation: 1 },
  far: {
    fog: { colour: [0.095, 0.062, 0.065], least: 0.36, depthMetres: 2100 },
    // oxfmt-ignore
    scatters: [
      { models: ['dunes', 'otherDunes', 'void', 'dunes', 'otherDunes', 'void', 'void', 'dunes'], cellMetres: TILE_METRES, depth: [SAND_DEPTH, SAND_DEPTH], scale: [1, 1], heading: [0, 0], underLandmark: true },
      { models: ['carcass'], cellMetres: 1150, chance: 0.75, jitter: 0.3, depth: [SAND_DEPTH - 30, SAND_DEPTH - 5], scale: [1, 1.5], tilt: 0.14 },
      { models: ['carcass'], cellMetres: 1300, chance: 0.4, jitter: 0.3, depth: [1100, 1400], scale: [1.4, 2], tilt: 0.4, spin: 0.02 },
    ],
    landmark: {
      x: 560,
      y: 420,
      radius: 1200,
      depth: SAND_DEPTH,
      parts: [{ model: 'fleet' }, { model: 'fan', spin: 0.3 }],
    },
    // oxfmt-ignore
    haze: [
      { colour: [0.11, 0.085, 0.065], opacity: 0.25, cover: 0.5, depth: 300, metres: [4200, 520], bearing: WIND_BEARING, speed: 120 },
      { colour: [0.05, 0.04, 0.03], opacity: 0.1, cover: 0.45, depth: 100, metres: [3600, 1400], bearing: WIND_BEARING, speed: 190 },
    ],
    // oxfmt-ignore
    weather: [
      { shape: 'dot', count: 120, colours: [[0.75, 0.6, 0.45]], alpha: 0.2, size: [0.002, 0.0036], parallax: [0.55, 1.2], velocity: { x: 0.48, y: -0.36 }, stretch: 9, sway: 0.01 },
    ],
  },
  buildRocks,
  buildFarModels: () => ({
    dunes: buildDunes(1),
    otherDunes: buildDunes(2),
    void: buildVoid(),
    carcass: carcass(),
    fleet: buildFleet(),
    fan: buildFan(),
  }),
};
