// Whatever a shop shows, in one shape: goods, guns, modules, ships and buildings.

import type { LucideIcon } from 'lucide-preact';
import type { Order } from '../../../modes/campaign/command';
import { termsOf } from '../../../modes/campaign/orders';
import type { CampaignState } from '../../../modes/campaign/state';
import { formatCount } from '../../format';

/** `after` is what the first offer would make of it. */
export interface Figure {
  name: string;
  now: string;
  after?: string;
}

/** A button. `open` is for one that leads to another screen before anything is ordered. */
export type Offer = { label: string; price: string; main?: boolean } & (
  | { order: Order }
  | { refusal: string | null; open(): void }
);

export interface Card {
  name: string;
  /** The names of drawings, or an icon. */
  picture: string | LucideIcon;
  /** A CSS colour for an icon. */
  tone?: string;
  text: string;
  level?: { now: number; most: number };
  figures: readonly Figure[];
  /** The main one is last, unless they say otherwise. */
  offers: readonly Offer[];
}

export interface Ware extends Card {
  id: string;
  /** For its tile. */
  short: string;
  note: string;
  mark?: 'fitted' | 'owned' | 'cheap' | 'wanted';
}

export interface Shelf {
  name: string;
  /** Shown until a ware is chosen. */
  overview: Card;
  wares: readonly Ware[];
}

export function offer(campaign: CampaignState, label: string, order: Order): Offer {
  const terms = termsOf(campaign, order);
  const price = 'price' in terms ? terms.price : 0;
  return { label, order, price: price === 0 ? '' : `${price < 0 ? '+' : ''}${formatCount(Math.abs(price))}` };
}

export function figure(name: string, now: number | string, after = now): Figure {
  const written = (value: number | string): string =>
    typeof value === 'string' ? value : value < 10 ? String(Math.round(value * 10) / 10) : formatCount(value);
  return { name, now: written(now), after: written(after) === written(now) ? undefined : written(after) };
}
