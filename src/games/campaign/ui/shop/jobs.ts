// Jobs as shop items: the notices on a station's board, and those that the pilot has in hand.

import {
  Anchor,
  ArrowLeftRight,
  Crosshair,
  Crown,
  Fish,
  Flag,
  Mail,
  Pickaxe,
  RadioTower,
  ScanSearch,
  Shield,
  Skull,
  type LucideIcon,
} from 'lucide-preact';
import { GOODS } from '../../content/goods';
import { type JobKind } from '../../content/jobs';
import { MERIT_REWARDS } from '../../content/ranks';
import { worldAt } from '@/space/content/worlds';
import { formatCount } from '@/engine/i18n/numbers';
import { MAX_CONTRACTS, offeredContracts } from '../../sim/jobs/contract-board';
import { assignmentTitle } from '../../sim/jobs/assignments';
import { storyPosition, storyAssignment } from '../../sim/story/queries';
import type { CampaignState, Contract } from '../../sim/state';
import { ACTION_ICONS } from '@/engine/ui/action-icons';
import { statRow } from '@/space/shop/shop-item';
import { orderOffer, type ItemDetails, type Offer, type Shelf, type ShopItem } from './shop-item';
import { CHAPTER_TEXT } from '../../text/story';
import { JOB_TEXT } from '../../text/story/jobs';

export const JOB_ICONS: Readonly<Record<JobKind, readonly [LucideIcon, string]>> = {
  survey: [RadioTower, 'friend'],
  hunt: [Crosshair, 'hostile'],
  mine: [Pickaxe, 'health'],
  scan: [ScanSearch, 'friend'],
  courier: [Mail, 'goal'],
  recover: [Anchor, 'health'],
  defend: [Shield, 'friend'],
  race: [Flag, 'goal'],
  elite: [Crown, 'hostile'],
  trade: [ArrowLeftRight, 'goal'],
  escort: [ACTION_ICONS.formation, 'friend'],
  flagship: [Skull, 'hostile'],
  lure: [Fish, 'hostile'],
};

export function isFollowingStory({ pilot }: CampaignState): boolean {
  return pilot.following === 'story' && pilot.contractId === 0;
}

function contractItem(campaign: CampaignState, contract: Contract, offers: Offer[]): ShopItem {
  const { id, world, job, pay } = contract;
  const { name, brief } = JOB_TEXT[job.kind];
  const [picture, tone] = JOB_ICONS[job.kind];
  return {
    id: String(id),
    name: assignmentTitle(campaign, contract),
    short: name(),
    picture,
    tone: `var(--${tone})`,
    text: job.good ? `${job.count} ${GOODS[job.good].name}. ${brief()}` : brief(),
    note: formatCount(pay),
    stats: [statRow('Pay', pay), statRow('Merit', `+${MERIT_REWARDS.contract}`), statRow('World', worldAt(world).name)],
    offers,
  };
}

function followOffer(campaign: CampaignState, id: number, leading: boolean): Offer {
  return { ...orderOffer(campaign, leading ? 'Following' : 'Follow', { type: 'pursue', id }), main: !leading };
}

export function offeredContractItems(campaign: CampaignState): ShopItem[] {
  return offeredContracts(campaign).map((contract, notice) =>
    contractItem(campaign, contract, [orderOffer(campaign, 'Sign', { type: 'sign', notice })]),
  );
}

export function signedContractItems(campaign: CampaignState): ShopItem[] {
  const { contracts, contractId } = campaign.pilot;
  return contracts.map((contract) => {
    const { id } = contract;
    const offers = [
      orderOffer(campaign, 'Abandon', { type: 'abandon', id }),
      followOffer(campaign, id, id === contractId),
    ];
    return { ...contractItem(campaign, contract, offers), mark: id === contractId ? 'fitted' : 'owned' };
  });
}

function storyItems(campaign: CampaignState): ShopItem[] {
  const { chapter, chapterIndex } = storyPosition(campaign);
  const [assignment, leading] = [storyAssignment(campaign), isFollowingStory(campaign)];
  if (!chapter) return [];
  const stop = assignment ? [orderOffer(campaign, 'Abandon', { type: 'abandon', id: 0 })] : [];
  return [
    {
      id: '0',
      name: assignment ? assignmentTitle(campaign, assignment) : CHAPTER_TEXT[chapter.id].title(),
      short: 'Story',
      picture: ACTION_ICONS.log,
      tone: 'var(--goal)',
      text: assignment ? JOB_TEXT[assignment.job.kind].brief() : 'Follow it, and the card shows the way.',
      note: '',
      mark: leading ? 'fitted' : undefined,
      stats: [statRow('Chapter', chapterIndex + 1), statRow('World', worldAt(chapter.world).name)],
      offers: [...stop, followOffer(campaign, 0, leading)],
    },
  ];
}

export function contractsOverview({ pilot }: CampaignState): ItemDetails {
  return {
    name: 'Contracts',
    picture: ACTION_ICONS.jobs,
    text: 'Side jobs, signed at any station. Each pays salvage, and merit toward the ranks that unlock ships and guns.',
    stats: [statRow('In hand', `${pilot.contracts.length} of ${MAX_CONTRACTS}`), statRow('Merit', pilot.merit)],
    offers: [],
  };
}

export function jobShelves(campaign: CampaignState): Shelf[] {
  const items = [...storyItems(campaign), ...signedContractItems(campaign)];
  return [{ name: 'Jobs', overview: contractsOverview(campaign), items }];
}
