// Law 7: a run's figures come from its step, its level, its outfit and its cards. The world gives only its law.

import { bonusOf, factorOf } from '../../content/cards';
import { BASE_RULES, NO_HAZARDS } from '../../content/flight-rules';
import { damageIn, handled, raiderIn, withAttacks } from '../../content/laws';
import { figuresOf, gunsOf, outfitKey, shipOf } from '../../content/outfit';
import type { PlayerHull } from '../../content/ships';
import { figuresAt, LEVELS } from '../../content/steps';
import { worldAt } from '../../content/worlds';
import { latestBy } from '../../core/memo';
import { TICK_SECONDS } from '../../core/time';
import { cliffs } from '../../flight/features/cliffs';
import { drift } from '../../flight/features/drift';
import { arenaEdge } from '../../flight/features/edge';
import { flares } from '../../flight/features/flares';
import { pylons } from '../../flight/features/pylons';
import { radiation } from '../../flight/features/radiation';
import { sling } from '../../flight/features/sling';
import type { Feature, Setting } from '../../flight/flight';
import { clearPlace, setDown } from '../../flight/placing';
import type { AttackPlan, FlightRules, Gun, RaiderHull } from '../../flight/rules';
import { ARENA_RADIUS, mapOf } from './map';
import { stepOf, type ArcadeState } from './state';

const DEATH_BLAST = { reach: 3, speed: 300, damage: 0.35 };

/** What a run's figures are worked out from. */
export type Build = Pick<ArcadeState, 'world' | 'level' | 'outfit' | 'cards'>;

/** Times the damage of a card's own shots and blasts, so that one taken early still matters late. */
export function mightOf(run: ArcadeState): number {
  return figuresAt(stepOf(run), 'normal').toughness;
}

export function armsOf({ outfit, cards }: Pick<Build, 'outfit' | 'cards'>): Gun[] {
  return gunsOf(outfit).map((gun) => ({
    ...gun,
    damage: gun.damage * factorOf(cards, 'damage'),
    reloadSeconds: gun.reloadSeconds / factorOf(cards, 'fireRate'),
    range: gun.range * factorOf(cards, 'range'),
    hops: (gun.hops ?? 0) + bonusOf(cards, 'hops'),
    // A mine steers only when it springs.
    homing: (gun.homing ?? 0) + (gun.kind === 'mine' ? 0 : bonusOf(cards, 'homing')),
  }));
}

export function hullFor({ outfit, cards }: Pick<Build, 'outfit' | 'cards'>): PlayerHull {
  const hull = shipOf(outfit);
  const speed = factorOf(cards, 'speed');
  return {
    ...hull,
    hull: Math.round(hull.hull * factorOf(cards, 'hull')),
    shield: Math.round(hull.shield * factorOf(cards, 'shield')),
    armour: hull.armour + bonusOf(cards, 'armour'),
    cruise: hull.cruise * speed,
    acceleration: hull.acceleration * speed,
  };
}

function wavesFor({ outfit, cards }: Build, toughness: number): FlightRules['waves'] {
  const { pulse, chain, emp, stasis } = BASE_RULES.waves;
  const reach = pulse.reach * figuresOf(outfit).pulseReach * factorOf(cards, 'pulseReach');
  return {
    pulse: { ...pulse, reach, damage: pulse.damage * toughness * factorOf(cards, 'pulseDamage') },
    chain: { ...chain, damage: chain.damage * toughness },
    emp: { ...emp, damage: emp.damage * toughness },
    stasis,
  };
}

function hastened(hull: RaiderHull, haste: number): RaiderHull {
  const rested = (plan: AttackPlan): AttackPlan => ({ ...plan, restSeconds: plan.restSeconds / haste });
  const gun = hull.gun && { ...hull.gun, reloadSeconds: hull.gun.reloadSeconds / haste };
  return withAttacks({ ...hull, gun }, rested);
}

/** The dose fades, since a run has no station to clear it between waves. */
const FADING_DOSE: Feature = {
  act({ state: { kit } }) {
    kit.dose = Math.max(0, kit.dose - 0.025 * TICK_SECONDS);
  },
};

function settingFor(build: Build, step: number): Setting {
  const { outfit, cards } = build;
  const world = worldAt(build.world);
  const { hazards } = mapOf(build.world);
  const figures = figuresAt(step, build.level);
  const bounty = factorOf(cards, 'salvage');
  const scaled = (hull: RaiderHull): RaiderHull =>
    raiderIn(world, hastened(hull, figures.haste), {
      toughness: hull.phases ? figures.flagship : figures.toughness,
      power: 1,
      bounty,
    });
  const gear = {
    ...figuresOf(outfit),
    pulsePush: factorOf(cards, 'pulsePush'),
    crashProof: bonusOf(cards, 'crashProof') > 0,
  };
  const rules: FlightRules = {
    ...BASE_RULES,
    gear: { ...gear, guns: armsOf(build) },
    ships: { [outfit.ship]: handled(hullFor(build), world.law) },
    raiders: Object.fromEntries(Object.entries(BASE_RULES.raiders).map(([model, hull]) => [model, scaled(hull)])),
    damage: damageIn(world.law),
    waves: wavesFor(build, figures.toughness),
    deathBlast: DEATH_BLAST,
    raiderSight: Infinity,
    strain: LEVELS[build.level].strain ?? BASE_RULES.strain,
    fury: { fromSeconds: 180, doublingSeconds: 10 },
    hazards,
    gravity: hazards.holes.length > 0,
    harm: figures.harm * factorOf(cards, 'harm'),
    peril: figures.peril * factorOf(cards, 'harm'),
  };
  const laws: [boolean, Feature[]][] = [
    [hazards.gyres.length + hazards.holes.length > 0, [drift(hazards)]],
    [rules.gravity, [sling(hazards.holes)]],
    [hazards.cliffs.length > 0, [cliffs(hazards.cliffs)]],
    [hazards.fences.length > 0, [pylons(hazards.fences)]],
    [hazards.flareStart !== null, [FADING_DOSE, radiation(hazards.clouds), flares(hazards)]],
  ];
  return {
    rules,
    features: [arenaEdge(ARENA_RADIUS), ...laws.flatMap(([holds, features]) => (holds ? features : []))],
  };
}

function keyOf(run: ArcadeState): string {
  const { world, level, outfit, cards, stage } = run;
  return `${world} ${stepOf(run)} ${level} ${stage === 'finale'} ${outfitKey(outfit)} ${cards.join()}`;
}

/** It changes only at a card, a purchase or a new world. The finale is flown with no world's law. */
export const settingOf = latestBy(keyOf, (run): Setting => {
  const setting = settingFor(run, stepOf(run));
  if (run.stage !== 'finale') return setting;
  return { rules: { ...setting.rules, hazards: NO_HAZARDS, gravity: false }, features: [] };
});

/** Makes the ship in flight what its outfit and cards say. Its wounds keep their share. */
export function refit(run: ArcadeState): void {
  const { player, kit } = run.flight;
  const { hull, shield, armour, radius } = hullFor(run);
  player.hull = (player.hull / player.maxHull) * hull;
  Object.assign(player, { model: run.outfit.ship, maxHull: hull, shield, maxShield: shield, armour, radius });
  kit.mounts = [];
  setDown(player, clearPlace({ ...run.flight, player: { ...player, hull: 0 } }, player));
}
