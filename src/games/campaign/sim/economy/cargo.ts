import type { Good } from '../../content/goods';
import { pilotHull, type CampaignState } from '../state';

/** The units in the hold. What drones are bringing home counts already, so that they never come back to a full one. */
export function cargoUnits({ pilot, visit }: CampaignState): number {
  const loads = [...Object.values(pilot.cargo), ...visit.drones.map(({ load }) => load)];
  return loads.reduce((sum, units) => sum + units, 0);
}

export function cargoRoomLeft(campaign: CampaignState): number {
  return pilotHull(campaign).hold - cargoUnits(campaign);
}

/** A negative number of units takes them out. */
export function addCargo({ pilot: { cargo } }: CampaignState, good: Good, units: number): void {
  cargo[good] = (cargo[good] ?? 0) + units;
  if (cargo[good] === 0) delete cargo[good];
}
