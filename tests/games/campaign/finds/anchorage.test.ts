import { expect, test } from 'vitest';
import { offset } from '@/engine/sim/vector';
import { campaignAtFind } from '@/games/campaign/devtools/find-fixtures';
import { teleportTo } from '@/games/campaign/devtools/fixtures';
import { encounterDisplay } from '@/games/campaign/sim/discovery/runner';
import { findById } from '@/games/campaign/sim/discovery/queries';
import { describeFindsOf, IDLE, idleFor, playEncounter, playUntil, stateOf } from '../discovery/encounter-checks';

describeFindsOf(1);

test.each([
  [0, 'light', 30, true],
  [1, 'strip', 190, false],
])('the barge, by option %i, ends as %s and pays %i; it then stands and mends: %s', (choice, ending, pay, stands) => {
  const campaign = campaignAtFind('anchorage.derelict');
  const { player } = campaign.flight;
  const { events } = playEncounter(campaign, { choice });
  expect(events.at(-1)).toMatchObject({ outcome: ending, salvage: pay });
  player.hull = 10;
  idleFor(campaign, 3);
  expect(player.hull > 40).toBe(stands);
  expect(campaign.flight.crafts.some(({ model }) => model === 'pieBarge')).toBe(stands);
});

test('Tam stays under the coat that he was shown in, and the wrong coat brings his associates', () => {
  const campaign = playUntil(campaignAtFind('anchorage.outlaw'), (state) => state?.phase === 'showing');
  const coats = () => encounterDisplay(campaign).props.filter(({ look }) => look === 'coat');
  const nearestTo = (at) =>
    coats().toSorted((a, b) => Math.hypot(a.x - at.x, a.y - at.y) - Math.hypot(b.x - at.x, b.y - at.y));
  let watched = coats().find(({ share }) => share === 1);
  teleportTo(campaign, campaign.visit.encounter.place);
  while (stateOf(campaign).phase !== 'picking') {
    idleFor(campaign, 1 / 60);
    [watched] = nearestTo(watched);
  }
  const mistaken = teleportTo(structuredClone(campaign), nearestTo(watched)[1]);
  idleFor(teleportTo(campaign, watched), 2.5);
  idleFor(mistaken, 2.5);
  expect(campaign.flight.raiders.map(({ model }) => model)).toEqual(['twoCoatTam']);
  expect(mistaken.flight.raiders.map(({ model }) => model)).toEqual(['chaser', 'chaser']);
});

test('the tug gathers junk again, which covers its lever', () => {
  const campaign = playUntil(campaignAtFind('anchorage.pilot'), (state) => state?.cleared);
  expect(encounterDisplay(campaign).cue.words).toBe('lever');
  idleFor(teleportTo(campaign, offset(findById('anchorage.pilot').place, 1, 650)), 12);
  expect(encounterDisplay(campaign).cue.words).toBe('junk');
});

test('moths leave a ship that hurries', () => {
  const following = (state) => state?.swarms.some(({ mood }) => mood === 'following');
  const campaign = playUntil(campaignAtFind('anchorage.pocket'), following);
  playEncounter(campaign, { pilot: () => ({ ...IDLE, y: 31 }), longest: 0.8 });
  expect([following(stateOf(campaign)), stateOf(campaign).scared]).toEqual([false, true]);
});

test('the capstan runs down when the ship stops', () => {
  const campaign = playUntil(campaignAtFind('anchorage.relic'), (state) => state?.wound > 6);
  idleFor(campaign, 10);
  expect(stateOf(campaign).wound).toBeLessThan(5);
});
