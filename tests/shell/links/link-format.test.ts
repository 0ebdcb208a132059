import { base64urlnopad } from '@scure/base';
import * as fc from 'fast-check';
import { deflateSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { hashText } from '@/engine/sim/hash';
import { MAX_NAME_GRAPHEMES } from '@/engine/i18n/clean-name';
import { LINK_FORMAT, readLink, writeLink } from '@/shell/links/link-format';
import { decodeCode, encodeCode } from '@/engine/save/text-code';
import { findRules, GAME_RULES } from '@tests/games/game-rules';

const RULES_VERSION = 1;
const open = (message) => readLink(message, findRules);
const linkTo = (result, name) => writeLink(result, name, GAME_RULES[result.game]);
const code = (text) => encodeCode(text, LINK_FORMAT);

const ADDRESS = 'https://a-rather-long-name.github.io/world-explorer/index.html';
const FUZZ = { seed: 6, numRuns: 200 };
const RUN = {
  game: 'arcade',
  seed: 2 ** 31 - 1,
  score: 123_456,
  level: 'chill',
  endless: true,
  ownPool: true,
  ruleset: 'original',
};
const LINK = ADDRESS + linkTo(RUN, 'Zoë 🚀');
const OPENED = {
  found: 'whole',
  value: {
    name: 'Zoë 🚀',
    result: RUN,
    title: '',
    rules: RULES_VERSION,
    olderRules: false,
    setup: expect.objectContaining({ seed: RUN.seed, level: 'chill', endless: true, source: 'linked' }),
    toBeat: { score: RUN.score, terms: '2147483647 chill true' },
  },
};

const faultIn = async (message) => (await open(message)).found;
/** A link with a true checksum, whatever it says. */
const forged = (feat: unknown, more = {}): string =>
  code(JSON.stringify({ rules: RULES_VERSION, name: 'Ann', feat, ...more }));

function sealed(bytes: Uint8Array): string {
  const body = base64urlnopad.encode(bytes);
  return `#challenge-1-${body.length}-${body}-chk${hashText(body)}`;
}

test.each([
  RUN,
  { game: 'attackers', seed: 0, score: 0, course: 2 },
  { game: 'towers', seed: 5, score: 9000, course: 3 },
  { game: 'breaker', seed: 6, score: 10, course: 1 },
])('a score in $game comes back from a short link of plain characters', async (feat) => {
  const link = linkTo(feat, 'Ann');
  expect(link).toMatch(/^#[\w-]{1,250}[a-f\d]$/);
  expect(await open(link)).toMatchObject({ value: { name: 'Ann', result: feat } });
});

test.each([
  ['spaces', `  \t${LINK} \n`],
  ['chat text', `[12:01] Ann: take my challenge-1- ${LINK} and weep 100%`],
  ['punctuation', `(<${LINK}>).`],
  ['a word against its end', `${LINK}lol`],
  ['wrapping', LINK.replaceAll(/.{13}/g, '$&\r\n')],
  ['a mail’s quoting', LINK.replaceAll(/.{40}/g, '$&\n> ')],
  ['unseen marks', LINK.replaceAll(/.{20}/g, '$&\u200B\u00AD')],
  ['percent-encoding', encodeURIComponent(LINK.replaceAll(/.{30}/g, '$&\n')).replaceAll('-', '%2D')],
  ['a redirect', `https://example.com/?to=${encodeURIComponent(encodeURIComponent(`${LINK} hi`))}&x=1`],
  ['a shortened copy', `[${LINK.slice(0, 100)}…](${LINK})`],
])('a link opens through %s', async (_, message) => expect(await open(message)).toEqual(OPENED));

describe('the cause is named', () => {
  const body = LINK.indexOf('#') + '#challenge-1-000-'.length;

  test('when there is no link', async () => {
    expect(await Promise.all(['', 'hello', ADDRESS, `${ADDRESS}#/arcade`].map(faultIn))).toEqual(
      Array(4).fill('absent'),
    );
  });

  test('when it is cut short anywhere', async () => {
    for (let end = LINK.indexOf('#') + '#challenge'.length; end < LINK.length; end++)
      expect(await faultIn(LINK.slice(0, end)), String(end)).toBe('cut');
    expect(await faultIn(`${LINK.slice(0, -30)}… ${'Read more. '.repeat(30)}`)).toBe('cut');
  });

  test('when any character is changed, or one is added or dropped', async () => {
    for (let at = body; at < LINK.length; at++)
      expect(await faultIn(LINK.slice(0, at) + (LINK[at] === 'A' ? 'B' : 'A') + LINK.slice(at + 1))).toBe('damaged');
    expect(await faultIn(`${LINK.slice(0, body + 9)}!${LINK.slice(body + 9)}`)).toBe('damaged');
    expect(await faultIn(LINK.slice(0, body + 9) + LINK.slice(body + 10))).toBe('damaged');
  });

  test('when the checksum is true and what it covers is not', async () => {
    const links = [code('{'), code('null'), forged({ ...RUN, score: -1 }), forged({ ...RUN, game: 'campaign' })];
    links.push(forged({ game: 'towers', seed: 1, score: 1, course: 99 }), sealed(Uint8Array.of(255, 255)));
    expect(await Promise.all(links.map(faultIn))).toEqual(links.map(() => 'damaged'));
  });

  test('when it is over 64 KB', async () => {
    expect(await faultIn(LINK.padEnd(LINK_FORMAT.maxCharacters))).toBe('whole');
    expect(await faultIn(LINK.padEnd(LINK_FORMAT.maxCharacters + 1, 'A'))).toBe('long');
  });

  test('when it inflates past 4 MB, and it is read no further', async () => {
    const zeros = (bytes: number): Uint8Array => deflateSync(new Uint8Array(bytes));
    expect(decodeCode(sealed(zeros(LINK_FORMAT.maxBytes)), LINK_FORMAT).found).toBe('whole');
    expect(await faultIn(sealed(zeros(LINK_FORMAT.maxBytes + 1)))).toBe('inflatedTooLarge');
    // Reading on to the missing end would find it damaged.
    expect(await faultIn(sealed(zeros(2 * LINK_FORMAT.maxBytes).slice(0, -50)))).toBe('inflatedTooLarge');
  });

  test.each([
    { level: 'meltdown' },
    { level: 'meltdown', rung: 1 },
    { ruleset: 'second', level: 'normal', rung: 1 },
    { ruleset: 'second', level: 'meltdown', rung: 11 },
    { ruleset: 'second', level: 'meltdown', rung: 1.5 },
    { ruleset: 'sortie', endless: true },
  ])('when it names a run that its ruleset lacks: %o', async (change) => {
    expect(await faultIn(forged({ ...RUN, ...change }))).toBe('damaged');
  });

  test('when its format or its rules are newer', async () => {
    expect(await faultIn(`${ADDRESS}#challenge-3-anything`)).toBe('newer');
    expect(await faultIn(forged({ game: 'pinball' }, { rules: RULES_VERSION + 1 }))).toBe('newer');
    expect(await faultIn(forged(RUN, { rules: RULES_VERSION + 1 }))).toBe('newer');
    expect(await faultIn(forged({ ...RUN, ruleset: 'a later one' }))).toBe('newer');
  });
});

test.each([
  [{ ruleset: 'second', level: 'meltdown', rung: 7 }, '2147483647 meltdown false second 7'],
  [{ ruleset: 'sortie', level: 'overload' }, '2147483647 overload false sortie'],
])('a link starts the run of %o, on terms of its own', async (run, terms) => {
  const { value } = await open(linkTo({ ...RUN, endless: false, ...run }, 'Ann'));
  expect(GAME_RULES.arcade.game.create(value.setup)).toMatchObject(run);
  expect(value.toBeat.terms).toBe(terms);
});

test.each([
  ['<img onerror=a()>', '<img onerror=a()>'],
  ['🚀'.repeat(500), '🚀'.repeat(MAX_NAME_GRAPHEMES)],
  [' Ann\n\u202E\0Lee ', 'Ann Lee'],
  ['  ', 'A pilot'],
])('a name is one line of text, within the limit (%#)', async (name, shown) => {
  expect(await open(forged(RUN, { name }))).toMatchObject({ value: { name: shown } });
});

test('no damage opens as another challenge, and no content is taken for one', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.nat(LINK.length),
      fc.nat(5),
      fc.string({ unit: 'binary', maxLength: 5 }),
      async (at, lost, added) => {
        const opened = await open(LINK.slice(0, at) + added + LINK.slice(at + lost));
        if (opened.found === 'whole') expect(opened).toEqual(OPENED);
      },
    ),
    FUZZ,
  );
  const content = fc.oneof(fc.uint8Array().map(sealed), fc.jsonValue().map(forged));
  await fc.assert(
    fc.asyncProperty(content, async (link) => (await faultIn(link)) === 'damaged'),
    FUZZ,
  );
});
