import { expect, test } from 'vitest';
import { takeCard } from '@/games/arcade/sim/hand-orders';
import { enterWorld } from '@/games/arcade/sim/world-travel';
import { arena, waveIn } from '../run-scenario';
import { dummyAt, EAST, lost, rockAt, seconds } from '@tests/space/sim/scenario';
import { boltAt, both, changes, expectEvery, flown, harm, killed, waves } from '../card-measurements';
import { copies, testCardsOf } from './card-claims';
import { expectRanksToPay, expectToOutdoItsCard, ownShots, shootDown } from './escort-measurements';

/** The percentage of its hull that a ship at a tenth of it has mended two seconds later. */
function mendedFromTheBrink(game) {
  game.player.hull = game.player.maxHull / 10;
  game.fly({}, seconds(2));
  return Math.round((game.player.hull / game.player.maxHull) * 100 - 10);
}

const underFire = (cards, during) => {
  const game = arena({ target: dummyAt(-250, 0, 1e5) }, { cards });
  game.fly({}, seconds(during), () => boltAt(game, -130, 0, 0.01));
  return game;
};

/** The hits on a raider whose near edge is this far from the ship's. */
const burns = (cards, metres, during) => {
  const game = arena({ target: dummyAt(0, 0, 1e5) }, { cards });
  Object.assign(game.target, { x: 0, y: metres + game.player.radius + game.target.radius });
  game.fly({}, seconds(during));
  return game.events('hit');
};

testCardsOf('armour', {
  leech(held, [percent, swarmers]) {
    const game = arena({}, { cards: held });
    game.player.hull = game.player.maxHull / 2;
    for (let kill = 0; kill < swarmers; kill++) shootDown(game, 'gnat', { x: 400, y: 0 });
    expect((game.player.hull / game.player.maxHull) * 100 - 50).toBeCloseTo(percent);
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
    expect(ownShots(spiteful).every(({ homing }) => homing > 0)).toBe(held.length === 3);
    spiteful.fly({}, seconds(1));
    expect(lost(spiteful.target)).toBeGreaterThan(0);
  },
  secondWind(held, said) {
    const [uses, percent] = said.length > 1 ? said : [1, ...said];
    expect(mendedFromTheBrink(arena())).toBe(0);
    const game = arena({}, { cards: held });
    const gains = [0, 1, 2].map(() => mendedFromTheBrink(game));
    expect(gains).toEqual([0, 1, 2].map((use) => (use < uses ? percent : 0)));
    expect(waves(game, 'emp')).toHaveLength(uses);
    enterWorld(game.run, 1);
    expect(mendedFromTheBrink(game)).toBe(percent);
  },
  mirror(held, [period, bolts = 1]) {
    const [plain, mirrored] = both(held, (cards) => underFire(cards, period * 2.5));
    expect([plain.events('deflect'), lost(plain.target)]).toEqual([[], 0]);
    expectEvery(mirrored.events('deflect'), period);
    const once = arena({ target: dummyAt(-300, 0) }, { cards: held });
    boltAt(once, -130, 0);
    once.fly({}, seconds(1.5));
    expect([once.events('hit', once.target).length, once.events('hit', once.player).length]).toEqual([bolts, 0]);
  },
  halo(held, [period, metres]) {
    expect([burns([], 60, period), burns(held, metres + 5, period)]).toEqual([[], []]);
    expectEvery(burns(held, 60, period * 2.5), period);
    const { state, player } = flown(held, { target: dummyAt(0, 90) }, {}, { during: 0.1 });
    expect(state.waves[0].reach - player.radius).toBe(metres);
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
    const crashed = flown(held, { rock: rockAt('asteroid', 500, 0, 80) }, { ...EAST, turbo: true });
    expect(lost(crashed.player) === 0).toBe(held.length === 3);
  },
  bulkheads(held, [more, mended = 0]) {
    changes(held, 'hull', more);
    const { run, player, step } = waveIn('assault', { cards: held });
    Object.assign(run, { stage: 'lull' });
    player.hull = player.maxHull / 2;
    step({ next: true });
    expect((player.hull / player.maxHull) * 100 - 50).toBeCloseTo(mended);
  },
  capacitors(held, [more, rest]) {
    changes(held, 'shield', more);
    const game = arena({ target: dummyAt(0, 150, 1e5) }, { cards: held });
    game.fly({}, seconds(7), () => {
      Object.assign(game.player, { shield: 0.001, graceTicks: 0 });
      boltAt(game, -26, 0, 0.01);
    });
    if (rest) expectEvery(game.events('hit', game.target), rest);
    else expect(lost(game.target)).toBe(0);
  },
  shieldBash(held, [period, percent]) {
    const things = { ahead: dummyAt(0, 150, 1e5), behind: dummyAt(0, -150) };
    const game = flown(held, things, {}, { during: period * 2.5 });
    expectEvery(game.events('hit', game.ahead), period);
    expect(lost(game.behind)).toBe(0);
    for (const shield of [20, 40]) {
      const { state, player, fly } = arena(things, { cards: held });
      player.shield = shield;
      fly();
      expect(state.waves[0].damage).toBeCloseTo((shield * percent) / 100);
    }
  },
  temper(held, [percent, most]) {
    const game = arena({}, { cards: held });
    for (let hit = 1; hit <= most + 2; hit++) {
      boltAt(game, -26, 0, 0.01);
      game.fly({}, seconds(0.5));
      expect(game.kit.power).toBeCloseTo(1 + (Math.min(hit, most) * percent) / 100);
    }
    enterWorld(game.run, 1);
    game.fly();
    expect(game.kit.power).toBe(1);
  },
  corona(held, [metres, lashMetres]) {
    const ring = (away) => {
      const things = { near: dummyAt(0, 100, 1e5), other: dummyAt(0, -200) };
      const game = arena(things, { cards: held });
      game.other.y = -(away + game.player.radius + game.other.radius);
      game.fly({}, seconds(1));
      return lost(game.other) > 0;
    };
    expect([ring(metres - 5), ring(metres + 5)]).toEqual([true, false]);
    expect([-35, 5].map((more) => burns(held, lashMetres + more, 1).length > 0)).toEqual([true, false]);
  },
  kaleidoscope(held, [facets, period]) {
    const game = underFire(held, 8);
    expectEvery(game.events('deflect'), period);
    const rays = game.events('ray');
    // Each ray leaves from a facet, and the facets are evenly spaced on a cage that turns.
    const first = rays.filter(({ tick }) => tick === rays[0].tick).map(({ from }) => Math.atan2(from.y, from.x));
    for (const angle of first) expect(Math.sin(((angle - first[0]) * facets) / 2)).toBeCloseTo(0);
    expect(new Set(first).size).toBeGreaterThan(3);
    expect(game.events('hit', game.player).length).toBeGreaterThan(0);
  },
});

test('the third rank of Second Wind, taken after its first use, leaves one more for that world', () => {
  const game = arena({}, { cards: copies('secondWind', 2) });
  mendedFromTheBrink(game);
  takeCard({ run: game.run, events: [] }, 'secondWind');
  expect([0, 1].map(() => mendedFromTheBrink(game) > 0)).toEqual([true, false]);
});

test.each(['halo', 'spite'])('each rank of %s deals more than the last', expectRanksToPay);
test.each(['corona', 'kaleidoscope'])('%s outdoes the card that it replaces', expectToOutdoItsCard);
