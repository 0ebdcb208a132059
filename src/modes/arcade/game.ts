import { isCard } from '../../content/cards';
import { BASE_RULES } from '../../content/flight-rules';
import { isStartingShip, STARTING_GUNS } from '../../content/unlocks';
import type { Game } from '../../core/game';
import { NO_COMMAND, quantise, type FlightCommand } from '../../flight/command';
import { driftAt, wellOf } from '../../flight/currents';
import { modeEvents, type ModeEvent } from '../../flight/events';
import { hullOf } from '../../flight/flight';
import { obstaclesOf } from '../../flight/mines';
import { stickToward } from '../../flight/pilots/autopilot';
import type { FlightRules } from '../../flight/rules';
import { createFlight } from '../../flight/spawn';
import { stepFlight, stillFlight } from '../../flight/step';
import { depotOf } from './depot';
import { direct } from './director';
import { missionOf } from './mission';
import { settingOf } from './rules';
import { isStill, newTally, newTask, type ArcadeCommand, type ArcadeEvent, type ArcadeState } from './state';
import { enterWorld, tourStick } from './worlds';

const LOADOUT = { supplies: { repair: 2, emp: 1, stasis: 1 }, pulseCharge: 0.3 };

/** The mission's key flies the ship home, until the stick is touched. */
function helmOf(run: ArcadeState, command: FlightCommand, rules: FlightRules): FlightCommand {
  if (run.stage === 'finale') return { ...NO_COMMAND, ...quantise(tourStick(run)) };
  const depot = run.stage === 'homing' ? depotOf(run) : undefined;
  if (!depot) return command.next ? { ...command, aim: missionOf(run).target?.id ?? command.aim } : command;
  run.autopilot = command.next || (run.autopilot && command.x === 0 && command.y === 0);
  if (!run.autopilot) return command;
  const { player } = run.flight;
  const { hazards } = rules;
  const solids = obstaclesOf(run.flight).filter((body) => body !== player && body !== depot);
  // An arena's streams outrun a cruising ship, so it lets them carry it and gets across.
  const drift = driftAt({ holes: hazards.holes, gyres: [] }, player);
  const passage = { solids, zones: hazards.holes.map(wellOf), drift };
  return { ...command, ...quantise(stickToward(player, hullOf(rules, player), depot, passage)) };
}

export const arcade: Game<ArcadeState, ArcadeCommand, ModeEvent<ArcadeEvent>> = {
  /** A run from a daily or typed seed has the same ship and cards for everyone. */
  create({ seed, world = 1, level = 'normal', endless = false, source = '', ...unlocked }) {
    const { ship = 'scout', withheld = [] } = source === '' ? unlocked : {};
    if (!isStartingShip(ship)) throw new Error(`A run cannot start in a ship named "${ship}".`);
    const gun = STARTING_GUNS[ship];
    const run: ArcadeState = {
      tick: 0,
      seed,
      source,
      level,
      endless,
      withheld: withheld.filter(isCard),
      world,
      reports: [],
      outfit: { ship, owned: { [gun]: 1 }, fitted: [gun] },
      cards: [],
      clocks: {},
      luck: 1,
      flight: createFlight(BASE_RULES, seed, { ...LOADOUT, model: ship }),
      wave: 'assault',
      stage: 'lull',
      stageTicks: 0,
      sorties: [],
      sortiesSent: 0,
      sortieTicks: 0,
      task: newTask(),
      autopilot: false,
      hand: [],
      stock: [],
      ways: [],
      score: 0,
      streak: 0,
      tally: newTally(),
    };
    enterWorld(run, world);
    return run;
  },

  step(run, command) {
    const setting = settingOf(run);
    const flight = isStill(run)
      ? stillFlight(run.flight, setting.rules)
      : stepFlight(run.flight, helmOf(run, command, setting.rules), setting);
    const events: ArcadeEvent[] = [];
    run.tick++;
    direct({ run, flight, events }, command);
    return modeEvents(flight.events, events);
  },

  status({ tick, stage, score, flight: { player } }) {
    const outcome = stage === 'won' || stage === 'lost' ? stage : 'playing';
    return { outcome, tick, score, player: { x: player.x, y: player.y } };
  },
};
