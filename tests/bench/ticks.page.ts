// Bundled into a blank page by bench.ts. The two loops take turns, so that both meet the same noise.

import { NO_COMMAND } from '../../src/flight/command';
import { stress, stressScene } from '../../src/modes/stress/game';
import { bareLoop } from './bare-loop';
import { median } from './ranks';

const ROUNDS = 21;
const TICKS = 120;

function millisecondsEach(tick) {
  const start = performance.now();
  for (let count = 0; count < TICKS; count++) tick();
  return (performance.now() - start) / TICKS;
}

function timeTicks() {
  const fight = stress.create({ seed: 1 });
  const full = () => stress.step(fight, NO_COMMAND);
  for (let round = 0; round < 5; round++) millisecondsEach(full);
  const bare = bareLoop(fight.flight, stressScene(fight).arenaRadius);
  const rounds = Array.from({ length: ROUNDS }, () => [millisecondsEach(full), millisecondsEach(bare)]);
  return { stress: median(rounds.map(([time]) => time)), bare: median(rounds.map(([, time]) => time)) };
}

Object.assign(window, { timeTicks });
