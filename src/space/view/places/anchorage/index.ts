// Anchorage: an orbital harbour of lattice piers, above a living planet.

import { withOreCrystals } from '@/engine/render/meshes/ore-crystals';
import { TriangleMesh } from '@/engine/render/meshes/triangle-mesh';
import type { Place } from '../place';
import {
  buildCargoPier,
  buildFuelPier,
  buildOuterPier,
  HARBOUR_HEADING,
  PIER_CELL_METRES,
  PIER_DEPTH,
} from './harbour';
import { paintHarbourLights } from './lights';
import { ANCHORAGE_PALETTE } from './palette';
import { buildMoonlet } from './rocks';
import { buildShipyard, SHIPYARD } from './shipyard';
import { buildCrane } from './steelwork';

const PIERS = { cellMetres: PIER_CELL_METRES, depth: [PIER_DEPTH, PIER_DEPTH] } as const;

// oxfmt-ignore
export const ANCHORAGE: Place = {
  palette: ANCHORAGE_PALETTE,
  cloudOffset: { x: 0, y: 0 },
  lighting: { bearing: 2.75, elevation: 0.76, key: [1.14, 1.04, 0.9], ambient: [0.17, 0.22, 0.35], rim: [0.1, 0.32, 0.62] },
  grade: { lift: [0, 0.004, 0.014], gain: [1, 1.01, 1.03], saturation: 1.08 },
  far: {
    fog: { colour: [0.03, 0.085, 0.21], least: 0.12, depthMetres: 2100 },
    landmark: SHIPYARD,
    scatters: [
      { ...PIERS, models: ['cargoPier', 'outerPier', 'fuelPier'], scale: [1, 1], heading: [HARBOUR_HEADING, HARBOUR_HEADING] },
      { ...PIERS, models: ['crane'], chance: 0.4, scale: [0.7, 1.2], spin: 0.12 },
      { models: ['outerPier'], chance: 0.6, cellMetres: PIER_CELL_METRES * 1.5, depth: [1700, 1700], scale: [1.5, 1.5], heading: [-HARBOUR_HEADING, -HARBOUR_HEADING], underLandmark: true },
    ],
    haze: [{ colour: [0.02, 0.05, 0.1], opacity: 0.06, cover: 0.45, depth: 200, metres: [3000, 1800], bearing: 0.8, speed: 10 }],
    weather: [
      { shape: 'shard', count: 70, colours: [[0.6, 0.8, 1]], alpha: 0.5, size: [0.003, 0.008], parallax: [0.5, 1], velocity: { x: 0.02, y: -0.01 }, spin: 1.5, twinkle: 1 },
    ],
    paintLights: paintHarbourLights,
  },
  buildRocks: () => ({
    asteroids: [buildMoonlet(1, [1, 1, 1]), buildMoonlet(2, [1.12, 0.94, 0.92]), buildMoonlet(5, [1.07, 1.05, 0.88], 0.9)],
    ore: withOreCrystals(buildMoonlet(4, [1, 1, 1], 0.7)),
  }),
  buildFarModels: () => ({
    cargoPier: buildCargoPier(),
    fuelPier: buildFuelPier(),
    outerPier: buildOuterPier(),
    crane: buildCrane(),
    shipyard: new TriangleMesh().add(buildShipyard(), { heading: HARBOUR_HEADING }),
  }),
};
