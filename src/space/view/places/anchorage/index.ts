import { buildRockMesh } from '@/engine/render/meshes/rock-mesh';
import { DAYLIGHT, NEUTRAL_GRADE } from '@/engine/render/scene-theme';
import { block, lathe, tube } from '@/engine/render/meshes/shapes';
import type { Place } from '../place';
import { ANCHORAGE_PALETTE } from './palette';

export const ANCHORAGE: Place = {
  palette: ANCHORAGE_PALETTE,
  cloudOffset: { x: 0, y: 0 },
  lighting: DAYLIGHT,
  grade: NEUTRAL_GRADE,
  far: {
    fog: { colour: [0.04, 0.06, 0.14], least: 0.4, depthMetres: 1400 },
    landmark: { x: 500, y: 700, radius: 700, depth: 320, parts: [{ model: 'ring', spin: 0.02 }] },
    scatters: [
      {
        models: ['dock'],
        cellMetres: 420,
        chance: 0.7,
        jitter: 0.2,
        depth: [420, 900],
        scale: [1, 1.5],
        heading: 'square',
      },
    ],
    haze: [
      { colour: [0.06, 0.1, 0.2], opacity: 0.3, cover: 0.5, depth: 150, metres: [1600, 1600], bearing: 0.4, speed: 12 },
    ],
    weather: [
      {
        shape: 'shard',
        count: 120,
        colours: [[0.5, 0.7, 1]],
        alpha: 0.4,
        size: [0.004, 0.01],
        parallax: [0.4, 0.9],
        velocity: { x: 0.03, y: 0 },
        spin: 1,
      },
    ],
  },
  buildRocks: () => ({
    asteroids: [buildRockMesh(3, 'asteroid'), buildRockMesh(4, 'asteroid'), buildRockMesh(5, 'asteroid')],
    ore: buildRockMesh(11, 'ore'),
  }),
  buildFarModels: () => {
    const steel = { finish: 'plated', colour: [0.4, 0.5, 0.7] } as const;
    const lamp = { finish: 'pulsing', colour: [0.3, 0.6, 0.9] } as const;
    return {
      ring: lathe(
        [
          [600, -80],
          [600, 0],
          [520, 20],
          [480, 0],
          [480, -80],
        ],
        36,
        steel,
      ),
      dock: block([220, 70, 90], steel)
        .add(block([30, 30, 240], steel, 0.6), { at: [60, 0, 0] })
        .add(block([120, 4, 2], lamp), { at: [-30, 0, 90] })
        .add(
          tube(
            [
              [0, 0, 40],
              [0, 160, 40],
              [60, 200, 60],
            ],
            10,
            steel,
          ),
        ),
    };
  },
};
