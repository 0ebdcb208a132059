// What each kind of stop offers, for the cards that the run holds.

import { pickDistinct, type Dice } from '@/engine/sim/dice';
import { keysOf } from '@/engine/sim/key-schema';
import { minBy } from '@/engine/sim/vector';
import { CARDS, type CardName } from '../../content/cards';
import { rulesetOf } from '../../content/rulesets';
import { VOWS, type SortiePlan, type StopName } from '../../content/sortie';
import { availableCards, openPairings, pairingsWithHeld, rankOnTaking, topRankOf } from '../card-pool';
import { heldCards, rankOf } from '../held-cards';
import { diceFor, type ArcadeState } from '../state';
import { canRaiseGuns } from './rewards';
import type { Prize, Terms } from './state';

const OFFERS_PER_STOP = 3;

interface Dealer {
  run: ArcadeState;
  plan: SortiePlan;
  dice: Dice;
  /** The boons that can still be raised, shuffled. A stop gives no card that has a price of its own, but to a pair. */
  boons: CardName[];
}

function isHeld(run: ArcadeState, card: CardName): boolean {
  return run.cards.includes(card);
}

/** A ship's rule may bring a new card in higher than was asked. */
function prizeAt(run: ArcadeState, card: CardName, rank = Infinity): Prize {
  const lowest = isHeld(run, card) ? 1 : rankOnTaking(run, card);
  return { card, rank: Math.min(Math.max(rank, lowest), topRankOf(run, card)) };
}

function shuffled(run: ArcadeState, dice: Dice): CardName[] {
  const { cardPool } = rulesetOf(run);
  const available = availableCards(run);
  // The whole pool is shuffled, so that runs of one seed are offered alike however their cards differ.
  return pickDistinct(dice, cardPool, cardPool.length).filter((card) => available.includes(card));
}

/** The most wanted first: the half that a pair lacks, a held card, and one of a build that is held. Then any boon. */
function wantedCards({ run, dice, boons }: Dealer): CardName[] {
  const builds = run.cards.map((card) => CARDS[card].build);
  const halves = shuffled(run, dice).filter((card) => !isHeld(run, card) && pairingsWithHeld(run, card).length > 0);
  const held = boons.filter((card) => isHeld(run, card)).toSorted((a, b) => rankOf(run, a) - rankOf(run, b));
  const akin = boons.filter((card) => !isHeld(run, card) && builds.includes(CARDS[card].build));
  return [...new Set([...[halves, held, akin].flatMap((cards) => cards.slice(0, 1)), ...akin, ...boons])];
}

/** The held card that is missed least: the lowest, and by choice in no pair. An evolution and its partner stay. */
function spareCard(run: ArcadeState, kept: readonly CardName[]): CardName | undefined {
  const partners = run.cards.map((card) => CARDS[card].evolves?.partner);
  const spare = heldCards(run).filter(
    ({ card }) => !CARDS[card].evolves && !partners.includes(card) && !kept.includes(card),
  );
  const pairs = openPairings(run).filter(({ from, partner }) => isHeld(run, from) && isHeld(run, partner));
  const isPaired = (card: CardName): boolean => pairs.some(({ from, partner }) => card === from || card === partner);
  return minBy(spare, ({ card, rank }) => rank + (isPaired(card) ? 10 : 0))?.card;
}

/** The evolution that the run is nearest to, with all that it still needs. */
function nearestEvolution(run: ArcadeState): Prize[] | undefined {
  const available = availableCards(run);
  const canHave = ({ card, rank }: Prize): boolean => rankOf(run, card) >= rank || available.includes(card);
  const ways = openPairings(run)
    .map(({ evolution, from, partner }) => ({ evolution, needs: [prizeAt(run, from), prizeAt(run, partner, 1)] }))
    .filter(({ needs }) => needs.every(canHave));
  const lacking = ({ card, rank }: Prize): number => Math.max(0, rank - rankOf(run, card));
  const way = minBy(ways, ({ needs }) => needs.reduce((sum, need) => sum + lacking(need), 0));
  return way && [...way.needs.filter((need) => lacking(need) > 0), { card: way.evolution, rank: 1 }];
}

/** Cards that evolve come first, each of another build. */
function armouryTerms({ run, plan, boons }: Dealer): Terms[] {
  const evolving = openPairings(run).map(({ from }) => from);
  const fresh = boons.filter((card) => !isHeld(run, card));
  const cards = [...fresh.filter((card) => evolving.includes(card)), ...fresh];
  return cards
    .filter((card, index) => cards.findIndex((other) => CARDS[other].build === CARDS[card].build) === index)
    .map((card) => ({ prizes: [prizeAt(run, card, plan.headStart.rank)] }));
}

function ambushTerms(dealer: Dealer): Terms[] {
  const cards = wantedCards(dealer);
  return dealer.plan.ambush.elites.flatMap((elites, index) => {
    const card = cards[index];
    return card ? { prizes: [prizeAt(dealer.run, card)], elites } : [];
  });
}

function shrineTerms(dealer: Dealer): Terms[] {
  const { run, dice } = dealer;
  const vows = pickDistinct(dice, keysOf(VOWS), OFFERS_PER_STOP).map((vow): Terms => ({ vow }));
  const [card] = wantedCards(dealer);
  const forfeit = card && spareCard(run, halvesOf(run, card));
  return card && forfeit ? [...vows.slice(1), { prizes: [prizeAt(run, card)], forfeit }] : vows;
}

/** A card, and the held ones that it pairs with. */
function halvesOf(run: ArcadeState, card: CardName): CardName[] {
  return [card, ...pairingsWithHeld(run, card).flatMap(({ from, partner }) => [from, partner])];
}

/** All of a trader's offers may be taken, so no card is in two of them. */
function traderTerms(dealer: Dealer): Terms[] {
  const { run, plan } = dealer;
  const { card: sale, rerolls } = plan.trader;
  const [sold, ...others] = wantedCards(dealer);
  const swapped = others.find((card) => !isHeld(run, card));
  const forfeit = sold && swapped && spareCard(run, [...halvesOf(run, sold), ...halvesOf(run, swapped)]);
  const terms: Terms[] = [{ rerolls: rerolls.count, price: rerolls.price }];
  if (sold) terms.unshift({ prizes: [prizeAt(run, sold, rankOf(run, sold) + sale.ranks)], price: sale.price });
  if (swapped && forfeit) terms.push({ prizes: [prizeAt(run, swapped, rankOf(run, forfeit) + 1)], forfeit });
  return terms;
}

function dareTerms(dealer: Dealer): Terms[] {
  const { run } = dealer;
  const [card] = wantedCards(dealer);
  const evolution = nearestEvolution(run);
  const terms: Terms[] = [];
  if (evolution) terms.push({ dare: 'liveRounds', prizes: evolution });
  if (card) terms.push({ dare: 'honourGuard', prizes: [prizeAt(run, card)] });
  if (canRaiseGuns(run)) terms.push({ dare: 'swarmSeason', gunTiers: 1 });
  return terms;
}

const TERMS_BY_STOP: Record<StopName, (dealer: Dealer) => Terms[]> = {
  armoury: armouryTerms,
  ambush: ambushTerms,
  shrine: shrineTerms,
  trader: traderTerms,
  dare: dareTerms,
};

export function dealTerms(run: ArcadeState, plan: SortiePlan, stop: StopName): Terms[] {
  // The bar deals a Sortie's hands, which leaves these dice to its stops.
  const dice = diceFor(run, 'cards');
  const boons = shuffled(run, dice).filter((card) => CARDS[card].sort === 'boon');
  return TERMS_BY_STOP[stop]({ run, plan, dice, boons }).slice(0, OFFERS_PER_STOP);
}
