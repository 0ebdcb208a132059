// Counts sales toward the trades in hand, whether or not the mission card is leading to them.

import type { Good } from '../../content/goods';
import type { Assignment, CampaignEvent, CampaignState } from '../state';
import { nextLine, storyAssignment } from '../story/queries';
import { waitsForLines } from '../assists/queries';

/** The trades in hand, with the one under way first. A pilot who waits for lines has the story's only once told of it. */
export function tradesInHand(campaign: CampaignState): Assignment[] {
  const { attempt, pilot } = campaign;
  const story = storyAssignment(campaign);
  const told = story && (attempt?.id === story.id || !waitsForLines(campaign) || !nextLine(campaign)) ? [story] : [];
  const isUnderWay = ({ id }: Assignment): number => Number(id === attempt?.id);
  return [...told, ...pilot.contracts]
    .filter(({ job }) => job.kind === 'trade')
    .toSorted((a, b) => isUnderWay(b) - isUnderWay(a));
}

/** Where a trade's sales are kept. */
function ledgerOf({ attempt, pilot, story }: CampaignState, id: number): { sold: number } {
  if (attempt?.id === id && attempt.state.kind === 'trade') return attempt.state;
  return pilot.contracts.find((contract) => contract.id === id) ?? story;
}

export function unitsDelivered(campaign: CampaignState, { id }: Assignment): number {
  return ledgerOf(campaign, id).sold;
}

/** Shares a sale among the trades that want it here. Each unit counts for one of them. */
export function deliverGoods(campaign: CampaignState, good: Good, units: number, events: CampaignEvent[]): void {
  let unitsLeft = units;
  for (const { id, world, job } of tradesInHand(campaign)) {
    const ledger = ledgerOf(campaign, id);
    const taken = Math.min(unitsLeft, job.count - ledger.sold);
    if (world !== campaign.world || job.good !== good || taken <= 0) continue;
    ledger.sold += taken;
    unitsLeft -= taken;
    const notice = { id: 'progress', unit: 'goods', done: ledger.sold, total: job.count } as const;
    if (ledger.sold < job.count) events.push({ type: 'job', stage: 'progress', notice });
  }
}
