// Builds a run's flight rules from its ruleset, step, level, outfit and cards. The world adds only its law.

import { cardBonus, cardFactor } from '../content/cards';
import { BASE_RULES, NO_HAZARDS } from '@/space/content/base-rules';
import { damageTableFor, withWorldHandling, raiderHullForWorld, withAttacks } from '@/space/content/world-modifiers';
import { shipStatsOf, fittedGuns, outfitKey, fittedHull } from '@/space/content/outfit';
import type { PlayerHull } from '@/space/content/ships';
import { difficultyAt, DIFFICULTY_LEVELS } from '../content/difficulty';
import { worldAt } from '@/space/content/worlds';
import { memoisedByKey } from '@/engine/sim/memoise';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { arenaEdgeFeature } from '@/space/sim/features/arena-edge';
import { hazardFeatures } from '@/space/sim/features/hazard-features';
import { slingFeature } from './gravity-sling';
import type { FlightFeature, FlightConfig } from '@/space/sim/flight-context';
import { findFreePosition, teleport } from '@/space/sim/placement';
import type { AttackPlan, FlightRules, Gun, RaiderHull } from '@/space/sim/rules';
import { ARENA_RADIUS, arenaMapOf } from './arena-map';
import { difficultyStepOf, type ArcadeState } from './state';

const DEATH_BLAST = { reach: 3, speed: 300, damage: 0.35 };

/** What a run's figures are worked out from. */
export type RunBuild = Pick<ArcadeState, 'world' | 'level' | 'outfit' | 'cards'>;

/** Multiplies the damage of a card's own shots and blasts, so that a card taken early still matters late. */
export function cardDamageScale(run: ArcadeState): number {
  return difficultyAt(difficultyStepOf(run), 'normal').toughness;
}

export function gunsWithCards({ outfit, cards }: Pick<RunBuild, 'outfit' | 'cards'>): Gun[] {
  return fittedGuns(outfit).map((gun) => ({
    ...gun,
    damage: gun.damage * cardFactor(cards, 'damage'),
    reloadSeconds: gun.reloadSeconds / cardFactor(cards, 'fireRate'),
    range: gun.range * cardFactor(cards, 'range'),
    hops: (gun.hops ?? 0) + cardBonus(cards, 'hops'),
    // A mine steers only when it springs.
    homing: (gun.homing ?? 0) + (gun.kind === 'mine' ? 0 : cardBonus(cards, 'homing')),
  }));
}

export function hullWithCards({ outfit, cards }: Pick<RunBuild, 'outfit' | 'cards'>): PlayerHull {
  const hull = fittedHull(outfit);
  const speed = cardFactor(cards, 'speed');
  return {
    ...hull,
    hull: Math.round(hull.hull * cardFactor(cards, 'hull')),
    shield: Math.round(hull.shield * cardFactor(cards, 'shield')),
    armour: hull.armour + cardBonus(cards, 'armour'),
    cruise: hull.cruise * speed,
    acceleration: hull.acceleration * speed,
  };
}

function shockwaveRulesFor({ outfit, cards }: RunBuild, toughness: number): FlightRules['waves'] {
  const { pulse, chain, emp, stasis } = BASE_RULES.waves;
  const reach = pulse.reach * shipStatsOf(outfit).pulseReach * cardFactor(cards, 'pulseReach');
  return {
    pulse: { ...pulse, reach, damage: pulse.damage * toughness * cardFactor(cards, 'pulseDamage') },
    chain: { ...chain, damage: chain.damage * toughness },
    emp: { ...emp, damage: emp.damage * toughness },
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

function buildFlightSetup(build: RunBuild, step: number): FlightConfig {
  const { outfit, cards } = build;
  const world = worldAt(build.world);
  const { hazards } = arenaMapOf(build.world);
  const stats = difficultyAt(step, build.level);
  const bounty = cardFactor(cards, 'salvage');
  const scaled = (hull: RaiderHull): RaiderHull =>
    raiderHullForWorld(world, withFasterAttacks(hull, stats.haste), {
      toughness: hull.phases ? stats.flagship : stats.toughness,
      power: 1,
      bounty,
    });
  const gear = {
    ...shipStatsOf(outfit),
    pulsePush: cardFactor(cards, 'pulsePush'),
    crashProof: cardBonus(cards, 'crashProof') > 0,
  };
  const rules: FlightRules = {
    ...BASE_RULES,
    gear: { ...gear, guns: gunsWithCards(build) },
    ships: { [outfit.ship]: withWorldHandling(hullWithCards(build), world.law) },
    raiders: Object.fromEntries(Object.entries(BASE_RULES.raiders).map(([model, hull]) => [model, scaled(hull)])),
    damage: damageTableFor(world.law),
    waves: shockwaveRulesFor(build, stats.toughness),
    deathBlast: DEATH_BLAST,
    raiderSight: Infinity,
    strain: DIFFICULTY_LEVELS[build.level].strain ?? BASE_RULES.strain,
    fury: { fromSeconds: 180, doublingSeconds: 10 },
    hazards,
    gravity: hazards.holes.length > 0,
    harm: stats.harm * cardFactor(cards, 'harm'),
    peril: stats.peril * cardFactor(cards, 'harm'),
  };
  const features = [arenaEdgeFeature(ARENA_RADIUS)];
  if (rules.gravity) features.push(slingFeature(hazards.holes));
  if (hazards.flareStart !== null) features.push(FADING_DOSE);
  return { rules, features: [...features, ...hazardFeatures(hazards)] };
}

function setupCacheKey(run: ArcadeState): string {
  const { world, level, outfit, cards, stage } = run;
  return `${world} ${difficultyStepOf(run)} ${level} ${stage === 'finale'} ${outfitKey(outfit)} ${cards.join()}`;
}

/** The rules and features of a run. They change only at a card, a purchase or a new world. The finale has no hazards. */
export const arcadeFlightSetup = memoisedByKey(setupCacheKey, (run): FlightConfig => {
  const config = buildFlightSetup(run, difficultyStepOf(run));
  if (run.stage !== 'finale') return config;
  return { rules: { ...config.rules, hazards: NO_HAZARDS, gravity: false }, features: [] };
});

/** Updates the ship in flight from the run's outfit and cards. The hull keeps its share of damage. */
export function refitShip(run: ArcadeState): void {
  const { player, kit } = run.flight;
  const { hull, shield, armour, radius } = hullWithCards(run);
  player.hull = (player.hull / player.maxHull) * hull;
  Object.assign(player, { model: run.outfit.ship, maxHull: hull, shield, maxShield: shield, armour, radius });
  kit.mounts = [];
  teleport(player, findFreePosition({ ...run.flight, player: { ...player, hull: 0 } }, player));
}
