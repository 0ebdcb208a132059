// The feats and what they unlock, and that no run is counted twice or lost.

import * as fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { StoredProfileSchema } from '@/engine/save/profile';
import { BESTIARY } from '@/games/arcade/content/bestiary';
import { CARD_NAMES, CARDS, EVOLUTION_NAMES } from '@/games/arcade/content/cards';
import { BUILDS } from '@/games/arcade/content/cards/card';
import { FEAT_NAMES, FEATS, rewardNameOf } from '@/games/arcade/content/feats';
import { LIVERY_NAMES } from '@/games/arcade/content/liveries';
import { LIVERIES } from '@/games/arcade/view/liveries';
import { RULESETS } from '@/games/arcade/content/rulesets';
import { progressToward, progressWithRun } from '@/games/arcade/save/logbook';
import { ARCADE_PROGRESS_FORMAT } from '@/games/arcade/save/merge-progress';
import {
  arcadeProgress,
  ArcadeProgressSchema,
  hasWon,
  highestOpenRung,
  liveryWorn,
  MAX_DAILIES,
  pendingFeatFor,
} from '@/games/arcade/save/progress';
import { careerKills, HISTORY_LENGTH, runsFlown } from '@/games/arcade/save/run-history';
import { unlockedSetup } from '@/games/arcade/save/run-setup';
import { arcade } from '@/games/arcade/sim/game';
import { newWaveLog } from '@/games/arcade/sim/run-log/state';
import { newTally } from '@/games/arcade/sim/state';
import { continueAsEndless } from '@/games/arcade/sim/world-travel';
import { FLAGSHIPS } from '@/space/content/flagships';
import { RAIDERS } from '@/space/content/raiders';
import { SHIP_NAMES } from '@/space/content/ships';
import { ELITE_ABILITIES } from '@/space/sim/state';
import { readJson } from '@tests/golden/fixture-loader';
import { SEEDED } from '@tests/space/sim/scenario';
import { WORLD } from './run-scenario';

const NEW_PILOT = v.parse(ArcadeProgressSchema, {});
const REWARDS = FEAT_NAMES.map(rewardNameOf);
const merge = (mine, theirs) => ARCADE_PROGRESS_FORMAT.merge(mine, theirs);
const stored = (progress) => v.parse(ArcadeProgressSchema, JSON.parse(JSON.stringify(progress)));
const fly = (runs, from = NEW_PILOT) => runs.reduce((progress, run) => progressWithRun(run, progress), from);
const tableOf = (keys, value) => Object.fromEntries(keys.map((key) => [key, value]));
const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index);
const reportsOf = (count, more = {}) =>
  range(0, count).map((index) => ({ ...newTally(), world: (index % 8) + 1, grade: 'C', bonus: 0, ...more }));

const START = arcade.create({ seed: 0 });
const lostRun = (seed, chasers = 1, more = {}) => ({
  ...START,
  seed,
  stage: 'lost',
  score: chasers,
  log: { ...START.log, kills: { chaser: chasers } },
  ...more,
});

/** A win that has done all that any feat asks of one run. */
function perfectRun(seed, setup = {}) {
  const run = arcade.create({ seed, ...setup });
  const worlds = run.sortie ? 3 : run.endless ? 12 : 8;
  const tally = { kills: 1000, longestStreak: 99, deepestChain: 3, nearMisses: 99, taskDone: true, grade: 'S' };
  const wave = { ...newWaveLog(), won: true, openings: 3, partsBroken: 6, cliffHits: 1, lowestHullPercent: 5 };
  const plain = CARD_NAMES.filter((card) => !CARDS[card].evolves);
  const evolutions = range(0, 3).map((index) => EVOLUTION_NAMES[(3 * seed + index) % EVOLUTION_NAMES.length]);
  Object.assign(run, {
    stage: 'won',
    reports: reportsOf(worlds, tally),
    cards: [...plain, ...plain, ...plain, ...evolutions],
  });
  Object.assign(run.log, {
    kills: tableOf(Object.values(BESTIARY).flat(), 330),
    deeds: { ...tableOf(Object.keys(run.log.deeds), 99), redeals: 0, purchases: 0 },
    task: tableOf(Object.keys(WORLD), wave),
    flagship: tableOf(Object.keys(WORLD), wave),
  });
  return run;
}

describe('the feats', () => {
  test('are 60, and each unlocks a thing of its own: 30 cards, 5 ships and every livery but the standard', () => {
    const names = [...CARD_NAMES, ...SHIP_NAMES, ...LIVERY_NAMES];
    expect([new Set(REWARDS).size, new Set(names).size]).toEqual([60, names.length]);
    const locked = (all) => all.filter((name) => pendingFeatFor(name, NEW_PILOT)).length;
    expect([CARD_NAMES, SHIP_NAMES, LIVERY_NAMES].map(locked)).toEqual([30, 5, LIVERY_NAMES.length - 1]);
  });

  test('leave a new pilot 50 cards, with plain boons, of all eight builds, and 10 pairs or more', () => {
    const { withheld } = unlockedSetup(NEW_PILOT);
    const pool = CARD_NAMES.filter((card) => !CARDS[card].evolves && !withheld.includes(card));
    expect(pool).toHaveLength(50);
    for (const build of BUILDS) {
      const cards = pool.filter((card) => CARDS[card].build === build);
      expect([cards.length >= 4, cards.some((card) => CARDS[card].plain)], build).toEqual([true, true]);
    }
    const pairs = EVOLUTION_NAMES.filter((card) =>
      Object.values(CARDS[card].evolves).every((half) => pool.includes(half)),
    );
    expect(pairs.length).toBeGreaterThanOrEqual(10);
  });

  test('give a first world one, and the best possible first run no more than six, however often it is counted', () => {
    expect(fly([lostRun(1, 0, { reports: reportsOf(1) })]).unveiled).toEqual(['volley']);
    const daily = perfectRun(1, { source: '2026-12-25' });
    expect(Object.keys(fly([daily, daily, continueAsEndless(daily)]).earned)).toHaveLength(6);
  });

  test('do not count what a run did before they opened, unless all runs count', () => {
    const progress = fly([perfectRun(1), lostRun(2)]);
    expect([progressToward('threeLamps', progress), progressToward('hatTrick', progress)]).toEqual([0, 1]);
    expect(progressToward('threeLamps', fly([lostRun(3, 0, { reports: reportsOf(2) })], progress))).toBe(2);
  });

  test('can all be earned, and take perfect runs of the ladder, the dailies and Sorties, 20 or more', () => {
    const setups = [
      ...range(1, 8).map((day) => ({ source: `2026-12-0${day}` })),
      ...range(0, 11).map((rung) => ({ level: 'meltdown', rung, ship: SHIP_NAMES[rung % 6], endless: rung === 0 })),
      ...range(0, 4).map(() => ({ ruleset: 'sortie', level: 'overload' })),
    ];
    const runs = setups.map((setup, index) => perfectRun(index + 1, setup));
    const progress = stored(fly(runs));
    expect(FEAT_NAMES.filter((feat) => !(feat in progress.earned))).toEqual([]);
    expect([unlockedSetup(progress).withheld, highestOpenRung(progress)]).toEqual([[], 10]);
    // No run is of two of the three kinds, and none of a kind can be spared.
    for (const spared of [0, 12, 21])
      expect(Object.keys(fly(runs.toSpliced(spared, 1)).earned).length).toBeLessThan(60);
  });

  test('count a Sortie’s win as no win of a run', () => {
    const progress = fly([perfectRun(1, { ruleset: 'sortie', level: 'meltdown' })]);
    expect([progress.runs[0].outcome, hasWon(progress), highestOpenRung(progress)]).toEqual(['won', false, 0]);
  });
});

test('the bestiary lists every raider, elite trick and flagship', () => {
  const all = [...Object.keys(RAIDERS), ...ELITE_ABILITIES, ...Object.keys(FLAGSHIPS)];
  expect(new Set(Object.values(BESTIARY).flat())).toEqual(new Set(all));
  expect(FEATS.naturalist.goal).toBe(all.length);
});

test('a livery is worn only once it is unlocked, and none has a raider’s red', () => {
  const chosen = { ...NEW_PILOT, livery: 'seaGlass' };
  const pilots = [chosen, { ...chosen, earned: { crowdControl: '' } }, { ...chosen, livery: 'constructor' }];
  expect(pilots.map(liveryWorn)).toEqual(['standard', 'seaGlass', 'standard']);
  const colours = Object.values(LIVERIES).flatMap(Object.values);
  expect(colours.filter(([red, green, blue]) => red > 1.3 * green && red > blue)).toEqual([]);
});

describe('a profile of the first release', () => {
  const profileWith = (feats) => {
    const { profile } = readJson('late-player/expected');
    return arcadeProgress.read(v.parse(StoredProfileSchema(1), { ...profile, feats }));
  };
  const unlocked = (progress) => REWARDS.filter((reward) => !pendingFeatFor(reward, progress)).toSorted();

  test.each([
    [{}, ''],
    [{ worlds: 2, streak: 29, chain: 1, nearMisses: 59, overload: 3 }, 'courier volley'],
    [{ worlds: 7, streak: 30 }, 'bloodMoney courier hotStreak prospector secondWind volley'],
    [{ chain: 2, nearMisses: 60, perfect: 1, overload: 4 }, 'graze gunship implosion mirror'],
    [{ worlds: 8 }, 'bloodMoney courier interceptor prospector secondWind volley'],
  ])('with %o keeps what it had unlocked, and Endless if it had won', (feats, rewards) => {
    const progress = stored(fly([lostRun(1)], profileWith(feats)));
    expect([unlocked(progress).join(' '), hasWon(progress)]).toEqual([rewards, feats.worlds === 8]);
  });

  test('keeps every card that was never locked', () => {
    const { cardPool } = RULESETS.original;
    const { withheld } = unlockedSetup(profileWith({ worlds: 8, streak: 30, chain: 2, nearMisses: 60, perfect: 1 }));
    expect(cardPool.filter((card) => withheld.includes(card))).toEqual([]);
  });

  test('has its saved run counted for what its reports show', () => {
    const run = { ...arcade.create({ seed: 1, ruleset: 'original' }), stage: 'tally', reports: reportsOf(1) };
    const progress = fly([run, { ...run, stage: 'lost', score: 5, reports: reportsOf(2) }]);
    expect([runsFlown(progress), careerKills(progress)]).toEqual([1, { tollkeeper: 1, breakwater: 1 }]);
    expect(progress.earned).toHaveProperty('firstLight');
  });
});

describe('the history', () => {
  test('has one entry for a run that is tallied, given up, brought back and lost, in whatever order those are seen', () => {
    const [tally, fight, lost] = [lostRun(1, 5, { stage: 'tally' }), lostRun(1, 7, { stage: 'fight' }), lostRun(1, 9)];
    const givenUp = progressWithRun(fight, fly([tally, tally]), { givenUp: true });
    expect(givenUp.runs).toMatchObject([{ outcome: 'givenUp', score: 7 }]);
    const progress = fly([lost, tally], givenUp);
    expect([progress.runs, careerKills(progress)]).toMatchObject([[{ outcome: 'lost', score: 9 }], { chaser: 9 }]);
  });

  test('keeps a win that goes on into Endless as one run, and as a win', () => {
    const won = lostRun(1, 5, { stage: 'won', reports: reportsOf(8), cards: ['halo', 'leech', 'halo'] });
    const fallen = { ...continueAsEndless(won), stage: 'lost', score: 50, log: lostRun(1, 8).log };
    const { runs } = fly([won, fallen]);
    expect(runs).toMatchObject([{ outcome: 'won', endless: true, score: 50, kills: { chaser: 8 } }]);
    expect(runs[0].cards).toEqual({ halo: 2, leech: 1 });
  });

  test('lists the last 50 runs, latest first even if the clock is put back, and keeps the kills of all', () => {
    const progress = range(0, 70).reduce(
      (sofar, seed) => progressWithRun(lostRun(seed), sofar, { time: 999 - seed }),
      NEW_PILOT,
    );
    expect(progress.runs.map(({ seed }) => seed)).toEqual(range(70 - HISTORY_LENGTH, 70).toReversed());
    for (const after of [progress, fly([lostRun(0)], progress)])
      expect([runsFlown(after), careerKills(stored(after))]).toEqual([70, { chaser: 70 }]);
  });
});

describe('a merge', () => {
  const flown = (seeds, from) =>
    seeds.reduce((sofar, seed) => progressWithRun(lostRun(seed), sofar, { time: seed }), from);

  test('of two devices that share a past counts each run once, and a second time changes nothing', () => {
    const lengths = fc.tuple(fc.nat(70), fc.nat(70), fc.nat(HISTORY_LENGTH));
    const counts = fc.property(lengths, fc.boolean(), ([shared, here, there], swapped) => {
      const past = flown(range(0, shared), NEW_PILOT);
      const sides = [
        flown(range(100, 100 + here), past),
        flown(
          range(130, 130 + there).map((seed) => seed + 0.5),
          past,
        ),
      ];
      const [mine, theirs] = swapped ? sides.toReversed() : sides;
      const merged = stored(merge(mine, theirs));
      expect([runsFlown(merged), careerKills(merged).chaser ?? 0]).toEqual([
        shared + here + there,
        shared + here + there,
      ]);
      for (const again of [theirs, mine, merged]) expect(merge(merged, again)).toEqual(merged);
    });
    fc.assert(counts, { ...SEEDED, numRuns: 25 });
  });

  test('of two long histories with nothing in common adds them up', () => {
    const [mine, theirs] = [0, 100].map((first) => flown(range(first, first + 60), NEW_PILOT));
    expect(careerKills(merge(merge(mine, theirs), theirs))).toEqual({ chaser: 120 });
  });

  test('keeps the feats and the ladder of both, this device’s choices, and awards what they come to together', () => {
    const dailies = (...days) => days.map((day) => perfectRun(day, { source: `2026-12-0${day}` }));
    const mine = { ...fly(dailies(1, 2)), livery: 'cobalt' };
    const theirs = fly([...dailies(3), perfectRun(4, { level: 'meltdown' }), perfectRun(5, { rung: 1 })]);
    const merged = merge(mine, theirs);
    const earned = [...new Set([mine, theirs].flatMap((side) => Object.keys(side.earned)))];
    expect([earned.includes('regular'), highestOpenRung(merged), merged.livery]).toEqual([false, 2, 'cobalt']);
    expect(Object.keys(merged.earned)).toEqual(expect.arrayContaining([...earned, 'regular']));
  });

  test('with a file that is at a limit can still be read, with all that this device had', () => {
    const mine = fly([lostRun(1, 5, { source: '2026-12-25' })]);
    const theirs = stored({
      dailyBests: tableOf(
        range(0, MAX_DAILIES).map((day) => `day ${day}`),
        1,
      ),
    });
    expect(stored(merge(mine, theirs)).dailyBests).toHaveProperty(['2026-12-25'], 5);
    expect(v.is(ArcadeProgressSchema, { dailyBests: { ...theirs.dailyBests, more: 1 } })).toBe(false);
  });
});
