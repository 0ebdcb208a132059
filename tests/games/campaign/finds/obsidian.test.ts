import { expect, test } from 'vitest';
import { offset } from '@/engine/sim/vector';
import { addRaider } from '@/space/sim/spawn';
import { FLEEING } from '@/space/sim/state';
import { campaignAtFind, markFound } from '@/games/campaign/devtools/find-fixtures';
import { teleportTo } from '@/games/campaign/devtools/fixtures';
import { findById } from '@/games/campaign/sim/discovery/queries';
import { encounterDisplay } from '@/games/campaign/sim/discovery/runner';
import { flightWithRules } from '@/games/campaign/sim/flight-rules';
import { describeFindsOf, IDLE, idleFor, playEncounter, playUntil, stateOf } from '../discovery/encounter-checks';

describeFindsOf(5);

const propsOf = (campaign, wanted) => encounterDisplay(campaign).props.filter(({ look }) => look === wanted);
const placeOf = (kind) => findById(`obsidian.${kind}`).place;

function started(kind) {
  const campaign = campaignAtFind(`obsidian.${kind}`);
  return playUntil(campaign, () => campaign.visit.encounter?.started);
}

test('the turnkey runs off with its key from a ship in its lantern', () => {
  const campaign = playUntil(campaignAtFind('obsidian.derelict'), (state) => state?.loosened > 0.3);
  const [turnkey] = propsOf(campaign, 'turnkey');
  idleFor(teleportTo(campaign, offset(turnkey, turnkey.direction, 70)), 0.1);
  expect(stateOf(campaign).loosened).toBe(0);
  expect(propsOf(campaign, 'gaolKey')).toEqual([]);
});

test.each([
  ['moss', { stoked: true, robbed: 0, flees: false }],
  ['fenn', { stoked: false, robbed: 25, flees: false }],
  ['dray', { stoked: false, robbed: 0, flees: true }],
])('once %s is free, a ship that flies up to the hulk finds %o', (prisoner, expected) => {
  const campaign = campaignAtFind('obsidian.derelict');
  const { kit } = campaign.flight;
  markFound(campaign, 'obsidian.derelict', prisoner);
  teleportTo(campaign, offset(placeOf('derelict'), 0, 322));
  const raider = addRaider(flightWithRules(campaign), 'tank', offset(placeOf('derelict'), Math.PI, 400));
  const { salvage } = kit;
  kit.turboFuel = 0;
  playEncounter(campaign, { pilot: () => ({ ...IDLE, x: -31 }), longest: 0.5 });
  const found = { stoked: kit.turboFuel === 1, robbed: salvage - kit.salvage, flees: raider.preyId === FLEEING };
  expect(found).toEqual(expected);
});

test.each([
  [0, true],
  [Math.PI, false],
])('shots from %f radians off the middle of Jasper’s mirrors come back: %s', (radians, comeBack) => {
  const campaign = started('outlaw');
  const [jasper] = campaign.flight.raiders;
  campaign.flight.shots = [];
  jasper.reloadTicks = 600;
  idleFor(teleportTo(campaign, offset(jasper, stateOf(campaign).facing + radians, 200)), 1.2);
  expect(campaign.flight.shots.some(({ side }) => side === 'raider')).toBe(comeBack);
  expect(jasper.hull === jasper.maxHull).toBe(comeBack);
});

test.each([
  [Math.PI / 2, 2, false],
  [-Math.PI / 2, 3, true],
])('Jasper’s beam at a ship on bearing %f leaves %i hand mirrors, and hurts it: %s', (way, mirrors, hurts) => {
  const campaign = started('outlaw');
  const { player, raiders } = campaign.flight;
  raiders[0].hull = raiders[0].maxHull / 10;
  campaign.flight.shots = [];
  idleFor(teleportTo(campaign, offset(raiders[0], way, 195)), 4.6);
  expect(campaign.flight.crafts.filter(({ model }) => model === 'handMirror')).toHaveLength(mirrors);
  expect(player.shield < player.maxShield).toBe(hurts);
});

test('Corvin waits for a light that is on watch, and bolts from one that is led onto him', () => {
  const campaign = started('pilot');
  idleFor(teleportTo(campaign, offset(placeOf('pilot'), 0, 200)), 9);
  expect(stateOf(campaign).crossed).toBeLessThan(0.4);
  const corvin = campaign.flight.crafts.find(({ model }) => model === 'corvinInHiding');
  stateOf(campaign).lights[0].isChasing = true;
  idleFor(teleportTo(campaign, offset(corvin, -Math.PI / 2, 45)), 3);
  expect(stateOf(campaign).spotted).toBeGreaterThan(0);
});

test.each([
  [150, [0, 1, 2], 'radar', 0],
  [420, [0, 1], 'radar', 0],
  [420, [0, 1, 2], 'radar', 1],
  [420, [0, 1, 2], 'evasive', 1],
])(
  'a charge from %i m with ingots %j and the %s module fells %i walls, and is no crash',
  (metres, taken, module, walls) => {
    const campaign = started('pocket');
    const { player } = campaign.flight;
    campaign.pilot.owned[module] = 3;
    campaign.pilot.fitted.push(module);
    stateOf(campaign).taken = taken;
    teleportTo(campaign, offset(placeOf('pocket'), 1.32, metres));
    idleFor(campaign, 0.5);
    teleportTo(campaign, offset(placeOf('pocket'), 1.32, metres));
    const charge = () => ({ ...IDLE, x: -8, y: -30, turbo: true });
    while (stateOf(campaign).walls + stateOf(campaign).feebleBlows === 0 && campaign.visit.encounter.ticks < 900)
      playEncounter(campaign, { pilot: charge, longest: 1 / 60 });
    expect(stateOf(campaign)).toMatchObject({ walls, feebleBlows: 1 - walls });
    expect(player.hull).toBe(player.maxHull);
  },
);

test('a tooth that is plucked out of turn undoes the last', () => {
  const campaign = started('relic');
  const pluck = (index) =>
    stateOf(idleFor(teleportTo(campaign, propsOf(campaign, 'combTooth')[index]), 0.1).campaign).plucked;
  expect([0, 1, 3, 1].map(pluck)).toEqual([1, 2, 1, 2]);
});
