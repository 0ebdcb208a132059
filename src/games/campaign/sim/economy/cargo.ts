import type { Good } from '../../content/goods';
import { fittedHull } from '@/space/content/outfit';
import type { CampaignState } from '../state';
import { tuningOf } from '../../content/rulesets';

/** What drones are bringing home counts already, so that they never come back to a full hold. */
export function cargoUnits({ pilot, visit }: CampaignState): number {
  return (
    Object.values(pilot.cargo).reduce((sum, units) => sum + units, 0) +
    visit.drones.reduce((sum, { load }) => sum + load, 0)
  );
}

export function cargoRoomLeft(campaign: CampaignState): number {
  return fittedHull(campaign.pilot, tuningOf(campaign)).hold - cargoUnits(campaign);
}

/** A negative number of units takes them out. */
export function addCargo({ pilot: { cargo } }: CampaignState, good: Good, units: number): void {
  cargo[good] = (cargo[good] ?? 0) + units;
  if (cargo[good] === 0) delete cargo[good];
}
