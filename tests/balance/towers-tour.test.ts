// Bots on the tour, each with the fewest towers that a player can have on that map. The long form prints docs/towers.md's tables.

import * as v from 'valibot';
import { expect, test } from 'vitest';
import { hashState } from '@/engine/sim/hash';
import { memoised } from '@/engine/sim/memoise';
import { seconds } from '@/engine/sim/ticks';
import { towersBot } from '@/games/towers/bot/bots';
import { towersExpert } from '@/games/towers/bot/expert';
import { starsForLives, TOUR } from '@/games/towers/content/tour';
import { TOWER_KINDS } from '@/games/towers/content/units';
import { towers } from '@/games/towers/sim/game';
import { TowersStateSchema } from '@/games/towers/sim/state';
import { playUntilHeldOrLost } from '@tests/games/towers/scenario';
import { LONG, seeds } from '@tests/space/sim/scenario';

const SKILLS = ['expert', 'average', 'novice'];
const mean = (numbers) => numbers.reduce((sum, one) => sum + one) / numbers.length;
/** Waves held, and then lives kept. */
const standing = ({ cleared, lives }) => cleared + lives;
const isHeld = ({ lives }) => lives > 0;

const gamesOf = memoised((skill) =>
  TOUR.map(({ course }) => seeds(1, 8).map((seed) => playUntilHeldOrLost(towersBot(skill, seed), { seed, course }))),
);

const gamesWith = (kinds, setup, seedList) =>
  seedList.map((seed) => {
    const expert = towersExpert(seed, kinds);
    return playUntilHeldOrLost((seen) => ({ order: expert(seen) }), { seed, ...setup });
  });

test('the expert holds every map', () => {
  const lostOn = TOUR.filter((_, index) => gamesOf('expert')[index].some(({ lives }) => lives === 0));
  expect(lostOn.map(({ id }) => id)).toEqual([]);
});

test.runIf(LONG)('three stars can be won on every map', () => {
  const best = gamesOf('expert').map((games) => Math.max(...games.map(({ lives }) => starsForLives(lives))));
  expect(best).toEqual(TOUR.map(() => 3));
});

test('the novice holds most games on the first four maps', () => {
  const games = gamesOf('novice').slice(0, 4).flat();
  expect(games.filter(isHeld).length).toBeGreaterThan(games.length / 2);
});

test('the novice holds the first map, and the average bot does worse as the tour goes on', () => {
  expect(gamesOf('novice')[0].every(isHeld)).toBe(true);
  // It takes all the seeds to tell the last two quarters apart.
  const starts = LONG ? [0, 4, 8, 12] : [0, 4, 8];
  const stages = starts.map((first, index) =>
    mean(
      gamesOf('average')
        .slice(first, starts[index + 1])
        .flat()
        .map(standing),
    ),
  );
  expect(stages).toEqual(stages.toSorted((a, b) => b - a));
  if (!LONG) return;
  const cell = (games) =>
    `${games.filter(isHeld).length}, ${mean(games.map(({ cleared }) => cleared)).toFixed(1)}, ${mean(games.map(({ lives }) => lives)).toFixed(1)}`;
  console.log(
    TOUR.map(({ id }, index) => [id, ...SKILLS.map((skill) => cell(gamesOf(skill)[index]))].join(' | ')).join('\n'),
  );
});

test('the expert builds every kind of tower up to its last tier somewhere', () => {
  const built = gamesOf('expert').flatMap((games) => games.flatMap((game) => game.towers));
  expect(TOWER_KINDS.filter((kind) => !built.some((tower) => tower.kind === kind && tower.tier === 3))).toEqual([]);
});

test('lasers alone hold no map after the fourth', () => {
  const held = TOUR.map(({ course }) => gamesWith(['laser'], { course }, seeds(1, 8)).filter(isHeld).length);
  if (LONG) console.log(`Held with lasers alone: ${held.join()}`);
  expect(TOUR.filter((_, index) => index >= 4 && held[index] > 0).map(({ id }) => id)).toEqual([]);
});

test('several kinds of tower are each the best alone on some map, and none holds them all', () => {
  const stops = LONG ? TOUR : TOUR.filter(({ id }) => ['colonnade', 'hairpins', 'brokenRing'].includes(id));
  const rows = stops.map(({ id, course }) => {
    const games = TOWER_KINDS.map((kind) => gamesWith([kind], { course, withheld: [] }, seeds(1, 2)));
    const worths = games.map((ofKind) => mean(ofKind.map(standing)));
    const best = TOWER_KINDS.filter((_, index) => worths[index] === Math.max(...worths));
    return { id, best, holding: TOWER_KINDS.filter((_, index) => games[index].every(isHeld)) };
  });
  if (LONG) console.log(rows.map(({ id, best, holding }) => `${id} | ${best.join()} | ${holding.join()}`).join('\n'));
  const soleBests = new Set(rows.flatMap(({ best }) => (best.length === 1 ? best : [])));
  expect(soleBests.size).toBeGreaterThanOrEqual(LONG ? 4 : 3);
  expect(TOWER_KINDS.filter((kind) => rows.every(({ holding }) => holding.includes(kind)))).toEqual([]);
});

test.each(TOUR.filter((_, index) => LONG || index % 2 === 1))(
  'with no wave called early $id takes 9 to 11 minutes, and ends alike when saved and loaded all the way',
  ({ course }) => {
    const [state, expert] = [towers.create({ seed: 1, course }), towersBot('expert', 1)];
    let twin = structuredClone(state);
    while (towers.status(state).outcome === 'playing') {
      const { order } = expert(state);
      const command = { order: order?.type === 'wave' && state.wave > 0 ? null : order };
      for (const one of [state, twin]) towers.step(one, command);
      if (state.tick % 997 === 0) twin = v.parse(TowersStateSchema, JSON.parse(JSON.stringify(twin)));
    }
    expect([state.lives > 0, hashState(twin)]).toEqual([true, hashState(state)]);
    expect(Math.abs(state.tick - seconds(600))).toBeLessThan(seconds(60));
  },
);
