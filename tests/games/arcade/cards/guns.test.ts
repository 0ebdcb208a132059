import { expect } from 'vitest';
import { arena } from '../run-scenario';
import { dummyAt, lost, seconds } from '@tests/space/sim/scenario';
import { both, CANNON, changes, flown, killed, shotDamage } from '../card-measurements';
import { statClaims, testCardsOf } from './card-claims';

testCardsOf('guns', {
  ricochet(held) {
    const struck = (cards, gun = 'cannon') => {
      const game = arena([dummyAt(0, 150), dummyAt(130, 200), dummyAt(260, 250)], { cards, guns: { [gun]: 1 } });
      game.fly({ aim: game[0].id }, seconds(1));
      return [0, 1, 2].map((index) => lost(game[index]) > 0);
    };
    expect(both(held, struck)).toEqual([
      [true, false, false],
      [true, true, false],
    ]);
    expect(struck([...held, 'bloodhound'])).toEqual([true, true, false]);
    expect(struck(held, 'missile')).toEqual([true, false, false]);
  },
  bloodhound(held, [farther]) {
    const lands = (cards) => {
      const { target, state, fly, events } = arena({ target: dummyAt(0, 270) }, { cards, ...CANNON });
      fly();
      state.kit.mounts[0].reloadTicks = 600;
      target.x += 60;
      fly({}, seconds(1));
      return events('hit').length;
    };
    expect(both(held, lands)).toEqual([0, 1]);
    changes(held, 'range', farther);
  },
  tailGunner(held) {
    const struck = (cards) => {
      const { ahead, astern } = flown(cards, { ahead: dummyAt(0, 150), astern: dummyAt(0, -200) }, {});
      return [lost(ahead) > 0, lost(astern) > 0];
    };
    expect(both(held, struck)).toEqual([
      [false, false],
      [false, true],
    ]);
  },
  shrapnel: (held, [count]) => expect(both(held, (cards) => killed(cards).state.shots.length)).toEqual([0, count]),
  deadeye(held, [share, harder]) {
    changes(held, (cards) => shotDamage(cards, { push: share - 0.05 }), harder);
    changes(held, (cards) => shotDamage(cards, { push: share + 0.05 }), 0);
  },
  hairTrigger: statClaims([['rate', 1]]),
  heavyRounds: statClaims([
    ['damage', 1],
    ['range', -1],
  ]),
  glassCannon: statClaims([
    ['damage', 1],
    ['hull', -1],
  ]),
});
