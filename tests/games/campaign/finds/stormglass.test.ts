import { expect, test } from 'vitest';
import { nearest, offset } from '@/engine/sim/vector';
import { addRaider } from '@/space/sim/spawn';
import { campaignAtFind } from '@/games/campaign/devtools/find-fixtures';
import { teleportTo } from '@/games/campaign/devtools/fixtures';
import { findById, findRecordOf } from '@/games/campaign/sim/discovery/queries';
import { encounterDisplay } from '@/games/campaign/sim/discovery/runner';
import { flightWithRules } from '@/games/campaign/sim/flight-rules';
import { currentMap } from '@/games/campaign/sim/world/current-map';
import { describeFindsOf, IDLE, idleFor, playEncounter, playUntil, stateOf } from '../discovery/encounter-checks';

describeFindsOf(4);

const propsOf = (campaign, wanted) => encounterDisplay(campaign).props.filter(({ look }) => look === wanted);
const placeOf = (kind) => findById(`stormglass.${kind}`).place;

test('a switch flips its own lamp and its neighbours’, once for each visit', () => {
  const campaign = playUntil(campaignAtFind('stormglass.derelict'), (state) => state !== undefined);
  const lamps = () => propsOf(campaign, 'switchLamp').map(({ share }) => share);
  expect(lamps()).toEqual([1, 1, 0, 0, 0]);
  idleFor(teleportTo(campaign, propsOf(campaign, 'switchLamp')[0]), 3);
  expect(lamps()).toEqual([0, 0, 0, 0, 1]);
});

test.each([
  [0, { charted: true, strikes: false }],
  [1, { charted: false, strikes: true }],
])('after option %i the exchange does this: %o', (choice, expected) => {
  const campaign = playUntil(campaignAtFind('stormglass.derelict'), (state) => state !== undefined);
  stateOf(campaign).board = 3;
  playEncounter(campaign, { choice });
  teleportTo(campaign, offset(placeOf('derelict'), 0, 900));
  const raider = addRaider(flightWithRules(campaign), 'tank', offset(placeOf('derelict'), Math.PI, 300));
  idleFor(campaign, 1.3);
  const charted = findRecordOf(campaign, 'stormglass.pocket').rumoured;
  expect({ charted, strikes: raider.shield < raider.maxShield }).toEqual(expected);
});

test('Granny Knot shocks a ship that stays in her loop, and takes no harm until she is looped', () => {
  const campaign = playUntil(campaignAtFind('stormglass.outlaw'), (state) => state?.phase === 'knitting');
  const { player, raiders } = campaign.flight;
  idleFor(campaign, 5);
  expect(player.shield).toBeLessThan(player.maxShield - 30);
  idleFor(campaign, 6);
  expect(raiders[0].hull).toBe(raiders[0].maxHull);
  playUntil(campaign, (state) => state?.phase === 'unravelled');
  idleFor(campaign, 1.5);
  expect(raiders[0].hull).toBeLessThan(raiders[0].maxHull);
});

test('a bolt that strikes Zia lets her line out again, and four end the attempt', () => {
  const campaign = playUntil(campaignAtFind('stormglass.pilot'), (state) => state?.earthed === 2);
  idleFor(teleportTo(campaign, offset(placeOf('pilot'), -Math.PI / 2, 260)), 4.5);
  expect(stateOf(campaign)).toMatchObject({ earthed: 1, struck: 1 });
  expect(idleFor(campaign, 13).failures).toBe(1);
});

test.each([
  [0, true],
  [70, false],
])('a jar that lies %i m from the fence fills: %s; and it goes flat if it is kept', (metres, fills) => {
  const campaign = playUntil(campaignAtFind('stormglass.pocket'), (state) => state !== undefined);
  const fence = nearest(placeOf('pocket'), currentMap(campaign).hazards.fences);
  campaign.visit.encounter.started = true;
  stateOf(campaign).jar = { x: fence.x, y: fence.y + metres };
  idleFor(teleportTo(campaign, { x: fence.x, y: fence.y + 140 }), 5);
  expect(stateOf(campaign).charge > 0).toBe(fills);
  idleFor(teleportTo(campaign, offset(placeOf('pocket'), 0, 250)), 14.1);
  expect(stateOf(campaign)).toMatchObject({ charge: 0, poured: 0 });
});

test('the rings of thunder all meet at one place, which is marked only after a miss', () => {
  const campaign = playUntil(campaignAtFind('stormglass.relic'), (state) => state?.peal === 1);
  stateOf(campaign).peal = 5;
  expect(encounterDisplay(campaign).cue.deed).toBe('read');
  let rings;
  const each = () => stateOf(campaign).misses === 0 && (rings = propsOf(campaign, 'thunder'));
  playEncounter(campaign, { pilot: () => IDLE, longest: 7, each });
  const { x, y } = encounterDisplay(campaign).cue;
  expect(rings.map((ring) => Math.abs(Math.hypot(ring.x - x, ring.y - y) - ring.radius) < 3)).toEqual([
    true,
    true,
    true,
  ]);
});
