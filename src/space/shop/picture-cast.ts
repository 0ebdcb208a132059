// The actors that most pictures of cards and wares share: the player, raiders, shots and salvage.

import { salvage } from '@assets/sprites/3d/debris-and-loot';
import type { Drawing } from '@assets/sprites/3d/drawing';
import { chaser, missile } from '@assets/sprites/3d/raiders';
import { scout } from '@assets/sprites/3d/ships';
import { PALETTE } from '@/engine/render/palette';
import { toward, type Spot } from '@/engine/ui/picture/markup';
import { glow, type Layer } from '@/engine/ui/picture/picture';
import { bolt } from '@/engine/ui/picture/shots';
import { model, type ModelOptions } from '@/engine/ui/picture/solids';

export const MIDDLE: Spot = [0, 0];

type ActorOptions = ModelOptions & { as?: Drawing };

/** The player's ship, under way. */
export function ship(at: Spot, radius: number, heading: number, options: ActorOptions = {}): Layer {
  return model(options.as ?? scout, at, radius, { heading, thrust: 0.7, ...options });
}

export function raider(at: Spot, radius: number, heading: number, options: ActorOptions = {}): Layer {
  return ship(at, radius, heading, { as: chaser, ...options });
}

export function rocket(at: Spot, radius: number, heading: number): Layer {
  const flame = bolt(toward(at, heading, -radius * 0.7), heading, {
    colour: PALETTE.fire,
    length: radius * 1.8,
    width: radius / 5,
  });
  return [flame, model(missile, at, radius, { heading })];
}

/** The player's shot. */
export function shot(head: Spot, heading: number, length = 22): Layer {
  return bolt(head, heading, { colour: PALETTE.friend, length });
}

/** A raider's shot, which is round as it is in flight. */
export function hostileShot(head: Spot, heading: number): Layer {
  return bolt(head, heading, { colour: PALETTE.bolt, length: 16, width: 4.2 });
}

export function loot(at: Spot, radius = 8): Layer {
  return [glow(at, radius * 2, PALETTE.goal, 0.6), model(salvage, at, radius, { heading: at[0] * 7 })];
}

/** A piece of hardware, large and lit from behind. */
export function exhibit(of: Drawing | readonly Drawing[], heading = 30, radius = 42, at = MIDDLE): Layer {
  return [glow(at, radius * 1.4), model(of, at, radius, { heading, tilt: 46, thrust: 0.9 })];
}
