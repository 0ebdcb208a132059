// All of a player's saves as one text: a JSON file, or the same packed into a code that survives a chat app.

import * as v from 'valibot';
import { allSlotsOf, type GameMeta } from '@/engine/game/meta';
import type { GameRules } from '@/engine/game/rules';
import { seal, type Envelope, type ReadResult } from '@/engine/save/envelope';
import {
  parseJsonFile,
  readJsonFile,
  writeJsonFile,
  type FileError,
  type TextSource,
} from '@/engine/save/read-imported-file';
import { fieldPastLimit } from '@/engine/save/limits';
import { StoredProfileSchema, type Profile } from '@/engine/save/profile';
import { partKey, recordsOf, slotSchemaOf, type SavedGame, type SaveLayout } from '@/engine/save/save-layout';
import { decodeCode, encodeCode, type CodeFormat } from '@/engine/save/text-code';
import { hashState } from '@/engine/sim/hash';
import { GAMES } from '../game-lookup';
import type { RulesFinder } from '../links/link-format';
import { progressFormatsOf } from './progress-formats';

const MAX_BYTES = 8 * 1024 * 1024;
export const EXPORT_FORMAT: CodeFormat = {
  name: 'world-explorer-saves',
  maxCharacters: MAX_BYTES,
  maxBytes: MAX_BYTES,
};

/** The profile, each slot and each of its parts, under the keys that they have in storage. */
export type SaveRecords = Record<string, unknown>;
/** `place` is the slot, or `profile`, whose schema refused its record. `field` is given if it is past a limit. */
export type ImportResult = ReadResult<SaveRecords, FileError> | { found: 'impossible'; place: string; field?: string };

const BodySchema = v.object({ records: v.record(v.string(), v.unknown()) });
const CODE_ERRORS = {
  absent: 'foreign',
  long: 'large',
  inflatedTooLarge: 'large',
  cut: 'cut',
  damaged: 'damaged',
  newer: 'newer',
} as const;

export function writeExportFile(records: SaveRecords): string {
  return writeJsonFile(EXPORT_FORMAT, seal({ records }, hashState(records)));
}

export function writeExportCode(records: SaveRecords): string {
  return encodeCode(writeExportFile(records), EXPORT_FORMAT);
}

function parseFileOrCode(text: string): ReadResult<Envelope, FileError> {
  const file = parseJsonFile(text, EXPORT_FORMAT);
  if (file.found !== 'foreign') return file;
  const code = decodeCode(text, EXPORT_FORMAT);
  return code.found === 'whole' ? parseJsonFile(code.value, EXPORT_FORMAT) : { found: CODE_ERRORS[code.found] };
}

/** Throws unless each game accepts its own part of the profile. */
function checkProfile({ courses, progress }: Profile, games: ReadonlyMap<GameMeta, GameRules>): void {
  for (const [name, course] of Object.entries(courses))
    if (course > (GAMES.find((game) => game.name === name)?.courses?.length ?? 1)) throw new RangeError(name);
  for (const [{ name }, rules] of games)
    for (const [key, { schema }] of progressFormatsOf(name, rules))
      v.parse(schema, progress[key] ?? {}, { abortEarly: true });
}

/** Throws unless the game accepts the slot. A part may be missing, as in storage. */
function parseSlot(stored: SaveRecords, version: number, key: string, layout: SaveLayout): SavedGame {
  const slot = v.parse(slotSchemaOf(layout)(version), stored[key], { abortEarly: true });
  const parts = Object.fromEntries(
    Object.entries(layout.parts).map(([part, schema]) => [
      part,
      v.parse(v.optional(schema(version)), stored[partKey(key, part)], { abortEarly: true }),
    ]),
  );
  layout.join(slot.state, parts);
  return { slot, parts };
}

/** Migrates the records, and keeps what each game's own schemas accept. */
async function parseRecords(stored: SaveRecords, version: number, findRules: RulesFinder): Promise<ImportResult> {
  const loaded = await Promise.all(GAMES.map(async (game) => [game, await findRules(game.name)] as const));
  const games = new Map(loaded.flatMap(([game, found]) => (found ? [[game, found]] : [])));
  let place = 'profile';
  try {
    const profile = v.parse(StoredProfileSchema(version), stored['profile'], { abortEarly: true });
    checkProfile(profile, games);
    const records: SaveRecords = { profile };
    for (const [game, { formats }] of games)
      for (place of allSlotsOf(game).filter((key) => key in stored))
        if (formats) Object.assign(records, recordsOf(place, parseSlot(stored, version, place, formats.layout)));
    return { found: 'whole', value: records };
  } catch (error) {
    return { found: 'impossible', place, field: v.isValiError(error) ? fieldPastLimit(error.issues) : undefined };
  }
}

/** Takes a file or a code alike. Rejects only if `findRules` does. */
export async function readExport(source: TextSource, findRules: RulesFinder): Promise<ImportResult> {
  const file = await readJsonFile(source, EXPORT_FORMAT, parseFileOrCode);
  if (file.found !== 'whole') return file;
  const { value: body } = file;
  const { version, checksum } = body;
  if (!v.is(BodySchema, body)) return { found: 'damaged' };
  // The schemas go before the checksum, since they can say which game is wrong.
  const result = await parseRecords(body.records, version, findRules);
  try {
    return result.found !== 'whole' || hashState(body.records) === checksum ? result : { found: 'damaged' };
  } catch {
    // The records are nested too deeply to be hashed.
    return { found: 'damaged' };
  }
}
