import { expect } from 'vitest';
import { distance, ORIGIN } from '@/engine/sim/vector';
import { dropSalvage } from '@/space/sim/pickups';
import { arena } from '../run-scenario';
import { dummyAt, lost, raiderAt, seconds } from '@tests/space/sim/scenario';
import { boltAt, both, changes, expectEvery, flown, gapsOf, killed, pulsed, waves } from '../card-measurements';
import { testCardsOf } from './card-claims';
import { escorted, eventsOf, shotsOf, sturdyAt } from './weapon-measurements';

function drawsLoot(cards) {
  const game = arena({}, { cards });
  dropSalvage(game.state, { x: 0, y: 265 }, 1);
  Object.assign(game.state.pickups[0], { vx: 0, vy: 0 });
  game.fly({ pulse: true }, seconds(2));
  return game.state.pickups.length === 0;
}

function ringsOnABeat(held, [period, rings = 1]) {
  const [card] = held;
  const beating = (cards) =>
    escorted(
      cards,
      [
        [0, 100],
        [-100, 0],
        [0, 240],
      ],
      {},
      period * 2.9,
    );
  const game = beating(held);
  expect(game.struck).toEqual([true, true, false]);
  expect(eventsOf(game, 'wave', card)).toHaveLength(3 * rings);
  expectEvery(game.events('cardActed'), period);
  expect(beating([...held, 'shortCircuit']).losses[0]).toBeCloseTo(game.losses[0] * 2);
  expect(escorted([...held, 'wideband'], [[0, 215]], {}, 2).struck).toEqual([true]);
  boltAt(game, -250, 60);
  game.fly({}, seconds(1.2));
  expect(game.events('fizzle'), 'it clears no shots').toEqual([]);
}

testCardsOf('pulse', {
  implosion(held, [harder]) {
    expect(both(held, (cards) => Math.sign(pulsed(cards).target.y - 150))).toEqual([1, -1]);
    changes(held, 'pulse', harder);
    expect(both(held, drawsLoot)).toEqual([false, held.length === 3]);
  },
  echo(held, said) {
    const [echoes, percent] = said.length > 1 ? said : [1, ...said];
    const [plain, echoing] = both(held, (cards) => {
      const game = arena({ target: dummyAt(0, 150) }, { cards });
      game.fly({ pulse: true }, seconds(6), () => Object.assign(game.target, { y: 150, vy: 0 }));
      return game;
    });
    const [first, ...later] = echoing.events('hit');
    expect(waves(plain, 'pulse')).toHaveLength(1);
    expect(gapsOf(waves(echoing, 'pulse'))).toEqual(Array(echoes).fill(1));
    expect(later.map(({ damage }) => damage / first.damage)).toEqual(Array(echoes).fill(expect.closeTo(percent / 100)));
  },
  coldSnap(held, [duration, metres]) {
    const slowed = (cards, stasis = false) => {
      const { target, fly } = arena({ target: dummyAt(0, 150) }, { cards });
      let ticks = 0;
      fly({ pulse: true, stasis }, seconds(7), () => (ticks += Math.sign(target.slowedTicks)));
      return ticks;
    };
    expect(both(held, slowed)).toEqual([0, seconds(duration)]);
    expect(slowed(held, true)).toBe(slowed([], true));
    const blasts = (model, slowedTicks) =>
      shatterings(killed(held, { victim: raiderAt(model, 0, 400, { slowedTicks }) }));
    const shatterings = ({ state }) => state.waves.filter(({ look }) => look === 'coldSnap').map(({ reach }) => reach);
    expect([blasts('dummy', 60), blasts('dummy', 0), blasts('gnat', 60)]).toEqual([metres ? [metres] : [], [], []]);
  },
  backlash(held, said) {
    const [times, period] = said.length > 1 ? said : [1, ...said];
    const [plain, lashing] = both(held, (cards) => {
      const game = arena({}, { cards });
      const damages = new Set();
      game.fly({}, seconds(period * 2.5), () => {
        Object.assign(game.player, { hull: 100, shield: 1, graceTicks: 0 });
        boltAt(game, -20, 0);
        for (const wave of game.state.waves) damages.add(wave.damage / game.rules.waves.pulse.damage);
      });
      return { pulses: waves(game, 'pulse'), damages: [...damages] };
    });
    expect(plain.pulses).toEqual([]);
    expectEvery(lashing.pulses, period);
    expect(lashing.damages).toEqual([times]);
  },
  graze(held, [percent, darts = 0]) {
    const grazed = (cards) => {
      const game = arena({}, { cards });
      game.kit.pulseCharge = 0;
      boltAt(game, -100, 38);
      game.fly({}, seconds(0.5));
      return [game.kit.pulseCharge * 100, shotsOf(game, 'graze').length];
    };
    expect(both(held, grazed)).toEqual([
      [0, 0],
      [expect.closeTo(percent), darts],
    ]);
  },
  volley(held, [count]) {
    expect(
      both(held, (cards) => pulsed(cards, 0.05).state.shots.filter(({ kind }) => kind === 'missile').length),
    ).toEqual([0, count]);
  },
  shortCircuit(held, said) {
    const [harder, arcs, share] = said.length > 2 ? said : [said[0], 0, said[1]];
    changes(
      held,
      (cards) =>
        pulsed(cards)
          .events('hit')
          .find(({ cause }) => cause === 'pulse').damage,
      harder,
    );
    changes(held, (cards) => pulsed(cards).player.shield, -share * 100);
    const crowd = [
      [0, 200],
      [200, 0],
      [0, -200],
      [-200, 0],
      [150, 150],
    ];
    const hits = escorted(held, crowd, { pulse: true }, 0.2).events('hit');
    expect(new Set(hits.filter(({ cause }) => cause === 'shot').map(({ target }) => target)).size).toBe(arcs);
  },
  wideband(held, [farther, percent = 0]) {
    changes(held, 'pulseReach', farther);
    expect(flown(held, {}, { pulse: true }, { during: 2 }).kit.pulseCharge * 100).toBeCloseTo(percent * 2);
  },
  heartbeat: ringsOnABeat,
  tuningFork(held, [rings, duration]) {
    const rung = (place) => {
      const game = arena({}, { cards: held });
      game.fly({ pulse: true });
      game.moveTo(place);
      game.fly({}, seconds(duration + 2));
      return eventsOf(game, 'wave', 'tuningFork');
    };
    const near = rung({ x: 200, y: 0 });
    expect(near).toHaveLength(rings);
    expect(near.at(-1)).toMatchObject({ ...ORIGIN, tick: expect.closeTo(seconds(duration), -1) });
    expect(rung({ x: 500, y: 0 })).toEqual([]);
    const [plain, ringing] = both(held, (cards) => escorted(cards, [[0, 100]], { pulse: true }, 3).losses[0]);
    expect(ringing).toBeGreaterThan(plain);
  },
  carillon: ringsOnABeat,
  singularity(held, [period]) {
    const game = arena({ one: sturdyAt(0, 180), other: sturdyAt(140, 200), far: sturdyAt(0, -400) }, { cards: held });
    game.fly({}, seconds(period - 0.1));
    expect(distance(game.one, game.other)).toBeLessThan(70);
    const ground = lost(game.one);
    game.fly({}, seconds(0.5));
    expect(lost(game.one) - ground, 'the collapse').toBeGreaterThan(ground);
    expect(game.far).toMatchObject({ x: 0, y: -400, hull: game.far.maxHull });
    game.fly({}, seconds(period * 2));
    expectEvery(game.events('cardActed'), period);
    expect(drawsLoot(held), 'it keeps what Implosion gave').toBe(true);
  },
});
