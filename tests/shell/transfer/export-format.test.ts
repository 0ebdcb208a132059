// The file and the code that saves are moved in.

import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EXPORT_FORMAT, readExport, writeExportCode, writeExportFile } from '@/shell/transfer/export-format';
import { readLink, writeLink } from '@/shell/links/link-format';
import { findIncoming } from '@/shell/links/incoming';
import { encodeCode } from '@/engine/save/text-code';
import { writeReplay } from '@/shell/replay/replay-format';
import { readSaves, stockOf } from '@tests/fixtures/sample-saves';
import { journalOf } from '@tests/games/bot-recordings';
import { LONG, SEEDED } from '@tests/space/sim/scenario';
import { FORMAT_VERSION } from '@/engine/save/versions';
import { findRules, GAME_RULES } from '@tests/games/game-rules';

const RECORDS = stockOf(300);
const WHOLE = { found: 'whole', value: RECORDS };
const [FILE, CODE] = [writeExportFile(RECORDS), writeExportCode(RECORDS)];
const PRETTY = JSON.stringify(JSON.parse(FILE), null, 4);
const LINK = writeLink({ game: 'breaker', seed: 1, score: 1, course: 1 }, EXPORT_FORMAT.name, GAME_RULES.breaker);
const REPLAY = writeReplay({ game: 'breaker', version: FORMAT_VERSION, rules: 1, recording: journalOf('breaker', 10) });

const looksLikeExport = (text) => findIncoming(text).some(({ kind }) => kind === 'saves');
const faultIn = async (content) => (await readSaves(content)).found;
const changed = (change) => JSON.stringify({ ...JSON.parse(FILE), ...change });
const reversed = (_key, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).toReversed()) : value;

/** With a true checksum, whatever it holds. */
function forged(spoil) {
  const records = structuredClone(RECORDS);
  spoil(records);
  return writeExportFile(records);
}

test.each([
  ['a file', FILE],
  ['a file with a byte-order mark', `\uFEFF${FILE}`],
  ['a pretty-printed file', PRETTY],
  ['a file with Windows line ends', `\uFEFF${PRETTY}\n`.replaceAll('\n', '\r\n')],
  ['a file with its keys in another order', JSON.stringify(JSON.parse(FILE), reversed)],
  ['a file pasted in a code fence', `My saves:\n\`\`\`json\n${PRETTY}\n\`\`\`\n`],
  ['a file with braces and quotes before and after it', `He said "hi :-{ {"to":"me"}\n${FILE}\nBye :-} {"sent":1}`],
  ['a file after a copy that was cut short', `${FILE.slice(0, 500)}… again: ${FILE}`],
  ['a file wrapped and quoted by a mail', `> ${FILE.replaceAll(/.{72}/g, '$&\r\n> ')}`],
  ['a file that was saved again in another code page', Buffer.from(FILE).toString('latin1')],
  ['a code', CODE],
  ['a code beside the name of a file', `${CODE} world-explorer-saves-2026-12-31.json`],
  ['a code broken by lines and spaces', ` ${CODE.replaceAll(/.{7}/g, '$& \r\n')}`],
  ['a code quoted in a mail', `Here "they" are:\n> ${CODE.replaceAll(/.{70}/g, '$&\n> ')}.\nBye`],
  ['a code without its #', CODE.slice(1)],
])('%s is known for saves, and gives them all back', async (_form, text) => {
  expect(looksLikeExport(text)).toBe(true);
  expect(await readSaves(text)).toEqual(WHOLE);
});

test('a link or a replay is not taken for saves, whatever its pilot is called, nor saves for a link', async () => {
  expect([LINK, REPLAY, JSON.stringify({ name: EXPORT_FORMAT.name })].map(looksLikeExport)).toEqual([
    false,
    false,
    false,
  ]);
  expect((await readLink(CODE, findRules)).found).toBe('absent');
});

test.each([
  ['nothing', 'foreign', ''],
  ['a picture', 'foreign', new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0, 0xff])],
  ['other JSON', 'foreign', '{"version":1}'],
  ['the name of a file', 'foreign', 'world-explorer-saves-2026-12-31.json'],
  ['a file with curled quotes', 'damaged', FILE.replaceAll('"', '”')],
  ['a million objects', 'crowded', FILE.replace(/}}$/, `,"x":[${'{},'.repeat(1e6)}{}]}}`)],
  ['a replay', 'foreign', REPLAY],
  ['a link', 'foreign', LINK],
  ['a stray comma', 'damaged', FILE.replace(/}$/, ',}')],
  ['a better record', 'damaged', FILE.replace('4200', '9900')],
  ['a slot taken out', 'damaged', changed({ records: { ...RECORDS, arcade: undefined } })],
  ['nesting without end', 'damaged', FILE.replace(/}}$/, `,"x":${'['.repeat(1e5)}${']'.repeat(1e5)}}}`)],
  ['a newer file', 'newer', changed({ version: FORMAT_VERSION + 1, records: 'otherwise' })],
  ['a newer file in a code', 'newer', encodeCode(changed({ version: FORMAT_VERSION + 1 }), EXPORT_FORMAT)],
  ['a newer code', 'newer', CODE.replace('saves-2-', 'saves-3-')],
  [
    'a small code that inflates past 8 MB',
    'large',
    encodeCode(FILE + ' '.repeat(EXPORT_FORMAT.maxBytes), EXPORT_FORMAT),
  ],
])('%s is refused as %s', async (_what, fault, content) => {
  expect(await faultIn(content)).toBe(fault);
});

test('8 MB is read, and a byte more is refused unread', async () => {
  const padding = EXPORT_FORMAT.maxBytes - new Blob([FILE]).size;
  expect(await readSaves(FILE + ' '.repeat(padding))).toEqual(WHOLE);
  const large = { size: 8 * 2 ** 20 + 1, text: () => expect.fail('It was read.') };
  expect(await readExport(large, undefined)).toEqual({ found: 'large' });
});

test('a file that the system cannot read is named so', async () => {
  const gone = { size: 1, text: () => Promise.reject(new Error('Gone')) };
  expect(await readExport(gone, undefined)).toEqual({ found: 'unreadable' });
});

test.each([
  ['profile', ({ profile }) => (profile.zoom = 99)],
  ['profile', ({ profile }) => (profile.records.arcade = -1)],
  ['profile', ({ profile }) => (profile.courses.towers = 99)],
  ['profile', ({ profile }) => (profile.progress.arcade = { plan: 'none' })],
  ['profile', (records) => delete records.profile],
  ['arcade', ({ arcade }) => (arcade.state.flight.player.model = 'teapot')],
  ['arcade', ({ arcade }) => (arcade.tick = -1)],
  ['races', ({ races }) => (races.state.course = 99)],
  ['campaign1', ({ campaign1 }) => (campaign1.state.kit.salvage = -5)],
  ['campaign1', (records) => (records['campaign1/world3'].visited = 'twice')],
  ['campaign1', ({ campaign1 }) => (campaign1.state.pilot.ship = 'teapot')],
  ['attackers', ({ attackers }) => (attackers.state.lives = 99)],
  ['towers', (records) => (records.towers = records.breaker)],
  ['breaker', ({ breaker }) => (breaker.state.speed = 1e9)],
])('impossible values are traced to %s (%#)', async (place, spoil) => {
  expect(await readSaves(forged(spoil))).toEqual({ found: 'impossible', place });
});

describe('fuzzed', () => {
  const holds = (...parts) => fc.assert(fc.asyncProperty(...parts), { ...SEEDED, numRuns: LONG ? 2000 : 80 });
  const anywhere = (text, from = 0) => fc.noBias(fc.integer({ min: from, max: text.length - 1 }));

  test.each([
    ['file', FILE],
    ['code', CODE],
  ])('a %s that is cut anywhere is named as cut, and no damage opens as other saves', async (_form, text) => {
    await holds(anywhere(text, 33), async (at) => (await faultIn(text.slice(0, at))) === 'cut');
    await holds(anywhere(text), fc.nat(5), fc.string({ unit: 'binary', maxLength: 5 }), async (at, lost, added) => {
      const bundle = await readSaves(text.slice(0, at) + added + text.slice(at + lost));
      if (bundle.found === 'whole') expect(bundle).toEqual(WHOLE);
    });
  });

  test('no bytes and no JSON are taken for saves', async () => {
    const marked = fc.jsonValue().map((records) => changed({ records }));
    const coded = fc.json().map((json) => encodeCode(json, EXPORT_FORMAT));
    await holds(
      fc.oneof(fc.uint8Array(), fc.json(), marked, coded),
      async (content) => (await faultIn(content)) !== 'whole',
    );
  });

  test('any value in any place is refused, or else survives being exported again', async () => {
    const pathsIn = (value, path = []) =>
      Object.entries(value).flatMap(([key, inner]) => [
        [...path, key],
        ...(inner && typeof inner === 'object' ? pathsIn(inner, [...path, key]) : []),
      ]);
    const paths = pathsIn(RECORDS);
    const found = new Set();
    // Few places accept a value picked at random, so small numbers are picked often.
    const values = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.nat(2));
    await holds(anywhere(paths), values, async (at, value) => {
      const [last, ...above] = paths[at].toReversed();
      const bundle = await readSaves(
        forged((records) => (above.reduceRight((inner, key) => inner[key], records)[last] = value)),
      );
      found.add(bundle.found);
      if (bundle.found === 'whole') expect(await readSaves(writeExportFile(bundle.value))).toEqual(bundle);
    });
    expect(found).toEqual(new Set(['impossible', 'whole']));
  });
});
