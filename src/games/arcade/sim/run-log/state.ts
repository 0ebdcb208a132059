// What a run has met and done, for the logbook. No rule reads it.

import * as v from 'valibot';
import { count } from '@/engine/save/common-schemas';
import { tableOf } from '@/engine/save/limits';

/** Far more than there are raiders and elite tricks. */
export const MAX_RAIDER_KINDS = 500;

const DEEDS = [
  // Totals of the run.
  'buried',
  'electrocuted',
  'swallowed',
  'iceBurst',
  'slings',
  'skips',
  'redeals',
  'purchases',
  // The most kills by one pulse and its chain, and those of the latest.
  'bestPulse',
  'latestPulse',
] as const;
export type Deed = (typeof DEEDS)[number];

const WaveLogSchema = v.object({
  ...v.entriesFromList(['ticks', 'hits', 'hullHits', 'openings', 'partsBroken', 'cliffHits'], count),
  /** Hits from the world's own lightning and flares. */
  burns: count,
  /** The tick of the wave at which the flagship's core first opened, or 0. */
  firstOpeningTicks: count,
  lowestHullPercent: count,
  won: v.boolean(),
});
export type WaveLog = v.InferOutput<typeof WaveLogSchema>;

const wavesByWorld = tableOf(WaveLogSchema, 100);

export const RunLogSchema = v.object({
  /** Made from the first moments of steering, so that it tells two flights of one seed apart. */
  fingerprint: v.pipe(v.number(), v.safeInteger()),
  fingerprintTicks: count,
  /** By model, and for an elite by its trick as well. One that has only been met has 0. */
  kills: tableOf(count, MAX_RAIDER_KINDS),
  deeds: v.object(v.entriesFromList(DEEDS, count)),
  /** The latest task and duel of each world, by the world's key. */
  task: wavesByWorld,
  flagship: wavesByWorld,
});
export type RunLog = v.InferOutput<typeof RunLogSchema>;

export function newWaveLog(): WaveLog {
  const counts = { ticks: 0, hits: 0, hullHits: 0, openings: 0, partsBroken: 0, cliffHits: 0, burns: 0 };
  return { ...counts, firstOpeningTicks: 0, lowestHullPercent: 100, won: false };
}

export function newRunLog(): RunLog {
  const laws = { buried: 0, electrocuted: 0, swallowed: 0, iceBurst: 0, slings: 0 };
  const deeds = { ...laws, skips: 0, redeals: 0, purchases: 0, bestPulse: 0, latestPulse: 0 };
  return { fingerprint: 0, fingerprintTicks: 0, kills: {}, deeds, task: {}, flagship: {} };
}
