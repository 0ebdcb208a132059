// From the choices on the start screen to a run, and from a run to what the profile keeps of it.

import { WORLDS } from '../../content/worlds';
import { FEATS, isEarned, isStartingShip, UNLOCKS, type Unlock } from '../../content/unlocks';
import type { Setup } from '../../core/game';
import { hashText } from '../../core/hash';
import { leastBy } from '../../core/vector';
import { featsOf } from '../../modes/arcade/scoring';
import type { ArcadeState } from '../../modes/arcade/state';
import type { Profile } from '../../saves/profile';

export const SEED_CHARACTERS = 24;
const SEEDS = 2 ** 31;
const TYPED = 'typed';
export const LINKED = 'linked';

export function prizeOf(unlock: Unlock): string {
  return 'ship' in unlock ? unlock.ship : unlock.card;
}

/** What still has to be done for a ship or a card, if anything. */
export function lockOn(name: string, { feats }: Profile): Unlock | undefined {
  return UNLOCKS.find((unlock) => prizeOf(unlock) === name && !isEarned(unlock, feats));
}

/** Of what is still locked, the one that the player has come closest to. */
export function nearestUnlock({ feats }: Profile): Unlock | undefined {
  return leastBy(UNLOCKS, (unlock) => (isEarned(unlock, feats) ? Infinity : -(feats[unlock.feat] ?? 0) / unlock.least));
}

export function hasWon({ feats }: Profile): boolean {
  return (feats['worlds'] ?? 0) >= WORLDS.length;
}

export function today(): string {
  return new Date().toISOString().slice(0, 'YYYY-MM-DD'.length);
}

export function isDaily({ source }: Pick<ArcadeState, 'source'>): boolean {
  return source !== '' && source !== TYPED && source !== LINKED;
}

/** A seed's letters, without what keyboards and chat apps add: capitals, spaces, quotes, the word itself and unseen marks. */
export function tidy(typed: string): string[] {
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

function wordsOf(typed: string): string {
  // Cutting it short may leave a new end to tidy.
  return tidy(tidy(typed).slice(0, SEED_CHARACTERS).join('')).join('');
}

/** A whole number is its own seed, however its thousands are parted. Nothing at all leaves the seed to chance. */
export function seedOf(typed: string): number | undefined {
  const words = wordsOf(typed);
  if (words === '') return undefined;
  const number = /^(\d+|\d{1,3}([ ,.']\d{3})+)$/.test(words) ? Number(words.replaceAll(/\D/g, '')) : SEEDS;
  return number < SEEDS ? number : Number.parseInt(hashText(words), 16) % SEEDS;
}

/** What to type in order to fly a typed run again. */
export function seedToShare({ seed }: ArcadeState, { plan }: Profile): string {
  return seedOf(plan.typed) === seed ? wordsOf(plan.typed) : String(seed);
}

function ownPool(profile: Profile): Partial<Setup> {
  const { ship } = profile.plan;
  return {
    ship: isStartingShip(ship) && !lockOn(ship, profile) ? ship : undefined,
    withheld: UNLOCKS.filter((unlock) => 'card' in unlock && !isEarned(unlock, profile.feats)).map(prizeOf),
  };
}

export function setupOf(profile: Profile, date = today()): Partial<Setup> {
  const { kind, level, typed } = profile.plan;
  if (kind === 'run' || kind === 'endless')
    return { ...ownPool(profile), level, endless: kind === 'endless' && hasWon(profile) };
  const seed = seedOf(kind === 'daily' ? date : typed);
  return {
    ...(seed === undefined ? {} : { seed }),
    ...(kind === 'daily' ? { source: date } : { source: TYPED, level }),
  };
}

/** The same kind of run once more. A daily run that has gone past midnight is followed by the new day's. */
export function setupAgain(run: ArcadeState, profile: Profile, date = today()): Partial<Setup> {
  const { source, seed, level, endless } = run;
  if (source === '') return { ...ownPool(profile), level, endless };
  return isDaily(run) ? { source: date, seed: seedOf(date), level, endless } : { source, seed, level, endless };
}

export function recordKeyOf(run: Pick<ArcadeState, 'source' | 'level' | 'endless'>): string {
  if (run.endless) return 'arcade-endless';
  if (isDaily(run)) return 'arcade-daily';
  return run.level === 'normal' ? 'arcade' : `arcade-${run.level}`;
}

export function bestOn(date: string, { daily }: Profile): number {
  return daily.date === date ? daily.best : 0;
}

/** Feats are noted at each tally and at the end. What they unlock is on show until the run moves on. */
export function remember(run: ArcadeState, profile: Profile): Partial<Profile> | null {
  const over = run.stage === 'won' || run.stage === 'lost';
  if (!over && run.stage !== 'tally') return profile.unveiled.length > 0 ? { unveiled: [] } : null;
  const done = featsOf(run);
  const feats = { ...profile.feats };
  for (const feat of FEATS) feats[feat] = Math.max(feats[feat] ?? 0, done[feat]);
  const earned = UNLOCKS.filter((unlock) => isEarned(unlock, feats) && !isEarned(unlock, profile.feats));
  const counts = over && isDaily(run) && !run.endless && run.source >= profile.daily.date;
  const daily = counts ? { date: run.source, best: Math.max(run.score, bestOn(run.source, profile)) } : profile.daily;
  return { feats, daily, unveiled: earned.map(prizeOf) };
}
