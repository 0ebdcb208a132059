import * as v from 'valibot';
import { ARENAS } from '../content/arenas';
import { STAGES, WAVE_TASKS, type ArcadeState } from '../modes/arcade/state';
import { count } from './figures';
import { FLIGHT } from './flight';

export const ARCADE: v.GenericSchema<unknown, ArcadeState> = v.object({
  world: v.pipe(count, v.minValue(1), v.maxValue(ARENAS.length)),
  flight: FLIGHT,
  task: v.picklist(WAVE_TASKS),
  stage: v.picklist(STAGES),
  stageTicks: count,
  squadsSent: count,
  squadTicks: count,
  lodeIds: v.array(count),
  score: count,
  streak: count,
  tally: v.object({ kills: count, longestStreak: count, deepestChain: count, damageTaken: v.number() }),
});
