// Reads and changes one game's shelf. Every change is stored at once, so a draft outlives its tab.

import * as v from 'valibot';
import type { GameHost } from '@/engine/game/host';
import type { DesignRules } from '@/engine/game/rules';
import { progressSection, type ProgressSection } from '@/engine/save/profile';
import {
  bestOf,
  betterWin,
  isSameDesign,
  mergeEntries,
  shelfKeyOf,
  ShelfSchema,
  type ShelfEntry,
  type StoredShelf,
  type Win,
} from './shelf-format';

/** The id is random, so that two devices do not give the same one to different designs. */
export function newEntry(title: string, design: unknown): ShelfEntry {
  const id = Math.random().toString(36).slice(2);
  return { id, title, design, changedAt: Date.now(), best: null, received: null };
}

export class Shelf {
  private readonly section: ProgressSection<StoredShelf>;

  constructor(
    private readonly store: Pick<GameHost, 'profile' | 'configure'>,
    game: string,
    private readonly rules: Pick<DesignRules, 'schema'>,
  ) {
    this.section = progressSection<StoredShelf>(shelfKeyOf(game), ShelfSchema);
  }

  private stored(): ShelfEntry[] {
    return this.section.read(this.store.profile.value).entries;
  }

  private write(entries: ShelfEntry[]): void {
    this.store.configure(this.section.write(this.store.profile.value, { entries }));
  }

  /** The latest first. A design that this version cannot read is left out, and stays stored. */
  entries(): ShelfEntry[] {
    return this.stored()
      .filter(({ design }) => v.is(this.rules.schema, design))
      .toSorted((a, b) => b.changedAt - a.changedAt);
  }

  get(id: string): ShelfEntry | undefined {
    return this.stored().find((entry) => entry.id === id);
  }

  /** An unchanged copy has the design of the one that was received, so the caller says which of them it would rather have. */
  find(design: unknown, prefer: 'own' | 'received'): ShelfEntry | undefined {
    const same = this.entries().filter((entry) => isSameDesign(entry.design, design));
    return same.find(({ received }) => (received ? 'received' : 'own') === prefer) ?? same[0];
  }

  /** Adds the entry, or replaces the one with its id. */
  put(entry: ShelfEntry): void {
    this.write([{ ...entry, changedAt: Date.now() }, ...this.stored().filter(({ id }) => id !== entry.id)]);
  }

  remove(id: string): void {
    this.write(this.stored().filter((entry) => entry.id !== id));
  }

  /** A design that was received before keeps its place, and the better of the two results to beat. */
  receive(title: string, received: Win & { from: string }): ShelfEntry {
    const entry = { ...newEntry(title, received.result.design), received };
    this.write(mergeEntries(this.stored(), [entry]));
    return this.find(entry.design, 'received') ?? entry;
  }

  countWin(win: Win): void {
    const counted = (entry: ShelfEntry): ShelfEntry =>
      isSameDesign(entry.design, win.result.design) ? { ...entry, best: betterWin(bestOf(entry), win) } : entry;
    this.write(this.stored().map(counted));
  }
}
