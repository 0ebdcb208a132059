// All of a player's saves as one text: a JSON file, or the same packed into a code that survives a chat app.

import * as v from 'valibot';
import { PACES } from '../cabinets/attackers/rules/state';
import { MAPS } from '../cabinets/towers/rules/maps';
import { COURSES } from '../content/courses';
import { hashState } from '../core/hash';
import { migrate, SAVE_VERSION, VERSIONED } from './envelope';
import type { Filing } from './filing';
import { SAVES_FRAME, unwrap, wrap } from './link-text';
import { parseMarked } from './marked-json';
import { PROFILE, SLOT, SLOT_KEYS, type SlotKey } from './profile';

/** The profile, each slot and each of its parts, under the keys that they have in storage. */
export type Records = Record<string, unknown>;
export type Layout = Omit<Filing<unknown>, 'split'>;
type LayoutOf = (slot: SlotKey) => Promise<Layout>;

export type Fault = 'unreadable' | 'foreign' | 'large' | 'cut' | 'edited' | 'newer';
export type Bundle = { found: 'whole'; records: Records } | { found: Fault } | Impossible;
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
  PROFILE,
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

export function writeFile(records: Records): string {
  return JSON.stringify({ format: FORMAT, version: SAVE_VERSION, checksum: hashState(records), records });
}

export function writeCode(records: Records): string {
  return wrap(writeFile(records), SAVES_FRAME);
}

/** The key and the schema of each record that a slot is stored as. */
export function schemasOf(slot: SlotKey, { head, parts }: Layout): [string, v.GenericSchema][] {
  return [
    [slot, v.object({ ...SLOT.entries, state: head })],
    ...Object.entries(parts).map(([part, schema]): [string, v.GenericSchema] => [
      `${slot}/${part}`,
      v.optional(schema),
    ]),
  ];
}

/** Brings records up to this version, and keeps what each game's own schemas accept. A part may be missing, as in storage. */
async function check(stored: Records, version: number, layoutOf: LayoutOf): Promise<Bundle> {
  const slots = SLOT_KEYS.filter((slot) => slot in stored);
  const read = (key: string, schema: v.GenericSchema): unknown =>
    v.parse(schema, key in stored ? migrate(stored[key], version, key) : undefined, { abortEarly: true });
  const layouts = await Promise.all(slots.map(async (slot) => [slot, await layoutOf(slot)] as const));
  let place: Impossible['place'] = 'profile';
  try {
    const records: Records = { profile: read('profile', WHOLE_PROFILE) };
    for (const [slot, layout] of layouts) {
      place = slot;
      for (const [key, schema] of schemasOf(slot, layout)) records[key] = read(key, schema);
      const parts = Object.keys(layout.parts).map((part) => [part, records[`${slot}/${part}`]] as const);
      layout.join(v.parse(SLOT, records[slot]).state, Object.fromEntries(parts));
    }
    return { found: 'whole', records };
  } catch {
    return { found: 'impossible', place };
  }
}

function parse(text: string): object | Fault {
  const file = parseMarked(text, FORMAT);
  if (file !== 'foreign') return file;
  const code = unwrap(text, SAVES_FRAME);
  return code.found === 'whole' ? parseMarked(code.value, FORMAT) : CODE_FAULTS[code.found];
}

/** Takes a file or a code alike. One that is too large is never read. It rejects only if `layoutOf` does. */
export async function readBundle(
  source: { size: number; text(): Promise<string> },
  layoutOf: LayoutOf,
): Promise<Bundle> {
  if (source.size > mostBytes) return { found: 'large' };
  const file = await source
    .text()
    .then(parse)
    .catch(() => 'unreadable' as const);
  if (typeof file === 'string') return { found: file };
  if (!v.is(VERSIONED, file)) return { found: 'edited' };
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
