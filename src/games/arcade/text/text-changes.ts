// Compares the descriptions of two ranks of a card, so that a hand can show the gain inside one sentence.

export interface ChangedWord {
  word: string;
  /** The earlier text lacks it. */
  added: boolean;
  /** The figure that this one replaces. */
  was?: string;
}

function bare(word: string): string {
  return word.replace(/[.,:;)]+$/, '').toLowerCase();
}

function isFigure(word: string): boolean {
  return /\d/.test(word);
}

/** The places, in each list, of the words of a longest common subsequence. */
function commonWords(before: readonly string[], after: readonly string[]): (readonly [number, number])[] {
  let row: (readonly [number, number])[][] = [];
  for (const [from, old] of before.entries()) {
    const above = row;
    row = [];
    for (const [to, word] of after.entries()) {
      const [up = [], left = [], diagonal = []] = [above[to], row[to - 1], above[to - 1]];
      row.push(bare(old) === bare(word) ? [...diagonal, [from, to]] : up.length >= left.length ? up : left);
    }
  }
  return row.at(-1) ?? [];
}

/** The words of `after`, each marked by how it differs from `before`. */
export function wordsChanged(before: string, after: string): ChangedWord[] {
  const [old, words] = [before.split(' '), after.split(' ')];
  const changed: ChangedWord[] = [];
  let oldIndex = 0;
  for (const [from, to] of [...commonWords(old, words), [old.length, words.length] as const]) {
    const figures = old.slice(oldIndex, from).filter(isFigure).map(bare);
    for (const word of words.slice(changed.length, to))
      changed.push({ word, added: true, was: isFigure(word) ? figures.shift() : undefined });
    const kept = words[to];
    if (kept !== undefined) changed.push({ word: kept, added: false });
    oldIndex = from + 1;
  }
  return changed;
}
