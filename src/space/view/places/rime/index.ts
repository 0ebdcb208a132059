// Rime is a field of frost. Its ground is dim and blue, so that the white ship and the solid ice stand out.

import type { Place } from '../place';
import { buildNeedleFloe, frostStar } from './ice';
import { buildCavern, buildHeart, CAVERN, paintColdLight } from './landmark';
import { RIME_PALETTE } from './palette';
import { buildRocks } from './rocks';

export const RIME: Place = {
  palette: RIME_PALETTE,
  cloudOffset: { x: -0.32, y: 0.69 },
  lighting: {
    bearing: 0.85,
    elevation: 0.68,
    key: [1.04, 1.05, 1.1],
    ambient: [0.16, 0.21, 0.36],
    rim: [0.14, 0.22, 0.44],
  },
  grade: { lift: [0, 0.003, 0.014], gain: [0.98, 1, 1.04], saturation: 0.96 },
  far: {
    fog: { colour: [0.04, 0.08, 0.16], least: 0.3, depthMetres: 2100 },
    // oxfmt-ignore
    scatters: [
      { models: ['fernStar'], cellMetres: 1100, chance: 0.75, jitter: 0.25, depth: [520, 600], scale: [1.2, 1.7], tilt: 0.12, spin: 0.02 },
      { models: ['needleFloe'], cellMetres: 1000, jitter: 0.16, depth: [700, 900], scale: [1.1, 1.45] },
      { models: ['plainStar'], cellMetres: 1500, chance: 0.7, jitter: 0.35, depth: [1400, 1550], scale: [1.9, 3], tilt: 0.12, underLandmark: true },
    ],
    landmark: CAVERN,
    // oxfmt-ignore
    haze: [
      { colour: [0.02, 0.13, 0.13], opacity: 0, cover: 0.36, veins: 0.9, depth: 900, metres: [24000, 7000], bearing: 0.5, speed: 30 },
      { colour: [0.06, 0.03, 0.13], opacity: 0.05, cover: 0.45, depth: 600, metres: [7000, 1100], bearing: 1.9, speed: 20 },
    ],
    // oxfmt-ignore
    weather: [
      { shape: 'dot', count: 90, colours: [[0.4, 0.56, 0.85]], alpha: 0.28, size: [0.003, 0.006], parallax: [0.5, 1.1], velocity: { x: -0.05, y: -0.12 }, sway: 0.02 },
      { shape: 'flake', count: 36, colours: [[0.45, 0.62, 0.9]], alpha: 0.36, size: [0.011, 0.018], parallax: [0.7, 1.25], velocity: { x: -0.05, y: -0.1 }, sway: 0.03, spin: 0.7 },
    ],
    paintLights: paintColdLight,
  },
  buildRocks,
  buildFarModels: () => ({
    fernStar: frostStar([34, 66, 58, 40, 22]),
    plainStar: frostStar([50, 62, 32]),
    needleFloe: buildNeedleFloe(),
    cavern: buildCavern(),
    heart: buildHeart(),
  }),
};
