// The music's instruments. Basses are rich in overtones, because a phone's speaker cannot play their fundamental.

import type { SoundLayer } from './sound';

export interface Instrument {
  /** The strength of each overtone, from the fundamental up. Only their proportions matter. */
  harmonics: readonly number[];
  /** Seconds to swell. */
  attack: number;
  /** Seconds in which a struck or plucked note falls to about a third. Without it, a note holds. */
  decay?: number;
  /** Seconds that it rings on after its end. */
  release: number;
  /** Hertz of a filter that opens with each note and closes again. */
  bite?: number;
  /** Cents between two copies of each note. */
  chorus?: number;
  /** Cents by which a long note wavers. */
  vibrato?: number;
  /** Cents below its pitch at which a note begins. */
  scoop?: number;
}

const HARMONIC_COUNT = 18;

/** A slope of 1 is a sawtooth, and a steeper one is darker. */
function brightHarmonics(slope: number): number[] {
  return Array.from({ length: HARMONIC_COUNT }, (_, index) => (index + 1) ** -slope);
}

/** Odd overtones only: a slope of 1 is a square wave. */
function hollowHarmonics(slope: number): number[] {
  return brightHarmonics(slope).map((strength, index) => (index % 2 === 0 ? strength : 0));
}

export const LEADS = {
  flute: { harmonics: [1, 0.32, 0.14, 0.04], attack: 0.05, release: 0.25, vibrato: 13 },
  ocarina: { harmonics: hollowHarmonics(2.1), attack: 0.04, release: 0.3, vibrato: 20, scoop: 45 },
  shawm: { harmonics: [0.8, 0.6, 0.8, 0.3, 0.3, 0.12, 0.06], attack: 0.03, release: 0.14, vibrato: 24, scoop: 90 },
  pulse: { harmonics: hollowHarmonics(1.15), attack: 0.008, release: 0.1, bite: 5200, chorus: 12 },
  trombone: { harmonics: brightHarmonics(0.9), attack: 0.09, release: 0.35, bite: 2600, chorus: 7, scoop: 35 },
  celesta: { harmonics: [1, 0, 0, 0.3, 0, 0, 0, 0.06], attack: 0.003, decay: 0.75, release: 1.3 },
  fiddle: { harmonics: brightHarmonics(1.3), attack: 0.025, release: 0.1, vibrato: 18 },
  theremin: { harmonics: [1, 0.45, 0.08], attack: 0.14, release: 0.6, vibrato: 30, scoop: 120 },
  trumpet: { harmonics: brightHarmonics(1), attack: 0.025, release: 0.18, bite: 5000, chorus: 6, vibrato: 9 },
  horn: { harmonics: [1, 0.8, 0.45, 0.22, 0.1, 0.05], attack: 0.06, release: 0.22, chorus: 5 },
  cello: { harmonics: brightHarmonics(1.15), attack: 0.08, release: 0.25, vibrato: 14 },
  clarinet: { harmonics: hollowHarmonics(1.25), attack: 0.04, release: 0.16 },
} as const satisfies Record<string, Instrument>;

export const PADS = {
  warm: { harmonics: brightHarmonics(1.9), attack: 0.5, release: 0.9, chorus: 9 },
  water: { harmonics: hollowHarmonics(1.7), attack: 0.45, release: 0.8, chorus: 18 },
  harmonium: { harmonics: [1, 0.5, 0.5, 0.15, 0.2, 0.08], attack: 0.25, release: 0.4, chorus: 5 },
  saws: { harmonics: brightHarmonics(1.3), attack: 0.12, release: 0.35, chorus: 15 },
  choir: { harmonics: [1, 0.7, 0.5, 0.08, 0.03, 0, 0, 0, 0.04, 0.05], attack: 0.8, release: 1.2, chorus: 11 },
  glass: { harmonics: [0.5, 1, 0, 0.4, 0, 0, 0, 0.12], attack: 0.6, release: 1.1, chorus: 6 },
  strings: { harmonics: brightHarmonics(1.5), attack: 0.18, release: 0.45, chorus: 11 },
  organ: { harmonics: [1, 0.7, 0.3, 0.4, 0, 0.15, 0, 0.15], attack: 0.7, release: 1, chorus: 4 },
} as const satisfies Record<string, Instrument>;

export const BASSES = {
  round: { harmonics: brightHarmonics(1.25), attack: 0.008, decay: 0.6, release: 0.1, bite: 1600 },
  rubber: { harmonics: hollowHarmonics(0.9), attack: 0.012, decay: 0.7, release: 0.1, bite: 1300 },
  twang: { harmonics: brightHarmonics(0.7), attack: 0.004, decay: 0.35, release: 0.08, bite: 2200 },
  acid: { harmonics: brightHarmonics(0.85), attack: 0.004, release: 0.05, bite: 2400 },
  growl: { harmonics: brightHarmonics(0.75), attack: 0.015, release: 0.12, bite: 1500, chorus: 20 },
} as const satisfies Record<string, Instrument>;

export const PLUCKS = {
  harp: { harmonics: brightHarmonics(1.8), attack: 0.004, decay: 0.25, release: 0.4 },
  droplet: { harmonics: [1, 0.1, 0.2], attack: 0.006, decay: 0.14, release: 0.25, scoop: 160 },
  oud: { harmonics: [1, 0.9, 0.7, 0.3, 0.35, 0.2, 0.1, 0.1], attack: 0.002, decay: 0.12, release: 0.15 },
  spark: { harmonics: brightHarmonics(1), attack: 0.002, decay: 0.09, release: 0.08 },
  anvil: { harmonics: [1, 0, 0.6, 0, 0, 0.4, 0, 0, 0, 0, 0.25], attack: 0.002, decay: 0.16, release: 0.3 },
  icicle: { harmonics: [0.3, 1, 0, 0, 0, 0.25], attack: 0.002, decay: 0.16, release: 0.4 },
  marimba: { harmonics: [1, 0, 0, 0.45, 0, 0, 0, 0, 0, 0.1], attack: 0.002, decay: 0.1, release: 0.15 },
  pulsar: { harmonics: hollowHarmonics(1.4), attack: 0.02, decay: 0.16, release: 0.2 },
} as const satisfies Record<string, Instrument>;

/** Kick, snare, hat, open hat, tom, low tom and crash. */
export const DRUMS: Readonly<Record<string, readonly SoundLayer[]>> = {
  k: [
    { wave: 'sine', from: 170, to: 42, seconds: 0.26, gain: 1 },
    { wave: 'triangle', from: 700, to: 160, seconds: 0.05, gain: 0.45 },
  ],
  s: [
    { wave: 'hiss', from: 2600, to: 1500, seconds: 0.2, gain: 1.3 },
    { wave: 'triangle', from: 330, to: 190, seconds: 0.11, gain: 0.5 },
  ],
  h: [{ wave: 'hiss', from: 7600, seconds: 0.06, gain: 0.36, attack: 0.001 }],
  o: [{ wave: 'hiss', from: 6800, seconds: 0.28, gain: 0.3 }],
  t: [{ wave: 'triangle', from: 420, to: 210, seconds: 0.24, gain: 0.8 }],
  l: [
    { wave: 'triangle', from: 240, to: 90, seconds: 0.42, gain: 0.95 },
    { wave: 'rumble', from: 1500, to: 300, seconds: 0.16, gain: 0.9 },
  ],
  c: [{ wave: 'hiss', from: 6000, to: 3600, seconds: 1.5, gain: 0.6 }],
};
