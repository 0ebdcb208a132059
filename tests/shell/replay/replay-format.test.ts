import { expect, test } from 'vitest';
import { seconds } from '@/engine/sim/ticks';
import { RULES_VERSION } from '@/engine/sim/version';
import { BreakerCommandSchema, BreakerStateSchema } from '@/games/breaker/save/schema';
import { checkRecording, MAX_MEGABYTES, readReplay, writeReplay } from '@/shell/replay/replay-format';
import { journalOf } from '@tests/games/bot-recordings';

const recording = journalOf('breaker', seconds(10));
const TEXT = writeReplay({ game: 'breaker', recording });
const pretty = JSON.stringify(JSON.parse(TEXT), null, 4);
const changed = (change) => JSON.stringify({ ...JSON.parse(TEXT), ...change });
const read = (text) => readReplay(new Blob([text]));

test.each([
  ['as it was written', TEXT],
  ['with a byte-order mark', `\uFEFF${TEXT}`],
  ['pretty-printed', pretty],
  ['in a code fence', `\`\`\`json\n${pretty}\n\`\`\`\n`],
  ['with Windows line ends', `${pretty}\n`.replaceAll('\n', '\r\n')],
  ['with its keys in another order', JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(TEXT)).toReversed()))],
])('a replay file reads the same %s', async (_form, text) => {
  expect(await read(text)).toEqual({ game: 'breaker', recording: JSON.parse(JSON.stringify(recording)) });
});

test.each([
  ['nothing', 'foreign', ''],
  ['a picture', 'foreign', new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0, 0xff])],
  ['other JSON', 'foreign', '{"version":1}'],
  ['half a replay', 'cut', TEXT.slice(0, TEXT.length / 2)],
  ['a stray comma', 'edited', TEXT.replace(/}$/, ',}')],
  ['a better score', 'edited', changed({ state: { ...recording.state, score: 9000 } })],
  ['another command', 'edited', changed({ runs: [...recording.runs, 0, 1] })],
  ['no commands', 'edited', changed({ commands: undefined })],
  ['a run of years', 'long', changed({ runs: [0, 2 ** 40] })],
  ['later rules', 'newer', changed({ rules: RULES_VERSION + 1 })],
  ['a later format', 'newer', JSON.stringify({ format: 'world-explorer-replay', version: 2 })],
  ['earlier rules', 'older', changed({ rules: RULES_VERSION - 1 })],
])('a file that holds %s is refused as %s', async (_what, fault, text) => {
  expect(await read(text)).toBe(fault);
});

test('a file that is too large is refused unread', async () => {
  const text = () => Promise.reject(new Error('It is gone.'));
  expect(await readReplay({ size: MAX_MEGABYTES * 2 ** 20 + 1, text })).toBe('large');
  expect(await readReplay({ size: MAX_MEGABYTES * 2 ** 20, text })).toBe('unreadable');
});

test('the game’s own schemas judge the state and every command', () => {
  const check = (change) =>
    checkRecording({ ...recording, ...change }, { state: BreakerStateSchema, command: BreakerCommandSchema });
  expect(check({})).toEqual(recording);
  expect(check({ state: { ...recording.state, level: 0 } })).toBeNull();
  expect(check({ commands: [...recording.commands, { move: 9, to: null, launch: false }] })).toBeNull();
  expect(check({ runs: [recording.commands.length, 1] })).toBeNull();
});
