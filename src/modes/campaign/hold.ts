import type { Good } from '../../content/goods';
import { shipOf } from '../../content/outfit';
import type { CampaignState } from './state';

/** What drones are bringing home counts already, so that they never come back to a full hold. */
export function unitsHeld({ pilot, visit }: CampaignState): number {
  return (
    Object.values(pilot.cargo).reduce((sum, units) => sum + units, 0) +
    visit.drones.reduce((sum, { load }) => sum + load, 0)
  );
}

export function roomLeft(campaign: CampaignState): number {
  return shipOf(campaign.pilot).hold - unitsHeld(campaign);
}

/** A negative number of units takes them out. */
export function stow({ pilot: { cargo } }: CampaignState, good: Good, units: number): void {
  cargo[good] = (cargo[good] ?? 0) + units;
  if (cargo[good] === 0) delete cargo[good];
}
