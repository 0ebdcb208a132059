// One card of a hand: its picture and rank, what taking it does, and the evolution that it leads to or comes from.

import { Ban, Link } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '@/engine/i18n/messages';
import { CHOICE_ACTIONS } from '@/engine/input/actions';
import { Button } from '@/engine/ui/button';
import { cssColour } from '@/engine/ui/picture/markup';
import { ItemPicture } from '@/space/shop/shop';
import { CARDS, type CardName } from '../content/cards';
import { rankOnTaking, topRankOf } from '../sim/card-pool';
import { heldCards, rankOf } from '../sim/held-cards';
import type { ArcadeState } from '../sim/state';
import { BUILD_NAMES, CARD_SORT_NAMES, CARD_TEXT, describeCard } from '../text/cards';
import { describeOrigin, pairHintFor } from '../text/pairings';
import { wordsChanged } from '../text/text-changes';
import { BUILD_COLOURS, cardPictureOf } from './card-pictures';
import type { ArcadeHudProps } from './hud-store';

interface CardProps {
  run: ArcadeState;
  card: CardName;
}

/** For a card that is held, each figure that rises follows the one that it has now, and new words stand out. */
function Description({ run, card }: CardProps): VNode {
  const [held, text] = [rankOf(run, card), describeCard(card, rankOnTaking(run, card))];
  if (held === 0) return <span class="choice-text">{text}</span>;
  return (
    <span class="choice-text">
      {wordsChanged(describeCard(card, held), text).map(({ word, added, was }) => [
        added ? (
          <b>
            {was && <span class="was">{`${was} › `}</span>}
            {word}
          </b>
        ) : (
          word
        ),
        ' ',
      ])}
    </span>
  );
}

function Rank({ run, card }: CardProps): VNode | null {
  if (CARDS[card].evolves) return <span class="rank">{CARD_SORT_NAMES.evolution()}</span>;
  const [held, rank, top] = [rankOf(run, card), rankOnTaking(run, card), topRankOf(run, card)];
  if (top === 1) return null;
  return (
    <span class={held === 0 ? 'rank new' : 'rank'}>
      {held === 0 && t('New')}
      {rank > 1 && (
        <span class="pips" role="img" aria-label={t('Rank {rank} of {top}', { rank, top })}>
          {Array.from({ length: top }, (_, pip) => (
            <i key={pip} class={pip < held ? 'on' : pip < rank ? 'on gained' : ''} />
          ))}
        </span>
      )}
    </span>
  );
}

function Pair({ run, card }: CardProps): VNode | null {
  const { evolves } = CARDS[card];
  if (evolves)
    return (
      <span class="pair origin">
        <ItemPicture picture={cardPictureOf(evolves.from)} />
        <ItemPicture picture={cardPictureOf(evolves.partner)} />
        {describeOrigin(evolves)}
      </span>
    );
  const hint = pairHintFor(run, card);
  if (!hint) return null;
  return (
    <span class={`pair ${hint.kind}`}>
      {hint.kind === 'open' ? <Link /> : <ItemPicture picture={cardPictureOf(hint.evolution)} />}
      {hint.text}
    </span>
  );
}

export function HandCard({ store, card, index }: ArcadeHudProps & { card: CardName; index: number }): VNode {
  const run = store.read();
  const { sort, build } = CARDS[card];
  const buildName = BUILD_NAMES[build]();
  const count = heldCards(run).filter((held) => CARDS[held.card].build === build).length;
  return (
    <div style={`--tone:${cssColour(BUILD_COLOURS[build])};--turn:${index}`}>
      <Button class={`boon ${sort}`} action={CHOICE_ACTIONS[index]} onPress={() => store.pickChoice(index)}>
        <ItemPicture picture={cardPictureOf(card)} />
        <span class="card-words">
          <strong>{CARD_TEXT[card].name()}</strong>
          <Description run={run} card={card} />
          <Pair run={run} card={card} />
          <small>
            {(sort === 'trade-off' || sort === 'gamble') && <em>{CARD_SORT_NAMES[sort]()}</em>}
            {count > 0 ? t('{build} · you have {count}', { build: buildName, count }) : buildName}
          </small>
        </span>
        <Rank run={run} card={card} />
        {store.banishing.value && <Ban class="banish-mark" />}
      </Button>
    </div>
  );
}
