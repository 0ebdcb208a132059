import { seconds } from '@/engine/sim/ticks';
import type { CreepKind } from './units';

/** Each kind of creep in a wave, and how many of it. */
export type Wave = readonly (readonly [CreepKind, number])[];

export const WAVES_TO_HOLD = 30;
export const WAVE_TICKS = seconds(32);
/** Endless play repeats this many of the last waves, at ever higher levels. */
export const WAVES_REPEATED = 10;

/** The classic maps' waves. Each kind comes alone at first, so that it can be learnt. Groups come in the order written. */
// oxfmt-ignore
export const WAVES: readonly Wave[] = [
  [['grunt', 8]],
  [['grunt', 11]],
  [['runner', 10]],
  [['swarm', 22]],
  [['brute', 5]],
  [['flyer', 6]],
  [['grunt', 8], ['runner', 5]],
  [['brute', 3], ['swarm', 14]],
  [['grunt', 6], ['flyer', 5]],
  [['boss', 1], ['grunt', 4]],
  [['runner', 14]],
  [['swarm', 30]],
  [['flyer', 9]],
  [['brute', 5], ['runner', 5]],
  [['boss', 1], ['swarm', 12]],
  [['grunt', 10], ['flyer', 4]],
  [['brute', 8]],
  [['swarm', 18], ['runner', 8]],
  [['flyer', 12]],
  [['boss', 1], ['brute', 4]],
  [['grunt', 12], ['swarm', 12]],
  [['runner', 18]],
  [['brute', 5], ['flyer', 7]],
  [['swarm', 42]],
  [['boss', 1], ['runner', 10]],
  [['flyer', 14]],
  [['brute', 10]],
  [['grunt', 8], ['swarm', 14], ['runner', 7]],
  [['brute', 4], ['flyer', 8], ['runner', 5]],
  [['boss', 2], ['grunt', 6], ['flyer', 5]],
];

const CREEP_LETTERS: Readonly<Record<string, CreepKind>> = {
  g: 'grunt',
  r: 'runner',
  b: 'brute',
  s: 'swarm',
  f: 'flyer',
  B: 'boss',
};

/** Reads waves from a line such as "g8 B1+s12": eight grunts, and then a boss with a swarm of twelve. */
export function parseWaves(line: string): Wave[] {
  return line.split(/\s+/).map((wave) =>
    wave.split('+').map((group) => {
      const kind = CREEP_LETTERS[group.charAt(0)];
      if (!kind) throw new Error(`"${group}" names no creep.`);
      return [kind, Number(group.slice(1))] as const;
    }),
  );
}
