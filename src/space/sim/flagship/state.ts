// What a flight remembers of a flagship's duel.

import type { Point } from '@/engine/sim/vector';

/** A flagship's attack. Its place and direction are fixed when the tell begins, so a tell never lies. */
export interface FlagshipAttack extends Point {
  direction: number;
  /** Ticks since the tell began. */
  ageTicks: number;
  /** Where its shells land, or where its charge ends. */
  spots: Point[];
}

export interface Duel {
  flagshipId: number;
  ageTicks: number;
  phase: number;
  /** How far through the phase's attacks it is. */
  cursor: number;
  restTicks: number;
  /** Ticks for which its core stays open. */
  openTicks: number;
  /** Ticks for which it cannot be opened again. */
  waryTicks: number;
  /** Radians that the player has got round its shield, or ticks of venting left. */
  meter: number;
  /** Where it is making for, in place of the player. */
  refuge: Point | null;
  /** Its turret or its plates, in order round it from the direction `spin`. */
  partIds: number[];
  spin: number;
  attack: FlagshipAttack | null;
}
