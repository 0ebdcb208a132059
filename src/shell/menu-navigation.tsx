// Moves between the title and the games' start screens, and chooses what attract mode plays behind them.

import { loadGame, type GameEntry } from '@/engine/game/entry';
import { allSlotsOf } from '@/engine/game/meta';
import { FAILURE_NOTICES } from './error-messages';
import { gameNamed, gamesOfKind, TITLE_GAME } from './game-lookup';
import type { Launcher } from './launcher';
import type { Route } from './router';
import type { Services } from './services';
import type { AttractChoice } from './session/session-runner';

export class MenuNavigation {
  readonly cabinets = gamesOfKind('cabinet');
  /** The game whose attract mode is playing. */
  private chosen = TITLE_GAME;

  constructor(
    private readonly services: Services,
    private readonly launcher: Launcher,
  ) {}

  async attract(choice: AttractChoice = { game: TITLE_GAME }): Promise<void> {
    const { displayReady, notices, runner } = this.services;
    const display = await displayReady;
    if (display) await notices.whileLoading(runner.attract(display, choice), FAILURE_NOTICES.start);
  }

  /** What a game's button on the title does. */
  async pick(game: GameEntry): Promise<unknown> {
    const { name, slots, quickStart } = game;
    const { saves } = this.services;
    const [firstSlot] = slots;
    if (!quickStart || !firstSlot) return this.choose(name);
    await saves.ready;
    const played =
      allSlotsOf(game).some((slot) => (slots.length > 1 ? saves.isTaken(slot) : saves.slots.value[slot])) ||
      Object.keys(saves.profile.value.records).some((key) => key.startsWith(name));
    return played ? this.choose(name) : this.launcher.begin(firstSlot);
  }

  /** Shows a game's start screen, with any `pages` over it. */
  choose(name: string, pages: readonly Route[] = []): unknown {
    const { router, saves, runner } = this.services;
    const game = gameNamed(name);
    const { slotList } = game;
    return this.launcher.withProgress(async () => {
      if (slotList) {
        const { SaveSlotsScreen } = await import('./screens/save-slots');
        return router.reset({ name: 'page', view: () => <SaveSlotsScreen game={game} text={slotList} /> });
      }
      const [definition] = await Promise.all([loadGame(game), saves.ready]);
      await definition.loadLaterContent?.();
      const { startScreen: Screen = () => null } = definition;
      const attracting = !runner.current.value && game === TITLE_GAME && this.chosen === game;
      this.chosen = game;
      router.reset({ name: 'start', view: () => <Screen meta={game} /> }, ...pages);
      runner.stop({ park: true });
      if (!attracting) await this.attract({ game, course: saves.profile.value.courses[name] });
    });
  }

  chooseCourse(name: string, course: number): void {
    this.services.saves.chooseCourse(name, course);
    if (!this.services.runner.current.value) void this.attract({ game: gameNamed(name), course });
  }

  /** The main button of a start screen, and of a cabinet's result: continues the saved game, or begins one. */
  start(): void {
    const { runner, saves } = this.services;
    const game = runner.current.value?.session.game ?? this.chosen;
    const [slot] = game.slots;
    if (!slot) return;
    const saved = saves.slots.value[slot];
    if (!saved) return this.launcher.begin(slot);
    void this.launcher.withProgress(async () => {
      if ((await loadGame(game)).isChosen?.(saved.state, saves.profile.value) ?? true)
        this.launcher.resume(slot, 'play');
      else this.launcher.begin(slot);
    });
  }

  /** Returns to a parked game if there is one, and otherwise to the title. */
  quit(): void {
    if (this.services.runner.unpark()) this.services.router.showGame('play');
    else this.showTitle();
  }

  showTitle(): void {
    const { router, runner } = this.services;
    const attracting = runner.current.value === null && this.chosen === TITLE_GAME;
    this.chosen = TITLE_GAME;
    router.reset({ name: 'title' });
    runner.stop();
    if (!attracting) void this.attract();
  }
}
