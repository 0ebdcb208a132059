// Every order is priced here and carried out here, so that none is paid for unless it is done.

import { distance } from '@/engine/sim/vector';
import { signContract } from './jobs/contract-board';
import { constructBuilding, dismantleBuilding, upgradeBuilding } from './economy/construction';
import { refuse, type Deal, type Order } from './command';
import { toggleFormation } from './jobs/formation';
import { abandonAssignment, beginAssignment, assignmentInReach, trackAssignment } from './jobs/assignments';
import { gateInReach, jumpThroughGate } from './world/gates';
import { loadFromOutpost, outpostInReach } from './economy/buildings';
import { buyOrUpgradeLine } from './economy/transport-line';
import { jettison, tradeGoods } from './economy/market';
import { toggleDrones } from './economy/mining-drones';
import {
  boardShip,
  equipFitting,
  buyOrUpgradeFitting,
  sellFitting,
  buySupplyOrDrone,
  unequipFitting,
} from './economy/outfitter';
import { enterRace } from './world/ring-race';
import type { CampaignEvent, CampaignState } from './state';
import { collectSalvageOwed, dock, DOCKING_ZONE, launch } from './world/station';
import { answerQuestion, skipLine } from './story/progress';
import { ARRIVAL_METRES, setCourse } from './autopilot';

export const CABINET_RECORD_PRIZE = 60;

const STATION_ORDERS: readonly Order['type'][] = [
  'collect',
  'prize',
  'buy',
  'sell',
  'improve',
  'fit',
  'unfit',
  'scrap',
  'ship',
  'stock',
  'sign',
];
const FLIGHT_ORDERS: readonly Order['type'][] = ['drones', 'build', 'formation'];

export function needsStation({ type }: Order): boolean {
  return STATION_ORDERS.includes(type);
}

function freeDeal(apply: (events: CampaignEvent[]) => unknown): Deal {
  return { price: 0, apply };
}

/** What the docking key does here, as a word and a deal. */
export function dockKeyAction(campaign: CampaignState): { word: string; deal: Deal } {
  if (campaign.visit.docked) return { word: 'Launch', deal: freeDeal((events) => launch(campaign, events)) };
  if (distance(campaign.flight.player, DOCKING_ZONE) <= DOCKING_ZONE.radius)
    return { word: 'Dock', deal: freeDeal((events) => dock(campaign, events)) };
  const gate = gateInReach(campaign);
  if (gate) return { word: 'Jump', deal: jumpThroughGate(campaign, gate) };
  const outpost = outpostInReach(campaign);
  if (outpost) return { word: 'Load', deal: loadFromOutpost(campaign, outpost) };
  const assignment = assignmentInReach(campaign);
  if (assignment)
    return { word: assignment.job.kind === 'race' ? 'Race' : 'Begin', deal: beginAssignment(campaign, assignment.id) };
  const race = enterRace(campaign);
  if (race) return { word: 'Race', deal: race };
  return { word: 'Dock', deal: refuse('No station or gate near') };
}

/** An order's own terms, leaving aside where the ship is and what it can pay. */
export function quoteOrder(campaign: CampaignState, order: Order): Deal {
  if (Object.values(order).some((value) => typeof value === 'number' && !Number.isFinite(value)))
    return refuse('That is not a number');
  if ('units' in order && order.units % 1 !== 0) return refuse('Whole units only');
  if ('units' in order && order.units < 1)
    return refuse(order.type === 'buy' ? 'No room, or no salvage' : 'None to part with');
  switch (order.type) {
    case 'dock':
      return dockKeyAction(campaign).deal;
    case 'drones':
      return toggleDrones(campaign);
    case 'collect':
      return collectSalvageOwed(campaign);
    case 'prize':
      return {
        price: -CABINET_RECORD_PRIZE,
        apply: (events) => events.push({ type: 'collected', salvage: CABINET_RECORD_PRIZE }),
      };
    case 'line':
      return buyOrUpgradeLine(campaign);
    case 'course':
      return freeDeal((events) => {
        if (campaign.visit.docked) launch(campaign, events);
        setCourse(campaign, { x: order.x, y: order.y, radius: ARRIVAL_METRES });
        events.push({ type: 'underway' });
      });
    case 'voyage':
      if (!campaign.worlds[order.world - 1]) return refuse('There is no such world');
      return freeDeal(() => (campaign.bound = order.world === campaign.world ? 0 : order.world));
    case 'follow':
      return freeDeal(() => Object.assign(campaign.pilot, { following: order.track, contractId: 0 }));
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
    case 'buy':
      return tradeGoods(campaign, order.good, order.units);
    case 'sell':
      return tradeGoods(campaign, order.good, -order.units);
    case 'jettison':
      return jettison(campaign, order.good, order.units);
    case 'improve':
      return buyOrUpgradeFitting(campaign, order.fitting);
    case 'fit':
      return equipFitting(campaign, order.fitting);
    case 'unfit':
      return unequipFitting(campaign, order.fitting);
    case 'scrap':
      return sellFitting(campaign, order.fitting);
    case 'ship':
      return boardShip(campaign, order.ship);
    case 'stock':
      return buySupplyOrDrone(campaign, order.ware);
    case 'build':
      return constructBuilding(campaign, order.kind, order);
    case 'upgrade':
      return upgradeBuilding(campaign, order.id);
    case 'dismantle':
      return dismantleBuilding(campaign, order.id);
  }
}

export function dealFor(campaign: CampaignState, order: Order): Deal {
  const { flight, visit } = campaign;
  if (flight.player.hull <= 0 && order.type !== 'skip') return refuse('Wait for the tow');
  if (needsStation(order) && !visit.docked) return refuse('Dock at a station first');
  if (FLIGHT_ORDERS.includes(order.type) && visit.docked) return refuse('Launch first');
  const deal = quoteOrder(campaign, order);
  const short = 'price' in deal ? deal.price - flight.kit.salvage : 0;
  return short > 0 ? refuse(`${short} more salvage needed`) : deal;
}

export function whyRefused(campaign: CampaignState, order: Order): string | null {
  const deal = dealFor(campaign, order);
  return 'refusal' in deal ? deal.refusal : null;
}

export function executeOrder(campaign: CampaignState, order: Order, events: CampaignEvent[]): void {
  const deal = dealFor(campaign, order);
  if ('refusal' in deal) {
    events.push({ type: 'refused', text: deal.refusal });
    return;
  }
  campaign.flight.kit.salvage -= deal.price;
  deal.apply(events);
}
