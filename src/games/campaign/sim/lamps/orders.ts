import { refuse, type Deal, type DockKey } from '../command';
import type { CampaignState } from '../state';
import type { LampOrder } from './state';

export function quoteLampOrder(_campaign: CampaignState, _order: LampOrder): Deal {
  return refuse('notHere');
}

/** What the dock key does here, if anything. */
export function lampDockAction(_campaign: CampaignState): DockKey | undefined {
  return undefined;
}
