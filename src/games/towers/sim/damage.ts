// Damage to creeps, and what each trait adds to a hit.

import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { isFlyer, goldFor } from './creeps';
import { towerStats, type Targets, type TowerVariant, type Trait } from '../content/units';
import type { Creep, TickContext } from './state';

/** The share of a hit that gets through any armour. */
export const MIN_DAMAGE_SHARE = 0.15;
const BRITTLE_GAIN = 1.3;
const CHILL_TICKS = seconds(1.5);
const BURN_TICKS = seconds(3);
const BURN_PER_SECOND = 70;
const SHRED_SHARE = 0.5;
export const DRAIN_SHARE = 0.01;
export const LOW_FIRE_SHARE = 1 / 3;
const HUNTER_GAIN = 3;
const FINISH_SHARE = 0.2;
const SCORE_PER_GOLD = 10;

export function canHit(targets: Targets, creep: Creep): boolean {
  return creep.hull > 0 && (targets === 'both' || isFlyer(creep) === (targets === 'air'));
}

/** Removes hull, ignoring armour, and pays for a kill. A dead creep is skipped, so that it pays only once. */
export function applyDamage({ state, events }: TickContext, creep: Creep, damage: number): void {
  if (creep.hull <= 0) return;
  creep.hull = Math.max(0, creep.hull - damage * (creep.brittleTicks > 0 ? BRITTLE_GAIN : 1));
  if (creep.hull > 0) return;
  const gold = goldFor(creep.kind, creep.level);
  state.gold += gold;
  state.score += gold * SCORE_PER_GOLD;
  state.kills++;
  events.push({ type: 'kill', kind: creep.kind, gold, x: creep.x, y: creep.y });
}

function damageWithTrait(creep: Creep, damage: number, trait: Trait | null): number {
  if (trait === 'drain') return damage + creep.hull * DRAIN_SHARE;
  if (trait === 'level' && !isFlyer(creep)) return damage * LOW_FIRE_SHARE;
  if (trait === 'hunter' && creep.kind === 'boss') return damage * HUNTER_GAIN;
  if (trait === 'finish' && creep.hull - damage < creep.maxHull * FINISH_SHARE) return creep.hull;
  return damage;
}

/** A tower's hit, at `share` of its usual damage. Armour takes the same off every hit, so it favours big ones. */
export function applyTowerHit(context: TickContext, creep: Creep, variant: TowerVariant, share = 1): void {
  const { damage, trait } = towerStats(variant);
  const dealt = damageWithTrait(creep, damage * share, trait);
  const armour = variant.kind === 'rail' ? 0 : creep.armour;
  applyDamage(context, creep, Math.max(dealt * MIN_DAMAGE_SHARE, dealt - armour));
  if (creep.hull <= 0) return;
  context.events.push({ type: 'hit', id: creep.id, x: creep.x, y: creep.y });
  if (variant.kind === 'frost' || trait === 'snare') creep.slowedTicks = CHILL_TICKS;
  if (trait === 'brittle') creep.brittleTicks = CHILL_TICKS;
  if (trait === 'napalm') creep.burningTicks = BURN_TICKS;
  if (trait === 'shred') creep.armour *= SHRED_SHARE;
}

export function burnCreeps(context: TickContext): void {
  for (const creep of context.state.creeps) {
    if (creep.burningTicks === 0) continue;
    creep.burningTicks--;
    applyDamage(context, creep, BURN_PER_SECOND * TICK_SECONDS);
  }
}
