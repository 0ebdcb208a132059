// What the bots share of a player's hands: they come late, and stay where they are between thoughts.

import { NO_COMMAND, type FlightCommand } from '../sim/command';
import type { Observation } from './observation';

/** Looking is costly, so it is left to the hands to ask. */
export type BotPilot = (look: () => Observation) => FlightCommand;

/** The helm as it was, with nothing pressed again. */
export function repeatHelm({ x, y, turbo, brake }: FlightCommand): FlightCommand {
  return { ...NO_COMMAND, x, y, turbo, brake };
}
