// Has bots play arcade runs, whole or from some wave of some world.

import { arcadeBot, MAX_RUN_TICKS } from '@/games/arcade/bot/arcade-bot';
import { playToEnd } from '@/engine/sim/play-to-end';
import { seconds } from '@/engine/sim/ticks';
import { arcade } from '@/games/arcade/sim/game';
import { refitShip } from '@/games/arcade/sim/flight-setup';
import { talliesOf } from '@/games/arcade/sim/scoring';
import { newTally } from '@/games/arcade/sim/state';
import { taskOf } from '@/games/arcade/sim/tasks';
import { LONG } from '@tests/space/sim/scenario';

/** The time allowed to a test that plays many runs. */
export const LONG_TIMEOUT = { timeout: LONG ? 3_600_000 : 300_000 };

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const shareOf = (runs, holds) => runs.filter(holds).length / runs.length;
export const won = ({ outcome }) => outcome === 'won';

/** The long form prints what it found, which is the table in docs/arcade.md. */
export function playRuns(skill, level, seeds) {
  const runs = seeds.map((seed) => {
    const run = arcade.create({ seed, level });
    const { outcome, ticks } = playToEnd(arcade, run, arcadeBot(skill, seed), () => MAX_RUN_TICKS);
    const damage = talliesOf(run).map(({ damageTaken }) => damageTaken);
    return { seed, outcome, minutes: ticks / seconds(60), route: run.reports.map(({ world }) => world), damage };
  });
  if (LONG) {
    const minutes = runs.filter(won).map((run) => run.minutes.toFixed(1));
    const freed = runs.map(({ route }) => route.length);
    console.info(
      `${skill} on ${level}: ${minutes.length} of ${runs.length} won, in ${minutes.toSorted().join(' ')} min; worlds freed ${freed.toSorted().join('')}; damage by step ${damageByStep(runs).map(Math.round).join(' ')}`,
    );
  }
  return runs;
}

/** The mean over the runs that got to each step. */
export function damageByStep(runs) {
  const steps = Math.max(...runs.map(({ damage }) => damage.length));
  return Array.from({ length: steps }, (_, step) => mean(runs.flatMap(({ damage }) => damage[step] ?? [])));
}

/** Runs that never ended, or were won too soon or too late. */
export function misfits(runs) {
  return runs.filter((run) => run.outcome === 'stuck' || (won(run) && (run.minutes < 20 || run.minutes > 30)));
}

const LONGEST_WAVE_TICKS = seconds(180);

/**
 * The expert flies one wave at the third step of a run, in a ship that is usual there. Its hull is mended on every
 * tick, so that a bot that would have died goes on to show all that the wave costs it.
 */
export function playWave({ world, wave, seed, withheld }) {
  const run = arcade.create({ seed, world });
  Object.assign(run, {
    wave,
    reports: [1, 1].map((flown) => ({ ...newTally(), world: flown, grade: 'A', bonus: 0 })),
    outfit: { ship: 'prospector', owned: { cannon: 3, ion: 2 }, fitted: ['cannon', 'ion'] },
    cards: ['hairTrigger', 'heavyRounds'],
  });
  refitShip(run);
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
