// Remix's first 15 waves, and how hard any wave is.

import { seconds } from '@/engine/sim/ticks';
import type { EnemyKind } from './enemies';
import type { FormationId } from './formations';
import type { PathId } from './paths';

export interface Troops {
  formation: FormationId;
  /** The first kind leads: it comes straight from the hive, and attacks most. */
  cast: readonly [EnemyKind, EnemyKind, EnemyKind];
  /** The other squads take these in turn. */
  paths: readonly PathId[];
}

export interface Wave {
  troops?: Troops;
  boss?: EnemyKind;
}

/** Each brings a kind that no wave before it has: its boss, or the leader of its cast. */
export const WAVES = [
  { troops: { formation: 'ranks', cast: ['dart', 'dart', 'dart'], paths: ['hook', 'loop'] } },
  { troops: { formation: 'chevron', cast: ['stinger', 'dart', 'dart'], paths: ['drop', 'crossing'] } },
  { troops: { formation: 'diamond', cast: ['pod', 'stinger', 'dart'], paths: ['slalom', 'loop'] } },
  { troops: { formation: 'pillars', cast: ['lancer', 'stinger', 'dart'], paths: ['drop', 'eight'] } },
  { boss: 'matriarch' },
  { troops: { formation: 'wall', cast: ['warden', 'pod', 'dart'], paths: ['hook', 'crossing', 'loop'] } },
  { troops: { formation: 'wheel', cast: ['sower', 'lancer', 'stinger'], paths: ['drop', 'eight'] } },
  { troops: { formation: 'crown', cast: ['jailer', 'stinger', 'dart'], paths: ['hook', 'slalom', 'loop'] } },
  { troops: { formation: 'lattice', cast: ['phantom', 'lancer', 'dart'], paths: ['crossing', 'eight', 'drop'] } },
  { boss: 'serpent' },
  { troops: { formation: 'wings', cast: ['mirror', 'stinger', 'dart'], paths: ['slalom', 'hook', 'eight'] } },
  { troops: { formation: 'spider', cast: ['weaver', 'pod', 'dart'], paths: ['drop', 'loop', 'crossing'] } },
  { troops: { formation: 'keep', cast: ['nurse', 'lancer', 'stinger'], paths: ['hook', 'eight', 'slalom'] } },
  { troops: { formation: 'arrow', cast: ['hornet', 'phantom', 'dart'], paths: ['crossing', 'drop', 'loop'] } },
  { boss: 'overseer' },
] as const satisfies readonly Wave[];

export const BOSS_EVERY = 5;
/** A later wave's third kind is one of these, which are quick to shoot down. */
export const RANK_AND_FILE: readonly EnemyKind[] = ['dart', 'stinger', 'pod', 'lancer'];

const TEMPO = { perWave: 0.027, perLateWave: 0.035, perStalledTick: 0.02 / seconds(1) };
/** A wave that has lasted this long speeds up, so that none can be milked for ever. */
const PATIENCE_TICKS = seconds(75);
const HULL_PER_LATE_WAVE = 0.04;

function lateWaves(batch: number): number {
  return Math.max(0, batch - WAVES.length);
}

/** How many times as fast as in the first wave the enemies fly, shoot and take their turns. It has no ceiling. */
export function tempoOf({ batch, waveTicks }: { batch: number; waveTicks: number }): number {
  const stalled = Math.max(0, waveTicks - PATIENCE_TICKS);
  return 1 + (batch - 1) * TEMPO.perWave + lateWaves(batch) * TEMPO.perLateWave + stalled * TEMPO.perStalledTick;
}

export function hullScaleOf(batch: number): number {
  return 1 + lateWaves(batch) * HULL_PER_LATE_WAVE;
}
