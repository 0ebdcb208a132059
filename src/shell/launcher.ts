// Begins, resumes and erases games, and takes each to its result screen.

import { computed, signal } from '@preact/signals';
import { loadGame, type GameEntry } from '@/engine/game/entry';
import type { GameScreenName } from '@/engine/game/host';
import type { Challenger } from '@/engine/save/save-layout';
import type { Setup } from '@/engine/sim/game';
import { FAILURE_NOTICES, type Notice } from './error-messages';
import { gameInSlot } from './game-lookup';
import { notesOf } from './runs/run-records';
import type { ScoreKeeper } from './runs/score-keeper';
import type { Services } from './services';
import type { Session, SessionStart } from './session/session';
import { openSession, randomSeed, type ActiveGame, type DesignRun } from './session/session-runner';

/** Long enough to watch the end, and for a busy thumb to stop. */
const RESULT_DELAY_MILLISECONDS = 1400;

type StartOptions = { screen?: GameScreenName; slot?: string };

export class Launcher {
  readonly newRecord = signal(false);
  private readonly pending = signal(0);
  /** A game that the player has asked for is still loading. */
  readonly busy = computed(() => this.pending.value > 0);

  constructor(
    private readonly services: Services,
    private readonly scores: ScoreKeeper,
    private readonly adoptDesignRun: (session: Session) => Promise<DesignRun>,
  ) {}

  /** Runs work that has to load a game, with the progress bar showing. */
  withProgress(work: () => Promise<unknown>, fault: Notice = FAILURE_NOTICES.start): Promise<unknown> {
    this.pending.value++;
    return this.services.notices.whileLoading(work(), fault).finally(() => this.pending.value--);
  }

  /** A game with several slots takes an empty one, and with none is not stored. */
  private slotFor({ slots }: GameEntry): string | null {
    return slots.find((slot) => slots.length === 1 || !this.services.saves.isTaken(slot)) ?? null;
  }

  private showLoading(): void {
    if (!this.services.runner.display) this.services.router.reset({ name: 'loading' });
  }

  /** Rejects if the game cannot open the origin. It writes over the slot unasked, which `begin` does not. */
  async start(game: GameEntry, origin: SessionStart, { screen = 'play', slot }: StartOptions = {}): Promise<void> {
    const { router, saves, runner, displayReady } = this.services;
    this.showLoading();
    const [display] = await Promise.all([displayReady, saves.ready]);
    if (!display) return;
    const session = await openSession(game, origin, display);
    const designRun = session.design ? await this.adoptDesignRun(session) : undefined;
    runner.play({ session, designRun, slot: slot ?? this.slotFor(game) });
    router.showGame(document.hidden && screen === 'play' ? 'pause' : screen);
  }

  /** Every new game comes this way, so that none takes the place of an unfinished one without the player's word. */
  private startIn(slot: string, originOf: () => Promise<SessionStart>, { agreed = false } = {}): void {
    const { router, saves } = this.services;
    const game = gameInSlot(slot);
    void this.withProgress(async () => {
      await saves.ready;
      const saved = saves.slots.value[slot];
      // One of several slots is never begun over: it has to be deleted first.
      if (saved && game.slots.length > 1) return;
      if (saved && !agreed) {
        if (router.screen.value === 'play') router.showGame('pause');
        const { value: askedAt } = router.route;
        const { replaceQuestion } = await import('./runs/replace-saved-run');
        if (router.route.value !== askedAt) return;
        const onConfirm = (): void => this.startIn(slot, originOf, { agreed: true });
        return router.confirm({ ...replaceQuestion(game, slot, saved), onConfirm });
      }
      this.showLoading();
      // A run with no score, as any unfinished race is, leaves nothing to count or to keep.
      if (saved?.score && slot !== game.designSlot)
        await (await import('./runs/replace-saved-run')).giveUp(saves, this.scores, slot, saved);
      await this.start(game, await originOf(), { slot });
    });
  }

  private async newGameIn(slot: string, wanted?: Partial<Setup>, challenger?: Challenger): Promise<SessionStart> {
    const game = gameInSlot(slot);
    const { value: profile } = this.services.saves.profile;
    const chosen = wanted ?? (await loadGame(game)).setup?.(profile);
    return { setup: { seed: randomSeed(), course: profile.courses[game.name], ...chosen }, notes: { challenger } };
  }

  begin(slot: string, wanted?: Partial<Setup>, challenger?: Challenger): void {
    this.startIn(slot, () => this.newGameIn(slot, wanted, challenger));
  }

  retry(wanted: Partial<Setup>): void {
    const { session, slot } = this.services.runner.current.value ?? {};
    if (!session || !slot) return;
    // What a storable session's slot holds is that very game, which the player has just asked to begin again.
    const agreed = session.storable;
    this.startIn(slot, () => this.newGameIn(slot, wanted, session.notes.value.challenger), { agreed });
  }

  resume(slot: string, screen: 'play' | 'pause'): void {
    const { saves } = this.services;
    const game = gameInSlot(slot);
    void this.withProgress(async () => {
      const { formats } = (await loadGame(game)).rules;
      const state = formats && (await saves.open(slot, formats.layout));
      const saved = saves.slots.value[slot];
      if (!formats || !state || !saved) return;
      const recorded = await saves.recordings.open(slot, formats, saved);
      const notes = notesOf(saved, game, saves.profile.value);
      await this.start(
        game,
        { state: formats.upgrade?.(state) ?? state, commands: [], recorded, notes },
        { screen, slot },
      );
    });
  }

  continueFrom(state: unknown): void {
    const { session, slot } = this.services.runner.current.value ?? {};
    if (!session || !slot) return;
    const { game, storable, practice } = session;
    const { seed, challenger } = session.notes.value;
    const origin = { state, commands: [], unsaved: !storable, practice, notes: { seed, challenger } };
    if (storable) this.startIn(slot, () => Promise.resolve(origin));
    else void this.withProgress(() => this.start(game, origin, { slot }));
  }

  erase(slot: string): Promise<unknown> {
    return this.withProgress(async () => {
      const { formats } = (await loadGame(gameInSlot(slot))).rules;
      if (formats) await this.services.saves.erase(slot, formats.layout);
    }, FAILURE_NOTICES.error);
  }

  /** Counts and keeps a game that has just ended, and shows its result after a moment. */
  finish(ended: ActiveGame): void {
    const { router, saves, runner } = this.services;
    const { session, designRun } = ended;
    designRun?.finish();
    this.newRecord.value = !designRun && this.scores.finish(ended);
    if (session.storable && session.game.cabinet && !designRun) saves.chooseCourse(session.game.name, session.course);
    setTimeout(() => runner.current.value === ended && router.showGame('result'), RESULT_DELAY_MILLISECONDS);
  }
}
