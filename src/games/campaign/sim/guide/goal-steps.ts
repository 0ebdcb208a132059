// The guide's steps toward each kind of goal.

import { TICKS_PER_SECOND } from '@/engine/sim/ticks';
import { distance, minBy, nearest, ORIGIN, type Point } from '@/engine/sim/vector';
import { WORLD_NUMBERS, WORLDS } from '@/space/content/worlds';
import { buildingLevel, type BuildingKind } from '../../content/economy';
import type { Goal, GoalMetric } from '../../content/goals';
import { marketOf, type Good } from '../../content/goods';
import type { Site } from '../../content/map-layers';
import type { Order } from '../command';
import { cargoRoomLeft, cargoUnits } from '../economy/cargo';
import { plotNear, outpostsIn } from '../economy/construction';
import { maxUnitsToBuy, maxUnitsToSell } from '../economy/market';
import { goalProgress } from '../goals';
import type { StepStatus } from '../messages';
import { worldRecordOf, type Building, type CampaignState } from '../state';
import { sitesOfKind } from '../world/current-map';
import {
  buyStep,
  earnSalvageStep,
  gatherStep,
  prepareToBuyStep,
  purchaseStep,
  sellStep,
  unspentSites,
  visitSiteStep,
  stationStep,
  sellAnyStep,
  huntStep,
} from './common-steps';
import { circleAround, type GuideStep } from './guide-step';
import { travelOnwardStep, travelStep, upgradeGunStep, changeShipStep } from './travel-steps';

const SITE_METRES = 150;
const MIN_TRADE_UNITS = 8;

function buildNearStep(campaign: CampaignState, kind: BuildingKind, centre: Point): GuideStep {
  const { price } = buildingLevel(kind);
  if (price > campaign.flight.kit.salvage) return earnSalvageStep(campaign, price);
  const there = distance(centre, campaign.flight.player) <= 2 * SITE_METRES;
  const plot = there ? plotNear(campaign, kind, centre) : undefined;
  const place = circleAround(centre, plot ? 2 * SITE_METRES : SITE_METRES);
  const order: Order | undefined = plot && { type: 'build', kind, ...plot };
  const instruction = kind === 'outpost' ? 'buildOutpost' : 'buildPlatform';
  return { kind: 'build', instruction, status: { id: 'costs', count: price }, place, order };
}

/** Rebuilds this world's ruined outpost, or builds one at the field nearest the station. */
function outpostHereStep(campaign: CampaignState): GuideStep {
  const ruin = worldRecordOf(campaign).buildings.find(({ kind }) => kind === 'outpost');
  if (ruin) return purchaseStep(campaign, 'rebuildOutpost', { type: 'upgrade', id: ruin.id });
  return buildNearStep(campaign, 'outpost', nearest(ORIGIN, sitesOfKind(campaign, 'field')) ?? ORIGIN);
}

function anotherOutpostStep(campaign: CampaignState): GuideStep {
  if (outpostsIn(campaign).length === 0) return outpostHereStep(campaign);
  return travelOnwardStep(campaign, (world) => outpostsIn(campaign, world).length === 0);
}

/** A step that needs an outpost in this world, or else the building of one. */
function withOutpost(campaign: CampaignState, then: (outpost: Building) => GuideStep): GuideStep {
  const outpost = minBy(outpostsIn(campaign), ({ level }) => -level);
  return outpost ? then(outpost) : outpostHereStep(campaign);
}

function buildPlatformStep(campaign: CampaignState): GuideStep {
  const ruin = worldRecordOf(campaign).buildings.find(({ kind }) => kind === 'platform');
  if (ruin) return purchaseStep(campaign, 'rebuildPlatform', { type: 'upgrade', id: ruin.id });
  return withOutpost(campaign, (outpost) => buildNearStep(campaign, 'platform', outpost));
}

function upgradeOutpostStep(campaign: CampaignState): GuideStep {
  return withOutpost(campaign, ({ id }) => purchaseStep(campaign, 'upgradeOutpost', { type: 'upgrade', id }));
}

/** Earns salvage until the next raid comes. */
function awaitRaidStep(campaign: CampaignState): GuideStep {
  const count = Math.ceil(campaign.visit.raidTicks / TICKS_PER_SECOND);
  return withOutpost(campaign, () => gatherStep(campaign, { id: 'raidDue', count }));
}

function transportLineStep(campaign: CampaignState): GuideStep {
  const { line } = worldRecordOf(campaign);
  if (line && line.earned > 0)
    return travelOnwardStep(campaign, (world) => !worldRecordOf(campaign, world).line?.earned);
  return withOutpost(campaign, () =>
    line ? gatherStep(campaign, 'oreEnRoute') : purchaseStep(campaign, 'openLine', { type: 'line' }),
  );
}

/** Carries what one visited world makes to the nearest that wants it. */
function tradeRunStep(campaign: CampaignState, status: StepStatus): GuideStep {
  const { world, pilot } = campaign;
  const visited = WORLD_NUMBERS.filter((other) => other !== world && worldRecordOf(campaign, other).visited);
  const wanted = marketOf(world).wants.find((good) => maxUnitsToSell(campaign, good) > 0);
  if (wanted) return sellStep(campaign, wanted, status);
  const hasLoadOf = (good: Good): boolean => (pilot.cargo[good] ?? 0) >= MIN_TRADE_UNITS;
  const buyer = visited.find((other) => marketOf(other).wants.some(hasLoadOf));
  if (buyer) return travelStep(campaign, buyer);
  const good = marketOf(world).makes.find((made) => visited.some((other) => marketOf(other).wants.includes(made)));
  if (!good) return travelOnwardStep(campaign, () => true);
  const units = maxUnitsToBuy(campaign, good);
  if (units >= MIN_TRADE_UNITS) return buyStep(campaign, good, units, status);
  return prepareToBuyStep(campaign, good, MIN_TRADE_UNITS, MIN_TRADE_UNITS);
}

/** The nearest such site here, or the way to a world that has not been stripped of them. */
function seekSiteStep(campaign: CampaignState, kind: Site['kind'], status: StepStatus): GuideStep {
  const site = nearest(campaign.flight.player, unspentSites(campaign, kind));
  if (site) return visitSiteStep(campaign, site, status);
  return travelOnwardStep(campaign, (world) => unspentSites({ ...campaign, world }, kind).length > 0);
}

function mineStep(campaign: CampaignState, status: StepStatus): GuideStep {
  if (campaign.pilot.drones === 0) return stationStep(campaign, { kind: 'outfit', instruction: 'fetchDrone', status });
  if (cargoRoomLeft(campaign) > 0 || campaign.visit.drones.length > 0) return seekSiteStep(campaign, 'field', status);
  return sellAnyStep(campaign, 'holdFull') ?? huntStep(campaign, 'holdFull');
}

/** The ship goes back to sell only once it has mined enough for the goal. */
function mineAndSellStep(campaign: CampaignState, status: StepStatus, { count }: Goal): GuideStep {
  const enough = campaign.visit.docked || campaign.pilot.tally.sold + cargoUnits(campaign) >= count;
  return (enough && sellAnyStep(campaign, status)) || mineStep(campaign, status);
}

function dockInNewWorldStep(campaign: CampaignState, status: StepStatus): GuideStep {
  if (!worldRecordOf(campaign).docked) return stationStep(campaign, { kind: 'travel', instruction: 'dock', status });
  return travelOnwardStep(campaign, (world) => !worldRecordOf(campaign, world).docked);
}

const GOAL_STEPS: Record<GoalMetric, (campaign: CampaignState, status: StepStatus, goal: Goal) => GuideStep> = {
  caches: (campaign, status) => seekSiteStep(campaign, 'cache', status),
  beacons: (campaign, status) => seekSiteStep(campaign, 'beacon', status),
  wrecks: (campaign, status) => seekSiteStep(campaign, 'wreck', status),
  kills: huntStep,
  mined: mineStep,
  sold: mineAndSellStep,
  gunTier: upgradeGunStep,
  drones: (campaign) => purchaseStep(campaign, 'buyDrone', { type: 'stock', ware: 'drone' }),
  ships: (campaign) => changeShipStep(campaign, (ship) => !campaign.pilot.ships.includes(ship)),
  worlds: dockInNewWorldStep,
  deepest: (campaign) => travelStep(campaign, WORLDS.length),
  outpostWorlds: anotherOutpostStep,
  platforms: buildPlatformStep,
  raids: awaitRaidStep,
  lines: transportLineStep,
  payingWorlds: transportLineStep,
  traded: tradeRunStep,
  outpostLevel: upgradeOutpostStep,
};

export function goalStep(campaign: CampaignState, goal: Goal): GuideStep {
  const status: StepStatus = { id: 'goal', done: goalProgress(campaign, goal.measure), total: goal.count };
  return GOAL_STEPS[goal.measure](campaign, status, goal);
}
