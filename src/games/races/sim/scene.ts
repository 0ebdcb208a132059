import { courseOf } from '../content/rulesets';
import { worldAt } from '@/space/content/worlds';
import { isWithin } from '@/engine/sim/vector';
import type { FlightScene } from '@/space/sim/scene';
import { courseFlightSetup } from './game';
import { courseRocksOf } from './active-rocks';
import { splitsOf, type RaceState } from './state';
import { trackOf } from './track';

const VISIBLE_ROCK_METRES = 1700;

export function raceScene(state: RaceState): FlightScene {
  const { flight, race } = state;
  const { name, world, laps } = courseOf(state);
  const { rings, lap, hazards, radius } = trackOf(state);
  const passed = splitsOf(state).length;
  const target = rings[passed] ?? null;
  const missed = race.racers[0]?.missed ?? false;
  const onLap = Math.min(laps, Math.floor(Math.max(0, passed - 1) / lap.length) + 1);
  return {
    flight: {
      ...flight,
      rocks: courseRocksOf(state).filter((rock) => isWithin(rock, flight.player, VISIBLE_ROCK_METRES)),
    },
    rules: courseFlightSetup(state).rules,
    world,
    arenaRadius: radius,
    hazards,
    landmarks: [],
    marks: [],
    racing: { rings, race },
    radarMetres: 1500,
    mission: {
      step: missed ? 'Missed: turn back' : target ? name : 'Finished',
      word: laps > 1 ? `lap ${onLap} of ${laps}` : 'next ring',
      target,
      goals: [],
      next: 'No next step',
      deed: 'fly',
      details: `${worldAt(world).name} · ${worldAt(world).law.name}`,
      track: [],
    },
    score: 0,
    combo: 1,
  };
}
