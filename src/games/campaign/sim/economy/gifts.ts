import { slotsFor, type Fitting } from '@/space/content/outfit';
import { fittingPrices } from '../../content/economy';
import { tuningOf } from '../../content/rulesets';
import type { CampaignEvent, CampaignState } from '../state';

/** A gift raises what is owned already by a level. It is fitted if there is room. */
export function giveFitting(campaign: CampaignState, gift: Fitting, events: CampaignEvent[]): void {
  const { pilot } = campaign;
  const { taken, size } = slotsFor(pilot, gift, tuningOf(campaign));
  pilot.owned[gift] = Math.min(fittingPrices(gift, tuningOf(campaign)).length, (pilot.owned[gift] ?? 0) + 1);
  if (taken.includes(gift)) return;
  if (taken.length < size) pilot.fitted.push(gift);
  else events.push({ type: 'notice', notice: { id: 'stored', fitting: gift } });
}
