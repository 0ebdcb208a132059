// Measures the arcade: its first world, and the busiest fight that a bot gets into.

import { arcadeBot } from '@/games/arcade/bot/arcade-bot';
import { Recorder } from '@/engine/sim/recorder';
import { arcade } from '@/games/arcade/sim/game';
import { evolutionsOf } from '@/games/arcade/sim/held-cards';
import { measureFrames } from './frames';
import { measureFight, report } from './rig';
import { measureSave } from './save';

/** The novice lets more pile up than the expert, and the top level sends the most. */
const RUNS = [
  ['novice', 'chill', 1],
  ['average', 'normal', 2],
  ['expert', 'meltdown', 3],
];
/** A raider costs a frame about as much as this many shots. */
const SHOTS_PER_RAIDER = 4;
const WINDOW_TICKS = 600;

/** The ten seconds or so in which the sky was fullest, as a replay. */
function busiestOf([skill, level, seed]) {
  const run = arcade.create({ seed, level });
  const [bot, recorder] = [arcadeBot(skill, seed), new Recorder(run)];
  let busiest = { load: 0 };
  let [load, raiders] = [0, 0];
  while (arcade.status(run).outcome === 'playing') {
    const command = bot(run);
    recorder.record(run, command);
    arcade.step(run, command);
    load += run.flight.raiders.length * SHOTS_PER_RAIDER + run.flight.shots.length + run.flight.waves.length;
    raiders = Math.max(raiders, run.flight.raiders.length);
    if (run.tick % WINDOW_TICKS !== 0) continue;
    if (load > busiest.load) busiest = { load, raiders, json: JSON.stringify(run), ...recorder.recent() };
    [load, raiders] = [0, 0];
  }
  return busiest;
}

export async function measureArcade() {
  await measureFight('Arcade, first world', 'arcade', 2000);
  const [{ state, commands, raiders, json }] = RUNS.map(busiestOf).toSorted((a, b) => b.load - a.load);
  report('Busiest arcade fight: most raiders', raiders, '');
  report('Busiest arcade fight: cards taken', state.cards.length, '');
  report('Busiest arcade fight: evolutions', evolutionsOf(state).length, '');
  await measureFrames('Busiest arcade fight', 'arcade', { state, commands });
  const fight = { state, commands, milliseconds: [4, 10] };
  await measureFight('Busiest arcade fight', 'arcade', commands.length / 4, fight);
  await measureFight('The same, zoomed out', 'arcade', commands.length / 4, { ...fight, zoomedOut: true });
  await measureSave('A save of that fight', 'arcade', json);
}
