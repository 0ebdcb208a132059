import { describe, expect, test } from 'vitest';
import { BONUS_SIZE, FIELD, PLATFORM, PLATFORM_LINE, BALL_SPEED } from '@/games/breaker/content/dimensions';
import { breaker } from '@/games/breaker/sim/game';
import { BONUS_TYPES, BONUSES } from '@/games/breaker/content/bonuses';
import { PLATFORM_SIZES } from '@/games/breaker/sim/state';
import { BONUS_NAMES } from '@/games/breaker/text/bonuses';
import { breakerScenario, speedOf, steepness } from './scenario';
import { seconds } from '@tests/space/sim/scenario';

describe('the platform', () => {
  test('carries the ball until it is launched', () => {
    const { state, platform, play, events } = breakerScenario();
    const [ball] = state.balls;
    const offset = ball.x - platform.x;
    play({ move: 1 }, 10);
    expect([platform.x, ball.x, ball.y]).toEqual([550, 550 + offset, PLATFORM_LINE]);
    play({ launch: true }, 5);
    expect(ball.y).toBeGreaterThan(PLATFORM_LINE + 40);
    expect(events('launch')).toHaveLength(1);
  });

  test('follows a thumb at a bounded speed, and stops at the walls', () => {
    const { platform, play } = breakerScenario();
    play({ to: 123 });
    expect([platform.lastX, platform.x]).toEqual([400, 350]);
    play({ to: 123 }, 6);
    expect(platform.x).toBe(123);
    play({ to: -500 }, 6);
    expect(platform.x).toBe(PLATFORM.widths.normal / 2);
    play({ move: 1 }, seconds(2));
    expect(platform.x).toBe(FIELD.width - PLATFORM.widths.normal / 2);
  });

  test.each(PLATFORM_SIZES)('bounces as a sphere of radius 200 when %s, keeping the speed', (size) => {
    expect(FIELD.width).toBe(800);
    const edge = PLATFORM.widths[size] / 2 - 10;
    for (const offset of [-edge, -45, 0, 20, 45]) {
      const { state, platform, landBall } = breakerScenario();
      platform.size = size;
      state.speed = 1000;
      const ball = landBall(offset, -75);
      // A mirror tilted by an angle turns the ray by twice that.
      const expected = (75 * Math.PI) / 180 - 2 * Math.atan(offset / 200);
      expect(Math.atan2(ball.vy, ball.vx)).toBeCloseTo(expected, 6);
      expect(speedOf(ball)).toBeCloseTo(1000, 6);
    }
  });

  test.each(PLATFORM_SIZES)('never sends a ball flat, upright or down when %s', (size) => {
    const reach = PLATFORM.widths[size] / 2 + 12;
    for (let degrees = -158; degrees <= -22; degrees += 4) {
      for (let offset = -reach; offset <= reach; offset += 4) {
        const { platform, landBall } = breakerScenario({ rows: ['r'] });
        platform.size = size;
        const ball = landBall(offset, degrees);
        expect(ball.vy > 0 && steepness(ball) > 21.99 && steepness(ball) < 84.01, `${degrees}, ${offset}`).toBe(true);
      }
    }
  });

  test.each(PLATFORM_SIZES)('misses a ball beyond its end when %s', (size) => {
    const { platform, landBall, playUntil, events } = breakerScenario();
    platform.size = size;
    landBall(PLATFORM.widths[size] / 2 + 15);
    playUntil('lost');
    expect(events('bounce')).toEqual([]);
  });

  test('saves a ball with its end only while the ball is above its middle', () => {
    const rises = [PLATFORM_LINE - 1, PLATFORM.y].map((y) => {
      const { throwBall, play } = breakerScenario();
      const ball = throwBall(500, y, -80);
      play({ to: 450 });
      return ball.vy > 0;
    });
    expect(rises).toEqual([true, false]);
  });
});

describe('bricks', () => {
  test.each([
    ['g', 1],
    ['G', 2],
    ['3', 3],
  ])('"%s" takes %i hits, and turns the ball back each time', (mark, hits) => {
    const { state, hit, events } = breakerScenario({ rows: [`r....${mark}`] });
    const [, brick] = state.bricks;
    for (let count = 0; count < hits; count++) {
      expect(state.bricks).toContain(brick);
      hit(brick);
      expect(state.balls[0].vy).toBeLessThan(0);
    }
    expect(state.bricks).not.toContain(brick);
    expect(events('crack')).toHaveLength(hits - 1);
    expect(events('break')).toMatchObject([{ x: brick.x, y: brick.y, colour: 3, points: state.score }]);
  });

  test('steel never breaks, and need not be broken', () => {
    const { state, hit, events } = breakerScenario({ rows: ['r....#'] });
    const [plain, steel] = state.bricks;
    for (let count = 0; count < 10; count++) hit(steel);
    expect(events('bounce').map(({ off }) => off)).toEqual(Array(10).fill('steel'));
    expect([state.bricks, state.score]).toEqual([[plain, steel], 0]);
    hit(plain);
    expect(events('level')).toMatchObject([{ level: 2 }]);
  });

  test('a ball that touches two bricks breaks the one that it covers more', () => {
    for (const side of [0, 1]) {
      const { state, throwBall, playUntil, events } = breakerScenario({ rows: ['....rg'] });
      throwBall(side ? 370 : 358, state.bricks[0].y - 32, 84);
      playUntil('break');
      expect(events('break')).toMatchObject([{ colour: side ? 3 : 0 }]);
    }
  });

  test('an explosive breaks its neighbours but not steel, and a fuse burns brick by brick', () => {
    const { state, hit, play, events } = breakerScenario({ rows: ['r0#.b..', '..***.g'] });
    hit(state.bricks.find(({ kind }) => kind === 'explosive'));
    expect(events('break')).toHaveLength(1);
    play({}, 20);
    expect(events('explosion').map(({ tick }) => tick)).toEqual([1, 6, 11]);
    expect(state.bricks.map(({ kind, colour }) => `${kind} ${colour}`)).toEqual(['plain 0', 'steel 0', 'plain 3']);
  });

  test('each brick of a combo is worth more, until the ball touches the platform', () => {
    const { state, hit, landBall, events } = breakerScenario({ rows: ['r.r.r.r.r'] });
    for (let count = 0; count < 3; count++) hit(state.bricks[0]);
    landBall(0);
    hit(state.bricks[0]);
    expect(events('break').map(({ combo, points }) => `${combo}: ${points}`)).toEqual([
      '1: 10',
      '2: 20',
      '3: 30',
      '1: 10',
    ]);
  });

  test('some broken bricks drop a bonus, and every type turns up', () => {
    const { state, hit } = breakerScenario({ rows: ['r....r'] });
    const [spare, brick] = state.bricks;
    const dropped = [];
    for (let count = 0; count < 4000; count++) {
      state.bricks = [spare, { ...brick }];
      hit(brick);
      dropped.push(...state.bonuses.splice(0));
    }
    expect(dropped.length / 4000).toBeCloseTo(0.18, 1);
    expect(new Set(dropped.map(({ type }) => type))).toEqual(new Set([11, 12, 13, 14, 15, 16, 17, 18]));
    expect(dropped.every(({ x }) => x === brick.x)).toBe(true);
  });

  test.each([
    ['rr', [17]],
    ['rrrrrrr', []],
  ])('after ten seconds without a hit, "%s" drops %j', (row, types) => {
    const { state, throwBall, play } = breakerScenario({ rows: [row] });
    play({}, seconds(20));
    for (let tick = 0; tick < seconds(10); tick++) {
      expect(state.bonuses).toEqual([]);
      throwBall(400, 400, 45);
      play();
    }
    expect(state.bonuses.map(({ type }) => type)).toEqual(types);
  });

  test('a bounce off a wall leans toward the last bricks, and is a plain mirror before that', () => {
    const leave = (rows) => {
      const { throwBall, playUntil, state } = breakerScenario({ rows });
      throwBall(14, 600, 125);
      playUntil('bounce');
      return steepness(state.balls[0]);
    };
    expect(leave(['.......r'])).toBeLessThan(53);
    expect(leave(['.......rrrr', '........rrr'])).toBeCloseTo(55, 6);
  });
});

describe('bonuses', () => {
  test('are named for what their type does', () => {
    expect(BONUS_TYPES.map((type) => `${type} ${BONUS_NAMES[BONUSES[type].effect]()}`).join(', ')).toBe(
      '11 Slower, 12 Glue, 13 Wider, 14 Extra ball, 15 Faster, 16 Narrower, 17 Next level, 18 Extra life',
    );
  });

  test.each(PLATFORM_SIZES)('one is taken once, as soon as its square overlaps a %s platform', (size) => {
    const { state, platform, dropBonus, play, playUntil, events } = breakerScenario();
    platform.size = size;
    const reach = (PLATFORM.widths[size] + BONUS_SIZE) / 2;
    dropBonus(18, platform.x + reach - 1, 300);
    dropBonus(18, platform.x - reach - 1, 300);
    playUntil('bonus');
    const depth = PLATFORM.y + PLATFORM.height / 2 - (events('bonus')[0].y - BONUS_SIZE / 2);
    expect(depth).toBeGreaterThan(0);
    expect(depth).toBeLessThanOrEqual(5);
    expect(state.bonuses).toHaveLength(1);
    play({}, seconds(1));
    expect([state.lives, state.bonuses, events('bonus').length]).toEqual([4, [], 1]);
  });

  test.each([
    [11, 0.7, BALL_SPEED.min],
    [15, 1.3, BALL_SPEED.max],
  ])('%i multiplies the speed by %f, as far as %i', (type, factor, limit) => {
    const { state, throwBall, give } = breakerScenario();
    state.speed = 900;
    const ball = throwBall(400, 300, 60);
    give(type);
    expect(speedOf(ball)).toBeCloseTo(900 * factor, 9);
    for (let count = 0; count < 5; count++) give(type);
    expect(speedOf(ball)).toBeCloseTo(limit, 9);
    expect(steepness(ball)).toBeCloseTo(60, 9);
  });

  test('12 makes the ball stick until launched, for three catches', () => {
    const { platform, give, landBall, play } = breakerScenario();
    give(12);
    const ball = landBall(40);
    play({ to: 200 }, seconds(30));
    expect(ball.x).toBeCloseTo(240, 6);
    expect(ball.y).toBe(PLATFORM_LINE);
    play({ launch: true });
    expect(ball.y).toBeGreaterThan(PLATFORM_LINE);
    expect([landBall(0).stuck, landBall(0).stuck, platform.glued, landBall(0).stuck]).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });

  test('13 and 16 step through three widths, and no further', () => {
    const { platform, give } = breakerScenario();
    const sizes = [13, 13, 16, 16, 16, 13].map((type) => {
      give(type);
      return platform.size;
    });
    expect(sizes).toEqual(['large', 'large', 'normal', 'small', 'small', 'normal']);
    expect(PLATFORM.widths.small).toBeLessThan(PLATFORM.widths.normal);
    expect(PLATFORM.widths.normal).toBeLessThan(PLATFORM.widths.large);
  });

  test('14 adds a ball, and losing one of two costs no life', () => {
    const { state, throwBall, give, playUntil, events } = breakerScenario();
    throwBall(20, 40, -80);
    give(14);
    expect(state.balls).toHaveLength(2);
    playUntil('lost');
    expect([state.balls.length, state.lives, events('life')]).toEqual([1, 3, []]);
  });

  test('17 wins the level, and on the last level the game', () => {
    const { state, give } = breakerScenario({ level: 29 });
    give(17);
    expect([state.level, breaker.status(state).outcome]).toEqual([30, 'playing']);
    give(17);
    expect([state.level, breaker.status(state).outcome]).toEqual([30, 'won']);
  });
});

describe('a game', () => {
  test.each([
    ['a new level', ({ state, hit }) => hit(state.bricks[0]), { level: 2, lives: 3 }],
    ['the last ball lost', ({ miss }) => miss(), { level: 1, lives: 2 }],
  ])('%s resets the platform and puts one ball back on it', (_name, happen, after) => {
    for (const resize of [13, 16]) {
      const game = breakerScenario({ rows: ['.....r'] });
      for (const type of [resize, 12, 15]) game.give(type);
      game.dropBonus(18, 400, 900);
      happen(game);
      expect(game.state).toMatchObject({
        ...after,
        speed: breaker.create({ seed: 1, level: String(after.level) }).speed,
        platform: { size: 'normal', glued: false },
        balls: [{ stuck: true, y: PLATFORM_LINE }],
        bonuses: [],
      });
    }
  });

  test('is lost with the third life, and then stands still', () => {
    const { state, miss, play, events } = breakerScenario();
    const outcomes = [1, 2, 3].map(() => {
      miss();
      return breaker.status(state).outcome;
    });
    expect([outcomes, events('life').length]).toEqual([['playing', 'playing', 'lost'], 3]);
    const ended = structuredClone(state);
    play({ move: 1, launch: true }, 10);
    expect(state).toEqual(ended);
  });

  test('quickens in a rally, up to a point, and not while the ball waits', () => {
    const { state, play, throwBall } = breakerScenario();
    const { speed } = state;
    play({}, seconds(5));
    expect(state.speed).toBe(speed);
    for (let tick = 0; tick < seconds(60); tick++) {
      throwBall(400, 400, 45);
      play();
    }
    expect(state.speed).toBeCloseTo(speed + 200, 0);
  });

  test.each([0, 31, 1.5, Number.NaN])('cannot start at level %f', (level) => {
    expect(() => breaker.create({ seed: 1, level: String(level) })).toThrow(`no level ${level}: they run from 1 to 30`);
  });
});
