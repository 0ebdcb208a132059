import { findRules } from '../game-lookup';
import { readIncoming, type IncomingError } from '../links/incoming';
import { readExport, type ImportResult } from './export-format';

/** Reads what was given to Import. `other` is a link, a replay or several things, which are for Open to handle. */
export async function readImport(source: Blob): Promise<ImportResult | { found: IncomingError } | { found: 'other' }> {
  const incoming = await readIncoming(source);
  if (incoming.found !== 'whole') return incoming;
  const [{ kind, text }, another] = incoming.value;
  if (kind !== 'saves' || another) return { found: 'other' };
  return readExport({ size: source.size, text: () => Promise.resolve(text) }, findRules);
}
