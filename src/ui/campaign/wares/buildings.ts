// The build menu: what can be built in this world, and what stands in it.

import { Hammer } from 'lucide-preact';
import {
  BUILDING_KINDS,
  CRAFTS,
  LINES,
  MOST_BUILDINGS,
  OUTPOSTS,
  PLATFORMS,
  type BuildingKind,
} from '../../../content/crafts';
import { GOODS } from '../../../content/goods';
import { atLevel } from '../../../content/outfit';
import { formatCount } from '../../../core/counts';
import { distance } from '../../../core/vector';
import { goodOf, LEVELS, whyNoMore } from '../../../modes/campaign/building';
import { recordOf, type Building, type CampaignState } from '../../../modes/campaign/state';
import { formatDistance } from '../../format';
import { figure, type Figure } from '../../shop/ware';
import { offer, type Shelf, type Ware } from './ware';

const PICTURES: Record<BuildingKind, string> = { outpost: 'outpost outpostDrill', platform: 'platform platformTurret' };
const TEXTS: Record<BuildingKind, string> = {
  outpost: 'Mines a field for ever, and stores the ore. Raiders come for it.',
  platform: 'Fires on any raider in range. Put it by an outpost.',
};

function figuresOf(kind: BuildingKind, level: number, next = level): Figure[] {
  const hull = figure('Hull', atLevel(LEVELS[kind], level).hull, atLevel(LEVELS[kind], next).hull);
  if (kind === 'outpost') {
    const [now, after] = [atLevel(OUTPOSTS, level), atLevel(OUTPOSTS, next)];
    return [
      figure('Ore a minute', 60 / now.secondsEach, 60 / after.secondsEach),
      figure('Storage', now.storage, after.storage),
      hull,
    ];
  }
  const [{ gun: now }, { gun: after }] = [atLevel(PLATFORMS, level), atLevel(PLATFORMS, next)];
  return [
    figure('Per second', now.damage / now.reloadSeconds, after.damage / after.reloadSeconds),
    figure('Range', now.range, after.range),
    hull,
  ];
}

function planWare(campaign: CampaignState, kind: BuildingKind, place: (kind: BuildingKind) => void): Ware {
  const { price } = atLevel(LEVELS[kind], 1);
  const short = price - campaign.flight.kit.salvage;
  const refusal =
    whyNoMore(campaign, kind) ??
    (campaign.visit.docked ? 'Launch first' : short > 0 ? `${short} more salvage needed` : null);
  return {
    id: kind,
    name: `New ${kind}`,
    short: CRAFTS[kind].name,
    picture: PICTURES[kind],
    text: TEXTS[kind],
    note: formatCount(price),
    figures: figuresOf(kind, 1),
    offers: [{ label: 'Choose a place', price: formatCount(price), refusal, open: () => place(kind) }],
  };
}

function lineWare(campaign: CampaignState): Ware {
  const { line } = recordOf(campaign);
  const level = line?.level ?? 0;
  const [now, after] = [LINES[level - 1], atLevel(LINES, Math.min(LINES.length, level + 1))];
  return {
    id: 'line',
    name: 'Transport line',
    short: 'Line',
    picture: 'transport',
    text: 'Hauls your outposts’ ore and sells it, even while you are away.',
    note: line ? `L${level}` : formatCount(after.price),
    mark: line ? 'fitted' : undefined,
    level: { now: level, most: LINES.length },
    figures: [
      figure('Load', now?.load ?? 0, after.load),
      figure('Till holds', now?.till ?? 0, after.till),
      figure('In the till', line?.till ?? 0),
    ],
    offers: [offer(campaign, line ? 'Upgrade' : 'Open the line', { type: 'line' })],
  };
}

function buildingWare(campaign: CampaignState, building: Building): Ware {
  const { id, kind, level, stock } = building;
  const { name } = CRAFTS[kind];
  const ruined = building.hull === 0;
  const most = LEVELS[kind].length;
  const doing = ruined
    ? 'In ruins.'
    : kind === 'outpost'
      ? `Holds ${stock} ${GOODS[goodOf(campaign.world, building)].name}.`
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
    figures: figuresOf(kind, level, ruined ? level : Math.min(most, level + 1)),
    offers: [
      offer(campaign, 'Dismantle', { type: 'dismantle', id }),
      offer(campaign, ruined ? 'Rebuild' : 'Upgrade', { type: 'upgrade', id }),
    ],
  };
}

export function buildShelves(campaign: CampaignState, place: (kind: BuildingKind) => void): Shelf[] {
  const { buildings } = recordOf(campaign);
  const figures = BUILDING_KINDS.map((kind) =>
    figure(
      `${CRAFTS[kind].name}s`,
      `${buildings.filter((one) => one.kind === kind).length} of ${MOST_BUILDINGS[kind]}`,
    ),
  );
  const overview = {
    name: 'Build',
    picture: Hammer,
    text: 'An outpost mines, a platform guards it, and a line sells the ore.',
    figures,
    offers: [],
  };
  const plans = BUILDING_KINDS.map((kind) => planWare(campaign, kind, place));
  return [
    {
      name: 'Build',
      overview,
      wares: [...plans, lineWare(campaign), ...buildings.map((building) => buildingWare(campaign, building))],
    },
  ];
}
