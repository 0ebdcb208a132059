import { boom, notes, repeated, varied } from '@assets/sounds/layer-builders';
import type { Sound, SoundLayer } from '@assets/sounds/sound';
import { TUNE_PITCHES } from './oriels-tune';

const CRACK: SoundLayer = { wave: 'hiss', from: 6000, to: 1400, seconds: 0.22, gain: 0.16 };
const BELL_STROKES = [0, 0.05, 0.1, 0.15, 0.2, 0.45, 0.5, 0.55, 0.6, 0.65];

export const STORMGLASS_SOUNDS = {
  switchThrown: varied(0.1, notes('square', [140, 1100], { step: 0.04, ring: 0.04, gain: 0.04 })),
  deckLit: {
    layers: [
      { wave: 'sawtooth', from: 50, to: 120, seconds: 1, gain: 0.08, attack: 0.3 },
      ...notes('sine', [350, 440], { step: 0, ring: 1.1, gain: 0.08 }),
    ],
  },
  phoneRings: { layers: repeated(BELL_STROKES, { wave: 'triangle', from: 1480, seconds: 0.12, gain: 0.07 }) },
  zap: varied(0.2, [CRACK, { wave: 'sawtooth', from: 420, to: 90, seconds: 0.2, gain: 0.06 }]),
  loopShuts: { layers: [CRACK, { wave: 'sawtooth', from: 110, to: 880, seconds: 0.35, gain: 0.1 }] },
  unravels: {
    layers: notes('triangle', [1319, 1175, 988, 880, 740, 587, 494], { step: 0.05, ring: 0.12, gain: 0.09 }),
  },
  boltEarthed: {
    layers: [CRACK, ...repeated([0.2, 0.3, 0.4, 0.5], { wave: 'square', from: 260, seconds: 0.03, gain: 0.06 })],
  },
  thunderclap: { layers: [CRACK, ...boom(1.1, 0.28)] },
  farThunder: varied(0.25, [CRACK, { wave: 'rumble', from: 420, to: 70, seconds: 2.2, gain: 0.16, attack: 0.4 }]),
  bottled: { layers: [{ wave: 'sine', from: 300, to: 1500, seconds: 0.45, gain: 0.12 }] },
  uncorked: {
    layers: [
      { wave: 'sine', from: 700, to: 180, seconds: 0.09, gain: 0.25 },
      { wave: 'hiss', from: 2500, to: 7000, seconds: 1.1, gain: 0.09, delay: 0.08 },
    ],
  },
} as const satisfies Record<string, Sound>;

/** The first phrase of Oriel's tune, a note for each hush. */
export const HUSH_SOUNDS: readonly Sound[] = TUNE_PITCHES.map((pitch) => ({
  layers: notes('sine', [pitch, pitch / 2], { step: 0, ring: 1.6, gain: 0.12 }),
}));
