// The goods that stations trade, and where each is made and wanted.

import * as v from 'valibot';
import { keysOf } from '@/engine/sim/key-schema';
import { worldAt, type WorldKey } from '@/space/content/worlds';

/** What a market that neither makes nor wants a good settles at. The first eight are mined, one in each world. */
export const GOOD_PRICES = {
  ferrite: 14,
  tidesalt: 18,
  ochre: 22,
  voltglass: 28,
  jet: 34,
  frostgem: 42,
  sunstone: 50,
  umbrite: 64,
  rations: 16,
  parts: 30,
  medicine: 44,
  circuits: 56,
};
export type Good = keyof typeof GOOD_PRICES;
export const GOOD_NAMES = keysOf(GOOD_PRICES);
export const GoodSchema = v.picklist(GOOD_NAMES);

/** The first good that a world makes is its ore. */
type Market = { makes: readonly [Good, Good]; wants: readonly Good[] };

export const MARKETS: Readonly<Record<WorldKey, Market>> = {
  anchorage: { makes: ['ferrite', 'rations'], wants: ['tidesalt', 'ochre', 'circuits'] },
  undertow: { makes: ['tidesalt', 'medicine'], wants: ['ferrite', 'rations', 'voltglass', 'parts'] },
  dustfall: { makes: ['ochre', 'parts'], wants: ['tidesalt', 'rations', 'medicine', 'frostgem'] },
  stormglass: { makes: ['voltglass', 'circuits'], wants: ['ferrite', 'jet', 'parts', 'umbrite'] },
  obsidian: { makes: ['jet', 'parts'], wants: ['ochre', 'rations', 'sunstone', 'circuits'] },
  rime: { makes: ['frostgem', 'medicine'], wants: ['sunstone', 'jet', 'parts', 'rations'] },
  cinder: { makes: ['sunstone', 'circuits'], wants: ['frostgem', 'medicine', 'parts', 'umbrite'] },
  eclipse: { makes: ['umbrite', 'medicine'], wants: ['voltglass', 'frostgem', 'sunstone', 'rations'] },
};

export const marketOf = (world: number): Market => MARKETS[worldAt(world).key];
