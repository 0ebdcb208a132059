import { PALETTE, type Colour } from '@/engine/render/palette';
import type { WingmanId } from '../../content/wing/pilots';

/** The colour of each habit's light. None is a hostile shot's. */
export const HABIT_COLOURS: Readonly<Record<WingmanId, Colour>> = {
  tansy: PALETTE.goal,
  odo: [0.35, 0.9, 0.85],
  marl: PALETTE.ore,
  zia: PALETTE.friend,
  corvin: PALETTE.stasis,
  edda: PALETTE.health,
  pyke: PALETTE.goal,
  wren: [0.8, 0.55, 1],
  bram: PALETTE.sand,
  nix: PALETTE.emp,
  sable: [1, 0.95, 0.7],
  glim: [0.55, 1, 0.88],
};
