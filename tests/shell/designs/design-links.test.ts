// A design in a link or an export is outside input.

import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DEFAULT_PROFILE } from '@/engine/save/profile';
import { decodeCode, encodeCode } from '@/engine/save/text-code';
import { newEntry } from '@/shell/designs/shelf';
import { MAX_IMPORTED_DESIGNS, shelfKeyOf } from '@/shell/designs/shelf-format';
import { GAMES } from '@/shell/game-lookup';
import { fitLink, LINK_FORMAT, MAX_SHARED_CHARACTERS, readLink } from '@/shell/links/link-format';
import { saveSetOf } from '@/shell/transfer/device-saves';
import { writeExportFile } from '@/shell/transfer/export-format';
import { addsNothing, planImport } from '@/shell/transfer/merge-saves';
import { planUndo, receiptOf } from '@/shell/transfer/undo-import';
import { readSaves } from '@tests/fixtures/sample-saves';
import { findRules, GAME_RULES } from '@tests/games/game-rules';
import { DESIGN_GAMES, EDITORS, RESULTS } from './sample-designs';

const ADDRESS = 'https://a-rather-long-name.github.io/world-explorer/index.html';
const DEFINITIONS = new Map(GAMES.map((game) => [game, { rules: GAME_RULES[game.name] }]));
const open = (link) => readLink(link, findRules);
const longestRun = (link) => Math.max(...link.split('-').map(({ length }) => length));

describe.each(DESIGN_GAMES)('a design for %s', (game) => {
  const [result, rules, editor] = [RESULTS[game], GAME_RULES[game], EDITORS[game]];
  const { design } = result;
  const forged = (change, more = {}) =>
    encodeCode(
      JSON.stringify({ rules: rules.version, name: 'Ann', feat: { ...result, ...change }, ...more }),
      LINK_FORMAT,
    );

  test('comes out of its link whole, with its title as one line of text, and starts a run on itself', async () => {
    const { link } = fitLink(ADDRESS, result, { name: 'Ann', title: ' <i>Big\n\u202Eone</i>' }, rules);
    const { value } = await open(link);
    expect(value).toMatchObject({ title: '<i>Big one</i>', result });
    // The launcher adds the course last chosen to every setup.
    expect(rules.design.designOf(rules.game.create({ course: 2, ...value.setup }))).toEqual(design);
  });

  test('has a link that a chat takes whole, even under names of the longest graphemes', async () => {
    const accents = fc.array(fc.integer({ min: 0x300, max: 0x36f }), { minLength: 600, maxLength: 600 });
    const [name, title] = fc
      .sample(fc.noBias(accents), { seed: 1, numRuns: 2 })
      .map((marks) => marks.map((mark, at) => (at % 30 ? '' : 'e') + String.fromCodePoint(mark)).join(''));
    const { link, isWhole } = fitLink(ADDRESS, result, { name, title }, rules);
    expect(link.length).toBeLessThanOrEqual(MAX_SHARED_CHARACTERS);
    expect([isWhole, (await open(link)).found]).toEqual([true, 'whole']);
  });

  test('is refused by name if it is past a limit, or cannot be played', async () => {
    for (const [field, value] of Object.entries(design)) {
      const huge = typeof value === 'string' ? (value || 'A').repeat(1e6 / (value.length || 1)) : 1e9;
      expect((await open(forged({ design: { ...design, [field]: huge } }))).found, field).toBe('badDesign');
    }
    const unplayable =
      game === 'towers' ? { ...design, cells: design.cells.replaceAll(/[^SE]/g, '#') } : editor.blank();
    expect((await open(forged({ design: unplayable }))).found).toBe('unplayable');
  });

  test('with any field changed is refused, or else can be described and played', async () => {
    const mutant = fc.constantFrom(...Object.keys(design)).chain((field) => {
      const value = String(design[field]);
      const letter = fc.oneof(fc.constantFrom(...value.split(''), '.'), fc.string({ maxLength: 2 }));
      const spliced = fc
        .tuple(fc.nat(value.length), letter)
        .map(([at, put]) => value.slice(0, at) + put + value.slice(at + 1));
      return fc.oneof(spliced, spliced, fc.nat(9), fc.jsonValue()).map((changed) => ({ ...design, [field]: changed }));
    });
    const seen = new Set();
    await fc.assert(
      fc.asyncProperty(fc.oneof(mutant, mutant, mutant, fc.jsonValue()), async (changed) => {
        // With no log a race is not flown again, so a changed course gets as far as being played.
        const { found, value } = await open(forged({ design: changed, log: undefined }));
        seen.add(found);
        if (!value) return;
        expect(editor.describe(value.result.design)).not.toMatch(/undefined|NaN/);
        const [state, expert] = [rules.game.create(value.setup), rules.bot('novice', 1)];
        for (let tick = 0; tick < 20; tick++) rules.game.step(state, expert(state));
        expect(rules.game.status(state).outcome).toBe('playing');
      }),
      { seed: 3, numRuns: 150 },
    );
    expect([...seen]).toEqual(expect.arrayContaining(['whole', 'badDesign']));
  });

  const profileWith = (entries) => ({ ...DEFAULT_PROFILE, last: game, progress: { [shelfKeyOf(game)]: { entries } } });
  const deviceWith = (entries) => ({ profile: profileWith(entries), games: [], aside: [], finished: {} });
  const titlesIn = ({ profile }) => profile.progress[shelfKeyOf(game)].entries.map(({ title }) => title);
  const [mine, theirs] = [
    newEntry('Mine', editor.blank()),
    { ...newEntry('Theirs', design), best: { rules: 1, result } },
  ];

  test('moves with the saves, once, and undoing that never takes a stroke made since', async () => {
    const { value: records } = await readSaves(writeExportFile({ profile: profileWith([theirs]) }));
    const [before, incoming] = [deviceWith([mine]), saveSetOf(records)];
    const { saves: after, betterShelves } = planImport(before, incoming, DEFINITIONS);
    expect([after.profile.progress[shelfKeyOf(game)].entries, betterShelves.map(({ name }) => name)]).toEqual([
      [mine, theirs],
      [game],
    ]);
    expect(addsNothing(planImport(after, incoming, DEFINITIONS))).toBe(true);
    const receipt = receiptOf(before, after);
    expect(titlesIn(planUndo(after, receipt).saves)).toEqual(['Mine']);
    const edited = deviceWith([{ ...mine, title: 'Changed' }, theirs]);
    expect(titlesIn(planUndo(edited, receipt).saves)).toEqual(['Changed', 'Theirs']);
  });

  test('in an export is held to the same limits', async () => {
    const crowded = Array.from({ length: MAX_IMPORTED_DESIGNS + 1 }, () => mine);
    for (const entries of [[{ ...mine, design: { world: 99 } }], crowded])
      expect(await readSaves(writeExportFile({ profile: profileWith(entries) }))).toMatchObject({
        found: 'impossible',
      });
  });
});

test('a game that has no editor takes no design', async () => {
  const feat = { game: 'attackers', seed: 1, course: 1, score: 1, design: RESULTS.breaker.design };
  expect((await open(encodeCode(JSON.stringify({ rules: 1, name: '', feat }), LINK_FORMAT))).found).toBe('badDesign');
});

test('no link has a run of over 100 characters without a hyphen, whatever it holds', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 1500, size: 'max' }), (text) => {
      const code = encodeCode(text, LINK_FORMAT);
      expect(longestRun(code)).toBeLessThanOrEqual(100);
      expect(decodeCode(code, LINK_FORMAT)).toEqual({ found: 'whole', value: text });
    }),
    { seed: 1, numRuns: 200 },
  );
});
