// Dustfall is a sea of dunes, with a fleet buried in it. The ground is smooth and dim, and so unlike the solid cliffs.

import { TriangleMesh } from '@/engine/render/meshes/triangle-mesh';
import type { Place } from '../place';
import { duneField } from './dunes';
import { DUSTFALL_PALETTE } from './palette';
import { buildRocks } from './rocks';
import { buildFan, carcass, fanCowling, warship } from './wrecks';

/** The way that the crests run. The wind blows across them. */
const CREST_HEADING = 0.55;
const WIND_BEARING = CREST_HEADING - 1.2;

/** The Buried Fleet. */
function buildFleet(): TriangleMesh {
  const ship = warship();
  return new TriangleMesh()
    .add(duneField(9, 9, { stepMetres: 44 }), { heading: CREST_HEADING })
    .add(fanCowling())
    .add(ship, { at: [-340, 130, 4], heading: 1.9, pitch: 0.07, roll: 0.2, scale: 1.15 })
    .add(ship, { at: [400, 280, 10], heading: 1.1, pitch: 0.08, roll: -0.25, scale: 0.9 })
    .add(ship, { at: [230, -470, 16], heading: 0.2, pitch: -0.1, roll: 0.25, scale: 0.85 })
    .add(carcass(), { at: [0, 330, 30], heading: 1.5, pitch: 0.06 });
}

export const DUSTFALL: Place = {
  palette: DUSTFALL_PALETTE,
  cloudOffset: { x: 0.3, y: 0.21 },
  lighting: {
    bearing: 2.3,
    elevation: 0.64,
    key: [1.16, 1.04, 0.88],
    ambient: [0.21, 0.2, 0.3],
    rim: [0.16, 0.2, 0.42],
  },
  grade: { lift: [0.006, 0.002, 0.008], gain: [1.03, 1, 0.97], saturation: 1 },
  far: {
    fog: { colour: [0.075, 0.045, 0.055], least: 0.22, depthMetres: 2100 },
    // oxfmt-ignore
    scatters: [
      { models: ['dunes', 'wreckedDunes'], cellMetres: 1250, jitter: 0.14, depth: [520, 680], scale: [0.95, 1.15], heading: [CREST_HEADING - 0.12, CREST_HEADING + 0.12] },
      { models: ['deepDunes'], cellMetres: 1900, chance: 0.6, jitter: 0.2, depth: [1150, 1300], scale: [1.2, 1.5], heading: [CREST_HEADING - 0.1, CREST_HEADING + 0.1], underLandmark: true },
    ],
    landmark: { x: 560, y: 420, radius: 1050, depth: 490, parts: [{ model: 'fleet' }, { model: 'fan', spin: 0.3 }] },
    // oxfmt-ignore
    haze: [
      { colour: [0.13, 0.085, 0.05], opacity: 0.25, cover: 0.5, depth: 300, metres: [4200, 520], bearing: WIND_BEARING, speed: 120 },
      { colour: [0.06, 0.04, 0.025], opacity: 0.1, cover: 0.45, depth: 100, metres: [3600, 1400], bearing: WIND_BEARING, speed: 190 },
    ],
    // oxfmt-ignore
    weather: [
      { shape: 'dot', count: 190, colours: [[0.75, 0.6, 0.45]], alpha: 0.3, size: [0.002, 0.0036], parallax: [0.55, 1.2], velocity: { x: 0.48, y: -0.36 }, stretch: 9, sway: 0.01 },
    ],
  },
  buildRocks,
  buildFarModels: () => ({
    dunes: duneField(1, 5),
    wreckedDunes: duneField(2, 5).add(carcass(), {
      at: [-110, -230, 32],
      heading: 1.2,
      pitch: 0.05,
      roll: 0.2,
      scale: 1.15,
    }),
    deepDunes: duneField(3, 5, { stepMetres: 50, ripples: 0 }),
    fleet: buildFleet(),
    fan: buildFan(),
  }),
};
