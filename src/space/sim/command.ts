import { rounded, type Point } from '@/engine/sim/vector';

/** Steps of the stick from centre to rim. Whole numbers keep a recording small and exact. */
export const STICK_STEPS = 31;

/** One tick of the player's will. */
export interface FlightCommand {
  x: number;
  y: number;
  turbo: boolean;
  brake: boolean;
  pulse: boolean;
  emp: boolean;
  stasis: boolean;
  repair: boolean;
  /** A body to aim at; 0 hands the guns back to themselves, and null changes nothing. */
  aim: number | null;
  /** Do the mission's next step. The mode gives it its meaning. */
  next: boolean;
}

export const NO_COMMAND: Readonly<FlightCommand> = {
  x: 0,
  y: 0,
  turbo: false,
  brake: false,
  pulse: false,
  emp: false,
  stasis: false,
  repair: false,
  aim: null,
  next: false,
};

/** Takes a stick position inside the unit circle. */
export function quantiseStick(stick: Point): Point {
  return rounded({ x: stick.x * STICK_STEPS, y: stick.y * STICK_STEPS });
}
