// Bundled into a blank page by stress.ts. The loops take turns, so that all meet the same noise.

import { NO_COMMAND } from '@/space/sim/command';
import { stress, stressScene } from '@/devtools/stress/sim';
import { bareLoop } from './bare-loop';
import { median } from './ranks';

const ROUNDS = 21;
const TICKS = 120;

function millisecondsEach(tick, ticks = TICKS) {
  const start = performance.now();
  for (let count = 0; count < ticks; count++) tick();
  return (performance.now() - start) / ticks;
}

function settledFight(scale) {
  const fight = stress.create({ seed: 1, scale });
  const tick = () => stress.step(fight, NO_COMMAND);
  millisecondsEach(tick, 5 * TICKS);
  return { fight, tick };
}

function timeTicks() {
  const [{ fight, tick }, tenfold] = [settledFight(1), settledFight(10)];
  const bare = bareLoop(fight.flight, stressScene(fight).arenaRadius);
  const rounds = Array.from({ length: ROUNDS }, () => [
    millisecondsEach(tick),
    millisecondsEach(bare),
    millisecondsEach(tenfold.tick, TICKS / 5),
  ]);
  return [0, 1, 2].map((at) => median(rounds.map((times) => times[at])));
}

Object.assign(window, { timeTicks });
