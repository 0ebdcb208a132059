// A replay as a file. It is plain JSON, so that it outlives whatever mail, chat or editor it passes through.

import * as v from 'valibot';
import { hashState } from '@/engine/sim/hash';
import { MAX_PAGES, PAGE_TICKS, ticksIn, type Recording } from '@/engine/sim/recorder';
import { RULES_VERSION } from '@/engine/sim/version';
import { count } from '@/engine/save/common-schemas';
import { parseJsonFile } from '@/engine/save/json-file';

const FORMAT = 'world-explorer-replay';
const FILE_VERSION = 1;
/** Room for the busiest hour, even after an editor has put each figure on a line of its own. */
export const MAX_MEGABYTES = 16;

export type ReplayError = 'unreadable' | 'foreign' | 'large' | 'long' | 'cut' | 'edited' | 'newer' | 'older';

export interface ReplayFile {
  game: string;
  recording: Recording;
}

export interface Schemas<State, Command> {
  state: v.GenericSchema<unknown, State>;
  command: v.GenericSchema<unknown, Command>;
}

const VERSIONS = v.object({ version: count, rules: v.optional(count) });
const BODY = v.object({
  game: v.string(),
  checksum: v.string(),
  hash: v.string(),
  state: v.unknown(),
  commands: v.array(v.unknown()),
  runs: v.array(count),
});

export function writeReplay({ game, recording }: ReplayFile): string {
  const checksum = hashState({ game, ...recording });
  return JSON.stringify({ format: FORMAT, version: FILE_VERSION, rules: RULES_VERSION, game, checksum, ...recording });
}

function parse(text: string): ReplayFile | ReplayError {
  const file = parseJsonFile(text, FORMAT);
  if (typeof file === 'string') return file;
  if (!v.is(VERSIONS, file)) return 'edited';
  const { version, rules = RULES_VERSION } = file;
  if (version > FILE_VERSION || rules > RULES_VERSION) return 'newer';
  if (rules < RULES_VERSION) return 'older';
  const body = v.safeParse(BODY, file, { abortEarly: true });
  if (!body.success) return 'edited';
  const { game, checksum, ...recording } = body.output;
  if (ticksIn(recording.runs) > MAX_PAGES * PAGE_TICKS) return 'long';
  return checksum === hashState({ game, ...recording }) ? { game, recording } : 'edited';
}

/** Checks all that can be checked without the game. A file that is too large is never read. */
export async function readReplay(file: { size: number; text(): Promise<string> }): Promise<ReplayFile | ReplayError> {
  if (file.size > MAX_MEGABYTES * 2 ** 20) return 'large';
  return file
    .text()
    .then(parse)
    .catch(() => 'unreadable');
}

/** Null unless the game's own schemas accept the state and every command. */
export function checkRecording<State, Command>(
  recording: Recording,
  { state, command }: Schemas<State, Command>,
): Recording<State, Command> | null {
  const { runs, commands, hash } = recording;
  const checked = v.safeParse(v.object({ state, commands: v.array(command) }), recording, { abortEarly: true });
  const listed = runs.every((figure, at) => at % 2 === 1 || figure < commands.length);
  return checked.success && listed ? { ...checked.output, runs, hash } : null;
}
