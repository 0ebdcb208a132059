// What every version has stored still opens. `npm run fixtures` writes the present version's samples.

import { readdirSync, readFileSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { ticksIn } from '@/engine/sim/recorder';
import { RecordingStore } from '@/engine/storage/recording-store';
import { RecordStore } from '@/engine/storage/record-store';
import { readLink } from '@/shell/links/link-format';
import { StoredProfileSchema } from '@/engine/save/profile';
import { parseRecording, readReplay } from '@/shell/replay/replay-format';
import { gameOf, memoryOf, openSlot, readSaves, SLOTS } from '@tests/fixtures/sample-saves';
import { FORMAT_VERSION, versioned } from '@/engine/save/versions';
import { SlotSchema } from '@/engine/save/save-layout';
import { findRules, GAME_RULES } from '@tests/games/game-rules';

const FOLDERS = readdirSync('tests/fixtures').filter((name) => /^v\d+$/.test(name));

test('every version has its samples', () => {
  expect(new Set(FOLDERS)).toEqual(new Set(Array.from({ length: FORMAT_VERSION }, (_, index) => `v${index + 1}`)));
});

describe.each(FOLDERS)('%s', (folder) => {
  const text = (name) => readFileSync(`tests/fixtures/${folder}/${name}`, 'utf8');
  const database = memoryOf(JSON.parse(text('database.json')));
  const vault = new RecordStore(database, { read: async () => undefined }, (trouble, key) =>
    expect.fail(`${key}: ${trouble}`),
  );

  test('the profile, an emptied slot and what an import displaced open', async () => {
    const profile = await vault.load('profile', StoredProfileSchema);
    expect(profile).toMatchObject({ name: 'Zoë {🚀', records: { arcade: 4200 } });
    expect(await vault.load('campaign2', versioned(SlotSchema))).toBeUndefined();
    const { file } = await vault.load('undo', versioned(v.object({ file: v.string() })));
    expect(await readSaves(file)).toEqual({ found: 'whole', value: { profile } });
  });

  test.each(SLOTS)('%s opens where it was saved', async (slot) => {
    const { state, score } = await openSlot((key, schema) => vault.load(key, schema), slot);
    expect(GAME_RULES[gameOf(slot)].game.status(state)).toMatchObject({ outcome: 'playing', tick: 600, score });
  });

  test('the journal leads to its save', async () => {
    const { pages } = await new RecordingStore(database).open(
      'breaker',
      GAME_RULES.breaker.formats,
      await vault.load('breaker', versioned(SlotSchema)),
    );
    expect(pages.map(({ runs }) => ticksIn(runs))).toEqual([600]);
  });

  test('the export holds every game, and its code the same', async () => {
    const bundle = await readSaves(text('export.json'));
    expect(bundle).toMatchObject({ value: Object.fromEntries(SLOTS.map((slot) => [slot, { tick: 600 }])) });
    expect(await readSaves(text('export-code.txt'))).toEqual(bundle);
  });

  test('a link of each sort opens', async () => {
    const links = text('links.txt').trim().split('\n');
    expect(await Promise.all(links.map((link) => readLink(link, findRules)))).toMatchObject(
      ['arcade', 'races', 'attackers', 'towers', 'breaker'].map((game) => ({
        value: { name: 'Ann', result: { game } },
      })),
    );
  });

  test('the replay opens', async () => {
    const { value: file } = await readReplay(new Blob([text('replay.json')]));
    expect(ticksIn(parseRecording(file, GAME_RULES[file.game].formats).runs)).toBe(600);
  });
});
