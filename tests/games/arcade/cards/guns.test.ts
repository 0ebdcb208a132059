import { expect } from 'vitest';
import { bearing, distance } from '@/engine/sim/vector';
import { arena, TOUGH } from '../run-scenario';
import { dummyAt, lost, rockAt, seconds } from '@tests/space/sim/scenario';
import { boltAt, both, CANNON, changes, expectEvery, gapsOf, killed, shotDamage } from '../card-measurements';
import { statClaims, testCardsOf } from './card-claims';
import { escorted, eventsOf, shotsOf, sturdyAt } from './weapon-measurements';

const ALL_ROUND = [
  [0, 200],
  [200, 0],
  [0, -200],
  [-200, 0],
];

testCardsOf('guns', {
  ricochet(held, [more]) {
    const struck = (cards, gun = 'cannon') => {
      const row = Array.from({ length: 6 }, (_, index) => dummyAt(index * 130, 150 + index * 50));
      const game = arena(row, { cards, guns: { [gun]: 1 } });
      game.fly({ aim: game[0].id }, seconds(2));
      return game.state.raiders.filter((raider) => lost(raider) > 0).length;
    };
    expect(both(held, struck)).toEqual([1, 1 + more]);
    expect(struck([...held, 'bloodhound'])).toBe(1 + more);
    expect(struck(held, 'missile')).toBe(1);
  },
  bloodhound(held, [farther, share = 0.5, harder = 0]) {
    const lands = (cards) => {
      const { target, state, fly, events } = arena({ target: dummyAt(0, 270) }, { cards, ...CANNON });
      fly();
      state.kit.mounts[0].reloadTicks = 600;
      target.x += 60;
      fly({}, seconds(1));
      return events('hit').length;
    };
    const blowAt = (hullShare) => (cards) => {
      const game = arena({ target: sturdyAt(0, 150) }, { cards, ...CANNON });
      game.target.hull *= hullShare;
      game.fly({}, seconds(1));
      return game.events('hit').at(-1).damage;
    };
    expect(both(held, lands)).toEqual([0, 1]);
    changes(held, 'range', farther);
    changes(held, blowAt(share - 0.02), harder);
    changes(held, blowAt(share + 0.02), 0);
  },
  tailGunner(held, [guns = 1]) {
    const struck = (cards) =>
      escorted(
        cards,
        [
          [0, 150],
          [0, -200],
        ],
        {},
        2,
      ).struck;
    expect(both(held, struck)).toEqual([
      [false, false],
      [false, true],
    ]);
    expect(escorted(held, [[0, -200]], {}, 0.1).state.shots).toHaveLength(guns);
  },
  shrapnel(held, [count, few]) {
    expect(both(held, (cards) => killed(cards).state.shots.length)).toEqual([0, count]);
    expect(killed(held, {}, 'gnat').state.shots).toHaveLength(few);
    const game = killed(held, { other: sturdyAt(120, 400) });
    game.fly({}, seconds(1));
    expect(game.events('hit', game.other).length > 2, 'the splinters seek').toBe(held.length === 3);
  },
  deadeye(held, [share, harder]) {
    changes(held, (cards) => shotDamage(cards, { push: share - 0.05 }), harder);
    changes(held, (cards) => shotDamage(cards, { push: share + 0.05 }), 0);
  },
  hairTrigger: statClaims([['rate', 1]]),
  heavyRounds(held, [harder, less, period]) {
    changes(held, 'damage', harder);
    changes(held, 'range', -less);
    const game = escorted(
      [...held, 'hairTrigger', 'hairTrigger', 'hairTrigger'],
      [
        [0, 150],
        [60, 170],
      ],
      CANNON,
      3,
    );
    expect(game.struck).toEqual([true, period !== undefined]);
    // A burst waits for the next round to land.
    for (const gap of gapsOf(eventsOf(game, 'wave', 'heavyRounds'))) expect(gap - 0.04).toBeCloseTo(period, 1);
  },
  glassCannon(held, [harder, less, shards = 0]) {
    changes(held, 'damage', harder);
    changes(held, 'hull', -less);
    const game = arena({}, { cards: held });
    boltAt(game, -60, 0);
    game.until(() => game.events('hit').length > 0, 1);
    expect(shotsOf(game, 'glassCannon')).toHaveLength(shards);
  },
  prism(held, [period, forks]) {
    const beyond = [
      [-90, 210],
      [90, 210],
      [-55, 260],
      [55, 260],
      [0, 285],
      [0, -150],
    ];
    const game = escorted(held, [[0, 180], ...beyond], {}, period * 2.5);
    const rays = eventsOf(game, 'ray', 'prism');
    const beams = rays.filter(({ kind }) => kind === 'beam');
    expectEvery(beams, period);
    expect(rays).toHaveLength(beams.length * (1 + forks));
    expect(game.struck.filter(Boolean)).toHaveLength(1 + forks);
    expect(escorted(held, [[0, -150]], {}, 2).struck).toEqual([false]);
  },
  broadside(held, [guns]) {
    expect(escorted(held, ALL_ROUND, {}, 1).struck).toEqual([false, true, false, true]);
    expect(escorted(held, ALL_ROUND, {}, 0.1).state.shots).toHaveLength(2 * guns);
    expect(escorted(held, [[200, 0]], {}, 0.1).state.shots).toHaveLength(guns);
  },
  carousel(held, [streams]) {
    expect(escorted(held, ALL_ROUND, {}, 3).struck).toEqual([true, true, true, true]);
    const { state, player } = escorted(held, [[0, 500]], {}, 2);
    const sameAge = state.shots.filter(
      (shot) => Math.abs(distance(player, shot) - distance(player, state.shots[0])) < 1,
    );
    expect(new Set(sameAge.map((shot) => bearing(player, shot))).size).toBe(streams);
    expect(state.shots.length).toBeLessThanOrEqual(60);
    expect(
      escorted(
        [...held, 'ricochet'],
        [
          [0, 250],
          [0, 380],
        ],
        {},
        3,
      ).struck,
      'it bounces',
    ).toEqual([true, true]);
  },
  sunlance(held) {
    const game = escorted(
      held,
      [
        [120, 150],
        [200, 210],
        [0, -200],
      ],
      {},
      2,
    );
    expect(game.struck).toEqual([true, true, false]);
    expectEvery(
      eventsOf(game, 'ray', 'sunlance').filter(({ kind }) => kind === 'beam'),
      0.08,
    );
    expect(escorted(held, [[0, -200]], {}, 2).struck, 'with nothing ahead it swings round').toEqual([true]);
    const covered = arena({ rock: rockAt('asteroid', 0, 120), target: sturdyAt(0, 250) }, { cards: held });
    Object.assign(covered.rock, TOUGH);
    covered.fly({}, seconds(2));
    expect(lost(covered.target), 'it stops on the first solid thing').toBe(0);
  },
});
