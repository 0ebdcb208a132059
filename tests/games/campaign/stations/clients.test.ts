// Clients and their chains of contracts. The balance suite flies them.

import { expect, test } from 'vitest';
import { CLIENT_IDS, CLIENTS, clientsIn } from '@/games/campaign/content/stations/clients';
import { FAVOUR_REWARDS } from '@/games/campaign/content/stations/standing';
import { offeredContracts } from '@/games/campaign/sim/jobs/contract-board';
import { JOB_SITE_COUNT } from '@/games/campaign/sim/jobs/routes';
import { executeOrder, whyRefused } from '@/games/campaign/sim/orders';
import { creditContract } from '@/games/campaign/sim/stations/clients';
import { favourAt } from '@/games/campaign/sim/stations/standing';
import { CLIENT_TEXT } from '@/games/campaign/text/stations/clients';
import { describeRefusal } from '@/games/campaign/text/refusals';
import { arrivedIn } from '../job-scenario';
import { campaignScenario, EVERY_WORLD, reloaded } from '../scenario';

const sign = (client) => ({ type: 'stations', action: 'sign', client });

function dockedIn(world) {
  const trip = arrivedIn(world);
  trip.pilot.reached = { explorer: 16, prospector: 16 };
  trip.order({ type: 'dock' });
  return trip;
}

/** Signs a client's next contract and credits it. Returns the contract, and the events of crediting it. */
function serve(campaign, client) {
  executeOrder(campaign, sign(client), []);
  const [contract, events] = [campaign.pilot.contracts.pop(), []];
  creditContract(campaign, contract, events);
  return { contract, events };
}

test.each(EVERY_WORLD)('%s has two chains, each for rising pay and then a gift, and kept by a save', (_, world) => {
  let { campaign } = dockedIn(world);
  const [first, second] = clientsIn(world);
  expect(describeRefusal(whyRefused(campaign, sign(second)))).toBe('Needs the standing of Regular here');
  for (const client of [first, second]) {
    const { gift, jobs } = CLIENTS[client];
    const [level, pays] = [campaign.pilot.owned[gift] ?? 0, []];
    for (const job of jobs) {
      expect(campaign.pilot.owned[gift] ?? 0).toBe(level);
      const { contract } = serve(campaign, client);
      expect([contract.job, job.site < JOB_SITE_COUNT]).toEqual([job, true]);
      pays.push(contract.pay);
    }
    campaign = reloaded(campaign);
    expect([pays[0] < pays[1], pays[1] < pays[2], campaign.pilot.owned[gift]]).toEqual([true, true, level + 1]);
    expect(describeRefusal(whyRefused(campaign, sign(client)))).toBe('That client has nothing more to ask');
  }
  expect(favourAt(campaign)).toBe(6 * FAVOUR_REWARDS.client);
});

test('a finished contract pays, is thanked for, and brings the next of the chain', () => {
  const { campaign, pilot, order, events } = dockedIn(2);
  campaign.stations.favour[1] = 3;
  order(sign('brine'));
  const [{ job, pay }] = pilot.contracts;
  pilot.cargo = { [job.good]: job.count };
  order({ type: 'sell', good: job.good, units: job.count });
  expect([pilot.rewards, favourAt(campaign)]).toEqual([pay, 3 + FAVOUR_REWARDS.client]);
  expect(events('stations')).toMatchObject([{ kind: 'served', client: 'brine', done: 1 }]);
  order(sign('brine'));
  expect(pilot.contracts).toMatchObject([{ job: CLIENTS.brine.jobs[1] }]);
});

test('a contract that is handed back waits with its client, and leaves the board alone', () => {
  const { campaign, pilot, order } = dockedIn(1);
  const board = offeredContracts(campaign);
  order(sign('dob'));
  const [contract] = pilot.contracts;
  expect(order(sign('dob'))).toBe('You have that contract in hand');
  order({ type: 'handBack', id: contract.id });
  expect([pilot.contracts, offeredContracts(campaign), favourAt(campaign)]).toEqual([[], board, 0]);
  order(sign('dob'));
  expect(pilot.contracts).toEqual([contract]);
});

test('a client signs only at their own station, and only with a hand free', () => {
  const { order } = dockedIn(1);
  expect(order(sign('gil'))).toBe('Only at Millrace, in Undertow');
  for (const notice of [0, 1, 2]) order({ type: 'sign', notice });
  expect(order(sign('dob'))).toBe('Three contracts at a time');
});

test('a gift of a module that is at its best already comes as salvage', () => {
  const { campaign, pilot, order } = campaignScenario({ owned: { magnet: 3 } });
  order({ type: 'dock' });
  campaign.stations.clients.dob = 2;
  const before = pilot.rewards;
  const { salvage } = serve(campaign, 'dob').events.find(({ kind }) => kind === 'gift');
  expect([salvage > 0, pilot.rewards, pilot.owned.magnet]).toEqual([true, before + salvage, 3]);
});

test('no two clients share a name, a gift or a line', () => {
  const words = CLIENT_IDS.flatMap((client) => {
    const { name, lastWord, chain } = CLIENT_TEXT[client];
    const lines = [name, lastWord, ...chain.flatMap(({ title, ask, thanks }) => [title, ask, thanks])];
    return [CLIENTS[client].gift, ...lines.map((line) => line())];
  });
  expect(words.filter((one, index) => words.indexOf(one) !== index)).toEqual([]);
});
