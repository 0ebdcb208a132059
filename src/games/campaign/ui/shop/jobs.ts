// Jobs as shop items: the notices on a station's board, and those that the pilot has in hand.

import * as icons from 'lucide-preact';
import { t } from '@/engine/i18n/messages';
import { formatCount } from '@/engine/i18n/format-quantities';
import { ACTION_ICONS } from '@/engine/ui/action-icons';
import { statRow, type ItemDetails, type Offer, type Shelf } from '@/space/shop/shop-item';
import { worldName } from '@/space/text/world-names';
import type { JobKind } from '../../content/jobs';
import { MERIT_REWARDS } from '../../content/ranks';
import type { Chapter } from '../../content/story';
import type { Order } from '../../sim/command';
import { leadingTrack } from '../../sim/goals';
import { jobTitleOf } from '../../sim/jobs/assignments';
import { MAX_CONTRACTS, offeredContracts } from '../../sim/jobs/contract-board';
import type { CampaignState, Contract } from '../../sim/state';
import { storyAssignment, storyPosition } from '../../sim/story/queries';
import { describeInstruction } from '../../text/guide-steps';
import { goodName, countOutOf } from '../../text/names';
import { CHAPTER_TEXT } from '../../text/story';
import { JOB_TEXT } from '../../text/story/jobs';
import { orderOffer, overviewCard, shelfOf, type Item } from './items';

/** Each kind's icon, and the name of its CSS colour. */
export const JOB_ICONS: Readonly<Record<JobKind, readonly [icons.LucideIcon, string]>> = {
  survey: [icons.RadioTower, 'friend'],
  hunt: [icons.Crosshair, 'hostile'],
  mine: [icons.Pickaxe, 'health'],
  scan: [icons.ScanSearch, 'friend'],
  courier: [icons.Mail, 'goal'],
  recover: [icons.Anchor, 'health'],
  defend: [icons.Shield, 'friend'],
  race: [icons.Flag, 'goal'],
  elite: [icons.Crown, 'hostile'],
  trade: [icons.ArrowLeftRight, 'goal'],
  escort: [ACTION_ICONS.formation, 'friend'],
  flagship: [icons.Skull, 'hostile'],
  lure: [icons.Fish, 'hostile'],
};

function contractItem({ id, world, job, pay }: Contract, offers: Offer<Order>[]): Item {
  const { name, title, brief } = JOB_TEXT[job.kind];
  const [picture, tone] = JOB_ICONS[job.kind];
  const merit = statRow(t('Merit'), `+${MERIT_REWARDS.contract}`);
  return {
    id: String(id),
    name: title(),
    short: name(),
    picture,
    tone: `var(--${tone})`,
    text: job.good
      ? t('{count} {good}. {brief}', { count: job.count, good: goodName(job.good), brief: brief() })
      : brief(),
    note: formatCount(pay),
    stats: [statRow(t('Pay'), pay), merit, statRow(t('World'), worldName(world))],
    offers,
  };
}

function followOffer(campaign: CampaignState, id: number, leading: boolean): Offer<Order> {
  return orderOffer(campaign, leading ? t('Following') : t('Follow'), { type: 'pursue', id }, !leading);
}

export function offeredContractItems(campaign: CampaignState): Item[] {
  return offeredContracts(campaign).map((contract, notice) =>
    contractItem(contract, [orderOffer(campaign, t('Sign'), { type: 'sign', notice })]),
  );
}

const abandonOffer = (campaign: CampaignState, id: number): Offer<Order> =>
  orderOffer(campaign, t('Abandon'), { type: 'abandon', id });

export function signedContractItems(campaign: CampaignState): Item[] {
  return campaign.pilot.contracts.map((contract) => {
    const leading = contract.id === campaign.pilot.contractId;
    const offers = [abandonOffer(campaign, contract.id), followOffer(campaign, contract.id, leading)];
    return { ...contractItem(contract, offers), mark: leading ? 'fitted' : 'owned' };
  });
}

function storyItem(campaign: CampaignState, chapter: Chapter, number: number): Item {
  const [assignment, leading] = [storyAssignment(campaign), leadingTrack(campaign) === 'story'];
  return {
    id: '0',
    name: assignment ? describeInstruction(jobTitleOf(campaign, assignment)) : CHAPTER_TEXT[chapter.id].title(),
    short: t('Story'),
    picture: ACTION_ICONS.log,
    tone: 'var(--goal)',
    text: assignment ? JOB_TEXT[assignment.job.kind].brief() : t('Follow it, and the card shows the way.'),
    note: '',
    mark: leading ? 'fitted' : undefined,
    stats: [statRow(t('Chapter'), number), statRow(t('World'), worldName(chapter.world))],
    offers: [...(assignment ? [abandonOffer(campaign, 0)] : []), followOffer(campaign, 0, leading)],
  };
}

export function contractsOverview({ pilot }: CampaignState): ItemDetails<Order> {
  const text = t(
    'Side jobs, signed at any station. Each pays salvage, and merit toward the ranks that unlock ships and guns.',
  );
  const inHand = statRow(t('In hand'), countOutOf(pilot.contracts.length, MAX_CONTRACTS));
  return overviewCard(t('Contracts'), ACTION_ICONS.jobs, text, [inHand, statRow(t('Merit'), pilot.merit)]);
}

export function jobShelves(campaign: CampaignState): Shelf<Order>[] {
  const { chapter, chapterIndex } = storyPosition(campaign);
  const story = chapter ? [storyItem(campaign, chapter, chapterIndex + 1)] : [];
  return [shelfOf(contractsOverview(campaign), [...story, ...signedContractItems(campaign)])];
}
