// Has bots play arcade runs, whole or from some wave of some world, and measures them.

import * as v from 'valibot';
import { expect } from 'vitest';
import { seconds } from '@/engine/sim/ticks';
import { arcadeBot, MAX_RUN_TICKS } from '@/games/arcade/bot/arcade-bot';
import { progressWithRun } from '@/games/arcade/save/logbook';
import { ArcadeProgressSchema } from '@/games/arcade/save/progress';
import { unlockedSetup } from '@/games/arcade/save/run-setup';
import { arcade } from '@/games/arcade/sim/game';
import { evolutionsOf } from '@/games/arcade/sim/held-cards';
import { talliesOf } from '@/games/arcade/sim/scoring';
import { difficultyStepOf, isFlightFrozen } from '@/games/arcade/sim/state';
import { taskOf } from '@/games/arcade/sim/tasks';
import { createScreenCounter } from '@tests/games/arcade/on-screen';
import { runAt } from '@tests/games/arcade/run-scenario';
import { LONG } from '@tests/space/sim/scenario';

/** The time allowed to a test that plays many runs. */
export const LONG_TIMEOUT = { timeout: LONG ? 7_200_000 : 600_000 };

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const shareOf = (runs, holds) => runs.filter(holds).length / runs.length;
export const won = ({ outcome }) => outcome === 'won';

const NEW_PILOT = v.parse(ArcadeProgressSchema, {});
/** The cards of a pilot who has unlocked nothing. Any other run has them all. */
export const FIRST_RUN = unlockedSetup(NEW_PILOT);

/** If the run is `watched`, `onScreen` has a list for each step, of the raiders in view on each tick flown. */
function playRun({ skill, without, watched, ...setup }, seed) {
  const run = arcade.create({ seed, ...setup });
  const [bot, countOnScreen] = [arcadeBot(skill, seed, without), createScreenCounter()];
  const [onScreen, handSeconds] = [[], []];
  while (arcade.status(run).outcome === 'playing' && run.tick < MAX_RUN_TICKS) {
    const [flying, sinceHand] = [!isFlightFrozen(run) && run.stage !== 'finale', run.bar.ticks];
    arcade.step(run, bot(run));
    if (flying && watched) (onScreen[difficultyStepOf(run)] ??= []).push(countOnScreen(run));
    if (flying && run.stage === 'cards') handSeconds.push(sinceHand / seconds(1));
  }
  return {
    seed,
    outcome: arcade.status(run).outcome,
    minutes: run.tick / seconds(60),
    route: run.reports.map(({ world }) => world),
    damage: talliesOf(run).map(({ damageTaken }) => damageTaken),
    evolutions: evolutionsOf(run),
    feats: Object.keys(progressWithRun(run, NEW_PILOT).earned).length,
    onScreen,
    handSeconds,
  };
}

/** The long form prints what it finds, which makes the tables in docs/arcade.md. */
export function report(subject, figures) {
  if (LONG)
    console.info(
      `${subject}: ${JSON.stringify(figures, (_, value) => (typeof value === 'number' ? Number(value.toFixed(3)) : value))}`,
    );
}

export const rangeOf = (values) => [Math.min(...values), Math.max(...values)];

export function playRuns({ withheld, watched, ...trial }, seeds) {
  const runs = seeds.map((seed) => playRun({ withheld, watched, ...trial }, seed));
  const wins = runs.filter(won);
  report(`${Object.values(trial).join(' ')}${withheld ? ', a first run' : ''}`, {
    won: `${wins.length} of ${runs.length}`,
    minutes: rangeOf(wins.map(({ minutes }) => minutes)),
    evolutions: rangeOf(wins.map(({ evolutions }) => evolutions.length)),
    feats: rangeOf(runs.map(({ feats }) => feats)),
    secondsToAHand: mean(runs.flatMap(({ handSeconds }) => handSeconds)),
    worldsFreed: runs
      .map(({ route }) => route.length)
      .toSorted((a, b) => a - b)
      .join(''),
  });
  return runs;
}

export function expectWithin(value, [least, most]) {
  expect(value).toBeGreaterThanOrEqual(least);
  expect(value).toBeLessThanOrEqual(most);
}

/** Runs that never ended, or were won too soon, too late or with too few evolutions. */
export function misfits(runs, { minutes: [least, most], evolutions } = { minutes: [20, 30], evolutions: 2 }) {
  const isAmiss = (run) => run.minutes < least || run.minutes > most || run.evolutions.length < evolutions;
  return runs
    .filter((run) => run.outcome === 'playing' || (won(run) && isAmiss(run)))
    .map(({ seed, outcome, minutes, evolutions: held }) => ({ seed, outcome, minutes, held }));
}

const LONGEST_WAVE_TICKS = seconds(180);
const thrice = (card) => [card, card, card];

/**
 * The expert flies one wave at the third step of a run, in its crowd, with a build that is usual there and takes no more
 * cards. Its hull is mended on every tick, so that a bot that would have died goes on to show all that the wave costs it.
 */
export function playWave({ world, wave, seed, withheld }) {
  const cards = [
    ...thrice('tailGunner'),
    'ricochet',
    'carousel',
    'orbiters',
    'orbiters',
    'hairTrigger',
    'bulkheads',
    'mortar',
  ];
  const run = runAt({ seed, world, step: 2, cards, guns: { cannon: 2, ion: 2 }, quiet: false });
  Object.assign(run, { wave, bar: null });
  const bot = arcadeBot('expert', seed, withheld);
  const { player } = run.flight;
  while (run.wave === wave && run.stage !== 'gather' && run.stage !== 'lost' && run.tick < LONGEST_WAVE_TICKS) {
    player.hull = player.maxHull;
    arcade.step(run, bot(run));
  }
  // A task that ran out of time counts for as long as it would have taken at that rate.
  const stretch = wave === 'task' ? taskOf(run).goalCount / Math.max(1, run.task.done) : 1;
  return { seconds: (run.tick / seconds(1)) * stretch, damage: run.tally.damageTaken };
}
