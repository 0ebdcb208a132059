// What a stop can give a run.

import { isGun } from '@/space/content/outfit';
import { rulesetOf } from '../../content/rulesets';
import { refitShip } from '../flight-setup';
import { takeCard } from '../hand-orders';
import { rankOf } from '../held-cards';
import type { ArcadeState, TickContext } from '../state';
import type { Prize } from './state';

export function givePrize(context: TickContext, { card, rank }: Prize): void {
  while (rankOf(context.run, card) < rank) takeCard(context, card);
}

export function canRaiseGuns(run: ArcadeState): boolean {
  const { fitted, owned } = run.outfit;
  return fitted.some((one) => isGun(one) && (owned[one] ?? 1) < rulesetOf(run).tuning.gunTiers.length);
}

/** No gun goes past the top tier. */
export function raiseGuns(run: ArcadeState, tiers: number): void {
  const owned = { ...run.outfit.owned };
  for (const gun of run.outfit.fitted.filter(isGun))
    owned[gun] = Math.min((owned[gun] ?? 1) + tiers, rulesetOf(run).tuning.gunTiers.length);
  run.outfit = { ...run.outfit, owned };
  refitShip(run);
}
