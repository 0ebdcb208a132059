// Turns the start screen's choices into a run's setup. `date` is today's, as YYYY-MM-DD.

import * as v from 'valibot';
import type { Setup } from '@/engine/sim/game';
import { SHIP_NAMES } from '@/space/content/ships';
import { CARD_NAMES } from '../content/cards';
import { LADDER } from '../content/levels';
import { isSortie, RunIdentitySchema, SORTIE_RULESET, TYPED_SOURCE } from '../sim/run-identity';
import type { ArcadeState } from '../sim/state';
import { hasWon, highestOpenRung, pendingFeatFor, type ArcadeProgress, type Plan } from './progress';
import { seedFromText, seedToShare } from './seed-text';

/** The chosen ship, if it is unlocked, and the cards that are not. */
export function unlockedSetup(progress: ArcadeProgress): Pick<Setup, 'ship' | 'withheld'> {
  return {
    ship: SHIP_NAMES.find((ship) => ship === progress.plan.ship && !pendingFeatFor(ship, progress)),
    withheld: CARD_NAMES.filter((card) => pendingFeatFor(card, progress)),
  };
}

/** The ladder is climbed by runs of eight worlds, on its own level. */
export function takesRung({ kind, level }: Plan): boolean {
  return level === LADDER.level && (kind === 'run' || kind === 'typed');
}

export function newRunSetup(progress: ArcadeProgress, date: string): Partial<Setup> {
  const { plan } = progress;
  const { kind, level, typed } = plan;
  if (kind === 'daily') return { source: date, seed: seedFromText(date) };
  if (kind === 'sortie') return { ...unlockedSetup(progress), ruleset: SORTIE_RULESET, level };
  const rung = takesRung(plan) ? Math.min(plan.rung, highestOpenRung(progress)) : 0;
  if (kind !== 'typed')
    return { ...unlockedSetup(progress), level, rung, endless: kind === 'endless' && hasWon(progress) };
  const seed = seedFromText(typed);
  return {
    source: TYPED_SOURCE,
    level,
    rung,
    ...(seed === undefined ? {} : { seed, seedText: seedToShare(seed, typed) }),
  };
}

/**
 * Whether a saved run is of the kind, the date or seed, the level and the rung that a setup would start.
 * A run of an earlier ruleset is still the one to continue.
 */
export function isRunOfSetup(head: unknown, setup: Partial<Setup>): boolean {
  if (!v.is(RunIdentitySchema, head)) return false;
  const { source = '', seed, level = 'normal', rung = 0, endless = false } = setup;
  // A seed left to chance matches any run that was not dealt from words.
  const sameSeed = seed === undefined ? head.seedText === undefined : seed === head.seed;
  const sameKind = head.source === source && head.endless === endless && isSortie(head) === isSortie(setup);
  return sameKind && sameSeed && head.level === level && (head.rung ?? 0) === rung;
}

/** A run left to chance is dealt afresh. Any other is the same run again, even a daily one whose day is over. */
export function retryRunSetup(run: ArcadeState, progress: ArcadeProgress): Partial<Setup> {
  const { ruleset, source, seed, seedText, level, rung, endless } = run;
  if (source !== '') return { ruleset, source, seed, seedText, level, rung, endless };
  return { ...unlockedSetup(progress), ...(isSortie(run) && { ruleset }), level, rung, endless };
}
