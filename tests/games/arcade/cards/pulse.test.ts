import { expect } from 'vitest';
import { arena } from '../run-scenario';
import { dummyAt, seconds } from '@tests/space/sim/scenario';
import { boltAt, both, changes, expectEvery, gapsOf, pulsed, waves } from '../card-measurements';
import { statClaims, testCardsOf } from './card-claims';

testCardsOf('pulse', {
  implosion(held, [harder]) {
    expect(both(held, (cards) => Math.sign(pulsed(cards).target.y - 150))).toEqual([1, -1]);
    changes(held, 'pulse', harder);
  },
  echo(held, [share]) {
    const [plain, echoing] = both(held, (cards) => {
      const game = arena({ target: dummyAt(0, 150) }, { cards });
      game.fly({ pulse: true }, seconds(4), () => Object.assign(game.target, { y: 150, vy: 0 }));
      return game;
    });
    const [first, second] = echoing.events('hit');
    expect([waves(plain, 'pulse').length, gapsOf(waves(echoing, 'pulse')), second.damage / first.damage]).toEqual([
      1,
      [1],
      expect.closeTo(share),
    ]);
  },
  coldSnap(held, [duration]) {
    const slowed = (cards, stasis = false) => {
      const { target, fly } = arena({ target: dummyAt(0, 150) }, { cards });
      let ticks = 0;
      fly({ pulse: true, stasis }, seconds(7), () => (ticks += Math.sign(target.slowedTicks)));
      return ticks;
    };
    expect(both(held, slowed)).toEqual([0, seconds(duration)]);
    expect(slowed(held, true)).toBe(slowed([], true));
  },
  backlash(held, [period]) {
    const [plain, lashing] = both(held, (cards) => {
      const game = arena({}, { cards });
      game.fly({}, seconds(period * 2.5), () => {
        Object.assign(game.player, { hull: 100, shield: 1, graceTicks: 0 });
        boltAt(game, -20, 0);
      });
      return waves(game, 'pulse');
    });
    expect(plain).toEqual([]);
    expectEvery(lashing, period);
  },
  graze(held, [percent]) {
    const charge = (cards) => {
      const game = arena({}, { cards });
      game.kit.pulseCharge = 0;
      boltAt(game, -100, 38);
      game.fly({}, seconds(1));
      return game.kit.pulseCharge * 100;
    };
    expect(both(held, charge)).toEqual([0, expect.closeTo(percent)]);
  },
  volley(held, [count]) {
    expect(
      both(held, (cards) => pulsed(cards, 0.05).state.shots.filter(({ kind }) => kind === 'missile').length),
    ).toEqual([0, count]);
  },
  shortCircuit(held, [times, share]) {
    changes(held, 'pulse', (times - 1) * 100);
    changes(held, (cards) => pulsed(cards).player.shield, -share * 100);
  },
  wideband: statClaims([['pulseReach', 1]]),
});
