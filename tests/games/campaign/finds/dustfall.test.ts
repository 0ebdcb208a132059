import { expect, test } from 'vitest';
import { bearing, distance, offset } from '@/engine/sim/vector';
import { campaignAtFind, markFound } from '@/games/campaign/devtools/find-fixtures';
import { teleportTo } from '@/games/campaign/devtools/fixtures';
import { findById } from '@/games/campaign/sim/discovery/queries';
import { encounterDisplay } from '@/games/campaign/sim/discovery/runner';
import { describeFindsOf, IDLE, idleFor, playEncounter, playUntil, stateOf } from '../discovery/encounter-checks';

describeFindsOf(3);

const placeOf = (kind) => findById(`dustfall.${kind}`).place;
const craftsOf = (campaign, name) => campaign.flight.crafts.filter(({ model }) => model === name);
const propsOf = (campaign, name) => encounterDisplay(campaign).props.filter(({ look }) => look === name);
const effectsOf = ({ events }) => events.map(({ effect }) => effect);

test('the echo rings alone tell where to dig, before any hint', () => {
  const campaign = playUntil(campaignAtFind('dustfall.derelict'), (state) => state?.soundings === 3);
  const [first, ...others] = propsOf(campaign, 'echoRing');
  const miss = (at) => Math.max(...others.map((ring) => Math.abs(distance(ring, at) - ring.radius)));
  const round = Array.from({ length: 180 }, (_, step) => offset(first, (step * Math.PI) / 90, first.radius));
  teleportTo(campaign, round.toSorted((a, b) => miss(a) - miss(b))[0]);
  playEncounter(campaign, { pilot: () => ({ ...IDLE, pulse: true }), longest: 2.5 });
  expect(stateOf(campaign).dug).toBe(1);
});

test.each([
  ['rain', true],
  ['haul', false],
])('after the tanker ends as %s, it stands, washes a dose and charges the pulse: %s', (outcome, stands) => {
  const campaign = campaignAtFind('dustfall.derelict');
  markFound(campaign, 'dustfall.derelict', outcome);
  const { kit } = teleportTo(campaign, offset(placeOf('derelict'), 0, 100)).flight;
  Object.assign(kit, { dose: 1, pulseCharge: 0 });
  idleFor(campaign, 2.2);
  const has = [craftsOf(campaign, 'waterTanker').length === 1, kit.dose === 0, kit.pulseCharge === 1];
  expect(has).toEqual([stands, stands, stands]);
});

test('Old Lug comes up under a running driver, unless the ship is louder', () => {
  const hushed = playUntil(campaignAtFind('dustfall.outlaw'), (state) => state?.driverTicks > 0);
  teleportTo(hushed, placeOf('outlaw'));
  const loud = structuredClone(hushed);
  const circling = ({ flight: { tick } }) => ({
    ...IDLE,
    x: Math.round(31 * Math.cos(tick / 20)),
    y: Math.round(31 * Math.sin(tick / 20)),
  });
  expect(effectsOf(idleFor(hushed, 7))).toContain('clang');
  expect(effectsOf(playEncounter(loud, { pilot: circling, longest: 7 }))).not.toContain('clang');
});

test('with no driver running, he comes up under the ship', () => {
  const campaign = playUntil(campaignAtFind('dustfall.outlaw'), (state) => state?.phase === 'hunting');
  const { player } = teleportTo(campaign, campaign.flight.player).flight;
  idleFor(campaign, 4.5);
  expect(player.shield).toBeLessThan(player.maxShield);
});

test('Marl digs only under a timber, and a bay left unpropped comes down', () => {
  const campaign = playUntil(campaignAtFind('dustfall.pilot'), (state) => state?.propped.length === 1);
  teleportTo(campaign, offset(placeOf('pilot'), 0, 230));
  idleFor(campaign, 8);
  expect(stateOf(campaign)).toMatchObject({ bay: 1, dug: 0 });
  expect(idleFor(campaign, 7).failures).toBe(1);
});

test("the vault's stones are worn only by a shot that was drawn in the open", () => {
  const campaign = playUntil(campaignAtFind('dustfall.pocket'), (state) => state?.reloadTicks > 0);
  const place = placeOf('pocket');
  const [plug] = craftsOf(campaign, 'vaultPlug');
  const { radius } = plug;
  const waitAt = (turn, longest) =>
    idleFor(teleportTo(campaign, offset(place, bearing(place, plug) + turn, 190)), longest);
  waitAt(0, 6);
  expect(plug.radius).toBe(radius);
  waitAt(0.6, 1);
  waitAt(0, 2);
  expect(plug.radius).toBeLessThan(radius);
});

test('with a stone gone, the sentry saves its shell if the ship hides early', () => {
  const campaign = campaignAtFind('dustfall.pocket');
  const place = placeOf('pocket');
  playUntil(campaign, (state) => state?.aimTicks > 0 && craftsOf(campaign, 'vaultPlug').length === 2);
  const [plug] = craftsOf(campaign, 'vaultPlug');
  const effects = effectsOf(idleFor(teleportTo(campaign, offset(place, bearing(place, plug), 190)), 4));
  expect(effects.filter(Boolean)).toEqual(['sentrySighs']);
});

test('a dust devil lays sand back on the cylinder until the ship bursts it', () => {
  const sandLeft = (state) => state.sand.filter(Boolean).length;
  const campaign = playUntil(campaignAtFind('dustfall.relic'), (state) => state?.picture === 1 && sandLeft(state) < 20);
  const before = sandLeft(stateOf(campaign));
  idleFor(teleportTo(campaign, offset(placeOf('relic'), 4.5, 290)), 12);
  expect(sandLeft(stateOf(campaign))).toBeGreaterThan(before + 5);
  expect(effectsOf(idleFor(teleportTo(campaign, propsOf(campaign, 'dustDevil')[0]), 0.1))).toContain('devilBursts');
});
