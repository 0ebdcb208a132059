import { expect, test } from 'vitest';
import { bearing, distance, offset, ORIGIN } from '@/engine/sim/vector';
import { wingmenOf } from '@/games/arcade/sim/card-effects/fleet-crafts';
import { takeCard } from '@/games/arcade/sim/hand-orders';
import { fillBar } from '@/games/arcade/sim/salvage-bar';
import { enterWorld } from '@/games/arcade/sim/world-travel';
import { quantiseStick } from '@/space/sim/command';
import { dropItem } from '@/space/sim/pickups';
import { FLEEING } from '@/space/sim/state';
import { arena, playing, runAt } from '../run-scenario';
import { boltAt, both, changes, expectEvery, flown } from '../card-measurements';
import { copies, testCardsOf } from './card-claims';
import { expectRanksToPay, expectToOutdoItsCard } from './escort-measurements';
import { dummyAt, EAST, lost, raiderAt, seconds } from '@tests/space/sim/scenario';

const hitsOn = (game, body) => game.events('hit', body);

testCardsOf('fleet', {
  orbiters(held, [blades]) {
    const game = flown(held, { target: dummyAt(0, 110, 1e5), far: dummyAt(0, -220) }, {}, { during: 0.1 });
    expect(game.run.devices).toHaveLength(blades);
    for (const blade of game.run.devices) expect(distance(blade, game.player)).toBeGreaterThan(85);
    const before = hitsOn(game, game.target).length;
    const { heading } = game.run.devices[0];
    game.fly({}, 10);
    game.until(() => Math.abs(game.run.devices[0].heading - heading) < 0.03, 3);
    expect([hitsOn(game, game.target).length - before, lost(game.far)]).toEqual([blades, 0]);
  },
  wingmen(held, [ships = 1]) {
    const game = flown(held, { target: dummyAt(0, 250, 1e5) }, {});
    expect(wingmenOf(game.run)).toHaveLength(ships);
    expect(new Set(game.events('fire').map(({ x, y }) => `${Math.round(x / 20)} ${Math.round(y / 20)}`)).size).toBe(
      ships,
    );
    expect(lost(game.target)).toBeGreaterThan(0);
    game.fly(EAST, seconds(3));
    for (const wingman of wingmenOf(game.run)) expect(distance(wingman, game.player)).toBeLessThan(150);
  },
  swifts(held, [most]) {
    const game = flown(held, { target: dummyAt(0, 900, 1e5), other: dummyAt(55, 900, 1e5) }, {}, { during: 7 });
    expect(game.run.devices).toHaveLength(most);
    for (const swift of game.run.devices) expect(swift.y).toBeLessThan(game.player.y + 60);
    Object.assign(game.target, { y: 250 });
    Object.assign(game.other, { y: 270 });
    game.fly({}, 2);
    expect(game.events('fire')).toHaveLength(most);
    game.fly({}, seconds(0.8));
    expect(hitsOn(game, game.target).length).toBeGreaterThanOrEqual(most - 2);
    expect(game.events('wave').length > 0).toBe(held.length === 3);
  },
  flail(held, said) {
    const [balls, damage, slower] = said.length > 2 ? said : [1, ...said];
    const swung = (turnRate) => {
      const game = arena({ target: dummyAt(0, 900, 1e6) }, { cards: held });
      for (let tick = 0; tick < seconds(3); tick++) game.step(quantiseStick(offset(ORIGIN, (tick * turnRate) / 60, 1)));
      expect(game.run.devices).toHaveLength(balls);
      const [ball] = game.run.devices;
      Object.assign(game.target, offset(ball, ball.heading, 62));
      game.fly({}, 6);
      return hitsOn(game, game.target).at(-1).damage;
    };
    expect(swung(2.5)).toBeCloseTo(damage);
    expect(swung(0)).toBeLessThan(damage * 0.6);
    changes(held, 'speed', -slower);
  },
  decoy(held, [period]) {
    const game = arena({ raider: raiderAt('shooter', 0, -300, { hull: 1e5, maxHull: 1e5 }) }, { cards: held });
    game.player.hull = game.player.maxHull = 1e5;
    game.fly({}, 2);
    const [decoy] = game.state.crafts;
    game.until(() => !game.state.crafts.includes(decoy), 4);
    expect([hitsOn(game, decoy).length > 0, hitsOn(game, game.player), game.raider.preyId]).toEqual([true, [], 0]);
    const blasts = flown(held, { target: dummyAt(0, -190, 1e5) }, {}, { during: period + 4 });
    expectEvery(hitsOn(blasts, blasts.target), period);
  },
  rearguard(held, [shots, rest]) {
    const underFire = (stick) => {
      const game = flown(held, {}, stick, { during: 0.5 });
      game.fly({ brake: true }, seconds(1));
      game.fly({}, seconds(rest + 0.3) + 2 * shots, () => boltAt(game, game.player.x - 80, game.player.y, 0.01));
      return game.events('cardActed').map(({ tick }) => tick);
    };
    const stopped = underFire(EAST);
    expect(stopped).toHaveLength(2 * shots);
    expect((stopped[shots] - stopped[shots - 1]) / seconds(1)).toBeCloseTo(rest, 1);
    expect(underFire({ x: -EAST.x })).toEqual([]);
  },
  medic(held, [calm, percent, period]) {
    const game = flown([...held, 'wingmen'], {}, {}, { during: 5 });
    const ships = [game.player, ...wingmenOf(game.run)];
    boltAt(game, -26, 0, 0.01);
    game.fly();
    for (const ship of ships) ship.hull = ship.maxHull / 2;
    const shares = () => ships.map((ship) => (ship.hull / ship.maxHull) * 100 - 50);
    game.fly({}, seconds(calm));
    expect(shares()).toEqual([0, 0]);
    game.fly({}, seconds(period * 3));
    expect(shares()).toEqual(ships.map(() => expect.closeTo(percent * 3, 1)));
  },
  tug(held, said) {
    const [tugs, faster] = said.length > 1 ? said : [1, ...said];
    const [plain, tugged] = both(held, (cards) => {
      const game = arena({}, { cards });
      for (const angle of [0, 2, 4]) dropItem(game.state, offset(ORIGIN, angle, 600), 'salvage', 1);
      game.fly({}, seconds(2.9));
      return game;
    });
    expect([plain.kit.salvage, tugged.kit.salvage, tugged.run.devices.length]).toEqual([0, tugs, tugs]);
    const filled = (cards) => {
      const run = runAt({ cards, quiet: false });
      fillBar(run, 10);
      return run.bar.salvage;
    };
    changes(held, filled, faster);
  },
  spotter(held, said) {
    const [marks, percent] = said.length > 1 ? said : [1, ...said];
    const extras = (guard) => {
      const things = { a: dummyAt(0, 150, 3000), b: dummyAt(150, 0, 2000), c: dummyAt(-150, 0, 1000) };
      const [plain, marked] = both(held, (cards) => {
        const game = flown(cards, things, {}, { during: 0.2 });
        game.a.guard = guard;
        game.fly({ pulse: true }, seconds(1));
        return game;
      });
      return ['a', 'b', 'c'].map((name) => Math.round((lost(marked[name]) / lost(plain[name]) - 1) * 100));
    };
    for (const guard of [0, 0.8]) expect(extras(guard)).toEqual([percent, marks > 1 ? percent : 0, 0]);
  },
  pennant(held, [more, faster = 0]) {
    const burns = (cards) =>
      flown([...cards, 'halo'], { target: dummyAt(0, 100, 1e5) }, {}, { during: 3 }).events('hit');
    changes(held, (cards) => burns(cards)[0].damage, more);
    changes(held, (cards) => 1 / (burns(cards)[1].tick - burns(cards)[0].tick), faster);
  },
  sawmill(held, [rings, blades]) {
    const { run, player, fly } = flown(held, {}, {}, { during: 0.1 });
    const before = run.devices.map((blade) => bearing(player, blade));
    fly();
    const kinds = run.devices.map((blade, index) => {
      const way = Math.sign(Math.sin(bearing(player, blade) - before[index]));
      return `${Math.round(distance(blade, player))} m, way ${way}`;
    });
    expect(run.devices).toHaveLength(rings * blades);
    expect([...new Set(kinds)]).toEqual([expect.stringMatching(/way 1/), expect.stringMatching(/way -1/)]);
  },
  armada(held, [ships]) {
    const game = flown(held, { target: dummyAt(0, 250, 1e5) }, {});
    const wing = wingmenOf(game.run);
    expect(wing).toHaveLength(ships);
    for (const [index, wingman] of wing.slice(2).entries()) {
      expect(Math.abs(wingman.x)).toBeGreaterThan(Math.abs(wing[index].x));
      expect(wingman.y).toBeLessThan(wing[index].y);
    }
    const ticks = game.events('fire').map(({ tick }) => tick);
    expect([ticks.length, new Set(ticks).size]).toEqual([2 * ships, 2]);
  },
});

test('a wingman that is shot down is rebuilt after a while, and a new rank or a new world fills the wing at once', () => {
  const game = flown(copies('wingmen', 2), {}, {}, { during: 0.5 });
  const { run } = game;
  const sizeAfter = (during) => {
    game.fly({}, seconds(during));
    return wingmenOf(run).length;
  };
  const [first] = wingmenOf(run);
  boltAt(game, first.x - 30, first.y, 1e4);
  expect([sizeAfter(5), sizeAfter(1.5)]).toEqual([1, 2]);
  run.cards.push('wingmen');
  expect(sizeAfter(0.1)).toBe(4);
  enterWorld(run, 1);
  expect(sizeAfter(0.1)).toBe(4);
  takeCard({ run, events: [] }, 'armada');
  expect(sizeAfter(0.1)).toBe(10);
});

test('a decoy draws off a swarmer that keeps to its swarm, but not a raider that flees', () => {
  const things = {
    gnat: raiderAt('gnat', 0, 250, { preyId: FLEEING }),
    runner: raiderAt('chaser', 250, 0, { preyId: FLEEING }),
  };
  const { gnat, runner, state } = flown(['decoy'], things, {}, { during: 0.1 });
  expect([gnat.preyId, runner.preyId]).toEqual([state.crafts[0].id, FLEEING]);
});

test.each([
  ['homing', 'tally'],
  ['finale', 'won'],
])('with an Armada the %s is flown just as it is alone', (stage, next) => {
  const [alone, led] = both(['armada'], (cards) => {
    const game = playing(Object.assign(runAt({ cards, step: 2 }), { stage, wave: 'flagship' }));
    game.step({ next: stage === 'homing' });
    game.until(() => game.run.stage === next, 25);
    return game;
  });
  expect(wingmenOf(led.run)).toHaveLength(10);
  expect([led.run.tick, distance(led.player, alone.player)]).toEqual([alone.run.tick, expect.closeTo(0, -1)]);
});

test('a wingman is tougher late in a run', () => {
  const hullAt = (step) => wingmenOf(flown(['wingmen'], {}, {}, { during: 0.1, step }).run)[0].maxHull;
  expect(hullAt(7)).toBeGreaterThan(1.5 * hullAt(0));
});

test.each(['orbiters', 'wingmen', 'swifts'])('each rank of %s deals more than the last', expectRanksToPay);
test.each(['sawmill', 'armada'])('%s outdoes the card that it replaces', expectToOutdoItsCard);
