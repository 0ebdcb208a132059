// Eclipse: the pieces of a ring-world, streaming through the dark toward the great hole.

import { HEIGHT_SKEW } from '@/engine/render/pose';
import { offset, ORIGIN, type Point } from '@/engine/sim/vector';
import type { Place } from '../place';
import { ECLIPSE_PALETTE } from './palette';
import { arcCourse, buildRibbon, GOLD } from './ribbon';
import { buildLamp, buildRing, LAMP_METRES, RING_MIDDLE } from './ring';
import { buildRocks } from './rocks';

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
    fog: { colour: [0.04, 0.025, 0.09], least: 0.19, depthMetres: 2100 },
    landmark: {
      ...RING_MIDDLE,
      radius: 1450,
      depth: RING_DEPTH,
      parts: [{ model: 'ring' }, { model: 'lamp', spin: -0.05 }],
    },
    // oxfmt-ignore
    scatters: [
      { models: ['province', 'shire'], cellMetres: 980, chance: 0.9, jitter: 0.07, depth: [480, 720], scale: [1, 1.2], heading },
      { models: ['shire'], cellMetres: 1900, chance: 0.7, jitter: 0.2, depth: [1550, 1700], scale: [1.4, 1.8], heading },
    ],
    haze: [
      {
        colour: [0.06, 0.035, 0.11],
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
        count: 50,
        colours: [
          [0.8, 0.66, 0.5],
          [0.6, 0.5, 0.8],
        ],
        alpha: 0.13,
        size: [0.002, 0.0035],
        parallax: [0.3, 0.8],
        velocity: downstream(0.25),
        stretch: 40,
      },
    ],
    paintLights: (lights) =>
      lights.glow([RING_MIDDLE.x, RING_MIDDLE.y - LAMP_METRES * HEIGHT_SKEW, -RING_DEPTH - LAMP_METRES], 460, GOLD, {
        alpha: 0.14,
      }),
  },
  buildRocks,
  buildFarModels: () => ({
    ring: buildRing(),
    lamp: buildLamp(),
    province: buildRibbon({ course: arcCourse(900, 140, 0.7), seed: 1, plots: [16, 5], cities: [0.36, 0.66] }),
    shire: buildRibbon({ course: arcCourse(820, 120, 0.8), seed: 4, plots: [14, 4], cities: [0.5] }),
  }),
};
