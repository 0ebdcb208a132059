import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { openRecord, sealRecord } from '@/engine/save/envelope';
import { DEFAULT_PROFILE, StoredProfileSchema } from '@/engine/save/profile';
import { SlotSchema } from '@/engine/save/save-layout';
import { FORMAT_VERSION, versioned } from '@/engine/save/versions';
import { RecordStore } from '@/engine/storage/record-store';
import { memoryOf, readSaves } from '@tests/fixtures/sample-saves';

const text = (name) => readFileSync(`tests/fixtures/v1/${name}`, 'utf8');
const FIRST_PLAN = { kind: 'run', level: 'normal', ship: 'scout', typed: '' };
const MIGRATED = { records: { arcade: 4200 }, progress: { arcade: { plan: FIRST_PLAN }, races: { rivals: 'chill' } } };

test('a value goes through each migration from its own version on, in order', () => {
  const append = (mark) =>
    v.pipe(
      v.string(),
      v.transform((value) => value + mark),
    );
  const schema = versioned(v.string(), { 3: append('c'), 1: append('a') });
  expect([1, 2, 3, 4].map((version) => v.parse(schema(version), ''))).toEqual(['ac', 'c', 'c', '']);
});

test('a stored record is migrated as it is read, once, and is then written as the new version', async () => {
  const database = memoryOf(JSON.parse(text('database.json')));
  const store = new RecordStore(database, { write() {} }, (problem) => expect.fail(problem));
  const profile = await store.load('profile', StoredProfileSchema);
  expect(profile).toMatchObject(MIGRATED);
  await store.save('profile', profile);
  expect(database.held.get('profile').version).toBe(FORMAT_VERSION);
  expect(await store.load('profile', StoredProfileSchema)).toEqual(profile);
});

test('a backup that the title restores keeps its version, so that its game still migrates it', async () => {
  const { arcade } = JSON.parse(text('database.json'));
  const database = memoryOf();
  const store = new RecordStore(database, { read: async () => arcade, write() {} }, (problem) => expect.fail(problem));
  expect(await store.load('arcade', versioned(SlotSchema))).toMatchObject({ tick: 600 });
  expect(database.held.get('arcade')).toEqual(arcade);
});

test.each(['export.json', 'export-code.txt'])('%s is migrated as it is imported', async (name) => {
  expect(await readSaves(text(name))).toMatchObject({ value: { profile: MIGRATED } });
});

test('a record that a migration cannot take is damaged', () => {
  expect(openRecord(sealRecord({}, 1), StoredProfileSchema).found).toBe('damaged');
});

test('a format-1 profile with only its required fields takes the defaults', () => {
  const { sound, autoPulse, minimap, effects, zoom, records } = DEFAULT_PROFILE;
  const profile = v.parse(StoredProfileSchema(1), { sound, autoPulse, minimap, effects, zoom, records });
  expect(profile).toEqual({ ...DEFAULT_PROFILE, last: 'arcade', progress: { arcade: {}, races: {} } });
});
