// Builds a run's flight rules from its ruleset, step, level, outfit and cards. The world adds only its law.

import { crowdStepAt } from '../content/crowd';
import { levelStatsOf } from '../content/difficulty';
import { rulesetOf } from '../content/rulesets';
import { baseRulesOf, NO_HAZARDS } from '@/space/content/base-rules';
import { damageTableFor, withWorldHandling, raiderHullForWorld, withAttacks } from '@/space/content/world-modifiers';
import { shipStatsOf, fittedGuns, outfitKey, fittedHull } from '@/space/content/outfit';
import type { PlayerHull } from '@/space/content/ships';
import { worldAt } from '@/space/content/worlds';
import { memoisedByKey } from '@/engine/sim/memoise';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { arenaEdgeFeature } from '@/space/sim/features/arena-edge';
import { hazardFeatures } from '@/space/sim/features/hazard-features';
import { slingFeature } from './gravity-sling';
import type { FlightFeature, FlightConfig } from '@/space/sim/flight-context';
import { findFreePosition, teleport } from '@/space/sim/placement';
import type { AttackPlan, DamageTable, FlightRules, Gun, RaiderHull } from '@/space/sim/rules';
import { ARENA_RADIUS, arenaMapOf } from './arena-map';
import { statBonus, statFactor, type RunBuild } from './modifiers';
import { isUnsteered } from './unsteered';
import { difficultyOf, difficultyStepOf, type ArcadeState } from './state';

const DEATH_BLAST = { reach: 3, speed: 300, damage: 0.35 };

/** Multiplies the damage of a card's own shots and blasts, so that a card taken early still matters late. */
export function cardDamageScale(run: ArcadeState): number {
  const { power, toughness } = difficultyOf(run, 'normal');
  return power ?? toughness;
}

export function gunsWithCards(run: RunBuild): Gun[] {
  return fittedGuns(run.outfit, rulesetOf(run).tuning).map((gun) => ({
    ...gun,
    damage: gun.damage * statFactor(run, 'damage'),
    reloadSeconds: gun.reloadSeconds / statFactor(run, 'fireRate'),
    range: gun.range * statFactor(run, 'range'),
    hops: (gun.hops ?? 0) + statBonus(run, 'hops'),
    // A mine steers only when it springs.
    homing: (gun.homing ?? 0) + (gun.kind === 'mine' ? 0 : statBonus(run, 'homing')),
  }));
}

export function hullWithCards(run: RunBuild): PlayerHull {
  const hull = fittedHull(run.outfit, rulesetOf(run).tuning);
  const speed = statFactor(run, 'speed');
  return {
    ...hull,
    hull: Math.round(hull.hull * statFactor(run, 'hull')),
    shield: Math.round(hull.shield * statFactor(run, 'shield')),
    armour: hull.armour + statBonus(run, 'armour'),
    cruise: hull.cruise * speed,
    acceleration: hull.acceleration * speed,
  };
}

function shockwaveRulesFor(run: RunBuild, power: number): FlightRules['waves'] {
  const { tuning } = rulesetOf(run);
  const { pulse, chain, emp, stasis } = tuning.shockwaves;
  const reach = pulse.reach * shipStatsOf(run.outfit, tuning).pulseReach * statFactor(run, 'pulseReach');
  return {
    pulse: { ...pulse, reach, damage: pulse.damage * power * statFactor(run, 'pulseDamage') },
    chain: { ...chain, damage: chain.damage * power },
    emp: { ...emp, damage: emp.damage * power },
    stasis,
  };
}

function withFasterAttacks(hull: RaiderHull, haste: number): RaiderHull {
  const rested = (plan: AttackPlan): AttackPlan => ({ ...plan, restSeconds: plan.restSeconds / haste });
  const gun = hull.gun && { ...hull.gun, reloadSeconds: hull.gun.reloadSeconds / haste };
  return withAttacks({ ...hull, gun }, rested);
}

/** The dose fades, since a run has no station to clear it between waves. */
const FADING_DOSE: FlightFeature = {
  afterCollisions({ state: { kit } }) {
    kit.dose = Math.max(0, kit.dose - 0.025 * TICK_SECONDS);
  },
};

function damageTableOf(run: ArcadeState): DamageTable {
  const { key, law } = worldAt(run.world);
  const table = damageTableFor(law);
  if (!rulesetOf(run).coverWorlds.includes(key)) return table;
  return { ...table, asteroid: { ...table.asteroid, player: 'stop' } };
}

function buildFlightSetup(run: ArcadeState): FlightConfig {
  const { tuning } = rulesetOf(run);
  const base = baseRulesOf(tuning);
  const world = worldAt(run.world);
  const { hazards } = arenaMapOf(run.world);
  const stats = difficultyOf(run);
  const { crowd } = rulesetOf(run);
  const bounty = statFactor(run, 'salvage');
  const scaled = (hull: RaiderHull): RaiderHull =>
    raiderHullForWorld(world, withFasterAttacks(hull, stats.haste), {
      toughness: hull.phases ? stats.flagship : stats.toughness,
      power: 1,
      bounty: hull.swarm && crowd ? bounty * crowdStepAt(crowd, difficultyStepOf(run)).salvage : bounty,
    });
  const shipStats = shipStatsOf(run.outfit, tuning);
  const gear = {
    ...shipStats,
    magnetMetres: shipStats.magnetMetres * statFactor(run, 'magnet'),
    pulsePush: statFactor(run, 'pulsePush'),
    crashProof: statBonus(run, 'crashProof') > 0,
  };
  const rules: FlightRules = {
    ...base,
    gear: { ...gear, guns: gunsWithCards(run) },
    ships: { [run.outfit.ship]: withWorldHandling(hullWithCards(run), world.law) },
    raiders: Object.fromEntries(Object.entries(base.raiders).map(([model, hull]) => [model, scaled(hull)])),
    damage: damageTableOf(run),
    waves: shockwaveRulesFor(run, stats.power ?? stats.toughness),
    deathBlast: DEATH_BLAST,
    raiderSight: Infinity,
    strain: levelStatsOf(rulesetOf(run), run.level).strain ?? base.strain,
    fury: { fromSeconds: 180, doublingSeconds: 10 },
    coreLocked: isUnsteered(run),
    duelSparesIce: rulesetOf(run).duelSparesIce,
    hazards,
    gravity: hazards.holes.length > 0,
    harm: stats.harm * statFactor(run, 'harm'),
    peril: stats.peril * statFactor(run, 'harm'),
  };
  const features = [arenaEdgeFeature(ARENA_RADIUS)];
  if (rules.gravity) features.push(slingFeature(hazards.holes));
  if (hazards.flareStart !== null) features.push(FADING_DOSE);
  return { rules, features: [...features, ...hazardFeatures(hazards)] };
}

function setupCacheKey(run: ArcadeState): string {
  const { ruleset, world, level, rung, outfit, cards, stage, sortie } = run;
  const moment = [world, difficultyStepOf(run), stage === 'finale', isUnsteered(run)];
  return [ruleset, level, rung, moment, outfitKey(outfit), cards, JSON.stringify(sortie)].join(' ');
}

/** The rules and features of a run. They seldom change but at a card, a purchase or a new world. The finale has no hazards. */
export const arcadeFlightSetup = memoisedByKey(setupCacheKey, (run): FlightConfig => {
  const config = buildFlightSetup(run);
  if (run.stage !== 'finale') return config;
  return { rules: { ...config.rules, hazards: NO_HAZARDS, gravity: false }, features: [] };
});

/**
 * Updates the ship in flight from the run's outfit and cards. The hull keeps its share of damage.
 * In mid-flight so does the shield, and the ship and its guns go on as they were.
 */
export function refitShip(run: ArcadeState): void {
  const { player, kit } = run.flight;
  const { hull, shield, armour, radius } = hullWithCards(run);
  player.hull = (player.hull / player.maxHull) * hull;
  player.shield = run.interrupted && player.maxShield > 0 ? (player.shield / player.maxShield) * shield : shield;
  Object.assign(player, { model: run.outfit.ship, maxHull: hull, maxShield: shield, armour, radius });
  if (run.interrupted) return;
  kit.mounts = [];
  teleport(player, findFreePosition({ ...run.flight, player: { ...player, hull: 0 } }, player));
}
