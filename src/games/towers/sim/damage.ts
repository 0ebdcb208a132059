// The one damage function, and what each trait adds to a hit.

import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { isFlyer, goldFor } from './creeps';
import type { Creep, TowerVariant, TickContext } from './state';
import { towerStats, type Targets, type Trait } from '../content/units';

/** Armour never stops more of a hit than leaves this. */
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

/** Takes hull, past any armour, and pays for a kill. The dead are passed over, so none pays twice. */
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
export function applyTowerHit(turn: TickContext, creep: Creep, model: TowerVariant, share = 1): void {
  const { damage, trait } = towerStats(model);
  const dealt = damageWithTrait(creep, damage * share, trait);
  applyDamage(turn, creep, model.kind === 'rail' ? dealt : Math.max(dealt * MIN_DAMAGE_SHARE, dealt - creep.armour));
  if (creep.hull <= 0) return;
  turn.events.push({ type: 'hit', id: creep.id, x: creep.x, y: creep.y });
  if (model.kind === 'frost' || trait === 'snare') creep.slowedTicks = CHILL_TICKS;
  if (trait === 'brittle') creep.brittleTicks = CHILL_TICKS;
  if (trait === 'napalm') creep.burningTicks = BURN_TICKS;
  if (trait === 'shred') creep.armour *= SHRED_SHARE;
}

export function burnCreeps(turn: TickContext): void {
  for (const creep of turn.state.creeps) {
    if (creep.burningTicks === 0) continue;
    creep.burningTicks--;
    applyDamage(turn, creep, BURN_PER_SECOND * TICK_SECONDS);
  }
}
