import type { Paint } from '../../assets/sprites/3d/drawing';
import type { Colour, Look } from '../content/looks';

/** What each colour means, everywhere: friends are cyan, raiders warm, ore green and goals amber. */
export const INK = {
  friend: [0.25, 0.75, 1],
  hostile: [1, 0.24, 0.2],
  bolt: [1, 0.16, 0.45],
  fire: [1, 0.45, 0.12],
  ore: [0.2, 1, 0.68],
  goal: [1, 0.76, 0.28],
  emp: [0.68, 0.45, 1],
  stasis: [0.65, 0.95, 1],
  health: [0.42, 0.93, 0.6],
  dust: [0.62, 0.55, 0.5],
  white: [1, 1, 1],
  night: [0.02, 0.03, 0.07],
} as const satisfies Record<string, Colour>;

/** A colour, and from 0 to 1 how much it shines by itself. */
export interface Coat {
  colour: Colour;
  glow: number;
}

export function dim([red, green, blue]: Colour, share: number): Colour {
  return [red * share, green * share, blue * share];
}

export function coatsFor({ livery, accent }: Look): Record<Paint, Coat> {
  return {
    white: { colour: [0.9, 0.94, 1], glow: 0 },
    steel: { colour: [0.56, 0.6, 0.7], glow: 0 },
    iron: { colour: [0.33, 0.33, 0.43], glow: 0 },
    navy: { colour: [0.12, 0.45, 0.9], glow: 0.1 },
    brass: { colour: [1, 0.72, 0.24], glow: 0.25 },
    rust: { colour: [0.6, 0.46, 0.34], glow: 0 },
    livery: { colour: livery, glow: 0.12 },
    shade: { colour: dim(livery, 0.66), glow: 0.08 },
    ember: { colour: [livery[0], livery[1] + 0.3, livery[2] * 0.7], glow: 0.12 },
    plum: { colour: [livery[0], livery[1], livery[2] + 0.42], glow: 0.12 },
    glass: { colour: [0.1, 0.68, 1], glow: 0.55 },
    cyan: { colour: [0.3, 0.92, 1], glow: 1 },
    lamp: { colour: [1, 0.78, 0.3], glow: 1 },
    eye: { colour: [1, 0.68, 0.26], glow: 0.85 },
    accent: { colour: accent, glow: 0.15 },
    frost: { colour: [0.72, 0.9, 1], glow: 0.3 },
    green: { colour: INK.ore, glow: 0.8 },
    rose: { colour: [1, 0.4, 0.62], glow: 0.9 },
  };
}
