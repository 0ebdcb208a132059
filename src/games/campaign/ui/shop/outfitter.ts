// The outfitter's shelves: guns, modules, local wares and the guns that were won.

import { msg, t } from '@/engine/i18n/messages';
import { formatCount } from '@/engine/i18n/format-quantities';
import { GUN_NAMES, isOutlawGun, OUTLAW_GUN_NAMES, type GunName } from '@/space/content/guns';
import { MODULE_NAMES } from '@/space/content/modules';
import { shipStatsOf, slotsFor, gunWithStats, isGun, type Fitting } from '@/space/content/outfit';
import { gunStatRows, fittingDisplayOf, moduleStatRows } from '@/space/shop/fitting-display';
import { statRow, type ItemDetails, type Shelf, type StatRow } from '@/space/shop/shop-item';
import type { Gun } from '@/space/sim/rules';
import { fittingLevelLabel, fittingName } from '@/space/text/fittings';
import { fittingPrices } from '../../content/economy';
import { tuningOf } from '../../content/rulesets';
import type { Order } from '../../sim/command';
import { missingRankFor } from '../../sim/economy/outfitter';
import { pilotHull, type CampaignState } from '../../sim/state';
import { countOutOf } from '../../text/names';
import type { CampaignHudStore } from '../hud-store';
import { MODULES_PER_SHELF } from '../station/shop-location';
import { overviewCard, orderOffer, type Item } from './items';
import { warePictureOf } from '@/space/shop/ware-pictures';
import { discounted } from '../../sim/stations/standing';
import { describeLocalWare, localWareShelf } from './local-wares';

const MODULE_SHELF_NAMES = [msg('Attack'), msg('Defense'), msg('Flight')];

/** An overview of how many of the ship's gun mounts and module slots are taken. */
export function slotsCard(campaign: CampaignState, name: string, text: string): ItemDetails<Order> {
  const { fitted, ship } = campaign.pilot;
  const [guns, { mounts, slots }] = [fitted.filter(isGun).length, pilotHull(campaign)];
  return overviewCard(name, warePictureOf(ship), text, [
    statRow(t('Gun mounts'), countOutOf(guns, mounts)),
    statRow(t('Module slots'), countOutOf(fitted.length - guns, slots)),
  ]);
}

/** An item's description, after what buying or fitting it would put into store. */
function describeForShopper(campaign: CampaignState, fitting: Fitting): string {
  const { pilot } = campaign;
  const description = fittingDisplayOf(fitting).text;
  const { taken, size } = slotsFor(pilot, fitting, tuningOf(campaign));
  const [oldest] = taken;
  if (!oldest || taken.length < size || taken.includes(fitting)) return description;
  if (pilot.owned[fitting])
    return isGun(fitting)
      ? t('In store: Fit swaps it for {gun}. {description}', { gun: fittingName(oldest), description })
      : t('In store: no slot is free. {description}', { description });
  return isGun(fitting)
    ? t('No mount is free: it goes to store. {description}', { description })
    : t('No slot is free: it goes to store. {description}', { description });
}

/** A drill, a snare and a well bite again and again, so a shot's damage each second would tell nothing. */
function gunRowsOf(gun: GunName, now: Gun, after: Gun): StatRow[] {
  const rows = gunStatRows(now, after);
  if (gun !== 'auger' && gun !== 'snare' && gun !== 'sinker') return rows;
  const reload = t('{seconds, number} s', { seconds: Math.round(now.reloadSeconds * 10) / 10 });
  return [statRow(t('Each bite'), now.damage, after.damage), statRow(t('One every'), reload), ...rows.slice(-1)];
}

/** `shopping` adds what the next level would bring. */
export function fittingItem(campaign: CampaignState, fitting: Fitting, shopping = false): Item {
  const [{ pilot }, tuning] = [campaign, tuningOf(campaign)];
  const prices = fittingPrices(fitting, tuning);
  const [level, fitted] = [pilot.owned[fitting] ?? 0, pilot.fitted.includes(fitting)];
  const next = shopping ? Math.min(prices.length, level + 1) : level;
  const gunAt = (gun: GunName, tier: number): Gun => gunWithStats(gun, tier || 1, shipStatsOf(pilot, tuning), tuning);
  return {
    ...fittingDisplayOf(fitting),
    ...(shopping && { text: describeForShopper(campaign, fitting) }),
    note: level > 0 ? fittingLevelLabel(fitting, level) : formatCount(discounted(campaign, prices[0] ?? 0)),
    mark: fitted ? 'fitted' : level > 0 ? 'owned' : missingRankFor(campaign, { type: 'improve', fitting }) && 'locked',
    level: { now: level, max: prices.length },
    stats: isGun(fitting)
      ? gunRowsOf(fitting, gunAt(fitting, level), gunAt(fitting, next))
      : moduleStatRows(fitting, level, next, tuning),
    offers: [
      ...(isOutlawGun(fitting) ? [] : [orderOffer(campaign, t('Sell'), { type: 'scrap', fitting })]),
      orderOffer(campaign, fitted ? t('Remove') : t('Fit'), { type: fitted ? 'unfit' : 'fit', fitting }),
      orderOffer(campaign, level === 0 ? t('Buy') : t('Upgrade'), { type: 'improve', fitting }),
    ],
  };
}

export function outfitterShelves(store: CampaignHudStore): Shelf<Order>[] {
  const campaign = store.read();
  const text = t('Only what is fitted works. The rest waits in store, at every station.');
  const overview = slotsCard(campaign, t('Outfitter'), text);
  const itemOf = (fitting: Fitting): Item => fittingItem(campaign, fitting, true);
  const moduleShelves = MODULE_SHELF_NAMES.map((name, index) => {
    const modules = MODULE_NAMES.slice(index * MODULES_PER_SHELF, (index + 1) * MODULES_PER_SHELF);
    return { name: name(), overview, items: modules.map(itemOf) };
  });
  const won = OUTLAW_GUN_NAMES.filter((gun) => campaign.pilot.owned[gun]);
  const wonText = t('Guns that you took from outlaws. No shop sells one, or will buy it, but any will raise its tier.');
  return [
    { name: t('Guns'), overview: { ...overview, hint: describeLocalWare(campaign) }, items: GUN_NAMES.map(itemOf) },
    ...moduleShelves,
    localWareShelf(campaign),
    ...(won.length > 0
      ? [{ name: t('Won'), overview: slotsCard(campaign, t('Outlaws’ guns'), wonText), items: won.map(itemOf) }]
      : []),
  ];
}
