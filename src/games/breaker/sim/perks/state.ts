// What a state holds of the perks. In the classic game all of it stays empty.

import * as v from 'valibot';
import { count, point, upTo } from '@/engine/save/common-schemas';
import { listOf, within } from '@/engine/save/limits';
import { amountAt, MAX_RANK, PAIRS, PERK_IDS, type PairId, type PerkId } from '../../content/perks';

export const PerkIdSchema = v.picklist(PERK_IDS);

const ShotSchema = v.object({
  ...point,
  kind: v.picklist(['bolt', 'shard', 'rocket', 'meteor', 'lance']),
  /** Its heading, of length 1. */
  ...v.entriesFromList(['dx', 'dy'], within(1.01)),
  /** It ends at this many bricks. */
  bricksLeft: count,
  ticksLeft: count,
});

export const PerksSchema = v.object({
  ranks: v.record(PerkIdSchema, upTo(MAX_RANK)),
  /** How far each perk is toward its next turn, in whatever it counts: ticks, hits, bricks or coins. */
  charges: v.record(PerkIdSchema, count),
  netSaves: count,
  shots: listOf(ShotSchema, 2000),
  coins: listOf(v.object(point), 1000),
  /** Where a brick has just fallen, and is about to take one of its colour with it. */
  dominoes: listOf(v.object({ ...point, colour: upTo(5, 0), bricksLeft: count, ticksLeft: count }), 1000),
});

export type Perks = v.InferOutput<typeof PerksSchema>;
export type Shot = v.InferOutput<typeof ShotSchema>;
type Holder = { perks: Pick<Perks, 'ranks'> };

export function noPerks(): Perks {
  return { ranks: {}, charges: {}, netSaves: 0, shots: [], coins: [], dominoes: [] };
}

export function rankOf({ perks }: Holder, perk: PerkId): number {
  return perks.ranks[perk] ?? 0;
}

export function holds(state: Holder, perk: PerkId): boolean {
  return rankOf(state, perk) > 0;
}

export function holdsPair(state: Holder, pair: PairId): boolean {
  return PAIRS[pair].every((perk) => holds(state, perk));
}

/** The perk's number at the rank held, or zero. */
export function amountOf(state: Holder, perk: PerkId): number {
  return amountAt(perk, rankOf(state, perk));
}

/** Counts one toward a perk's next turn, if it is held. Returns true, and starts again, when there are `needed`. */
export function charge(state: { perks: Perks }, perk: PerkId, needed: number): boolean {
  if (!holds(state, perk)) return false;
  const { charges } = state.perks;
  const reached = (charges[perk] ?? 0) + 1;
  charges[perk] = reached < needed ? reached : 0;
  return reached >= needed;
}
