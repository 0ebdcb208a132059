import { JsonTextSchema } from './common-schemas';
// The first look at one of the game's JSON files: whether it is of its format at all, and whether all of it came.

import * as v from 'valibot';

/** A player's name may hold braces. The last string may have lost its end. */
const STRINGS = /"[^"\\]*(?:\\.[^"\\]*)*"?/g;

function isUnclosed(text: string): boolean {
  const bare = text.replaceAll(STRINGS, '');
  return bare.split('{').length > bare.split('}').length;
}

export function parseJsonFile(text: string, format: string): object | 'foreign' | 'cut' | 'edited' {
  // Pasted from a chat, it may come in a code fence or with words round it.
  const json = v.safeParse(JsonTextSchema, text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));
  if (!json.success) return text.includes(`"${format}"`) ? (isUnclosed(text) ? 'cut' : 'edited') : 'foreign';
  return v.is(v.object({ format: v.literal(format) }), json.output) ? json.output : 'foreign';
}
