import * as v from 'valibot';
import { courseOf, currentRuleset, cacheByCourse, RulesetIdSchema, RULESETS, type CourseId } from '../content/rulesets';
import { baseRulesOf } from '@/space/content/base-rules';
import { entrantsAt } from '@/space/content/rivals';
import { withWorldHandling } from '@/space/content/world-modifiers';
import { worldAt } from '@/space/content/worlds';
import { LEVEL_NAMES, type Game } from '@/engine/sim/game';
import { rounded, type Point } from '@/engine/sim/vector';
import { NO_COMMAND, type FlightCommand } from '@/space/sim/command';
import { mergeModeEvents, type ModeEvent } from '@/space/sim/events';
import { arenaEdgeFeature } from '@/space/sim/features/arena-edge';
import { hazardFeatures } from '@/space/sim/features/hazard-features';
import { lineUpRacers, ringRaceFeature } from '@/space/sim/features/ring-race';
import type { FlightConfig } from '@/space/sim/flight-context';
import { countdownAt, placeInRace, type Race } from '@/space/sim/race-state';
import type { FlightRules } from '@/space/sim/rules';
import { createFlight } from '@/space/sim/spawn';
import { stepFlight } from '@/space/sim/step';
import { rocksNear, ROCK_ACTIVATION_TICKS, activateNearbyRocks } from './active-rocks';
import {
  RULES_VERSION,
  raceClockTicks,
  MAX_RACE_TICKS,
  PATH_SAMPLE_TICKS,
  splitsOf,
  STICK_SAMPLE_TICKS,
  type RaceEvent,
  type RaceState,
  type StickSample,
} from './state';
import { trackOf } from './track';

const STARTING_LOADOUT = { model: 'scout', supplies: { repair: 0, emp: 0, stasis: 0 }, pulseCharge: 0 };

function buildCourseSetup(course: CourseId): FlightConfig {
  const { tuning, hull } = RULESETS[course.ruleset];
  const { hazards, radius } = trackOf(course);
  const { law } = worldAt(courseOf(course).world);
  const rules: FlightRules = {
    ...baseRulesOf(tuning),
    gear: { ...tuning.baseStats, guns: [] },
    ships: { scout: withWorldHandling({ ...tuning.ships.scout, hull }, law) },
    crafts: { rival: withWorldHandling({ ...tuning.crafts.rival, hull }, law) },
    hazards,
  };
  return { rules, features: [arenaEdgeFeature(radius), ...hazardFeatures(hazards)] };
}

export const courseFlightSetup = cacheByCourse(buildCourseSetup);

/** A course's setup plus the ring race feature, which holds one state's `race` and so is made for each state. */
const setupsByRace = new WeakMap<Race, FlightConfig>();

function raceFlightSetup(state: RaceState): FlightConfig {
  const { race } = state;
  const known = setupsByRace.get(race);
  if (known) return known;
  const { rules, features } = courseFlightSetup(state);
  const circuit = { rings: trackOf(state).rings, rocksNear: rocksNear(state) };
  const config = { rules, features: [...features, ringRaceFeature(circuit, race)] };
  setupsByRace.set(race, config);
  return config;
}

/** A command with only the stick, turbo and brake, which are all that a race obeys. */
export function commandFromSample({ x, y, turbo, brake }: StickSample): FlightCommand {
  return { x, y, turbo, brake, pulse: false, emp: false, stasis: false, repair: false, aim: null, next: false };
}

function onRingPassed(state: RaceState, at: Point): RaceEvent[] {
  const { race, ghost, flight } = state;
  const { lap, rings } = trackOf(state);
  const splits = splitsOf(state);
  const index = splits.length - 1;
  if (splits.length === rings.length) {
    state.place = placeInRace(flight, race, rings);
    return [{ type: 'finish', place: state.place }];
  }
  const best =
    ghost?.splits[index] ?? Math.min(...race.racers.slice(1).map((racer) => racer.splits[index] ?? Infinity));
  const events: RaceEvent[] = [];
  if (index > 0 && best < Infinity)
    events.push({ type: 'split', x: at.x, y: at.y, ticks: raceClockTicks(state), otherTicks: best });
  if (index > 0 && index % lap.length === 0)
    events.push({ type: 'lap', lap: index / lap.length + 1, of: courseOf(state).laps });
  return events;
}

export function isRaceOver(state: RaceState): boolean {
  return state.place !== null || raceClockTicks(state) >= MAX_RACE_TICKS;
}

export const races: Game<RaceState, FlightCommand, ModeEvent<RaceEvent>> = {
  create({ seed, course = 1, ghost = null, ...setup }) {
    const ruleset = v.parse(RulesetIdSchema, setup.ruleset ?? currentRuleset());
    const level = v.parse(v.picklist(LEVEL_NAMES), setup.level ?? 'normal');
    const { rules } = courseFlightSetup({ ruleset, course });
    const [first] = trackOf({ ruleset, course }).rings;
    if (!first) throw new Error(`Course ${course} has no rings.`);
    const flight = createFlight(rules, seed, STARTING_LOADOUT);
    const race = lineUpRacers({ state: flight, rules }, first, entrantsAt(level, RULESETS[ruleset].tuning));
    const header = { ruleset, rules: RULES_VERSION, seed, course, level, ghost };
    const state = { ...header, flight, race, log: [], path: [], place: null };
    activateNearbyRocks(state);
    return state;
  },

  step(state, { x, y, turbo, brake }) {
    const { flight, race, log } = state;
    const racing = !isRaceOver(state);
    if (racing && flight.tick % STICK_SAMPLE_TICKS === 0) log.push({ x, y, turbo, brake });
    const held = racing && raceClockTicks(state) >= 0 ? log.at(-1) : undefined;
    if (held && raceClockTicks(state) % PATH_SAMPLE_TICKS === 0) {
      const at = rounded(flight.player);
      state.path.push(at.x, at.y);
    }
    if (flight.tick % ROCK_ACTIVATION_TICKS === 0) activateNearbyRocks(state);
    const { events } = stepFlight(flight, held ? commandFromSample(held) : NO_COMMAND, raceFlightSetup(state));
    const passed = racing ? events.find((event) => event.type === 'ring' && event.target === flight.player) : undefined;
    const own = passed ? onRingPassed(state, passed) : [];
    const left = countdownAt(race, flight.tick);
    if (left !== undefined) own.push({ type: 'count', left });
    return mergeModeEvents(events, own);
  },

  /** The score is the time left of the limit, so that more is better, as in every game. */
  status(state) {
    const { tick, player } = state.flight;
    const outcome = state.place === null ? (isRaceOver(state) ? 'lost' : 'playing') : 'won';
    const score = outcome === 'won' ? MAX_RACE_TICKS - raceClockTicks(state) : 0;
    return { outcome, tick, score, player: { x: player.x, y: player.y } };
  },
};
