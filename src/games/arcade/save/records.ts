// Which record a run plays for.

import * as v from 'valibot';
import type { Profile } from '@/engine/save/profile';
import { LADDER, type ArcadeLevel } from '../content/levels';
import {
  hasGivenSeed,
  isDaily,
  isSortie,
  RunIdentitySchema,
  TYPED_SOURCE,
  type RunIdentity,
} from '../sim/run-identity';
import { termsOf } from './challenge-link';
import { arcadeProgress } from './progress';

export const RECORD_KEYS = {
  chill: 'arcade-chill',
  normal: 'arcade',
  overload: 'arcade-overload',
  meltdown: 'arcade-meltdown',
  endless: 'arcade-endless',
  daily: 'arcade-daily',
};
const SEED_RECORD_PREFIX = 'arcade-seed';

export const RUNGS = Array.from({ length: LADDER.rungs }, (_, index) => index + 1);

export function rungRecordKey(rung: number): string {
  return `arcade-rung-${rung}`;
}

export function sortieRecordKey(level: ArcadeLevel): string {
  return `arcade-sortie-${level}`;
}

/** A seed that was typed or linked can be picked and learnt, so it has a record of its own. */
export function recordKeyOf(run: RunIdentity): string {
  if (hasGivenSeed(run)) return `${SEED_RECORD_PREFIX} ${termsOf(run)}`;
  if (run.endless) return RECORD_KEYS.endless;
  if (isDaily(run)) return RECORD_KEYS.daily;
  if (isSortie(run)) return sortieRecordKey(run.level);
  return run.rung ? rungRecordKey(run.rung) : RECORD_KEYS[run.level];
}

/** The run that a seed's record is for. Undefined for any other record. */
export function seededRunOfRecord(key: string): RunIdentity | undefined {
  const [prefix, seed, level, endless, ruleset = 'original', rung = 0] = key.split(' ');
  const run = {
    ruleset,
    source: TYPED_SOURCE,
    seed: Number(seed),
    level,
    rung: Number(rung),
    endless: endless === 'true',
  };
  return prefix === SEED_RECORD_PREFIX && v.is(RunIdentitySchema, run) ? run : undefined;
}

/** The record that a run is measured against. For a daily run, that is the best of its day. */
export function bestScoreFor(run: RunIdentity, profile: Profile): number {
  if (isDaily(run) && !run.endless) return arcadeProgress.read(profile).dailyBests[run.source] ?? 0;
  return profile.records[recordKeyOf(run)] ?? 0;
}
