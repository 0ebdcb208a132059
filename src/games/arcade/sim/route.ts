// The choice of the next world, and which world ends a run.

import { WORLD_NUMBERS, WORLDS } from '@/space/content/worlds';
import { pickDistinct } from '@/engine/sim/dice';
import { rulesetOf } from '../content/rulesets';
import { legsAhead } from './sortie/chart';
import { diceFor, worldsFreedBefore, type ArcadeState } from './state';

const LAST_WORLD = WORLDS.length;

/** How many worlds a run frees to win. */
export function worldCountOf(run: Pick<ArcadeState, 'ruleset'>): number {
  return rulesetOf(run).sortie?.steps.length ?? WORLDS.length;
}

/** Freeing Eclipse ends a run, unless it is Endless. A Sortie ends with its last world, whichever that is. */
export function isLastWorld(run: ArcadeState): boolean {
  if (run.sortie) return worldsFreedBefore(run) + 1 >= worldCountOf(run);
  return run.world === LAST_WORLD && !run.endless;
}

/** Two of the worlds still to be flown, then the one that is left, then Eclipse. Past Eclipse, any two. A Sortie has its chart. */
export function nextWorldChoices(run: ArcadeState): number[] {
  if (run.sortie) return legsAhead(run).map(({ to }) => to);
  const flown = run.reports.map(({ world }) => world);
  const left = flown.includes(LAST_WORLD)
    ? WORLD_NUMBERS.filter((world) => !flown.slice(-3).includes(world))
    : WORLD_NUMBERS.slice(1, -1).filter((world) => !flown.includes(world));
  return left.length > 0 ? pickDistinct(diceFor(run, 'ways'), left, 2) : [LAST_WORLD];
}
