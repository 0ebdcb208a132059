// Whatever a shop shows, in one shape: goods, guns, modules, ships and buildings.

import type { LucideIcon } from 'lucide-preact';
import { formatCount } from '../../core/counts';

/** `after` is what the first offer would make of it. */
export interface Figure {
  name: string;
  now: string;
  after?: string;
}

/** A button. `open` is for one that leads to another screen before anything is ordered. A `lock` names what it waits for, in the price's place. */
export type Offer<Order> = { label: string; price: string; main?: boolean; lock?: string } & (
  | { order: Order }
  | { refusal: string | null; open(): void }
);

/** Several things under one name, each with its picture. */
export interface List {
  name: string;
  mark: 'cheap' | 'wanted';
  things: readonly Pick<Card<never>, 'name' | 'picture' | 'tone'>[];
}

export interface Card<Order> {
  name: string;
  /** The names of drawings, or an icon. */
  picture: string | LucideIcon;
  /** A CSS colour for an icon. */
  tone?: string;
  text: string;
  level?: { now: number; most: number };
  figures: readonly Figure[];
  lists?: readonly List[];
  /** The main one is last, unless they say otherwise. */
  offers: readonly Offer<Order>[];
}

export interface Ware<Order> extends Card<Order> {
  id: string;
  /** For its tile. */
  short: string;
  note: string;
  mark?: 'fitted' | 'owned' | 'cheap' | 'wanted' | 'better' | 'dear' | 'locked';
}

export interface Shelf<Order> {
  name: string;
  /** Shown until a ware is chosen. */
  overview: Card<Order>;
  wares: readonly Ware<Order>[];
}

export function figure(name: string, now: number | string, after = now): Figure {
  const written = (value: number | string): string =>
    typeof value === 'string' ? value : value < 10 ? String(Math.round(value * 10) / 10) : formatCount(value);
  return { name, now: written(now), after: written(after) === written(now) ? undefined : written(after) };
}

/** A shelf of a shop, and the ware on it that is shown in full. */
export interface Choice {
  shelf: number;
  ware: string | null;
}

export const NOTHING_CHOSEN: Choice = { shelf: 0, ware: null };
