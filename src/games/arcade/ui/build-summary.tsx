// A run's ship, guns and cards at a glance.

import { Star } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '@/engine/i18n/messages';
import { isGun } from '@/space/content/outfit';
import { fittingDisplayOf } from '@/space/shop/fitting-display';
import { ItemPicture } from '@/space/shop/shop';
import { SHIP_TEXT } from '@/space/text/ships';
import { CARDS } from '../content/cards';
import type { LiveryName } from '../content/liveries';
import { heldCards, type HeldCard } from '../sim/held-cards';
import type { ArcadeState } from '../sim/state';
import { CARD_TEXT } from '../text/cards';
import { cardPictureOf } from './card-pictures';
import { shipPictureOf } from './logbook/pictures';

/** This many pictures fill two rows on the smallest phone. */
const MAX_BUILD_PICTURES = 20;

/** Evolutions, and then the highest ranks. */
export function strongestFirst(cards: readonly HeldCard[]): HeldCard[] {
  const strength = ({ card, rank }: HeldCard): number => (CARDS[card].evolves ? Number.MAX_SAFE_INTEGER : rank);
  return cards.toSorted((a, b) => strength(b) - strength(a));
}

function describeRank({ card, rank }: HeldCard): string {
  return CARDS[card].evolves ? t('evolved') : t('rank {rank}', { rank });
}

export function RankPips(held: HeldCard): VNode {
  return (
    <span class="rank-pips" role="img" aria-label={describeRank(held)}>
      {CARDS[held.card].evolves ? <Star /> : Array.from({ length: held.rank }, (_, pip) => <i key={pip} />)}
    </span>
  );
}

export function BuildSummary({ run, livery }: { run: ArcadeState; livery: LiveryName }): VNode {
  const { ship, fitted } = run.outfit;
  const cards = strongestFirst(heldCards(run));
  const guns = fitted.filter(isGun).map(fittingDisplayOf);
  const tiles = [
    ...cards.map((held) => (
      <span key={held.card} class={CARDS[held.card].evolves ? 'evolved' : ''}>
        <ItemPicture picture={cardPictureOf(held.card)} />
        <RankPips {...held} />
      </span>
    )),
    ...guns.map(({ name, picture }) => (
      <span key={name}>
        <ItemPicture picture={picture} />
      </span>
    )),
  ];
  const shown = tiles.length > MAX_BUILD_PICTURES ? tiles.slice(0, MAX_BUILD_PICTURES - 1) : tiles;
  const names = [
    SHIP_TEXT[ship].name(),
    ...guns.map(({ name }) => name),
    ...cards.map((held) => `${CARD_TEXT[held.card].name()} (${describeRank(held)})`),
  ];
  return (
    <div class="build-summary" role="img" aria-label={names.join(', ')}>
      <ItemPicture picture={shipPictureOf({ ship, livery })} />
      <div>
        {shown}
        {shown.length < tiles.length && <b>{`+${tiles.length - shown.length}`}</b>}
      </div>
    </div>
  );
}
