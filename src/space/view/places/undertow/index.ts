// Undertow is a reef. Its ground is indigo and violet, so that the teal of its currents stands out.

import type { Place } from '../place';
import { buildShell, buildShoal } from './landmark';
import { UNDERTOW_PALETTE } from './palette';
import { buildCoralHead, buildKelp, buildThicket } from './reef';
import { buildRocks } from './rocks';

export const UNDERTOW: Place = {
  palette: UNDERTOW_PALETTE,
  cloudOffset: { x: -0.3, y: 0.21 },
  lighting: {
    bearing: 1.9,
    elevation: 0.88,
    key: [1, 1.06, 1.04],
    ambient: [0.14, 0.21, 0.34],
    rim: [0.06, 0.34, 0.5],
  },
  grade: { lift: [0, 0.004, 0.012], gain: [0.98, 1.01, 1.03], saturation: 1.05 },
  far: {
    fog: { colour: [0.018, 0.09, 0.19], least: 0.31, depthMetres: 1750 },
    // oxfmt-ignore
    scatters: [
      { models: ['coralHead'], cellMetres: 730, jitter: 0.25, depth: [480, 760], scale: [1.05, 1.5] },
      { models: ['kelp'], cellMetres: 820, chance: 0.75, jitter: 0.35, depth: [440, 560], scale: [0.9, 1.2], heading: [0.9, 1.5] },
      { models: ['thicket'], cellMetres: 1150, jitter: 0.3, depth: [1150, 1400], scale: [2.2, 3], heading: [-0.6, 0.4], underLandmark: true },
    ],
    landmark: { x: -400, y: 340, radius: 860, depth: 520, parts: [{ model: 'shell' }, { model: 'shoal', spin: 0.07 }] },
    // oxfmt-ignore
    haze: [
      { colour: [0.025, 0.055, 0.1], opacity: 0, cover: 0.24, veins: 1, depth: 380, metres: [1900, 1500], bearing: 0.6, speed: 14 },
      { colour: [0.01, 0.05, 0.09], opacity: 0.15, cover: 0.5, depth: 200, metres: [9000, 900], bearing: 1.9, speed: 10 },
    ],
    // oxfmt-ignore
    weather: [
      { shape: 'bubble', count: 60, colours: [[0.4, 0.75, 0.9]], alpha: 0.34, size: [0.009, 0.026], parallax: [0.45, 1.1], velocity: { x: 0.01, y: 0.09 }, sway: 0.015 },
      { shape: 'dot', count: 70, colours: [[0.2, 0.6, 0.8], [0.4, 0.4, 0.9]], alpha: 0.35, size: [0.003, 0.006], parallax: [0.4, 0.8], sway: 0.03, twinkle: 0.9 },
    ],
  },
  buildRocks,
  buildFarModels: () => ({
    coralHead: buildCoralHead(),
    kelp: buildKelp(),
    thicket: buildThicket(),
    shell: buildShell(),
    shoal: buildShoal(),
  }),
};
