import { expect, test } from 'vitest';
import { bearing, distance, offset } from '@/engine/sim/vector';
import { campaignAtFind, markFound } from '@/games/campaign/devtools/find-fixtures';
import { teleportTo } from '@/games/campaign/devtools/fixtures';
import { findById } from '@/games/campaign/sim/discovery/queries';
import { encounterDisplay } from '@/games/campaign/sim/discovery/runner';
import { gyreOf } from '@/games/campaign/sim/finds/undertow/gyre';
import { describeFindsOf, IDLE, idleFor, playEncounter, playUntil, stateOf } from '../discovery/encounter-checks';

describeFindsOf(2);

const placeOf = (kind) => findById(`undertow.${kind}`).place;
const craftOf = (campaign, name) => campaign.flight.crafts.find(({ model }) => model === name);
const hold = (campaign, x, y, longest) => playEncounter(campaign, { pilot: () => ({ ...IDLE, x, y }), longest });

test('the packet takes no post until every sack is held', () => {
  const campaign = playUntil(campaignAtFind('undertow.derelict'), (state) => state?.sacks.length === 1);
  const stayInNet = () =>
    teleportTo(
      campaign,
      encounterDisplay(campaign).props.find(({ look }) => look === 'mailNet'),
    );
  playEncounter(campaign, { pilot: () => IDLE, longest: 6, each: stayInNet });
  expect(stateOf(campaign)).toMatchObject({ round: 0, posted: 0 });
});

test.each([
  ['deliver', true],
  ['read', false],
])('after the packet ends as %s, its gyre fills the turbo: %s', (outcome, fills) => {
  const campaign = campaignAtFind('undertow.derelict');
  markFound(campaign, 'undertow.derelict', outcome);
  const gyre = gyreOf({ campaign, place: placeOf('derelict') });
  teleportTo(campaign, offset(gyre, 5, gyre.radius)).flight.kit.turboFuel = 0;
  idleFor(campaign, 0.5);
  expect(campaign.flight.kit.turboFuel === 1).toBe(fills);
});

test('Mother Gaff lands a ship that ties no knot', () => {
  const campaign = playUntil(campaignAtFind('undertow.outlaw'), (state) => state?.phase === 'hooked');
  teleportTo(campaign, placeOf('outlaw'));
  expect(idleFor(campaign, 5).events.map(({ kind, line }) => line ?? kind)).toEqual(
    expect.arrayContaining(['landed', 'failed']),
  );
});

test('her second line takes two knots, and the first slips while it waits', () => {
  const oneOfTwo = (state) => state?.boutsWon === 1 && state.knots.length === 1;
  const campaign = playUntil(campaignAtFind('undertow.outlaw'), oneOfTwo);
  idleFor(campaign, 6.2);
  expect(stateOf(campaign)).toMatchObject({ phase: 'hooked', knots: [], slips: 1 });
});

test('the bow wave moves Odo without touching him, and only from near', () => {
  const campaign = playUntil(campaignAtFind('undertow.pilot'), (state) => state?.puntId > 0);
  const punt = craftOf(campaign, 'driftingPunt');
  teleportTo(campaign, offset(punt, 2.8, 150));
  Object.assign(punt, { vx: 0, vy: 0 });
  const movedFrom = (metres) => {
    const from = { x: punt.x, y: punt.y };
    idleFor(teleportTo(campaign, offset(punt, 2.8, metres)), 0.6);
    return distance(from, punt);
  };
  expect(movedFrom(150)).toBeLessThan(3);
  expect(movedFrom(75)).toBeGreaterThan(25);
});

test.each([
  ['drifts in', 0, 0, 1],
  ['drifts in with a keel fitted', 0, 3, 1],
  ['flies in', -31, 0, 0],
])('a ship that %s, with the stick at %i and a keel of level %i, is tasted %i times', (_, stick, keel, tastes) => {
  const campaign = campaignAtFind('undertow.pocket');
  const place = placeOf('pocket');
  const gyre = gyreOf({ campaign, place });
  if (keel) Object.assign(campaign.pilot, { owned: { cannon: 2, keel }, fitted: ['cannon', 'keel'] });
  teleportTo(campaign, offset(gyre, bearing(gyre, place) - 0.4, distance(gyre, place)));
  idleFor(campaign, 0.2);
  hold(campaign, Math.round(-stick / 4), stick, 2.5);
  expect(stateOf(campaign).tastes).toBe(tastes);
});

test('a steady pull does not reach a barnacle, and a sideways one slips the hook', () => {
  const campaign = playUntil(campaignAtFind('undertow.relic'), (state) => state?.hooked);
  teleportTo(campaign, placeOf('relic'));
  hold(campaign, -21, 23, 10);
  expect(stateOf(campaign)).toMatchObject({ hooked: true, struck: 0 });
  hold(campaign, 23, 21, 2);
  expect(stateOf(campaign).hooked).toBe(false);
});
