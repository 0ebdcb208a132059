import { expect } from 'vitest';
import { dummyAt, EAST, lost, rockAt, seconds } from '@tests/space/sim/scenario';
import { both, changes, expectEvery, flown, killed, shotDamage } from '../card-measurements';
import { statClaims, testCardsOf } from './card-claims';

testCardsOf('speed', {
  afterburner(held) {
    const burnt = (cards, turbo = true) => {
      const { target, player } = flown(
        cards,
        { target: dummyAt(400, 70) },
        { ...EAST, turbo },
        { during: 3 - Number(turbo) },
      );
      return [lost(target) > 0, lost(player)];
    };
    expect([...both(held, burnt), burnt(held, false)]).toEqual([
      [false, 0],
      [true, 0],
      [false, 0],
    ]);
  },
  batteringRam(held) {
    const crash = (cards, place) => flown(cards, { thing: place }, { ...EAST, turbo: true }, { during: 1.3 });
    expect(both(held, (cards) => lost(crash(cards, rockAt('asteroid', 400, 0)).player) > 0)).toEqual([true, false]);
    expect(both(held, (cards) => lost(crash(cards, dummyAt(400, 0)).thing) > 50)).toEqual([false, true]);
    expect(lost(flown(held, { thing: dummyAt(200, 0) }, EAST).thing)).toBe(0);
  },
  retroBlast(held) {
    const struck = (cards, then = { brake: true }) => {
      const game = flown(cards, { target: dummyAt(330, 0) }, EAST, { during: 1 });
      game.fly(then, seconds(0.6));
      return lost(game.target) > 0;
    };
    expect([...both(held, struck), struck(held, { x: -31 }), struck(held, EAST)]).toEqual([false, true, true, false]);
  },
  slipstream(held, [harder]) {
    changes(held, (cards) => shotDamage(cards, { push: 1 }), harder);
    changes(held, (cards) => shotDamage(cards, { push: 0.8 }), 0);
  },
  scavenger(held, [share]) {
    const [plain, scavenging] = both(held, killed);
    expect(scavenging.kit.turboFuel - plain.kit.turboFuel).toBeCloseTo(share);
    for (const game of [plain, scavenging]) game.fly({}, seconds(2));
    expect([plain.kit.salvage, scavenging.kit.salvage > 0]).toEqual([0, true]);
  },
  caltrops(held, [period]) {
    const laid = (cards, metres = 380) =>
      flown(cards, { target: dummyAt(0, metres) }, {}, { during: period * 2.5 })
        .events('fire')
        .filter(({ kind }) => kind === 'mine');
    expect([laid([]), laid(held, 900)]).toEqual([[], []]);
    expectEvery(laid(held), period);
  },
  featherweight: statClaims([
    ['speed pickUp', 1],
    ['hull', -1],
  ]),
  redline: statClaims([
    ['rate', 1],
    ['shield', -1],
  ]),
});
