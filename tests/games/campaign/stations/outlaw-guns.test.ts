// Each outlaw's gun does what its text says, and is won, raised and kept as no shop's gun is.

import { describe, expect, test } from 'vitest';
import { GUN_SOUNDS } from '@/games/campaign/audio/stations/sounds';
import { giveOutlawGun } from '@/games/campaign/sim/stations/won-guns';
import { hashState } from '@/engine/sim/hash';
import { distance } from '@/engine/sim/vector';
import { GUNS, OUTLAW_GUN_NAMES } from '@/space/content/guns';
import { addRaider } from '@/space/sim/spawn';
import { campaignGame } from '@/games/campaign/sim/game';
import { flightWithRules } from '@/games/campaign/sim/flight-rules';
import { NO_COMMAND } from '@/space/sim/command';
import { dummyAt, lost, raiderAt, rockAt, seconds } from '@tests/space/sim/scenario';
import { campaignScenario, outfittedScenario, reloaded } from '../scenario';
import { firingRange } from './firing-range';

/** The gun fires once, and its shot is given time to do all that it will. */
function oneShot(gun, things, aimAt) {
  const range = firingRange(things, { gun });
  const { fly, events, rules } = range;
  for (let tick = 0; tick < seconds(2) && events('fire').length === 0; tick++) fly({ aim: range[aimAt]?.id ?? null });
  rules.gear = { ...rules.gear, guns: rules.gear.guns.map((one) => ({ ...one, range: 0 })) };
  return range;
}

const damageOf = (gun) => GUNS[gun].gun.damage;
const TOUGH = { hull: 1e5, maxHull: 1e5, shield: 0, maxShield: 0 };

describe('the ricochet', () => {
  test('glances on to the next raider, weaker, and in the end stops', () => {
    const { first, next, far, state, fly } = oneShot('ricochet', {
      first: dummyAt(200, 0),
      next: dummyAt(260, 200),
      far: dummyAt(200, -700),
    });
    fly({}, seconds(2));
    expect(lost(first)).toBeGreaterThanOrEqual(damageOf('ricochet'));
    expect(lost(next)).toBeGreaterThan(0);
    expect(lost(next)).toBeLessThan(damageOf('ricochet'));
    expect([lost(far), state.shots]).toEqual([0, []]);
  });

  test('comes harder off a rock', () => {
    const things = { rock: rockAt('wreck', 220, 0), raider: dummyAt(330, 190) };
    const { raider, fly } = oneShot('ricochet', things, 'rock');
    fly({}, seconds(2));
    expect(lost(raider)).toBeGreaterThan(damageOf('ricochet'));
  });
});

test('the harpoon reels in a raider that would keep its distance, but not on to the ship', () => {
  const distanceWith = (gun) => {
    const { raider, player, fly } = firingRange({ raider: raiderAt('marksman', 320, 0, TOUGH) }, { gun });
    fly({}, seconds(3));
    return distance(raider, player);
  };
  expect(distanceWith('cannon')).toBeGreaterThan(280);
  expect(distanceWith('harpoon')).toBeLessThan(190);
  expect(distanceWith('harpoon')).toBeGreaterThan(80);
});

test('the auger bites each raider of a line several times, and none beside it', () => {
  const things = { front: dummyAt(110, 0), back: dummyAt(200, 0), beside: dummyAt(200, 110) };
  const { front, back, beside, events, fly } = oneShot('auger', things);
  fly({}, seconds(3));
  for (const raider of [front, back]) expect(events('hit', raider).length).toBeGreaterThan(2);
  expect(lost(beside)).toBe(0);
});

describe('the snare', () => {
  test('burns a raider that neither stud touches', () => {
    const { raider, events, fly } = oneShot('snare', { raider: dummyAt(220, 0) });
    fly({}, seconds(2));
    expect(events('impact', raider)).toEqual([]);
    expect(lost(raider)).toBeGreaterThan(3 * damageOf('snare'));
  });

  test('jams its gun', () => {
    const shotsUnder = (gun) => {
      const { events, fly } = firingRange({ raider: raiderAt('shooter', 220, 0, TOUGH) }, { gun });
      fly({}, seconds(10));
      return events('fire').filter(({ side }) => side !== 'player').length;
    };
    expect(shotsUnder('snare')).toBeLessThan(shotsUnder('cannon') / 2);
  });
});

test('the prism splits in three, for what is behind, and the rays split no further', () => {
  const things = {
    front: dummyAt(200, 0),
    left: dummyAt(340, 110),
    middle: dummyAt(380, 0),
    right: dummyAt(340, -110),
  };
  const { left, middle, right, events, effects, fly } = oneShot('prism', things);
  fly({}, seconds(1));
  expect([left, middle, right].map((raider) => events('hit', raider).length)).toEqual([1, 1, 1]);
  expect(effects('split')).toHaveLength(1);
});

test('the icicle freezes with its third hit and shatters with its fourth, which hurts a neighbour', () => {
  const { raider, neighbour, events, fly } = firingRange(
    { raider: dummyAt(150, 0), neighbour: dummyAt(205, 30) },
    { gun: 'icicle' },
  );
  const flyUntilHits = (hits) => {
    for (let tick = 0; tick < seconds(2) && events('impact', raider).length < hits; tick++) fly();
    return [raider.slowedTicks > 0, lost(neighbour) > 0];
  };
  expect(flyUntilHits(2)).toEqual([false, false]);
  expect(flyUntilHits(3)).toEqual([true, false]);
  flyUntilHits(4);
  fly({}, 12);
  expect([raider.slowedTicks, lost(neighbour) > damageOf('icicle')]).toEqual([0, true]);
});

describe('the torch', () => {
  const burnt = (place) => {
    const { raider, visit, fly } = oneShot('torch', { raider: place });
    fly({}, seconds(0.4));
    const before = lost(raider);
    fly({}, seconds(4));
    expect(visit.afflictions).toEqual([]);
    return lost(raider) - before;
  };

  test('leaves a fire that burns out, and is as hot through armour', () => {
    expect(burnt(dummyAt(120, 0))).toBeGreaterThan(10 * damageOf('torch'));
    expect(outfittedScenario({}).rules.raiders.mineLayer.armour).toBeGreaterThan(0);
    expect(burnt(raiderAt('mineLayer', 120, 0, TOUGH))).toBe(burnt(dummyAt(120, 0)));
  });

  test('is short', () => {
    const { raider, fly } = firingRange({ raider: dummyAt(260, 0) }, { gun: 'torch' });
    fly({}, seconds(2));
    expect(lost(raider)).toBe(0);
  });
});

test('the sinker gathers raiders and crushes them, and leaves the ship alone', () => {
  const things = { first: dummyAt(220, 0), left: dummyAt(260, 140), right: dummyAt(260, -140) };
  const { left, right, player, visit, fly } = oneShot('sinker', things);
  fly({}, seconds(2.4));
  expect(distance(left, right)).toBeLessThan(140);
  for (const raider of [left, right]) expect(lost(raider)).toBeGreaterThan(damageOf('sinker'));
  expect([player.x, player.y, lost(player), visit.wells]).toEqual([0, 0, 0, []]);
});

test('no two sound alike', () => {
  expect(new Set(OUTLAW_GUN_NAMES.map((gun) => JSON.stringify(GUN_SOUNDS[gun]))).size).toBe(8);
});

describe.each(OUTLAW_GUN_NAMES)('the %s', (gun) => {
  test('cannot be bought or sold, is won at the tier of the best gun, and can be fitted and raised', () => {
    const { campaign, pilot, order } = campaignScenario({ owned: { cannon: 2 }, salvage: 1e5 });
    order({ type: 'dock' });
    expect(order({ type: 'improve', fitting: gun })).toBe('No shop sells it');
    giveOutlawGun(campaign, gun, []);
    expect([pilot.owned[gun], pilot.fitted]).toEqual([2, ['cannon']]);
    expect([order({ type: 'fit', fitting: gun }), order({ type: 'improve', fitting: gun })]).toEqual([
      undefined,
      undefined,
    ]);
    expect([pilot.owned[gun], pilot.fitted]).toEqual([3, [gun]]);
    expect(order({ type: 'scrap', fitting: gun })).toBe('It is the only one, and no shop will take it');
  });

  test('fights on the same after a save in the middle of a fight', () => {
    const { campaign, pilot, player, moveTo, wait, events } = campaignScenario({ owned: { [gun]: 1 } });
    pilot.fitted = [gun];
    moveTo({ x: 0, y: -800 });
    const place = (index) => ({ x: player.x + 130 + index * 50, y: player.y + (index % 2) * 60 });
    for (let index = 0; index < 4; index++) addRaider(flightWithRules(campaign), 'tank', place(index));
    wait(1.5);
    const saved = reloaded(campaign);
    wait(1);
    for (let tick = 0; tick < seconds(1); tick++) campaignGame.step(saved, { ...NO_COMMAND, order: null });
    expect(events('hit').some(({ target }) => target.kind === 'raider')).toBe(true);
    expect(hashState(saved)).toBe(hashState(campaign));
  });
});
