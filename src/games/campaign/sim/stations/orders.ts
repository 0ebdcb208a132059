// Buying a local ware, and signing for a client.

import { hasFeature } from '../../content/rulesets';
import { CLIENTS, type ClientId } from '../../content/stations/clients';
import { STANDINGS, type Standing } from '../../content/stations/standing';
import { WARE_PRICES, worldSelling, type LocalWare } from '../../content/stations/wares';
import { accept, refuse, type Deal } from '../command';
import { payFactorOf } from '../flight-rules';
import { MAX_CONTRACTS, nearestProducerOf } from '../jobs/contract-board';
import type { CampaignState } from '../state';
import { missingStandingForClient, nextContractOf } from './clients';
import { discounted, favourAt } from './standing';
import type { StationOrder } from './state';

/** The list price of a ware's next level. There is none at its best. */
export function nextWarePrice({ stations }: CampaignState, ware: LocalWare): number | undefined {
  const price = WARE_PRICES[stations.wares[ware] ?? 0];
  return price && Math.round((price * payFactorOf(worldSelling(ware))) / 10) * 10;
}

/** The standing that an order waits for, if the pilot has not reached it. */
export function missingStandingFor(campaign: CampaignState, order: StationOrder): Standing | undefined {
  if (order.action === 'sign') return missingStandingForClient(campaign, order.client);
  const needed = STANDINGS.find(({ wareLevel }) => wareLevel > (campaign.stations.wares[order.ware] ?? 0));
  return needed && needed.favour > favourAt(campaign, worldSelling(order.ware)) ? needed : undefined;
}

function buyWare(campaign: CampaignState, ware: LocalWare): Deal {
  const { wares } = campaign.stations;
  const price = nextWarePrice(campaign, ware);
  if (price === undefined) return refuse({ id: 'atBest' });
  return accept(discounted(campaign, price), (events) => {
    wares[ware] = (wares[ware] ?? 0) + 1;
    events.push({ type: 'bought' });
  });
}

function signForClient(campaign: CampaignState, client: ClientId): Deal {
  const { pilot } = campaign;
  const contract = nextContractOf(campaign, client);
  if (!contract) return refuse({ topic: 'stations', id: 'chainDone' });
  if (pilot.contracts.some(({ id }) => id === contract.id)) return refuse({ topic: 'stations', id: 'alreadySigned' });
  if (pilot.contracts.length >= MAX_CONTRACTS) return refuse('contractsFull');
  const { good } = contract.job;
  if (good && !nearestProducerOf(campaign, good)) return refuse({ topic: 'stations', id: 'noProducer' });
  return accept(0, (events) => {
    pilot.contracts.push(contract);
    pilot.contractId = contract.id;
    events.push({ type: 'signed' });
  });
}

export function quoteStationOrder(campaign: CampaignState, order: StationOrder): Deal {
  if (!hasFeature(campaign, 'stations')) return refuse('notHere');
  const world = order.action === 'buy' ? worldSelling(order.ware) : CLIENTS[order.client].world;
  if (world !== campaign.world) return refuse({ topic: 'stations', id: 'onlyAt', world });
  if (!campaign.visit.docked) return refuse('dockFirst');
  const standing = missingStandingFor(campaign, order);
  if (standing) return refuse({ topic: 'stations', id: 'lacksStanding', standing: standing.id });
  return order.action === 'buy' ? buyWare(campaign, order.ware) : signForClient(campaign, order.client);
}
