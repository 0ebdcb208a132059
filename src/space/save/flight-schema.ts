import * as v from 'valibot';
import { PAST_LIMIT } from '@/engine/save/limits';
import { CRAFTS } from '../content/crafts';
import { FLAGSHIPS } from '../content/flagships';
import { RAIDERS } from '../content/raiders';
import { SHIPS } from '../content/ships';
import type { FlightRules } from '../sim/rules';
import { FlightSchema, type FlightState } from '../sim/state';
import { MAX_FLIGHT_WORK, MAX_SALVAGE_IN_ROCKS, salvageInRocks, workloadOf } from '../sim/workload';

function areListed(ships: readonly { model: string }[], ...tables: object[]): boolean {
  return ships.every(({ model }) => tables.some((table) => Object.hasOwn(table, model)));
}

/** A stored flight. Each ship's model must exist, which the flight's own schema cannot check: it knows no content. */
export function flightSchemaWith(own: Pick<FlightRules, 'raiders' | 'crafts'>): v.GenericSchema<unknown, FlightState> {
  return v.pipe(
    FlightSchema,
    v.check(
      ({ player, raiders, warps, crafts }) =>
        areListed([player], SHIPS) &&
        areListed([...raiders, ...warps], RAIDERS, FLAGSHIPS, own.raiders) &&
        areListed(crafts, CRAFTS, own.crafts),
    ),
    v.check(
      (flight) => salvageInRocks(flight) <= MAX_SALVAGE_IN_ROCKS && workloadOf(flight) <= MAX_FLIGHT_WORK,
      PAST_LIMIT,
    ),
  );
}

/** For a game with no hulls of its own. */
export const FlightStateSchema = flightSchemaWith({ raiders: {}, crafts: {} });
