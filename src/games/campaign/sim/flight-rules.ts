// Builds a flight's rules from the ruleset, the world's threat and the pilot's outfit.

import { baseRulesOf } from '@/space/content/base-rules';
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
import { SHELTER } from './world/map';
import type { CampaignState } from './state';
import { tuningOf, CURRENT_RULESET } from '../content/rulesets';
import { currentMap } from './world/current-map';

/** What each step of threat adds, as a share of Anchorage's value. */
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

function scaleRaider(world: number, hull: RaiderHull): RaiderHull {
  const power = damageFactorOf(world);
  const scaling = { toughness: hullFactorOf(world), power, bounty: payFactorOf(world) };
  return withAttacks(raiderHullForWorld(worldAt(world), hull, scaling), (plan) => scaleAttack(plan, power));
}

/** Ore is for drones, so the player's fire stops on it. */
function damageTableOf(law: WorldLaw): DamageTable {
  const damage = damageTableFor(law);
  return { ...damage, ore: { ...damage.ore, player: 'stop' } };
}

export function settingFor(world: number, outfit: Outfit, ruleset = CURRENT_RULESET): FlightConfig {
  const { law, radius } = worldAt(world);
  const { hazards, wells } = currentMap({ ruleset, world });
  const tuning = tuningOf({ ruleset });
  const base = baseRulesOf(tuning);
  const stats = shipStatsOf(outfit, tuning);
  const hull = withWorldHandling(fittedHull(outfit, tuning), law);
  const { pulse } = base.waves;
  const rules: FlightRules = {
    ...base,
    gear: { ...stats, guns: fittedGuns(outfit, tuning) },
    ships: { [outfit.ship]: hull },
    // Rivals fly the same ship as the player, whatever that is.
    crafts: {
      ...base.crafts,
      rival: { ...hull, name: 'Rival', kind: 'rival' },
    },
    raiders: Object.fromEntries(
      Object.entries(base.raiders).map(([model, raider]) => [model, scaleRaider(world, raider)]),
    ),
    damage: damageTableOf(law),
    hazards,
    waves: { ...base.waves, pulse: { ...pulse, reach: pulse.reach * stats.pulseReach } },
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

/** The campaign's flight config. It is cached, because it changes only at a gate or a station. */
export const settingOf = memoisedByKey(
  ({ ruleset, world, pilot }: CampaignState) => `${ruleset} ${world} ${outfitKey(pilot)}`,
  ({ ruleset, world, pilot }) => settingFor(world, pilot, ruleset),
);
