// The ways between games: the title's exhibition, each game's own start screen, and a station's lounge.

import { computed, signal } from '@preact/signals';
import { NO_INPUT } from '@/engine/input/controls';
import { FOYERS, type FoyerName } from '@/engine/save/profile';
import { FAILURE_MESSAGES } from './error-messages';
import type { Lobbying } from '@/engine/game/host';
import { GAMES } from '@/games/registry';
import type { Host } from './host';
import type { Launcher } from './launcher';
import type { Bill, ActiveGame } from './session/session-runner';
import type { Loaded } from './session/session';

const TITLE_BILL = 'arcade';

export class Lobby implements Lobbying {
  readonly foyer = signal<NonNullable<Loaded['foyer']> | null>(null);
  readonly page = signal<string | null>(null);
  /** A campaign that waits at its station while a cabinet in its lounge is played. */
  private readonly lounge = signal<ActiveGame | null>(null);
  readonly lounging = computed(() => this.lounge.value !== null);
  /** The game whose start screen was last opened, and whose exhibition is on. */
  private chosen: FoyerName = TITLE_BILL;

  constructor(
    private readonly host: Host,
    private readonly launcher: Launcher,
  ) {}

  async exhibit(bill: Bill = { name: TITLE_BILL }): Promise<void> {
    const desk = await this.host.desk;
    if (desk) await this.host.runner.exhibit(desk, bill).catch(() => this.host.fail(FAILURE_MESSAGES.download));
  }

  chooseArcade(): void {
    const { ready, slots, profile } = this.host.keeper;
    void ready.then(() => {
      const known = slots.value.arcade ?? Object.keys(profile.value.records).find((key) => key.startsWith('arcade'));
      return known ? this.choose('arcade') : this.launcher.begin('arcade');
    });
  }

  /** From the title, or from a station's lounge. */
  choose(name: FoyerName): Promise<unknown> {
    const { keeper, runner } = this.host;
    return this.launcher.attempt(async () => {
      const [game] = await Promise.all([GAMES[name](), keeper.ready]);
      const { value: playing } = runner.current;
      const onShow = !playing && name === TITLE_BILL && this.chosen === name;
      this.chosen = name;
      this.foyer.value = game.default.foyer ?? null;
      this.page.value = null;
      this.host.open('foyer');
      if (playing?.name === 'campaign') this.lounge.value = playing;
      runner.current.value = null;
      if (!onShow) await this.exhibit({ name, course: keeper.profile.value.courses[name] });
    });
  }

  chooseCourse(name: FoyerName, course: number): void {
    this.host.keeper.noteCourse(name, course);
    if (!this.host.runner.current.value) void this.exhibit({ name, course });
  }

  /** The main button of a start screen, which is also where a cabinet's finished game comes back to. */
  start(): void {
    const name = FOYERS.find((one) => one === this.host.runner.current.value?.name) ?? this.chosen;
    // A race is short, and one left halfway is for the title's Continue.
    if (name !== 'races' && this.host.keeper.slots.value[name]) this.launcher.resume(name, 'play');
    else this.launcher.begin(name);
  }

  /** Back to the station from its lounge, and otherwise to the title. */
  quit(): void {
    const { value: lounge } = this.lounge;
    if (!lounge) {
      this.leave();
      return;
    }
    this.lounge.value = null;
    this.host.runner.play(lounge);
    this.host.open('play');
  }

  leave(): void {
    const { current } = this.host.runner;
    const onShow = current.value === null && this.chosen === TITLE_BILL;
    this.launcher.doomed.value = null;
    this.lounge.value = null;
    this.chosen = TITLE_BILL;
    this.host.open('title');
    current.value = null;
    if (!onShow) void this.exhibit();
  }

  /** For a record set in a lounge. Paid and saved at once, since the player may never walk back to the station. */
  reward(): void {
    if (!this.lounge.value) return;
    const { session, slot } = this.lounge.value;
    session.ui.reward?.();
    session.step(NO_INPUT);
    if (slot && session.storable) void this.host.keeper.save(slot, session);
  }
}
