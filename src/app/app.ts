// Which screen is up, and what each of the player's requests does about it.

import { computed, effect, signal } from '@preact/signals';
import { clamp } from '../core/maths';
import { PLAY_ACTIONS, type ActionName } from '../input/actions';
import { Controls, type Source } from '../input/controls';
import { Installer } from '../platform/installer';
import { ZOOM, type Profile } from '../saves/profile';
import { FAILURES, messageFor, TROUBLES } from '../ui/messages';
import type { Message, Screen, Shell } from '../ui/shell';
import type { FittedDesk, Surface } from './desk';
import { GAMES, type GameName } from './games';
import { Keeper } from './keeper';
import { randomSeed, Runner } from './runner';
import type { Origin } from './session';

const ZOOM_STEP = 2 ** (1 / 4);
/** Long enough to watch the end, and for a busy thumb to stop. */
const RESULT_DELAY_MILLISECONDS = 1400;

const MENU_ACTIONS: Record<Exclude<Screen, 'play'>, readonly ActionName[]> = {
  title: [],
  loading: [],
  failure: [],
  start: ['back'],
  install: ['back'],
  settings: ['back', 'sound'],
  pause: ['pause'],
  more: ['back', 'zoomIn', 'zoomOut', 'sound'],
  result: ['back', 'retry'],
};

export class App implements Shell {
  readonly screen = signal<Screen>('title');
  readonly notice = signal<Message | null>(null);
  readonly newRecord = signal(false);
  readonly controls = new Controls();
  readonly installer = new Installer();
  readonly keeper = new Keeper((trouble, key) => this.tell(trouble && messageFor(trouble, key)));
  readonly runner = new Runner(this.controls, this.keeper, (name, score) => this.end(name, score));
  readonly profile = this.keeper.profile;
  readonly savedRun = this.keeper.savedRun;
  readonly saved = this.keeper.saved;
  readonly installWay = this.installer.way;
  readonly updateReady = this.installer.updateReady;
  readonly faces = computed(() => this.runner.current.value?.session.faces ?? null);
  /** The player's game stands still behind every menu but its result. */
  readonly paused = computed(
    () => this.faces.value !== null && this.screen.value !== 'play' && this.screen.value !== 'result',
  );
  /** Null if there is nothing to draw with, in which case the failure screen is up. */
  readonly desk: Promise<FittedDesk | null>;

  constructor(surface: Surface) {
    this.desk = import('./desk').then(
      ({ openDesk }) => openDesk(surface, this).catch(() => this.fail(FAILURES.webgl)),
      () => this.fail(FAILURES.download),
    );
    effect(() => {
      if (this.screen.value === 'play') return;
      this.controls.releaseButtons();
      this.runner.desk?.speaker.setThrust(0);
    });
  }

  fail(message: Message): null {
    this.notice.value = message;
    this.screen.value = 'failure';
    return null;
  }

  /** Null takes back the news that a save failed. */
  private tell(message: Message | null): void {
    if (this.screen.value === 'failure' || (!message && this.notice.value !== TROUBLES.unsaved)) return;
    this.notice.value = message;
    if (message) this.runner.current.value?.session.news.tell({ title: message.title, danger: true });
  }

  offered(): readonly ActionName[] {
    const { value: screen } = this.screen;
    return screen === 'play' ? [...PLAY_ACTIONS, ...(this.faces.value?.actions ?? [])] : MENU_ACTIONS[screen];
  }

  act(action: ActionName, source?: Source): void {
    const handlers: Partial<Record<ActionName, () => unknown>> = {
      pause: () => (this.screen.value === 'play' ? this.pause() : (this.screen.value = 'play')),
      zoomIn: () => this.zoomBy(ZOOM_STEP),
      zoomOut: () => this.zoomBy(1 / ZOOM_STEP),
      sound: () => this.configure({ sound: !this.profile.value.sound }),
      retry: () => this.newRun(),
      back: () => this.back(),
      ...this.faces.value?.handlers,
    };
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
    else if (screen === 'more') this.open('play');
    else if (screen !== 'loading') this.quit();
  }

  quit(): void {
    const wasPlaying = this.runner.current.value !== null;
    this.open('title');
    this.runner.current.value = null;
    if (wasPlaying) void this.exhibit();
  }

  async exhibit(): Promise<void> {
    const desk = await this.desk;
    if (desk) await this.runner.exhibit(desk).catch(() => this.fail(FAILURES.download));
  }

  /** Rejects if the origin is not one that the game can open. */
  async start(name: GameName, origin: Origin, screen: Screen = 'play'): Promise<void> {
    if (!this.runner.desk) this.open('loading');
    const [desk] = await Promise.all([this.desk, this.keeper.ready]);
    if (!desk) return;
    this.runner.play(name, await this.runner.prepare(name, origin, desk));
    this.open(screen);
    if (document.hidden) this.pause();
  }

  chooseArcade(): void {
    void this.keeper.ready.then(() => (this.savedRun.value ? this.open('start') : this.newRun()));
  }

  newRun(): void {
    this.start('arcade', { setup: { seed: randomSeed() } }).catch(() => this.fail(FAILURES.download));
  }

  continueRun(): void {
    const resume = async (): Promise<void> => {
      const run = await this.keeper.checkedRun((await GAMES.arcade()).default.schema);
      if (run) await this.start('arcade', { state: run.state, commands: [] }, 'pause');
    };
    resume().catch(() => this.fail(FAILURES.download));
  }

  private end(name: GameName, score: number): void {
    const ended = this.runner.current.value;
    this.newRecord.value = !!ended?.session.storable && this.keeper.noteScore(name, score);
    setTimeout(() => this.runner.current.value === ended && this.open('result'), RESULT_DELAY_MILLISECONDS);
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

  dismissNotice(): void {
    this.notice.value = null;
  }

  install(): void {
    if (this.installWay.value === 'prompt') this.installer.prompt();
    else this.open('install');
  }

  update(): void {
    void this.keeper.written().then(() => this.installer.update());
  }
}
