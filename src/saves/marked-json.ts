import { JSON_TEXT } from './figures';
// The first look at one of the game's JSON files: whether it is of its format at all, and whether all of it came.

import * as v from 'valibot';

/** A player's name may hold braces. The last string may have lost its end. */
const STRINGS = /"[^"\\]*(?:\\.[^"\\]*)*"?/g;

function isUnclosed(text: string): boolean {
  const bare = text.replaceAll(STRINGS, '');
  return bare.split('{').length > bare.split('}').length;
}

export function parseMarked(text: string, format: string): object | 'foreign' | 'cut' | 'edited' {
  const json = v.safeParse(JSON_TEXT, text);
  if (!json.success) return text.includes(`"${format}"`) ? (isUnclosed(text) ? 'cut' : 'edited') : 'foreign';
  return v.is(v.object({ format: v.literal(format) }), json.output) ? json.output : 'foreign';
}
