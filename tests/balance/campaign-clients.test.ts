// The clients' chains, flown by the expert with the gear that their world is reached with.

import { expect, test } from 'vitest';
import { CLIENT_IDS, CLIENTS } from '@/games/campaign/content/stations/clients';
import { STANDINGS } from '@/games/campaign/content/stations/standing';
import { executeOrder } from '@/games/campaign/sim/orders';
import { BERTH } from '@/games/campaign/sim/world/station';
import { teleportTo } from '@/games/campaign/devtools/fixtures';
import { play } from '@tests/games/campaign/bot-playthrough';
import { arrivedIn } from '@tests/games/campaign/job-scenario';
import { reloaded } from '@tests/games/campaign/scenario';
import { LONG } from '@tests/space/sim/scenario';

const FLOWN = LONG ? CLIENT_IDS : ['dob', 'brine', 'mole', 'ash'];

test.each(FLOWN)('the card leads through %s’s chain to the gift, with a save in each contract', (client) => {
  const { world, gift, jobs } = CLIENTS[client];
  let { campaign } = arrivedIn(world);
  campaign.stations.favour[world - 1] = STANDINGS[1].favour;
  const before = campaign.pilot.owned[gift] ?? 0;
  for (const index of jobs.keys()) {
    teleportTo(campaign, BERTH);
    if (!campaign.visit.docked) executeOrder(campaign, { type: 'dock' }, []);
    executeOrder(campaign, { type: 'stations', action: 'sign', client }, []);
    expect(campaign.pilot.contracts).toHaveLength(1);
    const begun = campaign;
    expect(play(begun, () => begun.attempt?.ticks > 120, 10).faults).toEqual([]);
    const saved = (campaign = reloaded(begun));
    expect(play(saved, () => saved.pilot.contracts.length === 0, 15).faults).toEqual([]);
    expect(campaign.stations.clients[client]).toBe(index + 1);
  }
  expect(campaign.pilot.owned[gift]).toBeGreaterThan(before);
});
