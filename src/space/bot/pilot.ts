import { NO_COMMAND, type FlightCommand } from '../sim/command';
import type { Observation } from './observation';

/** Gives one command a tick. Observing is costly, so a pilot calls `look` only when it decides afresh. */
export type BotPilot = (look: () => Observation) => FlightCommand;

/** Holds a command's stick, turbo and brake, without pressing its other buttons again. */
export function repeatHelm({ x, y, turbo, brake }: FlightCommand): FlightCommand {
  return { ...NO_COMMAND, x, y, turbo, brake };
}
