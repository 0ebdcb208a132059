// The choice of the next world, and which world ends a run.

import { WORLD_NUMBERS, WORLDS } from '@/space/content/worlds';
import { pickDistinct } from '@/engine/sim/dice';
import { rulesetOf } from '../content/rulesets';
import { diceFor, type ArcadeState } from './state';

const LAST_WORLD = WORLDS.length;

/** How many worlds a run frees to win. */
export function worldCountOf(run: Pick<ArcadeState, 'ruleset'>): number {
  return rulesetOf(run).sortie?.worlds ?? WORLDS.length;
}

/** Freeing Eclipse ends a run, unless it is Endless. */
export function isLastWorld({ world, endless }: ArcadeState): boolean {
  return world === LAST_WORLD && !endless;
}

/** Two of the worlds still to be flown, then the one that is left, then Eclipse. Past Eclipse, any two. */
export function nextWorldChoices(run: ArcadeState): number[] {
  const flown = run.reports.map(({ world }) => world);
  const left = flown.includes(LAST_WORLD)
    ? WORLD_NUMBERS.filter((world) => !flown.slice(-3).includes(world))
    : WORLD_NUMBERS.slice(1, -1).filter((world) => !flown.includes(world));
  return left.length > 0 ? pickDistinct(diceFor(run, 'ways'), left, 2) : [LAST_WORLD];
}
