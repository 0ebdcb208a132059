// What a card says of the evolution that it leads to: at a hand in a few words, and among the held cards in full.

import { t } from '@/engine/i18n/messages';
import type { CardName } from '../content/cards';
import { openPairings, pairingsWithHeld, rankOnTaking, topRankOf, type Pairing } from '../sim/card-pool';
import { rankOf } from '../sim/held-cards';
import type { ArcadeState } from '../sim/state';
import { CARD_TEXT } from './cards';

export interface PairHint {
  /** Taking the card completes the pair, or its other half is held, or is still to be found. */
  kind: 'completes' | 'held' | 'open';
  evolution: CardName;
  text: string;
}

function pairingOf(run: ArcadeState, card: CardName): Pairing | undefined {
  return (
    pairingsWithHeld(run, card)[0] ?? openPairings(run).find(({ from, partner }) => [from, partner].includes(card))
  );
}

/** A partner that is held has done its part, so its further ranks get no hint. */
export function pairHintFor(run: ArcadeState, card: CardName): PairHint | undefined {
  const pairing = pairingOf(run, card);
  if (!pairing || (card === pairing.partner && run.cards.includes(card))) return undefined;
  const { evolution, from, partner } = pairing;
  const other = card === from ? partner : from;
  const names = { card: CARD_TEXT[other].name(), evolution: CARD_TEXT[evolution].name() };
  if (!run.cards.includes(other)) return { kind: 'open', evolution, text: t('Pairs with {card}', names) };
  const rank = card === from ? rankOnTaking(run, from) : rankOf(run, from);
  return rank >= topRankOf(run, from)
    ? { kind: 'completes', evolution, text: t('Completes {evolution}', names) }
    : { kind: 'held', evolution, text: t('Pairs with your {card}', names) };
}

export function describePairing(run: ArcadeState, card: CardName): string | undefined {
  const pairing = pairingOf(run, card);
  if (!pairing) return undefined;
  const values = {
    from: CARD_TEXT[pairing.from].name(),
    partner: CARD_TEXT[pairing.partner].name(),
    evolution: CARD_TEXT[pairing.evolution].name(),
    rank: topRankOf(run, pairing.from),
  };
  return t('{from} at rank {rank}, with {partner}, evolves into {evolution}.', values);
}

export function describeOrigin({ from, partner }: Omit<Pairing, 'evolution'>): string {
  return t('{from} + {partner}', { from: CARD_TEXT[from].name(), partner: CARD_TEXT[partner].name() });
}
