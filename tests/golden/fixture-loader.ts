// Loads the golden fixtures, which the first release recorded. They are never written again: see docs/testing.md.

import { readdirSync, readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { checkRecording, readReplay } from '@/shell/replay/replay-format';
import { SCHEMAS } from '@tests/fixtures/sample-saves';

const FOLDER = 'tests/fixtures/v1';

export const RECORDING_NAMES = readdirSync(`${FOLDER}/recordings`).map((file) => file.replace('.json.br', ''));

export const readText = (file) => brotliDecompressSync(readFileSync(`${FOLDER}/${file}.br`)).toString();
export const readJson = (name) => JSON.parse(readText(`${name}.json`));

/** Opens a recording as the game opens a replay file, and adds its checkpoints and end state. */
export async function openRecording(name) {
  const { replay, checkpoints, end } = readJson(`recordings/${name}`);
  const file = await readReplay(new Blob([replay]));
  if (typeof file === 'string') throw new Error(`${name} was refused as ${file}.`);
  const recording = checkRecording(file.recording, SCHEMAS[file.game]);
  if (!recording) throw new Error(`${name} was refused by its game's schemas.`);
  return { game: file.game, recording, checkpoints, end };
}
