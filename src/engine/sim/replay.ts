import { seconds } from './ticks';

/** A state and the commands after it, one a tick. */
export interface Clip<State, Command> {
  state: State;
  commands: Command[];
}

const STRETCH_TICKS = seconds(5);
/** Two whole stretches and the one being written: never less than the last ten seconds. */
const STRETCHES_KEPT = 3;

/** Keeps a ring of recent states, so that the last seconds of any game can be played again. */
export class RecentRecorder<Command> {
  private readonly stretches: Clip<string, Command>[] = [];

  /** Call before the step that obeys `command`. */
  record(state: unknown, command: Command): void {
    const current = this.stretches.at(-1);
    if (current && current.commands.length < STRETCH_TICKS) current.commands.push(command);
    else this.stretches.push({ state: JSON.stringify(state), commands: [command] });
    if (this.stretches.length > STRETCHES_KEPT) this.stretches.shift();
  }

  /** Null until something has been recorded. */
  recent(): Clip<unknown, Command> | null {
    const [oldest] = this.stretches;
    if (!oldest) return null;
    return { state: JSON.parse(oldest.state), commands: this.stretches.flatMap((stretch) => stretch.commands) };
  }
}
