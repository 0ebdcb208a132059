import { beforeAll, describe, expect, test } from 'vitest';
import { EVOLUTION_NAMES } from '@/games/arcade/content/cards';
import { LONG, seconds, seeds } from '@tests/space/sim/scenario';
import { expectWithin, LONG_TIMEOUT, mean, misfits, playRuns, rangeOf, report, shareOf, won } from './arcade-bot-runs';

describe('the expert on Normal', () => {
  let runs;
  beforeAll(() => {
    runs = playRuns({ skill: 'expert', level: 'normal', watched: true }, seeds(1, 40));
  }, LONG_TIMEOUT.timeout);

  test('wins, in 20 to 30 minutes, and is hurt more as a run goes on', () => {
    expect(misfits(runs)).toEqual([]);
    expect(shareOf(runs, won)).toBeGreaterThanOrEqual(0.8);
    const damageIn = (from, to) => mean(runs.flatMap(({ damage }) => damage.slice(from, to)));
    expect(damageIn(4, 8)).toBeGreaterThan(damageIn(0, 4));
  });

  test('flies in a crowd', () => {
    const counts = runs.map(({ onScreen }) => onScreen.flat());
    const figures = {
      mean: mean(counts.map(mean)),
      meansOfRuns: rangeOf(counts.map(mean)),
      secondMinute: mean(counts.map((ticks) => mean(ticks.slice(seconds(60), seconds(120))))),
      latePeak: mean(runs.flatMap(({ onScreen }) => onScreen.slice(5).map((ticks) => Math.max(...ticks)))),
      empty: mean(counts.map((ticks) => shareOf(ticks, (count) => count === 0))),
    };
    report('raiders on screen', figures);
    expect(figures.mean).toBeGreaterThanOrEqual(10);
    expect(figures.secondMinute).toBeGreaterThanOrEqual(6);
    expect(figures.latePeak).toBeGreaterThanOrEqual(30);
    expect(figures.empty).toBeLessThan(0.15);
  });

  test('is dealt a hand every 30 to 45 s', () => {
    const gaps = runs.flatMap(({ handSeconds }) => handSeconds.slice(1));
    report('hands', {
      inBand: shareOf(gaps, (gap) => gap >= 30 && gap <= 45),
      meansOfRuns: rangeOf(runs.map(({ handSeconds }) => mean(handSeconds))),
    });
    expectWithin(mean(gaps), [30, 45]);
  });

  test.runIf(LONG)('wins with each evolution, and has none in over 40% of its wins', () => {
    const wins = runs.filter(won);
    const shares = EVOLUTION_NAMES.map((name) => [name, shareOf(wins, ({ evolutions }) => evolutions.includes(name))]);
    report('evolutions', Object.fromEntries(shares));
    expect(shares.filter(([, share]) => share === 0 || share > 0.4)).toEqual([]);
  });

  test.runIf(LONG)('frees each of the six middle worlds at each of the six steps that it can come at', () => {
    const flown = new Set(runs.flatMap(({ route }) => route.slice(1, 7).map((world, step) => `${world} ${step}`)));
    expect(flown.size).toBe(36);
  });
});

test('a Sortie that the expert wins lasts 8 to 12 minutes', LONG_TIMEOUT, () => {
  const runs = playRuns({ skill: 'expert', ruleset: 'sortie' }, seeds(1, 40));
  expect(misfits(runs, { minutes: [8, 12], evolutions: 0 })).toEqual([]);
  expect(shareOf(runs, won)).toBeGreaterThanOrEqual(0.8);
});
