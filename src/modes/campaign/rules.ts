// Law 7: in the campaign the figures follow the world's threat, and the pilot's outfit.

import { BASE_RULES } from '../../content/flight-rules';
import { damageTableFor, withWorldHandling, raiderHullForWorld, withAttacks } from '../../content/laws';
import { shipStatsOf, fittedGuns, outfitKey, fittedHull, type Outfit } from '../../content/outfit';
import { worldAt, type WorldLaw } from '../../content/worlds';
import { memoisedByKey } from '../../core/memo';
import { driftFeature } from '../../flight/features/drift';
import { arenaEdgeFeature } from '../../flight/features/edge';
import { flaresFeature } from '../../flight/features/flares';
import { pylonsFeature } from '../../flight/features/pylons';
import { radiationFeature } from '../../flight/features/radiation';
import { shelterFeature } from '../../flight/features/shelter';
import type { FlightConfig } from '../../flight/flight';
import type { AttackPlan, DamageTable, FlightRules, RaiderHull } from '../../flight/rules';
import { mapOf, SHELTER } from './map';
import type { CampaignState } from './state';

/** What each step of threat adds, as a share of Anchorage's figure. */
const PER_THREAT = { toughness: 0.26, damage: 0.15, salvage: 0.45 };

/** Times what the same thing would pay in Anchorage. */
export function payFactorOf(world: number): number {
  return 1 + PER_THREAT.salvage * (world - 1);
}

export function hullFactorOf(world: number): number {
  return 1 + PER_THREAT.toughness * (world - 1);
}

export function damageFactorOf(world: number): number {
  return 1 + PER_THREAT.damage * (world - 1);
}

function scaleAttack(plan: AttackPlan, power: number): AttackPlan {
  if ('gun' in plan) return { ...plan, gun: { ...plan.gun, damage: plan.gun.damage * power } };
  return 'damage' in plan ? { ...plan, damage: plan.damage * power } : plan;
}

function scaleRaider(number: number, hull: RaiderHull): RaiderHull {
  const power = damageFactorOf(number);
  const scaling = { toughness: hullFactorOf(number), power, bounty: payFactorOf(number) };
  return withAttacks(raiderHullForWorld(worldAt(number), hull, scaling), (plan) => scaleAttack(plan, power));
}

/** Law 2: ore is for drones, so the player's fire stops on it. */
function damageTableOf(law: WorldLaw): DamageTable {
  const damage = damageTableFor(law);
  return { ...damage, ore: { ...damage.ore, player: 'stop' } };
}

export function settingFor(number: number, outfit: Outfit): FlightConfig {
  const { law, radius } = worldAt(number);
  const { hazards, wells } = mapOf(number);
  const figures = shipStatsOf(outfit);
  const { pulse } = BASE_RULES.waves;
  const rules: FlightRules = {
    ...BASE_RULES,
    gear: { ...figures, guns: fittedGuns(outfit) },
    ships: { [outfit.ship]: withWorldHandling(fittedHull(outfit), law) },
    // Rivals fly the same ship as the player, whatever that is.
    crafts: {
      ...BASE_RULES.crafts,
      rival: { ...withWorldHandling(fittedHull(outfit), law), name: 'Rival', kind: 'rival' },
    },
    raiders: Object.fromEntries(
      Object.entries(BASE_RULES.raiders).map(([model, hull]) => [model, scaleRaider(number, hull)]),
    ),
    damage: damageTableOf(law),
    hazards,
    waves: { ...BASE_RULES.waves, pulse: { ...pulse, reach: pulse.reach * figures.pulseReach } },
    noGo: [SHELTER, ...wells],
  };
  const features = [
    arenaEdgeFeature(radius),
    driftFeature(hazards),
    shelterFeature(SHELTER),
    pylonsFeature(hazards.fences),
    radiationFeature(hazards.clouds),
    flaresFeature(hazards),
  ];
  return { rules, features };
}

/** It changes only at a gate or a station. */
export const settingOf = memoisedByKey(
  ({ world, pilot }: CampaignState) => `${world} ${outfitKey(pilot)}`,
  ({ world, pilot }) => settingFor(world, pilot),
);
