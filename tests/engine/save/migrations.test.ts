// A release with one migration more than this one's, opening what this one stored.

import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { RecordStore } from '@/engine/storage/record-store';
import { SAVE_VERSION, seal, unseal } from '@/engine/save/envelope';
import { ProfileSchema, SlotSchema } from '@/engine/save/profile';
import { memoryOf, readSaves } from '@tests/fixtures/sample-saves';

vi.mock('@/engine/save/migrations', async (original) => ({
  MIGRATIONS: [
    ...(await original()).MIGRATIONS,
    (value, key) => (key === 'profile' ? { ...value, records: { arcade: value.records.arcade * 10 } } : value),
  ],
}));

const text = (name) => readFileSync(`tests/fixtures/v${SAVE_VERSION - 1}/${name}`, 'utf8');

test('a stored record is migrated as it is read, once, and is then written as the new version', async () => {
  const database = memoryOf(JSON.parse(text('database.json')));
  const vault = new RecordStore(database, { write() {} }, (trouble) => expect.fail(trouble));
  const profile = await vault.load('profile', ProfileSchema);
  expect(profile.records).toEqual({ arcade: 42_000 });
  await vault.save('profile', profile);
  expect(database.held.get('profile').version).toBe(SAVE_VERSION);
  expect(await vault.load('profile', ProfileSchema)).toEqual(profile);
  expect(await vault.load('arcade', SlotSchema)).toMatchObject({ tick: 600 });
});

test.each(['export.json', 'export-code.txt'])('%s is migrated as it is imported', async (name) => {
  expect(await readSaves(text(name))).toMatchObject({ records: { profile: { records: { arcade: 42_000 } } } });
});

test('a record that a migration cannot take is damaged', () => {
  expect(unseal({ ...seal({}), version: SAVE_VERSION - 1 }, ProfileSchema, 'profile').found).toBe('damaged');
});
