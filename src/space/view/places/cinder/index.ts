// Cinder: the cracked crust of a dying sun, and the forge that draws on it.

import type { FarLights } from '@/engine/render/far-lights';
import type { Place } from '../place';
import { buildRaft } from './crust';
import { buildForgeModels, SUN_FORGE } from './forge';
import { CINDER_PALETTE } from './palette';
import { buildRocks } from './rocks';

function paintForgeGlow(lights: FarLights): void {
  const { x, y, depth } = SUN_FORGE;
  const swell = lights.view.calm ? 0 : Math.sin(lights.view.seconds * 0.8);
  lights.glow([x, y, 40 - depth], 460, [1, 0.36, 0.08], { alpha: 0.11 + 0.02 * swell });
}

// oxfmt-ignore
export const CINDER: Place = {
  palette: CINDER_PALETTE,
  cloudOffset: { x: 0.32, y: 0.69 },
  // The light comes from the north, as the flares do, so shadows fall the way that a rock's shade does.
  lighting: { bearing: 1.65, elevation: 0.78, key: [1.12, 1.02, 0.92], ambient: [0.26, 0.26, 0.33], rim: [0.3, 0.13, 0.05] },
  grade: { lift: [0.008, 0.002, 0.004], gain: [1.02, 1, 0.98], saturation: 1.02 },
  far: {
    fog: { colour: [0.16, 0.04, 0.03], least: 0.14, depthMetres: 2400 },
    landmark: SUN_FORGE,
    scatters: [
      { models: ['ventRaft', 'chimneyRaft'], cellMetres: 960, jitter: 0.16, depth: [560, 760], scale: [1.08, 1.28] },
      { models: ['deepRaft'], cellMetres: 1700, chance: 0.7, jitter: 0.2, depth: [1350, 1650], scale: [1.3, 1.6], underLandmark: true },
    ],
    haze: [
      { colour: [0.035, 0.03, 0.038], opacity: 0.36, cover: 0.45, depth: 240, metres: [2600, 1300], bearing: 1.3, speed: 34 },
      { colour: [0.06, 0.016, 0.003], opacity: 0.04, cover: 0.55, depth: 420, metres: [2000, 2000], bearing: 1.9, speed: 16 },
    ],
    weather: [
      { shape: 'dot', count: 70, colours: [[1, 0.36, 0.08], [0.9, 0.22, 0.05]], alpha: 0.6, size: [0.004, 0.007], parallax: [0.5, 1.1], velocity: { x: 0.025, y: 0.13 }, stretch: 2.6, sway: 0.025, twinkle: 0.8 },
      { shape: 'shard', count: 70, colours: [[0.5, 0.24, 0.14]], alpha: 0.3, size: [0.004, 0.009], parallax: [0.6, 1.2], velocity: { x: 0.03, y: 0.05 }, sway: 0.04, spin: 2 },
    ],
    paintLights: paintForgeGlow,
  },
  buildRocks,
  buildFarModels: () => ({
    ventRaft: buildRaft({ seed: 1, plates: 24, chimneyEvery: 17, vent: true }),
    chimneyRaft: buildRaft({ seed: 2, plates: 22, chimneyEvery: 9 }),
    deepRaft: buildRaft({ seed: 3, plates: 10, chimneyEvery: 7 }),
    ...buildForgeModels(),
  }),
};
