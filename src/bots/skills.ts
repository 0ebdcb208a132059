import type { Controller } from '../core/game';
import { TURN } from '../core/maths';
import { seconds } from '../core/time';
import { offset, ORIGIN } from '../core/vector';
import { NO_COMMAND, quantiseStick, type FlightCommand } from '../flight/command';
import type { FlightScene } from '../flight/scene';
import { createExpertPilot } from './expert';
import type { BotPilot } from './hands';
import { createNovicePilot } from './novice';
import { observe, type WithheldKnowledge } from './sight';

export const BOT_SKILLS = ['idle', 'circler', 'novice', 'expert'] as const;
export type BotSkill = (typeof BOT_SKILLS)[number];

const LAP_TICKS = seconds(5);

function createCirclingPilot(): BotPilot {
  let ticks = 0;
  return () => ({ ...NO_COMMAND, ...quantiseStick(offset(ORIGIN, (TURN * ticks++) / LAP_TICKS, 1)) });
}

export const PILOT_FACTORIES: Record<BotSkill, (seed: number) => BotPilot> = {
  idle: () => () => NO_COMMAND,
  circler: createCirclingPilot,
  novice: createNovicePilot,
  expert: createExpertPilot,
};

/** A bot for any mode of the flight. It is handed a sight of the scene, and never the state. */
export function flightBot<State>(
  skill: BotSkill,
  seed: number,
  sceneOf: (state: State) => FlightScene,
  blindness?: WithheldKnowledge,
): Controller<State, FlightCommand> {
  const pilot = PILOT_FACTORIES[skill](seed);
  return (state) => pilot(() => observe(sceneOf(state), blindness));
}
