// Records a game's commands, in pages of half a minute, so that a save need only store the last page again.

import { seconds } from './ticks';

export const PAGE_TICKS = seconds(30);
/** An hour. A longer game loses its beginning. */
export const MAX_PAGES = 120;
/** Ten minutes, for a game that has no end. */
export const RECENT_PAGES = 20;
/** Every tenth page starts with the state, so a recording can be cut there. */
const KEYFRAME_PAGES = 10;
const SNAPSHOT_TICKS = seconds(5);
/** The oldest of three snapshots is never less than ten seconds back. */
const SNAPSHOTS_KEPT = 3;

/** A state and the commands after it, one a tick. */
export interface Clip<State, Command> {
  state: State;
  commands: Command[];
}

/** Each distinct command once, then pairs: an index into that list, and for how many ticks the command was given. */
export interface RunLengthCommands<Command> {
  commands: Command[];
  runs: number[];
}

/** The state and commands are JSON text, which is cheap to compare and cannot be changed by play. */
export interface RecordingPage extends RunLengthCommands<string> {
  number: number;
  state: string | null;
}

/** A whole replay, and the hash of the state that it ends on. */
export interface Recording<State = unknown, Command = unknown> extends RunLengthCommands<Command> {
  state: State;
  hash: string;
}

export function ticksIn(runs: readonly number[]): number {
  return runs.reduce((sum, value, index) => (index % 2 === 1 ? sum + value : sum), 0);
}

/** Returns one command a tick. */
export function expandRuns<Command>({ commands, runs }: RunLengthCommands<Command>): Command[] {
  const all: Command[] = [];
  for (let at = 0; at < runs.length; at += 2) {
    const command = commands[runs[at] ?? -1];
    if (command === undefined) throw new Error('A run names a command that is not listed.');
    for (let left = runs[at + 1] ?? 0; left > 0; left--) all.push(command);
  }
  return all;
}

function parseJson(json: string): unknown {
  return JSON.parse(json);
}

class RunLengthEncoder {
  private readonly indexes: Map<string, number>;

  constructor(readonly output: RunLengthCommands<string>) {
    this.indexes = new Map(output.commands.map((command, index) => [command, index]));
  }

  add(command: string): void {
    const { commands, runs } = this.output;
    const index = this.indexes.get(command) ?? commands.push(command) - 1;
    this.indexes.set(command, index);
    if (runs.at(-2) === index) runs.push((runs.pop() ?? 0) + 1);
    else runs.push(index, 1);
  }
}

export class Recorder {
  /** Ticks since recording began, including those of pages that have been dropped. */
  ticks: number;
  readonly pages: RecordingPage[];
  private encoder: RunLengthEncoder;
  private readonly snapshots: { tick: number; state: string }[] = [];

  /** Goes on from `earlier` pages, which must lead to `state`, or else begins at `state`. */
  constructor(
    state: unknown,
    earlier: readonly RecordingPage[] = [],
    private readonly maxPages = MAX_PAGES,
  ) {
    const last = earlier.at(-1) ?? { number: 0, state: JSON.stringify(state), commands: [], runs: [] };
    this.pages = [...earlier.slice(0, -1), last];
    this.encoder = new RunLengthEncoder(last);
    this.ticks = last.number * PAGE_TICKS + ticksIn(last.runs);
  }

  get droppedTicks(): number {
    return (this.pages[0]?.number ?? 0) * PAGE_TICKS;
  }

  /** Call before the step that obeys `command`. */
  record(state: unknown, command: unknown): void {
    if (this.ticks === this.droppedTicks + this.pages.length * PAGE_TICKS) this.startPage(state);
    if (this.ticks - (this.snapshots.at(-1)?.tick ?? -Infinity) >= SNAPSHOT_TICKS) {
      this.snapshots.push({ tick: this.ticks, state: JSON.stringify(state) });
      if (this.snapshots.length > SNAPSHOTS_KEPT) this.snapshots.shift();
    }
    this.encoder.add(JSON.stringify(command));
    this.ticks++;
  }

  private startPage(state: unknown): void {
    const number = this.ticks / PAGE_TICKS;
    const page = {
      number,
      state: number % KEYFRAME_PAGES === 0 ? JSON.stringify(state) : null,
      commands: [],
      runs: [],
    };
    this.encoder = new RunLengthEncoder(page);
    if (this.pages.push(page) > this.maxPages) this.pages.splice(0, KEYFRAME_PAGES);
  }

  /** The last 10 to 15 seconds, or null until something has been recorded. */
  recent(): Clip<unknown, unknown> | null {
    const [oldest] = this.snapshots;
    if (!oldest) return null;
    const commands = this.pages.slice(-2).flatMap((page) => expandRuns(page));
    return { state: parseJson(oldest.state), commands: commands.slice(oldest.tick - this.ticks).map(parseJson) };
  }

  /** `hash` is that of the state which the last command led to. */
  recording(hash: string): Recording {
    const whole = new RunLengthEncoder({ commands: [], runs: [] });
    for (const page of this.pages) for (const command of expandRuns(page)) whole.add(command);
    const { commands, runs } = whole.output;
    return { state: parseJson(this.pages[0]?.state ?? 'null'), commands: commands.map(parseJson), runs, hash };
  }
}
