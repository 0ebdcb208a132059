// An arcade run to try things in.

import { NO_COMMAND } from '@/space/sim/command';
import { displaceOverlapping, teleport } from '@/space/sim/placement';
import { emptyEntities } from '@/space/sim/spawn';
import { stepFlight } from '@/space/sim/step';
import { directRun } from '@/games/arcade/sim/director';
import { arcade } from '@/games/arcade/sim/game';
import { refitShip, arcadeFlightSetup } from '@/games/arcade/sim/flight-setup';
import { newTally } from '@/games/arcade/sim/state';
import { ArcadeStateSchema } from '@/games/arcade/sim/state';
import { openRecord, sealRecord } from '@/engine/save/envelope';
import { dummy, seconds } from '@tests/space/sim/scenario';
import { versioned } from '@/engine/save/versions';

export const IDLE = { ...NO_COMMAND, order: null };
export const WORLD = {
  anchorage: 1,
  undertow: 2,
  dustfall: 3,
  stormglass: 4,
  obsidian: 5,
  rime: 6,
  cinder: 7,
  eclipse: 8,
};
export const TOUGH = { hull: 1e6, maxHull: 1e6 };

/** A run that has come to a world at a step, with these guns and cards. A `quiet` one has no crowd and no bar. */
export function runAt({ step = 0, cards = [], guns = { cannon: 1 }, seed = 1, quiet = true, ...setup } = {}) {
  const run = arcade.create({ seed, ...setup });
  if (quiet) Object.assign(run, { crowd: null, bar: null });
  run.reports = Array.from({ length: step }, (_, index) => ({
    ...newTally(),
    world: (index % 7) + 1,
    grade: 'C',
    bonus: 0,
  }));
  run.cards = [...cards];
  run.outfit = { ...run.outfit, owned: { ...guns }, fitted: Object.keys(guns) };
  refitShip(run);
  return run;
}

function controls(run, advance) {
  const log = [];
  function step(command = {}) {
    const events = advance({ ...IDLE, ...command }).map((event) => ({
      ...(event.own ?? event),
      tick: run.flight.tick,
    }));
    log.push(...events);
    return events;
  }
  /** Steering, turbo and brake are held for all the ticks; anything else is pressed on the first. */
  function fly(command = {}, ticks = 1, eachTick = () => {}) {
    const { x = 0, y = 0, turbo = false, brake = false } = command;
    for (let tick = 0; tick < ticks; tick++) eachTick(step(tick === 0 ? command : { x, y, turbo, brake }));
  }
  function until(done, longest, pilot = () => ({})) {
    for (let tick = 0; !done(); tick++) {
      if (tick > seconds(longest)) throw new Error(`After ${longest} s it is still not so that ${done}`);
      step(pilot());
    }
  }
  const { flight: state } = run;
  return {
    run,
    state,
    player: state.player,
    kit: state.kit,
    step,
    fly,
    until,
    order: (order) => step({ order }),
    moveTo: (place) => {
      teleport(state.player, place);
      displaceOverlapping(state, state.player);
    },
    events: (type, target) => log.filter((event) => event.type === type && (!target || event.target === target)),
  };
}

/** The game itself, from wherever a run stands. */
export const playing = (run) => controls(run, (command) => arcade.step(run, command));

/** A wave that has just begun. Without `guards` it sends no squads. */
export function waveIn(wave, { guards = false, ...setup } = {}) {
  const game = playing(Object.assign(runAt(setup), { wave }));
  game.step({ next: true });
  if (!guards) game.run.squads = [];
  return game;
}

/** A world's law, stats, cards and score with no wave to come, and none of its rocks but those of the kinds to `keep`. */
export function arena(things = {}, { at = { x: 0, y: 0 }, keep = [], guns = {}, ...setup } = {}) {
  const run = runAt({ ...setup, guns });
  const { flight: state } = run;
  const config = arcadeFlightSetup(run);
  const rules = { ...config.rules, raiders: { ...config.rules.raiders, dummy } };
  Object.assign(state, emptyEntities(), { rocks: state.rocks.filter(({ kind }) => keep.includes(kind)) });
  teleport(state.player, at);
  state.kit.pulseCharge = 1;
  const placed = Object.fromEntries(Object.entries(things).map(([name, place]) => [name, place({ state, rules })]));
  const game = controls(run, (command) => {
    const context = { run, flight: stepFlight(state, command, { ...config, rules }), events: [] };
    run.stageTicks = 0;
    directRun(context, command);
    return [...context.flight.events, ...context.events];
  });
  return { ...placed, ...game, rules };
}

/** Ends the wave in hand as a win would, and plays on to the next stage that is asked for. */
export function winUntil(game, stage) {
  const { run, state } = game;
  game.until(
    () => run.stage === stage,
    120,
    () => {
      if (run.stage === 'fight') {
        Object.assign(state, { raiders: [], warps: [], duel: null });
        run.squads = [];
        run.tally.taskDone = true;
      }
      if (run.stage === 'gather' || run.stage === 'homing') run.stageTicks += seconds(60);
      if (run.stage === 'cards') return { order: { type: 'card', card: run.hand[0] } };
      if (run.stage === 'route') return { order: { type: 'world', world: run.ways[0] } };
      return { next: run.stage === 'lull', order: { type: 'leave', stage: run.stage } };
    },
  );
  return game;
}

export function reloaded(run) {
  const save = openRecord(sealRecord(run), versioned(ArcadeStateSchema));
  if (save.found !== 'whole') throw new Error(`The save is ${save.found}.`);
  return save.value;
}
