import { PALETTE, type Colour } from '@/engine/render/palette';
import type { EnemyKind } from '../../content/remix/enemies';
import type { GunId } from '../../content/remix/power-ups';

/** Of each kind's glow, engine and sparks. */
export const ENEMY_COLOURS: Record<EnemyKind, Colour> = {
  dart: PALETTE.hostile,
  stinger: PALETTE.goal,
  pod: PALETTE.bolt,
  lancer: PALETTE.sand,
  warden: PALETTE.fire,
  sower: PALETTE.sand,
  jailer: PALETTE.emp,
  phantom: PALETTE.lightning,
  mirror: PALETTE.stasis,
  weaver: PALETTE.fire,
  nurse: PALETTE.bolt,
  hornet: PALETTE.goal,
  mite: PALETTE.bolt,
  mine: PALETTE.bolt,
  seeker: PALETTE.fire,
  coil: PALETTE.fire,
  eyelid: PALETTE.sand,
  matriarch: PALETTE.bolt,
  serpent: PALETTE.fire,
  overseer: PALETTE.emp,
};

/** The player's shots are all cool and long, and the enemies' warm and round. */
export const SHOT_LOOKS: Record<GunId, { colour: Colour; length: number; width: number }> = {
  cannon: { colour: PALETTE.friend, length: 20, width: 2.6 },
  rapid: { colour: PALETTE.stasis, length: 16, width: 2 },
  spread: { colour: PALETTE.friend, length: 14, width: 2.8 },
  homing: { colour: PALETTE.ore, length: 17, width: 2.8 },
  lance: { colour: PALETTE.stasis, length: 46, width: 3.6 },
};
