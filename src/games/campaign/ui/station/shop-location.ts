// Where in the station each order is taken, so that the mission card can show what it would spend on.

import { isOutlawGun } from '@/space/content/guns';
import { MODULE_NAMES } from '@/space/content/modules';
import { isGun, type Fitting } from '@/space/content/outfit';
import type { ShopSelection } from '@/space/shop/shop-item';
import type { Order } from '../../sim/command';
import { offeredContracts } from '../../sim/jobs/contract-board';
import type { CampaignState } from '../../sim/state';

export type StationTab = 'market' | 'outfitter' | 'hangar' | 'contracts' | 'goals' | 'lounge' | 'lamp';
type ShopLocation = ShopSelection & { tab: StationTab };

export const MODULES_PER_SHELF = 8;
const OUTFITTER_SHELVES = { guns: 0, modules: 1, local: 4, won: 5 };
export const LOUNGE_SHELVES = { games: 0, rumours: 1, crew: 2 };

function outfitterShelfOf(fitting: Fitting): number {
  if (isGun(fitting)) return isOutlawGun(fitting) ? OUTFITTER_SHELVES.won : OUTFITTER_SHELVES.guns;
  return OUTFITTER_SHELVES.modules + Math.floor(MODULE_NAMES.indexOf(fitting) / MODULES_PER_SHELF);
}

/** The tab, shelf and item at which the station takes an order. */
export function shopLocationOf(campaign: CampaignState, order: Order): ShopLocation | undefined {
  if (order.type === 'sign')
    return { tab: 'contracts', shelf: 0, itemId: String(offeredContracts(campaign)[order.notice]?.id) };
  if (order.type === 'stations')
    return order.action === 'sign'
      ? { tab: 'contracts', shelf: 0, itemId: order.client }
      : { tab: 'outfitter', shelf: OUTFITTER_SHELVES.local, itemId: order.ware };
  if (order.type === 'wing' && 'id' in order) return { tab: 'lounge', shelf: LOUNGE_SHELVES.crew, itemId: order.id };
  if (order.type === 'discovery' && order.action === 'rumour')
    return { tab: 'lounge', shelf: LOUNGE_SHELVES.rumours, itemId: order.find };
  if (order.type === 'lamps' && order.action === 'deliver' && campaign.visit.docked)
    return { tab: 'lamp', shelf: 0, itemId: null };
  if ('good' in order) return { tab: 'market', shelf: 0, itemId: order.good };
  if (order.type === 'ship') return { tab: 'hangar', shelf: 0, itemId: order.ship };
  if (order.type === 'stock') return { tab: 'hangar', shelf: 0, itemId: order.ware };
  if ('fitting' in order) return { tab: 'outfitter', shelf: outfitterShelfOf(order.fitting), itemId: order.fitting };
  return undefined;
}
