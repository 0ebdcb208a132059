import { expect, test } from 'vitest';
import { distance, offset } from '@/engine/sim/vector';
import { addRaider } from '@/space/sim/spawn';
import { campaignAtFind } from '@/games/campaign/devtools/find-fixtures';
import { teleportTo } from '@/games/campaign/devtools/fixtures';
import { findById, findsIn, updateFindRecord } from '@/games/campaign/sim/discovery/queries';
import { encounterDisplay } from '@/games/campaign/sim/discovery/runner';
import { flightWithRules } from '@/games/campaign/sim/flight-rules';
import { describeFindsOf, IDLE, idleFor, playEncounter, playUntil, stateOf } from '../discovery/encounter-checks';

describeFindsOf(8);

const propOf = (campaign, wanted) => encounterDisplay(campaign).props.find(({ look }) => look === wanted);

test.each([
  [0, false],
  [1, true],
  [2, false],
])('after option %i the liner’s slow time holds raiders and refills stasis: %s', (choice, stays) => {
  const { campaign } = playEncounter(campaignAtFind('eclipse.derelict'), { choice });
  const raider = addRaider(flightWithRules(campaign), 'tank', offset(findById('eclipse.derelict').place, 0, 400));
  campaign.flight.kit.supplies.stasis = 0;
  idleFor(campaign, 0.1);
  expect([raider.slowedTicks > 0, campaign.flight.kit.supplies.stasis === 1]).toEqual([stays, stays]);
});

test.each([0, 15, 30, 45, 60, 75])('the way into the liner is open to a pilot who comes %i s later', (later) => {
  const campaign = campaignAtFind('eclipse.derelict');
  campaign.flight.tick += later * 60;
  expect(playEncounter(campaign, { longest: 60 }).outcome).toBeDefined();
});

test('Nobody is no body until a pulse crosses him', () => {
  const campaign = playUntil(campaignAtFind('eclipse.outlaw'), (state) => state?.phase === 'aiming');
  expect(campaign.flight.raiders).toEqual([]);
  campaign.flight.kit.pulseCharge = 1;
  playEncounter(campaign, { pilot: () => ({ ...IDLE, pulse: true }), longest: 1 });
  expect(campaign.flight.raiders.map(({ model }) => model)).toEqual(['nobody']);
});

test.each([
  [0, 1],
  [Math.PI, 0],
])('a can dropped with Wren %f radians from the bright stretch is caught %i times', (miss, catches) => {
  const campaign = playUntil(campaignAtFind('eclipse.pilot'), (state) => state !== undefined);
  teleportTo(campaign, encounterDisplay(campaign).cue);
  stateOf(campaign).angle = propOf(campaign, 'dropWindow').direction + miss;
  playEncounter(campaign, { pilot: () => ({ ...IDLE, order: { type: 'dock' } }), longest: 1 / 60 });
  idleFor(campaign, 2.2);
  expect(stateOf(campaign)).toMatchObject({ catches, misses: 1 - catches });
});

test('the bob does not stay at the still point by itself', () => {
  const campaign = playUntil(campaignAtFind('eclipse.pocket'), (state) => state?.held > 0.5);
  idleFor(teleportTo(campaign, offset(findById('eclipse.pocket').place, Math.PI / 2, 400)), 15);
  expect(stateOf(campaign).slips).toBeGreaterThan(0);
});

test('the dancer is the ship’s mirror image, and then its opposite', () => {
  const { place } = findById('eclipse.relic');
  const dancerAfter = (steps) => {
    const campaign = playUntil(campaignAtFind('eclipse.relic'), (state) => state?.steps === steps);
    const { x, y } = propOf(teleportTo(campaign, { x: place.x + 30, y: place.y + 40 }), 'dancer');
    return [x - place.x, y - place.y];
  };
  expect([dancerAfter(1), dancerAfter(4)]).toEqual([
    [-30, 40],
    [-30, -40],
  ]);
});

test('the eighth part of the relic opens the secret, and puts it on the chart', () => {
  const campaign = campaignAtFind('secret');
  updateFindRecord(campaign, 'eclipse.relic', { outcome: null });
  const secret = () => findsIn(campaign).find(({ id }) => id === 'secret');
  expect(secret()).toBeUndefined();
  playEncounter(teleportTo(campaign, findById('eclipse.relic').place));
  expect(secret()).toMatchObject({ rumoured: true, seen: false });
  expect(distance(secret().rumour, secret().place)).toBeLessThan(secret().rumour.radius);
});

test('a wrong bell has the egg hum its line again', () => {
  const campaign = playUntil(campaignAtFind('secret'), (state) => state?.played === 1);
  const wrong = encounterDisplay(campaign).props.find(
    ({ look, direction }) => look === 'nurseryBell' && direction === 4,
  );
  idleFor(teleportTo(campaign, wrong), 0.1);
  expect(stateOf(campaign)).toMatchObject({ phase: 'humming', verse: 0, played: 0 });
});
