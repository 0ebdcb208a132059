// Law 7: in the campaign the figures follow the world's threat, and the pilot's outfit.

import { BASE_RULES } from '../../content/flight-rules';
import { damageIn, handled, raiderIn, withAttacks } from '../../content/laws';
import { figuresOf, gunsOf, outfitKey, shipOf, type Outfit } from '../../content/outfit';
import { worldAt, type Law } from '../../content/worlds';
import { latestBy } from '../../core/memo';
import { drift } from '../../flight/features/drift';
import { arenaEdge } from '../../flight/features/edge';
import { flares } from '../../flight/features/flares';
import { pylons } from '../../flight/features/pylons';
import { radiation } from '../../flight/features/radiation';
import { shelter } from '../../flight/features/shelter';
import type { Setting } from '../../flight/flight';
import type { AttackPlan, DamageTable, FlightRules, RaiderHull } from '../../flight/rules';
import { mapOf, SHELTER } from './map';
import type { CampaignState } from './state';

/** What each step of threat adds, as a share of Anchorage's figure. */
const PER_THREAT = { toughness: 0.26, damage: 0.15, salvage: 0.45 };

/** Times what the same thing would pay in Anchorage. */
export function bountyOf(world: number): number {
  return 1 + PER_THREAT.salvage * (world - 1);
}

export function toughnessOf(world: number): number {
  return 1 + PER_THREAT.toughness * (world - 1);
}

export function powerOf(world: number): number {
  return 1 + PER_THREAT.damage * (world - 1);
}

function strengthened(plan: AttackPlan, power: number): AttackPlan {
  if ('gun' in plan) return { ...plan, gun: { ...plan.gun, damage: plan.gun.damage * power } };
  return 'damage' in plan ? { ...plan, damage: plan.damage * power } : plan;
}

function raiderOf(number: number, hull: RaiderHull): RaiderHull {
  const power = powerOf(number);
  const scaling = { toughness: toughnessOf(number), power, bounty: bountyOf(number) };
  return withAttacks(raiderIn(worldAt(number), hull, scaling), (plan) => strengthened(plan, power));
}

/** Law 2: ore is for drones, so the player's fire stops on it. */
function damageOf(law: Law): DamageTable {
  const damage = damageIn(law);
  return { ...damage, ore: { ...damage.ore, player: 'stop' } };
}

export function settingFor(number: number, outfit: Outfit): Setting {
  const { law, radius } = worldAt(number);
  const { hazards, wells } = mapOf(number);
  const figures = figuresOf(outfit);
  const { pulse } = BASE_RULES.waves;
  const rules: FlightRules = {
    ...BASE_RULES,
    gear: { ...figures, guns: gunsOf(outfit) },
    ships: { [outfit.ship]: handled(shipOf(outfit), law) },
    // Rivals fly the same ship as the player, whatever that is.
    crafts: { ...BASE_RULES.crafts, rival: { ...handled(shipOf(outfit), law), name: 'Rival', kind: 'rival' } },
    raiders: Object.fromEntries(
      Object.entries(BASE_RULES.raiders).map(([model, hull]) => [model, raiderOf(number, hull)]),
    ),
    damage: damageOf(law),
    hazards,
    waves: { ...BASE_RULES.waves, pulse: { ...pulse, reach: pulse.reach * figures.pulseReach } },
    noGo: [SHELTER, ...wells],
  };
  const features = [
    arenaEdge(radius),
    drift(hazards),
    shelter(SHELTER),
    pylons(hazards.fences),
    radiation(hazards.clouds),
    flares(hazards),
  ];
  return { rules, features };
}

/** It changes only at a gate or a station. */
export const settingOf = latestBy(
  ({ world, pilot }: CampaignState) => `${world} ${outfitKey(pilot)}`,
  ({ world, pilot }) => settingFor(world, pilot),
);
