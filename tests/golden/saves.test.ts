// The saves and links of a late player of the first release must open with everything in them, and mean what they meant.

import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { hashState } from '@/engine/sim/hash';
import { Recorder, expandRuns } from '@/engine/sim/recorder';
import { RecordingStore } from '@/engine/storage/recording-store';
import { RecordStore } from '@/engine/storage/record-store';
import { readLink } from '@/shell/links/link-format';
import { StoredProfileSchema } from '@/engine/save/profile';
import { migrated, openRecording, readJson, readText } from './fixture-loader';
import { describeBeat, describeJobSite, describeProgress, describeRock, describeSite } from './state-adapters';
import { gameOf, layoutOf, memoryOf, openSlot, readSaves } from '@tests/fixtures/sample-saves';
import { describeSaveInLine } from '@/engine/game/meta';
import { SlotSchema, slotSchemaOf } from '@/engine/save/save-layout';
import { versioned } from '@/engine/save/versions';
import { gameInSlot } from '@/shell/game-lookup';
import { findRules, GAME_RULES } from '@tests/games/game-rules';

const CAMPAIGNS = ['campaign1', 'campaign2', 'campaign3'];
const JOURNALLED = ['arcade', 'races', 'attackers', 'towers', 'breaker'];

const expected = readJson('late-player/expected');
const database = memoryOf(readJson('late-player/database'));
const vault = new RecordStore(database, { read: async () => undefined }, (trouble, key) =>
  expect.fail(`${key}: ${trouble}`),
);
const readDatabase = (key, schema) => vault.load(key, schema);

/** Format 1 kept each game's progress among the settings, and the best of only one daily run. */
function asVersion1Profile({ progress, slotNames, quality, ...shared }) {
  expect([slotNames, quality]).toEqual([{}, 'auto']);
  const { dailyBests = {}, ...arcade } = progress.arcade;
  const [[date, best] = ['', 0]] = Object.entries(dailyBests);
  return { ...shared, ...arcade, daily: { date, best }, ...progress.races };
}

/** A save's description says which run it is, after all that the first release said of it. */
const LABEL_ADDITIONS = { arcade: ' · Challenge · Normal', races: ' · Pros' };

async function readerOf(text) {
  const bundle = await readSaves(text);
  expect(bundle.found).toBe('whole');
  return async (key) => bundle.value[key];
}

describe.each([
  ['the database', async () => readDatabase],
  ['the export file', () => readerOf(readText('late-player/export.json'))],
  ['the export code', () => readerOf(readText('late-player/export-code.txt'))],
])('%s', (_, open) => {
  test('holds the profile and all eight saves', async () => {
    const read = await open();
    expect(asVersion1Profile(await read('profile', StoredProfileSchema))).toEqual(expected.profile);
    for (const slot of [...CAMPAIGNS, ...JOURNALLED]) {
      const { outcome, tick, score, label, state } = expected.slots[slot];
      expect(await openSlot(read, slot), slot).toEqual({ outcome, tick, score, state: migrated(gameOf(slot), state) });
      // The title describes a save before its game has migrated it, and again afterwards.
      const heads = [await vault.load(slot, versioned(SlotSchema)), await read(slot, slotSchemaOf(layoutOf(slot)))];
      for (const head of heads)
        expect(describeSaveInLine(gameInSlot(slot).describeSave(head.state))).toBe(
          label + (LABEL_ADDITIONS[slot] ?? ''),
        );
    }
  });
});

test('undo holds the saves that an import displaced', async () => {
  const { undone, file } = await vault.load('undo', versioned(v.object({ undone: v.boolean(), file: v.string() })));
  const read = await readerOf(file);
  expect(undone).toBe(false);
  expect(asVersion1Profile(await read('profile'))).toEqual(expected.undoProfile);
  expect((await openSlot(read, 'campaign1')).state).toEqual(migrated('campaign', expected.slots.campaign1.state));
});

// Each save was made partway through a golden recording, so its journal need not be played again here.
test.each(JOURNALLED)('the %s journal holds the game up to its save', async (slot) => {
  const { state, tick, recording: name } = expected.slots[slot];
  const moment = await vault.load(slot, versioned(SlotSchema));
  const { pages } = await new RecordingStore(database).open(slot, GAME_RULES[slot].formats, moment);
  const journal = new Recorder(state, pages).recording('');
  const { recording } = await openRecording(name);
  expect(journal.state).toEqual(recording.state);
  expect(hashState(expandRuns(journal))).toBe(hashState(expandRuns(recording).slice(0, tick)));
});

test.each(CAMPAIGNS)('%s has the same log, next line and notices', async (slot) => {
  const { state } = await openSlot(readDatabase, slot);
  expect(describeProgress(state)).toEqual(expected.slots[slot].progress);
});

test('each chapter and beat index names the same beat', () => {
  const chapters = readJson('campaign-beats');
  expect(chapters).toHaveLength(16);
  expect(chapters.map((beats, chapter) => beats.map((_, beat) => describeBeat(chapter, beat)))).toEqual(chapters);
});

describe.each(readJson('campaign-maps'))('in world $world', ({ world, rocks, sites, jobSites }) => {
  test('each rock id names the same rock', () => {
    const ids = Object.keys(rocks).map(Number);
    expect(Object.fromEntries(ids.map((id) => [id, describeRock(world, id)]))).toEqual(rocks);
  });

  test('each site id names the same site', () => {
    expect(sites.map((_, index) => describeSite(world, index))).toEqual(sites);
    expect(jobSites.map((_, index) => describeJobSite(world, index))).toEqual(jobSites);
  });
});

test.each(readJson('challenge-links'))('the link to $recording starts that game', async (fixture) => {
  const { rules, name, feat, ghost: senderGhost } = fixture.challenge;
  const { value: challenge } = await readLink(fixture.link, findRules);
  expect(challenge).toMatchObject({ name, result: feat, olderRules: rules < GAME_RULES[feat.game].version });
  expect(challenge.setup.ghost ?? null).toEqual(senderGhost);
  const { game, recording } = await openRecording(fixture.recording);
  const start = GAME_RULES[game].game.create(challenge.setup);
  // A race link adds the sender's run as a ghost, which the sender's own race did not have.
  const ghost = game === 'races' ? { ghost: fixture.challenge.ghost } : {};
  expect(JSON.parse(JSON.stringify(start))).toEqual({ ...recording.state, ...ghost });
});
