// Obsidian: terraces of basalt columns under searchlights, crossed by a fortress wall.

import { HEIGHT_SKEW } from '@/engine/render/pose';
import type { Place } from '../place';
import { buildTerrace } from './columns';
import { buildBeacon, buildFortress } from './fortress';
import { OBSIDIAN_PALETTE } from './palette';
import { buildRocks } from './rocks';
import { paintSearchlight, paintSearchlights } from './searchlights';

const KEEP = { x: -150, y: 820, depth: 310 };
/** The height of the beacon's lantern above the wall. */
const LANTERN_METRES = 150;
const BEACON_SPIN = 0.11;

export const OBSIDIAN: Place = {
  palette: OBSIDIAN_PALETTE,
  cloudOffset: { x: 0.26, y: 0.45 },
  lighting: {
    bearing: 2.75,
    elevation: 0.72,
    key: [1.08, 1.08, 1.04],
    ambient: [0.2, 0.23, 0.31],
    rim: [0.1, 0.24, 0.34],
  },
  grade: { lift: [0, 0.003, 0.004], gain: [0.99, 1.01, 1.01], saturation: 0.97 },
  far: {
    fog: { colour: [0.04, 0.11, 0.13], least: 0.12, depthMetres: 1700 },
    landmark: { ...KEEP, radius: 560, parts: [{ model: 'fortress' }, { model: 'beacon', spin: BEACON_SPIN }] },
    scatters: [
      { models: ['ridge', 'mesa'], cellMetres: 580, jitter: 0.2, depth: [550, 740], scale: [1.25, 1.4] },
      {
        models: ['ridge', 'mesa'],
        cellMetres: 1200,
        chance: 0.45,
        jitter: 0.2,
        depth: [1150, 1300],
        scale: [1.7, 2],
        underLandmark: true,
      },
    ],
    haze: [
      {
        colour: [0.03, 0.075, 0.08],
        opacity: 0.25,
        cover: 0.45,
        depth: 500,
        metres: [2600, 1500],
        bearing: 0.4,
        speed: 9,
      },
    ],
    weather: [
      {
        shape: 'shard',
        count: 70,
        colours: [
          [0.55, 0.7, 0.8],
          [0.6, 0.58, 0.85],
        ],
        alpha: 0.25,
        size: [0.002, 0.005],
        parallax: [0.4, 0.95],
        velocity: { x: 0.04, y: -0.015 },
        stretch: 3.5,
        spin: 0.9,
        twinkle: 0.8,
      },
    ],
    paintLights(lights) {
      paintSearchlights(lights);
      for (const side of [0, Math.PI])
        paintSearchlight(
          lights,
          [KEEP.x, KEEP.y + LANTERN_METRES * HEIGHT_SKEW, LANTERN_METRES - KEEP.depth],
          side + lights.view.seconds * BEACON_SPIN,
        );
    },
  },
  buildRocks,
  buildFarModels: () => ({
    fortress: buildFortress(),
    beacon: buildBeacon(),
    ridge: buildTerrace(1, 250, 125),
    mesa: buildTerrace(7, 200, 160),
  }),
};
