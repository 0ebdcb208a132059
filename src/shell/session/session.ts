// One game in progress. Everything above this file deals with every game alike, and never sees its types.

import type { VNode } from 'preact';
import * as v from 'valibot';
import type { AudioEngine } from '@/engine/audio/audio-engine';
import type { Game, Controller, Setup, Status } from '@/engine/sim/game';
import { hashState } from '@/engine/sim/hash';
import { Recorder, type RecordingPage, type Recording } from '@/engine/sim/recorder';
import type { DeathCauseFinder, Death } from '@/engine/sim/keyframe-index';
import { RecentRecorder, type Clip } from '@/engine/sim/replay';
import type { Body } from '@/space/sim/state';
import { NO_INPUT, type InputSample } from '@/engine/input/controls';
import { singleRecordLayout, type SaveLayout } from '@/engine/save/save-layout';
import { recordKey, type Profile } from '@/engine/save/profile';
import type { ToastQueue } from '@/engine/ui/toast-queue';
import type { ShipHealth } from '../replay/health-bars';
import type { GameUi, GameHost } from '@/engine/game/host';
import type { ClearArea } from '@/space/view/overlays';
import type { Renderer } from '@/engine/render/renderer';
import { createReplayPlayer, type ReplayPlayer } from '../replay/replay-player';

/** Any change to the page costs a frame as much as the whole scene does, so the HUD's changes go together, ten times a second. */
const REPORT_TICKS = 6;

/** What a game is shown and heard with. */
export interface PresentationContext {
  renderer: Renderer;
  audio: AudioEngine;
  shell: GameHost;
  /** The part of the screen that the flight's HUD leaves clear, and the part that notches do. */
  clearArea(): ClearArea;
  safeArea(): ClearArea;
}

/** A game's picture, sound and HUD. */
export interface Presentation<State, Command, Event> {
  ui: GameUi;
  command(state: State, reading: InputSample): Command;
  tick(state: State, events: readonly Event[]): void;
  draw(state: State, blend: number): void;
  /** Brings the HUD up to date. */
  updateHud?(state: State): void;
  /** Ticks to run for each that real time would ask. */
  pace(): number;
  toasts: ToastQueue;
  bodies(state: State): readonly Body[];
}

export interface GameDefinition<State, Command, Event> {
  game: Game<State, Command, Event>;
  /** Null for a game that is never stored. */
  schemas: {
    state: v.GenericSchema<unknown, State>;
    command: v.GenericSchema<unknown, Command>;
    filing: SaveLayout<State>;
  } | null;
  /** Where a saved game stands, in a few words. */
  label?(state: State): string;
  /** Which of its maps or paces is being played. */
  course?(state: State): number;
  /** Which record it plays for, if that is not its course's. */
  recordKey?(state: State): string;
  /** What a milestone changes in the profile, if anything. */
  remember?(state: State, profile: Profile): Partial<Profile> | null;
  /** Events that are saved at once. */
  isMilestone?(event: Event): boolean;
  /** How much of its journal is kept, if that is less than all. */
  maxPages?: number;
  /** What did it, for the replay of a death. */
  deathCause?: DeathCauseFinder<State, Event>;
  /** The player's ship, whose hull and shield a replay shows. */
  ship?(state: State): ShipHealth;
  /** What a replay shows in the score's place. */
  scoreText?(state: State): string;
  expert(): Controller<State, Command>;
  /** An exhibition plays behind the title: no HUD and no sound. `ended` gives the state as the game finished. */
  present(
    state: State,
    desk: PresentationContext,
    options: { exhibition: boolean; ended: () => State },
  ): Presentation<State, Command, Event>;
}

export type Origin = ({ setup: Setup } | Clip<unknown, unknown>) & {
  exhibition?: boolean;
  /** It sets no record, and saves nothing. */
  rehearsal?: boolean;
  /** A rehearsal that the player has taken over from a replay, and that is labelled so. */
  practice?: boolean;
  /** The journal of the play that led to its state. */
  pages?: readonly RecordingPage[];
};

/** A replay, with what is known of it before it has been indexed: its last death, and a state shortly before that. */
export interface Footage {
  recording: Recording;
  death: Death | null;
  key: { tick: number; state: unknown } | null;
}

export interface Session extends Pick<Presentation<unknown, unknown, unknown>, 'ui' | 'pace' | 'toasts'> {
  readonly storable: boolean;
  readonly practice: boolean;
  readonly course: number;
  readonly pages: readonly RecordingPage[];
  footage(): Footage;
  /** Its replay up to the last whole tick, which is sound even if an error has left the state half stepped. */
  evidence(): Recording;
  /** Commands that it was opened with come first. Returns whether something happened that should be saved at once. */
  step(pilot: InputSample | 'expert'): boolean;
  recordKey(game: string): string;
  remember(profile: Profile): Partial<Profile> | null;
  /** Its records. */
  file(): { label: string; head: unknown; parts: Record<string, unknown> };
  draw(blend: number): void;
  status(): Status;
  state(): unknown;
  recent(): Clip<unknown, unknown> | null;
  bodies(): readonly Body[];
}

/** What a lazily loaded game offers. */
export interface Loaded {
  filing: Omit<SaveLayout<unknown>, 'split'>;
  open(origin: Origin, desk: PresentationContext): Session;
  screen(recording: Recording, desk: PresentationContext): ReplayPlayer | null;
  /** Its own start screen, and the new game that the choices made there come to. */
  foyer?: (shell: GameHost) => VNode;
  setup?(profile: Profile): Partial<Setup>;
}

function open<State, Command, Event>(
  cartridge: GameDefinition<State, Command, Event>,
  origin: Origin,
  desk: PresentationContext,
): Session {
  const { game, schemas } = cartridge;
  const { exhibition = false, practice = false, rehearsal = practice } = origin;
  const replay = v.object({ state: schemas?.state ?? v.never(), commands: v.array(schemas?.command ?? v.never()) });
  // A parser builds objects a key at a time, which leaves large ones slow to read for good. Their copies are not.
  const { state, commands } =
    'setup' in origin ? { state: game.create(origin.setup), commands: [] } : structuredClone(v.parse(replay, origin));
  const recorded = commands.values();
  const recorder = new RecentRecorder<Command>();
  const journal = new Recorder(state, origin.pages, cartridge.maxPages);
  const keyFrame = (): Footage['key'] => {
    const recent = recorder.recent();
    return recent && { tick: journal.ticks - recent.commands.length, state: recent.state };
  };
  let last: { death: Death; key: Footage['key'] } | undefined;
  const course = cartridge.course?.(state) ?? 1;
  const expert = cartridge.expert();
  // The scene lives on behind the result, so the state that counts is kept as it was at the end.
  let ended: State | undefined;
  let stepping = false;
  let unreported = 0;
  const presentation = cartridge.present(state, desk, { exhibition, ended: () => ended ?? state });
  return {
    ui: presentation.ui,
    course,
    practice,
    pages: journal.pages,
    storable: schemas !== null && !exhibition && !rehearsal,
    step(pilot) {
      const live = (): Command =>
        pilot === 'expert' && !ended
          ? expert(state)
          : presentation.command(state, ended || pilot === 'expert' ? NO_INPUT : pilot);
      const command = recorded.next().value ?? live();
      const recording = !ended && schemas !== null && !exhibition;
      if (recording) for (const log of [recorder, journal]) log.record(state, command);
      stepping = recording;
      const events = game.step(state, command);
      stepping = false;
      const blow = recording && cartridge.deathCause?.(state, events);
      if (blow) last = { death: { ...blow, tick: journal.ticks }, key: keyFrame() };
      if (!ended && game.status(state).outcome !== 'playing') ended = structuredClone(state);
      presentation.tick(state, events);
      unreported++;
      return events.some((event) => cartridge.isMilestone?.(event));
    },
    recordKey: (name) => cartridge.recordKey?.(ended ?? state) ?? recordKey(name, course),
    remember: (profile) => cartridge.remember?.(ended ?? state, profile) ?? null,
    file: () => ({
      label: cartridge.label?.(state) ?? '',
      head: null,
      parts: {},
      ...schemas?.filing.split(ended ?? state),
    }),
    draw(blend) {
      presentation.draw(state, blend);
      // A frame that falls on a tick is a still, and no other may follow it.
      if (exhibition || (blend < 1 && unreported < REPORT_TICKS)) return;
      unreported = 0;
      presentation.updateHud?.(state);
    },
    pace: () => presentation.pace(),
    toasts: presentation.toasts,
    status: () => game.status(ended ?? state),
    state: () => ended ?? state,
    recent: () => recorder.recent(),
    footage() {
      const kept = <Moment extends { tick: number }>(moment: Moment | null | undefined): Moment | null =>
        moment && moment.tick >= journal.droppedTicks ? { ...moment, tick: moment.tick - journal.droppedTicks } : null;
      const recording = journal.recording(hashState(ended ?? state));
      return { recording, death: kept(last?.death), key: kept(last?.key ?? keyFrame()) };
    },
    evidence() {
      const recent = recorder.recent();
      if (!stepping || !schemas || !recent) return journal.recording(hashState(ended ?? state));
      const sound = v.parse(schemas.state, recent.state);
      for (const command of recent.commands.slice(0, -1)) game.step(sound, command);
      const { runs, ...rest } = journal.recording(hashState(sound));
      return { ...rest, runs: [...runs.slice(0, -1), (runs.at(-1) ?? 1) - 1] };
    },
    bodies: () => presentation.bodies(ended ?? state),
  };
}

export function load<State, Command, Event>(cartridge: GameDefinition<State, Command, Event>): Loaded {
  return {
    filing: cartridge.schemas?.filing ?? singleRecordLayout(v.never()),
    open: (origin, desk) => open(cartridge, origin, desk),
    screen: (recording, desk) => createReplayPlayer(cartridge, recording, desk),
  };
}
