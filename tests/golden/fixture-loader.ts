// Loads the golden fixtures, which the first release recorded. They are never written again: see docs/testing.md.

import { readdirSync, readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import * as v from 'valibot';
import { parseRecording, readReplay } from '@/shell/replay/replay-format';
import { GAME_RULES } from '@tests/games/game-rules';

const FOLDER = 'tests/fixtures/v1';

export const RECORDING_NAMES = readdirSync(`${FOLDER}/recordings`).map((file) => file.replace('.json.br', ''));

export const readText = (file) => brotliDecompressSync(readFileSync(`${FOLDER}/${file}.br`)).toString();
export const readJson = (name) => JSON.parse(readText(`${name}.json`));

/** A format-1 state, as the game would migrate it. */
export const migrated = (game, state) => v.parse(GAME_RULES[game].formats.state(1), state);

/** Opens a recording as the game opens a replay file, and adds its checkpoints and its migrated end state. */
export async function openRecording(name) {
  const { replay, checkpoints, end } = readJson(`recordings/${name}`);
  const { found, value: file } = await readReplay(new Blob([replay]));
  if (found !== 'whole') throw new Error(`${name} was refused as ${found}.`);
  const recording = parseRecording(file, GAME_RULES[file.game].formats);
  if (!recording) throw new Error(`${name} was refused by its game's schemas.`);
  return { game: file.game, recording, checkpoints, end: migrated(file.game, end) };
}

/** Each campaign recording's name, and its first and last states as format 1 holds them. */
export function readCampaignStates() {
  return RECORDING_NAMES.filter((name) => name.startsWith('campaign')).map((name) => {
    const { replay, end } = readJson(`recordings/${name}`);
    return { name, start: JSON.parse(replay).state, end };
  });
}
