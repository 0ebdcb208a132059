// What a Sortie adds to a run's state, orders and events. Its route follows from the seed, and is not stored.

import * as v from 'valibot';
import { count, upTo } from '@/engine/save/common-schemas';
import { listOf } from '@/engine/save/limits';
import { keySchemaOf } from '@/engine/sim/key-schema';
import { CARDS, type CardName } from '../../content/cards';
import { DARES, STOP_NAMES, VOWS, type StopName } from '../../content/sortie';

const card = keySchemaOf(CARDS);
const vow = keySchemaOf(VOWS);
const dare = keySchemaOf(DARES);

/** A card, and the rank that it is raised to. */
const PrizeSchema = v.object({ card, rank: upTo(100) });

/** What an offer gives, and what it costs. */
const TermsSchema = v.object({
  /** The last is the one to show. Any before it are what it evolves from. */
  prizes: v.optional(listOf(PrizeSchema, 10)),
  rerolls: v.optional(count),
  gunTiers: v.optional(count),
  vow: v.optional(vow),
  price: v.optional(count),
  forfeit: v.optional(card),
  dare: v.optional(dare),
  /** The prize is held by an ambush with this many elites. */
  elites: v.optional(upTo(100)),
});

/** No two offers of a run have one `id`, so an order that comes late takes nothing. */
const OfferSchema = v.object({ ...TermsSchema.entries, id: count, taken: v.boolean() });

export const SortieStateSchema = v.object({
  /** The stop that the ship is at. */
  stop: v.nullable(v.object({ name: v.picklist(STOP_NAMES), offers: listOf(OfferSchema, 10) })),
  offersMade: count,
  vows: listOf(vow, 100),
  /** It holds until the next world. */
  dare: v.nullable(dare),
  /** The ambush that is being fought, before the world's own assault. */
  ambush: v.nullable(v.object({ prize: PrizeSchema, elites: upTo(100) })),
});

export const AcceptOrderSchema = v.object({ type: v.literal('accept'), offer: count });

export type SortieState = v.InferOutput<typeof SortieStateSchema>;
export type Prize = v.InferOutput<typeof PrizeSchema>;
export type Terms = v.InferOutput<typeof TermsSchema>;
export type StopOffer = v.InferOutput<typeof OfferSchema>;
export type SortieEvent = { type: 'accepted'; stop: StopName } | { type: 'ambushBroken'; card: CardName };

export function newSortieState(): SortieState {
  return { stop: null, offersMade: 0, vows: [], dare: null, ambush: null };
}
