// The Curfew: its lanterns, its moths, its clock and its end.

import { expect, test } from 'vitest';
import { addRaider } from '@/space/sim/spawn';
import { CURFEW, CURFEW_SECONDS, LANTERNS, MOTH } from '@/games/campaign/content/siege/curfew';
import { flightWithRules } from '@/games/campaign/sim/flight-rules';
import { campaignScene } from '@/games/campaign/sim/scene';
import { lanternsOf } from '@/games/campaign/sim/siege/lanterns';
import { isSiegeOver } from '@/games/campaign/sim/siege/queries';
import { cardOf } from '@tests/games/campaign/scenario';
import { seconds } from '@tests/space/sim/scenario';
import { curfewScenario } from './siege-scenario';

const lanterns = ({ flight, campaign }) => lanternsOf(flight, campaign.visit.battle);

function light(duel, ...indexes) {
  for (const index of indexes) {
    duel.moveTo(lanterns(duel)[index]);
    duel.step();
  }
}

function shareTaken({ strike, curfew }, damage) {
  const { hull } = curfew;
  strike(curfew, damage);
  return (hull - curfew.hull) / damage;
}

test('its hood stops fire until every lantern burns', () => {
  const duel = curfewScenario();
  light(duel, 0, 1);
  expect([cardOf(duel.campaign), shareTaken(duel, 100) < 0.05]).toEqual(['Light its lanterns', true]);
  light(duel, 2);
  expect([duel.events('opened').length, shareTaken(duel, 100)]).toEqual([1, 1]);
  duel.until(() => duel.flight.duel.openTicks === 0, 10);
  expect(lanterns(duel).map(({ ticksLeft }) => ticksLeft)).toEqual([0, 0, 0]);
});

test('the hood stays up far longer for a cruiser than for a gunship', () => {
  const [cruiser, gunship] = ['cruiser', 'gunship'].map((ship) => {
    const duel = curfewScenario(({ pilot, flight }) => (pilot.ship = flight.player.model = ship));
    light(duel, 0, 1, 2);
    return duel.flight.duel.openTicks;
  });
  expect(cruiser / gunship).toBeGreaterThan(1.5);
});

test('a flame burns down, and a moth takes from it', () => {
  const duel = curfewScenario();
  light(duel, 0);
  const flame = lanterns(duel)[0];
  duel.moveTo({ x: 2 * duel.curfew.x - flame.x, y: 2 * duel.curfew.y - flame.y });
  const moth = addRaider(flightWithRules(duel.campaign), MOTH, flame);
  duel.wait(0.5);
  expect([moth.hull, lanterns(duel)[0].ticksLeft]).toEqual([0, flame.ticksLeft - seconds(0.5 + LANTERNS.mothSeconds)]);
  duel.campaign.visit.battle.lanterns[0] = 2;
  duel.wait(0.1);
  expect(duel.said('snuffed')).toHaveLength(1);
});

test('each phase hangs one more lantern', () => {
  const duel = curfewScenario();
  const counts = CURFEW.phases.map(({ from }) => {
    duel.curfew.hull = duel.curfew.maxHull * from;
    duel.wait(0.1);
    return lanterns(duel).length;
  });
  expect([counts, duel.said('phase').map(({ part }) => part)]).toEqual([
    [3, 4, 5],
    [1, 2],
  ]);
});

test('every attack is shown for a second or more before it comes', () => {
  const tells = CURFEW.phases.flatMap(({ attacks }) => attacks.map(({ tellSeconds }) => tellSeconds));
  expect(Math.min(...tells)).toBeGreaterThanOrEqual(1);
});

test('the card counts down the last of the light, and the battle is lost with it', () => {
  const duel = curfewScenario();
  expect(campaignScene(duel.campaign).step.secondsLeft).toBeUndefined();
  duel.campaign.visit.battle.ticks = seconds(CURFEW_SECONDS - 1);
  expect(campaignScene(duel.campaign).step.secondsLeft).toBe(1);
  duel.wait(1);
  expect([duel.said('lost'), duel.flight.raiders]).toMatchObject([[{ loss: 'lampOut' }], []]);
});

test('its death ends the siege, even in the last moment of the light, and opens the dark', () => {
  const duel = curfewScenario();
  duel.campaign.visit.battle.ticks = seconds(CURFEW_SECONDS) - 3;
  shareTaken(duel, 1e9);
  duel.until(() => isSiegeOver(duel.campaign), 2);
  duel.campaign.pilot.rewards = 0;
  duel.wait(4);
  expect([duel.said('lost'), duel.said('ending').length, cardOf(duel.campaign)]).toEqual([[], 1, 'Into the dark']);
});
