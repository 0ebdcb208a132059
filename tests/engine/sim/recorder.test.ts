import { describe, expect, test } from 'vitest';
import { hashState } from '@/engine/sim/hash';
import { Recorder, MAX_PAGES, PAGE_TICKS, ticksIn, expandRuns } from '@/engine/sim/recorder';
import { KeyframeIndex } from '@/engine/sim/keyframe-index';
import { NO_COMMAND } from '@/space/sim/command';
import { arcade } from '@/games/arcade/sim/game';
import { arcadeScene } from '@/games/arcade/sim/scene';
import { campaignGame } from '@/games/campaign/sim/game';
import { campaignScene } from '@/games/campaign/sim/scene';
import { RecordingStore } from '@/engine/storage/recording-store';
import { flightDeathCause } from '@/space/hud/death-cause';
import { campaignScenario } from '@tests/games/campaign/scenario';
import { RULES } from '@tests/games/all-games';
import { journalOf } from '@tests/games/bot-recordings';
import { raiderAt, rockAt, seconds } from '@tests/space/sim/scenario';

/** A game in which the order of the commands shows, and a tick costs nothing. */
const sums = { step: (state, { add }) => ((state.sum = (state.sum * 31 + add) % 1_000_003), []) };

function play(journal, state, ticks) {
  for (let left = ticks; left > 0; left--) {
    const command = { add: Math.floor(journal.ticks / 7) % 5 };
    journal.record(state, command);
    sums.step(state, command);
  }
}

function endOf(journal) {
  const recording = journal.recording('');
  for (const command of expandRuns(recording)) sums.step(recording.state, command);
  return recording.state;
}

test('past an hour a journal loses its first five minutes, and still leads to the present', () => {
  const state = { sum: 1 };
  const journal = new Recorder(state);
  play(journal, state, MAX_PAGES * PAGE_TICKS);
  expect(ticksIn(journal.recording('').runs)).toBe(seconds(3600));
  play(journal, state, 1);
  expect(ticksIn(journal.recording('').runs)).toBe(seconds(3300) + 1);
  expect(journal.recording('').commands).toHaveLength(5);
  expect(endOf(journal)).toEqual(state);
});

describe('a stored journal', () => {
  const SAVE = { tick: 9, score: 4 };

  async function stored(ticks) {
    const records = new Map();
    const database = {
      written: [],
      full: false,
      read: async (key) => records.get(key),
      async write(batch) {
        if (this.full) throw new Error('Over quota');
        this.written = [...batch.keys()];
        for (const [key, record] of batch) records.set(key, record);
      },
    };
    const state = { sum: 1 };
    const [journal, store] = [new Recorder(state), new RecordingStore(database)];
    play(journal, state, ticks);
    await store.save('arcade', { pages: journal.pages, rules: 1 }, SAVE);
    const reopen = async (moment = SAVE) =>
      (await new RecordingStore(database).open('arcade', {}, moment))?.pages ?? [];
    return { records, database, state, journal, store, reopen };
  }

  test.each([0, 100, PAGE_TICKS, 130 * PAGE_TICKS + 5])('goes on after %i ticks as if never closed', async (ticks) => {
    const { state, journal, reopen } = await stored(ticks);
    const resumed = new Recorder(state, await reopen());
    play(resumed, { ...state }, 2000);
    play(journal, state, 2000);
    expect(resumed.recording('')).toEqual(journal.recording(''));
    expect(endOf(resumed)).toEqual(state);
  });

  test('costs a save only its last page, and catches up after a write has failed', async () => {
    const { database, state, journal, store, reopen } = await stored(50 * PAGE_TICKS + 5);
    await store.save('arcade', { pages: journal.pages, rules: 1 }, SAVE);
    expect(database.written).toEqual(['journal/arcade/50', 'journal/arcade/head']);
    play(journal, state, 2 * PAGE_TICKS);
    for (const full of [true, false]) {
      database.full = full;
      await store.save('arcade', { pages: journal.pages, rules: 1 }, SAVE);
    }
    expect(await reopen()).toEqual(journal.pages);
  });

  test('is passed over if it leads to another moment, or a page is damaged or missing', async () => {
    const { records, reopen } = await stored(3 * PAGE_TICKS);
    expect(await reopen()).toHaveLength(3);
    expect(await reopen({ ...SAVE, tick: 8 })).toEqual([]);
    records.get('journal/arcade/1').json += ' ';
    expect(await reopen()).toEqual([]);
    records.delete('journal/arcade/1');
    expect(await reopen()).toEqual([]);
  });
});

test.each(Object.keys(RULES))('an indexed replay of %s finds each moment as it was played, in any order', (name) => {
  const hashes = new Map();
  const watch = (state, tick) => tick % 299 === 1 && hashes.set(tick, hashState(state));
  const recording = journalOf(name, seconds(35), { watch });
  const keyframes = new KeyframeIndex(RULES[name], recording);
  const latest = Math.max(...hashes.keys());
  expect([keyframes.stateAt(latest), hashState(keyframes.head) === recording.hash]).toEqual([null, false]);
  while (keyframes.indexed < keyframes.commands.length) keyframes.index(77);
  expect(hashState(keyframes.head) === recording.hash).toBe(true);
  for (const [tick, hash] of [...hashes].toReversed()) expect(hashState(keyframes.stateAt(tick))).toBe(hash);
});

test('the index finds a death, names the raider that did it, and knows which body that is', () => {
  const recording = journalOf('arcade', Infinity, { skill: 'idle', setup: { level: 'overload', ruleset: 'original' } });
  const keyframes = new KeyframeIndex(arcade, recording, flightDeathCause(arcadeScene));
  keyframes.index(Infinity);
  const { tick, name, bodyId } = keyframes.death;
  const [before, after] = [tick - 1, tick].map((at) => keyframes.stateAt(at).flight);
  expect([before.player.hull > 0, after.player.hull]).toEqual([true, 0]);
  const { model } = before.raiders.find(({ id }) => id === bodyId);
  expect(name).toMatch(new RegExp(`^(Shot|Rammed) by an? ${model}$`, 'i'));
});

/** The ship's guns fire by themselves. */
const TOUGH = { hull: 9000, maxHull: 9000 };

test.each([
  ['Rammed by a Chaser', raiderAt('chaser', 0, -1000, TOUGH)],
  ['Shot by a Shooter', raiderAt('shooter', 0, -1150, TOUGH)],
  ['A missile', raiderAt('missileBoat', 0, -1250, TOUGH)],
  ['A mine', rockAt('mine', 0, -935, 10)],
])('a death in the campaign is put down to its cause: %s', (name, place) => {
  const { campaign, player, moveTo } = campaignScenario();
  moveTo({ x: 0, y: -900 });
  place({ state: campaign.flight, rules: campaignScene(campaign).rules });
  Object.assign(player, { hull: 1, shield: 0, maxShield: 0 });
  const script = { commands: [{ ...NO_COMMAND, order: null }], runs: [0, seconds(12)] };
  const keyframes = new KeyframeIndex(
    campaignGame,
    { state: campaign, ...script, hash: '' },
    flightDeathCause(campaignScene),
  );
  keyframes.index(Infinity);
  expect(keyframes.death?.name).toBe(name);
});
