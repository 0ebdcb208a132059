import * as fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { MAX_TICK_WORK, meteredStep } from '@/engine/sim/work-meter';
import { BALL_RADIUS, BRICK, FIELD, PLATFORM_LINE } from '@/games/breaker/content/dimensions';
import { PERK_IDS } from '@/games/breaker/content/perks';
import { rowsOfRunLevel, STAGES } from '@/games/breaker/content/run-levels';
import { SPARE_BRICKS, WARDEN_PHASES } from '@/games/breaker/content/warden';
import meta from '@/games/breaker/meta';
import { rules } from '@/games/breaker/rules';
import { createBricks } from '@/games/breaker/sim/bricks';
import { breaker } from '@/games/breaker/sim/game';
import { startLevel } from '@/games/breaker/sim/rounds';
import { BreakerStateSchema, isBreakable, isChoosing, NO_COMMAND } from '@/games/breaker/sim/state';
import { wardenCentre } from '@/games/breaker/sim/warden';
import { LONG, seconds, SEEDED } from '@tests/space/sim/scenario';
import { isInside, scenarioOf, SLACK, speedOf, steepness } from './scenario';

function runAt(level = 1, { seed = 1, ranks = {} } = {}) {
  const state = breaker.create({ seed, course: 2 });
  state.perks.ranks = { ...ranks };
  startLevel(state, level);
  const game = scenarioOf(state);
  return {
    ...game,
    /** Clears the level, and waits for the offer. */
    clear: () => {
      state.bricks = [];
      while (!isChoosing(state)) game.play();
      return state.run.offer;
    },
  };
}

test('each stage has three levels that fit the field, and take more hits than any of the stage before', () => {
  const hits = STAGES.map((stage) =>
    stage.map((id) => {
      const rows = rowsOfRunLevel(id);
      expect([new Set(rows.map(({ length }) => length)), rows.length <= 16], id).toEqual([new Set([11]), true]);
      return createBricks(rows, 0)
        .filter(isBreakable)
        .reduce((sum, brick) => sum + brick.hits, 0);
    }),
  );
  for (const [stage, later] of hits.slice(1).entries())
    expect(Math.min(...later)).toBeGreaterThan(Math.max(...hits[stage]));
});

test('a seed deals the levels and one opening perk', () => {
  const runs = Array.from({ length: 40 }, (_, seed) => breaker.create({ seed, course: 2 }));
  expect(new Set(runs.flatMap(({ run }) => run.levels)).size).toBe(18);
  expect(runs.map(({ perks }) => Object.values(perks.ranks))).toEqual(runs.map(() => [1]));
  expect(breaker.create({ seed: 7, course: 2 })).toEqual(runs[7]);
});

describe('between levels', () => {
  test('the game waits for an order, and obeys only one for a perk on offer', () => {
    const { state, play, clear } = runAt();
    const offer = clear();
    const absent = PERK_IDS.find((perk) => offer.every((card) => card.perk !== perk));
    play({ launch: true, order: absent }, seconds(5));
    expect([state.level, state.perks.ranks, new Set(offer.map(({ perk }) => perk)).size]).toEqual([1, {}, 3]);
    play({ order: offer[1].perk });
    expect([state.level, state.perks.ranks]).toEqual([2, { [offer[1].perk]: offer[1].rank }]);
    expect(state.balls.every(({ stuck }) => stuck)).toBe(true);
  });

  test('a seed offers the same perks however the level went, and two ranks only if no life was lost', () => {
    const [flawless, flawed] = [runAt(), runAt()];
    flawed.hit(flawed.state.bricks.at(-1));
    flawed.miss();
    const offers = [flawless.clear(), flawed.clear()];
    expect(offers[0].map(({ perk }) => perk)).toEqual(offers[1].map(({ perk }) => perk));
    expect(
      offers.map((offer) =>
        offer
          .map(({ rank }) => rank)
          .toSorted((a, b) => a - b)
          .join(''),
      ),
    ).toEqual(['112', '111']);
  });

  test('every perk is offered, none past its last rank, and a held perk and its partner most often', () => {
    const offered = Array.from({ length: 150 }, (_, seed) =>
      runAt(1, { seed, ranks: { drill: 1, net: 3 } }).clear(),
    ).flat();
    const timesOf = (perk) => offered.filter((card) => card.perk === perk).length;
    expect(PERK_IDS.filter((perk) => timesOf(perk) === 0)).toEqual(['net']);
    expect(Math.min(timesOf('drill'), timesOf('wrecker'))).toBeGreaterThan(2 * timesOf('ember'));
  });

  test.each([
    [2, {}, 3],
    [3, {}, 3],
    [2, { streak: 1 }, 2],
  ])('%i lives with %j become %i', (lives, ranks, after) => {
    const { state, clear } = runAt(1, { ranks });
    state.lives = lives;
    clear();
    expect(state.lives).toBe(after);
  });
});

test('time under par pays 50 a second, and past par meteors fall', () => {
  const [quick, slow] = [runAt(), runAt()];
  quick.play({}, seconds(30));
  quick.hover(seconds(10));
  quick.clear();
  expect(quick.state.score).toBeCloseTo(1000 + 90 * 50, -1);
  slow.hover(seconds(100));
  expect([slow.events('overtime').length, slow.events('break')]).toEqual([1, []]);
  slow.hover(seconds(5));
  expect(slow.events('break').length).toBeGreaterThan(3);
});

test('a shield stops one blow, however hard', () => {
  const { state, hit } = runAt(5, { ranks: { wrecker: 3 } });
  const brick = state.bricks.findLast(({ kind }) => kind === 'tough');
  state.bricks = [state.bricks[0], brick];
  expect([1, 2, 3].map(() => (hit(brick), state.bricks.includes(brick)))).toEqual([true, true, false]);
});

describe('the Warden', () => {
  test('shows its aim, and its bolt narrows a platform that stays there, and not one that moves', () => {
    const sizes = [400, 700].map((x) => {
      const { state, platform, hover, events } = runAt(7);
      while (state.warden.aim === null) hover(1);
      platform.x = x;
      hover(seconds(3));
      expect(events('warden').filter(({ deed }) => deed === 'fire')).toHaveLength(1);
      return platform.size;
    });
    expect(sizes).toEqual(['small', 'normal']);
  });

  test('mends only so many bricks', () => {
    const { state, hover } = runAt(7);
    state.bricks = state.bricks.filter(({ kind }) => kind === 'warden');
    hover(seconds(90));
    expect(state.bricks.filter(({ kind }) => kind !== 'warden')).toHaveLength(SPARE_BRICKS);
  });

  test('takes each phase’s hull in hits, and then its death wins the run, with or without a ball', () => {
    const { state, hit, play, events } = runAt(7);
    const hits = WARDEN_PHASES.map((_, index) => {
      let count = 0;
      for (; state.warden.phase === index + 1 && state.warden.hull > 0; count++) {
        const { x, y } = wardenCentre(state);
        state.bricks = state.bricks.filter((brick) => brick.kind === 'warden' || brick.y < y - 130);
        hit({ x, y: y - 36 });
      }
      return count;
    });
    expect(hits).toEqual(WARDEN_PHASES.map(({ hull }) => hull));
    expect(state.outcome).toBe('playing');
    state.balls = [];
    play({}, seconds(3));
    expect([state.outcome, events('life'), state.bricks]).toEqual(['won', [], []]);
  });
});

function faultOf(ball, { bricks, speed }) {
  if (bricks.some((brick) => isInside(ball, brick))) return 'is inside a brick';
  // The platform carries a ball, and may shove one aside, so only travel above it is judged.
  if (ball.lastY > PLATFORM_LINE && Math.hypot(ball.x - ball.lastX, ball.y - ball.lastY) > BRICK.height)
    return 'jumped';
  if (Math.abs(ball.x - FIELD.width / 2) > FIELD.width / 2 - BALL_RADIUS + SLACK) return 'is in a wall';
  if (ball.y > FIELD.height - BALL_RADIUS + SLACK) return 'is in the roof';
  if (!(Math.abs(speedOf(ball) - speed) < SLACK)) return 'changed speed';
  if (steepness(ball) < 22 - SLACK || steepness(ball) > 84 + SLACK) return 'is flat or upright';
  return ball.idleTicks >= seconds(10) ? 'met nothing for 10 s' : null;
}

test('under any mix of perks no ball tunnels or loops, and the state can be saved', () => {
  const ranks = fc.dictionary(fc.constantFrom(...PERK_IDS), fc.integer({ min: 1, max: 3 }), {
    maxKeys: 20,
    size: 'max',
  });
  const holdsUp = fc.property(fc.nat(), fc.integer({ min: 1, max: 7 }), ranks, (seed, level, perks) => {
    const { state } = runAt(level, { seed, ranks: perks });
    const novice = rules.bot('novice', seed);
    while (state.tick < seconds(25) && state.outcome === 'playing') {
      const { work } = meteredStep(breaker, state, novice(state));
      const fault =
        work > MAX_TICK_WORK / 50
          ? 'is costly'
          : state.balls.map((ball) => !ball.stuck && faultOf(ball, state)).find(Boolean);
      if (fault) throw new Error(`At tick ${state.tick} a ball ${fault}.`);
    }
    expect(v.is(BreakerStateSchema, JSON.parse(JSON.stringify(state)))).toBe(true);
  });
  fc.assert(holdsUp, { ...SEEDED, numRuns: LONG ? 800 : 40 });
}, 300_000);

test('a run’s state that the rules could not play is refused', () => {
  const { state, clear } = runAt();
  clear();
  const changes = [
    { level: 7 },
    { level: 8 },
    { run: { ...state.run, levels: [] } },
    { perks: { ...state.perks, ranks: { drill: 4 } } },
  ];
  expect(v.is(BreakerStateSchema, state)).toBe(true);
  expect(changes.filter((change) => v.is(BreakerStateSchema, { ...state, ...change }))).toEqual([]);
  expect(v.is(rules.formats.command(2), { ...NO_COMMAND, order: 'wings' })).toBe(false);
});

test('a link’s course 2 is Run, while the bot command’s is still the second classic level', () => {
  const result = v.parse(rules.challenge.schema, { game: 'breaker', seed: 3, score: 1, course: 2 });
  const linked = breaker.create(rules.challenge.accept(result, null).setup);
  const [byCourse, byRuleset] = [{ course: 2 }, { ruleset: 'run' }].map((options) =>
    breaker.create(rules.trial.setupOf({ seed: 3, level: 'normal', ...options })),
  );
  expect([byCourse.level, byCourse.course, byCourse.run, byRuleset]).toEqual([2, 1, null, linked]);
  expect([linked, byCourse].map(meta.describeSave)).toEqual([['Brick Breaker', 'Run', 'Level 1'], ['Brick Breaker']]);
});
