// Which of the HUD's buttons a touch screen shows, and which one a new pilot is being introduced to.

import { signal, type Signal } from '@preact/signals';
import { seconds } from '@/engine/sim/ticks';

export type HudAction = keyof typeof LINGER_SECONDS;

/**
 * A `waiting` button is behind More. One that is `arriving` or `leaving` is seen but takes no press, so that a tap
 * meant for the scene spends nothing.
 */
export type Presence = 'waiting' | 'arriving' | 'shown' | 'leaving';

/** How long a button stays once it cannot act, so that it does not flicker. A ship stops too often for the brake to go. */
const LINGER_SECONDS = {
  turbo: Infinity,
  brake: Infinity,
  pulse: 10,
  emp: 10,
  stasis: 10,
  repair: 3,
  dock: 2,
  drones: 3,
  formation: 3,
  wing: 0,
  build: 5,
  map: Infinity,
};
export const FADE_TICKS = seconds(0.5);
export const INTRODUCTION_TICKS = seconds(4);

interface Entry {
  presence: Signal<Presence>;
  /** The last ticks at which the button was known to be of use, and of none. Null before the first. */
  usefulTick: number | null;
  uselessTick: number | null;
  /** The tick from which it takes a press. */
  armedTick: number;
}

export class ButtonRoster {
  readonly introduced = signal<HudAction | null>(null);
  /** The buttons that have yet to be introduced. Each game names those that its player is new to. */
  readonly unmet = new Set<HudAction>();
  private readonly entries = new Map<HudAction, Entry>();
  private ticks = 0;
  private introducedTick = 0;

  tick(): void {
    this.ticks++;
  }

  presenceOf(action: HudAction): Presence {
    return this.entryOf(action).presence.value;
  }

  /** Notes whether a button can act now. One that can when it is first asked about is there at once. */
  note(action: HudAction, useful: boolean): void {
    const entry = this.entryOf(action);
    const { presence } = entry;
    const absent = presence.value === 'waiting' || presence.value === 'leaving';
    if (useful && absent && entry.uselessTick !== null) entry.armedTick = entry.uselessTick + FADE_TICKS;
    entry[useful ? 'usefulTick' : 'uselessTick'] = this.ticks;
    const overdueTicks =
      entry.usefulTick === null ? Infinity : this.ticks - entry.usefulTick - seconds(LINGER_SECONDS[action]);
    if (overdueTicks > 0) presence.value = overdueTicks > FADE_TICKS ? 'waiting' : 'leaving';
    else presence.value = this.ticks < entry.armedTick ? 'arriving' : 'shown';
  }

  /** Introduces the unmet buttons that can act, one at a time. They wait while another hint is `teaching`. */
  introduce(teaching: boolean): void {
    const current = this.introduced.value;
    const lasts = current && this.presenceOf(current) !== 'waiting';
    if (lasts && !teaching && this.ticks - this.introducedTick < INTRODUCTION_TICKS) return;
    const next = teaching
      ? undefined
      : [...this.unmet].find((action) => this.entryOf(action).usefulTick === this.ticks);
    this.introduced.value = next ?? null;
    this.introducedTick = this.ticks;
    if (next) this.unmet.delete(next);
  }

  private entryOf(action: HudAction): Entry {
    const known = this.entries.get(action);
    if (known) return known;
    const entry: Entry = { presence: signal('waiting'), usefulTick: null, uselessTick: null, armedTick: 0 };
    this.entries.set(action, entry);
    return entry;
  }
}
