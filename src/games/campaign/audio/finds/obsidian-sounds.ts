import { boom, notes, repeated, varied } from '@assets/sounds/layer-builders';
import type { Sound } from '@assets/sounds/sound';

/** The comb's teeth, from the shortest. */
const TOOTH_PITCHES = [1175, 988, 880, 784, 659, 587];

export const TOOTH_SOUNDS: readonly Sound[] = TOOTH_PITCHES.map((pitch) => ({
  layers: [
    { wave: 'sine', from: pitch, seconds: 1.3, gain: 0.13 },
    { wave: 'triangle', from: pitch / 4, seconds: 0.7, gain: 0.08 },
  ],
}));

export const OBSIDIAN_SOUNDS = {
  whistle: { layers: repeated([0, 0.16], { wave: 'sine', from: 2300, to: 2600, seconds: 0.18, gain: 0.07 }) },
  keyLifted: varied(0.1, notes('triangle', [2637, 3136, 2349], { step: 0.04, ring: 0.15, gain: 0.06 })),
  cageOpens: {
    layers: [
      { wave: 'square', from: 180, seconds: 0.06, gain: 0.1 },
      { wave: 'sawtooth', from: 310, to: 520, seconds: 0.8, gain: 0.05, attack: 0.2, delay: 0.15 },
    ],
  },
  mirrorsTurn: { layers: notes('sine', [1760, 2217, 2637, 3520], { step: 0.05, ring: 0.5, gain: 0.05 }) },
  mirrorBreaks: {
    layers: [
      { wave: 'hiss', from: 7000, to: 3000, seconds: 0.5, gain: 0.16 },
      ...notes('triangle', [3322, 2489, 3951, 2093, 2960], { step: 0.045, ring: 0.2, gain: 0.05 }),
    ],
  },
  beamFired: varied(0.08, [{ wave: 'sawtooth', from: 1900, to: 160, seconds: 0.3, gain: 0.1 }]),
  lightNotices: varied(0.1, [
    { wave: 'square', from: 90, seconds: 0.08, gain: 0.09 },
    { wave: 'sawtooth', from: 100, to: 200, seconds: 0.5, gain: 0.04, attack: 0.1 },
  ]),
  coverReached: { layers: notes('triangle', [294, 440], { step: 0.12, ring: 0.4, gain: 0.1 }) },
  ballastAboard: varied(0.12, notes('triangle', [110, 82], { step: 0.05, ring: 0.22, gain: 0.26 })),
  feebleBlow: { layers: [{ wave: 'sine', from: 210, to: 120, seconds: 0.14, gain: 0.22 }] },
  wallFalls: {
    layers: [...boom(1.4, 0.32), ...notes('triangle', [2093, 2637, 2349, 3136], { step: 0.13, ring: 0.3, gain: 0.04 })],
  },
  sourNote: { layers: notes('sawtooth', [233, 247], { step: 0, ring: 0.45, gain: 0.06 }) },
  combRun: { layers: notes('sine', TOOTH_PITCHES.toReversed(), { step: 0.08, ring: 0.9, gain: 0.08 }) },
} as const satisfies Record<string, Sound>;
