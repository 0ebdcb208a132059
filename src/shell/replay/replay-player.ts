// A replay on the stage. Like a session it hides the game's types, but it takes no input and has nothing to save.

import { formatCount } from '@/engine/i18n/numbers';
import type { Status } from '@/engine/sim/game';
import type { Recording } from '@/engine/sim/recorder';
import { KeyframeIndex } from '@/engine/sim/keyframe-index';
import type { Point } from '@/engine/sim/vector';
import { checkRecording } from './replay-format';
import type { ShipHealth } from './health-bars';
import type { GameDefinition, PresentationContext, Presentation } from '../session/session';

export interface ReplayPlayer {
  readonly keyframes: Omit<KeyframeIndex<unknown, unknown, unknown>, 'stateAt'>;
  /** How many commands have been obeyed. */
  position(): number;
  /** Returns false, and stays where it is, if the index has not come that far. */
  seek(tick: number): boolean;
  step(): void;
  draw(blend: number): void;
  pace(): number;
  status(): Status;
  /** The score, or what the game puts in its place. */
  scoreText(): string;
  ship(): ShipHealth | undefined;
  state(): unknown;
  placeOf(bodyId: number | undefined): Point | undefined;
}

/** Null if the recording is not one of this game's. */
export function createReplayPlayer<State, Command, Event>(
  cartridge: GameDefinition<State, Command, Event>,
  unchecked: Recording,
  desk: PresentationContext,
): ReplayPlayer | null {
  const { game, schemas, deathCause } = cartridge;
  const recording = schemas && checkRecording(unchecked, schemas);
  if (!recording) return null;
  const keyframes = new KeyframeIndex(game, recording, deathCause);
  let state = structuredClone(recording.state);
  let position = 0;
  // A presentation is bound to one state, and its trails and camera to one moment, so each seek needs a new one.
  let presentation: Presentation<State, Command, Event> | undefined;
  const shown = (): Presentation<State, Command, Event> =>
    (presentation ??= cartridge.present(state, desk, { exhibition: false, ended: () => state }));
  return {
    keyframes,
    position: () => position,
    seek(tick) {
      const found = keyframes.stateAt(tick);
      if (found) [state, position, presentation] = [found, tick, undefined];
      return found !== null;
    },
    step() {
      const command = keyframes.commands[position];
      if (command === undefined) return;
      position++;
      shown().tick(state, game.step(state, command));
    },
    draw: (blend) => shown().draw(state, blend),
    pace: () => shown().pace(),
    status: () => game.status(state),
    scoreText: () => cartridge.scoreText?.(state) ?? formatCount(game.status(state).score),
    ship: () => cartridge.ship?.(state),
    state: () => state,
    placeOf: (bodyId) =>
      shown()
        .bodies(state)
        .find(({ id }) => id === bodyId),
  };
}
