import { refuse, type Deal } from '../command';
import type { CampaignState } from '../state';
import type { AssistOrder } from './state';

export function quoteAssistOrder(_campaign: CampaignState, _order: AssistOrder): Deal {
  return refuse('notHere');
}
