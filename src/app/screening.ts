// A replay on the stage. Like a session it hides the game's types, but it takes no input and has nothing to save.

import { formatCount } from '../core/counts';
import type { Status } from '../core/game';
import type { Recording } from '../core/journal';
import { Reel } from '../core/reel';
import type { Point } from '../core/vector';
import { checkRecording } from '../saves/replay-file';
import type { Condition } from '../ui/replay/vitals';
import type { Cartridge, Desk, Presentation } from './session';

export interface Screening {
  readonly reel: Omit<Reel<unknown, unknown, unknown>, 'stateAt'>;
  /** How many commands have been obeyed. */
  position(): number;
  /** Returns false, and stays where it is, if the index has not come that far. */
  seek(tick: number): boolean;
  step(): void;
  draw(blend: number): void;
  pace(): number;
  status(): Status;
  /** The score, or what the game puts in its place. */
  figure(): string;
  ship(): Condition | undefined;
  state(): unknown;
  placeOf(bodyId: number | undefined): Point | undefined;
}

/** Null if the recording is not one of this game's. */
export function screen<State, Command, Event>(
  cartridge: Cartridge<State, Command, Event>,
  unchecked: Recording,
  desk: Desk,
): Screening | null {
  const { game, schemas, blame } = cartridge;
  const recording = schemas && checkRecording(unchecked, schemas);
  if (!recording) return null;
  const reel = new Reel(game, recording, blame);
  let state = structuredClone(recording.state);
  let position = 0;
  // A presentation is bound to one state, and its trails and camera to one moment, so each seek needs a new one.
  let presentation: Presentation<State, Command, Event> | undefined;
  const shown = (): Presentation<State, Command, Event> =>
    (presentation ??= cartridge.present(state, desk, { exhibition: false, ended: () => state }));
  return {
    reel,
    position: () => position,
    seek(tick) {
      const found = reel.stateAt(tick);
      if (found) [state, position, presentation] = [found, tick, undefined];
      return found !== null;
    },
    step() {
      const command = reel.commands[position];
      if (command === undefined) return;
      position++;
      shown().tick(state, game.step(state, command));
    },
    draw: (blend) => shown().draw(state, blend),
    pace: () => shown().pace(),
    status: () => game.status(state),
    figure: () => cartridge.figure?.(state) ?? formatCount(game.status(state).score),
    ship: () => cartridge.ship?.(state),
    state: () => state,
    placeOf: (bodyId) =>
      shown()
        .bodies(state)
        .find(({ id }) => id === bodyId),
  };
}
