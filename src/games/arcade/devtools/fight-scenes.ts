// Moments of an arcade run for the probe's screens, each as a short replay, so that its effects are in the air.

import { arcadeBot } from '../bot/arcade-bot';
import type { Clip } from '@/engine/sim/recorder';
import { seconds } from '@/engine/sim/ticks';
import { distance, offset } from '@/engine/sim/vector';
import { NO_COMMAND, STICK_STEPS, type FlightCommand } from '@/space/sim/command';
import { addRaider } from '@/space/sim/spawn';
import { arcade } from '../sim/game';
import { arcadeFlightSetup } from '../sim/flight-setup';
import type { ArcadeCommand, ArcadeState, WaveName } from '../sim/state';
import { goalRocksOf } from '../sim/tasks/task';
import { LONG_SCORE } from '@/engine/game/probe-screens';

export type ArcadeClip = Clip<ArcadeState, ArcadeCommand>;
export type RunCondition = (run: ArcadeState) => boolean;

const LEAD_IN_TICKS = seconds(1);
const LONGEST_RUN_TICKS = seconds(600);

export function holding(command: Partial<FlightCommand>, ticks: number): ArcadeCommand[] {
  return Array.from({ length: ticks }, () => ({ ...NO_COMMAND, ...command, order: null }));
}

/** Holds a course, with a pulse between two runs of ticks. */
export function pulsingOn(course: Partial<FlightCommand>, before: number, after: number): ArcadeCommand[] {
  return [...holding(course, before), ...holding({ ...course, pulse: true }, 1), ...holding(course, after)];
}

/** The expert's flight through one wave, up to the first tick that `reached` accepts. */
export function flyUntil(wave: WaveName, reached: RunCondition, start = arcade.create({ seed: 1 })): ArcadeClip {
  const state = { ...start, wave };
  const run = structuredClone(state);
  const bot = arcadeBot('expert', 0);
  const commands: ArcadeCommand[] = [];
  while (!reached(run)) {
    if (commands.length > LONGEST_RUN_TICKS) throw new Error(`The ${wave} wave never reached the moment wanted.`);
    const command = bot(run);
    commands.push(command);
    arcade.step(run, command);
  }
  for (const command of commands.slice(0, -LEAD_IN_TICKS)) arcade.step(state, command);
  return { state, commands: commands.slice(-LEAD_IN_TICKS) };
}

function surround(run: ArcadeState, models: readonly string[], metres: number): void {
  const flight = { state: run.flight, rules: arcadeFlightSetup(run).rules };
  models.forEach((model, index) => {
    addRaider(flight, model, offset(run.flight.player, 1.2 + index * 2.4, metres + index * 30));
  });
}

export function arrival(): ArcadeClip {
  return { state: arcade.create({ seed: 1 }), commands: holding({}, 14) };
}

/** Every kind of raider, closing in as the pulse goes off. */
export function fight(): ArcadeClip {
  const state: ArcadeState = { ...arcade.create({ seed: 1 }), stage: 'fight', squadsSent: 5, score: 4350, streak: 9 };
  const raiders = ['shooter', 'tank', 'shooter', 'chaser', 'shooter', 'splitter', 'chaser', 'tank', 'chaser', 'chaser'];
  surround(state, raiders, 230);
  Object.assign(state.flight, { tick: seconds(30) });
  Object.assign(state.flight.kit, { pulseCharge: 1, salvage: 86 });
  const course = { x: 8, y: STICK_STEPS - 1 };
  return { state, commands: [...holding({}, 44), ...pulsingOn(course, 26, 14)] };
}

export function lodes(): ArcadeClip {
  return flyUntil('task', (run) =>
    goalRocksOf(run).some((lode) => lode.hull < lode.maxHull * 0.7 && distance(lode, run.flight.player) < 300),
  );
}

export function duel(): ArcadeClip {
  return flyUntil('flagship', ({ flight }) => flight.waves.some((wave) => wave.kind === 'gap' && wave.radius > 160));
}

export function crowded(): ArcadeClip {
  const { state } = duel();
  surround(state, ['tank', 'shooter', 'splitter', 'chaser', 'chaser', 'shooter'], 240);
  Object.assign(state, { score: LONG_SCORE, streak: 40 });
  Object.assign(state.flight.kit, { salvage: 1288, pulseCharge: 1, supplies: { repair: 12, emp: 10, stasis: 0 } });
  Object.assign(state.flight.player, { hull: 28, graceTicks: seconds(2) });
  return { state, commands: holding({}, 30) };
}
