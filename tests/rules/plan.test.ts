// The start screen's choices, and what the profile keeps of a run.

import * as v from 'valibot';
import { expect, test } from 'vitest';
import { runAt } from '../../src/app/probe/arcade-states';
import { CARD_NAMES } from '../../src/content/cards';
import { TapGuard } from '../../src/input/tap-guard';
import { report } from '../../src/modes/arcade/scoring';
import { newTally } from '../../src/modes/arcade/state';
import { NEW_PROFILE, PROFILE } from '../../src/saves/profile';
import { faceOf } from '../../src/ui/arcade/card-looks';
import { verdictOn } from '../../src/ui/arcade/grading';
import {
  nearestUnlock,
  recordKeyOf,
  remember,
  seedOf,
  seedToShare,
  setupAgain,
  setupOf,
} from '../../src/ui/arcade/plan';
import { adviceAfter } from '../../src/ui/arcade/stories';
import { seconds } from './scenario';

const planned = (plan, feats = {}) => ({ ...NEW_PROFILE, feats, plan: { ...NEW_PROFILE.plan, ...plan } });

test('a seed is the same however it was typed or pasted', () => {
  for (const typed of [
    ' Red Dwarf\n',
    'RED\u00a0 DWARF',
    '“red dwarf”',
    '\ufeffred dwarf.',
    'ｒｅｄ dwarf',
    'Seed: red dwarf',
    '«red dwarf»',
    '*red dwarf*!',
  ])
    expect(seedOf(typed), typed).toBe(seedOf('red dwarf'));
  for (const typed of [
    '1234567',
    '1,234,567',
    '1 234 567',
    '#1234567 ',
    '１２３４５６７',
    'Seed 1234567',
    '`1234567`,',
  ])
    expect(seedOf(typed), typed).toBe(1234567);
  expect(seedOf('cafe\u0301')).toBe(seedOf('CAFÉ'));
  expect(seedOf(`${'x'.repeat(24)}y`)).toBe(seedOf('x'.repeat(24)));
  expect(seedOf('  ')).toBeUndefined();
  const seeds = ['0', '1', '-1', '1.5', '15', '9'.repeat(24), '🚀', 'red dwarf', 'reddwarf'].map(seedOf);
  expect(new Set(seeds).size).toBe(seeds.length);
  expect(seeds.every((seed) => Number.isInteger(seed) && seed >= 0 && seed < 2 ** 31)).toBe(true);
});

test('the seed that a result shows gives the same run', () => {
  for (const [typed, seed] of [
    ['The Quick Brown Fox Ran. On', seedOf('The Quick Brown Fox Ran. On')],
    ['', 77],
    ['changed since', 78],
  ])
    expect(seedOf(seedToShare({ seed }, planned({ typed })))).toBe(seed);
});

test('what is locked cannot be started with', () => {
  const plan = { kind: 'endless', ship: 'interceptor' };
  expect(setupOf(planned(plan))).toMatchObject({
    ship: undefined,
    endless: false,
    withheld: expect.arrayContaining(['volley']),
  });
  const setup = setupOf(planned(plan, { worlds: 8 }));
  expect(setup).toMatchObject({ ship: 'interceptor', endless: true });
  expect(setup.withheld.toSorted()).toEqual(['graze', 'hotStreak', 'implosion', 'mirror']);
});

test('a retry keeps the seed of a daily or typed run, and only theirs', () => {
  const run = { seed: 5, level: 'chill', endless: false };
  expect(setupAgain({ ...run, source: 'typed' }, NEW_PROFILE)).toEqual({ ...run, source: 'typed' });
  const daily = { ...run, source: '2026-12-25', seed: seedOf('2026-12-25') };
  expect(setupAgain(daily, NEW_PROFILE, '2026-12-25')).toEqual(daily);
  expect(setupAgain(daily, NEW_PROFILE, '2026-12-26')).toMatchObject({
    source: '2026-12-26',
    seed: seedOf('2026-12-26'),
  });
  expect(setupAgain({ ...run, source: '' }, NEW_PROFILE)).not.toHaveProperty('seed');
});

test('each level, Endless and the daily have a record of their own', () => {
  const runs = [{}, { level: 'chill' }, { level: 'overload' }, { endless: true }, { source: '2026-01-02' }];
  expect(new Set(runs.map((run) => recordKeyOf({ source: '', level: 'normal', ...run }))).size).toBe(5);
});

test('feats only rise, and what they unlock is announced once', () => {
  const before = planned({}, { worlds: 1, streak: 500, nearMisses: 60, perfect: 1 });
  const after = { ...before, ...remember(runAt('tally', 2), before) };
  expect(after).toMatchObject({ feats: { worlds: 2, streak: 500 }, unveiled: ['courier'] });
  expect(remember(runAt('depot', 2), after)).toEqual({ unveiled: [] });
  expect(remember(runAt('lost', 3), after).unveiled).toEqual([]);
});

test('a day’s best gives way to a higher score or a later day, and never to an earlier one', () => {
  const profile = { ...NEW_PROFILE, daily: { date: '2026-03-02', best: 50 } };
  const after = (source, score) => remember({ ...runAt('lost', 1), source, score }, profile).daily;
  expect([after('2026-03-02', 40), after('2026-03-01', 90), after('typed', 90)]).toEqual([
    profile.daily,
    profile.daily,
    profile.daily,
  ]);
  expect([after('2026-03-02', 60).best, after('2026-03-03', 10).best]).toEqual([60, 10]);
});

test('a profile from before the arcade’s choices still opens', () => {
  const old = { sound: true, autoPulse: false, minimap: true, effects: 'full', zoom: 1, records: {} };
  expect(v.parse(PROFILE, old)).toEqual(NEW_PROFILE);
});

test('the tally names only what held the grade down', () => {
  const faultsOf = (flaws) => {
    const run = { ...runAt('homing', 1), tally: { ...newTally(), taskDone: true, ...flaws } };
    report(run);
    return verdictOn(run, run.reports[0]).faults;
  };
  expect(faultsOf({})).toEqual([]);
  expect(faultsOf({ taskDone: false })).toEqual(['taskDone']);
  expect(faultsOf({ taskDone: false, damageTaken: 1e5, ticks: seconds(2000) })).toEqual(['damageTaken', 'ticks']);
});

test('the advice after a loss fits what did it', () => {
  const run = runAt('lost', 3);
  expect(adviceAfter(run, 'fall')).toContain('cliff');
  expect(adviceAfter(run, 'shot')).toContain('repair kit');
  run.flight.kit.supplies.repair = 0;
  expect(adviceAfter(run, 'ram')).toContain('dodge as it charges');
  expect(adviceAfter({ ...run, wave: 'assault' }, 'ram')).toContain('rammed');
});

test('every card has an icon of its own', () => {
  expect(new Set(CARD_NAMES.map((card) => faceOf(card).picture)).size).toBe(CARD_NAMES.length);
});

test('a guard lets a double tap go by, and after a surprise it outlasts the tapping', () => {
  let now = 0;
  const guard = new TapGuard(() => now);
  const tapsAt = (...times) => times.map((time) => ((now = time), guard.stops()));
  guard.raise();
  expect(tapsAt(250, 500)).toEqual([true, false]);
  guard.surprise();
  expect(tapsAt(800, 1100, 1400, 1700, 2200)).toEqual([true, true, true, true, false]);
});

test('a result points to the unlock that is nearest, until there is none', () => {
  const nearest = (feats) => nearestUnlock({ ...NEW_PROFILE, feats });
  expect(nearest({})).toMatchObject({ card: 'volley' });
  expect(nearest({ worlds: 1, nearMisses: 50 })).toMatchObject({ card: 'graze' });
  expect(nearest({ worlds: 8, streak: 30, chain: 2, nearMisses: 60, perfect: 1, overload: 4 })).toBeUndefined();
});
