// Leads the mission card through the rebuilding of the lamps. Each choice below holds until it is carried out, so the
// card never sends a ship to and fro.

import { minBy } from '@/engine/sim/vector';
import { WORLD_NUMBERS } from '@/space/content/worlds';
import { galaxyEntryOf } from '../../content/galaxy';
import type { Good } from '../../content/goods';
import { RAISED_STAGES } from '../../content/lamps/lamps';
import { hasFeature } from '../../content/rulesets';
import { collectPayStep, earnSalvageStep } from '../guide/common-steps';
import type { GuideStep } from '../guide/guide-step';
import { travelStep } from '../guide/travel-steps';
import { pilotHull, worldRecordOf, type CampaignState } from '../state';
import { unmetGateNeeds } from '../world/gates';
import { salvageOwed } from '../world/station';
import { constructionStep, nextConstruction } from './building-plan';
import { feedPerMinute } from './deliveries';
import { deliverStep, fetchGoodsStep, haulOreStep, MIN_LOAD } from './hauling';
import { lampBerthOf, voyageLength } from './jumps';
import { deliverableTo, isStageReady, lampOreOf, lampStage, nextStageCost, stageWants, unitsLacking } from './queries';

/** About what a pilot hauls by hand in a minute. */
const HAND_ORE_PER_MINUTE = 60;
/** A stage that lacks no more than this many holds of ore is finished before the ship leaves. */
const FINISHING_HOLDS = 3;
/** An outpost and a line. With less in hand, a trip to another world would build nothing that feeds its lamp. */
const STARTING_PRICE = 800;
/** Three outposts, a line and a footing. */
const UPGRADE_RESERVE = 2000;

/** `worlds` are those whose lamps are being worked on. */
type Plan = (campaign: CampaignState, worlds: readonly number[]) => GuideStep | undefined;

const fundsOf = (campaign: CampaignState): number => campaign.flight.kit.salvage + salvageOwed(campaign);
const priceOfStage = (campaign: CampaignState, world: number): number => nextStageCost(campaign, world)?.salvage ?? 0;
const oreLacking = (campaign: CampaignState, world: number): number => unitsLacking(campaign, world, lampOreOf(world));

const nearestOf = (campaign: CampaignState, worlds: readonly number[]): number | undefined =>
  minBy(worlds, (world) => voyageLength(campaign, world));

/** The lamp whose next stage will have its ore first. */
const soonestOf = (campaign: CampaignState, worlds: readonly number[]): number | undefined =>
  minBy(worlds, (world) => oreLacking(campaign, world) / (HAND_ORE_PER_MINUTE + feedPerMinute(campaign, world)));

function goodLackingAt(campaign: CampaignState, world: number): Good | undefined {
  return stageWants(campaign, world).find(({ good, units, held }) => good !== lampOreOf(world) && held < units)?.good;
}

/** Leaves for another world, once this one's lamp has had the ore that is aboard. */
function leaveFor(campaign: CampaignState, world: number): GuideStep {
  const owed = deliverableTo(campaign, campaign.world).some(({ units }) => units >= MIN_LOAD);
  return owed ? deliverStep(campaign) : travelStep(campaign, world);
}

/** A step whose price the pilot's funds cover, once they are in hand. */
function paying(campaign: CampaignState, price: number, step: GuideStep): GuideStep {
  return price > campaign.flight.kit.salvage ? collectPayStep(campaign) : step;
}

const deliverGoods: Plan = (campaign, worlds) => {
  const awaiting = worlds.filter((world) => {
    const good = goodLackingAt(campaign, world);
    return good && (campaign.pilot.cargo[good] ?? 0) >= Math.min(MIN_LOAD, unitsLacking(campaign, world, good));
  });
  const world = nearestOf(campaign, awaiting);
  if (!world) return undefined;
  return world === campaign.world ? deliverStep(campaign) : travelStep(campaign, world);
};

const canRaise = (campaign: CampaignState, world: number): boolean =>
  isStageReady(campaign, world) && priceOfStage(campaign, world) <= fundsOf(campaign);

const raiseHere: Plan = (campaign, worlds) => {
  const { world } = campaign;
  const stage = RAISED_STAGES.at(lampStage(campaign, world));
  if (!stage || !worlds.includes(world) || !canRaise(campaign, world)) return undefined;
  const price = priceOfStage(campaign, world);
  return paying(campaign, price, {
    kind: 'build',
    instruction: { topic: 'lamps', id: 'raise', stage },
    status: { id: 'costs', count: price },
    place: lampBerthOf(world),
    order: { type: 'lamps', action: 'raise' },
  });
};

const buildHere: Plan = (campaign, worlds) => {
  const next = worlds.includes(campaign.world) ? nextConstruction(campaign, campaign.world) : undefined;
  if (!next) return undefined;
  // An upgrade waits until every world has its start, which is worth more for the price.
  const unfed = worlds.filter((world) => nextConstruction(campaign, world)?.need === 'essential');
  const spare = campaign.flight.kit.salvage - (next.need === 'upgrade' ? unfed.length * UPGRADE_RESERVE : 0);
  if (next.price > (next.need === 'essential' ? fundsOf(campaign) : spare)) return undefined;
  return paying(campaign, next.price, constructionStep(campaign, next));
};

const finishHere: Plan = (campaign, worlds) => {
  const { world } = campaign;
  const lacking = worlds.includes(world) && !goodLackingAt(campaign, world) ? oreLacking(campaign, world) : 0;
  const near = lacking > 0 && lacking <= FINISHING_HOLDS * pilotHull(campaign).hold;
  return near ? haulOreStep(campaign, priceOfStage(campaign, world) + STARTING_PRICE) : undefined;
};

const raiseElsewhere: Plan = (campaign, worlds) => {
  const ready = worlds.filter((world) => canRaise(campaign, world));
  const world = nearestOf(campaign, ready);
  return world ? leaveFor(campaign, world) : undefined;
};

const earnForStage: Plan = (campaign, worlds) => {
  const prices = worlds.flatMap((world) => (isStageReady(campaign, world) ? priceOfStage(campaign, world) : []));
  return prices.length > 0 ? earnSalvageStep(campaign, Math.min(...prices)) : undefined;
};

const startWorks: Plan = (campaign, worlds) => {
  const unfed = worlds.filter((world) => nextConstruction(campaign, world)?.need === 'essential');
  const world = nearestOf(campaign, unfed);
  if (!world) return undefined;
  const price = nextConstruction(campaign, world)?.price ?? 0;
  if (world === campaign.world) return earnSalvageStep(campaign, price);
  const needed = Math.max(price, STARTING_PRICE);
  return fundsOf(campaign) < needed ? earnSalvageStep(campaign, needed) : leaveFor(campaign, world);
};

/** Works toward the stage that can be done soonest: its goods, then its price, and then its ore. */
const workOnSoonest: Plan = (campaign, worlds) => {
  const world = soonestOf(campaign, worlds);
  if (!world) return undefined;
  const good = goodLackingAt(campaign, world);
  if (good) return fetchGoodsStep(campaign, world, good);
  const price = priceOfStage(campaign, world);
  if (price > fundsOf(campaign)) return earnSalvageStep(campaign, price);
  return world === campaign.world ? haulOreStep(campaign, price) : leaveFor(campaign, world);
};

/** In order of urgency. */
const PLANS = [deliverGoods, raiseHere, buildHere, finishHere, raiseElsewhere, earnForStage, startWorks, workOnSoonest];

/** Whether the ship can get to a world as it is. */
function isOpen(campaign: CampaignState, world: number): boolean {
  if (worldRecordOf(campaign, world).visited) return true;
  const adjoins = galaxyEntryOf(world).gates.some((next) => worldRecordOf(campaign, next).visited);
  return adjoins && unmetGateNeeds(campaign, world).length === 0;
}

/** The next step toward rebuilding a lamp: that world's, or else the handiest. Undefined once there is none to do. */
export function lampStep(campaign: CampaignState, world?: number): GuideStep | undefined {
  if (!hasFeature(campaign, 'lamps')) return undefined;
  const unfinished = (world ? [world] : WORLD_NUMBERS).filter((one) => nextStageCost(campaign, one));
  const open = unfinished.filter((one) => isOpen(campaign, one));
  for (const plan of PLANS) {
    const step = plan(campaign, open);
    if (step) return step;
  }
  const [shut] = unfinished;
  return shut ? travelStep(campaign, shut) : undefined;
}
