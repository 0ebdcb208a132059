// Begins, resumes and erases games, and takes each to its result screen.

import { computed, signal } from '@preact/signals';
import { loadGame, type GameEntry } from '@/engine/game/entry';
import type { GameScreenName } from '@/engine/game/host';
import type { Setup } from '@/engine/sim/game';
import { gameInSlot } from './game-lookup';
import type { Services } from './services';
import { Session, type SessionStart } from './session/session';
import { randomSeed, type ActiveGame } from './session/session-runner';

/** Long enough to watch the end, and for a busy thumb to stop. */
const RESULT_DELAY_MILLISECONDS = 1400;

type StartOptions = { screen?: GameScreenName; slot?: string };

export class Launcher {
  readonly newRecord = signal(false);
  private readonly pending = signal(0);
  /** A game that the player has asked for is still loading. */
  readonly busy = computed(() => this.pending.value > 0);

  constructor(private readonly services: Services) {}

  /** Runs work that has to load a game, with the progress bar showing. */
  withProgress(work: () => Promise<unknown>): Promise<unknown> {
    this.pending.value++;
    return this.services.notices.whileLoading(work()).finally(() => this.pending.value--);
  }

  /** A game with several slots takes an empty one, and with none is not stored. */
  private slotFor({ slots }: GameEntry): string | null {
    return slots.find((slot) => slots.length === 1 || !this.services.saves.isTaken(slot)) ?? null;
  }

  private showLoading(): void {
    if (!this.services.runner.display) this.services.router.reset({ name: 'loading' });
  }

  /** Rejects if the game cannot open the origin. */
  async start(game: GameEntry, origin: SessionStart, { screen = 'play', slot }: StartOptions = {}): Promise<void> {
    const { router, saves, runner, displayReady } = this.services;
    this.showLoading();
    const [display] = await Promise.all([displayReady, saves.ready]);
    if (!display) return;
    const session = new Session(game, await loadGame(game), origin, display);
    if ('setup' in origin && session.storable && game.cabinet)
      saves.configure({ seeds: { ...saves.profile.value.seeds, [game.name]: origin.setup.seed } });
    runner.play({ session, slot: slot ?? this.slotFor(game) });
    router.showGame(document.hidden && screen === 'play' ? 'pause' : screen);
  }

  begin(slot: string, wanted?: Partial<Setup>): void {
    const { saves, runner } = this.services;
    const game = gameInSlot(slot);
    void this.withProgress(async () => {
      await saves.ready;
      // One of several slots is never begun over: it has to be deleted first.
      if (game.slots.length > 1 && saves.slots.value[slot]) return;
      this.showLoading();
      const { value: profile } = saves.profile;
      const chosen = wanted ?? (await loadGame(game)).setup?.(profile);
      const setup = { seed: randomSeed(), course: profile.courses[game.name], ...chosen };
      // Practice can be reached with a game saved, and a retry from it must not write over that game.
      const practice = Boolean(runner.current.value?.session.practice && saves.slots.value[slot]);
      await this.start(game, { setup, practice }, { slot });
    });
  }

  resume(slot: string, screen: 'play' | 'pause'): void {
    const { saves } = this.services;
    const game = gameInSlot(slot);
    void this.withProgress(async () => {
      const { formats } = (await loadGame(game)).rules;
      const saved = formats && (await saves.open(slot, formats.layout));
      if (!formats || !saved) return;
      const recorded = await saves.recordings.open(slot, formats, saves.slots.value[slot]);
      await this.start(game, { state: formats.upgrade?.(saved) ?? saved, commands: [], recorded }, { screen, slot });
    });
  }

  continueFrom(state: unknown): void {
    const session = this.services.runner.current.value?.session;
    if (!session) return;
    const { game, storable, practice } = session;
    void this.withProgress(() => this.start(game, { state, commands: [], unsaved: !storable, practice }));
  }

  erase(slot: string): void {
    void this.withProgress(async () => {
      const { formats } = (await loadGame(gameInSlot(slot))).rules;
      if (formats) await this.services.saves.erase(slot, formats.layout);
    });
  }

  /** Notes the score of a game that has just ended, and shows its result after a moment. */
  finish(ended: ActiveGame): void {
    const { router, saves, runner } = this.services;
    const { session } = ended;
    this.newRecord.value = session.storable && saves.submitScore(session.recordKey(), session.status().score);
    if (session.storable && session.game.cabinet) saves.chooseCourse(session.game.name, session.course);
    if (this.newRecord.value) runner.rewardParked();
    setTimeout(() => runner.current.value === ended && router.showGame('result'), RESULT_DELAY_MILLISECONDS);
  }
}
