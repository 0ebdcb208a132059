// Eclipse: the pieces of a ring-world, streaming through the dark toward the great hole.

import type { Place } from '../place';
import { ECLIPSE_PALETTE } from './palette';
import { arcCourse, buildRibbon, buildStrands } from './ribbon';
import { buildRing, buildShades } from './ring';
import { buildTidalRocks } from './rocks';

/** The way that everything streams: from the ring, past the arcade's hole, toward the campaign's. */
const STREAM = 2.05;
const downstream = (speed: number): { x: number; y: number } => ({
  x: Math.cos(STREAM) * speed,
  y: Math.sin(STREAM) * speed,
});
const heading = [STREAM - 0.12, STREAM + 0.12] as const;

export const ECLIPSE: Place = {
  palette: ECLIPSE_PALETTE,
  cloudOffset: { x: 0, y: 0.88 },
  lighting: {
    bearing: 3.3,
    elevation: 0.66,
    key: [1.16, 1.05, 0.9],
    ambient: [0.2, 0.19, 0.31],
    rim: [0.3, 0.2, 0.42],
  },
  grade: { lift: [0.004, 0, 0.006], gain: [1.03, 1, 0.98], saturation: 1 },
  far: {
    fog: { colour: [0.03, 0.02, 0.05], least: 0.15, depthMetres: 2100 },
    landmark: {
      x: 200,
      y: -720,
      radius: 900,
      depth: 330,
      parts: [{ model: 'ring' }, { model: 'shades', spin: -0.05 }],
    },
    scatters: [
      {
        models: ['province', 'shire'],
        cellMetres: 720,
        chance: 0.85,
        jitter: 0.3,
        depth: [680, 950],
        scale: [1.05, 1.35],
        heading,
        drift: downstream(9),
        underLandmark: true,
      },
      {
        models: ['strands'],
        cellMetres: 1000,
        jitter: 0.3,
        depth: [1200, 1600],
        scale: [1.3, 1.8],
        heading,
        drift: downstream(22),
        underLandmark: true,
      },
    ],
    haze: [
      {
        colour: [0.11, 0.07, 0.06],
        opacity: 0.1,
        cover: 0.5,
        depth: 500,
        metres: [9000, 700],
        bearing: STREAM,
        speed: 70,
      },
    ],
    weather: [
      {
        shape: 'dot',
        count: 90,
        colours: [
          [0.8, 0.66, 0.5],
          [0.6, 0.5, 0.8],
        ],
        alpha: 0.18,
        size: [0.002, 0.0035],
        parallax: [0.3, 0.8],
        velocity: downstream(0.25),
        stretch: 40,
      },
    ],
  },
  buildRocks: buildTidalRocks,
  buildFarModels: () => ({
    ring: buildRing(),
    shades: buildShades(),
    province: buildRibbon({ course: arcCourse(950, 85, 0.75, 0.9), seed: 1, plots: [18, 4], buildingMetres: 15 }),
    shire: buildRibbon({ course: arcCourse(850, 55, 0.9, -1.5), seed: 4, plots: [16, 3], buildingMetres: 14 }),
    strands: buildStrands(),
  }),
};
