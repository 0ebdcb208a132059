// Adapts hulls and guns to a world, for any game.

import type { AttackPlan, DamageTable, Gun, HullStats, RaiderHull } from '../sim/rules';
import { DAMAGE_TABLE } from './damage-table';
import type { WorldLaw, World } from './worlds';

/** A game's multipliers of a raider's hull and shield, its damage, and its salvage. */
export interface RaiderScaling {
  toughness: number;
  power: number;
  bounty: number;
}

export function withWorldHandling<T extends HullStats>(hull: T, { handling }: WorldLaw): T {
  if (!handling) return hull;
  const { thrust, turn, glide } = handling;
  return { ...hull, acceleration: hull.acceleration * thrust, turnRate: hull.turnRate * turn, glide };
}

/** A world arms its raiders with its own gun, but leaves a marksman's rifle and a missile as they are. */
function withWorldGun(gun: Gun, world: World, power: number): Gun {
  if (gun.kind) return { ...gun, damage: gun.damage * power };
  return { ...gun, ...world.gun, damage: gun.damage * power * world.gun.power };
}

/** A flagship's hull with each of its attacks changed. Any other raider's is returned unchanged. */
export function withAttacks(hull: RaiderHull, changed: (plan: AttackPlan) => AttackPlan): RaiderHull {
  return { ...hull, phases: hull.phases?.map((phase) => ({ ...phase, attacks: phase.attacks.map(changed) })) };
}

export function raiderHullForWorld(world: World, hull: RaiderHull, scaling: RaiderScaling): RaiderHull {
  const { toughness, power, bounty } = scaling;
  return {
    ...withWorldHandling(hull, world.law),
    hull: hull.swarm ? hull.hull : Math.round(hull.hull * toughness),
    shield: Math.round(hull.shield * toughness),
    gun: hull.gun && withWorldGun(hull.gun, world, power),
    ram: hull.ram && { ...hull.ram, damage: hull.ram.damage * power },
    // A swarmer's salvage is too little to round. Its fraction is a chance of one more.
    salvage: hull.swarm ? hull.salvage * bounty : Math.round(hull.salvage * bounty),
  };
}

export function damageTableFor({ wear }: WorldLaw): DamageTable {
  const raider = wear ? 'damage' : 'stop';
  const { ore, asteroid } = DAMAGE_TABLE;
  return { ...DAMAGE_TABLE, ore: { ...ore, raider }, asteroid: { ...asteroid, raider } };
}
