import { expect, test } from 'vitest';
import { distance } from '@/engine/sim/vector';
import { addRaider } from '@/space/sim/spawn';
import { settingOf } from '@/games/campaign/sim/flight-rules';
import { canFastForward } from '@/games/campaign/sim/autopilot';
import { campaignScenario } from './scenario';
import { EAST, seeds } from '@tests/space/sim/scenario';
import { faultOfTrip } from './autopilot-trip';

const COURSE = { type: 'course', x: 0, y: -2500 };

test('every trip, in every world and ship, arrives unhurt within 20 s and twice the straight flight', () => {
  expect(seeds(96, 1000).flatMap((seed) => faultOfTrip(seed) ?? [])).toEqual([]);
});

test('it goes round two rocks whose gap is narrower than the ship', () => {
  const { campaign, player, moveTo, order, until } = campaignScenario({ world: 6, ship: 'cruiser' });
  const course = { type: 'course', x: 1900, y: 1200 };
  moveTo({ x: 2228, y: 2440 });
  until(() => campaign.flight.rocks.some((rock) => distance(rock, player) < 150), 2);
  const beside = campaign.flight.rocks.find((rock) => rock.kind === 'asteroid' && distance(rock, player) < 150);
  campaign.flight.rocks.push({ ...beside, id: campaign.flight.nextId++, x: 2188, y: 2360, radius: 32 });
  order(course);
  expect(until(() => distance(player, course) < 140, 40)).toBeLessThan(20);
});

test.each([EAST, { turbo: true }, { brake: true }])('it lets go at a touch of %o, and stays off', (touch) => {
  const { campaign, player, order, step, wait } = campaignScenario();
  order(COURSE);
  wait(1);
  step({ pulse: true });
  expect(campaign.visit.course).not.toBeNull();
  step(touch);
  wait(3);
  expect([campaign.visit.course, player.vx, player.vy]).toEqual([null, 0, 0]);
});

test('a course launches a docked ship, and ends at rest', () => {
  const { campaign, player, order, until } = campaignScenario();
  order({ type: 'dock' });
  order(COURSE);
  until(() => !campaign.visit.course, 20);
  expect([distance(player, COURSE) < 140, player.vx, player.vy]).toEqual([true, 0, 0]);
});

test('time may be sped only on course, with no raider, warp, hostile shot or flare to deal with', () => {
  const { campaign, flight, order, until } = campaignScenario({ world: 7 });
  const near = { x: 700, y: -200 };
  expect(canFastForward(campaign)).toBe(false);
  order({ type: 'course', x: 0, y: -5800 });
  expect(canFastForward(campaign)).toBe(true);
  for (const [list, thing] of [
    ['warps', near],
    ['shots', { ...near, side: 'raider' }],
  ]) {
    expect(canFastForward({ ...campaign, flight: { ...flight, [list]: [thing] } })).toBe(false);
  }
  addRaider({ state: flight, rules: settingOf(campaign).rules }, 'tank', near);
  expect(canFastForward(campaign)).toBe(false);
  flight.raiders = [];
  expect(until(() => !canFastForward(campaign), 25)).toBeGreaterThan(10);
  expect(campaign.visit.course).not.toBeNull();
});
