import { expect, test } from 'vitest';
import { seconds } from '@/engine/sim/ticks';
import { MAX_MEGABYTES, parseRecording, readReplay, writeReplay } from '@/shell/replay/replay-format';
import { journalOf } from '@tests/games/bot-recordings';
import { FORMAT_VERSION } from '@/engine/save/versions';
import { GAME_RULES } from '@tests/games/game-rules';
import { ReplayPlayer } from '@/shell/replay/replay-player';

const recording = journalOf('breaker', seconds(10));
const FILE = { game: 'breaker', version: FORMAT_VERSION, rules: 1, recording };
const TEXT = writeReplay(FILE);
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
  expect(await read(text)).toEqual({ found: 'whole', value: JSON.parse(JSON.stringify(FILE)) });
});

test.each([
  ['nothing', 'foreign', ''],
  ['a picture', 'foreign', new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0, 0xff])],
  ['other JSON', 'foreign', '{"version":1}'],
  ['half a replay', 'cut', TEXT.slice(0, TEXT.length / 2)],
  ['a stray comma', 'damaged', TEXT.replace(/}$/, ',}')],
  ['a better score', 'damaged', changed({ state: { ...recording.state, score: 9000 } })],
  ['another command', 'damaged', changed({ runs: [...recording.runs, 0, 1] })],
  ['no commands', 'damaged', changed({ commands: undefined })],
  ['a run of years', 'long', changed({ runs: [0, 2 ** 40] })],
  ['a later format', 'newer', JSON.stringify({ format: 'world-explorer-replay', version: FORMAT_VERSION + 1 })],
])('a file that holds %s is refused as %s', async (_what, fault, text) => {
  expect(await read(text)).toEqual({ found: fault });
});

test('a file that is too large is refused unread', async () => {
  const text = () => Promise.reject(new Error('It is gone.'));
  expect(await readReplay({ size: MAX_MEGABYTES * 2 ** 20 + 1, text })).toEqual({ found: 'large' });
  expect(await readReplay({ size: MAX_MEGABYTES * 2 ** 20, text })).toEqual({ found: 'unreadable' });
});

test('the game’s own schemas judge the state and every command', () => {
  const check = (change) =>
    parseRecording({ ...FILE, recording: { ...recording, ...change } }, GAME_RULES.breaker.formats);
  expect(check({})).toEqual(recording);
  expect(check({ state: { ...recording.state, level: 0 } })).toBeNull();
  expect(check({ commands: [...recording.commands, { move: 9, to: null, launch: false }] })).toBeNull();
  expect(check({ runs: [recording.commands.length, 1] })).toBeNull();
});

test.each([
  ['ends on its hash', 'faithful', 1, recording.hash],
  ['ends elsewhere under the same rules', 'changed', 1, '00000000'],
  ['ends on its hash in spite of a correction', 'faithful', 0, recording.hash],
  ['ends elsewhere after a correction', 'corrected', 0, '00000000'],
])('a replay that %s is judged %s', (_what, verdict, rules, hash) => {
  const file = { ...FILE, rules, recording: { ...recording, hash } };
  const player = new ReplayPlayer({ definition: { rules: GAME_RULES.breaker } }, file, file.recording, {});
  player.keyframes.index(Infinity);
  expect(player.verdict()).toBe(verdict);
});
