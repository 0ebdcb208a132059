// A mark is something that a pilot has done at least once, such as a win in one ship. Merging them is a union.

import { LADDER } from '../content/levels';

/** Rung 0 is the level that the ladder stands on. */
type MarkKind = 'evolved' | 'flawless' | 'wonIn' | 'rung';

export const WON_MARK = 'won';
export const MAX_MARKS = 5000;

export function markOf(kind: MarkKind, subject: string | number): string {
  return `${kind} ${subject}`;
}

export function countMarks(marks: readonly string[], kind: MarkKind): number {
  return marks.filter((mark) => mark.startsWith(`${kind} `)).length;
}

/** -1 until the ladder's level has been won. A higher rung that a link led to counts once those below it are won. */
export function highestRungWon(marks: readonly string[]): number {
  let rung = -1;
  while (rung < LADDER.rungs && marks.includes(markOf('rung', rung + 1))) rung++;
  return rung;
}

export function mergeMarks(mine: readonly string[], theirs: readonly string[]): string[] {
  return [...new Set([...mine, ...theirs])].slice(0, MAX_MARKS);
}
