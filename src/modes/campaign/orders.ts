// Every order is priced here and carried out here, so that none is paid for unless it is done.

import { distance } from '../../core/vector';
import { sign } from './board';
import { build, dismantle, upgrade } from './building';
import { refuse, type Deal, type Order } from './command';
import { toggleFormation } from './convoy';
import { abandon, beginErrand, errandAtHand, pursue } from './errands';
import { gateAtHand, jump } from './gates';
import { loadFrom, outpostAlongside } from './industry';
import { openLine } from './line';
import { jettison, trade } from './market';
import { toggleDrones } from './mining';
import { board, fit, improve, scrap, stock, unfit } from './outfitter';
import { enterRace } from './racing';
import type { CampaignEvent, CampaignState } from './state';
import { collect, dock, DOCKING, launch } from './station';
import { answer, skipLine } from './story';
import { ARRIVAL_METRES, setCourse } from './voyage';

export const PRIZE = 60;

const AT_STATION: readonly Order['type'][] = [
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
const IN_FLIGHT: readonly Order['type'][] = ['drones', 'build', 'formation'];

export function needsStation({ type }: Order): boolean {
  return AT_STATION.includes(type);
}

function free(apply: (events: CampaignEvent[]) => unknown): Deal {
  return { price: 0, apply };
}

/** What the docking key does here, as a word and a deal. */
export function atHand(campaign: CampaignState): { word: string; deal: Deal } {
  if (campaign.visit.docked) return { word: 'Launch', deal: free((events) => launch(campaign, events)) };
  if (distance(campaign.flight.player, DOCKING) <= DOCKING.radius)
    return { word: 'Dock', deal: free((events) => dock(campaign, events)) };
  const gate = gateAtHand(campaign);
  if (gate) return { word: 'Jump', deal: jump(campaign, gate) };
  const outpost = outpostAlongside(campaign);
  if (outpost) return { word: 'Load', deal: loadFrom(campaign, outpost) };
  const errand = errandAtHand(campaign);
  if (errand) return { word: errand.job.kind === 'race' ? 'Race' : 'Begin', deal: beginErrand(campaign, errand.id) };
  const race = enterRace(campaign);
  if (race) return { word: 'Race', deal: race };
  return { word: 'Dock', deal: refuse('No station or gate near') };
}

/** An order's own terms, leaving aside where the ship is and what it can pay. */
export function termsOf(campaign: CampaignState, order: Order): Deal {
  if (Object.values(order).some((value) => typeof value === 'number' && !Number.isFinite(value)))
    return refuse('That is not a number');
  if ('units' in order && order.units % 1 !== 0) return refuse('Whole units only');
  if ('units' in order && order.units < 1)
    return refuse(order.type === 'buy' ? 'No room, or no salvage' : 'None to part with');
  switch (order.type) {
    case 'dock':
      return atHand(campaign).deal;
    case 'drones':
      return toggleDrones(campaign);
    case 'collect':
      return collect(campaign);
    case 'prize':
      return { price: -PRIZE, apply: (events) => events.push({ type: 'collected', salvage: PRIZE }) };
    case 'line':
      return openLine(campaign);
    case 'course':
      return free((events) => {
        if (campaign.visit.docked) launch(campaign, events);
        setCourse(campaign, { x: order.x, y: order.y, radius: ARRIVAL_METRES });
        events.push({ type: 'underway' });
      });
    case 'voyage':
      if (!campaign.worlds[order.world - 1]) return refuse('There is no such world');
      return free(() => (campaign.bound = order.world === campaign.world ? 0 : order.world));
    case 'follow':
      return free(() => Object.assign(campaign.pilot, { following: order.track, contractId: 0 }));
    case 'formation':
      return toggleFormation(campaign);
    case 'skip':
      return skipLine(campaign);
    case 'answer':
      return answer(campaign, order.answer);
    case 'sign':
      return sign(campaign, order.notice);
    case 'pursue':
      return pursue(campaign, order.id);
    case 'begin':
      return beginErrand(campaign, order.id);
    case 'abandon':
      return abandon(campaign, order.id);
    case 'buy':
      return trade(campaign, order.good, order.units);
    case 'sell':
      return trade(campaign, order.good, -order.units);
    case 'jettison':
      return jettison(campaign, order.good, order.units);
    case 'improve':
      return improve(campaign, order.fitting);
    case 'fit':
      return fit(campaign, order.fitting);
    case 'unfit':
      return unfit(campaign, order.fitting);
    case 'scrap':
      return scrap(campaign, order.fitting);
    case 'ship':
      return board(campaign, order.ship);
    case 'stock':
      return stock(campaign, order.ware);
    case 'build':
      return build(campaign, order.kind, order);
    case 'upgrade':
      return upgrade(campaign, order.id);
    case 'dismantle':
      return dismantle(campaign, order.id);
  }
}

export function dealFor(campaign: CampaignState, order: Order): Deal {
  const { flight, visit } = campaign;
  if (flight.player.hull <= 0 && order.type !== 'skip') return refuse('Wait for the tow');
  if (needsStation(order) && !visit.docked) return refuse('Dock at a station first');
  if (IN_FLIGHT.includes(order.type) && visit.docked) return refuse('Launch first');
  const deal = termsOf(campaign, order);
  const short = 'price' in deal ? deal.price - flight.kit.salvage : 0;
  return short > 0 ? refuse(`${short} more salvage needed`) : deal;
}

export function whyRefused(campaign: CampaignState, order: Order): string | null {
  const deal = dealFor(campaign, order);
  return 'refusal' in deal ? deal.refusal : null;
}

export function carryOut(campaign: CampaignState, order: Order, events: CampaignEvent[]): void {
  const deal = dealFor(campaign, order);
  if ('refusal' in deal) {
    events.push({ type: 'refused', text: deal.refusal });
    return;
  }
  campaign.flight.kit.salvage -= deal.price;
  deal.apply(events);
}
