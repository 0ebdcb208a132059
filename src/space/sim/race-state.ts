// The state of a ring race, and queries on it. features/ring-race.ts steps it.

import * as v from 'valibot';
import { amount, count } from '@/engine/save/common-schemas';
import { atMost, listOf, within } from '@/engine/save/limits';
import { TICKS_PER_SECOND } from '@/engine/sim/ticks';
import { distance, type Circle } from '@/engine/sim/vector';
import type { FlightState, Ship } from './state';

/** An open hoop, flown through along its direction. Its radius is half its width. */
export interface Ring extends Circle {
  direction: number;
}

/** A pass within this share of a ring's half width is clean, and refills this share of the turbo. */
export const CLEAN_PASS = { share: 0.4, fuel: 0.1 };

const trait = atMost(100, amount);

/** How a rival flies. Each is a share from 0 to 1, so no rival outperforms the player's ship. */
const RivalStyleSchema = v.object({
  throttle: trait,
  /** How readily it uses the turbo. */
  daring: trait,
  /** How far it strays from the best line. */
  sloppiness: trait,
  /**
   * The share of its throttle that it gives up on drawing level with the player, and again for each ring that it
   * leads by. A patient rival uses the turbo only to catch up.
   */
  patience: v.optional(trait),
});

const RacerSchema = v.object({
  /** The id of its ship. */
  id: count,
  pilot: v.picklist(['player', 'vesper', 'brakk', 'juno']),
  /** The race clock, in ticks, at each ring passed so far. */
  splits: listOf(count, 1000),
  /** Whether it has gone past its next ring, and must turn back. */
  missed: v.boolean(),
  /** A computer pilot's controls and turbo. Null for the player, whose turbo is in the flight's kit. */
  rival: v.nullable(
    v.object({
      style: RivalStyleSchema,
      helm: v.object({ x: within(100), y: within(100), turbo: v.boolean(), brake: v.boolean() }),
      /** Its aiming error to the left, in radii of the ring. */
      error: within(1000),
      turboFuel: amount,
      turboSpent: v.boolean(),
    }),
  ),
});

export const RingRaceSchema = v.object({
  /** The flight's tick at which the countdown ends. */
  startTick: count,
  /** The player comes first. */
  racers: v.pipe(listOf(RacerSchema, 100), v.minLength(1)),
});

export type RivalStyle = v.InferOutput<typeof RivalStyleSchema>;
export type Racer = v.InferOutput<typeof RacerSchema>;
export type Race = v.InferOutput<typeof RingRaceSchema>;

/** A rival before the race. */
export interface Entrant {
  pilot: Racer['pilot'];
  style: RivalStyle;
}

export interface RaceScene {
  /** The rings of every lap, in order. */
  rings: readonly Ring[];
  /** Null while the course is only near. */
  race: Race | null;
}

export function shipOfRacer({ player, crafts }: FlightState, { id }: Racer): Ship | undefined {
  return id === player.id ? player : crafts.find((craft) => craft.id === id);
}

/** The racers from first to last: by rings passed, then by who finished first or is nearest their next. */
export function standingsOf(state: FlightState, race: Race, rings: readonly Ring[]): Racer[] {
  const behind = (racer: Racer): number => {
    const [next, ship] = [rings[racer.splits.length], shipOfRacer(state, racer)];
    return next ? distance(next, ship ?? next) : (racer.splits.at(-1) ?? 0);
  };
  return race.racers.toSorted((a, b) => b.splits.length - a.splits.length || behind(a) - behind(b));
}

/** The player's place, from 1. */
export function placeInRace(state: FlightState, race: Race, rings: readonly Ring[]): number {
  return standingsOf(state, race, rings).findIndex(({ rival }) => !rival) + 1;
}

/** The player's next ring and those after it. Before a race, that is all of them. */
export function ringsAhead(racing: RaceScene | undefined): Ring[] {
  return racing?.rings.slice(racing.race?.racers[0]?.splits.length) ?? [];
}

/** The whole seconds left in the countdown, on the ticks at which that changes. 0 is the start. */
export function countdownAt({ startTick }: Race, tick: number): number | undefined {
  const left = (startTick - tick + 1) / TICKS_PER_SECOND;
  return left >= 0 && Number.isInteger(left) ? left : undefined;
}
