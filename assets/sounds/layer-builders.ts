// Groups of layers that many sounds share.

import type { SoundLayer } from './sound';

/** `step` is the seconds from one note to the next, and `ring` the seconds that each lasts. */
interface NoteTiming {
  step: number;
  ring: number;
  gain: number;
}

export function notes(
  wave: SoundLayer['wave'],
  pitches: readonly number[],
  { step, ring, gain }: NoteTiming,
): SoundLayer[] {
  return pitches.map((from, index) => ({ wave, from, delay: index * step, seconds: ring, gain }));
}

export function boom(seconds: number, gain: number): SoundLayer[] {
  return [
    { wave: 'rumble', from: 2600, to: 110, seconds, gain },
    { wave: 'sine', from: 150, to: 34, seconds: seconds * 0.8, gain: gain * 0.8 },
    { wave: 'hiss', from: 3600, to: 900, seconds: seconds * 0.3, gain: gain * 0.5 },
  ];
}
