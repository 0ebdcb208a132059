// When and where side events come.

import { expect, test } from 'vitest';
import { distance, gap, ORIGIN } from '@/engine/sim/vector';
import { worldAt } from '@/space/content/worlds';
import { SIDE_EVENT_IDS } from '@/games/campaign/content/side-events';
import { markFound } from '@/games/campaign/devtools/find-fixtures';
import { canFastForward } from '@/games/campaign/sim/autopilot';
import { findsIn } from '@/games/campaign/sim/discovery/queries';
import { endEncounter } from '@/games/campaign/sim/discovery/runner';
import { jobSiteAt } from '@/games/campaign/sim/jobs/routes';
import { SHELTER } from '@/games/campaign/sim/world/map';
import { campaignScenario, EVERY_WORLD, TUNING } from '@tests/games/campaign/scenario';
import { raiderAt, seconds } from '@tests/space/sim/scenario';

function inFreeFlight(world) {
  const trip = campaignScenario({ world, ship: 'gunship', salvage: 2000 });
  for (const { id, kind } of findsIn(trip.campaign)) if (kind !== 'pilot') markFound(trip.campaign, id);
  trip.moveTo(jobSiteAt(world, 12));
  trip.campaign.discovery.eventTicks = 0;
  return trip;
}

test('all twelve come before any comes again, about three minutes of free flight apart', () => {
  const { campaign, until } = inFreeFlight(2);
  const dealt = SIDE_EVENT_IDS.map(() => {
    campaign.discovery.eventTicks = 0;
    until(() => campaign.visit.encounter, 1);
    const { id } = campaign.visit.encounter;
    endEncounter({ campaign, events: [] });
    return { id, minutes: campaign.discovery.eventTicks / seconds(60) };
  });
  const meanMinutes = dealt.reduce((sum, { minutes }) => sum + minutes, 0) / dealt.length;
  expect(new Set(dealt.map(({ id }) => id)).size).toBe(12);
  expect(Math.abs(meanMinutes - 3)).toBeLessThan(0.5);
});

test.each(EVERY_WORLD)('in %s one lies clear of the ship, the shelter and the edge', (_, world) => {
  const { campaign, moveTo, wait, player } = inFreeFlight(world);
  // With a hazard ahead it waits for open space.
  for (let site = 0; site < 12 && !campaign.visit.encounter; site++) {
    moveTo(jobSiteAt(world, site));
    wait(0.2);
  }
  const { place, started } = campaign.visit.encounter;
  expect([started, gap(place, player) > 300, gap(place, SHELTER) > 0]).toEqual([false, true, true]);
  expect(distance(place, ORIGIN) + place.radius).toBeLessThan(worldAt(world).radius);
});

test('none comes in a fight, and the clock stands still in the shelter', () => {
  const fight = inFreeFlight(1);
  const { x, y } = fight.player;
  raiderAt('tank', x + 500, y)({ state: fight.flight, rules: { raiders: TUNING.raiders } });
  fight.wait(1);
  expect(fight.campaign.visit.encounter).toBeNull();

  const home = campaignScenario();
  home.campaign.discovery.eventTicks = 30;
  home.moveTo({ x: 0, y: 420 });
  home.wait(1);
  expect(home.campaign.discovery.eventTicks).toBe(30);
});

test('the autopilot keeps to real time while one is in sight', () => {
  const { campaign, order, until, player } = inFreeFlight(1);
  order({ type: 'course', x: -player.x, y: -player.y });
  until(() => campaign.visit.encounter, 1);
  campaign.flight.raiders = [];
  expect(canFastForward(campaign)).toBe(false);
  endEncounter({ campaign, events: [] });
  expect(canFastForward(campaign)).toBe(true);
});
