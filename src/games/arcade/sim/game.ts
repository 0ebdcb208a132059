import * as v from 'valibot';
import { isCard } from '../content/cards';
import { ARCADE_LEVELS, LADDER } from '../content/levels';
import { currentRuleset, RulesetIdSchema, RULESETS } from '../content/rulesets';
import { baseRulesOf } from '@/space/content/base-rules';
import { SHIP_NAMES } from '@/space/content/ships';
import type { Game } from '@/engine/sim/game';
import { NO_COMMAND, quantiseStick, type FlightCommand } from '@/space/sim/command';
import { driftVelocityAt, gravityWellOf } from '@/space/sim/currents';
import { mergeModeEvents, type ModeEvent } from '@/space/sim/events';
import { hullOf } from '@/space/sim/flight-context';
import { obstaclesOf } from '@/space/sim/mines';
import { stickToward } from '@/space/sim/ai/autopilot';
import type { FlightRules } from '@/space/sim/rules';
import { createFlight } from '@/space/sim/spawn';
import { stepFlight, pausedFlight } from '@/space/sim/step';
import { newCrowdState } from './crowd/state';
import { logTick } from './run-log';
import { newRunLog } from './run-log/state';
import { newLadderState } from './run-rules/state';
import { newSalvageBar } from './salvage-bar';
import { newSortieState } from './sortie/state';
import { beginSortie } from './sortie/stops';
import { depotOf } from './depot';
import { directRun } from './director';
import { arcadeScene } from './scene';
import { arcadeFlightSetup } from './flight-setup';
import {
  isFlightFrozen,
  newTally,
  newTask,
  type ArcadeCommand,
  type ArcadeEvent,
  type ArcadeState,
  type TickContext,
} from './state';
import { enterWorld, finaleStick } from './world-travel';

/** The `next` action aims at the goal, or flies the ship to the depot until the stick is touched. */
function applyAutopilot(run: ArcadeState, command: FlightCommand, rules: FlightRules): FlightCommand {
  if (run.stage === 'finale') return { ...NO_COMMAND, ...quantiseStick(finaleStick(run)) };
  const depot = run.stage === 'homing' ? depotOf(run) : undefined;
  if (!depot) return command.next ? { ...command, aim: arcadeScene(run).mission.target?.id ?? command.aim } : command;
  run.autopilot = command.next || (run.autopilot && command.x === 0 && command.y === 0);
  if (!run.autopilot) return command;
  const { player } = run.flight;
  const { hazards } = rules;
  // The ship's own wingmen give way to it.
  const crafts = run.flight.crafts.filter(({ kind }) => kind !== 'wingman');
  const solids = obstaclesOf({ ...run.flight, crafts }).filter((body) => body !== player && body !== depot);
  // Whirlpools are left out: they outrun a cruising ship, so it lets them carry it while it crosses.
  const drift = driftVelocityAt({ holes: hazards.holes, gyres: [] }, player);
  const passage = {
    solids,
    zones: hazards.holes.map(gravityWellOf),
    drift,
    skirtsClusters: RULESETS[run.ruleset].skirtsClusters,
  };
  return { ...command, ...quantiseStick(stickToward(player, hullOf(rules, player), depot, passage)) };
}

export const arcade: Game<ArcadeState, ArcadeCommand, ModeEvent<ArcadeEvent>> = {
  /** A run from a daily or typed seed has the same ship and cards for everyone. */
  create({ seed, world = 1, rung = 0, endless = false, source = '', seedText, ...setup }) {
    const ruleset = v.parse(RulesetIdSchema, setup.ruleset ?? currentRuleset());
    const { tuning, loadout, hands, crowd, sortie, logged, starters, ladder } = RULESETS[ruleset];
    if (!Number.isInteger(rung) || rung < 0 || rung > LADDER.rungs)
      throw new Error(`A rung must be a whole number from 0 to ${LADDER.rungs}, not ${rung}.`);
    if (rung > 0 && !ladder) throw new Error(`The ruleset "${ruleset}" has no ladder.`);
    const level = rung > 0 ? LADDER.level : v.parse(v.picklist(ARCADE_LEVELS), setup.level ?? 'normal');
    const { ship: shipName = 'scout', withheld = [] } = source === '' ? setup : {};
    const ship = SHIP_NAMES.find((name) => name === shipName);
    const starter = ship && starters[ship];
    if (!starter) throw new Error(`A run of the ruleset "${ruleset}" cannot start in a ship named "${shipName}".`);
    const { guns, cards = [] } = starter;
    const run: ArcadeState = {
      ruleset,
      tick: 0,
      seed,
      source,
      ...(seedText === undefined ? {} : { seedText }),
      level,
      rung,
      endless,
      withheld: withheld.filter(isCard),
      world,
      reports: [],
      outfit: { ship, owned: Object.fromEntries(guns.map((gun) => [gun, 1])), fitted: [...guns] },
      cards: [...cards],
      clocks: {},
      counters: {},
      devices: [],
      luck: 1,
      flight: createFlight(baseRulesOf(tuning), seed, { ...loadout, model: ship }),
      wave: 'assault',
      stage: 'lull',
      stageTicks: 0,
      interrupted: null,
      unsteeredTicks: 0,
      squads: [],
      squadsSent: 0,
      squadTicks: 0,
      task: newTask(),
      autopilot: false,
      hand: [],
      stock: [],
      ways: [],
      score: 0,
      streak: 0,
      tally: newTally(),
      bar: hands.bar && newSalvageBar(hands.bar),
      crowd: crowd && newCrowdState(),
      sortie: sortie && newSortieState(),
      log: logged ? newRunLog() : null,
      ladder: rung > 0 ? newLadderState() : null,
    };
    enterWorld(run, world);
    beginSortie(run);
    return run;
  },

  step(run, command) {
    const config = arcadeFlightSetup(run);
    const flight = isFlightFrozen(run)
      ? pausedFlight(run.flight, config.rules)
      : stepFlight(run.flight, applyAutopilot(run, command, config.rules), config);
    const context: TickContext = { run, flight, events: [] };
    run.tick++;
    directRun(context, command);
    logTick(context);
    return mergeModeEvents(flight.events, context.events);
  },

  status({ tick, stage, score, flight: { player } }) {
    const outcome = stage === 'won' || stage === 'lost' ? stage : 'playing';
    return { outcome, tick, score, player: { x: player.x, y: player.y } };
  },
};
