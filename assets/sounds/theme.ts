// The notation of music themes. Bars are separated by `|`, and a step is a sixteenth note.

import type { Instrument } from './instruments';

/** Semitones above the tonic. */
export const MODES = {
  major: [0, 2, 4, 5, 7, 9, 11],
  dorian: [0, 2, 3, 5, 7, 9, 10],
  phrygian: [0, 1, 3, 5, 7, 8, 10],
  lydian: [0, 2, 4, 6, 7, 9, 11],
  minor: [0, 2, 3, 5, 7, 8, 10],
  harmonicMinor: [0, 2, 3, 5, 7, 8, 11],
  phrygianDominant: [0, 1, 4, 5, 7, 8, 10],
  aeolianDominant: [0, 2, 4, 5, 7, 8, 10],
} as const;

/** Patterns that repeat under a section, one character a step. `.` is a rest. */
export interface Groove {
  /** A digit is a degree of the scale, counted from the chord's root, and `-` holds it. */
  bass: string;
  arpeggio: string;
  /** Letters from the drum kit. */
  drums: string;
  heavyDrums: string;
}

export interface Section extends Groove {
  /** A root for each bar. The key says what kind of triad stands on it. */
  chords: string;
  /**
   * As in ABC notation: `C` is middle C, `c` the octave above, `,` and `'` go an octave further, and `z` is a rest.
   * A number is a length in eighths. The key supplies every sharp and flat.
   */
  melody: string;
  counter: string;
}

export type TunedPart = 'pad' | 'melody' | 'bass' | 'arpeggio' | 'counter';

export interface Theme {
  /** A letter, and perhaps `#` or `b`. */
  tonic: string;
  mode: keyof typeof MODES;
  quartersPerMinute: number;
  /** The eighths in each beat of a bar. */
  metre: readonly number[];
  /** How late every second step falls, as a share of a step. */
  swing?: number;
  voices: Readonly<Record<TunedPart, Instrument>>;
  /** Multiplies the drums' pitch. Lower drums also ring for longer. */
  drumTuning: number;
  /** Takes the drums' place in each section's last bar. */
  fill: string;
  sections: readonly Section[];
}
