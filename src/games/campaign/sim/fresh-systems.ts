// The first state of each system, for a new campaign and for one that was saved before the system existed.

import type * as v from 'valibot';
import type { SystemsSchema, WorldVisit } from './state';
import { newDiscovery, newDiscoveryVisit } from './discovery/state';
import { newWing, newWingVisit } from './wing/state';
import { newStations, newStationVisit } from './stations/state';
import { newLamps, newLampVisit } from './lamps/state';
import { newSiege, newSiegeVisit } from './siege/state';
import { newAssists, newAssistVisit } from './assists/state';

export function newSystems(): v.InferOutput<typeof SystemsSchema> {
  return {
    discovery: newDiscovery(),
    wing: newWing(),
    stations: newStations(),
    lamps: newLamps(),
    siege: newSiege(),
    assists: newAssists(),
  };
}

export function newSystemVisits(): Pick<
  WorldVisit,
  'encounter' | 'discovery' | 'wing' | 'stations' | 'lamps' | 'battle' | 'assists'
> {
  return {
    encounter: null,
    discovery: newDiscoveryVisit(),
    wing: newWingVisit(),
    stations: newStationVisit(),
    lamps: newLampVisit(),
    battle: newSiegeVisit(),
    assists: newAssistVisit(),
  };
}
