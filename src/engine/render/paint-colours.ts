// Maps the paint names that drawings use to colours.

import type { Paint } from '@assets/sprites/3d/drawing';
import { PALETTE, type Colour } from './palette';

/** White paints, which a mesh colours for itself. `pulsing` glows in slow waves. */
export type Finish = 'matt' | 'rough' | 'plated' | 'glossy' | 'glowing' | 'pulsing';

/** A drawing's paints, and those of rocks and of the dark rim round every slab. */
export type PaintName = Paint | Finish | 'rim' | 'stone' | 'crystal';

/** Each figure is from 0 to 1. */
interface PaintMaterial {
  colour: Colour;
  /** How much it shines by itself. */
  glow: number;
  /** How strongly it shows panel lines, the grain of stone, highlights, and waves in its glow. */
  plating?: number;
  grain?: number;
  gloss?: number;
  pulse?: number;
}

/** The colours of the player's ship. */
export type ShipPaint = Readonly<Record<'hull' | 'trim' | 'lights', Colour>>;

export const STANDARD_SHIP_PAINT: ShipPaint = { hull: [0.9, 0.94, 1], trim: [0.12, 0.45, 0.9], lights: [0.3, 0.92, 1] };

/** The paints that vary from scene to scene. */
export interface PaintScheme {
  rock: Colour;
  /** The enemies' paint. */
  livery: Colour;
  /** The trim of friendly buildings and traffic. */
  accent: Colour;
  ship?: ShipPaint;
}

export const DEFAULT_PAINT_SCHEME: PaintScheme = {
  rock: [0.58, 0.5, 0.47],
  livery: [0.93, 0.22, 0.15],
  accent: [0.12, 0.55, 0.95],
};

const METAL = { plating: 1, gloss: 0.35 };

export function paintMaterialsFor(scheme: PaintScheme): Record<PaintName, PaintMaterial> {
  const { livery, accent, rock, ship = STANDARD_SHIP_PAINT } = scheme;
  const { white } = PALETTE;
  return {
    white: { colour: [0.9, 0.94, 1], glow: 0.18, ...METAL },
    steel: { colour: [0.56, 0.6, 0.7], glow: 0, ...METAL },
    iron: { colour: [0.33, 0.33, 0.43], glow: 0, ...METAL },
    pitch: { colour: [0.15, 0.14, 0.21], glow: 0, ...METAL },
    sand: { colour: [0.96, 0.74, 0.46], glow: 0.05, grain: 1 },
    clay: { colour: [0.78, 0.42, 0.24], glow: 0.05, grain: 1 },
    navy: { colour: [0.12, 0.45, 0.9], glow: 0.1, ...METAL },
    brass: { colour: [1, 0.72, 0.24], glow: 0.25, ...METAL },
    rust: { colour: [0.6, 0.46, 0.34], glow: 0, grain: 1 },
    livery: { colour: livery, glow: 0.12, ...METAL },
    shade: { colour: [livery[0] * 0.66, livery[1] * 0.66, livery[2] * 0.66], glow: 0.08, ...METAL },
    ember: { colour: [livery[0], livery[1] + 0.3, livery[2] * 0.7], glow: 0.12, ...METAL },
    plum: { colour: [livery[0], livery[1], livery[2] + 0.42], glow: 0.12, ...METAL },
    glass: { colour: [0.1, 0.68, 1], glow: 0.55, gloss: 1 },
    cyan: { colour: [0.3, 0.92, 1], glow: 1 },
    lamp: { colour: [1, 0.78, 0.3], glow: 1 },
    eye: { colour: [1, 0.68, 0.26], glow: 0.85 },
    accent: { colour: accent, glow: 0.15, ...METAL },
    frost: { colour: [0.72, 0.9, 1], glow: 0.3, gloss: 0.8 },
    green: { colour: PALETTE.ore, glow: 0.8 },
    rose: { colour: [1, 0.4, 0.62], glow: 0.9 },
    hull: { colour: ship.hull, glow: 0.18, ...METAL },
    trim: { colour: ship.trim, glow: 0.1, ...METAL },
    lights: { colour: ship.lights, glow: 1 },
    rim: { colour: [0.02, 0.03, 0.07], glow: 1 },
    stone: { colour: rock, glow: 0, grain: 1 },
    crystal: { colour: PALETTE.ore, glow: 0.75, gloss: 0.5 },
    matt: { colour: white, glow: 0 },
    rough: { colour: white, glow: 0, grain: 1 },
    plated: { colour: white, glow: 0, ...METAL },
    glossy: { colour: white, glow: 0, gloss: 1 },
    glowing: { colour: white, glow: 1 },
    pulsing: { colour: white, glow: 1, pulse: 1 },
  };
}

/** The table that the shaders read: two vec4 to a paint. */
export function paintTableFor(scheme: PaintScheme): number[] {
  return Object.values(paintMaterialsFor(scheme)).flatMap(
    ({ colour, glow, plating = 0, grain = 0, gloss = 0, pulse = 0 }) => [...colour, glow, plating, grain, gloss, pulse],
  );
}

/** The paints in the order of that table. */
export const PAINT_NAMES: readonly string[] = Object.keys(paintMaterialsFor(DEFAULT_PAINT_SCHEME));
