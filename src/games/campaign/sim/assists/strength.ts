// Rates a ship against the story's next fight, and finds the purchase that does most for a ship that is too weak.

import { memoisedByKey } from '@/engine/sim/memoise';
import { minBy } from '@/engine/sim/vector';
import { fittedGuns, fittedHull, isGun, outfitKey, slotsFor, type Fitting, type Outfit } from '@/space/content/outfit';
import type { ShipName } from '@/space/content/ships';
import type { FlightTuning } from '@/space/content/tunings';
import { outfitOnShip } from '@/space/sim/shop';
import { fittingPrices } from '../../content/economy';
import type { JobKind } from '../../content/jobs';
import { tuningOf } from '../../content/rulesets';
import type { Order } from '../command';
import { missingRankFor } from '../economy/outfitter';
import { damageFactorOf, hullFactorOf } from '../flight-rules';
import type { Assignment, CampaignState } from '../state';
import { difficultyOf } from './queries';

/** A new pilot's scout, whose strength is 1. */
const SCOUT = { damagePerSecond: 68, endurance: 175 };
/** A shield counts for more than hull, because it refills. */
const SHIELD_WORTH = 1.5;
const ENDURANCE_PER_ARMOUR = 0.06;
/** The share of a world's threat that a ship should match, for a duel and for any other job with raiders. */
const NEEDED_SHARE = { duel: 1.35, skirmish: 0.9 };
const DUELS: ReadonlySet<JobKind> = new Set(['elite', 'flagship', 'lure']);
/** What is advised besides the guns aboard. Every station sells them, and their names fit the mission card. */
const ADVISED_FITTINGS: readonly Fitting[] = ['bank', 'autoloader', 'cannon', 'scatter', 'missile'];
/** These add no strength, but a cargo or a world's law depends on them. */
const KEPT_MODULES: readonly Fitting[] = ['pods', 'lining', 'keel'];
const ADVISED_SHIPS: readonly ShipName[] = ['courier', 'gunship'];

/** Firepower times endurance. */
function strengthOf(outfit: Outfit, tuning: FlightTuning): number {
  const { hull, shield, armour } = fittedHull(outfit, tuning);
  const firepower = fittedGuns(outfit, tuning).reduce(
    (sum, { damage, fan, reloadSeconds }) => sum + (damage * Math.sqrt(fan)) / reloadSeconds,
    0,
  );
  const endurance = (hull + shield * SHIELD_WORTH) * (1 + armour * ENDURANCE_PER_ARMOUR);
  return (firepower / SCOUT.damagePerSecond) * (endurance / SCOUT.endurance);
}

function strengthNeededFor(campaign: CampaignState, { world, job }: Assignment): number {
  const { harm, toughness } = difficultyOf(campaign);
  const share = DUELS.has(job.kind) ? NEEDED_SHARE.duel : job.foes > 0 ? NEEDED_SHARE.skirmish : 0;
  return share * hullFactorOf(world) * damageFactorOf(world) * Math.sqrt(harm * toughness);
}

export interface Refit {
  item: Fitting | ShipName;
  order: Extract<Order, { fitting: Fitting } | { ship: ShipName }>;
  price: number;
  /** The module that has to come off to make room. */
  frees?: Fitting;
  /** The ship's strength with it. */
  strength: number;
}

function addsNoStrength(outfit: Outfit, fitting: Fitting, tuning: FlightTuning): boolean {
  const without = { ...outfit, fitted: outfit.fitted.filter((other) => other !== fitting) };
  return !KEPT_MODULES.includes(fitting) && strengthOf(without, tuning) >= strengthOf(outfit, tuning);
}

/** The next level of what is aboard, or else, if there is room or it can be made, the fitting from store or the shop. */
function fittingRefit({ pilot }: CampaignState, fitting: Fitting, tuning: FlightTuning): Refit | [] {
  const level = pilot.owned[fitting] ?? 0;
  const aboard = pilot.fitted.includes(fitting);
  const { taken, size } = slotsFor(pilot, fitting, tuning);
  const inStore = !aboard && level > 0;
  const price = inStore ? 0 : fittingPrices(fitting, tuning)[level];
  const full = !aboard && taken.length >= size;
  const frees = full ? taken.find((other) => addsNoStrength(pilot, other, tuning)) : undefined;
  if (price === undefined || (full && !frees)) return [];
  const kept = pilot.fitted.filter((other) => other !== frees);
  const owned = { ...pilot.owned, [fitting]: inStore ? level : level + 1 };
  const outfit = { ship: pilot.ship, owned, fitted: aboard ? kept : [...kept, fitting] };
  const order = { type: inStore ? 'fit' : 'improve', fitting } as const;
  return { item: fitting, order, price, frees, strength: strengthOf(outfit, tuning) };
}

function shipRefit({ pilot }: CampaignState, ship: ShipName, tuning: FlightTuning): Refit {
  const price = pilot.ships.includes(ship) ? 0 : tuning.ships[ship].price;
  const strength = strengthOf({ ...pilot, ...outfitOnShip(pilot, ship, tuning) }, tuning);
  return { item: ship, order: { type: 'ship', ship }, price, strength };
}

/** The ship's strength, and the licensed purchase that adds the most for its price. */
const ratingOf = memoisedByKey(
  ({ ruleset, pilot }: CampaignState) =>
    `${ruleset} ${outfitKey(pilot)} ${pilot.merit} ${pilot.ships.join()} ${ADVISED_FITTINGS.map((one) => pilot.owned[one]).join()}`,
  (campaign): { strength: number; best: Refit | undefined } => {
    const [{ pilot }, tuning] = [campaign, tuningOf(campaign)];
    const strength = strengthOf(pilot, tuning);
    const fittings = new Set([...pilot.fitted.filter(isGun), ...ADVISED_FITTINGS]);
    const refits = [
      ...[...fittings].flatMap((fitting) => fittingRefit(campaign, fitting, tuning)),
      ...ADVISED_SHIPS.map((ship) => shipRefit(campaign, ship, tuning)),
    ].filter((refit) => refit.strength > strength && !missingRankFor(campaign, refit.order));
    return { strength, best: minBy(refits, (refit) => refit.price / (refit.strength - strength)) };
  },
);

export interface Shortfall {
  /** The ship's strength as a share of what the job needs, now and after the refit. */
  share: number;
  shareAfter: number;
  refit: Refit;
}

/** How far the ship falls short of a job, if it does and a purchase would help. */
export function shortfallFor(campaign: CampaignState, assignment: Assignment): Shortfall | undefined {
  const needed = strengthNeededFor(campaign, assignment);
  const { strength, best } = ratingOf(campaign);
  if (!best || strength >= needed) return undefined;
  return { share: strength / needed, shareAfter: best.strength / needed, refit: best };
}
