// Chooses what to buy at the depot.

import { pickDistinct, type Dice } from '@/engine/sim/dice';
import { minBy } from '@/engine/sim/vector';
import type { GunName } from '@/space/content/guns';
import type { ModuleName } from '@/space/content/modules';
import { isGun, type Outfit } from '@/space/content/outfit';
import { quotePurchase } from '../sim/depot';
import { gunsWithCards, hullWithCards } from '../sim/flight-setup';
import type { ArcadeState, DepotOffer } from '../sim/state';
import { cardWorth } from './card-choice';

/** Corrects each gun's damage a second for shots that leap, burst or miss. */
const GUN_WORTH: Partial<Record<GunName, number>> = {
  scatter: 0.55,
  mine: 0.6,
  missile: 1.35,
  arc: 1.35,
  beam: 1.8,
  rail: 1.4,
  ion: 1.05,
};
const MODULE_WORTH: Partial<Record<ModuleName, number>> = {
  gimbals: 0.12,
  nanites: 0.08,
  guard: 0.06,
  trickle: 0.05,
  barrels: 0.05,
};
const ARMOUR_WORTH = 0.05;
const GAIN_PER_CARD_WORTH = 0.02;
/** A careful shopper saves up, and buys nothing that adds less than this share of strength for all the salvage in hand. */
const MIN_GAIN = 0.06;

/** Rates an outfit as firepower times toughness, from the stats that the depot shows. */
function strengthOf(run: ArcadeState, outfit: Outfit): number {
  const build = { ...run, outfit };
  const names = outfit.fitted.filter(isGun);
  const guns = gunsWithCards(build).map(
    (gun, index) => ((gun.damage * gun.fan) / gun.reloadSeconds) * (GUN_WORTH[names[index] ?? 'cannon'] ?? 1),
  );
  const { hull, shield, armour, mounts } = hullWithCards(build);
  const spare = (mounts - guns.length) * Math.max(...guns) * 0.6;
  const extras = outfit.fitted.reduce(
    (sum, one) => sum + (isGun(one) ? 0 : (MODULE_WORTH[one] ?? 0) * (outfit.owned[one] ?? 1)),
    1,
  );
  return (
    guns.reduce((sum, one) => sum + one, spare) *
    Math.sqrt((hull + 1.5 * shield) * (1 + ARMOUR_WORTH * armour)) *
    extras
  );
}

function affordableOffers(run: ArcadeState): { index: number; offer: DepotOffer; price: number; outfit: Outfit }[] {
  return run.stock.flatMap((offer, index) => {
    const quote = quotePurchase(run, index);
    return 'price' in quote ? { index, offer, ...quote } : [];
  });
}

function bestBuy(run: ArcadeState): number | undefined {
  const now = strengthOf(run, run.outfit);
  return minBy(affordableOffers(run), ({ offer, price, outfit }) => {
    if ('supply' in offer) return offer.supply === 'repair' && run.flight.kit.supplies.repair < 2 ? -1 : Infinity;
    const share =
      'card' in offer ? cardWorth(run, offer.card) * GAIN_PER_CARD_WORTH : strengthOf(run, outfit) / now - 1;
    const gain = (share * run.flight.kit.salvage) / price;
    return gain < MIN_GAIN ? Infinity : -gain;
  })?.index;
}

/** The index of the offer to buy next, if any. A shopper who is not `careful` buys at random until the salvage is gone. */
export function chooseOffer(run: ArcadeState, dice: Dice, careful: boolean): number | undefined {
  return careful ? bestBuy(run) : pickDistinct(dice, affordableOffers(run), 1)[0]?.index;
}
