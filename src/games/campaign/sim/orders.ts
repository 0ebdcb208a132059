// Prices each order and carries it out. Both happen here, so that no order is paid for unless it is done.

import { distance } from '@/engine/sim/vector';
import { ifAffordable } from '@/space/sim/shop';
import { ARRIVAL_METRES, plotCourse, setCourse } from './autopilot';
import { refuse, accept, type Deal, type DockKey, type Order } from './command';
import { loadFromOutpost, outpostInReach } from './economy/buildings';
import { constructBuilding, dismantleBuilding, upgradeBuilding } from './economy/construction';
import { jettison, tradeGoods } from './economy/market';
import { toggleDrones } from './economy/mining-drones';
import { boardShip, equipFitting, improveFitting, sellFitting, buyStock, unequipFitting } from './economy/outfitter';
import { buyOrUpgradeLine, closeLine } from './economy/transport-line';
import { abandonAssignment, beginAssignment, assignmentInReach, trackAssignment } from './jobs/assignments';
import { handBackContract, signContract } from './jobs/contract-board';
import { toggleFormation } from './jobs/formation';
import type { Refusal } from './messages';
import type { CampaignEvent, CampaignState } from './state';
import { answerQuestion, skipLine } from './story/progress';
import { gateInReach, jumpThroughGate } from './world/gates';
import { enterRace } from './world/ring-race';
import { collectSalvageOwed, dock, DOCKING_ZONE, launch } from './world/station';
import { choiceInReach, discoveryDockAction, quoteDiscoveryOrder } from './discovery/orders';
import { quoteWingOrder } from './wing/orders';
import { quoteStationOrder } from './stations/orders';
import { quoteLampOrder, lampDockAction } from './lamps/orders';
import { quoteSiegeOrder, siegeDockAction } from './siege/orders';
import { quoteAssistOrder } from './assists/orders';

export const CABINET_RECORD_PRIZE = 60;

const OUTFIT_ORDERS = ['improve', 'fit', 'unfit', 'scrap', 'ship', 'stock'] as const;
const STATION_ORDERS: readonly Order['type'][] = [...OUTFIT_ORDERS, 'collect', 'prize', 'buy', 'sell', 'sign'];
const FLIGHT_ORDERS: readonly Order['type'][] = ['drones', 'build', 'formation'];

export const needsStation = ({ type }: Order): boolean => STATION_ORDERS.includes(type);

export function dockKeyAction(campaign: CampaignState): DockKey {
  if (campaign.visit.docked) return { action: 'launch', deal: accept(0, (events) => launch(campaign, events)) };
  if (distance(campaign.flight.player, DOCKING_ZONE) <= DOCKING_ZONE.radius)
    return { action: 'dock', deal: accept(0, (events) => dock(campaign, events)) };
  const gate = gateInReach(campaign);
  if (gate) return { action: 'jump', deal: jumpThroughGate(campaign, gate) };
  const own = discoveryDockAction(campaign) ?? siegeDockAction(campaign) ?? lampDockAction(campaign);
  if (own) return own;
  const outpost = outpostInReach(campaign);
  if (outpost) return { action: 'load', deal: loadFromOutpost(campaign, outpost) };
  const { id = 0, job } = assignmentInReach(campaign) ?? {};
  if (job) return { action: job.kind === 'race' ? 'race' : 'begin', deal: beginAssignment(campaign, id) };
  const race = enterRace(campaign);
  return race ? { action: 'race', deal: race } : { action: 'dock', deal: refuse('nothingInReach') };
}

export function opensChoice(campaign: CampaignState): boolean {
  const { action } = dockKeyAction(campaign);
  return campaign.flight.player.hull > 0 && choiceInReach(campaign)?.deed === action;
}

/** An order's own terms, leaving aside where the ship is and what it can pay. */
export function quoteOrder(campaign: CampaignState, order: Order): Deal {
  if (Object.values(order).some((value) => typeof value === 'number' && !Number.isFinite(value)))
    return refuse('notANumber');
  if ('units' in order && order.units % 1 !== 0) return refuse('wholeUnitsOnly');
  if ('units' in order && order.units < 1) return refuse(order.type === 'buy' ? 'cannotBuyAny' : 'noneAboard');
  switch (order.type) {
    case 'dock':
      return dockKeyAction(campaign).deal;
    case 'drones':
      return toggleDrones(campaign);
    case 'collect':
      return collectSalvageOwed(campaign);
    case 'prize':
      return accept(-CABINET_RECORD_PRIZE, (events) =>
        events.push({ type: 'collected', salvage: CABINET_RECORD_PRIZE }),
      );
    case 'line':
      return buyOrUpgradeLine(campaign);
    case 'closeLine':
      return closeLine(campaign);
    case 'course':
      return accept(0, (events) => {
        if (campaign.visit.docked) launch(campaign, events);
        setCourse(campaign, { x: order.x, y: order.y, radius: ARRIVAL_METRES });
        events.push({ type: 'underway' });
      });
    case 'plot':
      return plotCourse(campaign, order);
    case 'clearCourse':
      return accept(0, () => (campaign.visit.course = null));
    case 'voyage':
      if (!campaign.worlds[order.world - 1]) return refuse('noSuchWorld');
      return accept(0, () => (campaign.bound = order.world === campaign.world ? 0 : order.world));
    case 'follow':
      return accept(0, () => {
        Object.assign(campaign.pilot, { following: order.track, contractId: 0 });
        if (order.track) campaign.bound = 0;
      });
    case 'formation':
      return toggleFormation(campaign);
    case 'skip':
      return skipLine(campaign);
    case 'answer':
      return answerQuestion(campaign, order.answer);
    case 'sign':
      return signContract(campaign, order.notice);
    case 'pursue':
      return trackAssignment(campaign, order.id);
    case 'begin':
      return beginAssignment(campaign, order.id);
    case 'abandon':
      return abandonAssignment(campaign, order.id);
    case 'handBack':
      return handBackContract(campaign, order.id);
    case 'buy':
    case 'sell':
      return tradeGoods(campaign, order.good, order.type === 'buy' ? order.units : -order.units);
    case 'jettison':
      return jettison(campaign, order.good, order.units);
    case 'improve':
      return improveFitting(campaign, order.fitting);
    case 'fit':
      return equipFitting(campaign, order.fitting);
    case 'unfit':
      return unequipFitting(campaign, order.fitting);
    case 'scrap':
      return sellFitting(campaign, order.fitting);
    case 'ship':
      return boardShip(campaign, order.ship);
    case 'stock':
      return buyStock(campaign, order.ware);
    case 'build':
      return constructBuilding(campaign, order.kind, order);
    case 'upgrade':
      return upgradeBuilding(campaign, order.id);
    case 'dismantle':
      return dismantleBuilding(campaign, order.id);
    case 'discovery':
      return quoteDiscoveryOrder(campaign, order);
    case 'wing':
      return quoteWingOrder(campaign, order);
    case 'stations':
      return quoteStationOrder(campaign, order);
    case 'lamps':
      return quoteLampOrder(campaign, order);
    case 'siege':
      return quoteSiegeOrder(campaign, order);
    case 'assists':
      return quoteAssistOrder(campaign, order);
  }
}

export function dealFor(campaign: CampaignState, order: Order): Deal {
  const { flight, visit } = campaign;
  if (flight.player.hull <= 0 && order.type !== 'skip' && order.type !== 'assists') return refuse('awaitTow');
  if (needsStation(order) && !visit.docked) return refuse('dockFirst');
  if (FLIGHT_ORDERS.includes(order.type) && visit.docked) return refuse('launchFirst');
  return ifAffordable(quoteOrder(campaign, order), flight.kit);
}

export function whyRefused(campaign: CampaignState, order: Order): Refusal | null {
  const deal = dealFor(campaign, order);
  return 'refusal' in deal ? deal.refusal : null;
}

export function executeOrder(campaign: CampaignState, order: Order, events: CampaignEvent[]): void {
  const deal = dealFor(campaign, order);
  if ('refusal' in deal) return void events.push({ type: 'refused', refusal: deal.refusal });
  campaign.flight.kit.salvage -= deal.price;
  deal.apply(events);
}
