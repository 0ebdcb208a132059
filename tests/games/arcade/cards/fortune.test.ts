import { expect } from 'vitest';
import { dropItem } from '@/space/sim/pickups';
import { takeCard } from '@/games/arcade/sim/hand-orders';
import { quoteOffer } from '@/games/arcade/sim/depot';
import { comboOf } from '@/games/arcade/sim/scoring';
import { planWaveSquads } from '@/games/arcade/sim/squads';
import { arena, runAt, waveIn } from '../run-scenario';
import { dummyAt, lost, seconds } from '@tests/space/sim/scenario';
import { both, changes, harm, killed, shotDamage } from '../card-measurements';
import { statClaims, testCardsOf } from './card-claims';

testCardsOf('fortune', {
  scrapShield(held, [points]) {
    const shield = (cards) => {
      const { state, player, fly } = arena({}, { cards });
      Object.assign(player, { shield: 0, calmTicks: 0 });
      dropItem(state, player, 'salvage', 4);
      fly({}, seconds(1));
      return player.shield;
    };
    expect(both(held, shield)).toEqual([0, points]);
  },
  powderKeg(held) {
    const struck = (cards) => {
      const game = killed(cards, { other: dummyAt(110, 400) });
      game.moveTo({ x: -100, y: 400 });
      game.fly({}, seconds(1));
      return [lost(game.other) > 0, game.events('hit', game.player).length];
    };
    expect(both(held, struck)).toEqual([
      [false, 0],
      [true, 0],
    ]);
  },
  quartermaster(held, [cheaper]) {
    const emps = (cards, wave = 'flagship') => {
      const { kit, fly } = waveIn(wave, { cards });
      const before = kit.supplies.emp;
      fly({}, seconds(1));
      return kit.supplies.emp - before;
    };
    expect([...both(held, emps), emps(held, 'assault')]).toEqual([0, 1, 0]);
    changes(held, (cards) => quoteOffer(runAt({ cards }), { ship: 'cruiser', sold: false }).price, -cheaper);
  },
  hotStreak(held, [each, down]) {
    for (const streak of [0, 4, 20])
      changes(held, (cards) => shotDamage(cards, { streak }), (comboOf(streak) - 1) * each - down);
  },
  mostWanted(held, [more, richer]) {
    const [plain, wanted] = both(
      held,
      (cards) => planWaveSquads(runAt({ cards, step: 7, wave: 'task' })).flatMap(({ tricks }) => tricks).length,
    );
    expect(wanted - plain).toBe(more);
    changes(held, 'salvage', richer);
  },
  loadedDice(held, [min, max]) {
    const rolls = Array.from({ length: 90 }, (_, seed) =>
      Math.round(waveIn('assault', { cards: held, seed }).run.luck * 100),
    );
    expect([Math.min(...rolls), Math.max(...rolls)]).toEqual([min, max]);
    changes(held, (cards) => shotDamage(cards, { luck: max / 100 }), max - 100);
  },
  coinToss(held, [more, share]) {
    const tosses = Array.from({ length: 24 }, (_, seed) => {
      const { run, kit } = waveIn('assault', { seed, cards: ['loadedDice'] });
      kit.salvage = 100;
      takeCard({ run, events: [] }, held[0]);
      return { prize: `${new Set(run.cards).size - 2} cards, ${kit.salvage} salvage`, high: run.luck > 1.25 };
    });
    // Whatever Loaded Dice has just shown, the toss may go either way.
    for (const high of [true, false]) {
      expect(new Set(tosses.filter((toss) => toss.high === high).map(({ prize }) => prize))).toEqual(
        new Set([`${more} cards, 100 salvage`, `0 cards, ${100 * (1 - share)} salvage`]),
      );
    }
  },
  bloodMoney: statClaims([
    ['harm', 1],
    ['score salvage', 1],
  ]),
});
