// Entering a world, and the finale's tour of them all.

import { sin, TURN } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { offset, ORIGIN, type Point } from '@/engine/sim/vector';
import { teleport } from '@/space/sim/placement';
import { addCraft, createRock, emptyEntities } from '@/space/sim/spawn';
import { rollStock } from './depot';
import { arcadeFlightSetup } from './flight-setup';
import { arenaMapOf } from './arena-map';
import { newTally, newTask, type ArcadeState } from './state';

/** The finale spends this long in each world. */
export const FINALE_TICKS_PER_WORLD = seconds(3.5);
const FINALE_FLIGHT = { sway: 0.5, swaySeconds: 2.2, throttle: 0.85 };

function enterEmptyWorld(run: ArcadeState, world: number, at: Point): void {
  const { flight } = run;
  Object.assign(run, { world, devices: [] });
  Object.assign(flight, emptyEntities(), { arrivedTick: flight.tick });
  Object.assign(flight.kit, { aimedId: 0, slingTicks: 0 });
  teleport(flight.player, at);
  flight.player.heading = TURN / 4;
}

export function enterWorld(run: ArcadeState, world: number): void {
  const { start, depot, rocks } = arenaMapOf(world);
  const { flight } = run;
  enterEmptyWorld(run, world, start);
  Object.assign(run, {
    wave: 'assault',
    tally: newTally(),
    clocks: {},
    counters: {},
    autopilot: false,
    task: newTask(),
  });
  addCraft({ state: flight, rules: arcadeFlightSetup(run).rules }, 'depot', depot);
  for (const plan of rocks) flight.rocks.push(createRock(flight.nextId++, plan));
}

/** Moves the tour on to each world of the run in turn. Returns whether it is over. */
export function stepFinaleTour(run: ArcadeState): boolean {
  const visited = run.reports[Math.floor(run.stageTicks / FINALE_TICKS_PER_WORLD)];
  if (visited && run.stageTicks % FINALE_TICKS_PER_WORLD <= 1 && run.flight.arrivedTick < run.flight.tick - 1)
    enterEmptyWorld(run, visited.world, { x: 0, y: -300 });
  return visited === undefined;
}

/** The stick that flies the finale's tour, weaving. */
export function finaleStick({ stageTicks }: ArcadeState): Point {
  const sway = FINALE_FLIGHT.sway * sin((stageTicks * TICK_SECONDS * TURN) / FINALE_FLIGHT.swaySeconds / 2);
  return offset(ORIGIN, TURN / 4 + sway, FINALE_FLIGHT.throttle);
}

export function canContinueAsEndless({ stage, sortie }: ArcadeState): boolean {
  return stage === 'won' && !sortie;
}

/** Turns a won run into an Endless one, with the same ruleset, ship and cards. */
export function continueAsEndless(won: ArcadeState): ArcadeState {
  // A finale that was skipped has left the run in whichever world the tour had got to.
  const world = won.reports.at(-1)?.world ?? won.world;
  const run: ArcadeState = { ...won, world, endless: true, stage: 'depot', stageTicks: 0 };
  return { ...run, stock: rollStock(run) };
}
