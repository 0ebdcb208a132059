// Reads the game's JSON files, exports and replays, as far as their envelope.

import * as v from 'valibot';
import { JsonTextSchema } from './common-schemas';
import { openEnvelope, type Envelope, type ReadResult } from './envelope';

export interface FileFormat {
  /** The value of the file's `format` field. */
  name: string;
  maxBytes: number;
}

export type FileError = 'unreadable' | 'foreign' | 'large' | 'cut';
/** A File or a Blob. */
export type TextSource = { size: number; text(): Promise<string> };

/** Matches JSON strings, which may hold braces. The last one may have lost its closing quote. */
const STRINGS = /"[^"\\]*(?:\\.[^"\\]*)*"?/g;

function hasUnclosedBrace(text: string): boolean {
  const bare = text.replaceAll(STRINGS, '');
  return bare.split('{').length > bare.split('}').length;
}

/** Ignores text round the outermost braces, such as the code fence that a chat adds. */
export function parseJsonFile(text: string, { name }: FileFormat): ReadResult<Envelope, FileError> {
  const json = v.safeParse(JsonTextSchema, text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));
  if (json.success)
    return v.is(v.object({ format: v.literal(name) }), json.output) ? openEnvelope(json.output) : { found: 'foreign' };
  if (!text.includes(`"${name}"`)) return { found: 'foreign' };
  return { found: hasUnclosedBrace(text) ? 'cut' : 'damaged' };
}

/** A file over the format's limit is refused unread. */
export async function readJsonFile(
  source: TextSource,
  format: FileFormat,
  parse = parseJsonFile,
): Promise<ReadResult<Envelope, FileError>> {
  if (source.size > format.maxBytes) return { found: 'large' };
  return source.text().then(
    (text) => parse(text, format),
    () => ({ found: 'unreadable' }),
  );
}
