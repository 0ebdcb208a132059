import { expect } from 'vitest';
import { offset } from '@/engine/sim/vector';
import { arena } from '../run-scenario';
import { dummyAt, EAST, lost, rockAt, seconds } from '@tests/space/sim/scenario';
import { both, CANNON, changes, expectEvery, flown, killed, shotDamage } from '../card-measurements';
import { statClaims, testCardsOf } from './card-claims';
import { escorted, eventsOf, flyLoop, salvoes, shotsOf, sturdyAt } from './weapon-measurements';

const TURBO = { ...EAST, turbo: true };

testCardsOf('speed', {
  afterburner(held, [width, hotter]) {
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
      [width !== undefined, 0],
    ]);
    expect(flown(held, {}, { x: 10 }).events('wave')).toEqual([]);
    if (!width) return;
    const [cruising, boosted] = [EAST, TURBO].map((command) =>
      flown(held, {}, command, { during: 1 }).state.waves.at(-1),
    );
    expect([cruising.reach * 2, boosted.damage / cruising.damage]).toEqual([width, 1 + hotter / 100]);
  },
  batteringRam(held, [metres]) {
    const crash = (cards, place) => flown(cards, { thing: place }, TURBO, { during: 1.3 });
    expect(both(held, (cards) => lost(crash(cards, rockAt('asteroid', 400, 0)).player) > 0)).toEqual([true, false]);
    expect(both(held, (cards) => lost(crash(cards, dummyAt(400, 0)).thing) > 50)).toEqual([false, true]);
    expect(lost(flown(held, { thing: dummyAt(200, 0) }, EAST).thing) > 0).toBe(metres !== undefined);
    if (!metres) return;
    const game = arena({ thing: sturdyAt(200, 0) }, { cards: held });
    game.until(
      () => game.state.waves.length > 0,
      2,
      () => EAST,
    );
    expect(game.state.waves[0].reach - game.thing.radius).toBe(metres);
  },
  retroBlast(held, [pellets]) {
    const checked = (cards, then, during) => {
      const game = flown(cards, { target: dummyAt(330, 0) }, EAST, { during: 1 });
      game.fly(then, seconds(during));
      return game;
    };
    const struck = (cards, then = { brake: true }) => lost(checked(cards, then, 0.6).target) > 0;
    expect([...both(held, struck), struck(held, { x: -31 }), struck(held, EAST)]).toEqual([false, true, true, false]);
    expect(checked(held, { brake: true }, 0.05).state.shots).toHaveLength(pellets);
  },
  slipstream(held, [harder]) {
    changes(held, (cards) => shotDamage(cards, { push: 1 }), harder);
    changes(held, (cards) => shotDamage(cards, { push: 0.8 }), 0);
  },
  scavenger(held, [percent, swarmerPercent, harder = 0]) {
    const refill = (model) => 100 * (killed(held, {}, model).kit.turboFuel - killed([], {}, model).kit.turboFuel);
    expect([Math.round(refill('dummy')), Math.round(refill('gnat'))]).toEqual([percent, swarmerPercent]);
    const [plain, scavenging] = both(held, killed);
    for (const game of [plain, scavenging]) game.fly({}, seconds(2));
    expect([plain.kit.salvage, scavenging.kit.salvage > 0]).toEqual([0, true]);
    const blow = (command) => (cards) =>
      escorted(cards, [[150, 0]], { ...command, ...CANNON }, 1.2).state.shots.at(-1).damage;
    changes(held, blow(TURBO), harder);
    changes(held, blow(EAST), 0);
  },
  caltrops(held, [mines, period]) {
    const laying = (cards, metres = 380) => flown(cards, { target: dummyAt(0, metres) }, {}, { during: period * 2.5 });
    const laid = (...setup) =>
      laying(...setup)
        .events('fire')
        .filter(({ kind }) => kind === 'mine');
    expect([laid([]), laid(held, 900)]).toEqual([[], []]);
    expectEvery(laid(held), period);
    expect(shotsOf(laying(held), 'caltrops')).toHaveLength(3 * mines);
  },
  featherweight(held, [faster, less, sooner = 0]) {
    statClaims([
      ['speed pickUp', 1],
      ['hull', -1],
    ])(held, [faster, less]);
    const rate = (cards) => {
      const [first, second] = flown([...cards, 'caltrops'], { target: dummyAt(0, 380) }, {}, { during: 4 }).events(
        'fire',
      );
      return 1 / (second.tick - first.tick);
    };
    changes(held, rate, sooner);
  },
  redline: statClaims([
    ['rate', 1],
    ['shield', -1],
  ]),
  bowWave(held, [degrees, period]) {
    const game = escorted(
      held,
      [
        [150, 0],
        [-150, 0],
      ],
      EAST,
      4,
    );
    expect(game.struck).toEqual([true, false]);
    expectEvery(eventsOf(game, 'wave', 'bowWave'), period);
    expect(escorted(held, [[150, 0]], { x: 15 }, 3).struck).toEqual([false]);
    const struckOffCourse = (off) => {
      const thrown = arena({ target: sturdyAt(0, 400) }, { cards: held });
      thrown.until(
        () => thrown.state.waves.length > 0,
        2,
        () => EAST,
      );
      Object.assign(thrown.target, offset(thrown.player, (off * Math.PI) / 180, 180));
      thrown.fly({ brake: true }, seconds(1));
      return lost(thrown.target) > 0;
    };
    expect([degrees / 2 - 3, 3 - degrees / 2, degrees / 2 + 3].map(struckOffCourse)).toEqual([true, true, false]);
  },
  lasso(held, [rope, times = 1]) {
    const looped = (metres) => {
      const game = arena({ inside: sturdyAt(90, metres / 6.3), outside: sturdyAt(90, -200) }, { cards: held });
      flyLoop(game, metres);
      game.fly({}, seconds(1.5));
      return [game.events('hit', game.inside).length, lost(game.outside)];
    };
    expect([400, rope * 0.9, rope * 1.15].map(looped)).toEqual([
      [times, 0],
      [times, 0],
      [0, 0],
    ]);
    const shuttle = flown(held, {}, EAST);
    shuttle.fly({ x: -31 }, seconds(3));
    expect(shuttle.events('wave'), 'turning back is no loop').toEqual([]);
  },
  comet(held) {
    for (const command of [{ x: 8 }, EAST, TURBO])
      expect(
        escorted(
          held,
          [
            [-80, 0],
            [0, 200],
          ],
          command,
          2,
        ).struck,
      ).toEqual([true, false]);
    expect(
      escorted(
        held,
        [
          [0, -220],
          [0, 150],
        ],
        {},
        3,
      ).struck,
      'it is long even at rest',
    ).toEqual([true, false]);
    expect(flown(held, {}, TURBO, { during: 4 }).run.devices.length).toBeLessThan(25);
  },
  sonicBoom(held, [period, share]) {
    const around = [
      [200, 0],
      [0, 150],
      [0, -150],
      [-200, 0],
    ];
    const [fast, slow] = [EAST, { x: 8 }].map((command) => escorted(held, around, command, 4));
    expect([fast.struck.slice(0, 3), slow.struck.slice(0, 3)]).toEqual([
      [true, true, true],
      [true, true, true],
    ]);
    expectEvery(salvoes(eventsOf(fast, 'wave', 'sonicBoom')).slice(1), period);
    expectEvery(salvoes(eventsOf(slow, 'wave', 'sonicBoom')), period / share);
    expect(
      slow.events('hit', slow[3]).filter(({ tick }) => tick > seconds(1)),
      'none rolls astern',
    ).toEqual([]);
  },
});
