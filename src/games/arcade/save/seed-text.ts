// Turns what a player types into a seed.

import { hashText } from '@/engine/sim/hash';

export const MAX_SEED_CHARACTERS = 24;
const SEED_COUNT = 2 ** 31;

/** A seed's letters, without what keyboards and chat apps add: capitals, spaces, quotes, the word itself and invisible marks. */
export function normaliseSeedCharacters(typed: string): string[] {
  const plain = typed
    .normalize('NFKC')
    .replaceAll(/[\p{Cf}\p{Variation_Selector}]/gu, '')
    .replaceAll(/[‘’]/g, "'")
    .replaceAll(/\p{Pd}/gu, '-');
  return Array.from(
    plain
      .replace(/^\s*seed(\s*[:=]|\s)\s*(?=\S)/i, '')
      .replaceAll(/^[\s"'“”„«»(*_`#]+|[\s"'“”«»)*_`.,!?]+$/g, '')
      .replaceAll(/\s+/g, ' ')
      .toLowerCase(),
  );
}

function normaliseSeedText(typed: string): string {
  // Cutting it short may leave a new end to tidy.
  return normaliseSeedCharacters(normaliseSeedCharacters(typed).slice(0, MAX_SEED_CHARACTERS).join('')).join('');
}

/** A whole number is its own seed, with or without thousands separators. Empty text leaves the seed to chance. */
export function seedFromText(typed: string): number | undefined {
  const words = normaliseSeedText(typed);
  if (words === '') return undefined;
  const number = /^(\d+|\d{1,3}([ ,.']\d{3})+)$/.test(words) ? Number(words.replaceAll(/\D/g, '')) : SEED_COUNT;
  return number < SEED_COUNT ? number : Number.parseInt(hashText(words), 16) % SEED_COUNT;
}

/** What to type in order to fly a seed again: the text last typed if it gives that seed, or else its number. */
export function seedToShare(seed: number, typed: string): string {
  return seedFromText(typed) === seed ? normaliseSeedText(typed) : String(seed);
}
