// The arcade's score and grades.

import { expect, test } from 'vitest';
import { RAIDERS } from '@/space/content/raiders';
import { DIFFICULTY_LEVELS } from '@/games/arcade/content/difficulty';
import { measureRun } from '@/games/arcade/save/feat-measures';
import { LEVEL_NAMES } from '@/engine/sim/game';
import { addShot } from '@/space/sim/shots';
import { scoreEvent, gradeWorld } from '@/games/arcade/sim/scoring';
import { newTally } from '@/games/arcade/sim/state';
import { arena, playing, runAt, winUntil } from './run-scenario';
import { dummyAt, lost, rockAt, seconds } from '@tests/space/sim/scenario';

const { points } = RAIDERS.chaser;

test('a kill scores its points times the combo, more in a chain, and a hit ends the combo', () => {
  const { run, rules, player } = arena();
  const context = { run, flight: { rules }, events: [] };
  const kill = (depth) => {
    scoreEvent(context, { type: 'kill', target: { kind: 'raider', model: 'chaser' }, cause: 'shot', depth });
    return context.events.at(-1).points / points;
  };
  expect([0, 0, 0, 0, 0, 1, 3].map(kill)).toEqual([1, 1, 1, 1, 2, 3, 5]);
  scoreEvent(context, { type: 'hit', target: player, damage: 5 });
  expect(kill(0)).toBe(1);
});

test.each(LEVEL_NAMES)('on %s a chain kill scores 1 + 0.5 times its depth, times the level’s share', (level) => {
  const { run, fly, events } = arena(
    [0, 1, 2, 3].map((link) => dummyAt(285 + link * 145, 0, 5)),
    { level },
  );
  fly({ pulse: true }, seconds(4));
  expect(events('score').map((score) => score.points)).toEqual(
    [1, 1.5, 2, 2.5].map((times) => Math.round(points * times * DIFFICULTY_LEVELS[level].score)),
  );
  expect([measureRun('dominoes', run), measureRun('untouchable', run)]).toEqual([3, 4]);
});

test('the pulse and its chains break ore', () => {
  const things = { near: rockAt('ore', -90, 0, 20), link: dummyAt(285, 0, 5), far: rockAt('ore', 380, 0, 20) };
  const { near, far, fly, events } = arena(things);
  fly({ pulse: true }, seconds(2));
  expect([near, far].map((rock) => [lost(rock) === rock.maxHull, events('kill', rock)[0].cause])).toEqual([
    [true, 'pulse'],
    [true, 'chain'],
  ]);
});

test('a dying ship’s blast hurts the player beside it', () => {
  const { player, fly, events } = arena([dummyAt(0, 60, 5)], { guns: { cannon: 1 } });
  fly({}, seconds(1));
  expect(events('hit', player).map(({ cause }) => cause)).toEqual(['blast']);
});

test.each([
  ['skims the ship', 36, 'raider', 1],
  ['hits it', 10, 'raider', 0],
  ['passes wide', 90, 'raider', 0],
  ['is the player’s own', 36, 'player', 0],
])('a shot that %s, %i m off its middle, from a %s, is %i near misses', (_, y, kind, count) => {
  for (const speed of [260, 1300]) {
    const { run, state, fly } = arena();
    addShot({ state }, { id: 0, kind }, { ...RAIDERS.shooter.gun, speed }, { x: -150, y, direction: 0 });
    fly({}, seconds(1.5));
    expect([run.tally.nearMisses, Math.sign(run.score)]).toEqual([count, count]);
  }
});

function graded(changes) {
  const run = runAt();
  run.tally = { ...newTally(), taskDone: true, ...changes };
  gradeWorld(run);
  expect(run.score).toBe(run.reports[0].bonus);
  return run.reports[0];
}

test.each(['damageTaken', 'ticks'])('the grade and its bonus fall through S, A, B and C as %s rises', (field) => {
  const reports = Array.from({ length: 40 }, (_, index) =>
    graded({ [field]: index * (field === 'ticks' ? seconds(12) : 30) }),
  );
  const bonuses = reports.map(({ bonus }) => bonus);
  expect([...new Set(reports.map(({ grade }) => grade))]).toEqual(['S', 'A', 'B', 'C']);
  expect([bonuses, new Set(bonuses).size]).toEqual([bonuses.toSorted((a, b) => b - a), 4]);
});

test('a task left undone holds the grade to B', () => {
  expect(graded({ taskDone: false }).grade).toBe('B');
});

test('feats count each world once, at every stage', () => {
  const game = playing(runAt());
  game.run.tally.nearMisses = 7;
  const counts = ['homing', 'tally', 'depot', 'route', 'fight'].map((stage) => {
    const { run } = winUntil(game, stage);
    return ['threeLamps', 'closeShave', 'intoTheRed'].map((feat) => measureRun(feat, run));
  });
  expect(counts).toEqual([
    [0, 7, 0],
    [1, 7, 0],
    [1, 7, 0],
    [1, 7, 0],
    [1, 7, 0],
  ]);
});
