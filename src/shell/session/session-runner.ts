// Owns the game on the stage, whether the player's or the exhibition behind the title: opens, steps, draws and saves it.

import { signal } from '@preact/signals';
import { seconds } from '@/engine/sim/ticks';
import type { Controls } from '@/engine/input/controls';
import type { SlotKey } from '@/engine/save/profile';
import type { ShellPresentationContext } from '../presentation-setup';
import { GAMES, type GameName } from '@/games/registry';
import type { SaveStore } from '../save-store';
import { GameLoop, type LoopCallbacks } from '@/engine/loop/game-loop';
import type { Origin, Session } from './session';

const AUTOSAVE_TICKS = seconds(2);
/** The exhibition opens on its first fight, not on the empty sky before it. */
const EXHIBITION_SKIP_TICKS = seconds(3.6);

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 31);
}

export interface ActiveGame {
  name: GameName;
  session: Session;
  /** Null for a game that is not stored. */
  slot: SlotKey | null;
}

export interface Bill {
  name: GameName;
  course?: number;
}

export class SessionRunner {
  /** The player's game. */
  readonly current = signal<ActiveGame | null>(null);
  readonly loop = new GameLoop({
    pace: () => (this.feature ?? this.staged)?.pace() ?? 1,
    step: () => this.step(),
    draw: (blend) => this.draw(blend),
    noteFrame: (milliseconds) => this.desk?.noteFrame(milliseconds),
  });
  desk: ShellPresentationContext | undefined;
  /** A replay, which has the stage while the player's game or the exhibition waits. */
  feature: Omit<LoopCallbacks, 'noteFrame'> | undefined;
  private exhibition: Session | undefined;
  /** The exhibition has ended, and stays up until the next is ready. */
  private renewing = false;
  /** What the exhibition is of. */
  private bill: Bill = { name: 'arcade' };
  private savedTick = 0;
  private ended = false;

  constructor(
    private readonly controls: Controls,
    private readonly keeper: SaveStore,
    private readonly onEnd: (ended: ActiveGame) => void,
  ) {}

  private get staged(): Session | undefined {
    return this.current.value?.session ?? this.exhibition;
  }

  async prepare(name: GameName, origin: Origin, desk: ShellPresentationContext): Promise<Session> {
    return (await GAMES[name]()).default.open(origin, desk);
  }

  play(playing: ActiveGame): void {
    this.current.value = playing;
    this.ended = false;
    this.controls.releaseButtons();
    // The last game's would keep all of that game in memory.
    this.controls.stickToward = null;
    this.save();
    this.draw();
  }

  async exhibit(desk: ShellPresentationContext, bill = this.bill): Promise<void> {
    this.bill = bill;
    const session = await this.prepare(
      bill.name,
      { setup: { seed: randomSeed(), course: bill.course }, exhibition: true },
      desk,
    );
    if (this.current.value || this.bill !== bill) return;
    for (let tick = 0; tick < EXHIBITION_SKIP_TICKS; tick++) session.step('expert');
    this.exhibition = session;
    this.draw();
  }

  step(bot = false): void {
    if (this.feature) return this.feature.step();
    const { value: current } = this.current;
    if (!current) {
      this.stepExhibition();
      return;
    }
    if (current.session.step(bot ? 'expert' : this.controls.read())) {
      this.savedTick = -Infinity;
      this.keeper.noteMilestone(current.session);
    }
    const { outcome } = current.session.status();
    if (this.ended || outcome === 'playing') return;
    this.ended = true;
    this.save();
    this.onEnd(current);
  }

  private stepExhibition(): void {
    const { exhibition, desk } = this;
    exhibition?.step('expert');
    if (!exhibition || !desk || this.renewing || exhibition.status().outcome === 'playing') return;
    this.renewing = true;
    void this.exhibit(desk).finally(() => (this.renewing = false));
  }

  draw(blend = 1): void {
    if (this.feature) return this.feature.draw(blend);
    if (this.staged) this.staged.draw(blend);
    else this.desk?.drawSplash();
    const session = this.current.value?.session;
    if (session && session.status().tick - this.savedTick >= AUTOSAVE_TICKS * Math.max(1, session.pace())) this.save();
  }

  save(): void {
    const { session, slot } = this.current.value ?? {};
    if (!session?.storable || !slot) return;
    this.savedTick = session.status().tick;
    void this.keeper.save(slot, session);
  }
}
