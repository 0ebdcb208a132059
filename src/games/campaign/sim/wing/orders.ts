import { refuse, type Deal } from '../command';
import type { CampaignState } from '../state';
import type { WingOrder } from './state';

export function quoteWingOrder(_campaign: CampaignState, _order: WingOrder): Deal {
  return refuse('notHere');
}
