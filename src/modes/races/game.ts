import { courseAt, entrantsAt } from '../../content/courses';
import { CRAFTS } from '../../content/crafts';
import { BASE_RULES } from '../../content/flight-rules';
import { handled } from '../../content/laws';
import { SHIPS } from '../../content/ships';
import { worldAt } from '../../content/worlds';
import type { Game } from '../../core/game';
import { memoised } from '../../core/memo';
import { rounded, type Point } from '../../core/vector';
import { RULES_VERSION } from '../../core/version';
import { NO_COMMAND, type FlightCommand } from '../../flight/command';
import { modeEvents, type ModeEvent } from '../../flight/events';
import { drift } from '../../flight/features/drift';
import { arenaEdge } from '../../flight/features/edge';
import { flares } from '../../flight/features/flares';
import { pylons } from '../../flight/features/pylons';
import { lineUp, ringRace } from '../../flight/features/race';
import type { Setting } from '../../flight/flight';
import { countdownAt, placeInRace, type Race } from '../../flight/racing';
import type { FlightRules } from '../../flight/rules';
import { createFlight } from '../../flight/spawn';
import { stepFlight } from '../../flight/step';
import { rocksNear, WAKE_TICKS, wakeRocks } from './rocks';
import {
  clockOf,
  LONGEST_TICKS,
  PATH_TICKS,
  splitsOf,
  STICK_TICKS,
  type RaceEvent,
  type RaceState,
  type Sample,
} from './state';
import { trackOf } from './track';

const LOADOUT = { model: 'scout', supplies: { repair: 0, emp: 0, stasis: 0 }, pulseCharge: 0 };
/** Every racer is a scout with the guns taken out and more plate put in. */
const RACING_HULL = 240;

function settingFor(course: number): Setting {
  const { hazards, radius } = trackOf(course);
  const { law } = worldAt(courseAt(course).world);
  const rules: FlightRules = {
    ...BASE_RULES,
    gear: { ...BASE_RULES.gear, guns: [] },
    ships: { scout: handled({ ...SHIPS.scout, hull: RACING_HULL }, law) },
    crafts: { rival: handled({ ...CRAFTS.rival, hull: RACING_HULL }, law) },
    hazards,
  };
  const drifting = hazards.gyres.length + hazards.holes.length > 0 ? [drift(hazards)] : [];
  const arcing = hazards.fences.length > 0 ? [pylons(hazards.fences)] : [];
  const flaring = hazards.flareStart === null ? [] : [flares(hazards)];
  return { rules, features: [arenaEdge(radius), ...drifting, ...arcing, ...flaring] };
}

export const settingOf = memoised(settingFor);

/** With the race's own feature, which is made once for each state. */
const settings = new WeakMap<Race, Setting>();

function settingWith({ course, race }: RaceState): Setting {
  const known = settings.get(race);
  if (known) return known;
  const { rules, features } = settingOf(course);
  const circuit = { rings: trackOf(course).rings, rocksNear: rocksNear(course) };
  const setting = { rules, features: [...features, ringRace(circuit, race)] };
  settings.set(race, setting);
  return setting;
}

/** Only the helm answers in a race. */
export function commandOf({ x, y, turbo, brake }: Sample): FlightCommand {
  return { x, y, turbo, brake, pulse: false, emp: false, stasis: false, repair: false, aim: null, next: false };
}

function timeRing(state: RaceState, at: Point): RaceEvent[] {
  const { race, ghost, flight } = state;
  const { lap, rings } = trackOf(state.course);
  const splits = splitsOf(state);
  const index = splits.length - 1;
  if (splits.length === rings.length) {
    state.place = placeInRace(flight, race, rings);
    return [{ type: 'finish', place: state.place }];
  }
  const best =
    ghost?.splits[index] ?? Math.min(...race.racers.slice(1).map((racer) => racer.splits[index] ?? Infinity));
  const events: RaceEvent[] = [];
  if (index > 0 && best < Infinity) events.push({ type: 'split', x: at.x, y: at.y, ticks: clockOf(state) - best });
  if (index > 0 && index % lap.length === 0)
    events.push({ type: 'lap', lap: index / lap.length + 1, of: courseAt(state.course).laps });
  return events;
}

export function isOver(state: RaceState): boolean {
  return state.place !== null || clockOf(state) >= LONGEST_TICKS;
}

export const races: Game<RaceState, FlightCommand, ModeEvent<RaceEvent>> = {
  create({ seed, course = 1, level = 'normal', ghost = null }) {
    const { rules } = settingOf(course);
    const [first] = trackOf(course).rings;
    if (!first) throw new Error(`Course ${course} has no rings.`);
    const flight = createFlight(rules, seed, LOADOUT);
    const race = lineUp({ state: flight, rules }, first, entrantsAt(level));
    const state = { rules: RULES_VERSION, seed, course, level, flight, race, log: [], path: [], ghost, place: null };
    wakeRocks(state);
    return state;
  },

  step(state, { x, y, turbo, brake }) {
    const { flight, race, log } = state;
    const racing = !isOver(state);
    if (racing && flight.tick % STICK_TICKS === 0) log.push({ x, y, turbo, brake });
    const held = racing && clockOf(state) >= 0 ? log.at(-1) : undefined;
    if (held && clockOf(state) % PATH_TICKS === 0) {
      const at = rounded(flight.player);
      state.path.push(at.x, at.y);
    }
    if (flight.tick % WAKE_TICKS === 0) wakeRocks(state);
    const { events } = stepFlight(flight, held ? commandOf(held) : NO_COMMAND, settingWith(state));
    const passed = racing ? events.find((event) => event.type === 'ring' && event.target === flight.player) : undefined;
    const own = passed ? timeRing(state, passed) : [];
    const left = countdownAt(race, flight.tick);
    if (left !== undefined) own.push({ type: 'count', left });
    return modeEvents(events, own);
  },

  /** The score is the time in hand, so that as in every game more is better. */
  status(state) {
    const { tick, player } = state.flight;
    const outcome = state.place === null ? (isOver(state) ? 'lost' : 'playing') : 'won';
    return {
      outcome,
      tick,
      score: outcome === 'won' ? LONGEST_TICKS - clockOf(state) : 0,
      player: { x: player.x, y: player.y },
    };
  },
};
