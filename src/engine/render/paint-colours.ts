// Maps the paint names that drawings use to colours.

import type { Paint } from '@assets/sprites/3d/drawing';
import { PALETTE, type Colour } from './palette';

/** A drawing's paints, and those of rocks and of the dark rim round every slab. */
export type PaintName = Paint | 'rim' | 'stone' | 'chalk' | 'crystal';

/** The paints that vary from scene to scene. */
export interface PaintScheme {
  rock: Colour;
  /** The enemies' paint. */
  livery: Colour;
  /** The trim of friendly buildings and traffic. */
  accent: Colour;
}

export const DEFAULT_PAINT_SCHEME: PaintScheme = {
  rock: [0.58, 0.5, 0.47],
  livery: [0.93, 0.22, 0.15],
  accent: [0.12, 0.55, 0.95],
};

/** `glow` is how much a paint shines by itself, from 0 to 1. */
export function paintMaterialsFor(scheme: PaintScheme): Record<PaintName, { colour: Colour; glow: number }> {
  const { livery, accent, rock } = scheme;
  return {
    white: { colour: [0.9, 0.94, 1], glow: 0.18 },
    steel: { colour: [0.56, 0.6, 0.7], glow: 0 },
    iron: { colour: [0.33, 0.33, 0.43], glow: 0 },
    pitch: { colour: [0.15, 0.14, 0.21], glow: 0 },
    sand: { colour: [0.96, 0.74, 0.46], glow: 0.05 },
    clay: { colour: [0.78, 0.42, 0.24], glow: 0.05 },
    navy: { colour: [0.12, 0.45, 0.9], glow: 0.1 },
    brass: { colour: [1, 0.72, 0.24], glow: 0.25 },
    rust: { colour: [0.6, 0.46, 0.34], glow: 0 },
    livery: { colour: livery, glow: 0.12 },
    shade: { colour: [livery[0] * 0.66, livery[1] * 0.66, livery[2] * 0.66], glow: 0.08 },
    ember: { colour: [livery[0], livery[1] + 0.3, livery[2] * 0.7], glow: 0.12 },
    plum: { colour: [livery[0], livery[1], livery[2] + 0.42], glow: 0.12 },
    glass: { colour: [0.1, 0.68, 1], glow: 0.55 },
    cyan: { colour: [0.3, 0.92, 1], glow: 1 },
    lamp: { colour: [1, 0.78, 0.3], glow: 1 },
    eye: { colour: [1, 0.68, 0.26], glow: 0.85 },
    accent: { colour: accent, glow: 0.15 },
    frost: { colour: [0.72, 0.9, 1], glow: 0.3 },
    green: { colour: PALETTE.ore, glow: 0.8 },
    rose: { colour: [1, 0.4, 0.62], glow: 0.9 },
    rim: { colour: [0.02, 0.03, 0.07], glow: 1 },
    stone: { colour: rock, glow: 0 },
    chalk: { colour: [1, 1, 1], glow: 0 },
    crystal: { colour: PALETTE.ore, glow: 0.75 },
  };
}

/** The paints in the order that the hull shader numbers them. */
export const PAINT_NAMES: readonly string[] = Object.keys(paintMaterialsFor(DEFAULT_PAINT_SCHEME));
