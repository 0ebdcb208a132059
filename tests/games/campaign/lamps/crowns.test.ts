// A lamp's crown is with a client, until that client's contracts are done.

import { expect, test } from 'vitest';
import { lampOf } from '@/games/campaign/content/lamps/lamps';
import { clientsIn } from '@/games/campaign/content/stations/clients';
import { currentGuideStep } from '@/games/campaign/sim/guide/guide';
import { crownStep } from '@/games/campaign/sim/lamps/crown-step';
import { assignmentStep } from '@/games/campaign/sim/guide/job-steps';
import { BERTH } from '@/games/campaign/sim/world/station';
import { describeInstruction } from '@/games/campaign/text/guide-steps';
import { faultOfCard } from '../bot-playthrough';
import { EVERY_WORLD } from '../scenario';
import { lampScenario, RAISE } from './scenario';

const FOLLOW = { type: 'follow', track: 'lamps' };

function docked(setup) {
  const trip = lampScenario(setup);
  trip.moveTo(BERTH);
  trip.order({ type: 'dock' });
  return trip;
}

test('a crown with all its cargo waits for the last of its holder’s contracts', () => {
  const { campaign, works, stock, order } = lampScenario({ stage: 2 });
  stock();
  campaign.stations.clients.dob = 2;
  expect(order(RAISE)).toBe('Dob still has its crown');
  campaign.stations.clients.dob = 3;
  expect([order(RAISE), works.stage]).toEqual([undefined, 3]);
});

test.each(EVERY_WORLD)(
  'in %s the card has a stranger sign for the crown’s holder, and leads to the job',
  (_, world) => {
    const { campaign, pilot, order } = docked({ world, stage: 2 });
    const step = crownStep(campaign, world);
    expect([lampOf(world).crownHolder, faultOfCard(step)]).toEqual([clientsIn(world)[0], null]);
    expect(order(step.order)).toBeUndefined();
    expect(crownStep(campaign, world)).toEqual(assignmentStep(campaign, pilot.contracts[0]));
  },
);

test('a pilot who is short of a stage’s price is led to earn it from the crown’s holder', () => {
  const { campaign, stock, order } = docked({ salvage: 0 });
  stock();
  order(FOLLOW);
  expect(describeInstruction(currentGuideStep(campaign).instruction)).toBe('Work for Dob');
});

test('with no room to sign, the card leads to a contract in hand', () => {
  const { campaign, pilot, order } = docked({ stage: 2 });
  for (let signed = 0; signed < 3; signed++) order({ type: 'sign', notice: 0 });
  expect(pilot.contracts).toHaveLength(3);
  expect(crownStep(campaign, 1)).toEqual(assignmentStep(campaign, pilot.contracts[2]));
});
