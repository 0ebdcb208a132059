// The explorer: an expert who leaves the mission card for every rumour, signal and side event, and shops as it goes.

import type { Controller } from '@/engine/sim/game';
import { seconds } from '@/engine/sim/ticks';
import { distance, minBy, ORIGIN, type Point } from '@/engine/sim/vector';
import { isGun } from '@/space/content/outfit';
import { WORLD_NUMBERS } from '@/space/content/worlds';
import { NO_COMMAND } from '@/space/sim/command';
import { stagedClimax } from '../sim/assists/queries';
import type { CampaignCommand, Order } from '../sim/command';
import { findById } from '../sim/discovery/queries';
import type { EncounterId } from '../sim/discovery/state';
import { currentGuideStep } from '../sim/guide/guide';
import { isHullLow } from '../sim/jobs/assignments';
import { nextStageCost } from '../sim/lamps/queries';
import { dealFor, dockKeyAction, whyRefused } from '../sim/orders';
import { isCurfewDue } from '../sim/siege/queries';
import { isBusy, type CampaignState } from '../sim/state';
import { worthBuying } from '../sim/stations/worth-buying';
import { DOCKING_ZONE } from '../sim/world/station';
import { campaignBot } from './campaign-bot';
import { encounterPilot } from './encounter-pilot';
import { nextLead, rumourOnOffer, worldWithLead, type Willing } from './leads';
import { withSiegePilot } from './siege-pilot';

const DECISION_INTERVAL_TICKS = 12;
/** It gives up after so long at one thing, and leaves that alone for a while. */
const PATIENCE_TICKS = { find: seconds(300), sideEvent: seconds(90), rest: seconds(900) };
/** A course that ends this near its lead is left alone. */
const COURSE_SLACK_METRES = 200;
/** It spends no more than this share of its salvage on any one thing that the card has not asked for. */
const MAX_SPEND_SHARE = 0.4;

const ordering = (order: Order | null): CampaignCommand => ({ ...NO_COMMAND, order });

export const hasLampsLeft = (campaign: CampaignState): boolean =>
  WORLD_NUMBERS.some((world) => nextStageCost(campaign, world));

/** Rumours, and then the cheapest upgrade. It buys none while the card is saving up, and leaves new modules to the expert's list. */
function stationOrder(campaign: CampaignState): Order | undefined {
  const { status } = currentGuideStep(campaign);
  const saving = typeof status === 'object' && status?.id === 'need';
  const upgrades = worthBuying(campaign).filter(
    (order) => !saving && (order.type !== 'improve' || isGun(order.fitting) || campaign.pilot.owned[order.fitting]),
  );
  const priceOf = (order: Order): number => {
    const deal = dealFor(campaign, order);
    return 'price' in deal && deal.price <= campaign.flight.kit.salvage * MAX_SPEND_SHARE ? deal.price : Infinity;
  };
  return rumourOnOffer(campaign) ?? minBy(upgrades, priceOf);
}

/** Null while the autopilot is already on its way there. */
function courseOrder({ visit }: CampaignState, { x, y }: Point): Order | null {
  if (!visit.docked && visit.course && distance(visit.course, { x, y }) < COURSE_SLACK_METRES) return null;
  return { type: 'course', x, y };
}

function dockingOrder(campaign: CampaignState): Order | null {
  const { visit, flight } = campaign;
  if (dockKeyAction(campaign).action === 'dock' && !whyRefused(campaign, { type: 'dock' })) return { type: 'dock' };
  const onItsWay = visit.course && distance(visit.course, ORIGIN) < DOCKING_ZONE.radius;
  return onItsWay || flight.player.hull <= 0 ? null : { type: 'plot', x: 0, y: 0, radius: DOCKING_ZONE.radius - 40 };
}

/** The order that a lead calls for, which is null while the ship is on its way. Undefined leaves the choice to the card. */
function exploringOrder(campaign: CampaignState, willing: Willing): Order | null | undefined {
  const { visit, story, pilot, bound } = campaign;
  const purchase = visit.docked && stationOrder(campaign);
  if (purchase) return purchase;
  const lead = nextLead(campaign, willing);
  if (lead && (visit.docked || !isHullLow(campaign))) return courseOrder(campaign, lead);
  if (!visit.docked && (lead || rumourOnOffer(campaign))) return dockingOrder(campaign);
  if (story.beat !== null || bound) return undefined;
  const world = worldWithLead(campaign, willing);
  if (world && world !== campaign.world) return { type: 'voyage', world };
  const track = isCurfewDue(campaign) && hasLampsLeft(campaign) ? 'lamps' : 'story';
  return pilot.following === track ? undefined : { type: 'follow', track };
}

export function explorerBot(seed: number): Controller<CampaignState, CampaignCommand> {
  const followCard = campaignBot('expert', seed);
  const flyEncounter = encounterPilot('expert', seed);
  const spentTicks = new Map<EncounterId, number>();
  const restsUntil = new Map<EncounterId, number>();
  let ticks = 0;
  const willing = (id: EncounterId): boolean => ticks >= (restsUntil.get(id) ?? 0);

  function takesUp({ visit: { encounter, docked } }: CampaignState): boolean {
    if (!encounter || docked || !willing(encounter.id)) return false;
    const { id } = encounter;
    const isFind = findById(id) !== undefined;
    const spent = isFind ? (spentTicks.get(id) ?? 0) + 1 : encounter.ticks;
    const tired = spent > (isFind ? PATIENCE_TICKS.find : PATIENCE_TICKS.sideEvent);
    spentTicks.set(id, tired ? 0 : spent);
    if (tired) restsUntil.set(id, ticks + PATIENCE_TICKS.rest);
    return !tired;
  }

  return withSiegePilot((campaign) => {
    ticks++;
    if (takesUp(campaign)) return flyEncounter(campaign);
    const command = followCard(campaign);
    const fighting = command.x !== 0 || command.y !== 0 || command.brake;
    const held = isBusy(campaign) || stagedClimax(campaign) || campaign.flight.player.hull <= 0;
    if (fighting || held || command.order || !(command.next || ticks % DECISION_INTERVAL_TICKS === 0)) return command;
    const order = exploringOrder(campaign, willing);
    return order === undefined ? command : { ...ordering(order), repair: command.repair };
  });
}
