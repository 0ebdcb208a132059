// What every version has stored still opens. `npm run fixtures` writes the present version's samples.

import { readdirSync, readFileSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { ticksIn } from '@/engine/sim/recorder';
import { RULES_VERSION } from '@/engine/sim/version';
import { RecordingStore } from '@/engine/storage/recording-store';
import { RecordStore } from '@/engine/storage/record-store';
import { schemasOf } from '@/shell/transfer/export-format';
import { SAVE_VERSION } from '@/engine/save/envelope';
import { readLink } from '@/shell/links/link-format';
import { ProfileSchema, SlotSchema } from '@/engine/save/profile';
import { checkRecording, readReplay } from '@/shell/replay/replay-format';
import { gameOf, layoutOf, memoryOf, readSaves, SCHEMAS, SLOTS } from '@tests/fixtures/sample-saves';
import { RULES } from '@tests/games/all-games';

const FOLDERS = readdirSync('tests/fixtures').filter((name) => /^v\d+$/.test(name));

test('every version has its samples', () => {
  expect(new Set(FOLDERS)).toEqual(new Set(Array.from({ length: SAVE_VERSION }, (_, index) => `v${index + 1}`)));
});

describe.each(FOLDERS)('%s', (folder) => {
  const text = (name) => readFileSync(`tests/fixtures/${folder}/${name}`, 'utf8');
  const database = memoryOf(JSON.parse(text('database.json')));
  const vault = new RecordStore(database, { read: async () => undefined }, (trouble, key) =>
    expect.fail(`${key}: ${trouble}`),
  );
  // A replay is of its rules, and is refused by later ones.
  const playable = JSON.parse(text('replay.json')).rules === RULES_VERSION;

  test('the profile, an emptied slot and what an import displaced open', async () => {
    const profile = await vault.load('profile', ProfileSchema);
    expect(profile).toMatchObject({ name: 'Zoë {🚀', records: { arcade: 4200 } });
    expect(await vault.load('campaign2', SlotSchema)).toBeUndefined();
    const { file } = await vault.load('undo', v.object({ file: v.string() }));
    expect(await readSaves(file)).toEqual({ found: 'whole', records: { profile } });
  });

  test.each(SLOTS)('%s opens where it was saved', async (slot) => {
    const layout = layoutOf(slot);
    const [head, ...values] = await Promise.all(
      schemasOf(slot, layout).map(([key, schema]) => vault.load(key, schema)),
    );
    expect(values).not.toContain(undefined);
    const state = layout.join(
      head.state,
      Object.fromEntries(Object.keys(layout.parts).map((part, at) => [part, values[at]])),
    );
    expect(RULES[gameOf(slot)].status(state)).toMatchObject({ outcome: 'playing', tick: 600, score: head.score });
  });

  test('the journal leads to its save', async () => {
    const pages = await new RecordingStore(database).open('breaker', await vault.load('breaker', SlotSchema));
    expect(pages.map(({ runs }) => ticksIn(runs))).toEqual(playable ? [600] : []);
  });

  test('the export holds every game, and its code the same', async () => {
    const bundle = await readSaves(text('export.json'));
    expect(bundle).toMatchObject({ records: Object.fromEntries(SLOTS.map((slot) => [slot, { tick: 600 }])) });
    expect(await readSaves(text('export-code.txt'))).toEqual(bundle);
  });

  test('a link of each sort opens', () => {
    expect(text('links.txt').trim().split('\n').map(readLink)).toMatchObject(
      ['arcade', 'races', 'attackers', 'towers', 'breaker'].map((game) => ({ value: { name: 'Ann', feat: { game } } })),
    );
  });

  test('the replay opens', async () => {
    const file = await readReplay(new Blob([text('replay.json')]));
    const opened = typeof file === 'string' ? file : ticksIn(checkRecording(file.recording, SCHEMAS[file.game]).runs);
    expect(opened).toBe(playable ? 600 : 'older');
  });
});
