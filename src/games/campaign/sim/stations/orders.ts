import { refuse, type Deal } from '../command';
import type { CampaignState } from '../state';
import type { StationOrder } from './state';

export function quoteStationOrder(_campaign: CampaignState, _order: StationOrder): Deal {
  return refuse('notHere');
}
