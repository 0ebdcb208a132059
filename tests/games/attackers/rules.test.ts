import { describe, expect, test } from 'vitest';
import { attackersBot } from '@/games/attackers/bot/bots';
import { enemyPosition } from '@/games/attackers/sim/formation';
import { attackers } from '@/games/attackers/sim/game';
import { hashState } from '@/engine/sim/hash';
import { AttackersStateSchema } from '@/games/attackers/sim/state';
import { openRecord, sealRecord } from '@/engine/save/envelope';
import { seconds, seeds } from '@tests/space/sim/scenario';
import { versioned } from '@/engine/save/versions';
import { PACES as PACE_ROWS, REMIX_COURSE } from '@/games/attackers/content/paces';
import { PACE_TEXT } from '@/games/attackers/text/paces';

const [QUICKENING, ORIGINAL] = [1, 2];
const PACES = [
  ['Quickening', QUICKENING],
  ['Original', ORIGINAL],
];

/** A game in which the enemies hold their fire, unless `changes` sets `enemyReloadTicks`. */
function game(course = QUICKENING, changes = {}) {
  const state = Object.assign(attackers.create({ seed: 1, course }), { enemyReloadTicks: 1e6 }, changes);
  const play = (command = {}, ticks = 1) =>
    Array.from({ length: ticks }, () => attackers.step(state, { move: 0, to: null, shoot: false, ...command })).flat();
  const places = () => state.enemies.map((enemy) => enemyPosition(state.formation, enemy));
  return { state, play, places };
}

const count = (events, type) => events.filter((event) => event.type === type).length;

test('it starts with 3 lives, no score, the ship at bottom centre, and the quickening pace', () => {
  expect(attackers.create({ seed: 1 })).toMatchObject({ lives: 3, score: 0, player: { x: 112 }, course: QUICKENING });
  expect(() => attackers.create({ seed: 1, course: 4 })).toThrow('no pace 4');
});

test('the paces are named in their order', () => {
  expect(Object.keys(PACE_TEXT)).toEqual([...PACE_ROWS.map(({ id }) => id), 'remix']);
  expect(Object.keys(PACE_TEXT)[REMIX_COURSE - 1]).toBe('remix');
});

test('32 enemies stand near the top left in 4 rows of 8, half a width and half a height apart', () => {
  const places = game().places();
  const steps = (values) => [...new Set(values)].map((value, index, all) => Math.abs(value - all[index - 1])).slice(1);
  expect(places).toHaveLength(32);
  expect([steps(places.map(({ x }) => x)), steps(places.map(({ y }) => y))]).toEqual([
    Array(7).fill(16 + 8),
    Array(3).fill(12 + 6),
  ]);
  expect([places[0].x < 24, places[0].y > 240]).toEqual([true, true]);
});

test.each([
  [ORIGINAL, 32, 1],
  [ORIGINAL, 31, 1],
  [ORIGINAL, 22, 10],
  [ORIGINAL, 1, 31],
  [QUICKENING, 32, 32],
  [QUICKENING, 10, 10],
  [QUICKENING, 1, 1],
])('at pace %i with %i alive they step every %i ticks, and change frame each time', (course, alive, ticks) => {
  const { state, play } = game(course);
  state.enemies.length = alive;
  for (const frame of [1, 0, 1]) {
    expect([count(play({}, ticks - 1), 'march'), count(play(), 'march'), state.formation.frame]).toEqual([0, 1, frame]);
  }
});

test('at the original pace a step, a drop, and a tick of the player or of either shot are 1 unit each', () => {
  const { state, play } = game(ORIGINAL, { enemyShot: { x: 10, y: 200, lastY: 200 } });
  const before = structuredClone(state);
  play({ move: 1, shoot: true });
  expect([
    state.formation.x - before.formation.x,
    state.player.x - before.player.x,
    state.shot.y - state.shot.lastY,
    200 - state.enemyShot.y,
  ]).toEqual([1, 1, 1, 1]);
  while (state.formation.direction === 1) play();
  expect(before.formation.y - state.formation.y).toBe(1);
});

describe.each(PACES)('at the %s pace', (_, course) => {
  test('they go right until a living one would leave the field, then all drop and turn', () => {
    const turnsAt = (columns) => {
      const { state, play, places } = game(course);
      state.enemies = state.enemies.filter(({ column }) => column < columns);
      const { y } = state.formation;
      while (state.formation.y === y) play();
      expect(state.formation.direction).toBe(-1);
      return Math.max(...places().map(({ x }) => x)) + 8;
    };
    for (const edge of [turnsAt(8), turnsAt(3)]) expect([edge <= 224, edge > 224 - 3]).toEqual([true, true]);
  });

  test('the ship stays in the field, and dragging is no faster than the buttons', () => {
    const [pressed, dragged] = [game(course), game(course)];
    pressed.play({ move: -1 }, 20);
    dragged.play({ to: -500 }, 20);
    expect(dragged.state.player.x).toBe(pressed.state.player.x);
    dragged.play({ to: -500 }, 200);
    pressed.play({ move: 1 }, 300);
    expect([dragged.state.player.x, pressed.state.player.x]).toEqual([8, 216]);
  });

  test('each side has one shot at a time, and the player’s leaves the middle of the ship', () => {
    const { state, play } = game(course, { enemyReloadTicks: 0 });
    const events = play({ shoot: true }, 25);
    expect([count(events, 'shoot'), count(events, 'enemyShot'), state.shot.x]).toEqual([1, 1, state.player.x]);
  });

  test('a hit takes the lowest enemy in its way, and scores 100', () => {
    const { state, play, places } = game(course);
    const { x, y } = places()[26];
    state.shot = { x, y: y - 7, lastY: y - 7 };
    expect(play()).toContainEqual(expect.objectContaining({ type: 'kill', row: 3 }));
    expect([state.score, state.enemies.length, state.shot]).toEqual([100, 31, null]);
  });

  test('a hit ship costs a life and a new one follows, until none is left', () => {
    const { state, play } = game(course);
    for (const lives of [2, 1, 0]) {
      play({ move: 1 }, 10);
      state.enemyShot = { x: state.player.x, y: 25, lastY: 25 };
      expect([count(play(), 'death'), state.lives]).toEqual([1, lives]);
      expect(count(play({ shoot: true }, 30), 'shoot')).toBe(0);
      play({}, seconds(1));
      expect([attackers.status(state).outcome, state.player.x === 112]).toEqual(
        lives > 0 ? ['playing', true] : ['lost', false],
      );
    }
  });

  test('enemies that reach the player’s row end the game, whatever lives are left', () => {
    const { state, play, places } = game(course);
    while (state.lives === 3) play();
    expect([attackers.status(state).outcome, Math.min(...places().map(({ y }) => y)) <= 30]).toEqual(['lost', true]);
  });

  test('a cleared field brings 32 more in the same tick, lower and quicker to fire', () => {
    const { state, play, places } = game(course);
    const { y: top } = state.formation;
    const reload = () => (
      Object.assign(state, { enemyReloadTicks: 0, enemyShot: null }),
      play(),
      state.enemyReloadTicks
    );
    const first = reload();
    state.enemies.length = 1;
    state.shot = { ...places()[0], lastY: 0 };
    expect(play().map(({ type }) => type)).toEqual(expect.arrayContaining(['kill', 'batch']));
    expect([state.enemies.length, state.formation.y < top, reload() < first]).toEqual([32, true, true]);
  });

  const playUntil = (skill, seed, done, each = (state) => state) => {
    let state = attackers.create({ seed, course });
    const bot = attackersBot(skill, seed);
    while (state.lives > 0 && !done(state)) {
      attackers.step(state, bot(state));
      state = each(state);
    }
    return state;
  };

  test.each(seeds(4, 40))('the expert clears three waves, and the idle bot loses (seed %i)', (seed) => {
    expect(playUntil('expert', seed, ({ batch }) => batch > 3).batch).toBe(4);
    expect(playUntil('idle', seed, ({ tick }) => tick > seconds(300))).toMatchObject({ lives: 0, score: 0 });
  });

  test('a game saved and loaded at every tick ends on the same hash', () => {
    const done = ({ tick }) => tick > seconds(20);
    const reloaded = playUntil(
      'novice',
      1,
      done,
      (state) => openRecord(sealRecord(state), versioned(AttackersStateSchema)).value,
    );
    expect(hashState(reloaded)).toBe(hashState(playUntil('novice', 1, done)));
  });
});

test('in a tick the enemies move before the shot, which therefore misses one that has just stepped aside', () => {
  const { state, play, places } = game(ORIGINAL);
  const { x, y } = places()[24];
  state.shot = { x: x - 8, y: y - 7, lastY: y - 7 };
  expect(count(play(), 'kill')).toBe(0);
});
