// Makes enemies, and answers questions about them.

import { clamp } from '@/engine/sim/maths';
import type { Point } from '@/engine/sim/vector';
import { FIELD } from '../../content/dimensions';
import { ENEMIES, type EnemyKind } from '../../content/remix/enemies';
import { hullScaleOf } from '../../content/remix/waves';
import type { Enemy, RemixState } from './state';

export const DOWN = -Math.PI / 2;

export function fullHull(kind: EnemyKind, batch: number): number {
  const { hull, rank } = ENEMIES[kind];
  return rank === 'minion' ? hull : Math.floor(hull * hullScaleOf(batch));
}

/** Unless `changes` say otherwise, it has no place in the formation, and is already attacking. */
export function createEnemy(state: RemixState, kind: EnemyKind, { x, y }: Point, changes: Partial<Enemy> = {}): Enemy {
  return {
    id: state.nextId++,
    kind,
    x,
    y,
    lastX: x,
    lastY: y,
    heading: DOWN,
    hull: fullHull(kind, state.batch),
    hitTick: 0,
    slot: null,
    mode: 'striking',
    ticks: 0,
    attack: ENEMIES[kind].phases[0][0],
    turn: 0,
    aim: { x, y },
    side: 1,
    entry: null,
    cargo: null,
    ...changes,
  };
}

export function setMode(enemy: Enemy, mode: Enemy['mode']): void {
  enemy.mode = mode;
  enemy.ticks = 0;
}

export function isBoss({ kind }: Pick<Enemy, 'kind'>): boolean {
  return ENEMIES[kind].rank === 'boss';
}

export function isAttacking({ mode }: Enemy): boolean {
  return mode === 'approaching' || mode === 'telling' || mode === 'striking';
}

/** From 0. */
export function phaseOf({ kind, hull }: Enemy, batch: number): number {
  const { length } = ENEMIES[kind].phases;
  return clamp(Math.floor((1 - hull / fullHull(kind, batch)) * length), 0, length - 1);
}

/** What stands between an enemy and a shot, if anything. One that is `absent` cannot touch or be touched. */
export function guardOf(enemy: Enemy): 'shield' | 'mirror' | 'absent' | null {
  const { kind, mode, attack } = enemy;
  if (!isOnField(enemy, 4) || (attack === 'ambush' && mode === 'telling')) return 'absent';
  if (attack === 'glare' && mode === 'striking') return 'mirror';
  if (isBoss(enemy) && mode === 'entering') return 'shield';
  return kind === 'warden' && !isAttacking(enemy) ? 'shield' : null;
}

export function isOnField({ x, y }: Point, margin: number): boolean {
  return x > -margin && x < FIELD.width + margin && y > -margin && y < FIELD.height + margin;
}
