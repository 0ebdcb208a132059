// Law 7: in the campaign the figures follow the world's threat, and the pilot's outfit.

import { BASE_RULES } from '../../content/flight-rules';
import { worldAt, type Law, type World } from '../../content/worlds';
import { drift } from '../../flight/features/drift';
import { arenaEdge } from '../../flight/features/edge';
import { flares } from '../../flight/features/flares';
import { pylons } from '../../flight/features/pylons';
import { radiation } from '../../flight/features/radiation';
import { shelter } from '../../flight/features/shelter';
import type { Feature } from '../../flight/flight';
import type { DamageTable, FlightRules, Gun, Hull, RaiderHull } from '../../flight/rules';
import { mapOf, SHELTER } from './map';
import { figuresOf, gunsOf, shipOf } from './outfit';
import type { CampaignState, Outfit } from './state';

export interface Setting {
  rules: FlightRules;
  features: readonly Feature[];
}

/** What each step of threat adds, as a share of Anchorage's figure. */
const PER_THREAT = { toughness: 0.26, damage: 0.15, salvage: 0.45 };

/** Times what the same thing would pay in Anchorage. */
export function bountyOf(world: number): number {
  return 1 + PER_THREAT.salvage * (world - 1);
}

function handled<T extends Hull>(hull: T, { handling }: Law): T {
  if (!handling) return hull;
  return {
    ...hull,
    acceleration: hull.acceleration * handling.thrust,
    turnRate: hull.turnRate * handling.turn,
    glide: handling.glide,
  };
}

/** A world arms its raiders with its own gun, but leaves a marksman's rifle and a missile as they are. */
function armed(gun: Gun, world: World, power: number): Gun {
  if (gun.kind) return { ...gun, damage: gun.damage * power };
  return { ...gun, ...world.gun, damage: gun.damage * power * world.gun.power };
}

function raiderIn(number: number, hull: RaiderHull): RaiderHull {
  const world = worldAt(number);
  const toughness = 1 + PER_THREAT.toughness * (number - 1);
  const power = 1 + PER_THREAT.damage * (number - 1);
  return {
    ...handled(hull, world.law),
    hull: Math.round(hull.hull * toughness),
    shield: Math.round(hull.shield * toughness),
    gun: hull.gun && armed(hull.gun, world, power),
    ram: hull.ram && { ...hull.ram, damage: hull.ram.damage * power },
    salvage: Math.round(hull.salvage * bountyOf(number)),
  };
}

/** Law 2: ore is for drones, so the player's fire stops on it. */
function damageIn({ wear }: Law): DamageTable {
  const { damage } = BASE_RULES;
  const raider = wear ? 'damage' : 'stop';
  return { ...damage, ore: { ...damage.ore, player: 'stop', raider }, asteroid: { ...damage.asteroid, raider } };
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
    raiders: Object.fromEntries(
      Object.entries(BASE_RULES.raiders).map(([model, hull]) => [model, raiderIn(number, hull)]),
    ),
    damage: damageIn(law),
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

let last: { key: string; setting: Setting } | undefined;

/** It is wanted several times a tick, and changes only at a gate or a station. */
export function settingOf({ world, pilot }: CampaignState): Setting {
  const key = `${world} ${pilot.ship} ${pilot.fitted.map((fitting) => `${fitting}${pilot.owned[fitting]}`).join()}`;
  if (last?.key !== key) last = { key, setting: settingFor(world, pilot) };
  return last.setting;
}
