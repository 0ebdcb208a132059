// Which screen is up, and what each of the player's requests does about it.

import { computed, effect, signal } from '@preact/signals';
import { clamp } from '@/engine/sim/maths';
import { REPLAY_ACTIONS, type ActionName } from '@/engine/input/actions';
import { Controls, type InputSource } from '@/engine/input/controls';
import { Installer } from '@/engine/pwa/installer';
import { SLOT_KEYS, ZOOM, type Profile } from '@/engine/save/profile';
import { FAILURE_MESSAGES, messageFor, STORAGE_MESSAGES } from './error-messages';
import type { Message, Screen, GameHost } from '@/engine/game/host';
import { Challenges } from './links/lazy-links';
import type { ShellPresentationContext, Surface } from './presentation-setup';
import { GAMES } from '@/games/registry';
import type { Host } from './host';
import { SaveStore } from './save-store';
import { Launcher } from './launcher';
import { Lobby } from './start-screens';
import { Replays } from './replay/lazy-replays';
import { SessionRunner } from './session/session-runner';
import { Transfer } from './transfer/lazy-transfer';

const ZOOM_STEP = 2 ** (1 / 4);

const SCREEN_ACTIONS: Record<Screen, readonly ActionName[]> = {
  play: [],
  panel: ['back'],
  slots: ['back'],
  foyer: ['back'],
  link: ['back'],
  transfer: ['back'],
  title: [],
  loading: [],
  failure: [],
  install: ['back'],
  settings: ['back', 'sound'],
  pause: ['pause'],
  replay: ['back', ...REPLAY_ACTIONS],
  more: ['back', 'zoomIn', 'zoomOut', 'sound'],
  result: ['back'],
};

export class App implements GameHost, Host {
  readonly screen = signal<Screen>('title');
  readonly notice = signal<Message | null>(null);
  readonly menus: GameHost['menus'] = signal(null);
  readonly controls = new Controls();
  readonly installer = new Installer();
  readonly links: Challenges = new Challenges(this);
  readonly keeper = new SaveStore((trouble, key) => this.tell(trouble && messageFor(trouble, key)));
  readonly runner: SessionRunner = new SessionRunner(this.controls, this.keeper, (ended) => {
    if (this.launcher.end(ended)) this.lobby.reward();
  });
  readonly profile = this.keeper.profile;
  readonly slots = this.keeper.slots;
  readonly lastSlot = computed(() => [this.profile.value.last, ...SLOT_KEYS].find((slot) => this.slots.value[slot]));
  readonly locked = this.keeper.locked;
  readonly launcher: Launcher = new Launcher(this);
  readonly lobby: Lobby = new Lobby(this, this.launcher);
  readonly replays: Replays = new Replays(this, this.launcher);
  readonly transfer: Transfer = new Transfer(this, this.lobby);
  readonly seating = this.keeper.tabLock.state;
  readonly replaced = this.installer.replaced;
  readonly saving = this.keeper.saving;
  readonly installWay = this.installer.method;
  readonly updateReady = this.installer.updateReady;
  readonly faces = computed(() => this.runner.current.value?.session.ui ?? null);
  /** The player's game stands still behind every menu but its result. */
  readonly paused = computed(() =>
    this.replays.viewer.value
      ? !this.replays.viewer.value.running.value
      : this.faces.value !== null && this.screen.value !== 'play' && this.screen.value !== 'result',
  );
  readonly desk: Promise<ShellPresentationContext | null>;

  constructor(surface: Surface) {
    const baking = import('@/engine/render/baked-assets').then(({ bakeAssets }) => bakeAssets());
    this.desk = Promise.all([import('./presentation-setup'), baking]).then(
      async ([{ createPresentationContext }, makings]) => {
        // The title's exhibition is fetched while the stage is set. If it cannot be, that is told when it is wanted.
        GAMES.arcade().catch(() => undefined);
        try {
          return (this.runner.desk = await createPresentationContext(surface, this, makings));
        } catch {
          return this.fail(FAILURE_MESSAGES.webgl);
        }
      },
      () => this.fail(FAILURE_MESSAGES.download),
    );
    effect(() => {
      if (this.screen.value === 'play') return;
      this.controls.releaseButtons();
      this.faces.peek()?.release?.();
      this.runner.desk?.audio.setThrust(0);
    });
    effect(() => {
      // Firefox puts the question to the player, so it waits for a menu.
      if (this.saving.value === 'saved' && this.screen.value !== 'play') this.installer.requestPersistentStorage();
    });
    this.seating.subscribe((seating) => {
      if (seating !== 'lost') return;
      this.keeper.freeze();
      this.fail(FAILURE_MESSAGES.elsewhere);
    });
  }

  fail(message: Message): null {
    if (this.screen.value === 'failure' && this.notice.value === FAILURE_MESSAGES.error) return null;
    this.pause();
    this.notice.value = message;
    this.screen.value = 'failure';
    return null;
  }

  /** After an uncaught error the game in hand may be half changed, so nothing more of it is stored. */
  crash(): void {
    this.keeper.freeze();
    this.fail(FAILURE_MESSAGES.error);
  }

  /** Null takes back the news that a save failed. */
  private tell(message: Message | null): void {
    if (this.screen.value === 'failure' || (!message && this.notice.value !== STORAGE_MESSAGES.unsaved)) return;
    this.notice.value = message;
    if (message) this.runner.current.value?.session.toasts.push({ title: message.title, danger: true });
  }

  offered(): readonly ActionName[] {
    const { value: screen } = this.screen;
    const own = ['play', 'more', 'panel', 'result'].includes(screen) ? this.faces.value?.offered(screen) : [];
    const start = screen === 'foyer' && !this.lobby.page.value ? (['start'] as const) : [];
    return [...SCREEN_ACTIONS[screen], ...start, ...(own ?? [])];
  }

  act(action: ActionName, source?: InputSource): void {
    const handlers: Partial<Record<ActionName, () => unknown>> = {
      pause: () => (this.screen.value === 'play' ? this.pause() : (this.screen.value = 'play')),
      zoomIn: () => this.zoomBy(ZOOM_STEP),
      zoomOut: () => this.zoomBy(1 / ZOOM_STEP),
      sound: () => this.configure({ sound: !this.profile.value.sound }),
      start: () => this.lobby.start(),
      saveReplay: () => this.replays.save(),
      back: () => this.back(),
    };
    const own = (this.replays.viewer.value ?? this.faces.value)?.handlers[action];
    if (own && own() !== false) return;
    const handler = handlers[action];
    if (handler) handler();
    else this.controls.press(action, source);
  }

  pause(): void {
    if (this.screen.value === 'play') this.open('pause');
  }

  open(screen: Screen): void {
    if (this.screen.value === 'play') this.runner.save();
    if (this.screen.value !== 'failure') this.screen.value = screen;
  }

  back(): void {
    const { value: screen } = this.screen;
    if (screen === 'play' || (screen === 'settings' && this.faces.value)) this.open('pause');
    else if (screen === 'replay') this.replays.viewer.value?.close();
    else if (screen === 'transfer') this.transfer.mover.value?.back();
    else if (screen === 'more' || screen === 'panel') this.open('play');
    else if (screen === 'link' && this.faces.value) this.open('result');
    else if (screen === 'slots' && this.launcher.doomed.value) this.launcher.doomed.value = null;
    else if (screen === 'foyer' && this.lobby.page.value) this.lobby.page.value = null;
    else if (screen !== 'loading') this.lobby.quit();
  }

  advance(): void {
    this.runner.step();
    this.runner.desk?.audio.setThrust(0);
    this.runner.save();
    this.redraw();
  }

  redraw(): void {
    this.runner.draw();
  }

  zoomBy(factor: number): void {
    const zoom = clamp(this.profile.value.zoom * factor, ZOOM.least, ZOOM.most);
    // Rounded, so that steps in and out come back to exactly where they began.
    this.configure({ zoom: Math.round(zoom * 1e4) / 1e4 });
    if (this.paused.value) this.runner.draw();
  }

  configure(change: Partial<Profile>): void {
    this.keeper.configure(change);
  }

  holdsUnsaved(): boolean {
    return this.keeper.unstored.size > 0;
  }

  dismissNotice(): void {
    this.notice.value = null;
  }

  install(): void {
    if (this.installWay.value === 'prompt') this.installer.prompt();
    else this.open('install');
  }

  playHere(): void {
    void this.keeper.tabLock.claim(this.replaced.value);
  }

  async update(): Promise<void> {
    const { value: askedAt } = this.screen;
    const warned = this.saving.value === 'unsaved';
    await this.keeper.written();
    if (this.saving.value === 'unsaved' && !warned) return;
    await this.installer.update();
    await this.keeper.written();
    // The browser may take its time, and a player who has gone back to the game has not asked for a reload there.
    if (this.screen.value === askedAt) location.reload();
  }
}
