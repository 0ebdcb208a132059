// Owns whatever is being played: the player's game, a replay over it, or attract mode. Steps, draws and saves it.

import { signal, type ReadonlySignal } from '@preact/signals';
import type { ActionHandlers, GameUi, PresentationContext } from '@/engine/game/definition';
import { loadGame, type GameEntry } from '@/engine/game/entry';
import { NO_INPUT, type Controls } from '@/engine/input/controls';
import { GameLoop, type LoopCallbacks } from '@/engine/loop/game-loop';
import { seconds } from '@/engine/sim/ticks';
import type { SaveStore } from '../save-store';
import type { MoreScreen } from '../screens/more-actions';
import type { PauseScreen } from '../screens/pause';
import type { Session, SessionStart } from './session';

const AUTOSAVE_TICKS = seconds(2);
/** Attract mode skips the empty sky before its first fight. */
const ATTRACT_SKIP_TICKS = seconds(3.6);

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 31);
}

/** The presentation context, with what only the shell does with the canvas. */
export interface Display extends PresentationContext {
  screens: { MoreScreen: typeof MoreScreen; PauseScreen: typeof PauseScreen };
  /** Matches the canvas to its size on the page. That clears it, so draw afterwards. */
  fit(): void;
  /** Draws what is shown before any game has loaded. */
  drawLoadingScene(): void;
  /** Fits the picture's quality to how long frames take. */
  noteFrame(milliseconds: number): void;
  /** Forgets how long frames took, and starts again from the best picture. Draw afterwards. */
  resetQuality(): void;
}

/** The session's code arrives with the renderer, since the title has no use for it before then. */
export async function openSession(game: GameEntry, origin: SessionStart, display: Display): Promise<Session> {
  const [module, definition] = await Promise.all([import('./session'), loadGame(game)]);
  if ('state' in origin) await definition.loadLaterContent?.();
  return new module.Session(game, definition, origin, display);
}

/** What the editor kit adds to a run on a player's design. */
export interface DesignRun {
  /** Takes the place of the game's own. */
  ui: GameUi;
  /** Counts the run for its design's best, since it sets no record. */
  finish(): void;
}

export interface ActiveGame {
  session: Session;
  designRun?: DesignRun;
  /** Null for a game that is not stored. */
  slot: string | null;
}

export interface ActiveReplay extends Omit<LoopCallbacks, 'noteFrame'> {
  /** Whether its time is passing. */
  readonly running: ReadonlySignal<boolean>;
  /** Whether it runs at the game's own speed, the only one that music fits. */
  readonly atNormalSpeed: ReadonlySignal<boolean>;
  readonly handlers: ActionHandlers;
}

export interface AttractChoice {
  game: GameEntry;
  course?: number;
}

interface RunListeners {
  /** The run has come to a milestone at which its score counts. */
  onScore(session: Session): void;
  onEnd(ended: ActiveGame): void;
  /** A tick or a frame has thrown. */
  onFault(error: unknown): void;
}

export class SessionRunner {
  readonly current = signal<ActiveGame | null>(null);
  /** A game that waits while a cabinet opened from it is played. */
  readonly parked = signal<ActiveGame | null>(null);
  /** While there is a replay, the current game or attract mode waits. */
  readonly replay = signal<ActiveReplay | null>(null);
  readonly loop = new GameLoop(
    {
      pace: () => (this.replay.value ?? this.shown)?.pace() ?? 1,
      step: () => this.step(),
      draw: (blend) => this.draw(blend),
      noteFrame: (milliseconds) => this.display?.noteFrame(milliseconds),
    },
    (frame) => this.guard(frame),
  );
  /** Undefined until the renderer has loaded. */
  display: Display | undefined;
  private attractChoice: AttractChoice | undefined;
  private attractSession: Session | undefined;
  /** Attract mode's game has ended, and stays up until the next is ready. */
  private restartingAttract = false;
  private savedTick = 0;
  private ended = false;

  constructor(
    private readonly controls: Controls,
    private readonly saves: SaveStore,
    private readonly listeners: RunListeners,
  ) {}

  /** Neither a game of the player's nor a replay is up. */
  get inAttractMode(): boolean {
    return !this.current.value && !this.replay.value;
  }

  private get shown(): Session | undefined {
    return this.current.value?.session ?? this.attractSession;
  }

  /** Whatever breaks off a tick or a frame stops the game, whoever threw it. It is thrown on, which ends the frame. */
  guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.listeners.onFault(error);
      throw error;
    }
  }

  play(game: ActiveGame): void {
    this.current.value = game;
    this.ended = false;
    this.controls.releaseButtons();
    // The last game's callback would keep all of that game in memory.
    this.controls.stickToward = null;
    this.save();
    this.draw();
  }

  /** Puts the current game down. An unending one can be parked, to be played on by `unpark`. */
  stop({ park = false } = {}): void {
    const { value: game } = this.current;
    if (!park) this.parked.value = null;
    else if (game?.session.definition.rules.unending) this.parked.value = game;
    this.current.value = null;
  }

  /** Returns false if no game is parked. */
  unpark(): boolean {
    const { value: game } = this.parked;
    this.parked.value = null;
    if (game) this.play(game);
    return game !== null;
  }

  /** Pays the parked game for a cabinet's record, and saves it at once, since the player may never return to it. Returns false if none is parked. */
  rewardParked(): boolean {
    const { value: game } = this.parked;
    game?.session.ui.reward?.();
    game?.session.step(NO_INPUT);
    this.store(game);
    return game !== null;
  }

  async attract(display: Display, choice: AttractChoice): Promise<void> {
    this.attractChoice = choice;
    const origin = { setup: { seed: randomSeed(), course: choice.course }, attractMode: true };
    const session = await openSession(choice.game, origin, display);
    if (this.current.value || this.attractChoice !== choice) return;
    for (let tick = 0; tick < ATTRACT_SKIP_TICKS; tick++) session.step('expert');
    this.attractSession = session;
    this.draw();
  }

  step(bot = false): void {
    if (this.replay.value) return this.replay.value.step();
    const { value: game } = this.current;
    if (!game) return this.stepAttract();
    const { session } = game;
    if (session.step(bot ? 'expert' : this.controls.read())) {
      this.savedTick = -Infinity;
      const change = session.profileChange(this.saves.profile.value);
      if (change) this.saves.configure(change);
      if (session.scoreCounts()) this.listeners.onScore(session);
    }
    if (this.ended || session.status().outcome === 'playing') return;
    this.ended = true;
    this.save();
    this.listeners.onEnd(game);
  }

  private stepAttract(): void {
    const { attractSession: session, attractChoice: choice, display } = this;
    session?.step('expert');
    if (!session || !choice || !display || this.restartingAttract || session.status().outcome === 'playing') return;
    this.restartingAttract = true;
    void this.attract(display, choice).finally(() => (this.restartingAttract = false));
  }

  draw(blend = 1): void {
    if (this.replay.value) return this.replay.value.draw(blend);
    if (this.shown) this.shown.draw(blend);
    else this.display?.drawLoadingScene();
    const session = this.current.value?.session;
    if (session && session.status().tick - this.savedTick >= AUTOSAVE_TICKS * Math.max(1, session.pace())) this.save();
  }

  save(): void {
    const { value: game } = this.current;
    if (game) this.savedTick = game.session.status().tick;
    this.store(game);
  }

  private store(game: ActiveGame | null): void {
    const snapshot = game?.slot && game.session.snapshot();
    if (game?.slot && snapshot) void this.saves.save(game.slot, snapshot);
  }
}
