// What a tower's tiers cost. Off the classic maps the price rises with each tower of a kind, so that a mixed defence is cheaper.

import { localTower, PRICE_RISE_PERCENT } from '../content/prices';
import { TOWERS, type TowerKind } from '../content/units';
import { mapOf, type TowersMap } from './map';
import type { Tower, TowersState } from './state';

/** The tiers that a tower has before a purchase: none for building it. */
type TiersOwned = 0 | 1 | 2;

function priceAmong(map: TowersMap, towers: readonly Tower[], kind: TowerKind, owned: TiersOwned): number {
  const base = TOWERS[kind].prices[owned];
  if (map.isClassic || kind === localTower(map.world)) return base;
  const alreadyBought = towers.filter((tower) => tower.kind === kind && tower.tier > owned).length;
  return base + alreadyBought * Math.round((base * PRICE_RISE_PERCENT[owned]) / 100);
}

export function nextTierPrice(state: TowersState, kind: TowerKind, owned: TiersOwned = 0): number {
  return priceAmong(mapOf(state), state.towers, kind, owned);
}

/** What it would cost to buy this tower again once it is gone, so that no order of buying and selling makes a profit. */
export function replacementPrice(state: TowersState, tower: Tower): number {
  const others = state.towers.filter((other) => other !== tower);
  return ([0, 1, 2] as const)
    .slice(0, tower.tier)
    .reduce<number>((sum, owned) => sum + priceAmong(mapOf(state), others, tower.kind, owned), 0);
}
