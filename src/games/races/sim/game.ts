import * as v from 'valibot';
import {
  currentRuleset,
  cacheByCourse,
  DESIGN_COURSE,
  RulesetIdSchema,
  RULESETS,
  type CourseId,
} from '../content/rulesets';
import { DaySchema } from '../content/course-design';
import { baseRulesOf } from '@/space/content/base-rules';
import { entrantsAt, RIVAL_CLASSES } from '@/space/content/rivals';
import { withWorldHandling } from '@/space/content/world-modifiers';
import { worldAt } from '@/space/content/worlds';
import type { Game, Setup } from '@/engine/sim/game';
import { rounded, type Point } from '@/engine/sim/vector';
import { NO_COMMAND, type FlightCommand } from '@/space/sim/command';
import { mergeModeEvents, type ModeEvent } from '@/space/sim/events';
import { arenaEdgeFeature } from '@/space/sim/features/arena-edge';
import { hazardFeatures } from '@/space/sim/features/hazard-features';
import { lineUpRacers, ringRaceFeature, type Circuit } from '@/space/sim/features/ring-race';
import type { FlightConfig } from '@/space/sim/flight-context';
import { countdownAt, placeInRace, type Race } from '@/space/sim/race-state';
import type { FlightRules } from '@/space/sim/rules';
import { createFlight } from '@/space/sim/spawn';
import { stepFlight } from '@/space/sim/step';
import { rocksNear, ROCK_ACTIVATION_TICKS, activateNearbyRocks } from './active-rocks';
import { applyBoostPads, padAheadOf } from './boost-pads';
import { dailyDesign } from './design/daily';
import { PlayableDesignSchema } from './design/faults';
import { notchOf, stickAt } from './notched-stick';
import {
  RULES_VERSION,
  raceClockTicks,
  MAX_RACE_TICKS,
  PATH_SAMPLE_TICKS,
  splitsOf,
  type RaceEvent,
  type RaceState,
  type StickSample,
} from './state';
import { trackOf } from './track';

const STARTING_LOADOUT = { model: 'scout', supplies: { repair: 0, emp: 0, stasis: 0 }, pulseCharge: 0 };

function buildCourseSetup(course: CourseId): FlightConfig {
  const { tuning, hull } = RULESETS[course.ruleset];
  const { world, hazards, radius } = trackOf(course);
  const { law } = worldAt(world);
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
  const track = trackOf(state);
  const circuit: Circuit = {
    rings: track.rings,
    rocksNear: rocksNear(state),
    detourOf: (racer, ship) => padAheadOf(track, racer, ship),
    refocusTicks: RULESETS[state.ruleset].refocusTicks,
  };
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
  const { lap, laps, rings } = trackOf(state);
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
  if (index > 0 && index % lap.length === 0) events.push({ type: 'lap', lap: index / lap.length + 1, of: laps });
  return events;
}

export function isRaceOver(state: RaceState): boolean {
  return state.place !== null || raceClockTicks(state) >= MAX_RACE_TICKS;
}

/** A setup whose `source` is a date is for that day's course. */
export function courseIdOf({ course = 1, design, source, ...setup }: Setup): CourseId & { day?: string } {
  const ruleset = v.parse(RulesetIdSchema, setup.ruleset ?? currentRuleset());
  if (design) return { ruleset, course: DESIGN_COURSE, design: v.parse(PlayableDesignSchema, design) };
  if (v.is(DaySchema, source)) return { ruleset, course: DESIGN_COURSE, design: dailyDesign(source), day: source };
  return { ruleset, course };
}

/** A notched stick rests through the countdown, where its readings would only lengthen a link. */
function readStick(state: RaceState, { x, y, turbo, brake }: FlightCommand): StickSample {
  if (!RULESETS[state.ruleset].stick.notched) return { x, y, turbo, brake };
  const last = state.log.at(-1);
  if (raceClockTicks(state) < 0) return { x: 0, y: 0, turbo: false, brake: false };
  return { ...stickAt(notchOf({ x, y }, last && notchOf(last))), turbo, brake };
}

export const races: Game<RaceState, FlightCommand, ModeEvent<RaceEvent>> = {
  create(setup) {
    const { seed, ghost = null } = setup;
    const id = courseIdOf(setup);
    const level = v.parse(v.picklist(RIVAL_CLASSES), setup.level ?? id.design?.rivals ?? 'normal');
    const { rules } = courseFlightSetup(id);
    const [first] = trackOf(id).rings;
    if (!first) throw new Error(`Course ${id.course} has no rings.`);
    const flight = createFlight(rules, seed, STARTING_LOADOUT);
    const race = lineUpRacers({ state: flight, rules }, first, entrantsAt(level, RULESETS[id.ruleset].tuning));
    const header = { ...id, rules: RULES_VERSION, seed, level, ghost };
    const state = { ...header, flight, race, log: [], path: [], place: null };
    activateNearbyRocks(state);
    return state;
  },

  step(state, command) {
    const { flight, race, log } = state;
    const racing = !isRaceOver(state);
    if (racing && flight.tick % RULESETS[state.ruleset].stick.sampleTicks === 0) log.push(readStick(state, command));
    const held = racing && raceClockTicks(state) >= 0 ? log.at(-1) : undefined;
    if (held && raceClockTicks(state) % PATH_SAMPLE_TICKS === 0) {
      const at = rounded(flight.player);
      state.path.push(at.x, at.y);
    }
    if (flight.tick % ROCK_ACTIVATION_TICKS === 0) activateNearbyRocks(state);
    const stepped = stepFlight(flight, held ? commandFromSample(held) : NO_COMMAND, raceFlightSetup(state));
    const { events } = stepped;
    const passed = racing ? events.find((event) => event.type === 'ring' && event.target === flight.player) : undefined;
    const own = passed ? onRingPassed(state, passed) : [];
    own.push(...applyBoostPads(stepped, race, trackOf(state).pads));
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
