// Which screen is up, and what each of the player's requests does about it.

import { computed, effect, signal } from '@preact/signals';
import { clamp } from '../core/maths';
import type { ActionName } from '../input/actions';
import { Controls, NOTHING_PRESSED, type Source } from '../input/controls';
import { Installer } from '../platform/installer';
import {
  CABINETS,
  CAMPAIGN_SLOTS,
  recordKey,
  SLOT_KEYS,
  ZOOM,
  type CabinetName,
  type Profile,
  type SlotKey,
} from '../saves/profile';
import { FAILURES, messageFor, TROUBLES } from '../ui/messages';
import type { Message, Screen, Shell } from '../ui/shell';
import type { FittedDesk, Surface } from './desk';
import { gameIn, GAMES, type GameName } from './games';
import { Keeper } from './keeper';
import { randomSeed, Runner, type Bill, type Playing } from './runner';
import type { Loaded, Origin } from './session';

const ZOOM_STEP = 2 ** (1 / 4);
/** Long enough to watch the end, and for a busy thumb to stop. */
const RESULT_DELAY_MILLISECONDS = 1400;

const SCREEN_ACTIONS: Record<Screen, readonly ActionName[]> = {
  play: [],
  panel: ['back'],
  slots: ['back'],
  foyer: ['back', 'start'],
  title: [],
  loading: [],
  failure: [],
  start: ['back'],
  install: ['back'],
  settings: ['back', 'sound'],
  pause: ['pause'],
  more: ['back', 'zoomIn', 'zoomOut', 'sound'],
  result: ['back'],
};

export class App implements Shell {
  readonly screen = signal<Screen>('title');
  readonly notice = signal<Message | null>(null);
  readonly newRecord = signal(false);
  readonly controls = new Controls();
  readonly installer = new Installer();
  readonly keeper = new Keeper((trouble, key) => this.tell(trouble && messageFor(trouble, key)));
  readonly runner = new Runner(this.controls, this.keeper, (ended) => this.end(ended));
  readonly profile = this.keeper.profile;
  readonly slots = this.keeper.slots;
  readonly lastSlot = computed(() => [this.profile.value.last, ...SLOT_KEYS].find((slot) => this.slots.value[slot]));
  readonly locked = this.keeper.locked;
  readonly doomed = signal<SlotKey | null>(null);
  readonly foyer = signal<NonNullable<Loaded['foyer']> | null>(null);
  /** A campaign that waits at its station while a cabinet in its lounge is played. */
  private readonly lounge = signal<Playing | null>(null);
  readonly lounging = computed(() => this.lounge.value !== null);
  /** The cabinet that Start would start. */
  private cabinet: CabinetName | undefined;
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
      this.faces.peek()?.release?.();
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
    const own = ['play', 'more', 'panel', 'result'].includes(screen) ? this.faces.value?.offered(screen) : [];
    return [...SCREEN_ACTIONS[screen], ...(own ?? [])];
  }

  act(action: ActionName, source?: Source): void {
    const handlers: Partial<Record<ActionName, () => unknown>> = {
      pause: () => (this.screen.value === 'play' ? this.pause() : (this.screen.value = 'play')),
      zoomIn: () => this.zoomBy(ZOOM_STEP),
      zoomOut: () => this.zoomBy(1 / ZOOM_STEP),
      sound: () => this.configure({ sound: !this.profile.value.sound }),
      retry: () => this.begin('arcade'),
      start: () =>
        this.cabinet && (this.slots.value[this.cabinet] ? this.resume(this.cabinet) : this.begin(this.cabinet)),
      back: () => this.back(),
    };
    const own = this.faces.value?.handlers[action];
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
    else if (screen === 'more' || screen === 'panel') this.open('play');
    else if (screen === 'slots' && this.doomed.value) this.doomed.value = null;
    else if (screen !== 'loading') this.quit();
  }

  advance(): void {
    this.runner.step();
    this.runner.desk?.speaker.setThrust(0);
    this.runner.save();
    this.redraw();
  }

  redraw(): void {
    this.runner.draw();
  }

  /** Back to the station from its lounge, and otherwise to the title. */
  quit(): void {
    const { value: lounge } = this.lounge;
    if (!lounge) {
      this.leave();
      return;
    }
    this.lounge.value = null;
    this.runner.play(lounge);
    this.screen.value = 'play';
  }

  leave(): void {
    const wasPlaying = this.runner.current.value !== null || this.cabinet !== undefined;
    this.doomed.value = null;
    this.lounge.value = null;
    this.cabinet = undefined;
    this.open('title');
    this.runner.current.value = null;
    if (wasPlaying) void this.exhibit();
  }

  async exhibit(bill: Bill = { name: 'arcade' }): Promise<void> {
    const desk = await this.desk;
    if (desk) await this.runner.exhibit(desk, bill).catch(() => this.fail(FAILURES.download));
  }

  private isTaken(slot: SlotKey): boolean {
    return this.slots.value[slot] !== undefined || this.locked.value.includes(slot);
  }

  /** Most games have one slot. A campaign takes an empty one, and with none is not stored. */
  private slotFor(name: GameName): SlotKey | null {
    if (name === 'campaign') return CAMPAIGN_SLOTS.find((slot) => !this.isTaken(slot)) ?? null;
    return SLOT_KEYS.find((slot) => slot === name) ?? null;
  }

  /** Rejects if the origin is not one that the game can open. */
  async start(
    name: GameName,
    origin: Origin,
    { screen = 'play', slot }: { screen?: Screen; slot?: SlotKey } = {},
  ): Promise<void> {
    if (!this.runner.desk) this.open('loading');
    const [desk] = await Promise.all([this.desk, this.keeper.ready]);
    if (!desk) return;
    const session = await this.runner.prepare(name, origin, desk);
    this.runner.play({ name, session, slot: slot ?? this.slotFor(name) });
    this.cabinet = CABINETS.find((cabinet) => cabinet === name);
    this.open(screen);
    if (document.hidden) this.pause();
  }

  chooseArcade(): void {
    void this.keeper.ready.then(() => (this.slots.value.arcade ? this.open('start') : this.begin('arcade')));
  }

  chooseCampaign(): void {
    void this.keeper.ready.then(() =>
      CAMPAIGN_SLOTS.some((slot) => this.isTaken(slot)) ? this.open('slots') : this.begin('campaign1'),
    );
  }

  /** From the title, or from a station's lounge. */
  chooseCabinet(name: CabinetName): Promise<unknown> {
    const choose = async (): Promise<void> => {
      const [game] = await Promise.all([GAMES[name](), this.keeper.ready]);
      const { value: playing } = this.runner.current;
      this.cabinet = name;
      this.foyer.value = game.default.foyer ?? null;
      this.open('foyer');
      if (playing) this.lounge.value = playing;
      this.runner.current.value = null;
      await this.exhibit({ name, course: this.profile.value.courses[name] });
    };
    return choose().catch(() => this.fail(FAILURES.download));
  }

  chooseCourse(name: CabinetName, course: number): void {
    this.configure({ courses: { ...this.profile.value.courses, [name]: course } });
    if (!this.runner.current.value) void this.exhibit({ name, course });
  }

  /** A campaign is never begun over another: that has to be deleted first. */
  begin(slot: SlotKey): void {
    const begin = async (): Promise<void> => {
      await this.keeper.ready;
      const setup = { seed: randomSeed(), course: this.profile.value.courses[slot] };
      if (gameIn(slot) !== 'campaign' || !this.slots.value[slot]) await this.start(gameIn(slot), { setup }, { slot });
    };
    begin().catch(() => this.fail(FAILURES.download));
  }

  resume(slot: SlotKey): void {
    const resume = async (): Promise<void> => {
      const state = await this.keeper.open(slot, (await GAMES[gameIn(slot)]()).default.filing);
      if (state) await this.start(gameIn(slot), { state, commands: [] }, { screen: 'pause', slot });
    };
    resume().catch(() => this.fail(FAILURES.download));
  }

  erase(slot: SlotKey): void {
    this.doomed.value = null;
    GAMES[gameIn(slot)]()
      .then((game) => this.keeper.erase(slot, game.default.filing))
      .catch(() => this.fail(FAILURES.download));
  }

  private end(ended: Playing): void {
    const { name, session } = ended;
    this.newRecord.value =
      session.storable && this.keeper.noteScore(recordKey(name, session.course), session.status().score);
    if (this.cabinet) this.configure({ courses: { ...this.profile.value.courses, [name]: session.course } });
    if (this.newRecord.value && this.lounge.value) this.reward(this.lounge.value);
    setTimeout(() => this.runner.current.value === ended && this.open('result'), RESULT_DELAY_MILLISECONDS);
  }

  /** Paid and saved at once, since the player may never walk back to the station. */
  private reward({ session, slot }: Playing): void {
    session.faces.reward?.();
    session.step(NOTHING_PRESSED);
    if (slot && session.storable) void this.keeper.save(slot, session);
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
