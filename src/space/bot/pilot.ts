// What the bots share of a player's hands: they come late, and stay where they are between thoughts.

import { seconds } from '@/engine/sim/ticks';
import { NO_COMMAND, type FlightCommand } from '../sim/command';
import type { Observation } from './observation';

export const REACTION_TICKS = seconds(0.3);

/** Looking is costly, so it is left to the hands to ask. */
export type BotPilot = (look: () => Observation) => FlightCommand;

/** Gives back each command a reaction's time after it is given, and `idle` until then. */
export function createReactionDelay<Command>(idle: Command): (command: Command) => Command {
  const pending = Array.from({ length: REACTION_TICKS }, () => idle);
  return (command) => {
    pending.push(command);
    return pending.shift() ?? idle;
  };
}

/** The helm as it was, with nothing pressed again. */
export function repeatHelm({ x, y, turbo, brake }: FlightCommand): FlightCommand {
  return { ...NO_COMMAND, x, y, turbo, brake };
}
