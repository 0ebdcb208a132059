// Turns a run of format 1 into today's, and back again to check the hash that a replay of format 1 holds.

import * as v from 'valibot';
import type { ArcadeState } from '../../sim/state';
import { StateSchema } from './state';

export const FromVersion1Schema = v.pipe(
  StateSchema,
  v.transform(({ sorties, sortiesSent, sortieTicks, ...run }) => ({
    ...run,
    ruleset: 'original',
    squads: sorties,
    squadsSent: sortiesSent,
    squadTicks: sortieTicks,
    rung: 0,
    counters: {},
    devices: [],
    interrupted: null,
    unsteeredTicks: 0,
    bar: null,
    crowd: null,
    sortie: null,
    ladder: null,
    log: null,
  })),
);

/** The schema drops whatever format 1 did not hold. */
export function asVersion1(run: ArcadeState): unknown {
  const { squads, squadsSent, squadTicks } = run;
  return v.safeParse(StateSchema, { ...run, sorties: squads, sortiesSent: squadsSent, sortieTicks: squadTicks }).output;
}
