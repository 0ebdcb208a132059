// Stormglass: spiral thunderheads round coil masts, in slanting rain.

import type { Place } from '../place';
import { buildEye, buildThunderhead } from './clouds';
import { paintLightning } from './lightning';
import { STORMGLASS_PALETTE } from './palette';
import { buildRocks } from './rocks';
import { buildCasing, buildInnerRotor, buildMast, buildOuterRotor } from './storm-engine';

export const STORMGLASS: Place = {
  palette: STORMGLASS_PALETTE,
  cloudOffset: { x: -0.26, y: 0.45 },
  lighting: {
    bearing: 1.1,
    elevation: 0.8,
    key: [1.04, 1.02, 1.06],
    ambient: [0.2, 0.19, 0.34],
    rim: [0.17, 0.16, 0.4],
  },
  grade: { lift: [0.004, 0, 0.012], gain: [1, 0.99, 1.03], saturation: 1 },
  far: {
    fog: { colour: [0.06, 0.055, 0.14], least: 0.25, depthMetres: 1900 },
    landmark: {
      x: -520,
      y: 620,
      radius: 950,
      depth: 430,
      parts: [
        { model: 'casing' },
        { model: 'outerRotor', spin: -0.09 },
        { model: 'innerRotor', spin: 0.16 },
        { model: 'cyclone', spin: -0.025 },
      ],
    },
    scatters: [
      { models: ['thunderhead'], cellMetres: 940, jitter: 0.16, depth: [440, 680], scale: [1.05, 1.3], spin: 0.05 },
      {
        models: ['squall'],
        cellMetres: 1400,
        chance: 0.55,
        jitter: 0.2,
        depth: [1050, 1200],
        scale: [1.2, 1.5],
        spin: 0.03,
        underLandmark: true,
      },
    ],
    haze: [
      {
        colour: [0.12, 0.115, 0.22],
        opacity: 0.45,
        cover: 0.62,
        depth: 330,
        metres: [2000, 1400],
        bearing: 4.2,
        speed: 26,
      },
    ],
    weather: [
      {
        shape: 'dot',
        count: 240,
        colours: [[0.4, 0.36, 0.8]],
        alpha: 0.3,
        size: [0.003, 0.0045],
        parallax: [0.45, 1],
        velocity: { x: -0.75, y: -1.2 },
        stretch: 22,
      },
    ],
    paintLights: paintLightning,
  },
  buildRocks,
  buildFarModels: () => ({
    casing: buildCasing(),
    outerRotor: buildOuterRotor(),
    innerRotor: buildInnerRotor(),
    cyclone: buildThunderhead({ arms: 4, radii: [640, 1050], sweep: 2.1, girthMetres: 125, funnelMetres: 90 }),
    thunderhead: buildThunderhead({ arms: 2, radii: [72, 480], sweep: 5.6, girthMetres: 92, funnelMetres: 150 })
      .add(buildMast(380, 5), { at: [0, 0, -110], scale: [1.15, 1.15, 1] })
      .add(buildEye(170), { at: [0, 0, -215] }),
    squall: buildThunderhead({ arms: 1, radii: [80, 420], sweep: 7.5, girthMetres: 130, funnelMetres: 150 }),
  }),
};
