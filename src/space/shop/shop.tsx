// A shelf of wares, and the chosen one in full with its offers. Every counter and panel with things in it is one of these.

import type { Signal } from '@preact/signals';
import { ArrowDown, ArrowUp, Check, Hexagon, Lock } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { DoubleTapGuard } from '@/engine/input/double-tap-guard';
import { Button } from '@/engine/ui/button';
import { Portrait } from '@/engine/ui/model-portrait';
import './console-frame.css';
import './shop.css';
import type { ItemDetails, ShopSelection, ItemList, Offer, OrderHandler, Shelf, ShopItem } from './shop-item';
import { DRAWINGS } from '@assets/sprites/3d';

export type { OrderHandler };

interface OrderHandlerProps<Order> {
  orderHandler: OrderHandler<Order>;
}

const BADGE_ICONS = {
  fitted: Check,
  cheap: ArrowDown,
  wanted: ArrowUp,
  owned: null,
  locked: Lock,
  dear: null,
  better: ArrowUp,
};

export function ItemPicture({
  card: { picture: Icon, tone },
}: {
  card: Pick<ItemDetails<never>, 'picture' | 'tone'>;
}): VNode {
  return (
    <i class="picture" style={tone && `color:${tone}`}>
      {typeof Icon === 'string' ? <Portrait of={Icon} from={DRAWINGS} /> : <Icon />}
    </i>
  );
}

export function ItemTile({
  ware,
  chosen,
  onPress,
}: {
  ware: ShopItem<unknown>;
  chosen: boolean;
  onPress: () => void;
}): VNode {
  const Mark = ware.mark && BADGE_ICONS[ware.mark];
  return (
    <Button class={`shop-item ${ware.mark ?? ''}`} label={ware.name} pressed={chosen} onPress={onPress}>
      <ItemPicture card={ware} />
      <b>
        {Mark && <Mark />}
        {ware.note}
      </b>
      <small aria-hidden={ware.name.includes(ware.short)}>{ware.short}</small>
    </Button>
  );
}

function OfferButton<Order>({
  orderHandler,
  offer,
  main,
}: OrderHandlerProps<Order> & { offer: Offer<Order>; main: boolean }): VNode {
  const refusal = 'order' in offer ? orderHandler.whyRefused(offer.order) : offer.refusal;
  const urged = offer.main ?? main;
  const worn = useRef({ label: offer.label, guard: new DoubleTapGuard() }).current;
  if (worn.label !== offer.label) worn.guard.arm();
  worn.label = offer.label;
  const press = (): void => {
    if (worn.guard.blocks()) return;
    if ('order' in offer) orderHandler.tryOrder(offer.order);
    else if (refusal) orderHandler.refusalMessage.value = refusal;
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

function ItemListRow({ list: { name, mark, items } }: { list: ItemList }): VNode {
  const Mark = BADGE_ICONS[mark];
  return (
    <div class={`item-list ${mark}`}>
      <dt>
        <Mark /> {name}
      </dt>
      <dd>
        {items.map((thing) => (
          <span key={thing.name}>
            <ItemPicture card={thing} />
            {thing.name}
          </span>
        ))}
      </dd>
    </div>
  );
}

export function ItemDetail<Order>({
  orderHandler,
  card,
}: OrderHandlerProps<Order> & { card: ItemDetails<Order> }): VNode {
  const { level, offers } = card;
  const remark = orderHandler.refusalMessage.value;
  return (
    <div class="detail">
      <div class="item-info">
        <ItemPicture key={`${card.name} ${level?.now}`} card={card} />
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
            <ItemListRow key={list.name} list={list} />
          ))}
          {card.stats.map(({ name, now, after }) => (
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
          <OfferButton
            key={`${card.name} ${index}`}
            orderHandler={orderHandler}
            offer={offer}
            main={index === offers.length - 1}
          />
        ))}
      </div>
    </div>
  );
}

interface ShopProps<Order> extends OrderHandlerProps<Order> {
  shelves: readonly Shelf<Order>[];
  selection: Signal<ShopSelection>;
  /** The chosen ware is also shown large, where there is room above the shelf. */
  showcase?: boolean;
}

export function Shop<Order>({ orderHandler, shelves, selection, showcase }: ShopProps<Order>): VNode | null {
  const { shelf: at, itemId: id } = selection.value;
  const shelf = shelves[at];
  if (!shelf) return null;
  const choose = (chosen: ShopSelection): void => {
    selection.value = chosen;
    orderHandler.refusalMessage.value = null;
  };
  const card = shelf.items.find((ware) => ware.id === id) ?? shelf.overview;
  return (
    <>
      {showcase && (
        <div class="item-showcase">
          <ItemPicture key={`${card.name} ${card.level?.now}`} card={card} />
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
                onPress={() => choose({ shelf: index, itemId: null })}
              >
                {name}
              </Button>
            ))}
          </div>
        )}
        <div class="shop-items">
          {shelf.items.map((ware) => (
            <ItemTile
              key={ware.id}
              ware={ware}
              chosen={ware.id === id}
              onPress={() => choose({ shelf: at, itemId: ware.id })}
            />
          ))}
        </div>
      </div>
      <ItemDetail orderHandler={orderHandler} card={card} />
    </>
  );
}
