// All the commands of a game, in pages of half a minute, so that a save need only store the last page again.

import { seconds } from './ticks';

export const PAGE_TICKS = seconds(30);
/** An hour. A longer game loses its beginning, a chapter at a time. */
export const MAX_PAGES = 120;
/** Ten minutes, for a game that has no end and so no whole to be replayed. */
export const RECENT_PAGES = 20;
/** A journal can begin at any chapter, since each opens with the state. */
const KEYFRAME_PAGES = 10;

/** Each different command once, and then pairs: a command's place in that list, and for how many ticks it was given. */
export interface RunLengthCommands<Command> {
  commands: Command[];
  runs: number[];
}

/** Its state and commands are JSON text, which is cheap to compare and cannot be changed by play. */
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
  return runs.reduce((sum, figure, at) => (at % 2 === 1 ? sum + figure : sum), 0);
}

/** One command a tick. */
export function expandRuns<Command>({ commands, runs }: RunLengthCommands<Command>): Command[] {
  const all: Command[] = [];
  for (let at = 0; at < runs.length; at += 2) {
    const command = commands[runs[at] ?? -1];
    if (command === undefined) throw new Error('A run names a command that is not listed.');
    for (let left = runs[at + 1] ?? 0; left > 0; left--) all.push(command);
  }
  return all;
}

class RunLengthEncoder {
  private readonly places: Map<string, number>;

  constructor(readonly script: RunLengthCommands<string>) {
    this.places = new Map(script.commands.map((command, place) => [command, place]));
  }

  add(command: string): void {
    const { commands, runs } = this.script;
    const place = this.places.get(command) ?? commands.push(command) - 1;
    this.places.set(command, place);
    if (runs.at(-2) === place) runs.push((runs.pop() ?? 0) + 1);
    else runs.push(place, 1);
  }
}

export class Recorder {
  /** Ticks since it was begun, including those of pages that it has since dropped. */
  ticks: number;
  readonly pages: RecordingPage[];
  private scribe: RunLengthEncoder;

  /** It goes on from `earlier` pages, which must lead to `state`, or else begins at `state`. */
  constructor(
    state: unknown,
    earlier: readonly RecordingPage[] = [],
    private readonly mostPages = MAX_PAGES,
  ) {
    const last = earlier.at(-1) ?? { number: 0, state: JSON.stringify(state), commands: [], runs: [] };
    this.pages = [...earlier.slice(0, -1), last];
    this.scribe = new RunLengthEncoder(last);
    this.ticks = last.number * PAGE_TICKS + ticksIn(last.runs);
  }

  get droppedTicks(): number {
    return (this.pages[0]?.number ?? 0) * PAGE_TICKS;
  }

  /** Call before the step that obeys `command`. */
  record(state: unknown, command: unknown): void {
    if (this.ticks === this.droppedTicks + this.pages.length * PAGE_TICKS) this.turnPage(state);
    this.scribe.add(JSON.stringify(command));
    this.ticks++;
  }

  private turnPage(state: unknown): void {
    const number = this.ticks / PAGE_TICKS;
    const page = {
      number,
      state: number % KEYFRAME_PAGES === 0 ? JSON.stringify(state) : null,
      commands: [],
      runs: [],
    };
    this.scribe = new RunLengthEncoder(page);
    if (this.pages.push(page) > this.mostPages) this.pages.splice(0, KEYFRAME_PAGES);
  }

  /** `hash` is that of the state which the last command led to. */
  recording(hash: string): Recording {
    const whole = new RunLengthEncoder({ commands: [], runs: [] });
    for (const page of this.pages) for (const command of expandRuns(page)) whole.add(command);
    const { commands, runs } = whole.script;
    const state: unknown = JSON.parse(this.pages[0]?.state ?? 'null');
    return { state, commands: commands.map((command): unknown => JSON.parse(command)), runs, hash };
  }
}
