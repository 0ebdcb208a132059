// Reads a theme's notation into the notes that begin on each step. A bar that does not add up is an error.

import { DRUMS } from '../../assets/sounds/instruments';
import type { Layer } from '../../assets/sounds/sound';
import { MODES, type Section, type Theme, type TunedPart } from '../../assets/sounds/theme';

const LETTERS = 'CDEFGAB';
const MIDDLE_C = 60;
const OCTAVE = 12;
const STEPS_PER_EIGHTH = 2;
const STEPS_PER_QUARTER = 4;
const TRIAD = [0, 2, 4];
/** Chords are folded into the octave above these pitches, so that they move by small steps. */
const LOWEST = { bass: 38, pad: 55, arpeggio: 57 };

export interface Note {
  part: TunedPart;
  /** A MIDI number. */
  pitch: number;
  steps: number;
}

export interface Hit {
  part: 'drums' | 'heavyDrums';
  drum: readonly Layer[];
}

export type Part = (Note | Hit)['part'];

export interface Step {
  sounds: (Note | Hit)[];
  /** Whether a beat begins here. */
  beat: boolean;
}

export interface Score {
  theme: Theme;
  stepSeconds: number;
  stepsPerBar: number;
  steps: readonly Step[];
}

/** What one part plays in one bar. A rest has no sound. */
type Line = { sound?: Note | Hit; steps: number }[];

/** Degrees count from 0 at the tonic in middle C's octave, and run on into other octaves. */
function pitchOf({ tonic, mode }: Theme, degree: number): number {
  const natural = MODES.major[LETTERS.indexOf(tonic.charAt(0))] ?? 0;
  const accidental = Number(tonic.endsWith('#')) - Number(tonic.endsWith('b'));
  const octaves = Math.floor(degree / LETTERS.length);
  return MIDDLE_C + natural + accidental + octaves * OCTAVE + (MODES[mode][degree - octaves * LETTERS.length] ?? 0);
}

function degreeOf({ tonic }: Theme, letter: string): number {
  if (!/^[A-G]$/.test(letter)) throw new Error(`"${letter}" is not a note.`);
  return LETTERS.indexOf(letter) - LETTERS.indexOf(tonic.charAt(0));
}

/** The whole octaves, in semitones, that bring a pitch into the octave above `lowest`. */
function fold(pitch: number, lowest: number): number {
  return Math.ceil((lowest - pitch) / OCTAVE) * OCTAVE;
}

function readTune(theme: Theme, part: TunedPart, bar: string): Line {
  return [...bar.matchAll(/(\S)([,']?)(\d*)/g)].map(([, letter = '', mark, eighths]) => {
    const steps = Number(eighths || 1) * STEPS_PER_EIGHTH;
    if (letter === 'z') return { steps };
    const capital = letter.toUpperCase();
    const octaves = Number(letter !== capital) + Number(mark === "'") - Number(mark === ',');
    return { steps, sound: { part, steps, pitch: pitchOf(theme, degreeOf(theme, capital)) + octaves * OCTAVE } };
  });
}

function readFigure(theme: Theme, part: 'bass' | 'arpeggio', bar: string, root: number): Line {
  const shift = fold(pitchOf(theme, root), LOWEST[part]);
  return [...bar.matchAll(/([1-9])-*|\./g)].map(([{ length: steps }, digit]) =>
    digit ? { steps, sound: { part, steps, pitch: pitchOf(theme, root + Number(digit) - 1) + shift } } : { steps },
  );
}

function readDrums(part: Hit['part'], bar: string): Line {
  return bar.split('').map((letter) => {
    const drum = DRUMS[letter];
    if (!drum && letter !== '.') throw new Error(`"${letter}" is not a drum.`);
    return { steps: 1, sound: drum && { part, drum } };
  });
}

function readBar(theme: Theme, section: Section, index: number, stepsPerBar: number): Step[] {
  const chords = section.chords.split(' ');
  const root = degreeOf(theme, chords[index] ?? '');
  const steps = Array.from({ length: stepsPerBar }, (): Step => ({ sounds: [], beat: false }));
  const write = (bar: string, read: (bar: string) => Line): void => {
    let at = 0;
    for (const { sound, steps: length } of read(bar)) {
      if (sound) steps[at]?.sounds.push(sound);
      at += length;
    }
    if (at !== stepsPerBar) throw new Error(`The bar "${bar}" has ${at} steps, not ${stepsPerBar}.`);
  };
  for (const part of ['melody', 'counter'] as const) {
    const bars = section[part].split('|');
    if (bars.length !== chords.length) throw new Error(`"${section[part]}" needs a bar for each chord.`);
    write(bars[index] ?? '', (bar) => readTune(theme, part, bar));
  }
  const repeated = (pattern: string): string => {
    const bars = pattern.split('|');
    return bars[index % bars.length] ?? '';
  };
  for (const part of ['bass', 'arpeggio'] as const)
    write(repeated(section[part]), (bar) => readFigure(theme, part, bar, root));
  write(index === chords.length - 1 ? theme.fill : repeated(section.drums), (bar) => readDrums('drums', bar));
  write(repeated(section.heavyDrums), (bar) => readDrums('heavyDrums', bar));
  for (const pitch of TRIAD.map((degree) => pitchOf(theme, root + degree)))
    steps[0]?.sounds.push({ part: 'pad', pitch: pitch + fold(pitch, LOWEST.pad), steps: stepsPerBar });
  let beatAt = 0;
  for (const eighths of theme.metre) {
    const step = steps[beatAt];
    if (step) step.beat = true;
    beatAt += eighths * STEPS_PER_EIGHTH;
  }
  return steps;
}

export function readScore(theme: Theme): Score {
  const stepsPerBar = theme.metre.reduce((sum, eighths) => sum + eighths, 0) * STEPS_PER_EIGHTH;
  return {
    theme,
    stepsPerBar,
    stepSeconds: 60 / theme.quartersPerMinute / STEPS_PER_QUARTER,
    steps: theme.sections.flatMap((section) =>
      section.chords.split(' ').flatMap((_, index) => readBar(theme, section, index, stepsPerBar)),
    ),
  };
}
