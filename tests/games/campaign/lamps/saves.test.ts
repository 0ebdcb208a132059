// Lamps through a save, and in a campaign from before there were any.

import { expect, test } from 'vitest';
import { gap } from '@/engine/sim/vector';
import { fixtureGroundOf } from '@/games/campaign/sim/discovery/ground';
import { footprintOf, spawnBuilding } from '@/games/campaign/sim/economy/construction';
import { campaignGame } from '@/games/campaign/sim/game';
import { lampStep } from '@/games/campaign/sim/lamps/guide';
import { LAMP_ID, lampPlaceOf, worksOf } from '@/games/campaign/sim/lamps/queries';
import { findCraft, removeCraft } from '@/games/campaign/sim/npc-crafts';
import { whyRefused } from '@/games/campaign/sim/orders';
import { upgradeCampaign } from '@/games/campaign/sim/upgrade';
import { BERTH } from '@/games/campaign/sim/world/station';
import { NO_COMMAND } from '@/space/sim/command';
import { deepestOverlap, seconds } from '@tests/space/sim/scenario';
import { reloaded, throughRecords } from '../scenario';
import { DELIVER, FEED, jumpTo, lampScenario, RAISE } from './scenario';

const IDLE = { ...NO_COMMAND, order: null };

test('a save with ore on its way and a jump pending plays on exactly as the campaign does', () => {
  const { campaign, works, buildLine, moveTo, order, until } = lampScenario({ stage: 2 });
  buildLine().stock = 40;
  order(FEED);
  moveTo(BERTH);
  until(() => works.inTransit > 0, 40);
  worksOf(campaign, 3).stage = 3;
  order(jumpTo(3));
  const copies = [reloaded(campaign), throughRecords(campaign)];
  for (const one of [campaign, ...copies]) for (let tick = 0; tick < seconds(20); tick++) campaignGame.step(one, IDLE);
  expect([campaign.world, works.yard.ferrite > 0]).toEqual([3, true]);
  expect(copies.map(reloaded)).toEqual([reloaded(campaign), reloaded(campaign)]);
});

/** Under the first release's rules, as its replays are. */
function beforeLamps(world) {
  const trip = lampScenario({ world });
  trip.campaign.ruleset = 'original';
  removeCraft(trip.flight, LAMP_ID);
  return trip;
}

test('under the first release’s rules there is no lamp, no order for one and no step toward one', () => {
  const { campaign, flight, pilot, stock, wait } = beforeLamps(1);
  stock();
  pilot.cargo = { ferrite: 5 };
  wait(1);
  expect([findCraft(flight, LAMP_ID), lampStep(campaign)]).toEqual([undefined, undefined]);
  expect([RAISE, DELIVER, jumpTo(2)].map((order) => whyRefused(campaign, order))).toEqual(Array(3).fill('notHere'));
});

test.each([
  ['the lamp', () => lampPlaceOf(2)],
  ['a find', (campaign) => fixtureGroundOf(campaign)[0]],
])('an old save’s building and ship on the ground of %s are moved aside, and nothing is lost', (_, groundOf) => {
  const { campaign, record, moveTo } = beforeLamps(2);
  const ground = groundOf(upgradeCampaign(campaign));
  const platform = {
    id: 4000,
    kind: 'platform',
    x: Math.round(ground.x),
    y: Math.round(ground.y),
    level: 2,
    hull: 700,
    stock: 0,
  };
  record.buildings.push(platform);
  spawnBuilding(campaign, platform);
  moveTo({ x: lampPlaceOf(2).x + 70, y: lampPlaceOf(2).y });
  const opened = upgradeCampaign(reloaded(campaign));
  campaignGame.step(opened, IDLE);
  const [moved] = opened.worlds[1].buildings;
  expect(moved).toMatchObject({ id: 4000, level: 2, hull: 700 });
  expect(gap(footprintOf(moved), ground)).toBeGreaterThan(0);
  expect(gap(footprintOf(moved), ground)).toBeLessThan(400);
  expect(findCraft(opened.flight, 4000)).toMatchObject({ x: moved.x, y: moved.y });
  expect(findCraft(opened.flight, LAMP_ID)).toBeDefined();
  expect(deepestOverlap(opened.flight)).toBeLessThan(1);
});
