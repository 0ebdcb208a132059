// The start screen's choices, and what the profile keeps of a run.

import * as v from 'valibot';
import { expect, test } from 'vitest';
import { sampleRunAt } from '@/games/arcade/devtools/sample-states';
import { CARD_NAMES } from '@/games/arcade/content/cards';
import { gradeWorld } from '@/games/arcade/sim/scoring';
import { newTally } from '@/games/arcade/sim/state';
import {
  arcadeProgress,
  ArcadeProgressSchema,
  nearestUnlock,
  progressAfter,
  RECORD_KEYS,
  recordKeyOf,
} from '@/games/arcade/save/progress';
import { cardPictureOf } from '@/games/arcade/ui/card-pictures';
import { explainGrade } from '@/games/arcade/ui/grade-explanation';
import { isRunOfSetup, newRunSetup, retryRunSetup } from '@/games/arcade/save/run-setup';
import { seedFromText } from '@/games/arcade/save/seed-text';
import { adviceAfterLoss } from '@/games/arcade/text/advice';
import { DEFAULT_PROFILE, StoredProfileSchema } from '@/engine/save/profile';
import meta from '@/games/arcade/meta';
import { arcade } from '@/games/arcade/sim/game';
import { describeNextDaily, recordName } from '@/games/arcade/text/run-options';
import { dailyClock } from '@/games/arcade/ui/daily-clock';
import { seconds } from '@tests/space/sim/scenario';
import { reloaded } from './run-scenario';

const NO_PROGRESS = v.parse(ArcadeProgressSchema, {});
const planned = (plan, feats = {}) => ({ ...NO_PROGRESS, feats, plan: { ...NO_PROGRESS.plan, ...plan } });

test('what is locked cannot be started with', () => {
  const plan = { kind: 'endless', ship: 'interceptor' };
  expect(newRunSetup(planned(plan), '2026-12-25')).toMatchObject({
    ship: undefined,
    endless: false,
    withheld: expect.arrayContaining(['volley']),
  });
  const setup = newRunSetup(planned(plan, { worlds: 8 }), '2026-12-25');
  expect(setup).toMatchObject({ ship: 'interceptor', endless: true });
  expect(setup.withheld.toSorted()).toEqual(['graze', 'hotStreak', 'implosion', 'mirror']);
});

test('a retry keeps the seed of a daily or typed run, and only theirs', () => {
  const run = { seed: 5, level: 'chill', endless: false };
  expect(retryRunSetup({ ...run, source: 'typed' }, NO_PROGRESS)).toEqual({ ...run, source: 'typed' });
  const daily = { ...run, source: '2026-12-25', seed: seedFromText('2026-12-25') };
  expect(retryRunSetup(daily, NO_PROGRESS)).toEqual(daily);
  expect(retryRunSetup({ ...run, source: 'typed', seedText: 'five' }, NO_PROGRESS).seedText).toBe('five');
  expect(retryRunSetup({ ...run, source: '' }, NO_PROGRESS)).not.toHaveProperty('seed');
});

test('each level, Endless and the daily have a record of their own', () => {
  const runs = [{}, { level: 'chill' }, { level: 'overload' }, { endless: true }, { source: '2026-01-02' }];
  expect(new Set(runs.map((run) => recordKeyOf({ source: '', level: 'normal', ...run }))).size).toBe(5);
});

test('achievements only rise, and what they unlock is announced once', () => {
  const before = planned({}, { worlds: 1, streak: 500, nearMisses: 60, perfect: 1 });
  const after = { ...before, ...progressAfter(sampleRunAt('tally', 2), before) };
  expect(after).toMatchObject({ feats: { worlds: 2, streak: 500 }, unveiled: ['courier'] });
  expect(progressAfter(sampleRunAt('depot', 2), after)).toEqual({ unveiled: [] });
  expect(progressAfter(sampleRunAt('lost', 3), after).unveiled).toEqual([]);
});

test('each day has a best of its own, whatever day the clock has been on', () => {
  const fly = (progress, [source, score]) => ({
    ...progress,
    ...progressAfter({ ...sampleRunAt('lost', 1), source, score }, progress),
  });
  const runs = [
    ['2027-03-02', 70],
    ['2026-03-02', 50],
    ['2026-03-02', 40],
    ['2026-03-03', 10],
    ['2026-03-03', 20],
    ['typed', 90],
  ];
  expect(runs.reduce(fly, NO_PROGRESS).dailyBests).toEqual({ '2027-03-02': 70, '2026-03-02': 50, '2026-03-03': 20 });
});

test('the first release’s one daily best is kept under its date', () => {
  const bestsFrom = (daily) =>
    arcadeProgress.read(v.parse(StoredProfileSchema(1), { ...DEFAULT_PROFILE, daily })).dailyBests;
  expect([{ date: '2027-03-02', best: 50 }, { date: '', best: 0 }, undefined].map(bestsFrom)).toEqual([
    { '2027-03-02': 50 },
    {},
    {},
  ]);
});

test('a run that is given up in a fight counts for its day and its unlocks', () => {
  const run = {
    ...sampleRunAt('fight', 1),
    source: '2026-03-02',
    score: 900,
    tally: { ...newTally(), nearMisses: 60 },
  };
  expect(progressAfter(run, NO_PROGRESS)).toBeNull();
  expect(progressAfter(run, NO_PROGRESS, true)).toMatchObject({
    dailyBests: { '2026-03-02': 900 },
    unveiled: ['graze'],
  });
});

test('a typed or linked seed plays for a record of its own, one for each level', () => {
  const keyOf = (change) => recordKeyOf({ ...arcade.create({ seed: 7, source: 'typed' }), ...change });
  const keys = [{}, { seed: 8 }, { level: 'chill' }, { endless: true }].map(keyOf);
  expect(new Set([...keys, ...Object.values(RECORD_KEYS)]).size).toBe(keys.length + 5);
  expect(keyOf({ source: 'linked' })).toBe(keys[0]);
  expect([keys[2], keys[3], ...Object.values(RECORD_KEYS)].map(recordName)).toEqual([
    'Seed 7 · Chill',
    'Endless · Seed 7 · Normal',
    'Chill',
    'Normal',
    'Overload',
    'Endless',
    'Daily',
  ]);
});

test('a saved run is the chosen one only under its own kind, date or seed, and level, and says which it is', () => {
  const choices = [
    [{}, '2026-12-25', 'Run · Normal'],
    [{ level: 'chill' }, '2026-12-25', 'Run · Chill'],
    [{ kind: 'endless' }, '2026-12-25', 'Endless · Normal'],
    [{ kind: 'daily', level: 'chill' }, '2026-12-25', 'Daily 2026-12-25 · Normal'],
    [{ kind: 'daily' }, '2026-12-26', 'Daily 2026-12-26 · Normal'],
    [{ kind: 'typed', typed: ' Red Dwarf!' }, '2026-12-25', 'Seed red dwarf · Normal'],
    [{ kind: 'typed', typed: 'red dwarf', level: 'overload' }, '2026-12-25', 'Seed red dwarf · Overload'],
    [{ kind: 'typed', typed: '???' }, '2026-12-25', 'Seed ??? · Normal'],
    [{ kind: 'typed' }, '2026-12-25', 'Seed 42 · Normal'],
  ];
  const setups = choices.map(([plan, date]) => newRunSetup(planned(plan, { worlds: 8 }), date));
  for (const [index, setup] of setups.entries()) {
    const saved = reloaded(arcade.create({ seed: 42, ...setup }));
    expect(setups.filter((chosen) => isRunOfSetup(saved, chosen))).toEqual([setup]);
    expect(meta.describeSave(saved)).toEqual(['Anchorage', expect.any(String), choices[index][2]]);
  }
});

test('the daily run turns at midnight UTC, and says how soon', () => {
  const shown = (time) => {
    const { date, minutesLeft } = dailyClock(Date.parse(time) / 60_000);
    return [date, describeNextDaily(minutesLeft)];
  };
  expect(shown('2027-03-04T18:59-05:00')).toEqual(['2027-03-04', expect.stringContaining('in 1 min')]);
  expect(shown('2027-03-04T19:00-05:00')).toEqual(['2027-03-05', expect.stringContaining('in 24 h 0 min')]);
});

test('the tally names only what held the grade down', () => {
  const faultsOf = (flaws) => {
    const run = { ...sampleRunAt('homing', 1), tally: { ...newTally(), taskDone: true, ...flaws } };
    gradeWorld(run);
    return explainGrade(run, run.reports[0]).faults;
  };
  expect(faultsOf({})).toEqual([]);
  expect(faultsOf({ taskDone: false })).toEqual(['taskDone']);
  expect(faultsOf({ taskDone: false, damageTaken: 1e5, ticks: seconds(2000) })).toEqual(['damageTaken', 'ticks']);
});

test('the advice after a loss fits what did it', () => {
  const run = sampleRunAt('lost', 3);
  expect(adviceAfterLoss(run, 'fall')).toContain('cliff');
  expect(adviceAfterLoss(run, 'ram')).toMatch(/dodge as it charges.*repair kit/);
  expect(adviceAfterLoss({ ...run, wave: 'assault' }, 'blast')).toMatch(/mines.*repair kit/);
  run.flight.kit.supplies.repair = 0;
  expect(adviceAfterLoss(run, 'ram')).toMatch(/dodge as it charges\.$/);
  expect(adviceAfterLoss({ ...run, wave: 'assault' }, 'ram')).toContain('pulse when they crowd you');
});

test('every card has a picture of its own, once the scenes have loaded', async () => {
  const countPictures = () => new Set(CARD_NAMES.map((card) => cardPictureOf(card)().layers)).size;
  await expect.poll(countPictures, { timeout: 60_000 }).toBe(CARD_NAMES.length);
});

test('a result points to the unlock that is nearest, until there is none', () => {
  const nearest = (feats) => nearestUnlock({ ...NO_PROGRESS, feats });
  expect(nearest({})).toMatchObject({ card: 'volley' });
  expect(nearest({ worlds: 1, nearMisses: 50 })).toMatchObject({ card: 'graze' });
  expect(nearest({ worlds: 8, streak: 30, chain: 2, nearMisses: 60, perfect: 1, overload: 4 })).toBeUndefined();
});
