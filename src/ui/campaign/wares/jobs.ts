// Jobs as wares: the notices on a station's board, and those that the pilot has in hand.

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
import { GOODS } from '../../../content/goods';
import { JOBS, type JobKind } from '../../../content/jobs';
import { MERITS } from '../../../content/ranks';
import { CHAPTERS } from '../../../content/story';
import { worldAt } from '../../../content/worlds';
import { formatCount } from '../../../core/counts';
import { MOST_CONTRACTS, noticesOf } from '../../../modes/campaign/board';
import { titleOf } from '../../../modes/campaign/errands';
import { storyErrand } from '../../../modes/campaign/script';
import type { CampaignState, Contract } from '../../../modes/campaign/state';
import { ICONS } from '../icons';
import { figure } from '../../shop/ware';
import { offer, type Card, type Offer, type Shelf, type Ware } from './ware';

export const JOB_LOOKS: Readonly<Record<JobKind, readonly [LucideIcon, string]>> = {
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
  escort: [ICONS.formation, 'friend'],
  flagship: [Skull, 'hostile'],
  lure: [Fish, 'hostile'],
};

export function isLedByStory({ pilot }: CampaignState): boolean {
  return pilot.following === 'story' && pilot.contractId === 0;
}

function contractWare(contract: Contract, offers: Offer[]): Ware {
  const { id, world, job, pay } = contract;
  const { name, how } = JOBS[job.kind];
  const [picture, tone] = JOB_LOOKS[job.kind];
  return {
    id: String(id),
    name: titleOf(contract),
    short: name,
    picture,
    tone: `var(--${tone})`,
    text: job.good ? `${job.count} ${GOODS[job.good].name}. ${how}` : how,
    note: formatCount(pay),
    figures: [figure('Pay', pay), figure('Merit', `+${MERITS.contract}`), figure('World', worldAt(world).name)],
    offers,
  };
}

function leadOffer(campaign: CampaignState, id: number, leading: boolean): Offer {
  return { ...offer(campaign, leading ? 'Following' : 'Follow', { type: 'pursue', id }), main: !leading };
}

export function noticeWares(campaign: CampaignState): Ware[] {
  return noticesOf(campaign).map((contract, notice) =>
    contractWare(contract, [offer(campaign, 'Sign', { type: 'sign', notice })]),
  );
}

export function heldWares(campaign: CampaignState): Ware[] {
  const { contracts, contractId } = campaign.pilot;
  return contracts.map((contract) => {
    const { id } = contract;
    const offers = [offer(campaign, 'Abandon', { type: 'abandon', id }), leadOffer(campaign, id, id === contractId)];
    return { ...contractWare(contract, offers), mark: id === contractId ? 'fitted' : 'owned' };
  });
}

function storyWares(campaign: CampaignState): Ware[] {
  const { story } = campaign;
  const [chapter, errand, leading] = [CHAPTERS[story.chapter], storyErrand(story), isLedByStory(campaign)];
  if (!chapter) return [];
  const stop = errand ? [offer(campaign, 'Abandon', { type: 'abandon', id: 0 })] : [];
  return [
    {
      id: '0',
      name: errand ? titleOf(errand) : chapter.title,
      short: 'Story',
      picture: ICONS.log,
      tone: 'var(--goal)',
      text: errand ? JOBS[errand.job.kind].how : 'Follow it, and the card shows the way.',
      note: '',
      mark: leading ? 'fitted' : undefined,
      figures: [figure('Chapter', story.chapter + 1), figure('World', worldAt(chapter.world).name)],
      offers: [...stop, leadOffer(campaign, 0, leading)],
    },
  ];
}

export function contractsOverview({ pilot }: CampaignState): Card {
  return {
    name: 'Contracts',
    picture: ICONS.jobs,
    text: 'Side jobs, signed at any station. Each pays salvage, and merit toward the ranks that unlock ships and guns.',
    figures: [figure('In hand', `${pilot.contracts.length} of ${MOST_CONTRACTS}`), figure('Merit', pilot.merit)],
    offers: [],
  };
}

export function jobShelves(campaign: CampaignState): Shelf[] {
  const wares = [...storyWares(campaign), ...heldWares(campaign)];
  return [{ name: 'Jobs', overview: contractsOverview(campaign), wares }];
}
