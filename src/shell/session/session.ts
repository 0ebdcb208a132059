// One run of a game: its state, its recording and its presentation.

import { signal, type Signal } from '@preact/signals';
import * as v from 'valibot';
import type { GameDefinition, GameUi, Presentation, PresentationContext, SolidBody } from '@/engine/game/definition';
import { clipSchemaOf } from '@/engine/game/rules';
import { NO_INPUT, type InputSample } from '@/engine/input/controls';
import type { Profile } from '@/engine/save/profile';
import { FORMAT_VERSION } from '@/engine/save/versions';
import type { Controller, Setup, Status } from '@/engine/sim/game';
import { hashState } from '@/engine/sim/hash';
import { meteredStep } from '@/engine/sim/work-meter';
import type { Death } from '@/engine/sim/keyframe-index';
import { RECENT_PAGES, Recorder, type Clip, type Recording } from '@/engine/sim/recorder';
import type { RecordingPages } from '@/engine/storage/recording-store';
import type { ToastQueue } from '@/engine/ui/toast-queue';
import type { RunNotes } from '@/engine/save/save-layout';
import type { GameEntry } from '@/engine/game/entry';
import { recordKeyOfRun } from '../runs/run-records';
import type { Snapshot } from '../save-store';

/** The HUD updates ten times a second, because any change to the page costs as much as drawing the scene. */
const HUD_UPDATE_TICKS = 6;

/** How a session begins: as a new game, or from a state whose commands are obeyed before any input. */
export type SessionStart = ({ setup: Setup } | Clip<unknown, unknown>) & {
  attractMode?: boolean;
  /** It saves nothing and sets no record. */
  unsaved?: boolean;
  /** It is unsaved because the player took it over from a replay, and is labelled so. */
  practice?: boolean;
  /** The play that led to its state. */
  recorded?: RecordingPages;
  notes?: RunNotes;
};

/** What is known of a replay before it is indexed: its last death, and a state shortly before that. */
export interface ReplayHints {
  death: Death | null;
  keyframe: { tick: number; state: unknown } | null;
}

export class Session {
  readonly ui: GameUi;
  readonly toasts: ToastQueue;
  readonly course: number;
  /** The player's design that it is played on, or null. */
  readonly design: unknown;
  readonly practice: boolean;
  readonly storable: boolean;
  /** The rules version under which its recording began. */
  readonly rulesVersion: number;
  readonly notes: Signal<RunNotes>;
  private readonly attractMode: boolean;
  private readonly live: unknown;
  /** The state as the game finished. The live one goes on changing behind the result screen. */
  private final: unknown;
  private readonly queued: Iterator<unknown, undefined>;
  private readonly recorder: Recorder;
  private readonly presentation: Presentation<unknown, unknown, unknown>;
  private readonly expert: Controller<unknown, unknown>;
  private lastDeath: ReplayHints | undefined;
  /** True during a recorded step, and so also after one that threw. */
  private stepping = false;
  private ticksSinceHudUpdate = 0;

  constructor(
    readonly game: GameEntry,
    readonly definition: GameDefinition,
    origin: SessionStart,
    context: PresentationContext,
  ) {
    const { rules } = definition;
    const { attractMode = false, practice = false, unsaved = practice, recorded } = origin;
    const { state, commands } =
      'setup' in origin ? { state: rules.game.create(origin.setup), commands: [] } : this.parse(origin);
    this.attractMode = attractMode;
    this.practice = practice;
    this.storable = rules.formats !== null && !attractMode && !unsaved;
    this.rulesVersion = recorded?.rules ?? rules.version;
    this.notes = signal({ ...origin.notes, ...('setup' in origin && { seed: origin.setup.seed }) });
    this.live = state;
    this.queued = commands.values();
    this.recorder = new Recorder(state, recorded?.pages, rules.unending ? RECENT_PAGES : undefined);
    this.course = definition.course?.(state) ?? 1;
    this.design = rules.design?.designOf(state) ?? null;
    this.expert = rules.bot('expert', 0);
    this.presentation = definition.present(state, context, { meta: game, attractMode, ended: () => this.state() });
    this.ui = this.presentation.ui;
    this.toasts = this.presentation.toasts;
  }

  private parse(clip: Clip<unknown, unknown>): Clip<unknown, unknown> {
    const { formats } = this.definition.rules;
    if (!formats) throw new Error(`"${this.game.name}" cannot be opened from a state.`);
    // Cloned, because the parser builds objects a key at a time, which leaves large ones slow to read in V8.
    return structuredClone(v.parse(clipSchemaOf(formats, FORMAT_VERSION), clip));
  }

  state(): unknown {
    return this.final ?? this.live;
  }

  status(): Status {
    return this.definition.rules.game.status(this.state());
  }

  private commandFor(input: InputSample | 'expert'): unknown {
    if (this.final !== undefined) return this.presentation.command(this.live, NO_INPUT);
    return input === 'expert' ? this.expert(this.live) : this.presentation.command(this.live, input);
  }

  /** Plays one tick. Returns whether something happened that should be saved at once. */
  step(input: InputSample | 'expert'): boolean {
    const { definition, live, recorder } = this;
    const { game, formats } = definition.rules;
    const { value: queued } = this.queued.next();
    const command = queued ?? this.commandFor(input);
    if (!queued && input !== 'expert' && definition.isIdle?.(live, command)) {
      this.presentation.tick(live, []);
      return false;
    }
    const recording = this.final === undefined && formats !== null && !this.attractMode;
    if (recording) recorder.record(live, command);
    this.stepping = recording;
    // A game that is never stored, such as the stress fight, cannot have come from a file.
    const events = formats ? meteredStep(game, live, command).events : game.step(live, command);
    this.stepping = false;
    const hit = recording && definition.deathCause?.(live, events);
    if (hit) this.lastDeath = { death: { ...hit, tick: recorder.ticks }, keyframe: this.recentKeyframe() };
    if (this.final === undefined && game.status(live).outcome !== 'playing') this.final = structuredClone(live);
    this.presentation.tick(live, events);
    this.ticksSinceHudUpdate++;
    return events.some((event) => definition.isMilestone?.(event));
  }

  draw(blend: number): void {
    this.presentation.draw(this.live, blend);
    // A blend of 1 is a still frame, which may be the last, so it always updates the HUD.
    if (this.attractMode || (blend < 1 && this.ticksSinceHudUpdate < HUD_UPDATE_TICKS)) return;
    this.ticksSinceHudUpdate = 0;
    this.presentation.updateHud?.(this.live);
  }

  pace(): number {
    return this.presentation.pace();
  }

  bodies(): readonly SolidBody[] {
    return this.presentation.bodies(this.state());
  }

  recordKey(): string {
    return recordKeyOfRun(this.game, this.definition, this.state());
  }

  scoreCounts(): boolean {
    return this.storable && !this.design && (this.definition.countsScore?.(this.state()) ?? false);
  }

  profileChange(profile: Profile): Partial<Profile> | null {
    return (this.storable && !this.design && this.definition.profileChange?.(this.state(), profile, false)) || null;
  }

  /** What to store, or null if it is not storable. */
  snapshot(): Snapshot | null {
    const { formats, unending } = this.definition.rules;
    if (!this.storable || !formats) return null;
    const { outcome, tick, score } = this.status();
    const { head, parts } = formats.layout.split(this.state());
    return {
      game: { slot: { outcome, tick, score, state: head, notes: this.notes.value }, parts },
      layout: formats.layout,
      recording: unending ? null : { pages: this.recorder.pages, rules: this.rulesVersion },
    };
  }

  recent(): Clip<unknown, unknown> | null {
    return this.recorder.recent();
  }

  private recentKeyframe(): ReplayHints['keyframe'] {
    const recent = this.recent();
    return recent && { tick: this.recorder.ticks - recent.commands.length, state: recent.state };
  }

  /** Ticks count from the start of `recording()`. */
  replayHints(): ReplayHints {
    const { droppedTicks } = this.recorder;
    const shifted = <Moment extends { tick: number }>(moment: Moment | null | undefined): Moment | null =>
      moment && moment.tick >= droppedTicks ? { ...moment, tick: moment.tick - droppedTicks } : null;
    return {
      death: shifted(this.lastDeath?.death),
      keyframe: shifted(this.lastDeath?.keyframe ?? this.recentKeyframe()),
    };
  }

  /** Ends on the last whole tick, even if an error has left the state half stepped. */
  recording(): Recording {
    const recent = this.stepping && this.recent();
    if (!recent) return this.recorder.recording(hashState(this.state()));
    const { state, commands } = this.parse(recent);
    for (const command of commands.slice(0, -1)) this.definition.rules.game.step(state, command);
    const { runs, ...rest } = this.recorder.recording(hashState(state));
    return { ...rest, runs: [...runs.slice(0, -1), (runs.at(-1) ?? 1) - 1] };
  }
}
