import { notes, repeated } from '@assets/sounds/layer-builders';
import type { Sound, SoundLayer } from '@assets/sounds/sound';

/** The spring sounds lower as each barnacle frees more of it. */
const SPRING_PITCHES = [440, 392, 330, 294, 220, 196];

const thud = (from: number): SoundLayer => ({ wave: 'sine', from, to: from / 3, seconds: 0.2, gain: 0.3 });
const boing = (pitch: number): SoundLayer[] =>
  [0, 1, 2, 3].map((wobble) => ({
    wave: 'triangle',
    from: pitch * 0.7,
    to: pitch * 1.2,
    delay: wobble * 0.09,
    seconds: 0.14,
    gain: 0.16 - wobble * 0.035,
  }));

/** By the name of the effect that plays each. */
export const UNDERTOW_SOUNDS: Readonly<Record<string, Sound>> = {
  postHorn: { layers: notes('sawtooth', [392, 523, 659, 523, 784], { step: 0.13, ring: 0.22, gain: 0.06 }) },
  sackSpills: { layers: [thud(190)] },
  sackCaught: { layers: notes('triangle', [659, 880], { step: 0.05, ring: 0.14, gain: 0.11 }) },
  posted: {
    layers: [...repeated([0, 0.16], thud(260)), { wave: 'sine', from: 2093, delay: 0.34, seconds: 0.7, gain: 0.08 }],
  },
  lettersFly: { layers: [{ wave: 'hiss', from: 1800, to: 5200, seconds: 1.1, gain: 0.12, attack: 0.4 }] },
  hookSets: { layers: [{ wave: 'square', from: 1500, to: 300, seconds: 0.12, gain: 0.08 }, thud(220)] },
  reelStrikes: {
    layers: notes('square', [900, 960, 1020, 1080, 1140, 1200, 1260, 1320], { step: 0.06, ring: 0.025, gain: 0.04 }),
  },
  knotTied: { layers: [{ wave: 'triangle', from: 180, to: 520, seconds: 0.25, gain: 0.2 }] },
  knotSlips: { layers: [{ wave: 'triangle', from: 520, to: 110, seconds: 0.45, gain: 0.18 }] },
  hauledOut: { layers: [{ wave: 'sine', from: 180, to: 1100, seconds: 0.16, gain: 0.25 }] },
  withdraws: { layers: [{ wave: 'sine', from: 900, to: 160, seconds: 0.3, gain: 0.18 }] },
  jawsSnap: { layers: repeated([0, 0.14], { wave: 'rumble', from: 2200, to: 200, seconds: 0.12, gain: 0.35 }) },
  snore: {
    layers: [
      { wave: 'sawtooth', from: 46, to: 68, seconds: 0.55, gain: 0.16, attack: 0.1 },
      { wave: 'sine', from: 1300, to: 700, delay: 0.6, seconds: 0.5, gain: 0.04, attack: 0.15 },
    ],
  },
  ferryBell: { layers: notes('sine', [1319, 1319], { step: 0.22, ring: 0.8, gain: 0.11 }) },
  clamShuts: { layers: [thud(150), { wave: 'hiss', from: 2600, to: 900, seconds: 0.08, gain: 0.2 }] },
  reefBell: { layers: notes('sine', [1760, 2217, 1760], { step: 0.07, ring: 0.4, gain: 0.07 }) },
  clamTastes: {
    layers: [0, 1, 2].map((gulp) => ({
      wave: 'sine',
      from: 200 + gulp * 70,
      to: 620,
      delay: gulp * 0.13,
      seconds: 0.11,
      gain: 0.18,
    })),
  },
  springHooked: { layers: boing(520) },
  ...Object.fromEntries(
    SPRING_PITCHES.map((pitch, barnacle) => [`barnacle${barnacle}`, { layers: [thud(240), ...boing(pitch)] }]),
  ),
};
