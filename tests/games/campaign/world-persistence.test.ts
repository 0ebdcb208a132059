// What a world remembers: fields, wrecks, caches, beacons and fog.

import { expect, test } from 'vitest';
import { distance, nearest, offset, ORIGIN } from '@/engine/sim/vector';
import { plotNear } from '@/games/campaign/sim/economy/construction';
import { isCharted } from '@/games/campaign/sim/world/exploration';
import { cargoUnits } from '@/games/campaign/sim/economy/cargo';
import { originalRocks } from '@/games/campaign/sim/world/map';
import { landmarksOf } from '@/games/campaign/sim/scene';
import { wakeRocks } from '@/games/campaign/sim/world/rock-streaming';
import { worldRecordOf } from '@/games/campaign/sim/state';
import { reloaded, sitesOf, campaignScenario } from './scenario';
import { deepestOverlap } from '@tests/space/sim/scenario';
import { captionOf } from '@/games/campaign/text/places';

const first = (kind, world = 1) => nearest(ORIGIN, sitesOf(world, kind));

test('a cache spills its salvage once, and keeps the goods that the hold has no room for', () => {
  const { campaign, pilot, kit, moveTo, wait } = campaignScenario({ salvage: 0 });
  const cache = first('cache');
  const noteOn = () =>
    landmarksOf(campaign, 100)
      .filter(({ kind }) => kind === 'cache')
      .map(captionOf)[0]?.[1];
  pilot.cargo = { umbrite: 19 };
  moveTo(cache);
  wait(2);
  expect([kit.salvage, pilot.cargo[cache.good], parseInt(noteOn())]).toEqual([cache.salvage, 1, cache.units - 1]);
  delete pilot.cargo.umbrite;
  wait(2);
  expect([kit.salvage, pilot.cargo[cache.good], noteOn()]).toEqual([cache.salvage, cache.units, undefined]);
  expect(pilot.tally.caches).toBe(1);
});

test('a beacon pays once, and lifts the fog far round it', () => {
  const { record, kit, moveTo, wait, events } = campaignScenario({ world: 8, salvage: 0 });
  const beacon = first('beacon', 8);
  const beyond = offset(beacon, Math.atan2(beacon.y, beacon.x), 1900);
  moveTo(offset(beacon, 0, 100));
  wait(0.5);
  expect(isCharted(record, 8, beyond)).toBe(false);
  moveTo(beacon);
  wait(3);
  expect([isCharted(record, 8, beyond), events('beacon').length]).toEqual([true, 1]);
  expect(kit.salvage).toBe(events('beacon')[0].salvage);
});

test.each(['cannon', 'scatter', 'ion', 'mine', 'missile', 'arc', 'beam', 'rail'])(
  'a wreck breaks under an aimed %s, and pays',
  (gun) => {
    const { flight, pilot, moveTo, step, until } = campaignScenario({ owned: { [gun]: 1 } });
    pilot.fitted = [gun];
    moveTo(offset(first('wreck'), 0, 150));
    const wreck = nearest(first('wreck'), flight.rocks);
    step({ aim: wreck.id });
    flight.rocks = [wreck];
    until(() => pilot.tally.wrecks === 1, 20);
    expect(flight.pickups.reduce((sum, { amount }) => sum + amount, 0)).toBe(wreck.salvage);
  },
);

test('what the player has changed is the same after flying away, jumping away, and saving and loading', () => {
  const { campaign, flight, pilot, record, moveTo, order, step, wait, until, enter } = campaignScenario({
    salvage: 1000,
  });
  const field = first('field');
  moveTo(offset(field, 0, 100));
  order({ type: 'drones' });
  until(() => pilot.tally.mined >= 4, 30);
  order({ type: 'drones' });
  until(() => campaign.visit.drones.length === 0, 10);
  order({ type: 'build', kind: 'outpost', ...plotNear(campaign, 'outpost', field) });
  const [worn, broken] = [originalRocks(1).find(({ kind }) => kind === 'asteroid'), first('wreck')];
  for (const [place, duration] of [
    [worn, 1],
    [broken, 9],
  ]) {
    moveTo(offset(place, 0, place.radius + 60));
    step({ aim: nearest(place, flight.rocks).id });
    wait(duration);
    step({ aim: 0 });
    flight.shots = [];
  }
  const [emptied, opened] = sitesOf(1, 'cache');
  moveTo(emptied);
  step();
  pilot.cargo.umbrite = 19 - cargoUnits(campaign);
  moveTo(opened);
  step();
  moveTo(first('beacon'));
  step();

  /** What a player would find at each of those places. */
  function survey(state) {
    const tour = structuredClone(state);
    return [field, worn, broken, emptied, opened, first('beacon')].map((place) => {
      Object.assign(tour.flight.player, offset(place, 0, 500));
      wakeRocks(tour, true);
      const bodies = [...tour.flight.rocks, ...tour.flight.crafts];
      const here = (thing) => distance(thing, place) < place.radius;
      return {
        hulls: bodies
          .filter((body) => here(body) && !['debris', 'civilian'].includes(body.kind))
          .map(({ kind, hull }) => `${kind} ${Math.ceil(hull)}`)
          .toSorted(),
        marks: landmarksOf(tour, 501).filter(here),
      };
    });
  }
  const left = survey(campaign);
  const fog = [...record.charted];
  const untouched = survey(campaignScenario().campaign);
  left.forEach((found, index) => expect(found).not.toEqual(untouched[index]));

  moveTo({ x: 0, y: 0 });
  flight.rocks = [];
  expect(survey(campaign)).toEqual(left);
  enter(2);
  wait(1);
  const away = reloaded(campaign);
  Object.assign(campaign, away);
  enter(1);
  expect(survey(campaign)).toEqual(left);
  expect(survey(reloaded(campaign))).toEqual(left);
  expect(worldRecordOf(campaign).charted).toEqual(fog);
  expect(fog).not.toEqual(campaignScenario().record.charted);
});

test('a rock that wakes where a hull has flown moves the hull aside', () => {
  const { campaign, flight, step, player } = campaignScenario({ world: 5 });
  step();
  const rock = originalRocks(5).find((one) => one.kind === 'asteroid' && distance(one, ORIGIN) > 3000);
  Object.assign(
    flight.crafts.find(({ kind }) => kind === 'civilian'),
    { x: rock.x, y: rock.y },
  );
  Object.assign(player, offset(rock, 0, 1900));
  wakeRocks(campaign);
  expect([flight.rocks.some(({ id }) => id === rock.id), deepestOverlap(flight) <= 1]).toEqual([true, true]);
});
