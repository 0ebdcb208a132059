// What a ring race remembers, and how it stands. The feature in features/race.ts runs it.

import { TICKS_PER_SECOND } from '@/engine/sim/ticks';
import { distance, type Circle } from '@/engine/sim/vector';
import type { HelmInput } from './helm';
import type { TurboTank } from './gadgets';
import type { FlightState, Ship } from './state';

/** An open hoop, flown through along its direction. Its radius is half its width. */
export interface Ring extends Circle {
  direction: number;
}

/** How a rival flies. Each is a share, from 0 to 1, and none lets it outdo the player's ship. */
export interface RivalStyle {
  throttle: number;
  /** How readily it uses the turbo. */
  daring: number;
  /** How far off its line it strays. */
  sloppiness: number;
}

/** A rival's own helm and tank. The player's are the flight's. */
export interface RivalState extends TurboTank {
  style: RivalStyle;
  helm: HelmInput;
  /** In half widths of the ring, to the left of where it should aim. */
  error: number;
}

export interface Racer {
  /** Its ship's. */
  id: number;
  name: string;
  /** The tick of the race at which it passed each ring so far. */
  splits: number[];
  /** It has gone past its next ring, and must turn back. */
  missed: boolean;
  rival: RivalState | null;
}

export interface Race {
  /** The flight's tick at which the countdown ends. */
  startTick: number;
  /** The player is the first. */
  racers: Racer[];
}

export interface RaceScene {
  /** In the order that they count, every lap of them. */
  rings: readonly Ring[];
  /** Null while the course is only near. */
  race: Race | null;
}

export function shipOfRacer({ player, crafts }: FlightState, { id }: Racer): Ship | undefined {
  return id === player.id ? player : crafts.find((craft) => craft.id === id);
}

/** First to last: by rings passed, then by who finished first or is nearest their next. */
export function standingsOf(state: FlightState, race: Race, rings: readonly Ring[]): Racer[] {
  const behind = (racer: Racer): number => {
    const [next, ship] = [rings[racer.splits.length], shipOfRacer(state, racer)];
    return next ? distance(next, ship ?? next) : (racer.splits.at(-1) ?? 0);
  };
  return race.racers.toSorted((a, b) => b.splits.length - a.splits.length || behind(a) - behind(b));
}

/** The player's, from 1. */
export function placeInRace(state: FlightState, race: Race, rings: readonly Ring[]): number {
  return standingsOf(state, race, rings).findIndex(({ rival }) => !rival) + 1;
}

/** The player's next ring and those after it. Before a race, that is all of them. */
export function ringsAhead(racing: RaceScene | undefined): Ring[] {
  return racing?.rings.slice(racing.race?.racers[0]?.splits.length) ?? [];
}

/** The seconds left, on each tick at which a whole one ends; 0 is the start. */
export function countdownAt({ startTick }: Race, tick: number): number | undefined {
  const left = (startTick - tick + 1) / TICKS_PER_SECOND;
  return left >= 0 && Number.isInteger(left) ? left : undefined;
}

/** A rival before the race. */
export interface Entrant {
  name: string;
  style: RivalStyle;
}
