import { expect } from 'vitest';
import { arena } from '../run-scenario';
import { dummyAt, lost, seconds } from '@tests/space/sim/scenario';
import { boltAt, both, changes, expectEvery, flown, harm, killed, waves } from '../card-measurements';
import { statClaims, testCardsOf } from './card-claims';

testCardsOf('armour', {
  leech(held, [percent]) {
    expect(both(held, (cards) => 50 - (lost(killed(cards).player) / killed(cards).player.maxHull) * 100)).toEqual([
      0,
      expect.closeTo(percent),
    ]);
  },
  spite(held, [count]) {
    const [plain, spiteful] = both(held, (cards) => {
      const game = arena({ target: dummyAt(130, 150) }, { cards });
      boltAt(game, -20, 0);
      game.fly();
      return game;
    });
    expect([plain.state.shots.length, spiteful.state.shots.length]).toEqual([0, count]);
    spiteful.fly({}, seconds(1));
    expect(lost(spiteful.target)).toBeGreaterThan(0);
  },
  secondWind(held, [percent]) {
    const mended = (cards) => {
      const game = arena({}, { cards });
      const gains = [0, 1].map(() => {
        game.player.hull = game.player.maxHull / 10;
        game.fly({}, seconds(2));
        return Math.round((game.player.hull / game.player.maxHull) * 100 - 10);
      });
      return [...gains, waves(game, 'emp').length];
    };
    expect(both(held, mended)).toEqual([
      [0, 0, 0],
      [percent, 0, 1],
    ]);
  },
  mirror(held, [period]) {
    const [plain, mirrored] = both(held, (cards) => {
      const game = arena({ target: dummyAt(-250, 0) }, { cards });
      game.fly({}, seconds(period * 2.5), () => boltAt(game, -90, 0, 0.01));
      return game;
    });
    expect([plain.events('deflect'), lost(plain.target), lost(mirrored.target) > 0]).toEqual([[], 0, true]);
    expectEvery(mirrored.events('deflect'), period);
  },
  halo(held, [period]) {
    const burns = (cards, metres = 100) =>
      flown(cards, { target: dummyAt(0, metres) }, {}, { during: period * 2.5 }).events('hit');
    expect([burns([]), burns(held, 250)]).toEqual([[], []]);
    expectEvery(burns(held), period);
  },
  ironclad(held, [points, slower]) {
    const [plain, clad] = both(held, (cards) => {
      const game = arena({}, { cards });
      game.player.shield = 0;
      harm(game, 20);
      return lost(game.player);
    });
    expect(plain - clad).toBeCloseTo(points);
    changes(held, 'speed', -slower);
  },
  bulkheads: statClaims([['hull', 1]]),
  capacitors: statClaims([['shield', 1]]),
});
