// The station's shelf of wingmen: who has joined, who flies, and who can be hired here.

import { formatCount } from '@/engine/i18n/format-quantities';
import { t } from '@/engine/i18n/messages';
import { statRow, type Offer, type Shelf } from '@/space/shop/shop-item';
import { worldName } from '@/space/text/world-names';
import { HIRES, LEVEL_EXPERIENCE, WING_PLACES, WINGMAN_IDS, type WingmanId } from '../../content/wing/pilots';
import type { Order } from '../../sim/command';
import type { CampaignState } from '../../sim/state';
import { crewOf, forHireHere, fullHullOf, levelOf, wingSize } from '../../sim/wing/queries';
import { WINGMAN_GUESTS } from '../../text/wing/guests';
import { WINGMAN_TEXT } from '../../text/wing/lines';
import type { CampaignHudStore } from '../hud-store';
import { orderOffer, overviewCard, shelfOf, type Item } from '../shop/items';
import { CREW_PICTURE, wingmanPicture } from './pictures';

function offerFor(campaign: CampaignState, id: WingmanId): Offer<Order> {
  const { crew, chosen } = campaign.wing;
  if (!crew[id]) return orderOffer(campaign, t('Hire'), { type: 'wing', action: 'hire', id });
  if (chosen.includes(id)) return orderOffer(campaign, t('Stay ashore'), { type: 'wing', action: 'rest', id });
  return orderOffer(campaign, t('Fly with me'), { type: 'wing', action: 'choose', id });
}

function crewItem(campaign: CampaignState, id: WingmanId): Item {
  const { crew, chosen } = campaign.wing;
  const { trade, habit, shortHabit } = WINGMAN_TEXT[id];
  const name = WINGMAN_GUESTS[id].name();
  const level = levelOf(campaign, id);
  const flies = chosen.includes(id);
  const displaced = !flies && chosen.length === WING_PLACES ? chosen[0] : undefined;
  const nextLevelAt = LEVEL_EXPERIENCE[level];
  const member = crew[id];
  return {
    id,
    name: t('{name}, {trade}', { name, trade: trade() }),
    short: name,
    picture: wingmanPicture(id),
    text: habit(),
    hint: displaced && t('Takes the place of {name}.', { name: WINGMAN_GUESTS[displaced].name() }),
    note: !member ? formatCount(HIRES[id]?.price ?? 0) : flies ? t('Flying') : shortHabit(),
    mark: flies ? 'fitted' : member && 'owned',
    level: { now: level, max: LEVEL_EXPERIENCE.length },
    stats: [
      statRow(t('Hull'), fullHullOf(campaign, id)),
      ...(member && nextLevelAt ? [statRow(t('Kills to next level'), nextLevelAt - member.experience)] : []),
    ],
    offers: [offerFor(campaign, id)],
  };
}

export function crewShelves(store: CampaignHudStore): Shelf<Order>[] {
  const campaign = store.read();
  const crew = crewOf(campaign);
  const text =
    crew.length === 0
      ? t('Nobody flies with you yet. A pilot is lost in every world, and a few can be hired.')
      : t('Two can fly with you. They learn from every fight, and one who is beaten is back when you dock.');
  const stats = [
    statRow(t('On your wing'), `${wingSize(campaign)}/${WING_PLACES}`),
    statRow(t('In your crew'), `${crew.length}/${WINGMAN_IDS.length}`),
  ];
  const nextHire = WINGMAN_IDS.flatMap((id) => (crew.includes(id) ? [] : (HIRES[id] ?? []))).at(0);
  const hint = nextHire && t('A pilot is for hire at {world}.', { world: worldName(nextHire.world) });
  const items = [...forHireHere(campaign), ...crew].map((id) => crewItem(campaign, id));
  return [shelfOf({ ...overviewCard(t('Crew'), CREW_PICTURE, text, stats), hint }, items)];
}
