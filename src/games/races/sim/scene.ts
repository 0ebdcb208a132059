import { isWithin } from '@/engine/sim/vector';
import type { FlightScene } from '@/space/sim/scene';
import { courseFlightSetup } from './game';
import { courseRocksOf } from './active-rocks';
import { splitsOf, type RaceState } from './state';
import { trackOf } from './track';

const VISIBLE_ROCK_METRES = 1700;

/** Counts from 1. */
export function currentLap(state: RaceState): number {
  const lapsDone = Math.floor(Math.max(0, splitsOf(state).length - 1) / trackOf(state).lap.length);
  return Math.min(trackOf(state).laps, lapsDone + 1);
}

export function raceScene(state: RaceState): FlightScene {
  const { flight, race } = state;
  const { world, rings, hazards, radius } = trackOf(state);
  const rocks = courseRocksOf(state).filter((rock) => isWithin(rock, flight.player, VISIBLE_ROCK_METRES));
  return {
    flight: { ...flight, rocks },
    rules: courseFlightSetup(state).rules,
    world,
    arenaRadius: radius,
    hazards,
    landmarks: [],
    marks: [],
    racing: { rings, race },
    radarMetres: 1500,
    mission: { target: rings[splitsOf(state).length] ?? null, goals: [], nextAction: 'fly' },
    score: 0,
    combo: 1,
  };
}
