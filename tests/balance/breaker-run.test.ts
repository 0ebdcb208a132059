// Brick Breaker's Run, played by bots. The long form prints the figures in docs/breaker.md.

import * as v from 'valibot';
import { expect, test } from 'vitest';
import { hashState } from '@/engine/sim/hash';
import { breakerBot } from '@/games/breaker/bot/bots';
import { PERK_IDS } from '@/games/breaker/content/perks';
import { breaker } from '@/games/breaker/sim/game';
import { startLevel } from '@/games/breaker/sim/rounds';
import { BreakerCommandSchema, BreakerStateSchema } from '@/games/breaker/sim/state';
import { LONG, seconds, seeds } from '@tests/space/sim/scenario';

const TIMEOUT = 1_800_000;
const MINUTE = seconds(60);
const mean = (numbers) => numbers.reduce((sum, one) => sum + one, 0) / numbers.length;
const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];

/** With a `favourite`, the run opens with that perk, and the bot takes it whenever it is offered. */
function playRun(skill, seed, favourite?) {
  const [state, bot] = [breaker.create({ seed, course: 2 }), breakerBot(skill, seed)];
  if (favourite) {
    state.perks.ranks = { [favourite]: 1 };
    startLevel(state, 1);
  }
  while (state.outcome === 'playing' && state.tick < 30 * MINUTE) {
    const command = bot(state);
    const isOffered = command.order && state.run.offer.some(({ perk }) => perk === favourite);
    breaker.step(state, isOffered ? { ...command, order: favourite } : command);
  }
  expect(state.outcome, `${skill}, seed ${seed}`).not.toBe('playing');
  return state;
}

function summarise(runs) {
  const won = runs.filter(({ outcome }) => outcome === 'won');
  const minutes = won.map(({ tick }) => Number((tick / MINUTE).toFixed(1)));
  const score = median(runs.map((run) => run.score));
  return {
    runs: runs.length,
    wins: won.length / runs.length,
    minutes: median(minutes),
    least: Math.min(...minutes),
    most: Math.max(...minutes),
    score,
  };
}

test(
  'the expert wins, the novice wins some in 8 to 15 minutes, and one who does not play loses',
  { timeout: TIMEOUT },
  () => {
    const counts = { idle: seeds(3, 40), novice: seeds(12, 100), average: seeds(2, 30), expert: seeds(3, 30) };
    const results = Object.fromEntries(
      Object.entries(counts).map(([skill, some]) => [skill, summarise(some.map((seed) => playRun(skill, seed)))]),
    );
    if (LONG) console.table(results);
    const { idle, novice, average, expert } = results;
    expect([idle.wins, expert.wins]).toEqual([0, 1]);
    expect(novice.wins).toBeGreaterThan(0.15);
    expect(novice.wins).toBeLessThan(Math.min(0.7, average.wins));
    expect(novice.minutes).toBeGreaterThan(8);
    expect(novice.minutes).toBeLessThan(15);
  },
);

/** The novice plays one level with nothing but these ranks, and lives to spare. */
function playLevel(ranks, level, seed) {
  const [state, bot] = [breaker.create({ seed, course: 2 }), breakerBot('novice', seed)];
  Object.assign(state.perks, { ranks });
  startLevel(state, level);
  state.lives = 99;
  while (state.run.offer.length === 0) breaker.step(state, bot(state));
  return { seconds: state.tick / seconds(1), lives: 99 - state.lives, points: state.score };
}

function measureAlone(ranks) {
  const levels = [2, 4, 6].flatMap((level) => seeds(12, 12).map((seed) => playLevel({ ...ranks }, level, seed)));
  const meanOf = (field) => Number(mean(levels.map((level) => level[field])).toFixed(2));
  return { seconds: meanOf('seconds'), lives: meanOf('lives'), points: meanOf('points') };
}

test.runIf(LONG)(
  'every perk saves time or lives or gains points, and none is the best at everything',
  { timeout: TIMEOUT },
  () => {
    const none = measureAlone({});
    const rows = PERK_IDS.map((perk) => {
      const { wins } = summarise(seeds(20, 20).map((seed) => playRun('novice', seed, perk)));
      return { perk, ...measureAlone({ [perk]: 2 }), wins };
    });
    console.table([{ perk: 'none', ...none }, ...rows]);
    const helps = (row) =>
      row.seconds < 0.9 * none.seconds || row.lives < 0.9 * none.lives || row.points > 1.1 * none.points;
    expect(rows.filter((row) => !helps(row))).toEqual([]);
    const best = (field, sign) => rows.toSorted((a, b) => sign * (b[field] - a[field]))[0].perk;
    expect(new Set([best('seconds', -1), best('lives', -1), best('points', 1), best('wins', 1)]).size).toBeGreaterThan(
      2,
    );
  },
);

const reload = (schema, value) => v.parse(schema, JSON.parse(JSON.stringify(value)));

test.each(seeds(1, 4))(
  'a run that is saved and loaded all the time ends as one that is not, seed %i',
  { timeout: TIMEOUT },
  (seed) => {
    const [straight, expert] = [breaker.create({ seed, course: 2 }), breakerBot('expert', seed)];
    let loaded = reload(BreakerStateSchema, straight);
    while (straight.outcome === 'playing') {
      const command = expert(straight);
      breaker.step(straight, command);
      breaker.step(loaded, reload(BreakerCommandSchema, command));
      if (straight.tick % 53 === 0) loaded = reload(BreakerStateSchema, loaded);
    }
    expect([loaded.outcome, hashState(loaded)]).toEqual(['won', hashState(straight)]);
  },
);
