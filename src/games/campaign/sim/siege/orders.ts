import { refuse, type Deal, type DockKey } from '../command';
import type { CampaignState } from '../state';
import type { SiegeOrder } from './state';

export function quoteSiegeOrder(_campaign: CampaignState, _order: SiegeOrder): Deal {
  return refuse('notHere');
}

/** What the dock key does here, if anything. */
export function siegeDockAction(_campaign: CampaignState): DockKey | undefined {
  return undefined;
}
