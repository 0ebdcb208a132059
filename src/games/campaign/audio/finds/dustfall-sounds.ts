import { boom, notes, repeated } from '@assets/sounds/layer-builders';
import type { Sound, SoundLayer } from '@assets/sounds/sound';
import { TUNE_PITCHES, WHOLE_TUNE_PITCHES } from './oriels-tune';

/** Each picture plays more of Oriel's tune. */
const BARS = [TUNE_PITCHES.slice(0, 2), TUNE_PITCHES, WHOLE_TUNE_PITCHES];

const wood = (from: number): SoundLayer => ({ wave: 'triangle', from, to: from * 0.6, seconds: 0.07, gain: 0.28 });
const sandHiss = (seconds: number, gain: number): SoundLayer => ({ wave: 'hiss', from: 3800, to: 1500, seconds, gain });

/** By the name of the effect that plays each. */
export const DUSTFALL_SOUNDS: Readonly<Record<string, Sound>> = {
  echo: {
    layers: [0.12, 0.06, 0.03].map((gain, echo) => ({
      wave: 'sine',
      from: 1245,
      delay: 0.3 + echo * 0.25,
      seconds: 0.4,
      gain,
    })),
  },
  dugUp: { layers: [sandHiss(0.9, 0.2), ...notes('triangle', [392, 587], { step: 0.1, ring: 0.4, gain: 0.12 })] },
  rainFalls: {
    layers: [
      { ...sandHiss(2.6, 0.16), attack: 0.8 },
      ...notes('sine', [1319, 988, 1568, 1175], { step: 0.21, ring: 0.12, gain: 0.07 }),
    ],
  },
  towedOff: { layers: notes('sawtooth', [110, 110], { step: 0.5, ring: 0.42, gain: 0.1 }) },
  thump: { layers: [{ wave: 'sine', from: 110, to: 42, seconds: 0.18, gain: 0.3 }] },
  groundSwells: { layers: [{ wave: 'rumble', from: 120, to: 700, seconds: 1, gain: 0.3, attack: 0.6 }] },
  erupts: { layers: boom(0.5, 0.3) },
  clang: { layers: notes('triangle', [311, 466, 739, 1109], { step: 0, ring: 1.3, gain: 0.09 }) },
  withdraws: { layers: [{ wave: 'sawtooth', from: 320, to: 60, seconds: 0.7, gain: 0.09 }] },
  clodThrown: { layers: [{ wave: 'sine', from: 1500, to: 600, seconds: 1.7, gain: 0.04 }] },
  clodLands: { layers: [wood(130), sandHiss(0.3, 0.14)] },
  knock: { layers: repeated([0, 0.16, 0.32], wood(420)) },
  timberLifted: { layers: [wood(330)] },
  timberSet: { layers: repeated([0, 0.11], wood(220)) },
  timberSnaps: { layers: [wood(700), sandHiss(0.12, 0.3)] },
  roofFalls: { layers: boom(0.9, 0.28) },
  sentryAims: { layers: [{ wave: 'triangle', from: 220, to: 880, seconds: 2.3, gain: 0.05, attack: 1.8 }] },
  sentrySighs: { layers: [{ wave: 'triangle', from: 620, to: 180, seconds: 0.5, gain: 0.1 }] },
  plugChips: { layers: [wood(260), sandHiss(0.2, 0.16)] },
  plugCrumbles: { layers: boom(0.7, 0.3) },
  payday: { layers: notes('sine', [2093, 2637, 2349, 3136, 2637, 3520], { step: 0.06, ring: 0.3, gain: 0.06 }) },
  swept: { layers: [sandHiss(0.14, 0.05)] },
  devilBursts: { layers: [{ wave: 'rumble', from: 2600, to: 300, seconds: 0.4, gain: 0.22 }] },
  cylinderTurns: { layers: [...repeated([0, 0.1, 0.2, 0.3], wood(520)), sandHiss(0.9, 0.18)] },
  ...Object.fromEntries(
    BARS.map((pitches, bar) => [`bar${bar}`, { layers: notes('sine', pitches, { step: 0.3, ring: 1.1, gain: 0.13 }) }]),
  ),
};

/** A shot, and the till that counts it. */
export const PAY_SHELL_SOUND: Sound = {
  layers: [...boom(0.3, 0.3), { wave: 'sine', from: 2637, delay: 0.25, seconds: 0.4, gain: 0.05 }],
};
