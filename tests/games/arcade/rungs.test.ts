// The ladder. Each rule is tried on the rung below its own, on its own, and on the top one.

import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { hashState } from '@/engine/sim/hash';
import { wrapAngle } from '@/engine/sim/maths';
import { bearing, distance } from '@/engine/sim/vector';
import { CARDS, EVOLUTION_NAMES } from '@/games/arcade/content/cards';
import { RUNG_NAMES, RUNG_RULES } from '@/games/arcade/content/rungs';
import { arcadeFlightSetup } from '@/games/arcade/sim/flight-setup';
import { arcade } from '@/games/arcade/sim/game';
import { arcadeScene } from '@/games/arcade/sim/scene';
import { awardPoints } from '@/games/arcade/sim/scoring';
import { ArcadeStateSchema } from '@/games/arcade/sim/state';
import { rungText } from '@/games/arcade/text/run-rules';
import { applyDamage } from '@/space/sim/damage';
import { flagshipOf } from '@/space/sim/flagship/core';
import { dropItem } from '@/space/sim/pickups';
import { addRaider, makeElite } from '@/space/sim/spawn';
import { EVERY_WORLD } from '@tests/games/campaign/scenario';
import { deepestOverlap, EAST, seconds } from '@tests/space/sim/scenario';
import { atHand, pairFor } from './hand-scenario';
import { playing, reloaded, runAt, TOUGH, waveIn, winUntil } from './run-scenario';

const rungOf = (name) => RUNG_NAMES.indexOf(name) + 1;
const textOf = (name) => rungText(rungOf(name)).description();
const linesOf = (run) => arcadeScene(run).marks.filter(({ kind }) => kind === 'line');
const flightOf = (run) => ({ state: run.flight, rules: arcadeFlightSetup(run).rules, events: [] });
const isAstern = (player, thing) => Math.abs(wrapAngle(bearing(player, thing) - player.heading)) > Math.PI / 2;
const actsOf = ({ events }, name) => events('rungActed').filter(({ rule }) => rule === name);

function expectOnRungs(name, measure, [without, withRule]) {
  const rungs = [rungOf(name) - 1, rungOf(name), RUNG_NAMES.length];
  expect(rungs.map((rung) => measure({ rung, level: 'meltdown' }))).toEqual([without, withRule, withRule]);
}

/** A wave in an empty sky, with an unarmed ship at its centre. It lasts, since its next squad is never due. */
function emptyWave(wave, setup) {
  const game = waveIn(wave, { guns: {}, ...setup });
  game.state.rocks = [];
  game.moveTo({ x: 0, y: 0 });
  Object.assign(game.player, TOUGH);
  game.run.squads = [{ formation: 'pack', raiders: [], tricks: [] }];
  const hold = () => void Object.assign(game.run, { squadsSent: 1, squadTicks: 5 });
  hold();
  return { ...game, wait: (ticks, command = {}) => game.fly(command, ticks, hold) };
}

function lastPhase(setup) {
  const game = emptyWave('flagship', setup);
  // Clear of Eclipse's hole.
  game.moveTo({ x: 0, y: -900 });
  game.until(() => game.state.duel, 3);
  const flagship = flagshipOf(game.state);
  game.wait(seconds(8));
  expect(game.events('rungActed').filter(({ rule }) => rule !== 'minefields')).toEqual([]);
  flagship.hull = flagship.maxHull / 2;
  game.until(() => game.events('enraged').length > 0, 20);
  return game;
}

/** Waits out the lines that are on show, and expects a shot along each, no sooner than the rule says. */
function shotsAlongLines({ run, state, wait }, { tellSeconds }) {
  const lines = linesOf(run);
  const shots = () => state.shots.filter(({ ownerId }) => ownerId === 0);
  wait(seconds(tellSeconds) - 1);
  expect(shots()).toEqual([]);
  wait(1);
  expect(shots()).toMatchObject(lines.map(({ x, y }) => ({ x, y, side: 'raider', shown: true })));
  shots().forEach(({ vx, vy }, index) => expect(wrapAngle(Math.atan2(vy, vx) - lines[index].direction)).toBeCloseTo(0));
  return lines.length;
}

describe('a rung', () => {
  test.each([-1, 11, 1.5, NaN])('of %d is refused', (rung) => {
    expect(() => arcade.create({ seed: 1, rung })).toThrow(`A rung must be a whole number from 0 to 10, not ${rung}.`);
    expect(v.is(ArcadeStateSchema, { ...runAt({ rung: 1 }), rung })).toBe(false);
  });

  test('is refused under a ruleset with no ladder, and below the top level', () => {
    expect(() => arcade.create({ seed: 1, rung: 1, ruleset: 'original' })).toThrow('"original" has no ladder');
    const run = runAt({ rung: 1, level: 'chill' });
    const states = [run, { ...run, level: 'chill' }, { ...runAt({ ruleset: 'original' }), rung: 1 }];
    expect([run.level, ...states.map((one) => v.is(ArcadeStateSchema, one))]).toEqual(['meltdown', true, false, false]);
  });

  test('adds a tenth to the score', () => {
    const [none, first, last] = [0, 1, 10].map((rung) => awardPoints(runAt({ rung, level: 'meltdown' }), 1000));
    expect([first / none, last / none]).toEqual([1.1, 2]);
  });
});

test('Parting Shots: a dying elite, and no other raider, leaves a ring of bolts that is shown first', () => {
  const boltsOf = (trick) => (setup) => {
    const game = emptyWave('assault', setup);
    const flight = flightOf(game.run);
    const raider = addRaider(flight, 'shooter', { x: 250, y: 0 });
    if (trick) makeElite(flight.rules, raider, trick);
    applyDamage(flight, raider, { damage: 1e9, cause: 'shot' });
    game.wait(1);
    return shotsAlongLines(game, RUNG_RULES.partingShots);
  };
  const { bolts } = RUNG_RULES.partingShots;
  expectOnRungs('partingShots', boltsOf('ward'), [0, bolts]);
  expectOnRungs('partingShots', boltsOf(null), [0, 0]);
  expect(textOf('partingShots')).toContain(`${bolts} bolts`);
});

test('Backstab: one squad in a few brings raiders from astern', () => {
  const { raiders, everySquads } = RUNG_RULES.backstab;
  const astern = (setup) => {
    const { run, state, player, fly } = emptyWave('assault', setup);
    run.squads = Array.from({ length: 9 }, () => ({ formation: 'pack', raiders: [], tricks: [] }));
    return [everySquads - 1, everySquads].map((squadsSent) => {
      Object.assign(run, { squadsSent: squadsSent - 1, squadTicks: seconds(60) });
      fly({}, 5);
      return state.warps.splice(0).map((warp) => isAstern(player, warp) && warp.model);
    });
  };
  expectOnRungs('backstab', astern, [
    [[], []],
    [[], raiders],
  ]);
});

test('Pilferers: a swarmer, and no other raider, takes salvage that has lain a while', () => {
  const { afterSeconds } = RUNG_RULES.pilferers;
  const isStolen = (swarm, item, ageSeconds) => (setup) => {
    const game = emptyWave('assault', setup);
    const flight = flightOf(game.run);
    const model = swarm ? Object.entries(flight.rules.raiders).find(([, hull]) => hull.swarm)[0] : 'chaser';
    dropItem(game.state, addRaider(flight, model, { x: 400, y: 0 }), item, 1);
    Object.assign(game.state.pickups[0], { vx: 0, vy: 0, ageTicks: seconds(ageSeconds) });
    game.wait(6);
    return [game.state.pickups.length, actsOf(game, 'pilferers').length];
  };
  const [kept, stolen] = [
    [1, 0],
    [0, 1],
  ];
  expectOnRungs('pilferers', isStolen(true, 'salvage', afterSeconds), [kept, stolen]);
  for (const spared of [
    [true, 'salvage', afterSeconds - 0.5],
    [true, 'repair', 9],
    [false, 'salvage', 9],
  ])
    expectOnRungs('pilferers', isStolen(...spared), [kept, kept]);
});

test.each(EVERY_WORLD)('Minefields: in %s each lull lays mines, well clear of the ship', (_, world) => {
  const laid = (setup) => {
    const game = playing(runAt({ ...setup, world, guns: {} }));
    const mines = () => game.events('arrive').filter(({ target }) => target.kind === 'mine');
    game.step();
    expect(mines().filter((mine) => distance(mine, game.player) < 200)).toEqual([]);
    expect(deepestOverlap(game.state)).toBeLessThanOrEqual(1);
    game.fly({}, 30);
    winUntil(game, 'tally');
    return mines().length;
  };
  expectOnRungs('minefields', laid, [0, 3 * RUNG_RULES.minefields.mines]);
});

test('Hunters: elites come at intervals while a task lasts, and in no other wave', () => {
  const { firstSeconds, everySeconds, trick } = RUNG_RULES.hunters;
  const hunters = (wave, taskDone) => (setup) => {
    const { run, state, wait } = emptyWave(wave, setup);
    addRaider(flightOf(run), 'chaser', { x: 900, y: 0 });
    run.tally.taskDone = taskDone;
    return [0, 0.5, 1].flatMap((intervals) => {
      run.stageTicks = seconds(firstSeconds + intervals * everySeconds) - 2;
      wait(4);
      return state.warps.splice(0).map((warp) => [intervals, warp.trick]);
    });
  };
  expectOnRungs('hunters', hunters('task', false), [
    [],
    [
      [0, trick],
      [1, trick],
    ],
  ]);
  expectOnRungs('hunters', hunters('task', true), [[], []]);
  expectOnRungs('hunters', hunters('assault', false), [[], []]);
});

test('No Second Chances: the missing half of a pair is lost if another card is taken, and nothing else is', () => {
  const [ready, half, unstarted] = EVOLUTION_NAMES;
  const [{ from, partner }, other] = [CARDS[half].evolves, CARDS[unstarted].evolves];
  const lostBy = (order) => (setup) => {
    const game = atHand({ ...setup, cards: [...pairFor(ready), from], withheld: [] });
    game.run.hand = [ready, from, partner, other.from, other.partner];
    game.order(order);
    expect(game.events('cardsLost').flatMap(({ cards }) => cards)).toEqual(game.run.withheld);
    return game.run.withheld;
  };
  expectOnRungs('noSecondChances', lostBy({ type: 'card', card: other.from }), [[], [partner]]);
  expectOnRungs('noSecondChances', lostBy({ type: 'card', card: partner }), [[], []]);
  expectOnRungs('noSecondChances', lostBy({ type: 'skip' }), [[], []]);
});

describe('Long Guns', () => {
  const { everySeconds, tellSeconds, lines } = RUNG_RULES.longGuns;
  function aimedAt(setup, wave = 'assault', course = EAST) {
    const game = emptyWave(wave, setup);
    game.moveTo({ x: -600, y: 0 });
    game.run.stageTicks = seconds(everySeconds - 2);
    game.wait(seconds(2), course);
    return game;
  }

  test('fire along lines that are shown first, in an assault only', () => {
    expectOnRungs('longGuns', (setup) => shotsAlongLines(aimedAt(setup), RUNG_RULES.longGuns), [0, lines]);
    expectOnRungs('longGuns', (setup) => linesOf(aimedAt(setup, 'task').run), [[], []]);
  });

  test.each(['scout', 'cruiser'])(
    'hit a %s that holds its course, and miss one that reacts in half a second',
    (ship) => {
      const isHit = (before, after) => {
        const { player, events, wait } = aimedAt({ rung: rungOf('longGuns'), ship }, 'assault', before);
        wait(seconds(0.5), before);
        wait(seconds(tellSeconds + 0.5), after);
        return events('hit', player).length > 0;
      };
      const [north, west] = [
        { x: 0, y: EAST.x },
        { x: -EAST.x, y: 0 },
      ];
      expect([isHit(EAST, EAST), isHit({}, {})]).toEqual([true, true]);
      expect([isHit(EAST, west), isHit({}, { ...north, turbo: true })]).toEqual([false, false]);
    },
  );

  test('are saved while they are aimed, and hold their fire once the wave is won', () => {
    const game = aimedAt({ rung: 10, guns: { cannon: 1 } });
    expect([linesOf(game.run).length, hashState(reloaded(game.run))]).toEqual([lines, hashState(game.run)]);
    winUntil(game, 'gather').fly({}, seconds(tellSeconds));
    expect([linesOf(game.run), game.events('fire').filter(({ side }) => side === 'raider')]).toEqual([[], []]);
  });
});

test('Honour Guard: a flagship calls in raiders at half its hull', () => {
  const called = (setup) => lastPhase(setup).state.warps.map(({ model }) => model);
  expectOnRungs('honourGuard', called, [[], RUNG_RULES.honourGuard.raiders]);
});

test('Short Repairs: the depot mends a share of the damage', () => {
  const mended = (setup) => {
    const game = winUntil(waveIn('flagship', setup), 'homing');
    const { player } = game;
    player.hull = player.maxHull / 2;
    winUntil(game, 'depot');
    return Math.round(100 * ((2 * player.hull) / player.maxHull - 1));
  };
  const percent = RUNG_RULES.shortRepairs.share * 100;
  expectOnRungs('shortRepairs', mended, [100, percent]);
  expect(textOf('shortRepairs')).toContain(`${percent}%`);
});

describe('Last Stand', () => {
  const { bolts, everySeconds } = RUNG_RULES.lastStand;

  test('a flagship in its last phase drops a ring of bolts that is shown first', () => {
    expectOnRungs('lastStand', (setup) => shotsAlongLines(lastPhase(setup), RUNG_RULES.lastStand), [0, bolts]);
  });

  test.each(EVERY_WORLD)('in %s it goes on dropping them, but never during an attack', (_, world) => {
    const game = lastPhase({ rung: 10, world });
    const { state, player, moveTo } = game;
    game.fly({}, seconds(4 * everySeconds), (events) => {
      if (events.some(({ rule }) => rule === 'lastStand')) expect(state.duel.attack).toBeNull();
      Object.assign(player, TOUGH);
      moveTo({ x: 0, y: -900 });
    });
    const ticks = actsOf(game, 'lastStand').map(({ tick }) => tick);
    expect(ticks.length).toBeGreaterThan(2);
    expect(ticks.slice(1).filter((tick, index) => tick - ticks[index] < seconds(everySeconds))).toEqual([]);
  });
});
