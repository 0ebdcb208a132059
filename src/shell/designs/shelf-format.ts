// A game's shelf as it is stored: the designs that the player has made or been sent, with their results.
// It is a section of the profile's `progress`, so it is backed up, exported and merged with the rest.

import * as v from 'valibot';
import type { ChallengeResult, GameRules, ProgressFormat } from '@/engine/game/rules';
import { count, real, shortText } from '@/engine/save/common-schemas';
import { listOf } from '@/engine/save/limits';
import type { Profile } from '@/engine/save/profile';
import { hashState } from '@/engine/sim/hash';

/** For an import. The shelf itself never refuses a design. */
export const MAX_IMPORTED_DESIGNS = 2000;
const KEY_ENDING = '-shelf';

/** A won run, as its link holds it, and the version of the rules that it was played under. */
const WinSchema = v.object({
  rules: count,
  result: v.looseObject({ game: v.string(), seed: real, score: v.optional(real), ticks: v.optional(count) }),
});

const EntrySchema = v.object({
  id: shortText,
  title: shortText,
  /** Unchecked until its game has been loaded. */
  design: v.unknown(),
  /** In milliseconds since 1970. */
  changedAt: real,
  /** The player's best. It outlasts an edit, which may be undone, but counts only for the design that it names. */
  best: v.nullable(WinSchema),
  /** Null for the player's own design. */
  received: v.nullable(v.object({ from: shortText, ...WinSchema.entries })),
});

export const ShelfSchema = v.object({ entries: v.optional(v.array(EntrySchema), []) });

export interface Win {
  rules: number;
  result: ChallengeResult;
}

export interface ShelfEntry extends Omit<v.InferOutput<typeof EntrySchema>, 'best' | 'received'> {
  best: Win | null;
  received: (Win & { from: string }) | null;
}

export interface StoredShelf {
  entries: ShelfEntry[];
}

export function shelfKeyOf(game: string): string {
  return game + KEY_ENDING;
}

/** Every game's shelf, unchecked. */
export function shelvesIn({ progress }: Profile): unknown[] {
  return Object.keys(progress)
    .filter((key) => key.endsWith(KEY_ENDING))
    .toSorted()
    .map((key) => progress[key]);
}

export function isSameDesign(one: unknown, other: unknown): boolean {
  return hashState([one]) === hashState([other]);
}

export function beats(one: ChallengeResult, other: ChallengeResult): boolean {
  return one.ticks !== undefined && other.ticks !== undefined
    ? one.ticks < other.ticks
    : (one.score ?? 0) > (other.score ?? 0);
}

/** A tie goes to `mine`. */
export function betterWin<One extends Win>(mine: One | null, theirs: One | null): One | null {
  return mine && !(theirs && beats(theirs.result, mine.result)) ? mine : theirs;
}

/** The player's best on the design as it stands. A design is shared only with one. */
export function bestOf({ best, design }: ShelfEntry): Win | null {
  return best && isSameDesign(best.result.design, design) ? best : null;
}

function identityOf({ design, received }: ShelfEntry): string {
  return `${received === null} ${hashState([design])}`;
}

/** Equal designs share their bests. A design that was changed on one device is kept in both of its forms. */
export function mergeEntries(mine: readonly ShelfEntry[], theirs: readonly ShelfEntry[]): ShelfEntry[] {
  const merged = [...mine];
  const places = new Map(mine.map((entry, index) => [identityOf(entry), index]));
  const ids = new Set(mine.map(({ id }) => id));
  for (const entry of theirs) {
    const place = places.get(identityOf(entry)) ?? merged.length;
    const known = merged[place];
    if (known) {
      const best = betterWin(bestOf(known), bestOf(entry)) ?? known.best;
      merged[place] = { ...known, best, received: betterWin(known.received, entry.received) };
      continue;
    }
    let { id } = entry;
    while (ids.has(id)) id = hashState([id, entry.design]);
    ids.add(id);
    places.set(identityOf(entry), merged.push({ ...entry, id }) - 1);
  }
  return merged;
}

/** Undefined for a game that has no designs. */
export function shelfFormatOf({ design }: GameRules): ProgressFormat<StoredShelf> | undefined {
  if (!design) return undefined;
  const entry = v.object({ ...EntrySchema.entries, design: design.schema });
  return {
    schema: v.object({ entries: v.optional(listOf(entry, MAX_IMPORTED_DESIGNS), []) }),
    merge: (mine, theirs) => ({ entries: mergeEntries(mine.entries, theirs.entries) }),
  };
}
