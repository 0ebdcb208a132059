// An attack's three parts: flying to a station, telling what is coming, and striking.

import type { Point } from '@/engine/sim/vector';
import { FIELD, PLAYER_Y } from '../../content/dimensions';
import { advance } from './flight';
import { DOWN } from './roster';
import type { Enemy, RemixState, Scene } from './state';

export interface Attack {
  /** Whether a trooper may begin it now. By default it may. */
  isReady?(state: RemixState): boolean;
  /** Where it is made from. By default, from the attacker's post. */
  station?(enemy: Enemy, state: RemixState): Point;
  /** What it aims at as the tell begins. By default, the ship. */
  aim?(enemy: Enemy, state: RemixState): Point;
  /** The attacker moves with its post as it strikes. */
  keepsPost?: boolean;
  /** Plays a tick of the strike, of which `enemy.ticks` is 1 in the first. Returns whether it is over. */
  strike(enemy: Enemy, scene: Scene): boolean;
}

/** An enemy this far past the field's edge is out of sight. */
export const OUT_OF_SIGHT = 18;

export function shipPosition({ player }: RemixState): Point {
  return { x: player.x, y: PLAYER_Y };
}

/** Returns whether it has left by the bottom or a side. If so, it is put above the field, to come back from there. */
export function wrapsRound(enemy: Enemy): boolean {
  if (enemy.y > -OUT_OF_SIGHT && Math.abs(enemy.x - FIELD.width / 2) < FIELD.width) return false;
  enemy.x = enemy.lastX = FIELD.width / 2 + (enemy.slot?.x ?? 0);
  enemy.y = enemy.lastY = FIELD.height + OUT_OF_SIGHT;
  enemy.heading = DOWN;
  return true;
}

/** For an attack that goes straight down, from this height over the ship. */
export function laneFrom(y: number): Pick<Attack, 'station' | 'aim'> {
  return { station: (_, { player }) => ({ x: player.x, y }), aim: ({ x }) => ({ x, y: PLAYER_Y }) };
}

export function chargeDown(y: number, speed: number): Attack {
  return {
    ...laneFrom(y),
    strike(enemy, { tempo }) {
      enemy.heading = DOWN;
      advance(enemy, speed * tempo);
      return wrapsRound(enemy);
    },
  };
}

/** Whether this tick of a strike is one of `count` beats, `apart` ticks from each other. */
export function isBeat({ ticks }: Enemy, count: number, apart: number): boolean {
  return (ticks - 1) % apart === 0 && ticks <= count * apart;
}
