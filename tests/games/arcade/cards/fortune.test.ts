import { expect, test } from 'vitest';
import { dropItem } from '@/space/sim/pickups';
import { CARD_NAMES, CARDS } from '@/games/arcade/content/cards';
import { roomForCards } from '@/games/arcade/sim/card-pool';
import { takeCard } from '@/games/arcade/sim/hand-orders';
import { quoteOffer } from '@/games/arcade/sim/depot';
import { statFactor } from '@/games/arcade/sim/modifiers';
import { comboOf } from '@/games/arcade/sim/scoring';
import { planWaveSquads } from '@/games/arcade/sim/squads';
import { arena, runAt, waveIn } from '../run-scenario';
import { dummyAt, lost, seconds } from '@tests/space/sim/scenario';
import { both, changes, expectEvery, flown, killed, shotDamage } from '../card-measurements';
import { copies, statClaims, testCardsOf } from './card-claims';
import { expectRanksToPay, expectToOutdoItsCard, gather, ownShots, shootDown } from './escort-measurements';

testCardsOf('fortune', {
  scrapShield(held, [points, farther = 0]) {
    changes(held, (cards) => arena({}, { cards }).rules.gear.magnetMetres, farther);
    const shield = (cards) => {
      const { state, player, fly } = arena({}, { cards });
      Object.assign(player, { shield: 0, calmTicks: 0 });
      dropItem(state, player, 'salvage', 4);
      fly({}, seconds(1));
      return player.shield;
    };
    expect(both(held, shield)).toEqual([0, points]);
  },
  powderKeg(held, [damage]) {
    expect(killed(held).state.waves.find(({ kind }) => kind === 'burst').damage).toBe(damage);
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
    const gained = (cards, wave) => {
      const { kit, fly } = waveIn(wave, { cards });
      const before = { ...kit.supplies };
      fly({}, seconds(1));
      return [kit.supplies.emp - before.emp, kit.supplies.stasis - before.stasis];
    };
    expect(gained([], 'flagship')).toEqual([0, 0]);
    expect(gained(held, 'flagship')).toEqual([1, held.length > 1 ? 1 : 0]);
    expect(gained(held, 'assault')).toEqual(held.length === 3 ? [1, 1] : [0, 0]);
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
    const rolls = Array.from({ length: 150 }, (_, seed) =>
      Math.round(waveIn('assault', { cards: held, seed }).run.luck * 100),
    );
    expect([Math.min(...rolls), Math.max(...rolls)]).toEqual([min, max]);
    changes(held, (cards) => shotDamage(cards, { luck: max / 100 }), max - 100);
  },
  coinToss(held, [more, share]) {
    const tosses = Array.from({ length: 24 }, (_, seed) => {
      const { run, kit } = waveIn('assault', { seed, cards: ['loadedDice', ...held.slice(1)] });
      kit.salvage = 100;
      takeCard({ run, events: [] }, held[0]);
      return { prize: `${run.cards.length - 1 - held.length} cards, ${kit.salvage} salvage`, high: run.luck > 1.25 };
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
  slotGun(held, [coins = 1]) {
    const game = arena({ target: dummyAt(0, 900), other: dummyAt(90, 900) }, { cards: held });
    gather(game, 3);
    game.fly({}, seconds(1));
    expect([game.kit.salvage, game.events('fire')]).toEqual([3, []]);
    game.moveTo({ x: 0, y: 700 });
    game.fly({}, seconds(2));
    expect(game.events('hit', game.target)).toHaveLength(3 * coins);
    expect(lost(game.other) > 0).toBe(held.length === 3);
  },
  chum(held, [more, kills, salvage]) {
    changes(held, (cards) => statFactor(runAt({ cards }), 'crowd'), more);
    const game = arena({}, { cards: held });
    for (let kill = 1; kill <= 2 * kills; kill++) {
      shootDown(game, 'gnat', { x: 600, y: 0 });
      const dropped = game.state.pickups.splice(0).reduce((sum, { amount }) => sum + amount, 0);
      // By chance a swarmer drops a piece of its own.
      expect([0, 1]).toContain(dropped - (kill % kills === 0 ? salvage : 0));
    }
  },
  carnival(held, [period]) {
    const game = flown(held, { target: dummyAt(0, 200, 1e5) }, {});
    expectEvery(game.events('fire'), period);
    expect(lost(game.target)).toBeGreaterThan(0);
    const kill = killed(held, { other: dummyAt(110, 400) });
    expect(kill.run.devices).toMatchObject([{ card: 'carnival', x: 0, y: 400 }]);
    kill.fly({}, seconds(0.4));
    expect(lost(kill.other)).toBeGreaterThan(0);
  },
  jackpot(held, [fountains, pieces, payout]) {
    const game = arena({ target: dummyAt(200, 0, 1e5) }, { cards: held });
    game.until(() => ownShots(game).length > 0, 1);
    expect(ownShots(game)).toHaveLength(fountains);
    gather(game, pieces - 1);
    expect(ownShots(game)).toHaveLength(fountains);
    gather(game, 1);
    expect(ownShots(game)).toHaveLength(fountains + payout);
    game.fly({}, seconds(1));
    expect(lost(game.target)).toBeGreaterThan(0);
    gather(game, 50 * pieces);
    expect(ownShots(game).length).toBeLessThan(70);
  },
});

test.each(['powderKeg', 'carnival'])('with %s, a swarmer that dies out of sight sets off no blast', (card) => {
  const blasts = (x) => {
    const game = arena({}, { cards: [card] });
    shootDown(game, 'gnat', { x, y: 0 });
    return game.state.waves.filter(({ look }) => look === card).length;
  };
  expect([blasts(200), blasts(400)]).toEqual([1, 0]);
});

/** Takes a card from a hand that has broken into a fight, and returns the events. */
function takeInFight(run, card, deals) {
  const events = [];
  Object.assign(run, { stage: 'cards', interrupted: { stage: 'fight', stageTicks: 0 } });
  Object.assign(run.bar, { deals, hands: 1 });
  takeCard({ run, events }, card);
  return events;
}

test('tosses and rolls in one wave each have luck of their own', () => {
  const deals = Array.from({ length: 12 }, (_, deal) => deal);
  const tosses = deals.map((deal) => takeInFight(runAt({ quiet: false }), 'coinToss', deal).at(1).type);
  expect(new Set(tosses)).toEqual(new Set(['heads', 'tails']));
  const rolls = deals.map((deal) => takeInFight(runAt({ quiet: false }), 'loadedDice', deal).at(1).power);
  expect(new Set(rolls).size).toBeGreaterThan(3);
});

test('Coin Toss wins neither itself nor a withheld card, and what it wins is taken as from a hand', () => {
  const won = Array.from({ length: 12 }, (_, deal) => {
    const run = runAt({ quiet: false });
    run.withheld = CARD_NAMES.filter((card) => card !== 'coinToss' && card !== 'loadedDice');
    const events = takeInFight(run, 'coinToss', deal);
    return `${run.cards.join()}: ${events.map(({ type }) => type).join()}`;
  });
  expect(new Set(won)).toEqual(new Set(['coinToss: card,tails', 'coinToss,loadedDice: card,heads,diceRolled']));
});

test('Coin Toss wins no more different cards than the ship can hold', () => {
  const cards = CARD_NAMES.filter((card) => CARDS[card].build === 'fleet').slice(0, 8);
  const sizes = Array.from({ length: 12 }, (_, deal) => {
    const run = runAt({ quiet: false, ship: 'interceptor', cards: [...cards, ...copies('coinToss', 2)] });
    const room = roomForCards(run);
    takeInFight(run, 'coinToss', deal);
    return new Set(run.cards).size - cards.length - 1 - room;
  });
  expect(Math.max(...sizes)).toBe(0);
});

test('each rank of slotGun deals more than the last', () => expectRanksToPay('slotGun'));
test.each(['carnival', 'jackpot'])('%s outdoes the card that it replaces', expectToOutdoItsCard);
