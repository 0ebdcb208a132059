// The one shape in which a shop shows goods, guns, modules, ships and buildings.

import type { Signal } from '@preact/signals';
import type { LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Question } from '@/engine/game/host';
import { formatCount } from '@/engine/i18n/format-quantities';
import type { Picture } from '@/engine/ui/picture/picture';
import type { LazyPicture } from './ware-pictures';

/** `after` is the stat's value once the item's first offer is taken. */
export interface StatRow {
  name: string;
  now: string;
  after?: string;
  /** How full a bar under the figure is, from 0 to 1. */
  share?: number;
}

interface OfferFace {
  label: string;
  price: string;
  main?: boolean;
  /** What the player must reach first. It is shown in the price's place. */
  lock?: string;
  /** Asked first, where something would be lost. */
  question?: Question;
  /** It is a stepper, which a quick second tap steps again. */
  repeats?: boolean;
}

/** A button under an item. It gives an `order`, or calls `open` to lead to another screen first. */
export type Offer<Order> = OfferFace & ({ order: Order } | { refusal: string | null; open(): void });

/** Several things under one name, each with its picture. */
export interface ItemList {
  name: string;
  mark: 'cheap' | 'wanted';
  items: readonly Pick<ItemDetails<never>, 'name' | 'picture'>[];
}

/** A cabinet's icon, lit on its screen in a CSS colour. */
export interface ScreenIcon {
  icon: LucideIcon;
  colour?: string;
}

/** Someone's face, which its game draws. */
export interface Portrait {
  portrait: VNode;
}

export interface ItemDetails<Order> {
  name: string;
  picture: Picture | LazyPicture | ScreenIcon | Portrait;
  text: string;
  /** A quieter line after the text. */
  hint?: string;
  level?: { now: number; max: number };
  stats: readonly StatRow[];
  lists?: readonly ItemList[];
  /** The last is the main button, unless an offer sets `main`. */
  offers: readonly Offer<Order>[];
}

export interface ShopItem<Order> extends ItemDetails<Order> {
  id: string;
  /** The name on its tile. */
  short: string;
  note: string;
  mark?: 'fitted' | 'owned' | 'cheap' | 'wanted' | 'better' | 'dear' | 'locked' | 'evolved';
}

export interface Shelf<Order> {
  name: string;
  /** Shown until an item is selected. */
  overview: ItemDetails<Order>;
  items: readonly ShopItem<Order>[];
}

/** Where a shop's orders go. */
export interface OrderHandler<Order> {
  /** Why the button that was last tapped could not act. */
  readonly refusalMessage: Signal<string | null>;
  whyRefused(order: Order): string | null;
  tryOrder(order: Order): void;
}

export function statRow(name: string, now: number | string, after = now): StatRow {
  const written = (value: number | string): string =>
    typeof value === 'string' ? value : value < 10 ? String(Math.round(value * 10) / 10) : formatCount(value);
  return { name, now: written(now), after: written(after) === written(now) ? undefined : written(after) };
}

/** A shelf of a shop, and the item on it that is shown in full. */
export interface ShopSelection {
  shelf: number;
  itemId: string | null;
}

export const NO_SELECTION: ShopSelection = { shelf: 0, itemId: null };
