import * as v from 'valibot';
import { expect, test } from 'vitest';
import { breakerBot } from '@/games/breaker/bot/bots';
import { playToEnd } from '@/engine/sim/play-to-end';
import { breaker } from '@/games/breaker/sim/game';
import { LEVEL_NAMES } from '@/games/breaker/text/levels';
import { hashState } from '@/engine/sim/hash';
import { BreakerCommandSchema, BreakerStateSchema } from '@/games/breaker/sim/state';
import { seconds, seeds } from '@tests/space/sim/scenario';

const playGame = (skill, seed) =>
  playToEnd(breaker, breaker.create({ seed }), breakerBot(skill, seed), () => seconds(60 * 60));

test.each(Object.values(LEVEL_NAMES).map((name, index) => ({ name: name(), level: index + 1 })))(
  'the expert breaks every brick of $name within two minutes',
  ({ level }) => {
    for (const seed of seeds(1, 12)) {
      const state = breaker.create({ seed, level: String(level) });
      const expert = breakerBot('expert', seed);
      while (state.level === level && state.outcome === 'playing' && state.tick < seconds(120)) {
        // No skipping: this shows that each brick can be reached.
        state.bonuses = state.bonuses.filter(({ type }) => type !== 17);
        breaker.step(state, expert(state));
      }
      expect(state.level > level || state.outcome === 'won', `seed ${seed}`).toBe(true);
    }
  },
);

test.each(seeds(1, 5))('the expert wins a whole game, seed %i', (seed) => {
  expect(playGame('expert', seed).outcome).toBe('won');
});

test('the idle bot, the circler and the novice all lose, and the novice does far the best', () => {
  const [idle, circler, novice] = ['idle', 'circler', 'novice'].map((skill) => {
    const results = seeds(4, 40).map((seed) => playGame(skill, seed));
    expect(new Set(results.map(({ outcome }) => outcome)), skill).toEqual(new Set(['lost']));
    return results.reduce((sum, { score }) => sum + score, 0);
  });
  expect(novice).toBeGreaterThan(3 * Math.max(idle, circler));
});

const reload = (schema, value) => v.parse(schema, JSON.parse(JSON.stringify(value)));

test.each(seeds(2, 20))('a game that is saved and loaded all the time ends as one that is not, seed %i', (seed) => {
  const straight = breaker.create({ seed, level: String(seed + 2) });
  let loaded = reload(BreakerStateSchema, straight);
  const expert = breakerBot('expert', seed);
  for (let tick = 0; tick < seconds(60); tick++) {
    const command = expert(straight);
    breaker.step(straight, command);
    breaker.step(loaded, reload(BreakerCommandSchema, command));
    if (tick % 13 === 0) loaded = reload(BreakerStateSchema, loaded);
  }
  expect(straight.score).toBeGreaterThan(1000);
  expect(hashState(loaded)).toBe(hashState(straight));
});

test('a state or a command that the rules could not play is refused', () => {
  const state = breaker.create({ seed: 1 });
  const [ball] = state.balls;
  const changes = [
    { level: 31 },
    { speed: 1e9 },
    { balls: [{ ...ball, vx: 0, vy: state.speed }] },
    { balls: [{ ...ball, vx: 1e9 }] },
    { bonuses: [{ id: 1, x: 0, y: 0, lastY: 0, type: 19 }] },
  ];
  expect(v.is(BreakerStateSchema, state)).toBe(true);
  expect(changes.filter((change) => v.is(BreakerStateSchema, { ...state, ...change }))).toEqual([]);
  expect(v.is(BreakerCommandSchema, { move: 2, to: null, launch: false })).toBe(false);
  expect(v.is(BreakerCommandSchema, { move: 0, to: 1.5, launch: false })).toBe(false);
});
