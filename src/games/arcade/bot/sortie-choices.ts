// A bot's choices on a Sortie's route and at its stops, from what their screens show.

import { pick, roll, type Dice } from '@/engine/sim/dice';
import { minBy } from '@/engine/sim/vector';
import { CARDS } from '../content/cards';
import type { DareName, StopName, VowName } from '../content/sortie';
import { pairingsWithHeld } from '../sim/card-pool';
import { rankOf } from '../sim/held-cards';
import { legsAhead } from '../sim/sortie/chart';
import type { Prize, StopOffer } from '../sim/sortie/state';
import { whyCannotAccept } from '../sim/sortie/stops';
import type { ArcadeOrder, ArcadeState } from '../sim/state';

// Every worth is in ranks of a card.
const STOP_WORTH: Record<StopName, number> = { armoury: 2, ambush: 3, dare: 2.5, shrine: 2, trader: 1 };
const VOW_WORTH: Record<VowName, number> = { blood: 1.5, stone: 2, hunger: 0.5, silence: 0.5, glass: 1, thunder: 0.5 };
const DARE_COST: Record<DareName, number> = { honourGuard: 1.5, swarmSeason: 1.5, liveRounds: 4 };
const WORTH = { evolution: 4, pair: 2, reroll: 0.2, gunTier: 3, elite: -0.2, salvage: -0.002 };

function prizeWorth(run: ArcadeState, { card, rank }: Prize): number {
  if (CARDS[card].evolves) return WORTH.evolution;
  return rank - rankOf(run, card) + (pairingsWithHeld(run, card).length > 0 ? WORTH.pair : 0);
}

function offerWorth(run: ArcadeState, offer: StopOffer): number {
  const { prizes = [], rerolls = 0, gunTiers = 0, price = 0, elites = 0, vow, forfeit, dare } = offer;
  const cards = prizes.reduce((sum, prize) => sum + prizeWorth(run, prize), forfeit ? -rankOf(run, forfeit) : 0);
  const goods = rerolls * WORTH.reroll + gunTiers * WORTH.gunTier + price * WORTH.salvage + elites * WORTH.elite;
  return cards + goods + (vow ? VOW_WORTH[vow] : 0) - (dare ? DARE_COST[dare] : 0);
}

/** A careful bot weighs what is on offer, and any other chooses at random. Null in a stage that is not a Sortie's own. */
export function chooseSortieOrder(run: ArcadeState, dice: Dice, careful: boolean): ArcadeOrder | null {
  if (!run.sortie) return null;
  if (run.stage === 'route') {
    const best = careful ? minBy(legsAhead(run), ({ stop }) => -STOP_WORTH[stop]) : undefined;
    return { type: 'world', world: best?.to ?? pick(dice, run.ways) };
  }
  if (run.stage !== 'stop') return null;
  const { name, offers = [] } = run.sortie.stop ?? {};
  const open = offers.filter((offer) => !whyCannotAccept(run, offer));
  const best = minBy(open, (offer) => (offerWorth(run, offer) > 0 ? -offerWorth(run, offer) : Infinity));
  // A roll past the last offer declines, but nobody turns down a gift.
  const offer = careful ? best : open[Math.floor(roll(dice, 0, open.length + (name === 'armoury' ? 0 : 1)))];
  return offer ? { type: 'accept', offer: offer.id } : { type: 'leave', stage: 'stop' };
}
