import { PALETTE, type Colour } from '@/engine/render/palette';
import type { PerkId } from '../content/perks';

/** The worlds in the order of the levels, each with its court's trim. */
export const THEMES = [
  { world: 4, trim: PALETTE.fire },
  { world: 2, trim: PALETTE.current },
  { world: 3, trim: PALETTE.goal },
  { world: 1, trim: PALETTE.emp },
  { world: 5, trim: PALETTE.ore },
  { world: 7, trim: PALETTE.fire },
  { world: 6, trim: PALETTE.stasis },
  { world: 8, trim: PALETTE.lightning },
] as const;

export const BRICK_COLOURS: readonly Colour[] = [
  [1.2, 0.3, 0.32],
  [1.25, 0.62, 0.2],
  [1.2, 1.05, 0.28],
  [0.35, 1.1, 0.5],
  [0.3, 0.72, 1.3],
  [0.85, 0.45, 1.3],
];

/** A perk has one colour on its card, on its badge and on the field. */
export const PERK_COLOURS: Record<PerkId, Colour> = {
  drill: PALETTE.goal,
  wrecker: PALETTE.sand,
  ember: PALETTE.fire,
  cannons: PALETTE.friend,
  lightning: PALETTE.lightning,
  domino: PALETTE.health,
  juggler: PALETTE.friend,
  phoenix: PALETTE.fire,
  hatchery: PALETTE.ore,
  streak: PALETTE.goal,
  boomerang: PALETTE.radiation,
  meteor: PALETTE.sand,
  bullseye: PALETTE.stasis,
  mirror: PALETTE.emp,
  net: PALETTE.ore,
  stasis: PALETTE.stasis,
  powder: PALETTE.fire,
  shrapnel: PALETTE.sand,
  magnet: PALETTE.ore,
  midas: PALETTE.goal,
};
