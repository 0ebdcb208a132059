// Chooses from a hand by what the run holds, and by what the hand's cards and hints say. No card is known by name.

import { pick, roll, type Dice } from '@/engine/sim/dice';
import { minBy } from '@/engine/sim/vector';
import { CARDS, type CardName } from '../content/cards';
import { openPairings, type Pairing } from '../sim/card-pool';
import { canReroll } from '../sim/hand-orders';
import { heldCards, rankOf } from '../sim/held-cards';
import type { ArcadeOrder, ArcadeState } from '../sim/state';

const WORTH = {
  evolution: 100,
  /** For each rank already held. */
  rank: 1.5,
  /** For being half of a pair, and for each card already put into that pair. */
  pair: 2,
  pairCard: 2,
  /** For each held card of the same build, up to `maxBuildCards`. */
  buildCard: 0.4,
  maxBuildCards: 4,
  defence: 4,
  risk: -1.5,
};
/** A pilot wants about this share of its cards to keep it alive. */
const DEFENCE_SHARE = 0.22;
/** A hand whose best card is worth less is rerolled. */
const POOR_HAND_WORTH = 2.5;

function pairWorth(run: ArcadeState, card: CardName, { from, partner }: Pairing): number {
  const needed = card === from || (card === partner && !run.cards.includes(partner));
  if (!needed) return 0;
  const invested = rankOf(run, from) + Math.min(1, rankOf(run, partner));
  return (card === from || invested > 0 ? WORTH.pair : 0) + invested * WORTH.pairCard;
}

export function cardWorth(run: ArcadeState, card: CardName): number {
  const { sort, build } = CARDS[card];
  if (sort === 'evolution') return WORTH.evolution;
  const sameBuild = heldCards(run).filter((held) => CARDS[held.card].build === build).length;
  const defences = run.cards.filter((taken) => CARDS[taken].build === 'armour').length;
  const exposed = defences < Math.floor(run.cards.length * DEFENCE_SHARE);
  return (
    rankOf(run, card) * WORTH.rank +
    Math.max(0, ...openPairings(run).map((pairing) => pairWorth(run, card, pairing))) +
    Math.min(sameBuild, WORTH.maxBuildCards) * WORTH.buildCard +
    (build === 'armour' && exposed ? WORTH.defence : 0) +
    (sort === 'boon' ? 0 : WORTH.risk)
  );
}

/** `whim` is the most that chance adds to a card's worth. With none given, the card is picked blind. */
export function chooseFromHand(run: ArcadeState, dice: Dice, whim?: number): ArcadeOrder {
  if (whim === undefined) return { type: 'card', card: pick(dice, run.hand) };
  const rated = run.hand.map((card) => ({ card, worth: cardWorth(run, card) + roll(dice, 0, whim) }));
  const best = minBy(rated, ({ worth }) => -worth) ?? pick(dice, rated);
  const poor = run.cards.length > 1 && best.worth < POOR_HAND_WORTH;
  return poor && canReroll(run) ? { type: 'reroll' } : { type: 'card', card: best.card };
}
