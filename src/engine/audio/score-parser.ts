// Reads a theme's notation into the notes that begin on each step. A bar that does not add up is an error.

import { DRUMS } from '@assets/sounds/instruments';
import type { SoundLayer } from '@assets/sounds/sound';
import { MODES, type Section, type Theme, type TunedPart } from '@assets/sounds/theme';

const LETTERS = 'CDEFGAB';
const MIDDLE_C = 60;
const OCTAVE = 12;
const STEPS_PER_EIGHTH = 2;
const STEPS_PER_QUARTER = 4;
const TRIAD = [0, 2, 4];
/** Chords are folded into the octave above these pitches, so that they move by small steps. */
const LOWEST_PITCH = { bass: 38, pad: 55, arpeggio: 57 };

export interface Note {
  part: TunedPart;
  /** A MIDI number. */
  pitch: number;
  steps: number;
}

export interface DrumHit {
  part: 'drums' | 'heavyDrums';
  drum: readonly SoundLayer[];
}

export type ScorePart = (Note | DrumHit)['part'];

export interface ScoreStep {
  sounds: (Note | DrumHit)[];
  /** Whether a beat begins here. */
  beat: boolean;
}

export interface Score {
  theme: Theme;
  stepSeconds: number;
  stepsPerBar: number;
  steps: readonly ScoreStep[];
}

/** What one part plays in one bar. A rest has no sound. */
type PartBar = { sound?: Note | DrumHit; steps: number }[];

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
function octaveShift(pitch: number, lowest: number): number {
  return Math.ceil((lowest - pitch) / OCTAVE) * OCTAVE;
}

function parseTune(theme: Theme, part: TunedPart, bar: string): PartBar {
  return [...bar.matchAll(/(\S)([,']?)(\d*)/g)].map(([, letter = '', mark, eighths]) => {
    const steps = Number(eighths || 1) * STEPS_PER_EIGHTH;
    if (letter === 'z') return { steps };
    const capital = letter.toUpperCase();
    const octaves = Number(letter !== capital) + Number(mark === "'") - Number(mark === ',');
    return { steps, sound: { part, steps, pitch: pitchOf(theme, degreeOf(theme, capital)) + octaves * OCTAVE } };
  });
}

function parsePattern(theme: Theme, part: 'bass' | 'arpeggio', bar: string, root: number): PartBar {
  const shift = octaveShift(pitchOf(theme, root), LOWEST_PITCH[part]);
  return [...bar.matchAll(/([1-9])-*|\./g)].map(([{ length: steps }, digit]) =>
    digit ? { steps, sound: { part, steps, pitch: pitchOf(theme, root + Number(digit) - 1) + shift } } : { steps },
  );
}

function parseDrums(part: DrumHit['part'], bar: string): PartBar {
  return bar.split('').map((letter) => {
    const drum = DRUMS[letter];
    if (!drum && letter !== '.') throw new Error(`"${letter}" is not a drum.`);
    return { steps: 1, sound: drum && { part, drum } };
  });
}

function parseBar(theme: Theme, section: Section, index: number, stepsPerBar: number): ScoreStep[] {
  const chords = section.chords.split(' ');
  const root = degreeOf(theme, chords[index] ?? '');
  const steps = Array.from({ length: stepsPerBar }, (): ScoreStep => ({ sounds: [], beat: false }));
  const write = (bar: string, read: (bar: string) => PartBar): void => {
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
    write(bars[index] ?? '', (bar) => parseTune(theme, part, bar));
  }
  const repeated = (pattern: string): string => {
    const bars = pattern.split('|');
    return bars[index % bars.length] ?? '';
  };
  for (const part of ['bass', 'arpeggio'] as const)
    write(repeated(section[part]), (bar) => parsePattern(theme, part, bar, root));
  write(index === chords.length - 1 ? theme.fill : repeated(section.drums), (bar) => parseDrums('drums', bar));
  write(repeated(section.heavyDrums), (bar) => parseDrums('heavyDrums', bar));
  for (const pitch of TRIAD.map((degree) => pitchOf(theme, root + degree)))
    steps[0]?.sounds.push({ part: 'pad', pitch: pitch + octaveShift(pitch, LOWEST_PITCH.pad), steps: stepsPerBar });
  let beatAt = 0;
  for (const eighths of theme.metre) {
    const step = steps[beatAt];
    if (step) step.beat = true;
    beatAt += eighths * STEPS_PER_EIGHTH;
  }
  return steps;
}

export function parseScore(theme: Theme): Score {
  const stepsPerBar = theme.metre.reduce((sum, eighths) => sum + eighths, 0) * STEPS_PER_EIGHTH;
  return {
    theme,
    stepsPerBar,
    stepSeconds: 60 / theme.quartersPerMinute / STEPS_PER_QUARTER,
    steps: theme.sections.flatMap((section) =>
      section.chords.split(' ').flatMap((_, index) => parseBar(theme, section, index, stepsPerBar)),
    ),
  };
}
