// Turns the start screen's choices into a run's setup, and a run into the progress that the profile keeps.

import { WORLDS } from '@/space/content/worlds';
import { ACHIEVEMENTS, isEarned, isStartingShip, UNLOCKS, type Unlock } from '../content/unlocks';
import type { Setup } from '@/engine/sim/game';
import { hashText } from '@/engine/sim/hash';
import { minBy } from '@/engine/sim/vector';
import { achievementsOf } from '../sim/scoring';
import type { ArcadeState } from '../sim/state';
import type { ArcadeProgress } from './progress-schema';

export const MAX_SEED_CHARACTERS = 24;
const SEED_COUNT = 2 ** 31;
const TYPED_SOURCE = 'typed';
export const LINKED_SOURCE = 'linked';

export function unlockedItemOf(unlock: Unlock): string {
  return 'ship' in unlock ? unlock.ship : unlock.card;
}

/** What still has to be done for a ship or a card, if anything. */
export function pendingUnlockFor(name: string, { feats }: ArcadeProgress): Unlock | undefined {
  return UNLOCKS.find((unlock) => unlockedItemOf(unlock) === name && !isEarned(unlock, feats));
}

/** Of what is still locked, the one that the player has come closest to. */
export function nearestUnlock({ feats }: ArcadeProgress): Unlock | undefined {
  return minBy(UNLOCKS, (unlock) =>
    isEarned(unlock, feats) ? Infinity : -(feats[unlock.achievement] ?? 0) / unlock.goal,
  );
}

export function hasWon({ feats }: ArcadeProgress): boolean {
  return (feats['worlds'] ?? 0) >= WORLDS.length;
}

export function todayIsoDate(): string {
  return new Date().toISOString().slice(0, 'YYYY-MM-DD'.length);
}

export function isDaily({ source }: Pick<ArcadeState, 'source'>): boolean {
  return source !== '' && source !== TYPED_SOURCE && source !== LINKED_SOURCE;
}

/** A seed's letters, without what keyboards and chat apps add: capitals, spaces, quotes, the word itself and invisible marks. */
export function normaliseSeedCharacters(typed: string): string[] {
  const plain = typed
    .normalize('NFKC')
    .replaceAll(/[\p{Cf}\p{Variation_Selector}]/gu, '')
    .replaceAll(/[‘’]/g, "'")
    .replaceAll(/\p{Pd}/gu, '-');
  return Array.from(
    plain
      .replace(/^\s*seed(\s*[:=]|\s)\s*(?=\S)/i, '')
      .replaceAll(/^[\s"'“”„«»(*_`#]+|[\s"'“”«»)*_`.,!?]+$/g, '')
      .replaceAll(/\s+/g, ' ')
      .toLowerCase(),
  );
}

function normaliseSeedText(typed: string): string {
  // Cutting it short may leave a new end to tidy.
  return normaliseSeedCharacters(normaliseSeedCharacters(typed).slice(0, MAX_SEED_CHARACTERS).join('')).join('');
}

/** A whole number is its own seed, with or without thousands separators. Empty text leaves the seed to chance. */
export function seedFromText(typed: string): number | undefined {
  const words = normaliseSeedText(typed);
  if (words === '') return undefined;
  const number = /^(\d+|\d{1,3}([ ,.']\d{3})+)$/.test(words) ? Number(words.replaceAll(/\D/g, '')) : SEED_COUNT;
  return number < SEED_COUNT ? number : Number.parseInt(hashText(words), 16) % SEED_COUNT;
}

/** What to type in order to fly a typed run again. */
export function seedToShare({ seed }: ArcadeState, { plan }: ArcadeProgress): string {
  return seedFromText(plan.typed) === seed ? normaliseSeedText(plan.typed) : String(seed);
}

function unlockedSetup(progress: ArcadeProgress): Partial<Setup> {
  const { ship } = progress.plan;
  return {
    ship: isStartingShip(ship) && !pendingUnlockFor(ship, progress) ? ship : undefined,
    withheld: UNLOCKS.filter((unlock) => 'card' in unlock && !isEarned(unlock, progress.feats)).map(unlockedItemOf),
  };
}

export function newRunSetup(progress: ArcadeProgress, date = todayIsoDate()): Partial<Setup> {
  const { kind, level, typed } = progress.plan;
  if (kind === 'run' || kind === 'endless')
    return { ...unlockedSetup(progress), level, endless: kind === 'endless' && hasWon(progress) };
  const seed = seedFromText(kind === 'daily' ? date : typed);
  return {
    ...(seed === undefined ? {} : { seed }),
    ...(kind === 'daily' ? { source: date } : { source: TYPED_SOURCE, level }),
  };
}

/** The same kind of run again. A typed or linked seed keeps its ruleset, and a daily run moves on at midnight. */
export function retryRunSetup(run: ArcadeState, progress: ArcadeProgress, date = todayIsoDate()): Partial<Setup> {
  const { ruleset, source, seed, level, endless } = run;
  if (source === '') return { ...unlockedSetup(progress), level, endless };
  return isDaily(run)
    ? { source: date, seed: seedFromText(date), level, endless }
    : { ruleset, source, seed, level, endless };
}

export function recordKeyOf(run: Pick<ArcadeState, 'source' | 'level' | 'endless'>): string {
  if (run.endless) return 'arcade-endless';
  if (isDaily(run)) return 'arcade-daily';
  return run.level === 'normal' ? 'arcade' : `arcade-${run.level}`;
}

export function dailyBestOn(date: string, { daily }: ArcadeProgress): number {
  return daily.date === date ? daily.best : 0;
}

/** Achievements are recorded at each tally and at the end. What they unlock is announced until the run moves on. */
export function progressAfter(run: ArcadeState, progress: ArcadeProgress): Partial<ArcadeProgress> | null {
  const over = run.stage === 'won' || run.stage === 'lost';
  if (!over && run.stage !== 'tally') return progress.unveiled.length > 0 ? { unveiled: [] } : null;
  const done = achievementsOf(run);
  const feats = { ...progress.feats };
  for (const name of ACHIEVEMENTS) feats[name] = Math.max(feats[name] ?? 0, done[name]);
  const earned = UNLOCKS.filter((unlock) => isEarned(unlock, feats) && !isEarned(unlock, progress.feats));
  const counts = over && isDaily(run) && !run.endless && run.source >= progress.daily.date;
  const daily = counts
    ? { date: run.source, best: Math.max(run.score, dailyBestOn(run.source, progress)) }
    : progress.daily;
  return { feats, daily, unveiled: earned.map(unlockedItemOf) };
}
