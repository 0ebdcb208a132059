// A shelf of items, and the selected one in full with its offers. Every shop and inventory is one of these.

import type { Signal } from '@preact/signals';
import { ArrowDown, ArrowUp, Check, Hexagon, Lock, Sparkles, type LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { useHost } from '@/engine/game/host';
import { Button } from '@/engine/ui/button';
import { cssColour } from '@/engine/ui/picture/markup';
import { pictureUrl } from '@/engine/ui/picture/picture';
import './console-frame.css';
import './shop.css';
import type { ItemDetails, ShopSelection, ItemList, Offer, OrderHandler, Shelf, ShopItem } from './shop-item';
import { useRefusal } from './use-refusal';
import { t } from '@/engine/i18n/messages';

type OrderProps<Order> = { orderHandler: OrderHandler<Order> };

const BADGE_ICONS: Partial<Record<NonNullable<ShopItem<never>['mark']>, LucideIcon>> = {
  fitted: Check,
  cheap: ArrowDown,
  wanted: ArrowUp,
  locked: Lock,
  better: ArrowUp,
  evolved: Sparkles,
};

export function ItemPicture({ picture: source }: Pick<ItemDetails<never>, 'picture'>): VNode {
  const picture = typeof source === 'function' ? source() : source;
  if ('portrait' in picture) return <i class="picture portrait">{picture.portrait}</i>;
  if ('icon' in picture)
    return (
      <i class="picture screen" style={{ color: picture.colour }}>
        <picture.icon />
      </i>
    );
  return (
    <i class="picture" style={{ color: cssColour(picture.tone) }}>
      <img src={pictureUrl(picture)} alt="" draggable={false} />
    </i>
  );
}

export function ItemTile(props: { item: ShopItem<unknown>; chosen: boolean; onPress: () => void }): VNode {
  const { item, chosen, onPress } = props;
  const Mark = item.mark && BADGE_ICONS[item.mark];
  return (
    <Button class={`shop-item ${item.mark ?? ''}`} label={item.name} pressed={chosen} onPress={onPress}>
      <ItemPicture picture={item.picture} />
      <b>
        {Mark && <Mark />}
        {item.note}
      </b>
      <small aria-hidden={item.name.includes(item.short)}>{item.short}</small>
    </Button>
  );
}

function OfferButton<Order>({ orderHandler, offer }: OrderProps<Order> & { offer: Offer<Order> }): VNode {
  const refusal = 'order' in offer ? orderHandler.whyRefused(offer.order) : offer.refusal;
  const host = useHost();
  const act = (): void => ('order' in offer ? orderHandler.tryOrder(offer.order) : offer.open());
  const press = (): void => {
    if (refusal) orderHandler.refusalMessage.value = refusal;
    else if (offer.question) host.confirm({ ...offer.question, onConfirm: act });
    else act();
  };
  return (
    <Button
      class={offer.main ? 'offer main' : 'offer'}
      dimmed={refusal !== null}
      repeats={offer.repeats}
      onPress={press}
    >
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

function ItemListRow({ list: { name, mark, items } }: { list: ItemList }): VNode {
  const Mark = mark === 'cheap' ? ArrowDown : ArrowUp;
  return (
    <div class={`item-list ${mark}`}>
      <dt>
        <Mark /> {name}
      </dt>
      <dd>
        {items.map((item) => (
          <span key={item.name}>
            <ItemPicture picture={item.picture} />
            {item.name}
          </span>
        ))}
      </dd>
    </div>
  );
}

export function ItemDetail<Order>({ orderHandler, card }: OrderProps<Order> & { card: ItemDetails<Order> }): VNode {
  const { level, offers } = card;
  const refusal = useRefusal(orderHandler, card.name);
  return (
    <div class="detail">
      <div class="item-info">
        <ItemPicture key={`${card.name} ${level?.now}`} picture={card.picture} />
        <h2>
          {card.name}
          {level && (
            <span class="pips" role="img" aria-label={t('Level {now} of {max}', level)}>
              {Array.from({ length: level.max }, (_, pip) => (
                <i key={pip} class={pip < level.now ? 'on' : ''} />
              ))}
            </span>
          )}
        </h2>
        <p class={refusal ? 'remark' : ''} role="status">
          {refusal ?? card.text}
          {card.hint && !refusal && <small>{card.hint}</small>}
        </p>
        <dl>
          {card.lists?.map((list) => (
            <ItemListRow key={list.name} list={list} />
          ))}
          {card.stats.map(({ name, now, after, share }) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>
                {now}
                {after && <ins>{` › ${after}`}</ins>}
                {share !== undefined && <i class={share < 1 ? 'bar' : 'bar full'} style={`--share:${share}`} />}
              </dd>
            </div>
          ))}
        </dl>
      </div>
      <div class="offers">
        {offers.map((offer, index) => (
          <OfferButton
            key={`${card.name} ${index}`}
            orderHandler={orderHandler}
            offer={{ ...offer, main: offer.main ?? index === offers.length - 1 }}
          />
        ))}
      </div>
    </div>
  );
}

interface ShopProps<Order> extends OrderProps<Order> {
  shelves: readonly Shelf<Order>[];
  selection: Signal<ShopSelection>;
  /** The chosen item is also shown large, where there is room above the shelf. */
  showcase?: boolean;
}

export function Shop<Order>({ orderHandler, shelves, selection, showcase }: ShopProps<Order>): VNode | null {
  const { shelf: at, itemId: id } = selection.value;
  const shelf = shelves[at];
  if (!shelf) return null;
  const choose = (index: number, itemId: string | null): void => {
    selection.value = { shelf: index, itemId };
    orderHandler.refusalMessage.value = null;
  };
  const card = shelf.items.find((item) => item.id === id) ?? shelf.overview;
  return (
    <>
      {showcase && (
        <div class="item-showcase">
          <ItemPicture key={`${card.name} ${card.level?.now}`} picture={card.picture} />
        </div>
      )}
      <div class="shelf">
        {shelves.length > 1 && (
          <div class="tabs minor">
            {shelves.map(({ name }, index) => (
              <Button key={name} class="tab" pressed={index === at} onPress={() => choose(index, null)}>
                {name}
              </Button>
            ))}
          </div>
        )}
        <div class="shop-items">
          {shelf.items.map((item) => (
            <ItemTile key={item.id} item={item} chosen={item.id === id} onPress={() => choose(at, item.id)} />
          ))}
        </div>
      </div>
      <ItemDetail orderHandler={orderHandler} card={card} />
    </>
  );
}
