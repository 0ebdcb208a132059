// Jobs as shop items: the notices on a station's board, and those that the pilot has in hand.

import { msg, t } from '@/engine/i18n/messages';
import { formatCount } from '@/engine/i18n/format-quantities';
import { statRow, type ItemDetails, type Offer, type Shelf } from '@/space/shop/shop-item';
import { worldName } from '@/space/text/world-names';
import type { Job } from '../../content/jobs';
import { MERIT_REWARDS } from '../../content/ranks';
import type { Chapter } from '../../content/story';
import type { Order } from '../../sim/command';
import { followStateOf } from '../../sim/guide/following';
import { assignmentsOf, jobTitleOf } from '../../sim/jobs/assignments';
import { MAX_CONTRACTS, offeredContracts } from '../../sim/jobs/contract-board';
import type { CampaignState, Contract } from '../../sim/state';
import { storyAssignment, storyPosition } from '../../sim/story/queries';
import { describeInstruction } from '../../text/guide-steps';
import { goodName, countOutOf, FOLLOW_LABELS } from '../../text/names';
import { CHAPTER_TEXT } from '../../text/story';
import { JOB_TEXT } from '../../text/story/jobs';
import { withClient } from './clients';
import { orderOffer, overviewCard, shelfOf, type Item } from './items';
import { withTradeProgress } from './trades';
import { COUNTER_PICTURES, JOB_PICTURES } from './pictures';
import { openOffer } from '../../sim/assists/offers';
import { storyGoesOn } from '../../sim/goals';
import { isSiegeOver } from '../../sim/siege/queries';

function describeJob({ kind, count, good }: Job): string {
  const brief = JOB_TEXT[kind].brief();
  return good ? t('{count} {good}. {brief}', { count, good: goodName(good), brief }) : brief;
}

function contractItem({ id, world, job, pay }: Contract, offers: Offer<Order>[]): Item {
  const { name, title } = JOB_TEXT[job.kind];
  const merit = statRow(t('Merit'), `+${MERIT_REWARDS.contract}`);
  return {
    id: String(id),
    name: title(),
    short: name(),
    picture: JOB_PICTURES[job.kind],
    text: describeJob(job),
    note: formatCount(pay),
    stats: [statRow(t('Pay'), pay), merit, statRow(t('World'), worldName(world))],
    offers,
  };
}

function followOffer(campaign: CampaignState, id: number): Offer<Order> {
  const state = followStateOf(campaign, id);
  return orderOffer(campaign, FOLLOW_LABELS[state](), { type: 'pursue', id }, state === 'none');
}

const isFollowed = (campaign: CampaignState, id: number): boolean => followStateOf(campaign, id) !== 'none';

export function offeredContractItems(campaign: CampaignState): Item[] {
  return offeredContracts(campaign).map((contract, notice) =>
    contractItem(contract, [orderOffer(campaign, t('Sign'), { type: 'sign', notice })]),
  );
}

const abandonOffer = (campaign: CampaignState, id: number): Offer<Order> =>
  orderOffer(campaign, t('Abandon'), { type: id === 0 ? 'abandon' : 'handBack', id });

export function signedContractItems(campaign: CampaignState): Item[] {
  return campaign.pilot.contracts.map((contract) => {
    const offers = [abandonOffer(campaign, contract.id), followOffer(campaign, contract.id)];
    const mark = isFollowed(campaign, contract.id) ? 'fitted' : 'owned';
    return withTradeProgress(
      withClient({ ...contractItem(contract, offers), mark }, campaign, contract),
      campaign,
      contract,
    );
  });
}

function storyItem(campaign: CampaignState, chapter: Chapter, number: number): Item {
  const assignment = storyAssignment(campaign);
  const item: Item = {
    id: '0',
    name: assignment ? describeInstruction(jobTitleOf(campaign, assignment)) : CHAPTER_TEXT[chapter.id].title(),
    short: t('Story'),
    picture: COUNTER_PICTURES.story,
    text: assignment ? describeJob(assignment.job) : t('Follow it, and the card shows the way.'),
    note: '',
    mark: isFollowed(campaign, 0) ? 'fitted' : undefined,
    stats: [statRow(t('Chapter'), number), statRow(t('World'), worldName(chapter.world))],
    offers: [...(assignment ? [abandonOffer(campaign, 0)] : []), followOffer(campaign, 0)],
  };
  return withTradeProgress(item, campaign, assignment);
}

export function contractsOverview({ pilot }: CampaignState): ItemDetails<Order> {
  const text = t(
    'Side jobs, signed at any station. Each pays salvage, and merit toward the ranks that unlock ships and guns.',
  );
  const inHand = statRow(t('In hand'), countOutOf(pilot.contracts.length, MAX_CONTRACTS));
  return overviewCard(t('Contracts'), COUNTER_PICTURES.contracts, text, [inHand, statRow(t('Merit'), pilot.merit)]);
}

/** What the story's track leads to once the story is told. */
function sequelItem(campaign: CampaignState): Item {
  return {
    id: '0',
    name: isSiegeOver(campaign) ? t('Expedition') : t('Siege'),
    short: t('Story'),
    picture: COUNTER_PICTURES.story,
    text: t('Follow it, and the card shows the way.'),
    note: '',
    mark: isFollowed(campaign, 0) ? 'fitted' : undefined,
    stats: [],
    offers: [followOffer(campaign, 0)],
  };
}

const OFFER_LABELS = { help: msg('Help'), ways: msg('Other way'), refit: msg('Refit') };

/** Adds the button that opens what is on offer for an item's assignment. */
function withOffer(campaign: CampaignState, item: Item, openHelp: (id: string) => void): Item {
  const assignment = assignmentsOf(campaign).find(({ id }) => String(id) === item.id);
  const offer = assignment && openOffer(campaign, assignment);
  if (!offer) return item;
  const open = (): void => openHelp(item.id);
  // The story's job is not under way while it has an offer, so there is nothing to abandon.
  const kept = item.offers.slice(assignment.id === 0 ? -1 : 0);
  return { ...item, offers: [{ label: OFFER_LABELS[offer.kind](), price: '', refusal: null, open }, ...kept] };
}

export function jobShelves(campaign: CampaignState, openHelp?: (id: string) => void): Shelf<Order>[] {
  const { chapter, chapterIndex } = storyPosition(campaign);
  const sequel = storyGoesOn(campaign) ? [sequelItem(campaign)] : [];
  const story = chapter ? [storyItem(campaign, chapter, chapterIndex + 1)] : sequel;
  const items = [...story, ...signedContractItems(campaign)].map((item) =>
    openHelp ? withOffer(campaign, item, openHelp) : item,
  );
  return [shelfOf(contractsOverview(campaign), items)];
}
