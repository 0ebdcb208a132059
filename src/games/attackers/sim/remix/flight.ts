// How enemies move: along a way in, toward a point, and with the formation.

import { clamp, cos, sin, wrapAngle } from '@/engine/sim/maths';
import { bearing, distance, type Point } from '@/engine/sim/vector';
import { FIELD, MIDDLE } from '../../content/dimensions';
import type { EnemyKind } from '../../content/remix/enemies';
import { FORMATION_Y, FORMATIONS } from '../../content/remix/formations';
import { PATHS, type PathId } from '../../content/remix/paths';
import { DOWN } from './roster';
import type { Enemy, RemixState } from './state';

const RADIANS_PER_DEGREE = Math.PI / 180;
const TURN_RADIUS = 20;
const SETTLING_RADIANS = 0.16;

/** Where each boss roams between its attacks, by the tick of the wave. */
const BOSS_POSTS: Partial<Record<EnemyKind, (ticks: number) => Point>> = {
  matriarch: (ticks) => ({ x: MIDDLE.x + 52 * sin(ticks / 70), y: 214 + 6 * sin(ticks / 31) }),
  serpent: (ticks) => ({ x: MIDDLE.x + 82 * sin(ticks / 76), y: 200 + 36 * sin(ticks / 38) }),
  overseer: (ticks) => ({ x: MIDDLE.x + 40 * sin(ticks / 95), y: 208 + 9 * cos(ticks / 60) }),
};

/** Where an enemy of this kind and slot belongs now. */
export function postOf({ formation, waveTicks }: RemixState, kind: EnemyKind, slot: Point): Point {
  const roam = BOSS_POSTS[kind];
  if (roam) return roam(waveTicks);
  const { x, y } = FORMATIONS[formation].motion(slot, waveTicks);
  return { x: MIDDLE.x + x, y: FORMATION_Y + y };
}

export function advance(enemy: Enemy, speed: number): void {
  enemy.x += cos(enemy.heading) * speed;
  enemy.y += sin(enemy.heading) * speed;
}

export function turnToward(enemy: Enemy, heading: number, radians: number): void {
  enemy.heading = wrapAngle(enemy.heading + clamp(wrapAngle(heading - enemy.heading), -radians, radians));
}

/** Returns whether it has arrived. It turns tighter as it nears, so it never circles its goal. */
export function flyTo(enemy: Enemy, goal: Point, speed: number): boolean {
  const way = distance(enemy, goal);
  if (way <= speed) {
    [enemy.x, enemy.y] = [goal.x, goal.y];
    return true;
  }
  turnToward(enemy, bearing(enemy, goal), speed / Math.min(TURN_RADIUS, way / 3));
  advance(enemy, speed);
  return false;
}

export function faceDown(enemy: Enemy): void {
  turnToward(enemy, DOWN, SETTLING_RADIANS);
}

export function keepPost(state: RemixState, enemy: Enemy): void {
  const post = postOf(state, enemy.kind, enemy.slot ?? enemy);
  if (enemy.kind === 'serpent') turnToward(enemy, bearing(enemy, post), SETTLING_RADIANS);
  else faceDown(enemy);
  [enemy.x, enemy.y] = [post.x, post.y];
}

export function startOfPath(path: PathId, side: number): Point & { heading: number } {
  const { x, y, degrees } = PATHS[path];
  return { x: side > 0 ? x : FIELD.width - x, y, heading: (side > 0 ? degrees : 180 - degrees) * RADIANS_PER_DEGREE };
}

/** Returns whether its way in has ended. */
export function followPath(enemy: Enemy, entry: NonNullable<Enemy['entry']>, speed: number): boolean {
  let start = 0;
  for (const [length, degrees] of PATHS[entry.path].legs) {
    const flown = Math.min(start + length, entry.flown + speed) - Math.max(start, entry.flown);
    if (flown > 0) {
      enemy.heading = wrapAngle(enemy.heading + (enemy.side * degrees * RADIANS_PER_DEGREE * flown) / length);
      advance(enemy, flown);
    }
    start += length;
  }
  entry.flown += speed;
  return entry.flown >= start;
}
