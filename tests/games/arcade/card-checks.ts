// What each card claims, as a measure that is taken with it and without it. `said` holds the numbers in its text.

import { expect } from 'vitest';
import { dropItem } from '@/space/sim/pickups';
import { takeCard } from '@/games/arcade/sim/card-and-route-choices';
import { quoteOffer } from '@/games/arcade/sim/depot';
import { comboOf } from '@/games/arcade/sim/scoring';
import { planWaveSquads } from '@/games/arcade/sim/squads';
import { arena, runAt, waveIn } from './run-scenario';
import { dummyAt, EAST, lost, rockAt, seconds } from '@tests/space/sim/scenario';
import {
  boltAt,
  both,
  CANNON,
  changes,
  expectEvery,
  flown,
  gapsOf,
  harm,
  killed,
  pulsed,
  shotDamage,
  waves,
} from './card-measurements';
import { CARD_TEXT } from '@/games/arcade/text/cards';

/** Cards that only change stats: each number in the text, in order, with the measures that it moves and which way. */
const STAT_CLAIMS = {
  hairTrigger: [['rate', 1]],
  heavyRounds: [
    ['damage', 1],
    ['range', -1],
  ],
  glassCannon: [
    ['damage', 1],
    ['hull', -1],
  ],
  wideband: [['pulseReach', 1]],
  featherweight: [
    ['speed pickUp', 1],
    ['hull', -1],
  ],
  redline: [
    ['rate', 1],
    ['shield', -1],
  ],
  bulkheads: [['hull', 1]],
  capacitors: [['shield', 1]],
  bloodMoney: [
    ['harm', 1],
    ['score salvage', 1],
  ],
};

const checkStatClaims = (rows) => (card, said) => {
  expect(said).toHaveLength(rows.length);
  rows.forEach(([measures, sign], index) => {
    for (const measure of measures.split(' ')) changes(card, measure, sign * said[index]);
  });
};

const WORDS = { two: 2, twice: 2, five: 5, six: 6, ten: 10, half: 1 / 2, third: 1 / 3 };

export function numbersInCardText(card) {
  const found = CARD_TEXT[card]
    .description()
    .toLowerCase()
    .match(new RegExp(`\\d+|\\b(${Object.keys(WORDS).join('|')})\\b`, 'g'));
  return (found ?? []).map((word) => WORDS[word] ?? Number(word));
}

export const CHECKS = {
  ...Object.fromEntries(Object.entries(STAT_CLAIMS).map(([card, rows]) => [card, checkStatClaims(rows)])),
  ricochet(card) {
    const struck = (cards, gun = 'cannon') => {
      const game = arena([dummyAt(0, 150), dummyAt(130, 200), dummyAt(260, 250)], { cards, guns: { [gun]: 1 } });
      game.fly({ aim: game[0].id }, seconds(1));
      return [0, 1, 2].map((index) => lost(game[index]) > 0);
    };
    expect(both(card, struck)).toEqual([
      [true, false, false],
      [true, true, false],
    ]);
    expect(struck([card, 'bloodhound'])).toEqual([true, true, false]);
    expect(struck([card], 'missile')).toEqual([true, false, false]);
  },
  bloodhound(card, [farther]) {
    const lands = (cards) => {
      const { target, state, fly, events } = arena({ target: dummyAt(0, 270) }, { cards, ...CANNON });
      fly();
      state.kit.mounts[0].reloadTicks = 600;
      target.x += 60;
      fly({}, seconds(1));
      return events('hit').length;
    };
    expect(both(card, lands)).toEqual([0, 1]);
    changes(card, 'range', farther);
  },
  tailGunner(card) {
    const struck = (cards) => {
      const { ahead, astern } = flown(cards, { ahead: dummyAt(0, 150), astern: dummyAt(0, -200) }, {});
      return [lost(ahead) > 0, lost(astern) > 0];
    };
    expect(both(card, struck)).toEqual([
      [false, false],
      [false, true],
    ]);
  },
  shrapnel: (card, [count]) => expect(both(card, (cards) => killed(cards).state.shots.length)).toEqual([0, count]),
  deadeye(card, [share, harder]) {
    changes(card, (cards) => shotDamage(cards, { push: share - 0.05 }), harder);
    changes(card, (cards) => shotDamage(cards, { push: share + 0.05 }), 0);
  },
  implosion(card, [harder]) {
    expect(both(card, (cards) => Math.sign(pulsed(cards).target.y - 150))).toEqual([1, -1]);
    changes(card, 'pulse', harder);
  },
  echo(card, [share]) {
    const [plain, echoing] = both(card, (cards) => {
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
  coldSnap(card, [duration]) {
    const slowed = (cards, stasis = false) => {
      const { target, fly } = arena({ target: dummyAt(0, 150) }, { cards });
      let ticks = 0;
      fly({ pulse: true, stasis }, seconds(7), () => (ticks += Math.sign(target.slowedTicks)));
      return ticks;
    };
    expect(both(card, slowed)).toEqual([0, seconds(duration)]);
    expect(slowed([card], true)).toBe(slowed([], true));
  },
  backlash(card, [period]) {
    const [plain, lashing] = both(card, (cards) => {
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
  graze(card, [percent]) {
    const charge = (cards) => {
      const game = arena({}, { cards });
      game.kit.pulseCharge = 0;
      boltAt(game, -100, 38);
      game.fly({}, seconds(1));
      return game.kit.pulseCharge * 100;
    };
    expect(both(card, charge)).toEqual([0, expect.closeTo(percent)]);
  },
  volley(card, [count]) {
    expect(
      both(card, (cards) => pulsed(cards, 0.05).state.shots.filter(({ kind }) => kind === 'missile').length),
    ).toEqual([0, count]);
  },
  shortCircuit(card, [times, share]) {
    changes(card, 'pulse', (times - 1) * 100);
    changes(card, (cards) => pulsed(cards).player.shield, -share * 100);
  },
  afterburner(card) {
    const burnt = (cards, turbo = true) => {
      const { target, player } = flown(
        cards,
        { target: dummyAt(400, 70) },
        { ...EAST, turbo },
        { during: 3 - Number(turbo) },
      );
      return [lost(target) > 0, lost(player)];
    };
    expect([...both(card, burnt), burnt([card], false)]).toEqual([
      [false, 0],
      [true, 0],
      [false, 0],
    ]);
  },
  batteringRam(card) {
    const crash = (cards, place) => flown(cards, { thing: place }, { ...EAST, turbo: true }, { during: 1.3 });
    expect(both(card, (cards) => lost(crash(cards, rockAt('asteroid', 400, 0)).player) > 0)).toEqual([true, false]);
    expect(both(card, (cards) => lost(crash(cards, dummyAt(400, 0)).thing) > 50)).toEqual([false, true]);
    expect(lost(flown([card], { thing: dummyAt(200, 0) }, EAST).thing)).toBe(0);
  },
  retroBlast(card) {
    const struck = (cards, then = { brake: true }) => {
      const game = flown(cards, { target: dummyAt(330, 0) }, EAST, { during: 1 });
      game.fly(then, seconds(0.6));
      return lost(game.target) > 0;
    };
    expect([...both(card, struck), struck([card], { x: -31 }), struck([card], EAST)]).toEqual([
      false,
      true,
      true,
      false,
    ]);
  },
  slipstream(card, [harder]) {
    changes(card, (cards) => shotDamage(cards, { push: 1 }), harder);
    changes(card, (cards) => shotDamage(cards, { push: 0.8 }), 0);
  },
  scavenger(card, [share]) {
    const [plain, scavenging] = both(card, killed);
    expect(scavenging.kit.turboFuel - plain.kit.turboFuel).toBeCloseTo(share);
    for (const game of [plain, scavenging]) game.fly({}, seconds(2));
    expect([plain.kit.salvage, scavenging.kit.salvage > 0]).toEqual([0, true]);
  },
  caltrops(card, [period]) {
    const laid = (cards, metres = 380) =>
      flown(cards, { target: dummyAt(0, metres) }, {}, { during: period * 2.5 })
        .events('fire')
        .filter(({ kind }) => kind === 'mine');
    expect([laid([]), laid([card], 900)]).toEqual([[], []]);
    expectEvery(laid([card]), period);
  },
  leech(card, [percent]) {
    expect(both(card, (cards) => 50 - (lost(killed(cards).player) / killed(cards).player.maxHull) * 100)).toEqual([
      0,
      expect.closeTo(percent),
    ]);
  },
  spite(card, [count]) {
    const [plain, spiteful] = both(card, (cards) => {
      const game = arena({ target: dummyAt(130, 150) }, { cards });
      boltAt(game, -20, 0);
      game.fly();
      return game;
    });
    expect([plain.state.shots.length, spiteful.state.shots.length]).toEqual([0, count]);
    spiteful.fly({}, seconds(1));
    expect(lost(spiteful.target)).toBeGreaterThan(0);
  },
  secondWind(card, [percent]) {
    const mended = (cards) => {
      const game = arena({}, { cards });
      const gains = [0, 1].map(() => {
        game.player.hull = game.player.maxHull / 10;
        game.fly({}, seconds(2));
        return Math.round((game.player.hull / game.player.maxHull) * 100 - 10);
      });
      return [...gains, waves(game, 'emp').length];
    };
    expect(both(card, mended)).toEqual([
      [0, 0, 0],
      [percent, 0, 1],
    ]);
  },
  mirror(card, [period]) {
    const [plain, mirrored] = both(card, (cards) => {
      const game = arena({ target: dummyAt(-250, 0) }, { cards });
      game.fly({}, seconds(period * 2.5), () => boltAt(game, -90, 0, 0.01));
      return game;
    });
    expect([plain.events('deflect'), lost(plain.target), lost(mirrored.target) > 0]).toEqual([[], 0, true]);
    expectEvery(mirrored.events('deflect'), period);
  },
  halo(card, [period]) {
    const burns = (cards, metres = 100) =>
      flown(cards, { target: dummyAt(0, metres) }, {}, { during: period * 2.5 }).events('hit');
    expect([burns([]), burns([card], 250)]).toEqual([[], []]);
    expectEvery(burns([card]), period);
  },
  ironclad(card, [points, slower]) {
    const [plain, clad] = both(card, (cards) => {
      const game = arena({}, { cards });
      game.player.shield = 0;
      harm(game, 20);
      return lost(game.player);
    });
    expect(plain - clad).toBeCloseTo(points);
    changes(card, 'speed', -slower);
  },
  scrapShield(card, [points]) {
    const shield = (cards) => {
      const { state, player, fly } = arena({}, { cards });
      Object.assign(player, { shield: 0, calmTicks: 0 });
      dropItem(state, player, 'salvage', 4);
      fly({}, seconds(1));
      return player.shield;
    };
    expect(both(card, shield)).toEqual([0, points]);
  },
  powderKeg(card) {
    const struck = (cards) => {
      const game = killed(cards, { other: dummyAt(110, 400) });
      game.moveTo({ x: -100, y: 400 });
      game.fly({}, seconds(1));
      return [lost(game.other) > 0, game.events('hit', game.player).length];
    };
    expect(both(card, struck)).toEqual([
      [false, 0],
      [true, 0],
    ]);
  },
  quartermaster(card, [cheaper]) {
    const emps = (cards, wave = 'flagship') => {
      const { kit, fly } = waveIn(wave, { cards });
      const before = kit.supplies.emp;
      fly({}, seconds(1));
      return kit.supplies.emp - before;
    };
    expect([...both(card, emps), emps([card], 'assault')]).toEqual([0, 1, 0]);
    changes(card, (cards) => quoteOffer(runAt({ cards }), { ship: 'cruiser', sold: false }).price, -cheaper);
  },
  hotStreak(card, [each, down]) {
    for (const streak of [0, 4, 20])
      changes(card, (cards) => shotDamage(cards, { streak }), (comboOf(streak) - 1) * each - down);
  },
  mostWanted(card, [more, richer]) {
    const [plain, wanted] = both(
      card,
      (cards) => planWaveSquads(runAt({ cards, step: 7, wave: 'task' })).flatMap(({ tricks }) => tricks).length,
    );
    expect(wanted - plain).toBe(more);
    changes(card, 'salvage', richer);
  },
  loadedDice(card, [min, max]) {
    const rolls = Array.from({ length: 90 }, (_, seed) =>
      Math.round(waveIn('assault', { cards: [card], seed }).run.luck * 100),
    );
    expect([Math.min(...rolls), Math.max(...rolls)]).toEqual([min, max]);
    changes(card, (cards) => shotDamage(cards, { luck: max / 100 }), max - 100);
  },
  coinToss(card, [more, share]) {
    const tosses = Array.from({ length: 24 }, (_, seed) => {
      const { run, kit } = waveIn('assault', { seed, cards: ['loadedDice'] });
      kit.salvage = 100;
      takeCard(run, card, []);
      return { prize: `${new Set(run.cards).size - 2} cards, ${kit.salvage} salvage`, high: run.luck > 1.25 };
    });
    // Whatever Loaded Dice has just shown, the toss may go either way.
    for (const high of [true, false]) {
      expect(new Set(tosses.filter((toss) => toss.high === high).map(({ prize }) => prize))).toEqual(
        new Set([`${more} cards, 100 salvage`, `0 cards, ${100 * (1 - share)} salvage`]),
      );
    }
  },
};
