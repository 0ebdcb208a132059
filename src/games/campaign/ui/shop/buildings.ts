// The build menu: what can be built in this world, and what stands in it.

import { t } from '@/engine/i18n/messages';
import { formatCount } from '@/engine/i18n/format-quantities';
import { atLevel } from '@/space/content/outfit';
import { statRow, type StatRow, type Shelf } from '@/space/shop/shop-item';
import {
  BUILDING_KINDS,
  TRANSPORT_LINE_LEVELS,
  MAX_BUILDINGS,
  OUTPOST_LEVELS,
  PLATFORM_LEVELS,
  BUILDING_LEVELS,
  buildingLevel,
  type BuildingKind,
} from '../../content/economy';
import { hasFeature } from '../../content/rulesets';
import type { Order } from '../../sim/command';
import { whyCannotPlace, buildingCount } from '../../sim/economy/construction';
import { isFeedingLamp } from '../../sim/lamps/deliveries';
import { oreWanted } from '../../sim/lamps/queries';
import { worldRecordOf, type Building, type CampaignState } from '../../sim/state';
import { BUILDING_TEXT, craftName, countOutOf } from '../../text/names';
import { describeBuilding } from '../../text/places';
import { describeRefusal } from '../../text/refusals';
import { CampaignHudStore } from '../hud-store';
import { feedOffer } from '../lamps/feed-offer';
import { orderOffer, overviewCard, shelfOf, type Item } from './items';
import { COUNTER_PICTURES, WORKS_PICTURES } from './pictures';

function buildingStats(kind: BuildingKind, level: number, next = level): StatRow[] {
  const hull = statRow(t('Hull'), buildingLevel(kind, level).hull, buildingLevel(kind, next).hull);
  if (kind === 'outpost') {
    const [now, after] = [atLevel(OUTPOST_LEVELS, level), atLevel(OUTPOST_LEVELS, next)];
    const rate = statRow(t('Ore a minute'), 60 / now.secondsEach, 60 / after.secondsEach);
    return [rate, statRow(t('Storage'), now.storage, after.storage), hull];
  }
  const [{ gun: now }, { gun: after }] = [atLevel(PLATFORM_LEVELS, level), atLevel(PLATFORM_LEVELS, next)];
  const rate = statRow(t('Per second'), now.damage / now.reloadSeconds, after.damage / after.reloadSeconds);
  return [rate, statRow(t('Range'), now.range, after.range), hull];
}

function newBuildingItem(store: CampaignHudStore, kind: BuildingKind): Item {
  const price = formatCount(buildingLevel(kind).price);
  const why = whyCannotPlace(store.read(), kind);
  const refusal = why && describeRefusal(why);
  return {
    id: kind,
    name: BUILDING_TEXT[kind].new(),
    short: craftName(kind),
    picture: WORKS_PICTURES[kind],
    text: BUILDING_TEXT[kind].description(),
    note: price,
    stats: buildingStats(kind, 1),
    offers: [{ label: t('Choose a place'), price, refusal, open: () => store.startPlacing(kind) }],
  };
}

function transportLineItem(campaign: CampaignState): Item {
  const { line } = worldRecordOf(campaign);
  const [level, max] = [line?.level ?? 0, TRANSPORT_LINE_LEVELS.length];
  const [now, after] = [TRANSPORT_LINE_LEVELS[level - 1], atLevel(TRANSPORT_LINE_LEVELS, Math.min(max, level + 1))];
  const canFeed = line !== null && hasFeature(campaign, 'lamps') && oreWanted(campaign, campaign.world) > 0;
  const feeding = isFeedingLamp(campaign, campaign.world);
  return {
    id: 'line',
    name: t('Transport line'),
    short: t('Line'),
    picture: WORKS_PICTURES.line,
    text: feeding
      ? t('Hauls your outposts’ ore to the great lamp, even while you are away.')
      : t('Hauls your outposts’ ore and sells it, even while you are away.'),
    note: line ? t('L{level}', { level }) : formatCount(after.price),
    mark: line ? 'fitted' : undefined,
    level: { now: level, max },
    stats: [
      statRow(t('Load'), now?.load ?? 0, after.load),
      statRow(t('Till holds'), now?.till ?? 0, after.till),
      statRow(t('In the till'), line?.till ?? 0),
    ],
    offers: [
      ...(line ? [orderOffer(campaign, t('Dismantle'), { type: 'closeLine' })] : []),
      ...(canFeed ? [feedOffer(campaign)] : []),
      orderOffer(campaign, line ? t('Upgrade') : t('Open the line'), { type: 'line' }),
    ],
  };
}

function buildingItem(campaign: CampaignState, building: Building): Item {
  const { id, kind, level } = building;
  const [ruined, max] = [building.hull === 0, BUILDING_LEVELS[kind].length];
  return {
    id: String(id),
    name: craftName(kind),
    short: craftName(kind),
    picture: WORKS_PICTURES[kind],
    text: describeBuilding(campaign, building),
    note: ruined ? t('Ruin') : t('L{level}', { level }),
    mark: ruined ? 'owned' : 'fitted',
    level: { now: level, max },
    stats: buildingStats(kind, level, ruined ? level : Math.min(max, level + 1)),
    offers: [
      orderOffer(campaign, t('Dismantle'), { type: 'dismantle', id }),
      orderOffer(campaign, ruined ? t('Rebuild') : t('Upgrade'), { type: 'upgrade', id }),
    ],
  };
}

export function buildShelves(store: CampaignHudStore): Shelf<Order>[] {
  const campaign = store.read();
  const stats = BUILDING_KINDS.map((kind) =>
    statRow(BUILDING_TEXT[kind].plural(), countOutOf(buildingCount(campaign, kind), MAX_BUILDINGS[kind])),
  );
  const text = t('An outpost mines, a platform guards it, and a line sells the ore.');
  const built = worldRecordOf(campaign).buildings.map((building) => buildingItem(campaign, building));
  const items = [...BUILDING_KINDS.map((kind) => newBuildingItem(store, kind)), transportLineItem(campaign), ...built];
  return [shelfOf(overviewCard(t('Build'), COUNTER_PICTURES.build, text, stats), items)];
}
