// The steps of building and of trade.

import type { BuildingKind } from '@/space/content/crafts';
import { atLevel } from '@/space/content/outfit';
import { WORLD_NUMBERS, worldAt } from '@/space/content/worlds';
import { TICKS_PER_SECOND } from '@/engine/sim/ticks';
import { distance, minBy, nearest, ORIGIN, type Point } from '@/engine/sim/vector';
import { BUILDING_LEVELS, plotNear, intactBuildings } from '../economy/construction';
import { maxUnitsToBuy, maxUnitsToSell } from '../economy/market';
import { worldRecordOf, type Building, type CampaignState } from '../state';
import { circleAround, type GuideStep } from './guide-step';
import { travelOnwardStep, travelStep } from './travel-steps';
import { buyStep, earnSalvageStep, gatherStep, prepareToBuyStep, purchaseStep, sellStep } from './common-steps';
import { currentMap } from '../world/current-map';

const SITE_METRES = 150;
const MIN_TRADE_UNITS = 8;

function buildNearStep(campaign: CampaignState, kind: BuildingKind, centre: Point, text: string): GuideStep {
  const { price } = atLevel(BUILDING_LEVELS[kind], 1);
  if (price > campaign.flight.kit.salvage) return earnSalvageStep(campaign, price);
  const there = distance(centre, campaign.flight.player) <= 2 * SITE_METRES;
  const plot = there ? plotNear(campaign, kind, centre) : undefined;
  const place = circleAround(centre, plot ? 2 * SITE_METRES : SITE_METRES);
  return { kind: 'build', text, word: `costs ${price}`, place, order: plot ? { type: 'build', kind, ...plot } : null };
}

function outpostsIn(campaign: CampaignState, world = campaign.world): Building[] {
  return intactBuildings(worldRecordOf(campaign, world).buildings, 'outpost');
}

/** In this world: a ruin rebuilt, or a new one at the field nearest the station. */
function outpostHereStep(campaign: CampaignState): GuideStep {
  const ruin = worldRecordOf(campaign).buildings.find(({ kind }) => kind === 'outpost');
  if (ruin) return purchaseStep(campaign, 'build', 'Rebuild the outpost', { type: 'upgrade', id: ruin.id });
  const field = nearest(
    ORIGIN,
    currentMap(campaign).sites.filter(({ kind }) => kind === 'field'),
  );
  return buildNearStep(campaign, 'outpost', field ?? ORIGIN, 'Build an outpost');
}

export function anotherOutpostStep(campaign: CampaignState): GuideStep {
  if (outpostsIn(campaign).length === 0) return outpostHereStep(campaign);
  return travelOnwardStep(campaign, (world) => outpostsIn(campaign, world).length === 0);
}

/** A step that needs an outpost in this world, or else the building of one. */
function withOutpost(campaign: CampaignState, then: (outpost: Building) => GuideStep): GuideStep {
  const outpost = minBy(outpostsIn(campaign), ({ level }) => -level);
  return outpost ? then(outpost) : outpostHereStep(campaign);
}

export function buildPlatformStep(campaign: CampaignState): GuideStep {
  const ruin = worldRecordOf(campaign).buildings.find(({ kind }) => kind === 'platform');
  if (ruin) return purchaseStep(campaign, 'build', 'Rebuild platform', { type: 'upgrade', id: ruin.id });
  return withOutpost(campaign, (outpost) => buildNearStep(campaign, 'platform', outpost, 'Build a platform'));
}

export function upgradeOutpostStep(campaign: CampaignState): GuideStep {
  return withOutpost(campaign, ({ id }) => purchaseStep(campaign, 'build', 'Upgrade outpost', { type: 'upgrade', id }));
}

/** There is time to earn something while a raid gathers. */
export function awaitRaidStep(campaign: CampaignState): GuideStep {
  return withOutpost(campaign, () =>
    gatherStep(campaign, `raid: ${Math.ceil(campaign.visit.raidTicks / TICKS_PER_SECOND)} s`),
  );
}

export function transportLineStep(campaign: CampaignState): GuideStep {
  const { line } = worldRecordOf(campaign);
  if (line && line.earned > 0)
    return travelOnwardStep(campaign, (world) => !worldRecordOf(campaign, world).line?.earned);
  return withOutpost(campaign, () =>
    line ? gatherStep(campaign, 'ore en route') : purchaseStep(campaign, 'build', 'Open a line', { type: 'line' }),
  );
}

/** Carries what one visited world makes to the nearest that wants it. */
export function tradeRunStep(campaign: CampaignState, word: string): GuideStep {
  const { world, pilot } = campaign;
  const visited = WORLD_NUMBERS.filter((other) => other !== world && worldRecordOf(campaign, other).visited);
  const wanted = worldAt(world).wants.find((good) => maxUnitsToSell(campaign, good) > 0);
  if (wanted) return sellStep(campaign, wanted, word);
  const buyer = visited.find((other) =>
    worldAt(other).wants.some((good) => (pilot.cargo[good] ?? 0) >= MIN_TRADE_UNITS),
  );
  if (buyer) return travelStep(campaign, buyer);
  const good = worldAt(world).makes.find((made) => visited.some((other) => worldAt(other).wants.includes(made)));
  if (!good) return travelOnwardStep(campaign, () => true);
  const units = maxUnitsToBuy(campaign, good);
  if (units >= MIN_TRADE_UNITS) return buyStep(campaign, good, units, word);
  return prepareToBuyStep(campaign, good, MIN_TRADE_UNITS, MIN_TRADE_UNITS);
}
