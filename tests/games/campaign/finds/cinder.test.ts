import { expect, test } from 'vitest';
import { distance, offset } from '@/engine/sim/vector';
import { secondsToFlare } from '@/space/sim/features/flares';
import { campaignAtFind, markFound } from '@/games/campaign/devtools/find-fixtures';
import { teleportTo } from '@/games/campaign/devtools/fixtures';
import { findById } from '@/games/campaign/sim/discovery/queries';
import { encounterDisplay } from '@/games/campaign/sim/discovery/runner';
import { DENTS, HEAT } from '@/games/campaign/sim/finds/cinder/lid-forging';
import { currentGuideStep } from '@/games/campaign/sim/guide/guide';
import { currentMap } from '@/games/campaign/sim/world/current-map';
import { describeFindsOf, IDLE, playEncounter, playUntil, stateOf } from '../discovery/encounter-checks';

const BRAKE = { ...IDLE, brake: true };
const waitFor = (campaign, longest, each) => playEncounter(campaign, { pilot: () => BRAKE, longest, each });
const propOf = (campaign, look) => encounterDisplay(campaign).props.find((prop) => prop.look === look);
const placeOf = (kind) => findById(`cinder.${kind}`).place;

/** Moves the clock on to a second before the next flare reaches the ship. */
function skipToFlare(campaign) {
  while (secondsToFlare(currentMap(campaign).hazards, campaign.flight) > 1) campaign.flight.tick++;
  return campaign;
}

describeFindsOf(7);

test('metal that lands on the ship fills the mould, metal that misses does not, and slag spoils it', () => {
  const campaign = playUntil(campaignAtFind('cinder.derelict'), (state) => state?.drops.length > 0);
  const [drop] = stateOf(campaign).drops;
  const caughtWith = (at, slag) => {
    const trial = teleportTo(structuredClone(campaign), at);
    stateOf(trial).caught = 3;
    stateOf(trial).drops[0].slag = slag;
    return stateOf(waitFor(trial, 2.2).campaign).caught;
  };
  expect([caughtWith(drop, false), caughtWith(offset(drop, 0, 70), false), caughtWith(drop, true)]).toEqual([4, 3, 1]);
});

test.each([
  ['bell', false],
  ['ingots', true],
])(
  'near a foundry that cast the %s, the card warns of a flare, which burns and doses the ship: %s',
  (outcome, burns) => {
    const campaign = campaignAtFind('cinder.derelict');
    markFound(campaign, 'cinder.derelict', outcome);
    waitFor(skipToFlare(teleportTo(campaign, offset(placeOf('derelict'), 0, -150))), 0.2);
    const warned = currentGuideStep(campaign).status === 'flare';
    waitFor(campaign, 1.3);
    const { player, kit } = campaign.flight;
    expect([warned, player.shield < player.maxShield, kit.dose > 0]).toEqual([burns, burns, burns]);
  },
);

test('the bomb hurts whoever holds it, and comes back to a ship that leaves the ring', () => {
  const campaign = playUntil(campaignAtFind('cinder.outlaw'), (state) => state?.holder === 'sal');
  const fled = teleportTo(structuredClone(campaign), offset(placeOf('outlaw'), 0, -400));
  stateOf(fled).fuseTicks = 150;
  waitFor(fled, 2.6);
  expect(stateOf(fled)).toMatchObject({ wins: 0, losses: 1 });
  expect(fled.flight.player.shield).toBeLessThan(fled.flight.player.maxShield);
  stateOf(campaign).fuseTicks = 2;
  waitFor(campaign, 0.1);
  const [sal] = campaign.flight.raiders;
  expect(stateOf(campaign)).toMatchObject({ wins: 1, losses: 0 });
  expect(sal.hull / sal.maxHull).toBeCloseTo(0.65, 1);
});

test('Pyke will not move in the sun, and faints if he is left in it', () => {
  const campaign = playUntil(campaignAtFind('cinder.pilot'), (state) => state?.legTicks > 0);
  const from = propOf(campaign, 'sunstroke');
  waitFor(teleportTo(campaign, offset(from, -Math.PI / 2, 90)), 3);
  expect(distance(from, propOf(campaign, 'sunstroke'))).toBeLessThan(1);
  expect(waitFor(campaign, 5).failures).toBe(1);
});

test('the great seal stands up to sunshine, and melts in a flare that the vault shades the ship from', () => {
  const campaign = playUntil(campaignAtFind('cinder.pocket'), (state) => state);
  Object.assign(stateOf(campaign), { melted: 2, prisms: [0, 2, 5] });
  waitFor(campaign, 4);
  expect(stateOf(campaign).melted).toBe(2);
  const astray = structuredClone(campaign);
  stateOf(astray).prisms = [0, 2, 8];
  waitFor(skipToFlare(teleportTo(campaign, encounterDisplay(campaign).cue)), 1.5);
  waitFor(skipToFlare(astray), 1.8);
  expect([stateOf(campaign).melted, stateOf(astray).melted]).toEqual([3, 2]);
  expect(campaign.flight.player.shield).toBe(campaign.flight.player.maxShield);
});

test("the vault's hint untangles prisms that stand in each other's places", () => {
  const campaign = playUntil(campaignAtFind('cinder.pocket'), (state) => state);
  Object.assign(stateOf(campaign), { melted: 1, prisms: [1, 0, 7], sealTicks: 10_000 });
  expect(stateOf(playUntil(campaign, (state) => state.melted === 2)).prisms.slice(0, 2)).toEqual([0, 1]);
});

test('the lid melts if it is left in the fire, and cracks if it is quenched too hot', () => {
  const campaign = playUntil(campaignAtFind('cinder.relic'), (state) => state?.heat > 0);
  const quenchedAt = (heat) => {
    const trial = teleportTo(structuredClone(campaign), propOf(campaign, 'trough'));
    Object.assign(stateOf(trial), { heat, dents: 0, heating: false });
    return waitFor(trial, 0.1).outcome ?? stateOf(trial).dents;
  };
  expect([quenchedAt(HEAT.quenchTo), quenchedAt(HEAT.workFrom)]).toEqual(['taken', 2]);
  stateOf(campaign).dents = DENTS - 3;
  waitFor(teleportTo(campaign, placeOf('relic')), 4.5);
  expect(stateOf(campaign).dents).toBe(DENTS - 1);
});
