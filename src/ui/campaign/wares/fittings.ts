// The outfitter's shelves: guns and modules.

import { GUN_NAMES, type GunName } from '../../../content/guns';
import { MODULE_NAMES } from '../../../content/modules';
import { bayFor, figuresOf, gunOf, isGun, type Fitting } from '../../../content/outfit';
import { formatCount } from '../../../core/counts';
import type { Gun } from '../../../flight/rules';
import { pricesOf, rankLacking } from '../../../modes/campaign/outfitter';
import type { CampaignState } from '../../../modes/campaign/state';
import { gunFigures, lookOf, moduleFigures, rankOf } from '../../shop/fittings';
import { figure, type Figure } from '../../shop/ware';
import { MODULES_TO_A_SHELF } from '../deck';
import { offer, type Card, type Offer, type Shelf, type Ware } from './ware';

const SHELF_NAMES = ['Attack', 'Defense', 'Flight'];

function offersFor(campaign: CampaignState, fitting: Fitting, level: number): Offer[] {
  const better = offer(campaign, level === 0 ? 'Buy' : 'Upgrade', { type: 'improve', fitting });
  const fitted = campaign.pilot.fitted.includes(fitting);
  return [
    offer(campaign, 'Sell', { type: 'scrap', fitting }),
    offer(campaign, fitted ? 'Remove' : 'Fit', { type: fitted ? 'unfit' : 'fit', fitting }),
    better,
  ];
}

/** `shopping` adds what the next level would bring. */
export function fittingWare(campaign: CampaignState, fitting: Fitting, shopping: boolean): Ware {
  const { owned, fitted } = campaign.pilot;
  const prices = pricesOf(fitting);
  const level = owned[fitting] ?? 0;
  const next = shopping ? Math.min(prices.length, level + 1) : level;
  const locked = rankLacking(campaign, { type: 'improve', fitting });
  const gunAt = (gun: GunName, tier: number): Gun => gunOf(gun, Math.max(1, tier), figuresOf(campaign.pilot));
  return {
    ...lookOf(fitting),
    note: level > 0 ? rankOf(fitting, level) : formatCount(prices[0] ?? 0),
    mark: fitted.includes(fitting) ? 'fitted' : level > 0 ? 'owned' : locked && 'locked',
    level: { now: level, most: prices.length },
    offers: shopping ? offersFor(campaign, fitting, level) : [],
    figures: isGun(fitting)
      ? gunFigures(gunAt(fitting, level), gunAt(fitting, next))
      : moduleFigures(fitting, level, next),
  };
}

export function baysOf({ pilot }: CampaignState, name: string, text: string): Card {
  const used = (label: string, fitting: Fitting): Figure => {
    const { taken, size } = bayFor(pilot, fitting);
    return figure(label, `${taken.length} of ${size}`);
  };
  return {
    name,
    picture: pilot.ship,
    text,
    figures: [used('Gun mounts', 'cannon'), used('Module slots', 'radar')],
    offers: [],
  };
}

export function outfitterShelves(campaign: CampaignState): Shelf[] {
  const overview = baysOf(
    campaign,
    'Outfitter',
    'Only what is fitted works. The rest waits in store, at every station.',
  );
  const shelf = (name: string, fittings: readonly Fitting[]): Shelf => ({
    name,
    overview,
    wares: fittings.map((fitting) => fittingWare(campaign, fitting, true)),
  });
  return [
    shelf('Guns', GUN_NAMES),
    ...SHELF_NAMES.map((name, index) =>
      shelf(name, MODULE_NAMES.slice(index * MODULES_TO_A_SHELF, (index + 1) * MODULES_TO_A_SHELF)),
    ),
  ];
}
