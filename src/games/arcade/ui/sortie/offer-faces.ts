// How a stop's offer is shown: what it gives, and what it costs.

import { Check, Hexagon, Repeat2, Swords, TriangleAlert, Weight, type LucideIcon } from 'lucide-preact';
import { t } from '@/engine/i18n/messages';
import type { Colour } from '@/engine/render/palette';
import type { Picture } from '@/engine/ui/picture/picture';
import type { LazyPicture } from '@/space/shop/ware-pictures';
import { CARDS } from '../../content/cards';
import { pairingsWithHeld } from '../../sim/card-pool';
import type { Prize, StopOffer } from '../../sim/sortie/state';
import type { ArcadeState } from '../../sim/state';
import { CARD_TEXT, describeCard } from '../../text/cards';
import { DARE_TEXT, VOW_TEXT } from '../../text/sortie';
import { BUILD_COLOURS, cardPictureOf } from '../card-pictures';
import { GUNS_PICTURE, REROLLS_PICTURE, VOW_PICTURES } from './scenes';

interface Gain {
  name: string;
  text: string;
  picture: Picture | LazyPicture;
  tone: Colour;
  /** A card's rank, or that it is an evolution. */
  badge?: string;
  /** The evolution that it leads to. */
  hint?: string;
}

interface Cost {
  icon: LucideIcon;
  text: string;
}

function cardGain(run: ArcadeState, { card, rank }: Prize): Gain {
  const { build, evolves } = CARDS[card];
  const [pairing] = pairingsWithHeld(run, card);
  return {
    name: CARD_TEXT[card].name(),
    text: describeCard(card, rank),
    picture: cardPictureOf(card),
    tone: BUILD_COLOURS[build],
    badge: evolves ? t('Evolution') : t('Rank {rank}', { rank }),
    hint: pairing && t('Leads to {evolution}', { evolution: CARD_TEXT[pairing.evolution].name() }),
  };
}

function pictured(picture: Picture, name: string, text: string): Gain {
  return { name, text, picture, tone: picture.tone };
}

export function gainOf(run: ArcadeState, { prizes, vow, rerolls }: StopOffer): Gain {
  const prize = prizes?.at(-1);
  if (prize) return cardGain(run, prize);
  if (vow) return pictured(VOW_PICTURES[vow], VOW_TEXT[vow].name(), VOW_TEXT[vow].boon());
  if (!rerolls) return pictured(GUNS_PICTURE, t('Better guns'), t('Every gun aboard goes up a tier.'));
  const name = t('{count, plural, one {# reroll} other {# rerolls}}', { count: rerolls });
  return pictured(REROLLS_PICTURE, name, t('Each deals a hand again.'));
}

export function costOf({ taken, price, forfeit, vow, dare, elites }: StopOffer): Cost | null {
  if (taken) return { icon: Check, text: t('Yours') };
  if (price) return { icon: Hexagon, text: t('{price, number} salvage', { price }) };
  if (forfeit) return { icon: Repeat2, text: t('Give up {card}.', { card: CARD_TEXT[forfeit].name() }) };
  if (vow) return { icon: Weight, text: VOW_TEXT[vow].burden() };
  if (dare) return { icon: TriangleAlert, text: DARE_TEXT[dare]() };
  if (!elites) return null;
  return { icon: Swords, text: t('Fight {elites, plural, one {# elite} other {# elites}} for it.', { elites }) };
}
