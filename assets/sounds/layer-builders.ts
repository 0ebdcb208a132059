// Builders for sounds, and for the groups of layers that many of them share.

import type { Sound, SoundLayer } from './sound';

/** A sound that the player must hear, so it plays even when the mixer's voice limit is reached. */
export function essential(layers: readonly SoundLayer[]): Sound {
  return { ignoresVoiceLimit: true, layers };
}

/** A sound that repeats often, so its pitch varies by this share from one play to the next. */
export function varied(pitchVariation: number, layers: readonly SoundLayer[]): Sound {
  return { pitchVariation, layers };
}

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

export function repeated(delays: readonly number[], layer: SoundLayer): SoundLayer[] {
  return delays.map((delay) => ({ ...layer, delay }));
}

export function boom(seconds: number, gain: number): SoundLayer[] {
  return [
    { wave: 'rumble', from: 2600, to: 110, seconds, gain },
    { wave: 'sine', from: 150, to: 34, seconds: seconds * 0.8, gain: gain * 0.8 },
    { wave: 'hiss', from: 3600, to: 900, seconds: seconds * 0.3, gain: gain * 0.5 },
  ];
}
