// Leads the mission card through the rebuilding of the lamps: once round the worlds to start the works, and then stage
// by stage, the cheapest first. That order changes only when a stage is raised, so the card never sends a ship to and fro.

import { minBy } from '@/engine/sim/vector';
import { WORLD_NUMBERS } from '@/space/content/worlds';
import { galaxyEntryOf } from '../../content/galaxy';
import { RAISED_STAGES } from '../../content/lamps/lamps';
import { hasFeature } from '../../content/rulesets';
import { collectPayStep } from '../guide/common-steps';
import type { GuideStep } from '../guide/guide-step';
import { travelStep } from '../guide/travel-steps';
import { worldRecordOf, type CampaignState } from '../state';
import { unmetGateNeeds } from '../world/gates';
import { constructionStep, nextConstruction, type Construction } from './building-plan';
import { crownStep } from './crown-step';
import { isFeedingLamp } from './deliveries';
import { earnForLampStep, fundsOf } from './earning';
import { bringGoodsStep, bringOreStep } from './hauling';
import { lampBerthOf, voyageLength } from './jumps';
import { awaitedHolderOf, isStageReady, lampOreOf, lampStage, nextStageCost, stageWants } from './queries';

/** What three outposts, a line and a footing cost. */
const START_PRICE = 2000;

/** `worlds` are those whose lamps are being worked on. */
type Plan = (campaign: CampaignState, worlds: readonly number[]) => GuideStep | undefined;

const priceOfStage = (campaign: CampaignState, world: number): number => nextStageCost(campaign, world)?.salvage ?? 0;

const nearestOf = (campaign: CampaignState, worlds: readonly number[]): number | undefined =>
  minBy(worlds, (world) => voyageLength(campaign, world));

const lacksFeed = (campaign: CampaignState, world: number): boolean =>
  nextConstruction(campaign, world)?.need === 'essential';

const canRaise = (campaign: CampaignState, world: number): boolean =>
  isStageReady(campaign, world) && priceOfStage(campaign, world) <= fundsOf(campaign);

/** A step whose price the pilot's funds cover, once they are in hand. */
function paying(campaign: CampaignState, price: number, step: GuideStep): GuideStep {
  return price > campaign.flight.kit.salvage ? collectPayStep(campaign) : step;
}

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

/** What the card leaves unspent before it has the pilot build. */
function reserveFor(campaign: CampaignState, worlds: readonly number[], { need }: Construction): number {
  if (need !== 'upgrade') return 0;
  // An upgrade waits until every world has its start, which is worth more for the price.
  return worlds.filter((world) => lacksFeed(campaign, world)).length * START_PRICE;
}

const buildHere: Plan = (campaign, worlds) => {
  const next = worlds.includes(campaign.world) ? nextConstruction(campaign, campaign.world) : undefined;
  if (!next) return undefined;
  const funds = next.need === 'essential' ? fundsOf(campaign) : campaign.flight.kit.salvage;
  if (next.price > funds - reserveFor(campaign, worlds, next)) return undefined;
  return paying(campaign, next.price, constructionStep(campaign, next));
};

const raiseElsewhere: Plan = (campaign, worlds) => {
  const ready = worlds.filter((world) => canRaise(campaign, world));
  const world = nearestOf(campaign, ready);
  return world ? travelStep(campaign, world) : undefined;
};

/** A stage's crown and goods come first, and then its ore and its price. Where a line brings the ore, the price is next. */
function workOnStage(campaign: CampaignState, world: number): GuideStep {
  const forCrown = awaitedHolderOf(campaign, world) && crownStep(campaign, world);
  if (forCrown) return forCrown;
  const goods = stageWants(campaign, world).find(({ good, units, held }) => good !== lampOreOf(world) && held < units);
  if (goods) return bringGoodsStep(campaign, world, goods.good);
  const price = priceOfStage(campaign, world);
  const earnsFirst = isStageReady(campaign, world) || isFeedingLamp(campaign, world);
  if (earnsFirst && price > fundsOf(campaign)) return earnForLampStep(campaign, price, world);
  return bringOreStep(campaign, world, price);
}

/** Gives each world in turn its footing, and an outpost and a line. */
const startWorks: Plan = (campaign, worlds) => {
  const unstarted = worlds.filter((world) => lampStage(campaign, world) === 0 || lacksFeed(campaign, world));
  const world = nearestOf(campaign, unstarted);
  if (!world) return undefined;
  if (lampStage(campaign, world) === 0) return workOnStage(campaign, world);
  const price = nextConstruction(campaign, world)?.price ?? 0;
  return price > fundsOf(campaign) ? earnForLampStep(campaign, price, world) : travelStep(campaign, world);
};

const workOnCheapest: Plan = (campaign, worlds) => {
  const world = minBy(worlds, (one) => priceOfStage(campaign, one));
  return world ? workOnStage(campaign, world) : undefined;
};

/** In order of urgency. */
const PLANS = [raiseHere, buildHere, raiseElsewhere, startWorks, workOnCheapest];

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
