// Begins, resumes and erases games, and sees each one to its result.

import { computed, signal } from '@preact/signals';
import type { Setup } from '@/engine/sim/game';
import { CABINETS, CAMPAIGN_SLOTS, SLOT_KEYS, type SlotKey } from '@/engine/save/profile';
import { FAILURE_MESSAGES } from './error-messages';
import type { Launching, Screen } from '@/engine/game/host';
import { gameIn, GAMES, type GameName } from '@/games/registry';
import type { Host } from './host';
import { randomSeed, type ActiveGame } from './session/session-runner';
import type { Origin } from './session/session';

/** Long enough to watch the end, and for a busy thumb to stop. */
const RESULT_DELAY_MILLISECONDS = 1400;

export class Launcher implements Launching {
  readonly newRecord = signal(false);
  readonly doomed = signal<SlotKey | null>(null);
  private readonly attempts = signal(0);
  readonly busy = computed(() => this.attempts.value > 0);

  constructor(private readonly host: Host) {}

  private isTaken(slot: SlotKey): boolean {
    const { slots, locked } = this.host.keeper;
    return slots.value[slot] !== undefined || locked.value.includes(slot);
  }

  /** Most games have one slot. A campaign takes an empty one, and with none is not stored. */
  private slotFor(name: GameName): SlotKey | null {
    if (name === 'campaign') return CAMPAIGN_SLOTS.find((slot) => !this.isTaken(slot)) ?? null;
    return SLOT_KEYS.find((slot) => slot === name) ?? null;
  }

  /** For work that has to fetch a game first. */
  attempt(work: () => Promise<unknown>): Promise<unknown> {
    this.attempts.value++;
    return work()
      .catch(() => this.host.fail(FAILURE_MESSAGES.download))
      .finally(() => this.attempts.value--);
  }

  /** Rejects if the origin is not one that the game can open. */
  async start(
    name: GameName,
    origin: Origin,
    { screen = 'play', slot }: { screen?: Screen; slot?: SlotKey } = {},
  ): Promise<void> {
    const { host } = this;
    if (!host.runner.desk) host.open('loading');
    const [desk] = await Promise.all([host.desk, host.keeper.ready]);
    if (!desk) return;
    const session = await host.runner.prepare(name, origin, desk);
    if ('setup' in origin && session.storable && CABINETS.some((cabinet) => cabinet === name))
      host.keeper.configure({ seeds: { ...host.keeper.profile.value.seeds, [name]: origin.setup.seed } });
    host.runner.play({ name, session, slot: slot ?? this.slotFor(name) });
    host.open(screen);
    if (document.hidden && screen === 'play') host.open('pause');
  }

  chooseCampaign(): void {
    void this.host.keeper.ready.then(() =>
      CAMPAIGN_SLOTS.some((slot) => this.isTaken(slot)) ? this.host.open('slots') : this.begin('campaign1'),
    );
  }

  /** A campaign is never begun over another: that has to be deleted first. */
  begin(slot: SlotKey, wanted?: Partial<Setup>): void {
    const { keeper, runner } = this.host;
    const name = gameIn(slot);
    void this.attempt(async () => {
      await keeper.ready;
      if (name === 'campaign' && keeper.slots.value[slot]) return;
      if (!runner.desk) this.host.open('loading');
      const { value: profile } = keeper.profile;
      const chosen = wanted ?? (await GAMES[name]()).default.setup?.(profile);
      const setup = { seed: randomSeed(), course: profile.courses[slot], ...chosen };
      // Practice can be reached with a game saved, and a retry from it must not write over that game.
      const practice = Boolean(runner.current.value?.session.practice && keeper.slots.value[slot]);
      await this.start(name, { setup, practice }, { slot });
    });
  }

  resume(slot: SlotKey, screen: 'play' | 'pause'): void {
    void this.attempt(async () => {
      const state = await this.host.keeper.open(slot, (await GAMES[gameIn(slot)]()).default.filing);
      const pages = await this.host.keeper.recordings.open(slot, this.host.keeper.slots.value[slot]);
      if (state) await this.start(gameIn(slot), { state, commands: [], pages }, { screen, slot });
    });
  }

  goOn(state: unknown): void {
    const { value: current } = this.host.runner.current;
    if (!current) return;
    const { storable, practice } = current.session;
    void this.attempt(() => this.start(current.name, { state, commands: [], rehearsal: !storable, practice }));
  }

  erase(slot: SlotKey): void {
    this.doomed.value = null;
    void this.attempt(async () => this.host.keeper.erase(slot, (await GAMES[gameIn(slot)]()).default.filing));
  }

  /** Returns whether the game set a record. */
  end(ended: ActiveGame): boolean {
    const { keeper, runner } = this.host;
    const { name, session } = ended;
    this.newRecord.value = session.storable && keeper.noteScore(session.recordKey(name), session.status().score);
    if (session.storable && CABINETS.some((cabinet) => cabinet === name)) keeper.noteCourse(name, session.course);
    setTimeout(() => runner.current.value === ended && this.host.open('result'), RESULT_DELAY_MILLISECONDS);
    return this.newRecord.value;
  }
}
