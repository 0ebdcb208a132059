// Stormglass: spiral thunderheads round coil masts, in slanting rain.

import type { Place } from '../place';
import { buildSpiral } from './clouds';
import { paintLightning } from './lightning';
import { STORMGLASS_PALETTE } from './palette';
import { buildFulgurites } from './rocks';
import { buildCasing, buildInnerRotor, buildMast, buildOuterRotor } from './storm-engine';

export const STORMGLASS: Place = {
  palette: STORMGLASS_PALETTE,
  cloudOffset: { x: -0.26, y: 0.45 },
  lighting: {
    bearing: 1.1,
    elevation: 0.8,
    key: [1.04, 1.02, 1.06],
    ambient: [0.2, 0.19, 0.34],
    rim: [0.26, 0.2, 0.62],
  },
  grade: { lift: [0.004, 0, 0.012], gain: [1, 0.99, 1.03], saturation: 1 },
  far: {
    fog: { colour: [0.06, 0.045, 0.14], least: 0.25, depthMetres: 1900 },
    landmark: {
      x: -520,
      y: 620,
      radius: 1000,
      depth: 430,
      parts: [
        { model: 'casing' },
        { model: 'outerRotor', spin: -0.09 },
        { model: 'innerRotor', spin: 0.16 },
        { model: 'cyclone', spin: -0.025 },
      ],
    },
    scatters: [
      { models: ['thunderhead'], cellMetres: 900, jitter: 0.16, depth: [450, 750], scale: [0.95, 1.25], spin: 0.05 },
    ],
    haze: [
      {
        colour: [0.13, 0.11, 0.24],
        opacity: 0.45,
        cover: 0.55,
        depth: 330,
        metres: [2000, 1400],
        bearing: 4.2,
        speed: 26,
      },
    ],
    weather: [
      {
        shape: 'dot',
        count: 420,
        colours: [[0.55, 0.6, 0.9]],
        alpha: 0.22,
        size: [0.0025, 0.004],
        parallax: [0.45, 1],
        velocity: { x: -0.75, y: -1.2 },
        stretch: 16,
      },
    ],
    paintLights: paintLightning,
  },
  buildRocks: buildFulgurites,
  buildFarModels: () => ({
    casing: buildCasing(),
    outerRotor: buildOuterRotor(),
    innerRotor: buildInnerRotor(),
    cyclone: buildSpiral({
      seed: 2,
      arms: 7,
      billowsPerArm: 22,
      radii: [690, 1050],
      sweep: 1.7,
      billowMetres: 110,
      funnelMetres: 120,
    }),
    thunderhead: buildSpiral({
      seed: 1,
      arms: 3,
      billowsPerArm: 26,
      radii: [70, 460],
      sweep: 4.6,
      billowMetres: 88,
      funnelMetres: 160,
    }).add(buildMast(300, 4), { at: [0, 0, -60] }),
  }),
};
