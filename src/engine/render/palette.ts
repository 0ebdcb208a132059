import { lerp } from '../sim/maths';

/** Red, green and blue, each from 0 to 1. */
export type Colour = readonly [number, number, number];

/** Colours by meaning, the same in every game: friends are cyan, enemies warm, ore green and goals amber. */
export const PALETTE = {
  friend: [0.25, 0.75, 1],
  hostile: [1, 0.24, 0.2],
  bolt: [1, 0.16, 0.45],
  fire: [1, 0.45, 0.12],
  ore: [0.2, 1, 0.68],
  goal: [1, 0.76, 0.28],
  emp: [0.68, 0.45, 1],
  stasis: [0.65, 0.95, 1],
  health: [0.42, 0.93, 0.6],
  radiation: [0.78, 0.95, 0.1],
  current: [0.1, 0.75, 0.8],
  lightning: [0.72, 0.55, 1],
  dust: [0.62, 0.55, 0.5],
  sand: [1, 0.7, 0.45],
  grit: [0.5, 0.3, 0.1],
  white: [1, 1, 1],
  night: [0.02, 0.03, 0.07],
} as const satisfies Record<string, Colour>;

export function dimColour([red, green, blue]: Colour, share: number): Colour {
  return [red * share, green * share, blue * share];
}

export function mixColours(from: Colour, to: Colour, share: number): Colour {
  return [lerp(from[0], to[0], share), lerp(from[1], to[1], share), lerp(from[2], to[2], share)];
}
