import { notes } from '@assets/sounds/layer-builders';
import type { Sound } from '@assets/sounds/sound';
import { TUNE_PITCHES, WHOLE_TUNE_PITCHES } from './oriels-tune';

const chime = (pitch: number): Sound => ({
  layers: notes('sine', [pitch, pitch * 2], { step: 0, ring: 1.1, gain: 0.1 }),
});

export const DANCE_CHIMES: readonly Sound[] = TUNE_PITCHES.map(chime);
/** From the lowest. */
export const NURSERY_BELLS: readonly Sound[] = [587, 659, 784, 880, 988].map(chime);

export const ECLIPSE_SOUNDS = {
  minuteEnds: { layers: notes('triangle', [659, 523, 587, 392], { step: 0.4, ring: 1.2, gain: 0.12 }) },
  unveiled: { layers: [{ wave: 'sawtooth', from: 90, to: 700, seconds: 0.3, gain: 0.1 }] },
  veiled: { layers: [{ wave: 'sawtooth', from: 700, to: 70, seconds: 0.5, gain: 0.08 }] },
  canDropped: { layers: [{ wave: 'sine', from: 1400, to: 500, seconds: 1.4, gain: 0.05 }] },
  canLost: { layers: notes('square', [196, 147], { step: 0.1, ring: 0.15, gain: 0.05 }) },
  canCaught: { layers: [{ wave: 'sawtooth', from: 160, to: 640, seconds: 0.6, gain: 0.09 }] },
  bobSlips: { layers: [{ wave: 'triangle', from: 620, to: 150, seconds: 0.5, gain: 0.12 }] },
  stillOpens: {
    layers: notes('triangle', [1568, 1175, 1760, 1319, 2093, 1397], { step: 0.06, ring: 0.4, gain: 0.07 }),
  },
  eggKnocks: { layers: notes('triangle', [131, 131], { step: 0.2, ring: 0.14, gain: 0.3 }) },
  hatches: {
    ignoresVoiceLimit: true,
    layers: notes('triangle', WHOLE_TUNE_PITCHES, { step: 0.3, ring: 1.1, gain: 0.14 }),
  },
} satisfies Record<string, Sound>;
