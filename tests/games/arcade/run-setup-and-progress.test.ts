// The start screen's choices, and what the profile keeps of a run.

import * as v from 'valibot';
import { expect, test } from 'vitest';
import { sampleRunAt } from '@/games/arcade/devtools/sample-states';
import { CARD_NAMES } from '@/games/arcade/content/cards';
import { gradeWorld } from '@/games/arcade/sim/scoring';
import { newTally } from '@/games/arcade/sim/state';
import { nearestFeat, progressAfter } from '@/games/arcade/save/logbook';
import { markOf } from '@/games/arcade/save/marks';
import { arcadeProgress, ArcadeProgressSchema } from '@/games/arcade/save/progress';
import { RECORD_KEYS, recordKeyOf } from '@/games/arcade/save/records';
import { FEAT_NAMES } from '@/games/arcade/content/feats';
import { cardPictureOf } from '@/games/arcade/ui/card-pictures';
import { explainGrade } from '@/games/arcade/ui/grade-explanation';
import { isRunOfSetup, newRunSetup, retryRunSetup } from '@/games/arcade/save/run-setup';
import { seedFromText } from '@/games/arcade/save/seed-text';
import { adviceAfterLoss } from '@/games/arcade/text/advice';
import { DEFAULT_PROFILE, StoredProfileSchema } from '@/engine/save/profile';
import meta from '@/games/arcade/meta';
import { arcade } from '@/games/arcade/sim/game';
import { describeNextDaily, recordName } from '@/games/arcade/text/run-options';
import { dailyClock } from '@/engine/ui/daily-clock';
import { worldName } from '@/space/text/world-names';
import { seconds } from '@tests/space/sim/scenario';
import { reloaded } from './run-scenario';

const NO_PROGRESS = v.parse(ArcadeProgressSchema, {});
const planned = (plan, more = {}) => ({ ...NO_PROGRESS, ...more, plan: { ...NO_PROGRESS.plan, ...plan } });
const rungsWon = (...rungs) => ({ marks: ['won', ...rungs.map((rung) => markOf('rung', rung))] });

test('what is locked cannot be started with', () => {
  const plan = { kind: 'endless', ship: 'interceptor' };
  expect(newRunSetup(planned(plan), '2026-12-25')).toMatchObject({
    ship: undefined,
    endless: false,
    withheld: expect.arrayContaining(['volley']),
  });
  const setup = newRunSetup(
    planned(plan, { marks: ['won'], earned: { firstLight: '', homecoming: '' } }),
    '2026-12-25',
  );
  expect(setup).toMatchObject({ ship: 'interceptor', endless: true });
  expect([setup.withheld.length, setup.withheld.includes('volley')]).toEqual([29, false]);
});

test('a win on Meltdown opens rung 1, and each rung won the next', () => {
  const rungFor = (won, plan) => newRunSetup(planned({ level: 'meltdown', rung: 10, ...plan }, won), '').rung ?? 0;
  const all = Array.from({ length: 11 }, (_, rung) => rung);
  const ladders = [rungsWon(), rungsWon(0), rungsWon(0, 1, 2), rungsWon(0, 7), rungsWon(...all)];
  expect(ladders.map((won) => rungFor(won))).toEqual([0, 1, 3, 1, 10]);
  const others = [{ kind: 'typed' }, { level: 'overload' }, { kind: 'sortie' }, { kind: 'endless' }, { kind: 'daily' }];
  expect(others.map((plan) => rungFor(rungsWon(0, 1), plan))).toEqual([2, 0, 0, 0, 0]);
});

test('a retry keeps its rung, and a Sortie stays one, but a run left to chance moves to today’s rules', () => {
  const retried = (setup) =>
    arcade.create({ seed: 2, ...retryRunSetup(arcade.create({ seed: 1, ...setup }), NO_PROGRESS) });
  expect(retried({ rung: 4 })).toMatchObject({ rung: 4, seed: 2 });
  expect(retried({ rung: 4, source: 'linked' })).toMatchObject({ rung: 4, seed: 1 });
  expect(retried({ ruleset: 'sortie' }).ruleset).toBe('sortie');
  expect(retried({ ruleset: 'original' }).ruleset).toBe('second');
  expect(retried({ ruleset: 'original', source: 'typed' }).ruleset).toBe('original');
});

test('a retry keeps the seed of a daily or typed run, and only theirs', () => {
  const run = { seed: 5, level: 'chill', endless: false };
  expect(retryRunSetup({ ...run, source: 'typed' }, NO_PROGRESS)).toEqual({ ...run, source: 'typed' });
  const daily = { ...run, source: '2026-12-25', seed: seedFromText('2026-12-25') };
  expect(retryRunSetup(daily, NO_PROGRESS)).toEqual(daily);
  expect(retryRunSetup({ ...run, source: 'typed', seedText: 'five' }, NO_PROGRESS).seedText).toBe('five');
  expect(retryRunSetup({ ...run, source: '' }, NO_PROGRESS)).not.toHaveProperty('seed');
});

test('each level, each rung, each level of Sortie, Endless and the daily have a record of their own', () => {
  const runs = [
    [{}, 'Normal'],
    [{ level: 'chill' }, 'Chill'],
    [{ level: 'overload' }, 'Overload'],
    [{ level: 'meltdown' }, 'Meltdown'],
    [{ rung: 1 }, 'Rung 1'],
    [{ rung: 10 }, 'Rung 10'],
    [{ ruleset: 'sortie' }, 'Sortie · Normal'],
    [{ ruleset: 'sortie', level: 'chill' }, 'Sortie · Chill'],
    [{ endless: true }, 'Endless'],
    [{ source: '2026-01-02' }, 'Daily'],
  ];
  for (const [setup, name] of runs) expect(recordName(recordKeyOf(arcade.create({ seed: 1, ...setup })))).toBe(name);
});

test('what a tally unlocks is announced once', () => {
  const before = planned({}, { earned: { crowdControl: '', practice: '' } });
  const after = progressAfter(sampleRunAt('tally', 1), before);
  expect(after.unveiled).toEqual(['volley']);
  expect(progressAfter(sampleRunAt('depot', 1), after)).toEqual({ unveiled: [] });
  expect(progressAfter(sampleRunAt('tally', 1), after).unveiled).toEqual([]);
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
    tally: { ...newTally(), kills: 500 },
  };
  expect(progressAfter(run, NO_PROGRESS)).toBeNull();
  expect(progressAfter(run, NO_PROGRESS, { givenUp: true })).toMatchObject({
    dailyBests: { '2026-03-02': 900 },
    unveiled: ['seaGlass'],
    runs: [{ outcome: 'givenUp', score: 900 }],
  });
});

test('a typed or linked seed plays for a record of its own, one for each level', () => {
  const keyOf = (change) => recordKeyOf({ ...arcade.create({ seed: 7, source: 'typed' }), ...change });
  const keys = [
    {},
    { seed: 8 },
    { level: 'chill' },
    { endless: true },
    { level: 'meltdown', rung: 2 },
    { ruleset: 'original' },
  ].map(keyOf);
  expect(new Set([...keys, ...Object.values(RECORD_KEYS)]).size).toBe(keys.length + 6);
  expect(keyOf({ source: 'linked' })).toBe(keys[0]);
  expect([...keys.slice(2), ...Object.values(RECORD_KEYS)].map(recordName)).toEqual([
    'Seed 7 · Chill',
    'Endless · Seed 7 · Normal',
    'Seed 7 · Rung 2',
    'Seed 7 · Normal · old rules',
    'Chill',
    'Normal',
    'Overload',
    'Meltdown',
    'Endless',
    'Daily',
  ]);
});

test('a saved run is the chosen one only under its own kind, date or seed, and level, and says which it is', () => {
  const choices = [
    [{}, '2026-12-25', 'Run · Normal'],
    [{ level: 'chill' }, '2026-12-25', 'Run · Chill'],
    [{ level: 'meltdown' }, '2026-12-25', 'Run · Meltdown'],
    [{ level: 'meltdown', rung: 1 }, '2026-12-25', 'Run · Rung 1'],
    [{ kind: 'sortie' }, '2026-12-25', 'Sortie · Normal'],
    [{ kind: 'endless' }, '2026-12-25', 'Endless · Normal'],
    [{ kind: 'daily', level: 'chill' }, '2026-12-25', 'Daily 2026-12-25 · Normal'],
    [{ kind: 'daily' }, '2026-12-26', 'Daily 2026-12-26 · Normal'],
    [{ kind: 'typed', typed: ' Red Dwarf!' }, '2026-12-25', 'Seed red dwarf · Normal'],
    [{ kind: 'typed', typed: 'red dwarf', level: 'overload' }, '2026-12-25', 'Seed red dwarf · Overload'],
    [{ kind: 'typed', typed: '???' }, '2026-12-25', 'Seed ??? · Normal'],
    [{ kind: 'typed' }, '2026-12-25', 'Seed 42 · Normal'],
  ];
  const setups = choices.map(([plan, date]) => newRunSetup(planned(plan, rungsWon(0)), date));
  for (const [index, setup] of setups.entries()) {
    const saved = reloaded(arcade.create({ seed: 42, ...setup }));
    expect(setups.filter((chosen) => isRunOfSetup(saved, chosen))).toEqual([setup]);
    expect(meta.describeSave(saved)).toEqual([worldName(saved.world), expect.any(String), choices[index][2]]);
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

test('a result points to the open feat that is nearest, until there is none', () => {
  const nearest = (more) => nearestFeat(planned({}, more));
  expect(nearest({})).toBe('firstLight');
  expect(nearest({ bests: { crowdControl: 400, closeShave: 59 } })).toBe('crowdControl');
  expect(nearest({ bests: { closeShave: 59 }, earned: { crowdControl: '' } })).toBe('closeShave');
  expect(nearest({ earned: Object.fromEntries(FEAT_NAMES.map((feat) => [feat, ''])) })).toBeUndefined();
});
