// The build menu: what can be built in this world, and what stands in it.

import { Hammer } from 'lucide-preact';
import {
  BUILDING_KINDS,
  CRAFTS,
  TRANSPORT_LINE_LEVELS,
  MAX_BUILDINGS,
  OUTPOST_LEVELS,
  PLATFORM_LEVELS,
  type BuildingKind,
} from '@/space/content/crafts';
import { GOODS } from '../../content/goods';
import { atLevel } from '@/space/content/outfit';
import { formatCount } from '@/engine/i18n/numbers';
import { distance } from '@/engine/sim/vector';
import { goodMinedAt, BUILDING_LEVELS, whyBuildLimitReached } from '../../sim/economy/construction';
import { worldRecordOf, type Building, type CampaignState } from '../../sim/state';
import { formatDistance } from '@/engine/i18n/format';
import { statRow, type StatRow } from '@/space/shop/shop-item';
import { orderOffer, type Shelf, type ShopItem } from './shop-item';

const PICTURES: Record<BuildingKind, string> = { outpost: 'outpost outpostDrill', platform: 'platform platformTurret' };
const DESCRIPTIONS: Record<BuildingKind, string> = {
  outpost: 'Mines a field for ever, and stores the ore. Raiders come for it.',
  platform: 'Fires on any raider in range. Put it by an outpost.',
};

function buildingStats(kind: BuildingKind, level: number, next = level): StatRow[] {
  const hull = statRow('Hull', atLevel(BUILDING_LEVELS[kind], level).hull, atLevel(BUILDING_LEVELS[kind], next).hull);
  if (kind === 'outpost') {
    const [now, after] = [atLevel(OUTPOST_LEVELS, level), atLevel(OUTPOST_LEVELS, next)];
    return [
      statRow('Ore a minute', 60 / now.secondsEach, 60 / after.secondsEach),
      statRow('Storage', now.storage, after.storage),
      hull,
    ];
  }
  const [{ gun: now }, { gun: after }] = [atLevel(PLATFORM_LEVELS, level), atLevel(PLATFORM_LEVELS, next)];
  return [
    statRow('Per second', now.damage / now.reloadSeconds, after.damage / after.reloadSeconds),
    statRow('Range', now.range, after.range),
    hull,
  ];
}

function newBuildingItem(campaign: CampaignState, kind: BuildingKind, place: (kind: BuildingKind) => void): ShopItem {
  const { price } = atLevel(BUILDING_LEVELS[kind], 1);
  const short = price - campaign.flight.kit.salvage;
  const refusal =
    whyBuildLimitReached(campaign, kind) ??
    (campaign.visit.docked ? 'Launch first' : short > 0 ? `${short} more salvage needed` : null);
  return {
    id: kind,
    name: `New ${kind}`,
    short: CRAFTS[kind].name,
    picture: PICTURES[kind],
    text: DESCRIPTIONS[kind],
    note: formatCount(price),
    stats: buildingStats(kind, 1),
    offers: [{ label: 'Choose a place', price: formatCount(price), refusal, open: () => place(kind) }],
  };
}

function transportLineItem(campaign: CampaignState): ShopItem {
  const { line } = worldRecordOf(campaign);
  const level = line?.level ?? 0;
  const [now, after] = [
    TRANSPORT_LINE_LEVELS[level - 1],
    atLevel(TRANSPORT_LINE_LEVELS, Math.min(TRANSPORT_LINE_LEVELS.length, level + 1)),
  ];
  return {
    id: 'line',
    name: 'Transport line',
    short: 'Line',
    picture: 'transport',
    text: 'Hauls your outposts’ ore and sells it, even while you are away.',
    note: line ? `L${level}` : formatCount(after.price),
    mark: line ? 'fitted' : undefined,
    level: { now: level, most: TRANSPORT_LINE_LEVELS.length },
    stats: [
      statRow('Load', now?.load ?? 0, after.load),
      statRow('Till holds', now?.till ?? 0, after.till),
      statRow('In the till', line?.till ?? 0),
    ],
    offers: [orderOffer(campaign, line ? 'Upgrade' : 'Open the line', { type: 'line' })],
  };
}

function buildingItem(campaign: CampaignState, building: Building): ShopItem {
  const { id, kind, level, stock } = building;
  const { name } = CRAFTS[kind];
  const ruined = building.hull === 0;
  const most = BUILDING_LEVELS[kind].length;
  const doing = ruined
    ? 'In ruins.'
    : kind === 'outpost'
      ? `Holds ${stock} ${GOODS[goodMinedAt(campaign, building)].name}.`
      : 'On guard.';
  return {
    id: String(id),
    name,
    short: name,
    picture: PICTURES[kind],
    text: `${doing} ${formatDistance(distance(building, campaign.flight.player))} away.`,
    note: ruined ? 'Ruin' : `L${level}`,
    mark: ruined ? 'owned' : 'fitted',
    level: { now: level, most },
    stats: buildingStats(kind, level, ruined ? level : Math.min(most, level + 1)),
    offers: [
      orderOffer(campaign, 'Dismantle', { type: 'dismantle', id }),
      orderOffer(campaign, ruined ? 'Rebuild' : 'Upgrade', { type: 'upgrade', id }),
    ],
  };
}

export function buildShelves(campaign: CampaignState, place: (kind: BuildingKind) => void): Shelf[] {
  const { buildings } = worldRecordOf(campaign);
  const stats = BUILDING_KINDS.map((kind) =>
    statRow(
      `${CRAFTS[kind].name}s`,
      `${buildings.filter((one) => one.kind === kind).length} of ${MAX_BUILDINGS[kind]}`,
    ),
  );
  const overview = {
    name: 'Build',
    picture: Hammer,
    text: 'An outpost mines, a platform guards it, and a line sells the ore.',
    stats,
    offers: [],
  };
  const plans = BUILDING_KINDS.map((kind) => newBuildingItem(campaign, kind, place));
  return [
    {
      name: 'Build',
      overview,
      items: [...plans, transportLineItem(campaign), ...buildings.map((building) => buildingItem(campaign, building))],
    },
  ];
}
