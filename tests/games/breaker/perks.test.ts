// Each perk does what its card says, at every rank, and each pair what the two cards say together.

import { describe, expect, test } from 'vitest';
import { FIELD, PLATFORM_LINE } from '@/games/breaker/content/dimensions';
import { amountAt, PAIRS, PERK_IDS, PERKS } from '@/games/breaker/content/perks';
import { GUARD_LINE } from '@/games/breaker/sim/perks/passive';
import { describePair, describePerk, describePrice } from '@/games/breaker/text/perks';
import { seconds } from '@tests/space/sim/scenario';
import { breakerScenario } from './scenario';

const block = (mark, rows = 8) => Array(rows).fill(mark.repeat(11));
const hitsOf = ({ bricks }) => bricks.reduce((sum, { hits }) => sum + hits, 0);

/** A game with these perks and bricks. */
function holding(perks, rows) {
  const game = breakerScenario({ rows, perks });
  const { state, events } = game;
  const before = hitsOf(state);
  return {
    ...game,
    dealt: () => before - hitsOf(state),
    acts: (perk) => events('perk').filter((event) => event.perk === perk),
    shots: (kind) => state.perks.shots.filter((shot) => shot.kind === kind),
    /** The middle brick of the lowest row. */
    lowest: () => state.bricks.findLast(({ x }) => x === 400),
  };
}

/** Each gives the number that the card should show at a rank, as measured in play. */
const MEASURES = {
  drill(rank) {
    const { state, landBall, play, events } = holding({ drill: rank }, block('r', 12));
    const ball = landBall(0, -84);
    while (ball.vy > 0 && events('break').length === events('perk').length) {
      state.bonuses = [];
      play();
    }
    // The brick that stops it breaks too.
    return events('break').length - 1;
  },
  wrecker(rank) {
    const { hit, lowest, dealt } = holding({ wrecker: rank }, block('R'));
    hit(lowest());
    return dealt();
  },
  ember(rank) {
    const { state, hit, lowest, hover, dealt } = holding({ ember: rank }, block('0'));
    hit(lowest());
    const alight = state.bricks.filter(({ burnTicks }) => burnTicks).length;
    hover(seconds(PERKS.ember.burnSeconds) - 2);
    expect(dealt()).toBe(1);
    hover(2);
    expect(dealt()).toBe(1 + alight);
    return alight;
  },
  cannons(rank) {
    const { hover, acts, dealt } = holding({ cannons: rank }, block('0'));
    hover(seconds(12.7));
    expect(dealt()).toBe(2 * acts('cannons').length);
    return 12 / acts('cannons').length;
  },
  lightning(rank) {
    const { state, hit, dealt } = holding({ lightning: rank }, block('0'));
    for (let count = 1; count < PERKS.lightning.everyHits; count++) hit(state.bricks.at(-count));
    expect(dealt()).toBe(PERKS.lightning.everyHits - 1);
    hit(state.bricks.at(-8));
    return dealt() - PERKS.lightning.everyHits;
  },
  domino(rank) {
    const { state, hit, hover, events } = holding({ domino: rank }, [...block('g', 1), '0000000000r']);
    hit(state.bricks.at(-1));
    hover(seconds(2));
    expect(events('break').every(({ colour }) => colour === 0)).toBe(true);
    return events('break').length - 1;
  },
  juggler(rank) {
    const { state, hover } = holding({ juggler: rank }, block('0'));
    const served = new Set(state.balls.map(({ x }) => x)).size;
    hover(seconds(PERKS.juggler.everySeconds) - 1);
    expect(state.balls).toHaveLength(1);
    hover(1);
    expect(state.balls).toHaveLength(2);
    return served;
  },
  phoenix(rank) {
    const { miss, play, events } = holding({ phoenix: rank }, block('0'));
    miss();
    play({}, seconds(2));
    return events('explosion').length;
  },
  hatchery(rank) {
    const { state, hit, events } = holding({ hatchery: rank }, block('r'));
    do hit(state.bricks.at(-1));
    while (state.balls.length === 1);
    return events('break').length;
  },
  streak(rank) {
    const { state, hit, landBall, events } = holding({ streak: rank }, [...block('R', 1), ...block('r', 3)]);
    for (let count = 0; count < 33; count++) {
      hit(state.bricks.at(-1));
      state.bonuses = [];
      landBall(0);
    }
    const multiplier = events('break').at(-1).points / 10;
    hit(state.bricks.at(-1));
    expect(events('crack'), 'one hit breaks a brick of two').toEqual([]);
    return multiplier;
  },
  boomerang(rank) {
    const { state, hover, throwBall, play } = holding({ boomerang: rank }, block('0'));
    for (let waited = 1; ; waited++) {
      hover(seconds(1));
      const ball = throwBall(400, GUARD_LINE + 1, -60);
      play();
      if (ball.vy < 0) continue;
      expect([ball.drill, state.perks.charges.boomerang]).toEqual([PERKS.boomerang.drill, 1]);
      return waited;
    }
  },
  meteor(rank) {
    const { throwBall, play, shots, events, hover, dealt } = holding({ meteor: rank }, block('r'));
    while (shots('meteor').length === 0) {
      throwBall(14, 300, 135);
      play();
    }
    hover(seconds(1.5));
    expect(dealt()).toBeGreaterThanOrEqual(4);
    return events('bounce').length;
  },
  bullseye(rank) {
    const { landBall, hover, events, shots } = holding({ bullseye: rank }, block('0', 10));
    landBall(PERKS.bullseye.reach + 2);
    expect(shots('lance')).toEqual([]);
    landBall(PERKS.bullseye.reach - 2);
    hover(seconds(1));
    return events('break').length;
  },
  mirror(rank) {
    const { state, play, landBall, events } = holding({ mirror: rank }, block('0'));
    play({ to: 150 }, 10);
    // Each ball lands where only the second platform is.
    do landBall(FIELD.width - 2 * 150 + 20);
    while (state.balls.length === 1 && state.balls[0].vy > 0);
    const [ball, image] = state.balls;
    expect([image.vx, image.vy]).toEqual([expect.closeTo(-ball.vx), expect.closeTo(ball.vy)]);
    return events('bounce').length;
  },
  net(rank) {
    const { throwBall, play, acts, events } = holding({ net: rank }, block('0'));
    while (events('life').length === 0) {
      throwBall(20, 60, -80);
      play({}, 10);
    }
    return acts('net').length;
  },
  stasis(rank) {
    const { state, throwBall, play, playUntil, events } = holding({ stasis: rank }, block('0'));
    throwBall(350, GUARD_LINE + 1, -80);
    playUntil('break');
    expect([events('crack'), state.balls[0].frozen], 'a brick of three hits goes at once').toEqual([[], false]);
    const [falling, rising] = [-60, 60].map((degrees) => {
      const ball = throwBall(400, 300, degrees);
      play();
      return Math.abs(ball.y - 300);
    });
    return Math.round(100 * (1 - falling / rising));
  },
  powder(rank) {
    const { state, lowest, hover } = holding({ powder: rank }, block('0'));
    while (lowest().kind !== 'explosive') hover(1);
    return state.tick / seconds(1);
  },
  shrapnel(rank) {
    const { state, hit, lowest, shots, hover, dealt } = holding({ shrapnel: rank }, [...block('0', 4), '00000R0000r']);
    hit(state.bricks.at(-1));
    expect(shots('shard'), 'a plain brick throws none').toEqual([]);
    const brick = lowest();
    hit(brick);
    hit(brick);
    const shards = shots('shard').length;
    hover(seconds(1));
    expect(dealt()).toBeGreaterThan(3);
    return shards;
  },
  magnet(rank) {
    const { dropBonus, play, events } = holding({ magnet: rank }, block('0'));
    for (const type of [18, 16]) dropBonus(type, 50, 600);
    play({}, seconds(3));
    expect(events('bonus')).toMatchObject([{ bonus: 18 }]);
    return 25 * Math.round(4 * (dropRate({ magnet: rank }) / 0.18 - 1));
  },
  midas(rank) {
    const { state, hit, lowest, hover, events } = holding({ midas: rank }, block('r'));
    state.perks.charges.midas = PERKS.midas.coinsPerLife - 1;
    hit(lowest());
    const { score } = state;
    hover(seconds(3));
    expect([events('coin').length, state.lives]).toEqual([1, 4]);
    return state.score - score;
  },
};

function dropRate(perks) {
  const { state, hit } = breakerScenario({ rows: ['r....r'], perks });
  const [spare, brick] = state.bricks;
  let dropped = 0;
  for (let count = 0; count < 4000; count++) {
    state.bricks = [spare, { ...brick }];
    hit(brick);
    dropped += state.bonuses.splice(0).length;
  }
  return dropped / 4000;
}

test('there are twenty perks, and each is in one pair', () => {
  expect(PERK_IDS).toHaveLength(20);
  expect([Object.keys(PAIRS).length, new Set(Object.values(PAIRS).flat())]).toEqual([10, new Set(PERK_IDS)]);
});

test.each(PERK_IDS)('%s does what its card says at each rank', (perk) => {
  const ranks = [1, 2, 3];
  expect(ranks.map(MEASURES[perk])).toEqual(ranks.map((rank) => amountAt(perk, rank)));
  for (const rank of [2, 3]) expect(describePerk(perk, rank)).toContain(String(amountAt(perk, rank)));
  expect(describePerk(perk, 1) + (describePrice(perk) ?? '')).not.toMatch(/[{}]|undefined|NaN| {2}/);
});

describe('prices', () => {
  test('a wrecker is 10% faster, and smashes steel', () => {
    const { state, hit } = holding({ wrecker: 1 }, ['r....#']);
    expect(state.speed / breakerScenario().state.speed).toBeCloseTo(1.1);
    hit(state.bricks[1]);
    expect(state.bricks).toMatchObject([{ kind: 'plain' }]);
  });

  test('Midas halves the bonuses', () => expect(dropRate({ midas: 1 }) / 0.18).toBeCloseTo(0.5, 1));
});

function loseOneOfTwoBalls({ state, throwBall, playUntil }) {
  const kept = throwBall(400, 250, 45);
  throwBall(20, 40, -80);
  state.balls.push(kept);
  playUntil('lost');
}

/** Each measures one thing, and gives it with the named perk alone and then with the pair. */
const PAIR_MEASURES = {
  tunneller: [
    'drill',
    [1, 3],
    (game) => {
      const ball = game.landBall(0, -84);
      while (ball.vy > 0 && game.events('crack').length === 0) game.play();
      return game.acts('drill').length;
    },
  ],
  incendiary: ['cannons', [0, 2], (game) => (game.hover(seconds(3)), game.acts('ember').length)],
  thunderclap: [
    'lightning',
    [false, true],
    (game) => {
      for (const brick of game.state.bricks.slice(0, -11)) brick.hits = 1;
      game.state.perks.charges.lightning = PERKS.lightning.everyHits - 1;
      game.hit(game.lowest());
      game.hover(seconds(1));
      return game.acts('domino').length > 0;
    },
  ],
  fireworks: ['phoenix', [3, 4], (game) => (loseOneOfTwoBalls(game), game.shots('rocket').length)],
  dynasty: ['streak', [0, 9], (game) => ((game.state.combo = 9), loseOneOfTwoBalls(game), game.state.combo)],
  slingshot: [
    'boomerang',
    [0, 1],
    (game) => {
      game.hover(seconds(10));
      game.throwBall(400, GUARD_LINE + 1, -60);
      game.play();
      return game.shots('meteor').length;
    },
  ],
  crossfire: ['bullseye', [1, 2], (game) => (game.play({ to: 150 }, 10), game.landBall(0), game.shots('lance').length)],
  cocoon: [
    'net',
    [0, 1],
    (game) => {
      game.state.perks.netSaves = 0;
      game.hover(seconds(PERKS.net.mendSeconds));
      return game.state.perks.netSaves;
    },
  ],
  grenade: [
    'powder',
    [0, PERKS.shrapnel.fromExplosive],
    (game) => {
      game.hover(seconds(7));
      game.hit(game.lowest());
      return game.shots('shard').length;
    },
  ],
  goldRush: [
    'midas',
    [0, 1],
    (game) => {
      game.state.perks.coins.push({ x: 50, y: PLATFORM_LINE + 600 });
      game.hover(seconds(2));
      return game.events('coin').length;
    },
  ],
} as const;

test.each(Object.keys(PAIRS))('the pair %s does what neither perk does alone', (pair: keyof typeof PAIRS) => {
  const [alone, expected, measure] = PAIR_MEASURES[pair];
  const both = Object.fromEntries(PAIRS[pair].map((perk) => [perk, 1]));
  expect([{ [alone]: 1 }, both].map((perks) => measure(holding(perks, block('0'))))).toEqual(expected);
  expect(describePair(pair)).not.toMatch(/[{}]| {2}/);
});

test('no perk acts while every ball rests', () => {
  const { play, dealt, events } = holding(Object.fromEntries(PERK_IDS.map((perk) => [perk, 3])), block('0'));
  play({}, seconds(30));
  expect([dealt(), events('perk')]).toEqual([0, []]);
});
