// Merging an import into a device's saves, and undoing it.

import * as fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { DEFAULT_PROFILE } from '@/engine/save/profile';
import { FORMAT_VERSION } from '@/engine/save/versions';
import { LEVEL_NAMES } from '@/engine/sim/game';
import { FEAT_NAMES, rewardNameOf } from '@/games/arcade/content/feats';
import { arcadeProgress, pendingFeatFor } from '@/games/arcade/save/progress';
import { VERSION_1_UNLOCKS } from '@/games/arcade/save/v1/unlocks';
import { hasBeaten, raceProgress } from '@/games/races/save/progress';
import { GAMES } from '@/shell/game-lookup';
import { idOf, profileWithNames, referenceTo, saveSetOf } from '@/shell/transfer/device-saves';
import { writeExportFile } from '@/shell/transfer/export-format';
import { gamesSchemaOf, lastImportSchemaOf } from '@/shell/transfer/import-history';
import { addsNothing, planImport } from '@/shell/transfer/merge-saves';
import { changesNothing, outcomeOf, propose } from '@/shell/transfer/proposals';
import { planUndo, receiptOf } from '@/shell/transfer/undo-import';
import { readSaves, stockOf } from '@tests/fixtures/sample-saves';
import { GAME_RULES } from '@tests/games/game-rules';
import { readText } from '@tests/golden/fixture-loader';
import { SEEDED } from '@tests/space/sim/scenario';

const DEFINITIONS = new Map(GAMES.map((game) => [game, { rules: GAME_RULES[game.name] }]));
const CAMPAIGNS = [1, 2, 3, 4, 5, 6].map((number) => `campaign${number}`);
const SINGLES = ['arcade', 'arcade-challenge', 'breaker'];

const played = new Map();
/** A bot's game of so many ticks. Those of different lengths are different games. */
function gameOf(key, ticks, name = '') {
  const source = key.startsWith('campaign') ? 'campaign1' : key;
  const id = `${source} ${ticks}`;
  if (!played.has(id)) played.set(id, saveSetOf(stockOf(ticks, [source])).games[0]);
  return { ...played.get(id), key, name };
}

const setOf = (games, profile = {}) => ({ profile: { ...DEFAULT_PROFILE, last: 'arcade', ...profile }, games });
const deviceOf = (set) => ({ saves: { ...set, aside: [], finished: {} }, last: undefined, replaced: undefined });
const withSaves = (device, change) => ({ ...device, saves: { ...device.saves, ...change } });
const asStored = (schemaOf, value) => v.parse(schemaOf(DEFINITIONS)(FORMAT_VERSION), JSON.parse(JSON.stringify(value)));

/** Carries a request out, and passes what imports keep through its stored form. */
function accept(device, request, yields = (_key) => false) {
  const proposal = propose(device, request, DEFINITIONS);
  const yielded = proposal.plan.clashes.map(({ mine }) => mine.key).filter((key) => yields(key));
  const { after, notice } = outcomeOf(device, proposal, yielded, DEFINITIONS);
  return {
    ...withSaves(after, { aside: asStored(gamesSchemaOf, after.saves.aside) }),
    last: after.last && asStored(lastImportSchemaOf, after.last),
    said: notice.title(),
  };
}
const importing = (device, incoming, yields?) => accept(device, { kind: 'import', incoming }, yields);
const undoing = (device, yields?) => accept(device, { kind: 'undo', receipt: device.last.receipt }, yields);
const always = () => true;

const ticksBySlot = ({ saves }) => Object.fromEntries(saves.games.map(({ key, slot }) => [key, slot.tick]));
const ticksAside = ({ saves }) => saves.aside.map(({ slot }) => slot.tick);
const idsIn = ({ games, aside = [] }) => [...games, ...aside].map(idOf).toSorted((a, b) => a.localeCompare(b));
const slotsIn = ({ games }) => Object.fromEntries(games.map((game) => [game.key, [idOf(game), game.name]]));
const raceOf = (ticks, beaten) => ({
  ghost: { name: '', ticks, splits: [ticks], path: [ticks, 0], verified: true },
  rules: 1,
  beaten,
});

describe('an import', () => {
  test('gives a campaign its own slot if that is free, and else another, with its name', () => {
    const mine = deviceOf(setOf([gameOf('campaign1', 1, 'Mine')]));
    const after = importing(mine, setOf([gameOf('campaign1', 2, 'Theirs 🚀'), gameOf('campaign2', 3)]));
    expect(ticksBySlot(after)).toEqual({ campaign1: 1, campaign2: 3, campaign3: 2 });
    expect(profileWithNames(after.saves).slotNames).toEqual({ campaign1: 'Mine', campaign3: 'Theirs 🚀' });
  });

  test('asks when no slot is free, keeps the device’s by default, and sets the other aside', () => {
    const mine = deviceOf(setOf([...CAMPAIGNS.map((key, index) => gameOf(key, index + 1)), gameOf('arcade', 1)]));
    const theirs = setOf([gameOf('campaign4', 9), gameOf('arcade', 8), gameOf('arcade-challenge', 7)]);
    const { clashes } = planImport(mine.saves, theirs, DEFINITIONS);
    expect(clashes.map((clash) => [clash.mine.key, clash.theirs.slot.tick])).toEqual([
      ['campaign4', 9],
      ['arcade', 8],
    ]);
    const [kept, yielded] = [importing(mine, theirs), importing(mine, theirs, always)];
    expect(ticksBySlot(kept)).toEqual({ ...ticksBySlot(mine), 'arcade-challenge': 7 });
    expect(ticksAside(kept)).toEqual([9, 8]);
    expect(ticksBySlot(yielded)).toMatchObject({ campaign4: 9, arcade: 8 });
    expect(ticksAside(yielded)).toEqual([4, 1]);
  });

  test('counts the score of either loser of a clash', () => {
    const [scoring, idle] = [gameOf('breaker', 900), gameOf('breaker', 1)];
    expect(scoring.slot.score).toBeGreaterThan(0);
    const records = { breaker: scoring.slot.score };
    expect(importing(deviceOf(setOf([idle])), setOf([scoring])).saves.profile.records).toEqual(records);
    expect(importing(deviceOf(setOf([scoring])), setOf([idle]), always).saves.profile.records).toEqual(records);
  });

  test('knows a game that has another date, name or slot', () => {
    const game = gameOf('campaign1', 1);
    const copy = { ...game, key: 'campaign5', name: 'Copy', slot: { ...game.slot, savedAt: 5 } };
    expect(addsNothing(planImport(deviceOf(setOf([game])).saves, setOf([copy]), DEFINITIONS))).toBe(true);
  });

  test('takes the faster ghost from one side and the harder win from the other', () => {
    const sideOf = (race) => setOf([], { progress: { races: { races: { 1: race } } } });
    const { saves } = importing(deviceOf(sideOf(raceOf(900, 'overload'))), sideOf(raceOf(800, 'chill')));
    expect(raceProgress.read(saves.profile).races).toEqual({ 1: raceOf(800, 'overload') });
  });

  test('brings settings and the name only to a device that has never been played on', () => {
    const theirs = setOf([], { name: 'Zoë', leftHanded: true, records: { toString: 3 } });
    expect(importing(deviceOf(setOf([], { last: '' })), theirs).saves.profile).toEqual(theirs.profile);
    const mine = setOf([], { name: 'Ann' });
    expect(importing(deviceOf(mine), theirs).saves.profile).toEqual({ ...mine.profile, records: { toString: 3 } });
  });

  test('reads names from a file as it would typed ones', async () => {
    const records = stockOf(1, ['campaign2']);
    records.profile.slotNames = { campaign2: `\u202E${'🚀'.repeat(30)}`, campaign3: 'Of no game' };
    const { value } = await readSaves(writeExportFile(records));
    expect(profileWithNames(saveSetOf(value)).slotNames).toEqual({ campaign2: '🚀'.repeat(20) });
  });

  test.each(['export.json', 'export-code.txt'])('of the first release’s %s is whole, once', async (name) => {
    const theirs = saveSetOf((await readSaves(readText(`late-player/${name}`))).value);
    expect(theirs.games).toHaveLength(8);
    const fresh = importing(deviceOf(setOf([], { last: '' })), theirs);
    expect(fresh.saves).toMatchObject({ profile: theirs.profile, games: theirs.games, aside: [] });

    const used = importing(deviceOf(setOf([gameOf('campaign1', 1), gameOf('breaker', 1)])), theirs);
    expect(idsIn(used.saves)).toEqual(expect.arrayContaining(idsIn(theirs)));
    expect(used.saves.games.find(({ key }) => key === 'towers').slot.notes.seed).toBe(theirs.profile.seeds.towers);
    expect(addsNothing(planImport(used.saves, theirs, DEFINITIONS))).toBe(true);
  });
});

test('undo takes out the imported game, and not an equal one that was set aside before', () => {
  const [own, earlier, imported] = [gameOf('campaign1', 1), gameOf('campaign1', 2), gameOf('campaign1', 2)];
  const before = { ...deviceOf(setOf([own])).saves, aside: [earlier] };
  const after = { ...before, games: [imported], aside: [earlier, own] };
  const undone = planUndo(after, receiptOf(before, after));
  expect([ticksBySlot(undone), ticksAside(undone)]).toEqual([{ campaign1: 1 }, [2]]);
});

describe('undo', () => {
  const mine = deviceOf(setOf([gameOf('arcade', 1), gameOf('campaign1', 1)], { records: { arcade: 10 } }));
  const theirs = setOf([gameOf('arcade', 2), gameOf('campaign1', 2), gameOf('breaker', 2)], {
    records: { arcade: 500 },
  });
  const imported = importing(mine, theirs, always);
  const playOn = (device, key, ticks) =>
    withSaves(device, { games: device.saves.games.map((game) => (game.key === key ? gameOf(key, ticks) : game)) });

  test('after two imports undoes the second, and the device’s own game can still be brought back', () => {
    const undone = undoing(importing(imported, setOf([gameOf('arcade', 3)]), always));
    expect([ticksBySlot(undone), ticksAside(undone)]).toEqual([ticksBySlot(imported), [1]]);
    const back = accept(undone, { kind: 'return', game: referenceTo(gameOf('arcade', 1)) }, always);
    expect([ticksBySlot(back).arcade, ticksAside(back)]).toEqual([1, [2]]);
  });

  test('after play keeps what was played and the records, and says that it is in part', () => {
    const undone = undoing(playOn(playOn(imported, 'arcade', 5), 'campaign2', 6));
    expect([ticksBySlot(undone), ticksAside(undone)]).toEqual([{ arcade: 5, campaign1: 1, campaign2: 6 }, [1]]);
    expect([undone.saves.profile.records, undone.said]).toEqual([{ arcade: 500 }, 'Import undone in part']);
  });

  test('keeps an imported record that may hide a lesser one from a game finished since', () => {
    const undone = undoing(withSaves(imported, { finished: { towers: 1 } }));
    expect(undone.saves.profile.records).toEqual({ arcade: 500 });
  });

  test('does not call it whole, or bring the game back, once a displaced game has been deleted', () => {
    const undone = undoing(accept(imported, { kind: 'delete', game: referenceTo(gameOf('arcade', 1)) }));
    expect([ticksBySlot(undone), undone.said]).toEqual([{ campaign1: 1 }, 'Import undone in part']);
  });

  test('has nothing to do once all that came has been played', () => {
    const device = playOn(importing(mine, setOf([gameOf('breaker', 2)])), 'breaker', 3);
    expect(changesNothing(propose(device, { kind: 'undo', receipt: device.last.receipt }, DEFINITIONS), 0)).toBe(true);
  });

  test('takes back the settings that came, but not one changed since', () => {
    const fresh = setOf([], { last: '' });
    const moved = importing(deviceOf(fresh), setOf([], { name: 'Zoë', zoom: 2 }));
    const undone = undoing(withSaves(moved, { profile: { ...moved.saves.profile, zoom: 0.5 } }));
    expect(undone.saves.profile).toEqual({ ...fresh.profile, zoom: 0.5 });
  });
});

describe('for any saves', () => {
  const tableOf = (keys, value) => fc.dictionary(fc.constantFrom(...keys), value, { noNullPrototype: true });
  const race = fc
    .tuple(fc.integer({ min: 1, max: 5 }), fc.constantFrom(null, ...LEVEL_NAMES))
    .map((of) => raceOf(...of));
  const achievements = Object.values(VERSION_1_UNLOCKS);
  const profiles = fc.record(
    {
      name: fc.constantFrom('', 'Ann', 'Zoë'),
      last: fc.constantFrom('', 'arcade'),
      records: tableOf(['arcade', 'breaker', 'towers2'], fc.nat(9)),
      progress: fc.record({
        arcade: fc.record({
          feats: tableOf(
            [...new Set(achievements.map(([name]) => name))],
            fc.constantFrom(0, ...achievements.map(([, goal]) => goal)),
          ),
          dailyBests: tableOf(['2026-01-01', '2026-01-02'], fc.nat(9)),
        }),
        races: fc.record({ races: tableOf(['1', '2'], race) }),
      }),
    },
    { noNullPrototype: true },
  );
  const slots = fc.subarray([...CAMPAIGNS, ...SINGLES]);
  const lengths = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 9, maxLength: 9 });
  const sets = fc.tuple(slots, lengths, profiles).map(([keys, ticks, profile]) =>
    setOf(
      keys.map((key, index) => gameOf(key, ticks[index], key.startsWith('campaign') ? `No. ${ticks[index]}` : '')),
      profile,
    ),
  );
  const choices = slots.map((keys) => (key) => keys.includes(key));
  const holds = (...parts) => fc.assert(fc.property(...parts), { ...SEEDED, numRuns: 60 });

  function expectNoWorse(merged, side) {
    const [arcade, ownArcade] = [merged, side].map((profile) => arcadeProgress.read(profile));
    for (const [table, own] of [
      [merged.records, side.records],
      [arcade.feats, ownArcade.feats],
      [arcade.dailyBests, ownArcade.dailyBests],
    ])
      for (const [key, best] of Object.entries(own)) expect(table[key], key).toBeGreaterThanOrEqual(best);
    const unlocked = FEAT_NAMES.map(rewardNameOf).filter((reward) => !pendingFeatFor(reward, ownArcade));
    expect(unlocked.filter((reward) => pendingFeatFor(reward, arcade))).toEqual([]);
    const races = raceProgress.read(merged);
    for (const [course, { ghost, beaten }] of Object.entries(raceProgress.read(side).races)) {
      expect(races.races[course].ghost.ticks).toBeLessThanOrEqual(ghost.ticks);
      expect(hasBeaten(races, Number(course), beaten)).toBe(true);
    }
  }

  function expectAllKept(saves, side) {
    const left = idsIn(saves);
    for (const id of idsIn(side)) expect(left.splice(left.indexOf(id), 1)).toEqual([id]);
    expect(new Set(saves.games.map(({ key }) => key)).size).toBe(saves.games.length);
  }

  test('two imports make no record worse, and lose no unlock and no game', () => {
    holds(sets, sets, sets, choices, (mine, first, second, yields) => {
      const { saves } = importing(importing(deviceOf(mine), first, yields), second, yields);
      for (const side of [mine, first, second]) {
        expectNoWorse(saves.profile, side.profile);
        expectAllKept(saves, side);
      }
    });
  });

  test('the same file again, or the device’s own export, adds nothing and asks nothing', () => {
    holds(sets, sets, choices, (mine, theirs, yields) => {
      const { saves } = importing(deviceOf(mine), theirs, yields);
      const plans = [theirs, saves].map((again) => planImport(saves, again, DEFINITIONS));
      for (const plan of plans) expect([addsNothing(plan), plan.saves]).toEqual([true, saves]);
    });
  });

  test('undo leaves all as it was before the last import, and redo loses none of it', () => {
    holds(sets, sets, sets, choices, (mine, first, second, yields) => {
      const before = importing(deviceOf(mine), first, yields);
      const undone = undoing(importing(before, second, yields));
      const [now, then] = [undone, before].map(({ saves }) => [saves.profile, slotsIn(saves), idsIn(saves)]);
      expect([now, undone.said]).toEqual([then, 'Import undone']);
      const { saves } = accept(undone, { kind: 'redo', incoming: undone.last.removed });
      expectNoWorse(saves.profile, second.profile);
      expectAllKept(saves, before.saves);
      expect(idsIn(saves)).toEqual(expect.arrayContaining(idsIn(second)));
    });
  });

  test('undo after play keeps every game that was played or was here before, and every record', () => {
    holds(sets, sets, fc.tuple(choices, choices, choices), (mine, theirs, [yields, plays, yieldsAgain]) => {
      const imported = importing(deviceOf(mine), theirs, yields);
      const games = imported.saves.games.map((game, at) => (plays(game.key) ? gameOf(game.key, 10 + at) : game));
      const device = withSaves(imported, { games, finished: { towers: 1 } });
      const { saves } = undoing(device, yieldsAgain);
      expectNoWorse(saves.profile, device.saves.profile);
      expectAllKept(saves, { games: games.filter(({ key }) => plays(key)) });
      const playedOn = imported.saves.games.filter(({ key }) => plays(key)).map(idOf);
      expectAllKept(saves, { games: mine.games.filter((game) => !playedOn.includes(idOf(game))) });
    });
  });
});
