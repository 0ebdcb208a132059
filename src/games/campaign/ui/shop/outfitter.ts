// The outfitter's shelves: guns and modules.

import { GUN_NAMES, type GunName } from '@/space/content/guns';
import { MODULE_NAMES } from '@/space/content/modules';
import { slotsFor, shipStatsOf, gunWithStats, isGun, type Fitting } from '@/space/content/outfit';
import { formatCount } from '@/engine/i18n/numbers';
import type { Gun } from '@/space/sim/rules';
import { fittingPrices, missingRankFor } from '../../sim/economy/outfitter';
import type { CampaignState } from '../../sim/state';
import { gunStatRows, fittingDisplayOf, moduleStatRows, fittingLevelLabel } from '@/space/shop/fitting-display';
import { statRow, type StatRow } from '@/space/shop/shop-item';
import { MODULES_PER_SHELF } from '../hud-store';
import { orderOffer, type ItemDetails, type Offer, type Shelf, type ShopItem } from './shop-item';
import { tuningOf } from '../../content/rulesets';

const MODULE_SHELF_NAMES = ['Attack', 'Defense', 'Flight'];

function offersFor(campaign: CampaignState, fitting: Fitting, level: number): Offer[] {
  const better = orderOffer(campaign, level === 0 ? 'Buy' : 'Upgrade', { type: 'improve', fitting });
  const fitted = campaign.pilot.fitted.includes(fitting);
  return [
    orderOffer(campaign, 'Sell', { type: 'scrap', fitting }),
    orderOffer(campaign, fitted ? 'Remove' : 'Fit', { type: fitted ? 'unfit' : 'fit', fitting }),
    better,
  ];
}

/** `shopping` adds what the next level would bring. */
export function fittingItem(campaign: CampaignState, fitting: Fitting, shopping: boolean): ShopItem {
  const { owned, fitted } = campaign.pilot;
  const tuning = tuningOf(campaign);
  const prices = fittingPrices(fitting, tuning);
  const level = owned[fitting] ?? 0;
  const next = shopping ? Math.min(prices.length, level + 1) : level;
  const locked = missingRankFor(campaign, { type: 'improve', fitting });
  const gunAt = (gun: GunName, tier: number): Gun =>
    gunWithStats(gun, Math.max(1, tier), shipStatsOf(campaign.pilot, tuning), tuning);
  return {
    ...fittingDisplayOf(fitting),
    note: level > 0 ? fittingLevelLabel(fitting, level) : formatCount(prices[0] ?? 0),
    mark: fitted.includes(fitting) ? 'fitted' : level > 0 ? 'owned' : locked && 'locked',
    level: { now: level, most: prices.length },
    offers: shopping ? offersFor(campaign, fitting, level) : [],
    stats: isGun(fitting)
      ? gunStatRows(gunAt(fitting, level), gunAt(fitting, next))
      : moduleStatRows(fitting, level, next),
  };
}

export function bayUsageCard(campaign: CampaignState, name: string, text: string): ItemDetails {
  const { pilot } = campaign;
  const used = (label: string, fitting: Fitting): StatRow => {
    const { taken, size } = slotsFor(pilot, fitting, tuningOf(campaign));
    return statRow(label, `${taken.length} of ${size}`);
  };
  return {
    name,
    picture: pilot.ship,
    text,
    stats: [used('Gun mounts', 'cannon'), used('Module slots', 'radar')],
    offers: [],
  };
}

export function outfitterShelves(campaign: CampaignState): Shelf[] {
  const overview = bayUsageCard(
    campaign,
    'Outfitter',
    'Only what is fitted works. The rest waits in store, at every station.',
  );
  const shelf = (name: string, fittings: readonly Fitting[]): Shelf => ({
    name,
    overview,
    items: fittings.map((fitting) => fittingItem(campaign, fitting, true)),
  });
  return [
    shelf('Guns', GUN_NAMES),
    ...MODULE_SHELF_NAMES.map((name, index) =>
      shelf(name, MODULE_NAMES.slice(index * MODULES_PER_SHELF, (index + 1) * MODULES_PER_SHELF)),
    ),
  ];
}
