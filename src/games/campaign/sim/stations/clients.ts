// Clients' chains of contracts: which is on offer, and what comes of finishing one.

import { fittingPrices } from '../../content/economy';
import { hasFeature, tuningOf } from '../../content/rulesets';
import { CLIENT_IDS, CLIENT_PAY, CLIENTS, clientsIn, type ClientId } from '../../content/stations/clients';
import { FAVOUR_REWARDS, STANDINGS, type Standing } from '../../content/stations/standing';
import { giveFitting } from '../economy/gifts';
import { payFactorOf } from '../flight-rules';
import type { CampaignEvent, CampaignState, Contract } from '../state';
import { addFavour, favourAt } from './standing';

/** Far above any id that a board's notices reach. */
const FIRST_CONTRACT_ID = 1e9;

export function clientOf({ id }: Pick<Contract, 'id'>): ClientId | undefined {
  return CLIENT_IDS[id - FIRST_CONTRACT_ID];
}

export function contractsDoneFor({ stations }: CampaignState, client: ClientId): number {
  return stations.clients[client] ?? 0;
}

/** The next of a client's chain, whether or not it is signed. There is none once the chain is done. */
export function nextContractOf(campaign: CampaignState, client: ClientId): Contract | undefined {
  const { world, jobs } = CLIENTS[client];
  const done = contractsDoneFor(campaign, client);
  const [job, basePay] = [jobs[done], CLIENT_PAY[done]];
  if (!job || !basePay) return undefined;
  const pay = Math.round((basePay * payFactorOf(world)) / 10) * 10;
  return { id: FIRST_CONTRACT_ID + CLIENT_IDS.indexOf(client), world, job: { ...job }, failures: 0, sold: 0, pay };
}

/** The standing that a client waits for, if the pilot has not reached it. */
export function missingStandingForClient(campaign: CampaignState, client: ClientId): Standing | undefined {
  const { world } = CLIENTS[client];
  const needed = STANDINGS[clientsIn(world).indexOf(client)];
  return needed && needed.favour > favourAt(campaign, world) ? needed : undefined;
}

function giveClientsGift(campaign: CampaignState, client: ClientId, events: CampaignEvent[]): void {
  const { gift } = CLIENTS[client];
  const prices = fittingPrices(gift, tuningOf(campaign));
  const salvage = campaign.pilot.owned[gift] === prices.length ? (prices[1] ?? 0) : 0;
  events.push({ type: 'stations', kind: 'gift', client, salvage });
  if (salvage > 0) campaign.pilot.rewards += salvage;
  else giveFitting(campaign, gift, events);
}

/** Counts a finished contract toward its station's favour, and toward its client's chain. */
export function creditContract(campaign: CampaignState, contract: Contract, events: CampaignEvent[]): void {
  if (!hasFeature(campaign, 'stations')) return;
  const client = clientOf(contract);
  if (client) {
    const done = Math.min(CLIENT_PAY.length, contractsDoneFor(campaign, client) + 1);
    campaign.stations.clients[client] = done;
    events.push({ type: 'stations', kind: 'served', client, done });
    if (done === CLIENT_PAY.length) giveClientsGift(campaign, client, events);
  }
  addFavour(campaign, contract.world, client ? FAVOUR_REWARDS.client : FAVOUR_REWARDS.contract, events);
}
