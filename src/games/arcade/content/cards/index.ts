// The arcade's cards and their numbers, a file to a build. What a card does besides changing stats is in sim/card-effects.

import { keysOf } from '@/engine/sim/key-schema';
import { rowAt } from '@/engine/sim/one-based-lookup';
import type { Card } from './card';
import { ARMOUR_CARDS } from './armour';
import { FLEET_CARDS } from './fleet';
import { FORTUNE_CARDS } from './fortune';
import { GUN_CARDS } from './guns';
import { ORDNANCE_CARDS } from './ordnance';
import { PULSE_CARDS } from './pulse';
import { SPEED_CARDS } from './speed';
import { STORM_CARDS } from './storm';

const CARD_TABLE = {
  ...GUN_CARDS,
  ...PULSE_CARDS,
  ...SPEED_CARDS,
  ...ARMOUR_CARDS,
  ...FORTUNE_CARDS,
  ...FLEET_CARDS,
  ...STORM_CARDS,
  ...ORDNANCE_CARDS,
};

export type CardName = keyof typeof CARD_TABLE;
/** The numbers of a card, at any of its ranks. */
export type RankOf<Name extends CardName> = (typeof CARD_TABLE)[Name]['ranks'][number];

export const CARDS: Readonly<Record<CardName, Card<CardName>>> = CARD_TABLE;
export const CARD_NAMES: readonly CardName[] = keysOf(CARDS);
export const EVOLUTION_NAMES = CARD_NAMES.filter((card) => CARDS[card].evolves);

export function isCard(name: string): name is CardName {
  return Object.hasOwn(CARDS, name);
}

/** Ranks count from 1. */
export function numbersAt<Name extends CardName>(card: Name, rank: number): RankOf<Name> {
  const ranks: readonly RankOf<Name>[] = CARD_TABLE[card].ranks;
  return rowAt(ranks, rank, 'rank');
}
