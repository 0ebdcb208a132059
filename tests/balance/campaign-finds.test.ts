// A careless pilot can spoil no find or side event, is paid for none twice, and a weak one can do them in the end.

import { expect, test } from 'vitest';
import { createDice, pick, roll } from '@/engine/sim/dice';
import { TURN } from '@/engine/sim/maths';
import { offset, ORIGIN } from '@/engine/sim/vector';
import { quantiseStick } from '@/space/sim/command';
import { FINDS } from '@/games/campaign/content/finds';
import { SIDE_EVENT_IDS } from '@/games/campaign/content/side-events';
import { campaignAtFind, campaignAtSideEvent } from '@/games/campaign/devtools/find-fixtures';
import { teleportTo } from '@/games/campaign/devtools/fixtures';
import { encounterDisplay } from '@/games/campaign/sim/discovery/runner';
import { executeOrder } from '@/games/campaign/sim/orders';
import { enterWorld } from '@/games/campaign/sim/world/gates';
import { IDLE, playEncounter, playUntilStarted } from '@tests/games/campaign/discovery/encounter-checks';
import { reloaded } from '@tests/games/campaign/scenario';
import { deepestOverlap, LONG, seeds } from '@tests/space/sim/scenario';

const CARELESS_SECONDS = 12;
const ORDERS = [null, null, { type: 'dock' }, { type: 'drones' }, { type: 'clearCourse' }];

/** Changes its mind three times a second, and presses anything. */
function carelessPilot(seed) {
  const dice = createDice(seed);
  let held = IDLE;
  return (campaign) => {
    if (campaign.flight.tick % 20 > 0) return held;
    const [turbo, brake, pulse, emp, stasis] = [0.2, 0.1, 0.2, 0.05, 0.05].map((chance) => roll(dice) < chance);
    held = { ...IDLE, ...quantiseStick(offset(ORIGIN, roll(dice, 0, TURN), 1)), turbo, brake };
    const options = encounterDisplay(campaign)?.cue?.options ?? [];
    const choices = options.map(({ id }) => ({ type: 'discovery', action: 'choose', option: id }));
    return { ...held, pulse, emp, stasis, order: pick(dice, [...ORDERS, ...choices]) };
  };
}

function playCarelessly(campaign, seed) {
  const begun = playUntilStarted(campaign);
  const careless = playEncounter(campaign, {
    pilot: carelessPilot(seed),
    longest: CARELESS_SECONDS,
    each: (_, ticks) => ticks % 120 === 0 && expect(deepestOverlap(reloaded(campaign).flight)).toBeLessThanOrEqual(1),
  });
  return [...begun.events, ...careless.events];
}

/** Flies at a find again each time that the ship is lost, for so many tries. */
function persist(campaign, id, options, tries) {
  const { world, flight } = campaignAtFind(id);
  const { player } = flight;
  // Careless play may have gone through a gate.
  if (campaign.world !== world) enterWorld(campaign, world, player);
  for (let attempt = 0; attempt < tries; attempt++) {
    if (campaign.visit.docked) executeOrder(campaign, { type: 'dock' }, []);
    if (campaign.visit.encounter?.id !== id) teleportTo(campaign, player);
    const { outcome } = playEncounter(campaign, options);
    if (outcome) return outcome;
  }
  return undefined;
}

const endings = (events, id) => events.filter(({ kind, encounter }) => kind === 'ended' && encounter === id);

test.each(FINDS.map(({ id }) => id))('after careless play, %s can still be done, and pays once', (id) => {
  for (const seed of seeds(1, 5)) {
    const campaign = campaignAtFind(id);
    const ended = endings(playCarelessly(campaign, seed), id);
    if (ended.length === 0) expect(persist(campaign, id, { seed }, 3)).toBeDefined();
    expect([ended.length <= 1, endings(playEncounter(campaign, { longest: 3 }).events, id)]).toEqual([true, []]);
  }
});

test.each(SIDE_EVENT_IDS)('after careless play, flying away from %s leaves nothing behind', (id) => {
  for (const seed of seeds(1, 8)) {
    const campaign = campaignAtSideEvent(id, seed);
    const { firstId } = campaign.visit.encounter;
    expect(endings(playCarelessly(campaign, seed), id).length).toBeLessThanOrEqual(1);
    playEncounter(teleportTo(campaign, { x: 0, y: 420 }), { pilot: () => IDLE, longest: 3 });
    const left = campaign.flight.raiders.filter((raider) => raider.id >= firstId);
    expect([campaign.visit.encounter, left]).toEqual([null, []]);
  }
});

test.runIf(LONG)('the novice does every find within six tries of four minutes', () => {
  const undone = FINDS.filter(({ id }) => !persist(campaignAtFind(id), id, { skill: 'novice' }, 6));
  expect(undone.map(({ id }) => id)).toEqual([]);
});
