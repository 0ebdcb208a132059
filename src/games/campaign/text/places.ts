// What is said of gates, worlds, buildings and landmarks.

import { formatCount, formatDistance } from '@/engine/i18n/format-quantities';
import { t, msg, type Text } from '@/engine/i18n/messages';
import { distance } from '@/engine/sim/vector';
import { worldAt, type WorldKey } from '@/space/content/worlds';
import { fittingName } from '@/space/text/fittings';
import { worldName } from '@/space/text/world-names';
import { worldText } from '@/space/text/worlds';
import type { GateNeeds } from '../content/galaxy';
import { marketOf } from '../content/goods';
import type { Site } from '../content/map-layers';
import { goodMinedAt } from '../sim/economy/construction';
import { bestTradeRoute } from '../sim/economy/market';
import type { CampaignLandmark } from '../sim/scene';
import { worldRecordOf, type CampaignState, type Building } from '../sim/state';
import { unmetGateNeeds } from '../sim/world/gates';
import { describeInstruction } from './guide-steps';
import { commaList, goodName } from './names';
import { CHAPTER_TEXT } from './story';

export function describeNeed({ guns, gunTier = 1, module }: GateNeeds): string {
  if (guns) return t('{guns, plural, one {# gun} other {# guns}}', { guns });
  return module ? fittingName(module) : t('a tier {gunTier} gun', { gunTier });
}

export const listNeeds = (needs: readonly GateNeeds[]): string => commaList(needs.map(describeNeed));

/** What the chart's legend calls each kind of site, and the pilot's buildings. */
export const LEGEND_LABELS: Readonly<Record<Site['kind'] | 'built', Text>> = {
  station: msg('Station'),
  gate: msg('Gate'),
  field: msg('Ore'),
  cache: msg('Cache'),
  wreck: msg('Wreck'),
  beacon: msg('Beacon'),
  post: msg('Raiders'),
  cloud: msg('Radiation'),
  hole: msg('Black hole'),
  built: msg('Yours'),
};

const RAIDER_FIRE: Readonly<Record<WorldKey, Text>> = {
  anchorage: msg('{law}. Its raiders fire bolts.'),
  undertow: msg('{law}. Its raiders fire surge bolts, which shove.'),
  dustfall: msg('{law}. Its raiders fire grit, in cones.'),
  stormglass: msg('{law}. Its raiders fire ion bolts, which drain shields.'),
  obsidian: msg('{law}. Its raiders fire rails, which ignore armour.'),
  rime: msg('{law}. Its raiders fire frost bolts, which slow.'),
  cinder: msg('{law}. Its raiders fire flak, which bursts.'),
  eclipse: msg('{law}. Its raiders fire seekers, which curve.'),
};

/** For the galaxy chart. It says more of a world as the pilot opens its gate, and then docks there. */
export function describeWorld(campaign: CampaignState, world: number): string {
  const law = worldText(world).law();
  const { docked, line } = worldRecordOf(campaign, world);
  const needs = unmetGateNeeds(campaign, world);
  if (needs.length > 0) return t('{law}. Its gate needs {needs}.', { law, needs: listNeeds(needs) });
  if (!docked) return RAIDER_FIRE[worldAt(world).key]({ law });
  const market = marketOf(world);
  const [makes, wants] = [commaList(market.makes.map(goodName)), commaList(market.wants.map(goodName))];
  if (!line) return t('Makes {makes}. Wants {wants}.', { makes, wants });
  return t('Makes {makes}. Wants {wants}. Till: {till}.', { makes, wants, till: formatCount(line.till) });
}

export function describeBuilding(campaign: CampaignState, building: Building): string {
  const away = formatDistance(distance(building, campaign.flight.player));
  if (building.hull === 0) return t('In ruins. {away} away.', { away });
  if (building.kind === 'platform') return t('On guard. {away} away.', { away });
  const good = goodName(goodMinedAt(campaign, building));
  return t('Holds {stock} {good}. {away} away.', { stock: building.stock, good, away });
}

export function describeBestTradeRoute(campaign: CampaignState): string {
  const route = bestTradeRoute(campaign);
  if (!route) return t('Buy low, sell high. Dock in another world to learn its prices.');
  const [good, from, to] = [goodName(route.good), worldName(route.from), worldName(route.to)];
  return t('Best route: {good} from {from} to {to}, +{profit} each.', { good, from, to, profit: route.profit });
}

/** The lines by a landmark: its name, and then any notes. */
export function captionOf({ caption }: CampaignLandmark): string[] {
  if (!caption) return [''];
  if (caption === 'ruin') return [t('Ruin')];
  switch (caption.id) {
    case 'gate': {
      const needs = caption.needs.map(describeNeed);
      return [worldName(caption.world), ...needs.map((need, line) => (line > 0 ? need : t('Needs {need}', { need })))];
    }
    case 'field':
      return [goodName(caption.good), caption.units > 0 ? t('{units} left', { units: caption.units }) : t('Mined out')];
    case 'cache':
      return ['', caption.units > 0 ? t('{units} {good}', { units: caption.units, good: goodName(caption.good) }) : ''];
    case 'monument':
      return [CHAPTER_TEXT[caption.chapter].landmark()];
    case 'storyJob':
      return [describeInstruction(caption), ''];
    case 'contract':
      return [describeInstruction(caption), t('Contract')];
  }
}
