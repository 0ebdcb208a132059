import { expect, test } from 'vitest';
import { distance, gap, offset } from '@/engine/sim/vector';
import { addRaider } from '@/space/sim/spawn';
import { campaignAtFind, markFound } from '@/games/campaign/devtools/find-fixtures';
import { teleportTo } from '@/games/campaign/devtools/fixtures';
import { findById } from '@/games/campaign/sim/discovery/queries';
import { encounterDisplay } from '@/games/campaign/sim/discovery/runner';
import { trackAt } from '@/games/campaign/sim/finds/rime/white-out';
import { flightWithRules } from '@/games/campaign/sim/flight-rules';
import { originalRocks } from '@/games/campaign/sim/world/map';
import { describeFindsOf, IDLE, idleFor, playEncounter, playUntil, stateOf } from '../discovery/encounter-checks';

const BRAKE = { ...IDLE, brake: true };
const hold = (campaign, command, longest) => playEncounter(campaign, { pilot: () => command, longest });
const propsOf = (campaign, look) => encounterDisplay(campaign).props.filter((prop) => prop.look === look);

describeFindsOf(6);

test.each([
  ['away from', 31, true],
  ['toward', -31, false],
])('a ship that thrusts %s a window thaws it', (_, y, thaws) => {
  const campaign = playUntil(campaignAtFind('rime.derelict'), (state) => state);
  const { place } = campaign.visit.encounter;
  hold(teleportTo(campaign, { x: place.x, y: place.y + 190 }), { ...IDLE, y }, 0.6);
  expect(stateOf(campaign).melted > 0).toBe(thaws);
});

test.each([
  ['orchard', 1, false, true],
  ['bees', 0, true, true],
  ['keeper', 0, false, false],
])('with the %s awake, the ark gives %i kits, stings raiders: %s, and stands: %s', (outcome, kits, stings, stands) => {
  const campaign = campaignAtFind('rime.derelict', 0.4);
  const { flight } = campaign;
  markFound(campaign, 'rime.derelict', outcome);
  flight.kit.supplies.repair = 0;
  const raider = addRaider(flightWithRules(campaign), 'carrier', offset(findById('rime.derelict').place, Math.PI, 850));
  idleFor(campaign, 1);
  expect(flight.kit.supplies.repair).toBe(kits);
  expect(raider.hull < raider.maxHull).toBe(stings);
  expect(flight.crafts.some(({ model }) => model === 'seedArk')).toBe(stands);
});

test('Grandmother Frost catches a ship that only lets go of the stick, and not one that brakes', () => {
  const sliding = playUntil(campaignAtFind('rime.outlaw'), (state) => state?.freed > 0 && state.phase === 'turning');
  Object.assign(sliding.flight.player, { vx: 0, vy: 200 });
  const braked = structuredClone(sliding);
  idleFor(sliding, 2);
  hold(braked, BRAKE, 2);
  expect([stateOf(sliding).chills, stateOf(braked).chills]).toEqual([1, 0]);
  expect(stateOf(sliding).freed).toBeLessThan(stateOf(braked).freed);
});

test('her third catch ends the game, which can be played again', () => {
  const campaign = playUntil(campaignAtFind('rime.outlaw'), (state) => state?.phase === 'humming');
  const fidget = ({ flight }) => ({ ...IDLE, x: flight.tick % 120 < 60 ? 31 : -31 });
  expect(playEncounter(campaign, { pilot: fidget, longest: 32 }).failures).toBe(1);
  expect(stateOf(campaign)).toMatchObject({ phase: 'waiting', chills: 0 });
});

test("Edda's tracks leave room for the broadest ship between the rocks", () => {
  const { place } = findById('rime.pilot');
  const rocks = originalRocks(6).filter((rock) => rock.kind !== 'debris' && distance(rock, place) < 600);
  const track = Array.from({ length: 100 }, (_, step) => ({ ...trackAt(place, step / 100), radius: 40 }));
  expect(track.filter((ship) => rocks.some((rock) => gap(ship, rock) < 0))).toEqual([]);
});

test('Edda catches up a ship that stops, once she has found its tracks', () => {
  const campaign = playUntil(campaignAtFind('rime.pilot'), (state) => state?.laps > 0.05);
  const later = structuredClone(campaign);
  stateOf(later).laps += 2;
  expect([hold(campaign, BRAKE, 7).outcome, hold(later, BRAKE, 7).outcome]).toEqual([undefined, 'met']);
});

test('a stone that is left alone stops where its ring showed, and one that is never let go runs long', () => {
  const campaign = playUntil(campaignAtFind('rime.pocket'), (state) => state?.phase === 'pushed');
  const unbraked = hold(structuredClone(campaign), { ...IDLE, y: 31 }, 5).campaign;
  expect(hold(unbraked, BRAKE, 7).events).toContainEqual(expect.objectContaining({ line: 'long' }));
  playUntil(campaign, (state) => state.phase === 'sliding');
  const shown = propsOf(campaign, 'stonePath').at(-1);
  let stopped;
  while (stateOf(campaign).phase === 'sliding') {
    stopped = stateOf(campaign).stone;
    hold(campaign, BRAKE, 1 / 60);
  }
  expect(distance(shown, stopped)).toBeLessThan(3);
});

test('the last stone reaches its mark only if it is swept', () => {
  const campaign = playUntil(
    campaignAtFind('rime.pocket'),
    (state) => state?.scored === 2 && state.phase === 'sliding',
  );
  expect(stateOf(hold(structuredClone(campaign), BRAKE, 6).campaign)).toMatchObject({ scored: 2, misses: 1 });
  expect(stateOf(playUntil(campaign, (state) => state.phase === 'racked')).scored).toBe(3);
});

test('a stroke that stops halfway cuts nothing, and icicles hit a ship that stands about', () => {
  const campaign = playUntil(campaignAtFind('rime.relic'), (state) => state?.cuts === 2 && state.way !== 0);
  const { events } = hold(campaign, BRAKE, 1);
  expect(events).toContainEqual(expect.objectContaining({ effect: 'skid' }));
  const { player } = campaign.flight;
  let lowest = player.shield;
  playEncounter(campaign, { pilot: () => BRAKE, longest: 5, each: () => (lowest = Math.min(lowest, player.shield)) });
  expect([stateOf(campaign).cuts, lowest < player.maxShield]).toEqual([2, true]);
});
