import { boom, notes, varied } from '@assets/sounds/layer-builders';
import type { Sound } from '@assets/sounds/sound';

const RAY_PITCHES = [294, 349, 440, 587];

/** The rays sing a higher note for each figure. */
export const RAY_SONGS: readonly Sound[] = RAY_PITCHES.map((pitch) => ({
  layers: [
    { wave: 'sine', from: pitch * 0.75, to: pitch, seconds: 1.4, gain: 0.13, attack: 0.3 },
    { wave: 'triangle', from: pitch * 1.5, to: pitch * 2, seconds: 1.2, gain: 0.05, attack: 0.4, delay: 0.25 },
  ],
}));

export const SIDE_EVENT_SOUNDS = {
  takenAboard: varied(0.15, [{ wave: 'sine', from: 330, to: 880, seconds: 0.16, gain: 0.13 }]),
  bailedOut: { layers: [{ wave: 'triangle', from: 1200, to: 180, seconds: 0.5, gain: 0.1 }] },
  airlock: {
    layers: [
      { wave: 'hiss', from: 3200, to: 900, seconds: 0.35, gain: 0.1 },
      ...notes('triangle', [659, 880], { step: 0.1, ring: 0.3, gain: 0.1 }),
    ],
  },
  tearing: varied(0.2, [{ wave: 'hiss', from: 900, to: 3600, seconds: 0.25, gain: 0.2 }]),
  alarm: { layers: notes('sawtooth', [466, 330, 466, 330], { step: 0.14, ring: 0.16, gain: 0.07 }) },
  prize: { layers: notes('triangle', [523, 659, 784, 1047], { step: 0.07, ring: 0.4, gain: 0.11 }) },
  cutting: varied(0.12, [{ wave: 'sawtooth', from: 620, to: 700, seconds: 0.24, gain: 0.03, attack: 0.04 }]),
  geyser: { layers: [{ wave: 'hiss', from: 500, to: 4200, seconds: 0.8, gain: 0.24, attack: 0.04 }] },
  iceBreaking: {
    layers: [...boom(0.7, 0.2), ...notes('sine', [2093, 2637, 1760, 3136], { step: 0.06, ring: 0.4, gain: 0.05 })],
  },
  till: {
    layers: [
      { wave: 'rumble', from: 1500, to: 500, seconds: 0.08, gain: 0.2 },
      { wave: 'sine', from: 2349, seconds: 0.7, gain: 0.08, delay: 0.08 },
    ],
  },
  whistle: { layers: notes('sine', [2217, 2349, 2217, 2349], { step: 0.035, ring: 0.07, gain: 0.05 }) },
  crateHooked: varied(0.2, notes('square', [392, 587], { step: 0.04, ring: 0.07, gain: 0.05 })),
  crateStolen: { layers: notes('square', [370, 247], { step: 0.07, ring: 0.12, gain: 0.06 }) },
  clank: { layers: notes('square', [196, 1175], { step: 0.03, ring: 0.14, gain: 0.07 }) },
  twang: { layers: [{ wave: 'sawtooth', from: 110, to: 440, seconds: 0.35, gain: 0.09 }] },
  creak: varied(0.25, [{ wave: 'sawtooth', from: 95, to: 130, seconds: 0.22, gain: 0.05, attack: 0.06 }]),
  sputter: { layers: notes('square', [147, 131, 110, 98, 73], { step: 0.13, ring: 0.09, gain: 0.09 }) },
  meteorBurst: varied(0.25, boom(0.35, 0.13)),
  stoneCaught: varied(0.2, notes('sine', [1319, 1976], { step: 0.04, ring: 0.25, gain: 0.08 })),
  splinters: {
    layers: [...boom(0.3, 0.2), ...notes('square', [311, 208, 262], { step: 0.05, ring: 0.06, gain: 0.07 })],
  },
  flop: { layers: [{ wave: 'sine', from: 700, to: 140, seconds: 0.6, gain: 0.08, delay: 0.25 }] },
  horns: { layers: notes('sawtooth', [349, 349, 440], { step: 0.15, ring: 0.14, gain: 0.06 }) },
  revving: { layers: [{ wave: 'sawtooth', from: 70, to: 260, seconds: 0.85, gain: 0.08, attack: 0.3 }] },
  boing: varied(0.15, [{ wave: 'sine', from: 120, to: 420, seconds: 0.28, gain: 0.22 }]),
  bell: { layers: notes('triangle', [1245, 1245], { step: 0.16, ring: 0.6, gain: 0.11 }) },
  groan: { layers: notes('triangle', [311, 294, 262], { step: 0.16, ring: 0.3, gain: 0.11 }) },
  shutter: { layers: notes('hiss', [4200, 2600], { step: 0.07, ring: 0.04, gain: 0.2 }) },
  whoop: varied(0.15, [{ wave: 'sine', from: 520, to: 1400, seconds: 0.35, gain: 0.1, attack: 0.05 }]),
} as const satisfies Record<string, Sound>;
