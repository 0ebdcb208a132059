// What the title needs to know without loading a game: the settings, the records, and which runs can go on.

import * as v from 'valibot';
import { LEVEL_NAMES } from '../sim/game';
import { amount, count, GhostSchema, real } from './common-schemas';

export const ZOOM = { least: 0.5, most: 2 };
export const EFFECT_LEVELS = ['full', 'low', 'off'] as const;

export const CAMPAIGN_SLOTS = ['campaign1', 'campaign2', 'campaign3'] as const;
export const CABINETS = ['attackers', 'towers', 'breaker'] as const;
export type CabinetName = (typeof CABINETS)[number];
/** The games that bring a start screen of their own. */
export const FOYERS = ['arcade', 'races', ...CABINETS] as const;
export type FoyerName = (typeof FOYERS)[number];
export const SLOT_KEYS = ['arcade', 'races', ...CAMPAIGN_SLOTS, ...CABINETS] as const;
export type SlotKey = (typeof SLOT_KEYS)[number];

const VOLUME = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const FIRST_VOLUMES = { musicVolume: 0.8, effectsVolume: 1 };

export const RUN_KINDS = ['run', 'daily', 'typed', 'endless'] as const;
const PLAN = v.object({
  kind: v.picklist(RUN_KINDS),
  level: v.picklist(LEVEL_NAMES),
  ship: v.string(),
  typed: v.string(),
});
export type Plan = v.InferOutput<typeof PLAN>;
const FIRST_PLAN: Plan = { kind: 'run', level: 'normal', ship: 'scout', typed: '' };
const NO_DAILY = { date: '', best: 0 };

export const ProfileSchema = v.object({
  sound: v.boolean(),
  musicVolume: v.optional(VOLUME, FIRST_VOLUMES.musicVolume),
  effectsVolume: v.optional(VOLUME, FIRST_VOLUMES.effectsVolume),
  autoPulse: v.boolean(),
  minimap: v.boolean(),
  leftHanded: v.optional(v.boolean(), false),
  /** The ship flies toward the finger, and not by a stick. */
  flyToFinger: v.optional(v.boolean(), false),
  /** No shake and no flash, whatever the device asks for. */
  calm: v.optional(v.boolean(), false),
  /** At most 30 frames a second. */
  battery: v.optional(v.boolean(), false),
  vibration: v.optional(v.boolean(), true),
  effects: v.picklist(EFFECT_LEVELS),
  zoom: v.pipe(v.number(), v.minValue(ZOOM.least), v.maxValue(ZOOM.most)),
  /** The best score of each game. */
  records: v.record(v.string(), amount),
  /** The pace or map last chosen in each game that has them. */
  courses: v.optional(v.record(v.string(), v.pipe(v.number(), v.integer(), v.minValue(1))), {}),
  /** What was last chosen on the arcade's start screen. */
  plan: v.optional(PLAN, FIRST_PLAN),
  /** The most that any one arcade run has done toward each unlock. */
  feats: v.optional(v.record(v.string(), real), {}),
  /** The ships and cards that the last tally or result announces. */
  unveiled: v.optional(v.array(v.string()), []),
  /** The best score in the latest daily run that was flown. */
  daily: v.optional(v.object({ date: v.string(), best: amount }), NO_DAILY),
  /** What the player signs links with. */
  name: v.optional(v.string(), ''),
  /** The seed of each cabinet's latest game, which its state does not keep. */
  seeds: v.optional(v.record(v.string(), real), {}),
  /** The challenge last taken up in each game. */
  toBeat: v.optional(v.record(v.string(), v.object({ name: v.string(), score: amount, terms: v.string() })), {}),
  /** The rivals last chosen. */
  rivals: v.optional(v.picklist(LEVEL_NAMES), 'chill'),
  /** By course: the best run, the rules that it was flown under, and the best rivals beaten. */
  races: v.optional(
    v.record(v.string(), v.object({ ghost: GhostSchema, rules: count, beaten: v.nullable(v.picklist(LEVEL_NAMES)) })),
    {},
  ),
  /** The slot that was played last. */
  last: v.optional(v.picklist(SLOT_KEYS), 'arcade'),
});

export type Profile = v.InferOutput<typeof ProfileSchema>;

export const DEFAULT_PROFILE: Profile = {
  sound: true,
  ...FIRST_VOLUMES,
  autoPulse: false,
  minimap: true,
  leftHanded: false,
  flyToFinger: false,
  calm: false,
  battery: false,
  vibration: true,
  effects: 'full',
  zoom: 1,
  records: {},
  courses: {},
  plan: FIRST_PLAN,
  feats: {},
  unveiled: [],
  daily: NO_DAILY,
  name: '',
  seeds: {},
  toBeat: {},
  rivals: 'chill',
  races: {},
  last: 'arcade',
};

/** A game keeps a record for each of its courses. */
export function recordKey(game: string, course: number): string {
  return course === 1 ? game : `${game}${course}`;
}

/** A game's slot. A finished game stays in it, so that no older copy can bring the run back. */
export const SlotSchema = v.object({
  outcome: v.picklist(['playing', 'won', 'lost']),
  tick: count,
  score: real,
  /** Where the game stands, in a few words. */
  label: v.optional(v.string(), ''),
  /** The game's own schema checks this when it is opened. */
  state: v.unknown(),
});

export type Slot = v.InferOutput<typeof SlotSchema>;
