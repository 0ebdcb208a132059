// What each kind of job remembers while it is under way. A body's id is 0 until that body has arrived.

import * as v from 'valibot';
import { amount, count, point } from '@/engine/save/common-schemas';

const share = v.pipe(amount, v.maxValue(1));
const place = v.object(point);

const SurveySchema = v.object({ kind: v.literal('survey'), beaconsTuned: count, tuning: share });
export type SurveyState = v.InferOutput<typeof SurveySchema>;

const HuntSchema = v.object({
  kind: v.literal('hunt'),
  packsBeaten: count,
  phase: v.picklist(['waiting', 'arriving', 'chasing', 'moppingUp']),
  mopUpTicks: count,
  runnerId: count,
  /** Where the runner will jump away. */
  exit: place,
});
export type HuntState = v.InferOutput<typeof HuntSchema>;

const MineSchema = v.object({
  kind: v.literal('mine'),
  lodeId: count,
  mined: count,
  /** Each blast exposes a seam, and each catch of the drones loses one. One blast can catch them twice, so it can be negative. */
  seams: v.pipe(v.number(), v.integer()),
  catches: count,
  /** The lode blows when `heatTicks` reaches `blastAtTicks`. `heat` is the share of the way there. */
  heatTicks: count,
  blastAtTicks: count,
  heat: share,
});
export type MineState = v.InferOutput<typeof MineSchema>;

const ScanSchema = v.object({ kind: v.literal('scan'), robotId: count, findsScanned: count, scanning: share });
export type ScanState = v.InferOutput<typeof ScanSchema>;

const CourierSchema = v.object({ kind: v.literal('courier'), dropsMade: count, inLight: v.boolean(), alarm: share });
export type CourierState = v.InferOutput<typeof CourierSchema>;

const RecoverSchema = v.object({
  kind: v.literal('recover'),
  hulkId: count,
  buoysReached: count,
  hooked: v.boolean(),
  strain: share,
  snaps: count,
});
export type RecoverState = v.InferOutput<typeof RecoverSchema>;

const DefendSchema = v.object({
  kind: v.literal('defend'),
  relayId: count,
  strikesMet: count,
  /** Where the next strike comes from, and the ticks since that was shown. */
  laneStart: place,
  laneTicks: count,
});
export type DefendState = v.InferOutput<typeof DefendSchema>;

/** The race itself is in the visit. */
const RaceSchema = v.object({ kind: v.literal('race') });
export type RaceState = v.InferOutput<typeof RaceSchema>;

const EliteSchema = v.object({
  kind: v.literal('elite'),
  championId: count,
  lock: share,
  /** A lock opens the armour for so many ticks, or until the hull is down to `closesAtHull`. */
  openTicks: count,
  closesAtHull: count,
});
export type EliteState = v.InferOutput<typeof EliteSchema>;

const TradeSchema = v.object({ kind: v.literal('trade'), sold: count });
export type TradeState = v.InferOutput<typeof TradeSchema>;

const EscortSchema = v.object({
  kind: v.literal('escort'),
  freighterId: count,
  waypointsReached: count,
  ticksToSnipers: count,
});
export type EscortState = v.InferOutput<typeof EscortSchema>;

const FlagshipSchema = v.object({ kind: v.literal('flagship'), flagshipId: count });
export type FlagshipState = v.InferOutput<typeof FlagshipSchema>;

const LureSchema = v.object({
  kind: v.literal('lure'),
  leviathanId: count,
  /** Dodges less bites. At the job's count the Leviathan is furious. */
  anger: count,
  phase: v.picklist(['stalking', 'warning', 'lunging', 'biting']),
  phaseTicks: count,
  lungeEnd: place,
});
export type LureState = v.InferOutput<typeof LureSchema>;

export const JobStateSchema = v.variant('kind', [
  SurveySchema,
  HuntSchema,
  MineSchema,
  ScanSchema,
  CourierSchema,
  RecoverSchema,
  DefendSchema,
  RaceSchema,
  EliteSchema,
  TradeSchema,
  EscortSchema,
  FlagshipSchema,
  LureSchema,
]);
export type JobState = v.InferOutput<typeof JobStateSchema>;
