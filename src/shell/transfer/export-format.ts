// All of a player's saves as one text: a JSON file, or the same packed into a code that survives a chat app.

import * as v from 'valibot';
import { PACES } from '@/games/attackers/sim/state';
import { MAPS } from '@/games/towers/content/maps';
import { COURSES } from '@/games/races/content/courses';
import { hashState } from '@/engine/sim/hash';
import { migrate, SAVE_VERSION, VersionedSchema } from '@/engine/save/envelope';
import type { SaveLayout } from '@/engine/save/save-layout';
import { SAVES_FRAME, decodeCode, encodeCode } from '@/engine/save/text-code';
import { parseJsonFile } from '@/engine/save/json-file';
import { ProfileSchema, SlotSchema, SLOT_KEYS, type SlotKey } from '@/engine/save/profile';

/** The profile, each slot and each of its parts, under the keys that they have in storage. */
export type SaveRecords = Record<string, unknown>;
export type Layout = Omit<SaveLayout<unknown>, 'split'>;
type LayoutOf = (slot: SlotKey) => Promise<Layout>;

export type ImportError = 'unreadable' | 'foreign' | 'large' | 'cut' | 'edited' | 'newer';
export type ImportResult = { found: 'whole'; records: SaveRecords } | { found: ImportError } | Impossible;
type Impossible = { found: 'impossible'; place: SlotKey | 'profile' };

const { word: FORMAT, mostBytes } = SAVES_FRAME;
const BODY = v.object({ checksum: v.string(), records: v.record(v.string(), v.unknown()) });
const LAST_COURSES = new Map([
  ['races', COURSES.length],
  ['attackers', PACES.length],
  ['towers', MAPS.length],
]);
/** The title's schema cannot know how many courses each game has. */
const WHOLE_PROFILE = v.pipe(
  ProfileSchema,
  v.check(({ courses }) => Object.entries(courses).every(([game, course]) => course <= (LAST_COURSES.get(game) ?? 1))),
);
const CODE_FAULTS = {
  absent: 'foreign',
  long: 'large',
  swollen: 'large',
  cut: 'cut',
  edited: 'edited',
  newer: 'newer',
} as const;

export function writeExportFile(records: SaveRecords): string {
  return JSON.stringify({ format: FORMAT, version: SAVE_VERSION, checksum: hashState(records), records });
}

export function writeExportCode(records: SaveRecords): string {
  return encodeCode(writeExportFile(records), SAVES_FRAME);
}

/** The key and the schema of each record that a slot is stored as. */
export function schemasOf(slot: SlotKey, { head, parts }: Layout): [string, v.GenericSchema][] {
  return [
    [slot, v.object({ ...SlotSchema.entries, state: head })],
    ...Object.entries(parts).map(([part, schema]): [string, v.GenericSchema] => [
      `${slot}/${part}`,
      v.optional(schema),
    ]),
  ];
}

/** Brings records up to this version, and keeps what each game's own schemas accept. A part may be missing, as in storage. */
async function check(stored: SaveRecords, version: number, layoutOf: LayoutOf): Promise<ImportResult> {
  const slots = SLOT_KEYS.filter((slot) => slot in stored);
  const read = (key: string, schema: v.GenericSchema): unknown =>
    v.parse(schema, key in stored ? migrate(stored[key], version, key) : undefined, { abortEarly: true });
  const layouts = await Promise.all(slots.map(async (slot) => [slot, await layoutOf(slot)] as const));
  let place: Impossible['place'] = 'profile';
  try {
    const records: SaveRecords = { profile: read('profile', WHOLE_PROFILE) };
    for (const [slot, layout] of layouts) {
      place = slot;
      for (const [key, schema] of schemasOf(slot, layout)) records[key] = read(key, schema);
      const parts = Object.keys(layout.parts).map((part) => [part, records[`${slot}/${part}`]] as const);
      layout.join(v.parse(SlotSchema, records[slot]).state, Object.fromEntries(parts));
    }
    return { found: 'whole', records };
  } catch {
    return { found: 'impossible', place };
  }
}

function parse(text: string): object | ImportError {
  const file = parseJsonFile(text, FORMAT);
  if (file !== 'foreign') return file;
  const code = decodeCode(text, SAVES_FRAME);
  return code.found === 'whole' ? parseJsonFile(code.value, FORMAT) : CODE_FAULTS[code.found];
}

/** Takes a file or a code alike. One that is too large is never read. It rejects only if `layoutOf` does. */
export async function readExport(
  source: { size: number; text(): Promise<string> },
  layoutOf: LayoutOf,
): Promise<ImportResult> {
  if (source.size > mostBytes) return { found: 'large' };
  const file = await source
    .text()
    .then(parse)
    .catch(() => 'unreadable' as const);
  if (typeof file === 'string') return { found: file };
  if (!v.is(VersionedSchema, file)) return { found: 'edited' };
  if (file.version > SAVE_VERSION) return { found: 'newer' };
  if (!v.is(BODY, file)) return { found: 'edited' };
  // The schemas go before the checksum, since they can say which game is wrong.
  const bundle = await check(file.records, file.version, layoutOf);
  try {
    return bundle.found !== 'whole' || hashState(file.records) === file.checksum ? bundle : { found: 'edited' };
  } catch {
    // Nested too deeply to be hashed.
    return { found: 'edited' };
  }
}
