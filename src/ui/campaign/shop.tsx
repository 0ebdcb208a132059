// A shelf of wares, and the chosen one in full with its offers. Every counter and panel with things in it is one of these.

import type { Signal } from '@preact/signals';
import { ArrowDown, ArrowUp, Check, Hexagon } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { whyRefused } from '../../modes/campaign/orders';
import { Button } from '../button';
import { Portrait } from '../portrait';
import type { Choice, Deck } from './deck';
import type { Card, Offer, Shelf, Ware } from './wares/ware';

export interface DeckProps {
  deck: Deck;
}

/** A button that has just become another, as Buy becomes Upgrade, lets the second half of a double tap go by. */
const DOUBLE_TAP_MILLISECONDS = 400;
const MARKS = { fitted: Check, cheap: ArrowDown, wanted: ArrowUp, owned: null };

function Picture({ card: { picture: Icon, tone } }: { card: Card }): VNode {
  return (
    <i class="picture" style={tone && `color:${tone}`}>
      {typeof Icon === 'string' ? <Portrait of={Icon} /> : <Icon />}
    </i>
  );
}

function Tile({ ware, chosen, onPress }: { ware: Ware; chosen: boolean; onPress: () => void }): VNode {
  const Mark = ware.mark && MARKS[ware.mark];
  return (
    <Button class={`ware ${ware.mark ?? ''}`} label={ware.name} pressed={chosen} onPress={onPress}>
      <Picture card={ware} />
      <b>
        {Mark && <Mark />}
        {ware.note}
      </b>
      <small>{ware.short}</small>
    </Button>
  );
}

function OfferButton({ deck, offer, main }: DeckProps & { offer: Offer; main: boolean }): VNode {
  const refusal = 'order' in offer ? whyRefused(deck.read(), offer.order) : offer.refusal;
  const urged = offer.main ?? main;
  const worn = useRef({ label: offer.label, since: -Infinity }).current;
  if (worn.label !== offer.label) Object.assign(worn, { label: offer.label, since: performance.now() });
  const press = (): void => {
    if (performance.now() - worn.since < DOUBLE_TAP_MILLISECONDS) return;
    if ('order' in offer) deck.tryOrder(offer.order);
    else if (refusal) deck.remark.value = refusal;
    else offer.open();
  };
  return (
    <Button class={urged ? 'offer main' : 'offer'} label={offer.label} dimmed={refusal !== null} onPress={press}>
      <span>{offer.label}</span>
      {offer.price && (
        <small>
          <Hexagon />
          {offer.price}
        </small>
      )}
    </Button>
  );
}

function Detail({ deck, card }: DeckProps & { card: Card }): VNode {
  const { level, offers } = card;
  const remark = deck.remark.value;
  return (
    <div class="detail">
      <div class="about">
        <Picture card={card} />
        <h2>
          {card.name}
          {level && (
            <span class="pips" role="img" aria-label={`Level ${level.now} of ${level.most}`}>
              {Array.from({ length: level.most }, (_, pip) => (
                <i key={pip} class={pip < level.now ? 'on' : ''} />
              ))}
            </span>
          )}
        </h2>
        <p class={remark ? 'remark' : ''} role="status">
          {remark ?? card.text}
        </p>
        <dl>
          {card.figures.map(({ name, now, after }) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>
                {now}
                {after && <ins>{` › ${after}`}</ins>}
              </dd>
            </div>
          ))}
        </dl>
      </div>
      <div class="offers">
        {offers.map((offer, index) => (
          <OfferButton key={`${card.name} ${index}`} deck={deck} offer={offer} main={index === offers.length - 1} />
        ))}
      </div>
    </div>
  );
}

export function Shop({
  deck,
  shelves,
  choice,
}: DeckProps & { shelves: readonly Shelf[]; choice: Signal<Choice> }): VNode | null {
  const { shelf: at, ware: id } = choice.value;
  const shelf = shelves[at];
  if (!shelf) return null;
  const choose = (chosen: Choice): void => {
    choice.value = chosen;
    deck.remark.value = null;
  };
  return (
    <>
      <div class="shelf">
        {shelves.length > 1 && (
          <div class="tabs minor">
            {shelves.map(({ name }, index) => (
              <Button
                key={name}
                class="tab"
                pressed={index === at}
                onPress={() => choose({ shelf: index, ware: null })}
              >
                {name}
              </Button>
            ))}
          </div>
        )}
        <div class="wares">
          {shelf.wares.map((ware) => (
            <Tile
              key={ware.id}
              ware={ware}
              chosen={ware.id === id}
              onPress={() => choose({ shelf: at, ware: ware.id })}
            />
          ))}
        </div>
      </div>
      <Detail deck={deck} card={shelf.wares.find((ware) => ware.id === id) ?? shelf.overview} />
    </>
  );
}
