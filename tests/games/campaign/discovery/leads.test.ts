// How a pilot comes to a find: by the signal, a rumour or the eye, and never by the mission card.

import { describe, expect, test } from 'vitest';
import { TURN, wrapAngle } from '@/engine/sim/maths';
import { bearing, distance, offset, ORIGIN } from '@/engine/sim/vector';
import { WORLD_NUMBERS } from '@/space/content/worlds';
import { FINDS } from '@/games/campaign/content/finds';
import { FIND_KINDS } from '@/games/campaign/content/finds/ids';
import { campaignAtFind, markFound } from '@/games/campaign/devtools/find-fixtures';
import { earlyCampaign } from '@/games/campaign/devtools/fixtures';
import { findById, findRecordOf, findsIn, foundCount, SIGNAL, signalOf } from '@/games/campaign/sim/discovery/queries';
import { campaignGame } from '@/games/campaign/sim/game';
import { currentGuideStep } from '@/games/campaign/sim/guide/guide';
import { encounterTextOf } from '@/games/campaign/text/discovery/names';
import { campaignScenario } from '@tests/games/campaign/scenario';
import { deepestOverlap, rockAt, seconds } from '@tests/space/sim/scenario';
import { IDLE } from './encounter-checks';

const rumour = (find) => ({ type: 'discovery', action: 'rumour', find });

/** Anchorage with one find left. */
function lastFind(id) {
  const trip = campaignScenario();
  for (const find of findsIn(trip.campaign)) if (find.id !== id) markFound(trip.campaign, find.id);
  return { ...trip, place: findById(id).place };
}

test('each world has a find of each kind, and each has a name and a rumour of its own', () => {
  for (const world of WORLD_NUMBERS) expect(findsIn(earlyCampaign(world)).map(({ kind }) => kind)).toEqual(FIND_KINDS);
  const texts = FINDS.map(({ id }) => encounterTextOf(id));
  const [names, rumours] = [texts.map(({ name }) => name()), texts.map((text) => text.rumour())];
  expect([new Set(names).size, new Set(rumours).size]).toEqual([41, 41]);
  expect([...names.filter(({ length }) => length > 22), ...rumours.filter(({ length }) => length > 130)]).toEqual([]);
});

describe('the signal', () => {
  test('grows as the ship nears, and gives only a rough bearing', () => {
    const { campaign, moveTo, place } = lastFind('anchorage.outlaw');
    const readings = [SIGNAL.metres + 50, 1700, 1350, 1000, 600].map((metres) => {
      moveTo(offset(place, bearing(place, ORIGIN) + 0.2, metres));
      const signal = signalOf(campaign);
      const error = signal && Math.abs(wrapAngle(signal.direction - bearing(campaign.flight.player, place)));
      if (signal) expect([error > 0.01, error <= TURN / SIGNAL.bearings / 2]).toEqual([true, true]);
      return signal?.bars;
    });
    expect(readings).toEqual([undefined, 1, 2, 3, 4]);
  });

  test('falls silent once its find has been seen', () => {
    const { campaign, moveTo, wait, place } = lastFind('anchorage.outlaw');
    moveTo(offset(place, 0, place.radius - 20));
    wait(0.5);
    expect([findRecordOf(campaign, 'anchorage.outlaw').seen, signalOf(campaign)]).toEqual([true, undefined]);
  });

  test('and the finds leave a new pilot alone for the first job, or for a minute', () => {
    const campaign = campaignGame.create({ seed: 1 });
    const known = () => findsIn(campaign).some(({ seen }) => seen) || signalOf(campaign) !== undefined;
    while (campaign.flight.tick < seconds(5)) campaignGame.step(campaign, IDLE);
    expect(known()).toBe(false);
    campaign.flight.tick = seconds(60);
    expect(known()).toBe(true);
  });
});

describe('a rumour', () => {
  test('marks a circle that holds its find, away from the middle', () => {
    for (const { place, rumour: circle } of WORLD_NUMBERS.flatMap((world) => findsIn(earlyCampaign(world)))) {
      expect(distance(place, circle)).toBeGreaterThan(400);
      expect(distance(place, circle)).toBeLessThan(circle.radius);
    }
  });

  test('is bought once, in its own world’s lounge', () => {
    const { campaign, order, kit } = campaignScenario({ salvage: 100 });
    expect(order(rumour('anchorage.outlaw'))).toBe('Dock at a station first');
    order({ type: 'dock' });
    expect(order(rumour('undertow.outlaw'))).toBeDefined();
    expect(order(rumour('anchorage.outlaw'))).toBeUndefined();
    expect(order(rumour('anchorage.outlaw'))).toBeDefined();
    expect([kit.salvage, findRecordOf(campaign, 'anchorage.outlaw').rumoured]).toEqual([90, true]);
  });

  test('of a pocket waits for one find in the world, and of a relic for two', () => {
    const { campaign, order } = campaignScenario({ world: 2, salvage: 1000 });
    const told = () => ['pocket', 'relic'].map((kind) => !order(rumour(`undertow.${kind}`)));
    order({ type: 'dock' });
    expect(told()).toEqual([false, false]);
    markFound(campaign, 'undertow.pilot');
    expect(told()).toEqual([true, false]);
    markFound(campaign, 'undertow.derelict');
    expect([told()[1], foundCount(campaign, 2), foundCount(campaign, 1)]).toEqual([true, 2, 0]);
  });
});

test('the mission card says the same whether a find is unknown, at hand or done', () => {
  for (const { id } of FINDS.filter(({ kind }) => kind !== 'pilot')) {
    const campaign = campaignAtFind(id);
    const unknown = currentGuideStep(campaign);
    expect(distance(unknown.place ?? ORIGIN, findById(id).place), id).toBeGreaterThan(0);
    markFound(campaign, id);
    expect(currentGuideStep(campaign)).toEqual(unknown);
  }
});

test('a find’s solid stands in its own place, and pushes off debris that lies there', () => {
  const { campaign, flight, moveTo, wait, place } = lastFind('anchorage.derelict');
  moveTo(offset(place, 0, 600));
  flight.crafts = flight.crafts.filter(({ model }) => model !== 'pieBarge');
  rockAt('debris', place.x + 10, place.y, 20)({ state: flight });
  wait(0.2);
  expect(campaign.flight.crafts.find(({ model }) => model === 'pieBarge')).toMatchObject({ x: place.x, y: place.y });
  expect(deepestOverlap(flight)).toBeLessThanOrEqual(1);
});
