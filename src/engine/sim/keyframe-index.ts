// Finds any moment of a replay quickly, by playing it through once and keeping key frames on the way.

import type { Game } from './game';
import { hashState } from './hash';
import { expandRuns, type Recording } from './recorder';
import { seconds } from './ticks';
import type { Point } from './vector';

const KEYFRAME_TICKS = seconds(5);
/** The furthest that a moment may lie past a key frame and still be found at once. */
const REACH_TICKS = seconds(18);

/** What ended a life, and where. `bodyId` is the body that dealt it, if one did. */
export interface FatalHit extends Point {
  name: string;
  bodyId?: number;
}

/** `tick` counts the commands up to and including the fatal one. */
export interface Death extends FatalHit {
  tick: number;
}

/** Looks at a tick that has just been played, and says what killed the player in it, if anything did. */
export type DeathCauseFinder<State, Event> = (state: State, events: readonly Event[]) => FatalHit | null;

export class KeyframeIndex<State, Command, Event> {
  readonly commands: readonly Command[];
  /** How many ticks have been played through. */
  indexed = 0;
  /** The latest that is known. */
  death: Death | null = null;
  private readonly keys = new Map<number, string>();
  private readonly head: State;

  constructor(
    private readonly game: Game<State, Command, Event>,
    private readonly recording: Recording<State, Command>,
    private readonly blame?: DeathCauseFinder<State, Event>,
  ) {
    this.commands = expandRuns(recording);
    this.head = this.copy(this.addKeyframe(0, recording.state));
  }

  private copy(json: string): State {
    return JSON.parse(json);
  }

  /** Takes a key frame, which may lie ahead of the index. */
  addKeyframe(tick: number, state: unknown): string {
    const json = JSON.stringify(state);
    this.keys.set(tick, json);
    return json;
  }

  /** Plays through up to so many more ticks. */
  index(ticks: number): void {
    for (const command of this.commands.slice(this.indexed, this.indexed + ticks)) {
      const events = this.game.step(this.head, command);
      const blow = this.blame?.(this.head, events);
      const tick = ++this.indexed;
      if (blow && tick > (this.death?.tick ?? 0)) this.death = { ...blow, tick };
      if (tick % KEYFRAME_TICKS === 0) this.addKeyframe(tick, this.head);
    }
  }

  /** Whether the index has come to the state that the recording says it ends on. */
  endsOnRecordedHash(): boolean {
    return hashState(this.head) === this.recording.hash;
  }

  /** A state of its own, after so many commands. Null while no key frame is near enough. */
  stateAt(tick: number): State | null {
    for (let from = tick; from >= tick - REACH_TICKS; from--) {
      const json = this.keys.get(from);
      if (json === undefined) continue;
      const state = this.copy(json);
      for (const command of this.commands.slice(from, tick)) this.game.step(state, command);
      return state;
    }
    return null;
  }
}
