// Builds the shell's parts, and sends each of the player's actions to the one that handles it.

import { computed, effect } from '@preact/signals';
import type { ActionHandlers } from '@/engine/game/definition';
import type { GameHost, ScreenName } from '@/engine/game/host';
import { REPLAY_ACTIONS, type ActionName } from '@/engine/input/actions';
import { Controls, type InputSource } from '@/engine/input/controls';
import { AppUpdates } from '@/engine/pwa/app-updates';
import { InstallPrompt } from '@/engine/pwa/install-prompt';
import { ZOOM } from '@/engine/save/profile';
import { keysOf } from '@/engine/sim/key-schema';
import { clamp } from '@/engine/sim/maths';
import type { StorageProblem } from '@/engine/storage/record-store';
import { FAILURE_NOTICES, STORAGE_NOTICES, storageNoticeFor } from './error-messages';
import { Launcher } from './launcher';
import { LazyScreens } from './lazy-screens';
import { NoticeStore } from './notice-store';
import type { Surface } from './presentation-setup';
import { Router } from './router';
import { ScoreKeeper } from './runs/score-keeper';
import { SaveStore } from './save-store';
import type { Services } from './services';
import { SessionRunner, type Display } from './session/session-runner';
import { MenuNavigation } from './menu-navigation';
import { TITLE_GAME } from './game-lookup';

const ZOOM_STEP = 2 ** (1 / 4);

/** The shell's own actions on each screen. A game adds its own on `GAME_SCREENS`. */
const SCREEN_ACTIONS: Record<ScreenName, readonly ActionName[]> = {
  title: [],
  loading: [],
  failure: [],
  start: ['back', 'start'],
  page: ['back'],
  link: ['back'],
  transfer: ['back'],
  install: ['back'],
  settings: ['back', 'sound'],
  replay: ['back', ...REPLAY_ACTIONS],
  play: [],
  pause: ['pause'],
  more: ['back', 'zoomIn', 'zoomOut', 'sound'],
  panel: ['back'],
  result: ['back'],
};
const GAME_SCREENS: readonly ScreenName[] = ['play', 'more', 'panel', 'result'];

export class App implements Services {
  readonly controls = new Controls();
  readonly installPrompt = new InstallPrompt();
  readonly updates = new AppUpdates();
  readonly router: Router = new Router((leaving) => leaving === 'play' && this.runner.save());
  readonly notices: NoticeStore = new NoticeStore(this.router, () => this.saves.freeze());
  readonly saves: SaveStore = new SaveStore((problem, key) => this.reportStorage(problem, key), {
    isStarting: () => this.launcher.busy.value,
    isInHand: (slot) => [this.runner.current.value, this.runner.parked.value].some((game) => game?.slot === slot),
  });
  readonly runner: SessionRunner = new SessionRunner(this.controls, this.saves, {
    onScore: (session) => this.scores.countMilestone(session),
    onEnd: (ended) => this.launcher.finish(ended),
    onFault: (error) => this.notices.crash(error),
  });
  readonly scores: ScoreKeeper = new ScoreKeeper(this);
  readonly launcher: Launcher = new Launcher(this, this.scores, async (session) =>
    (await this.lazyScreens.designsOf(session.game.name)).adopt(session),
  );
  readonly menus: MenuNavigation = new MenuNavigation(this, this.launcher);
  readonly lazyScreens: LazyScreens = new LazyScreens(this, this.launcher, this.menus, this.scores);
  readonly displayReady: Promise<Display | null>;
  readonly gameUi = computed(() => {
    const { designRun, session } = this.runner.current.value ?? {};
    return (designRun ?? session)?.ui;
  });
  /** The player's game stands still behind every menu but its result, and nothing runs behind a screen that hides it. */
  readonly paused = computed(() => {
    const [replay, screen] = [this.runner.replay.value, this.router.screen.value];
    if (replay) return !replay.running.value;
    if (this.router.route.value.opaque) return true;
    const running = (screen === 'play' && !this.router.awaitingInput.value) || screen === 'result';
    return this.gameUi.value !== undefined && !running;
  });

  readonly host: GameHost = {
    screen: this.router.screen,
    open: (screen) => this.router.showGame(screen),
    openPage: (view) => this.router.push({ name: 'page', view }),
    confirm: (question) => this.router.confirm(question),
    showPastRuns: (game) => this.lazyScreens.showPastRuns(game),
    showShelf: (game) => this.lazyScreens.showShelf(game),
    controls: this.controls,
    act: (action, source) => this.act(action, source),
    profile: this.saves.profile,
    configure: (change) => this.saves.configure(change),
    saves: this.saves,
    launcher: this.launcher,
    menus: this.menus,
    session: {
      newRecord: this.launcher.newRecord,
      practice: computed(() => this.runner.current.value?.session.practice ?? false),
      notes: computed(() => this.runner.current.value?.session.notes.value ?? {}),
      stepWhilePaused: () => this.runner.guard(() => this.advance()),
      redraw: () => this.runner.draw(),
      watchReplay: () => this.lazyScreens.watchReplay(),
      share: (result) => this.lazyScreens.share({ result }),
    },
  };

  private readonly handlers: ActionHandlers = {
    pause: () => this.router.showGame(this.router.screen.value === 'play' ? 'pause' : 'play'),
    zoomIn: () => this.zoomBy(ZOOM_STEP),
    zoomOut: () => this.zoomBy(1 / ZOOM_STEP),
    sound: () => this.saves.configure({ sound: !this.saves.profile.value.sound }),
    start: () => this.menus.start(),
    back: () => this.back(),
  };

  constructor(surface: Surface) {
    this.displayReady = this.notices.whileLoading(this.openDisplay(surface), FAILURE_NOTICES.start);
    effect(() => {
      if (this.router.screen.value === 'play') return;
      this.controls.releaseButtons();
      this.gameUi.peek()?.release?.();
      this.runner.display?.audio.setThrust(0);
    });
    const stopWaiting = effect(() => {
      // Asks the browser, once, not to clear the saves when it wants room. Firefox asks the player, so this waits for a menu.
      if (this.saves.status.value !== 'saved' || this.router.screen.value === 'play') return;
      stopWaiting();
      if ('storage' in navigator) navigator.storage.persist().catch(() => undefined);
    });
    this.saves.tabLock.state.subscribe((state) => {
      if (state !== 'lost') return;
      this.saves.freeze();
      this.notices.fail(FAILURE_NOTICES.elsewhere);
    });
  }

  private async openDisplay(surface: Surface): Promise<Display> {
    const baking = import('@/engine/render/cloud-noise').then(({ bakeClouds }) => bakeClouds());
    const [{ createDisplay }, clouds] = await Promise.all([import('./presentation-setup'), baking]);
    // The ships and the title's game are fetched while the renderer starts. A game's failure is reported when it is wanted.
    const models = import('./shared-models');
    TITLE_GAME.load().catch(() => undefined);
    const [display, { bakeSharedModels }] = await Promise.all([
      this.showSplash(surface, createDisplay(surface, this.host, clouds, this.runner)),
      models,
    ]);
    display.renderer.loadSharedModels(bakeSharedModels());
    return display;
  }

  private async showSplash({ canvas }: Surface, starting: Promise<Display>): Promise<Display> {
    const display = (this.runner.display = await starting);
    this.runner.draw();
    canvas.classList.add('lit');
    return display;
  }

  private reportStorage(problem: StorageProblem | null, key: string): void {
    const { current } = this.notices;
    const notice = problem && storageNoticeFor(problem, key);
    const { unsaved, unsound, slow, occupied } = STORAGE_NOTICES;
    const passing = [unsaved, unsound, slow, occupied].some((one) => one === current.value);
    if (!notice && !passing) return;
    current.value = notice;
    if (notice) this.runner.current.value?.session.toasts.push({ title: notice.title(), danger: true });
  }

  /** The actions whose keys work now. */
  offered(): readonly ActionName[] {
    if (this.router.question.value) return ['back'];
    const { value: screen } = this.router.screen;
    const own = GAME_SCREENS.includes(screen) ? this.gameUi.value?.offered(screen) : undefined;
    return [...SCREEN_ACTIONS[screen], ...(own ?? keysOf(this.router.route.value.handlers ?? {}))];
  }

  /** The screen, the replay or the game has the first say, then the shell. Any other action is input for the next tick. */
  act(action: ActionName, source?: InputSource): void {
    if (action === 'back' && this.router.question.value) return this.router.dismissQuestion();
    const owner = this.runner.replay.value ?? this.gameUi.value;
    const own = this.router.route.value.handlers?.[action] ?? owner?.handlers[action];
    if (own && own() !== false) return;
    const handler = this.handlers[action];
    if (handler) handler();
    else this.controls.press(action, source);
  }

  pause(): void {
    if (this.router.screen.value === 'play') this.router.showGame('pause');
  }

  private back(): void {
    const { value: route } = this.router.route;
    if (route.onBack) route.onBack();
    else if (route.name === 'play') this.pause();
    else if (route.name !== 'loading' && !this.router.pop()) this.menus.quit();
  }

  private advance(): void {
    this.runner.step();
    this.runner.display?.audio.setThrust(0);
    this.runner.save();
    this.runner.draw();
  }

  zoomBy(factor: number): void {
    const zoom = clamp(this.saves.profile.value.zoom * factor, ZOOM.min, ZOOM.max);
    // Rounded, so that steps in and out come back to exactly where they began.
    this.saves.configure({ zoom: Math.round(zoom * 1e4) / 1e4 });
    if (this.paused.value) this.runner.draw();
  }

  /** Applies a waiting update, unless that would lose a save that the player has not been warned of. */
  async update(): Promise<void> {
    const { saves, router } = this;
    const { value: askedAt } = router.screen;
    const warned = saves.status.value === 'unsaved';
    await saves.written();
    if (saves.status.value === 'unsaved' && !warned) return;
    await this.updates.update();
    await saves.written();
    // The update may take a while, and a player who has gone back to the game has not asked for a reload there.
    if (router.screen.value === askedAt) location.reload();
  }
}
