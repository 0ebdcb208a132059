// Eclipse: the pieces of a ring-world, streaming through the dark toward the great hole.

import { HEIGHT_SKEW } from '@/engine/render/pose';
import { offset, ORIGIN, type Point } from '@/engine/sim/vector';
import type { Place } from '../place';
import { ECLIPSE_PALETTE } from './palette';
import { arcCourse, buildRibbon, buildStrands, GOLD } from './ribbon';
import { buildLamp, buildRing, LAMP_METRES, RING_MIDDLE } from './ring';
import { buildTidalRocks } from './rocks';

/** The way that everything streams: from the ring, past the arcade's hole, toward the campaign's. */
const STREAM = 2.05;
const downstream = (speed: number): Point => offset(ORIGIN, STREAM, speed);
const RING_DEPTH = 330;
const heading = [STREAM - 0.12, STREAM + 0.12] as const;

export const ECLIPSE: Place = {
  palette: ECLIPSE_PALETTE,
  cloudOffset: { x: 0, y: 0.88 },
  lighting: {
    bearing: 3.3,
    elevation: 0.72,
    key: [1.16, 1.05, 0.9],
    ambient: [0.2, 0.19, 0.31],
    rim: [0.3, 0.2, 0.42],
  },
  grade: { lift: [0.004, 0, 0.006], gain: [1.03, 1, 0.98], saturation: 1 },
  far: {
    fog: { colour: [0.03, 0.02, 0.05], least: 0.08, depthMetres: 2100 },
    landmark: {
      ...RING_MIDDLE,
      radius: 1200,
      depth: RING_DEPTH,
      parts: [{ model: 'ring' }, { model: 'lamp', spin: -0.05 }],
    },
    scatters: [
      {
        models: ['province', 'shire'],
        cellMetres: 780,
        chance: 0.95,
        jitter: 0.22,
        depth: [540, 840],
        scale: [1.15, 1.45],
        heading,
      },
      {
        models: ['strands'],
        cellMetres: 1100,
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
    paintLights: (lights) =>
      lights.glow([RING_MIDDLE.x, RING_MIDDLE.y - LAMP_METRES * HEIGHT_SKEW, -RING_DEPTH - LAMP_METRES], 460, GOLD, {
        alpha: 0.2,
      }),
  },
  buildRocks: buildTidalRocks,
  buildFarModels: () => ({
    ring: buildRing(),
    lamp: buildLamp(),
    province: buildRibbon({ course: arcCourse(1000, 90, 0.75, 0.6), seed: 1, plots: [20, 4], cities: [0.4, 0.62] }),
    shire: buildRibbon({ course: arcCourse(900, 58, 0.9, -1.2), seed: 4, plots: [18, 3], cities: [0.5] }),
    strands: buildStrands(),
  }),
};
