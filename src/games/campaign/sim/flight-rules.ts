// Law 7: in the campaign the figures follow the world's threat, and the pilot's outfit.

import { BASE_RULES } from '@/space/content/base-rules';
import { damageTableFor, withWorldHandling, raiderHullForWorld, withAttacks } from '@/space/content/world-modifiers';
import { shipStatsOf, fittedGuns, outfitKey, fittedHull, type Outfit } from '@/space/content/outfit';
import { worldAt, type WorldLaw } from '@/space/content/worlds';
import { memoisedByKey } from '@/engine/sim/memoise';
import { driftFeature } from '@/space/sim/features/drift';
import { arenaEdgeFeature } from '@/space/sim/features/arena-edge';
import { flaresFeature } from '@/space/sim/features/flares';
import { pylonsFeature } from '@/space/sim/features/pylons';
import { radiationFeature } from '@/space/sim/features/radiation';
import { shelterFeature } from './station-shelter';
import type { FlightConfig } from '@/space/sim/flight-context';
import type { AttackPlan, DamageTable, FlightRules, RaiderHull } from '@/space/sim/rules';
import { mapOf, SHELTER } from './world/map';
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
