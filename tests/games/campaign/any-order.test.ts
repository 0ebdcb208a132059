// Orders of every system, in any order and at any stage of a campaign, gain nothing from nothing and leave a way on.

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { LEVEL_NAMES } from '@/engine/sim/game';
import { hashState } from '@/engine/sim/hash';
import { FITTING_NAMES } from '@/space/content/outfit';
import { WORLD_NUMBERS } from '@/space/content/worlds';
import { NO_COMMAND } from '@/space/sim/command';
import { FINDS } from '@/games/campaign/content/finds';
import { GOOD_NAMES } from '@/games/campaign/content/goods';
import { BOON_NAMES } from '@/games/campaign/content/siege/boons';
import { clientsIn } from '@/games/campaign/content/stations/clients';
import { LOCAL_WARES, worldSelling } from '@/games/campaign/content/stations/wares';
import { STANCES, WINGMAN_IDS } from '@/games/campaign/content/wing/pilots';
import { markFound } from '@/games/campaign/devtools/find-fixtures';
import { CHAPTERS, earlyCampaign, jumpToBeat, teleportTo } from '@/games/campaign/devtools/fixtures';
import { atHoop } from '@/games/campaign/devtools/siege-fixtures';
import { maxUnitsToSell } from '@/games/campaign/sim/economy/market';
import { campaignGame } from '@/games/campaign/sim/game';
import { currentGuideStep, isAtStepPlace } from '@/games/campaign/sim/guide/guide';
import { lampBerthOf } from '@/games/campaign/sim/lamps/jumps';
import { executeOrder, whyRefused } from '@/games/campaign/sim/orders';
import { BERTH, salvageOwed } from '@/games/campaign/sim/world/station';
import { describeRefusal } from '@/games/campaign/text/refusals';
import { LONG, SEEDED } from '@tests/space/sim/scenario';
import { faultOfCard } from './bot-playthrough';
import { reloaded } from './scenario';

const one = (choices) => fc.constantFrom(...choices);
const of = (type, action, field, values) =>
  field ? one(values.map((value) => ({ type, action, [field]: value }))) : fc.constant({ type, action });

/** A move is an order, or makes one from the state, or puts the ship somewhere. */
const MOVE = fc.oneof(
  fc.nat(4).map((index) => ({ world }) => ({
    type: 'discovery',
    action: 'rumour',
    find: FINDS[(world - 1) * 5 + index].id,
  })),
  ...['hire', 'choose', 'rest'].map((action) => of('wing', action, 'id', WINGMAN_IDS)),
  of('wing', 'stance', 'stance', STANCES),
  fc.constant(({ world }) => ({
    type: 'stations',
    action: 'buy',
    ware: LOCAL_WARES.find((ware) => worldSelling(ware) === world),
  })),
  fc.nat(1).map((index) => ({ world }) => ({ type: 'stations', action: 'sign', client: clientsIn(world)[index] })),
  ...['deliver', 'raise'].map((action) => of('lamps', action)),
  of('lamps', 'jump', 'world', WORLD_NUMBERS),
  ...['feed', 'byHand'].map((action) => of('lamps', action, 'on', [true, false])),
  of('siege', 'boon', 'boon', BOON_NAMES),
  of('assists', 'level', 'level', LEVEL_NAMES),
  of('assists', 'way', 'way', ['usual', 'other']),
  of('assists', 'refit', 'agreed', [true, false]),
  one(['aid', 'alone']).map((action) => ({ type: 'assists', action, id: 0 })),
  one(['story', 'lamps', null]).map((track) => ({ type: 'follow', track })),
  fc.constant(({ pilot }) => ({ type: 'handBack', id: pilot.contractId })),
  fc.record(
    { type: one(['improve', 'scrap', 'fit', 'unfit']), fitting: one(FITTING_NAMES) },
    { noNullPrototype: true },
  ),
  one(GOOD_NAMES).map((good) => ({ type: 'buy', good, units: 10 })),
  one(GOOD_NAMES).map((good) => (campaign) => ({ type: 'sell', good, units: maxUnitsToSell(campaign, good) })),
  { arbitrary: one(['station', 'lamp']), weight: 4 },
);

const START = fc.record({
  chapter: fc.oneof(fc.nat(CHAPTERS.length + 9), one([CHAPTERS.length + 2, CHAPTERS.length + 9])),
  world: one(WORLD_NUMBERS),
  found: fc.subarray(FINDS.map(({ id }) => id)),
  stages: fc.array(fc.nat(3), { minLength: 8, maxLength: 8 }),
  salvage: one([0, 900, 50_000]),
  failures: one([0, 2]),
});

/** A chapter past the last is a count of the siege's battles. */
function campaignFrom({ chapter, world, found, stages, salvage, failures }) {
  const battles = chapter - CHAPTERS.length;
  const campaign = battles < 0 ? jumpToBeat(earlyCampaign(CHAPTERS[chapter].world), chapter) : atHoop(world, battles);
  if (battles < 0) campaign.story.failures = failures;
  campaign.lamps.works.forEach((works, index) => (works.stage = Math.max(battles < 0 ? 0 : 2, stages[index])));
  for (const record of campaign.worlds) record.visited = true;
  campaign.siege.lumens = battles > 8 ? salvage : 0;
  for (const id of found) markFound(campaign, id);
  campaign.flight.kit.salvage = salvage;
  return campaign;
}

function goTo(campaign, place) {
  if (campaign.visit.docked) executeOrder(campaign, { type: 'dock' }, []);
  teleportTo(campaign, place === 'lamp' ? lampBerthOf(campaign.world) : BERTH);
  if (place === 'station') executeOrder(campaign, { type: 'dock' }, []);
}

test('no round of orders pays when it is repeated, a refusal changes nothing, and the card still leads on', () => {
  const carriedOut = new Set();
  function make(campaign, move, checked) {
    if (typeof move === 'string') return goTo(campaign, move);
    const order = typeof move === 'function' ? move(campaign) : move;
    const refusal = whyRefused(campaign, order);
    const ledger = () => JSON.stringify({ ...campaign, flight: campaign.flight.kit });
    const before = refusal && checked && ledger();
    executeOrder(campaign, order, []);
    if (!refusal) carriedOut.add(order.type);
    if (before) expect([describeRefusal(refusal).length > 8, ledger()]).toEqual([true, before]);
  }
  const property = fc.property(START, fc.array(MOVE, { minLength: 12, maxLength: 24 }), (start, moves) => {
    const campaign = campaignFrom(start);
    const funds = [0, 1, 2, 3].map((round) => {
      for (const move of ['station', ...moves]) make(campaign, move, round === 0);
      return campaign.flight.kit.salvage + salvageOwed(campaign);
    });
    expect(funds[3]).toBeLessThanOrEqual(Math.max(...funds.slice(0, 3)));
    for (let press = 0; press < 6; press++) {
      campaignGame.step(campaign, { ...NO_COMMAND, order: null });
      const step = currentGuideStep(campaign);
      expect(faultOfCard(step)).toBeNull();
      if (!isAtStepPlace(campaign, step)) break;
      expect(step.order ? whyRefused(campaign, step.order) : null).toBeNull();
      campaignGame.step(campaign, { ...NO_COMMAND, next: true, order: null });
    }
    expect(hashState(reloaded(campaign))).toBe(hashState(campaign));
  });
  fc.assert(property, { ...SEEDED, numRuns: LONG ? 2000 : 80 });
  expect([...carriedOut]).toEqual(
    expect.arrayContaining(['discovery', 'wing', 'stations', 'lamps', 'siege', 'assists']),
  );
});
