// An arcade fight's difficulty follows the run's step (the worlds freed so far) and its level, whichever world it is in.

import type { FlightRules } from '@/space/sim/rules';
import { atLevel } from '@/space/content/outfit';
import type { ArcadeLevel } from './levels';

export interface DifficultyStats {
  /** Multiplies a raider's hull and shield. */
  toughness: number;
  /** Multiplies the damage of the pulse and of cards, so that one taken early still counts late. By default, `toughness`. */
  power?: number;
  flagship: number;
  /** `harm` multiplies the damage that the player takes from raiders, and `peril` that from hazards. */
  harm: number;
  peril: number;
  /** Multiplies how often raiders and flagships attack. Telegraphs are never shortened. */
  haste: number;
  /** Elites in each of the first two waves. */
  elites: number;
  /** Raiders added to each squad. */
  extras: number;
  /** The next squad comes while this many raiders are still alive. */
  overlap: number;
}

/** The second step brings in most kinds of raider while the ship is still weak, so its hits are the softest. */
export const DIFFICULTY_STEPS: readonly DifficultyStats[] = [
  { toughness: 1, flagship: 1, harm: 1, peril: 1, haste: 1, elites: 0, extras: 0, overlap: 0 },
  { toughness: 1.05, flagship: 2.2, harm: 0.8, peril: 1, haste: 1, elites: 1, extras: 0, overlap: 0 },
  { toughness: 1.7, flagship: 4.8, harm: 1.4, peril: 1, haste: 1.05, elites: 1, extras: 1, overlap: 1 },
  { toughness: 2.6, flagship: 8.5, harm: 2.4, peril: 1.15, haste: 1.15, elites: 2, extras: 1, overlap: 2 },
  { toughness: 3.6, flagship: 13, harm: 3.1, peril: 1.3, haste: 1.25, elites: 3, extras: 2, overlap: 3 },
  { toughness: 4.7, flagship: 17.5, harm: 4.2, peril: 1.45, haste: 1.35, elites: 3, extras: 2, overlap: 4 },
  { toughness: 6.3, flagship: 22, harm: 5.9, peril: 1.6, haste: 1.5, elites: 4, extras: 3, overlap: 5 },
  { toughness: 8.6, flagship: 30, harm: 7, peril: 1.8, haste: 1.9, elites: 6, extras: 5, overlap: 6 },
];

/** What each step past the eighth adds, in Endless. Squads grow no larger, so that a fight still fits a phone. */
export const ENDLESS_INCREASE_PER_STEP = { toughness: 1.1, flagship: 4, harm: 0.8 };

export interface DifficultyLevelStats {
  toughness: number;
  harm: number;
  peril: number;
  haste: number;
  /** These two are added to the step's. */
  extras: number;
  elites: number;
  score: number;
  /** Overrides the tuning's. Weak builds get far on Chill, and their duels would otherwise run long. */
  strain?: FlightRules['strain'];
}

export const DIFFICULTY_LEVELS: DifficultyTables['levels'] = {
  chill: {
    toughness: 0.85,
    harm: 0.2,
    peril: 0.2,
    haste: 1,
    extras: 0,
    elites: 0,
    score: 0.5,
    strain: { fromSeconds: 35, doublingSeconds: 3 },
  },
  normal: { toughness: 1, harm: 1, peril: 1, haste: 1, extras: 0, elites: 0, score: 1 },
  overload: { toughness: 1.12, harm: 1.5, peril: 1.5, haste: 1, extras: 0, elites: 1, score: 1.5 },
};

export interface DifficultyTables {
  steps: readonly DifficultyStats[];
  endlessIncrease: typeof ENDLESS_INCREASE_PER_STEP;
  levels: Readonly<Partial<Record<ArcadeLevel, DifficultyLevelStats>>>;
}

export function levelStatsOf({ levels }: DifficultyTables, level: ArcadeLevel): DifficultyLevelStats {
  const stats = levels[level];
  if (!stats) throw new Error(`These rules have no level named "${level}".`);
  return stats;
}

/** Steps count from 0. */
export function difficultyAt(tables: DifficultyTables, step: number, level: ArcadeLevel): DifficultyStats {
  const { steps, endlessIncrease } = tables;
  const stats = atLevel(steps, Math.min(step + 1, steps.length));
  const past = Math.max(0, step + 1 - steps.length);
  const { toughness, harm, peril, haste, extras, elites } = levelStatsOf(tables, level);
  return {
    ...stats,
    toughness: (stats.toughness + past * endlessIncrease.toughness) * toughness,
    flagship: (stats.flagship + past * endlessIncrease.flagship) * toughness,
    harm: (stats.harm + past * endlessIncrease.harm) * harm,
    peril: stats.peril * peril,
    haste: stats.haste * haste,
    extras: stats.extras + extras,
    elites: stats.elites + elites,
  };
}
