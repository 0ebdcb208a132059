// A shelf of wares, and the chosen one in full with its offers. Every counter and panel with things in it is one of these.

import type { Signal } from '@preact/signals';
import { ArrowDown, ArrowUp, Check, Hexagon, Lock } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { TapGuard } from '../../input/tap-guard';
import { Button } from '../button';
import { Portrait } from '../portrait';
import './console.css';
import './shop.css';
import type { Card, Choice, List, Offer, Shelf, Ware } from './ware';

/** Where a shop's orders go. */
export interface Till<Order> {
  /** Why the button that was last tapped could not act. */
  readonly remark: Signal<string | null>;
  whyRefused(order: Order): string | null;
  tryOrder(order: Order): void;
}

interface TillProps<Order> {
  till: Till<Order>;
}

const MARKS = {
  fitted: Check,
  cheap: ArrowDown,
  wanted: ArrowUp,
  owned: null,
  locked: Lock,
  dear: null,
  better: ArrowUp,
};

export function Picture({ card: { picture: Icon, tone } }: { card: Pick<Card<never>, 'picture' | 'tone'> }): VNode {
  return (
    <i class="picture" style={tone && `color:${tone}`}>
      {typeof Icon === 'string' ? <Portrait of={Icon} /> : <Icon />}
    </i>
  );
}

export function Tile({ ware, chosen, onPress }: { ware: Ware<unknown>; chosen: boolean; onPress: () => void }): VNode {
  const Mark = ware.mark && MARKS[ware.mark];
  return (
    <Button class={`ware ${ware.mark ?? ''}`} label={ware.name} pressed={chosen} onPress={onPress}>
      <Picture card={ware} />
      <b>
        {Mark && <Mark />}
        {ware.note}
      </b>
      <small aria-hidden={ware.name.includes(ware.short)}>{ware.short}</small>
    </Button>
  );
}

function OfferButton<Order>({ till, offer, main }: TillProps<Order> & { offer: Offer<Order>; main: boolean }): VNode {
  const refusal = 'order' in offer ? till.whyRefused(offer.order) : offer.refusal;
  const urged = offer.main ?? main;
  const worn = useRef({ label: offer.label, guard: new TapGuard() }).current;
  if (worn.label !== offer.label) worn.guard.raise();
  worn.label = offer.label;
  const press = (): void => {
    if (worn.guard.stops()) return;
    if ('order' in offer) till.tryOrder(offer.order);
    else if (refusal) till.remark.value = refusal;
    else offer.open();
  };
  return (
    <Button class={urged ? 'offer main' : 'offer'} dimmed={refusal !== null} onPress={press}>
      <span>{offer.label}</span>
      {(offer.lock ?? offer.price) && (
        <small class={offer.lock && 'lock'}>
          {offer.lock ? <Lock /> : <Hexagon />}
          {offer.lock ?? offer.price}
        </small>
      )}
    </Button>
  );
}

function Listed({ list: { name, mark, things } }: { list: List }): VNode {
  const Mark = MARKS[mark];
  return (
    <div class={`listed ${mark}`}>
      <dt>
        <Mark /> {name}
      </dt>
      <dd>
        {things.map((thing) => (
          <span key={thing.name}>
            <Picture card={thing} />
            {thing.name}
          </span>
        ))}
      </dd>
    </div>
  );
}

export function Detail<Order>({ till, card }: TillProps<Order> & { card: Card<Order> }): VNode {
  const { level, offers } = card;
  const remark = till.remark.value;
  return (
    <div class="detail">
      <div class="about">
        <Picture key={`${card.name} ${level?.now}`} card={card} />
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
          {card.lists?.map((list) => (
            <Listed key={list.name} list={list} />
          ))}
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
          <OfferButton key={`${card.name} ${index}`} till={till} offer={offer} main={index === offers.length - 1} />
        ))}
      </div>
    </div>
  );
}

interface ShopProps<Order> extends TillProps<Order> {
  shelves: readonly Shelf<Order>[];
  choice: Signal<Choice>;
  /** The chosen ware is also shown large, where there is room above the shelf. */
  staged?: boolean;
}

export function Shop<Order>({ till, shelves, choice, staged }: ShopProps<Order>): VNode | null {
  const { shelf: at, ware: id } = choice.value;
  const shelf = shelves[at];
  if (!shelf) return null;
  const choose = (chosen: Choice): void => {
    choice.value = chosen;
    till.remark.value = null;
  };
  const card = shelf.wares.find((ware) => ware.id === id) ?? shelf.overview;
  return (
    <>
      {staged && (
        <div class="plinth">
          <Picture key={`${card.name} ${card.level?.now}`} card={card} />
        </div>
      )}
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
      <Detail till={till} card={card} />
    </>
  );
}
