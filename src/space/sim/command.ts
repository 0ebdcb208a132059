import * as v from 'valibot';
import { count, upTo } from '@/engine/save/common-schemas';
import { rounded, type Point } from '@/engine/sim/vector';

/** Steps of the stick from centre to rim. Whole numbers keep a recording small and exact. */
export const STICK_STEPS = 31;

const stickStep = upTo(STICK_STEPS, -STICK_STEPS);

/** The player's input for one tick. */
export const FlightCommandSchema = v.object({
  x: stickStep,
  y: stickStep,
  ...v.entriesFromList(['turbo', 'brake', 'pulse', 'emp', 'stasis', 'repair'], v.boolean()),
  /** Asks for the mission's next step. Each game decides what that does. */
  next: v.boolean(),
  /** A body to aim at. 0 returns the guns to automatic targeting, and null changes nothing. */
  aim: v.nullable(count),
});

export type FlightCommand = v.InferOutput<typeof FlightCommandSchema>;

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

/** Turns a stick position inside the unit circle into a command's whole steps. */
export function quantiseStick(stick: Point): Point {
  return rounded({ x: stick.x * STICK_STEPS, y: stick.y * STICK_STEPS });
}
