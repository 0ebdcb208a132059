import type { BotSkill } from '@/engine/sim/bot-skill';
import type { Controller } from '@/engine/sim/game';
import { TURN } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { offset, ORIGIN } from '@/engine/sim/vector';
import { NO_COMMAND, quantiseStick, type FlightCommand } from '../sim/command';
import type { FlightScene } from '../sim/scene';
import { AVERAGE, createSkilledPilot, EXPERT } from './skilled';
import type { BotPilot } from './pilot';
import { createNovicePilot } from './novice';
import { observe, type Tactics, type WithheldKnowledge } from './observation';

const LAP_TICKS = seconds(5);

function createCirclingPilot(): BotPilot {
  let ticks = 0;
  return () => ({ ...NO_COMMAND, ...quantiseStick(offset(ORIGIN, (TURN * ticks++) / LAP_TICKS, 1)) });
}

export const PILOT_FACTORIES: Record<BotSkill, (seed: number) => BotPilot> = {
  idle: () => () => NO_COMMAND,
  circler: createCirclingPilot,
  novice: createNovicePilot,
  average: (seed) => createSkilledPilot(AVERAGE, seed),
  expert: (seed) => createSkilledPilot(EXPERT, seed),
};

/** A bot for any game built on the flight. Its pilot gets an observation of the scene, never the state. */
export function flightBot<State>(
  skill: BotSkill,
  seed: number,
  sceneOf: (state: State) => FlightScene,
  { withheld, tactics }: { withheld?: WithheldKnowledge; tactics?: Tactics } = {},
): Controller<State, FlightCommand> {
  const pilot = PILOT_FACTORIES[skill](seed);
  return (state) => pilot(() => observe(sceneOf(state), withheld, tactics));
}
