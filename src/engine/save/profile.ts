// The player's profile: settings, records, and what each game keeps between its runs.

import * as v from 'valibot';
import { amount, count, real } from './common-schemas';
import { ProfileFromV1Schema } from './v1/profile';
import { versioned } from './versions';

export const ZOOM = { min: 0.5, max: 2 };
export const EFFECT_LEVELS = ['full', 'low', 'off'] as const;
export const QUALITY_CHOICES = ['auto', 'high', 'medium', 'low'] as const;

const volume = v.pipe(amount, v.maxValue(1));

const ProfileSchema = v.object({
  sound: v.boolean(),
  musicVolume: volume,
  effectsVolume: volume,
  autoPulse: v.boolean(),
  minimap: v.boolean(),
  leftHanded: v.boolean(),
  /** The ship flies toward the finger, instead of by a stick. */
  flyToFinger: v.boolean(),
  /** Reduced motion: no shake and no flash, whatever the device asks for. */
  calm: v.boolean(),
  /** Battery saver: at most 30 frames a second. */
  battery: v.boolean(),
  vibration: v.boolean(),
  effects: v.picklist(EFFECT_LEVELS),
  /** The picture's tier. With `auto` it follows how long frames take. */
  quality: v.optional(v.picklist(QUALITY_CHOICES), 'auto'),
  zoom: v.pipe(real, v.minValue(ZOOM.min), v.maxValue(ZOOM.max)),
  /** Best scores, by `recordKey`. */
  records: v.record(v.string(), amount),
  /** By game: the course, pace or map last chosen. */
  courses: v.record(v.string(), v.pipe(count, v.minValue(1))),
  /** The name that the player signs links with. */
  name: v.string(),
  /** By cabinet: the seed of a saved game that has no notes, as those of the first release have not. */
  seeds: v.record(v.string(), real),
  /** By game: the challenger of a saved game that has no notes. */
  toBeat: v.record(v.string(), v.object({ name: v.string(), score: amount, terms: v.string() })),
  /** The slot that was played last. */
  last: v.string(),
  /** By slot: the name that the player gave to the game in it. */
  slotNames: v.optional(v.record(v.string(), v.string()), {}),
  /** By game: its own data, such as unlocks or ghosts. Read it through `progressSection`. */
  progress: v.record(v.string(), v.unknown()),
});
export type Profile = v.InferOutput<typeof ProfileSchema>;

export const StoredProfileSchema = versioned(ProfileSchema, { 1: ProfileFromV1Schema });

export const DEFAULT_PROFILE: Profile = {
  sound: true,
  musicVolume: 0.8,
  effectsVolume: 1,
  autoPulse: false,
  minimap: true,
  leftHanded: false,
  flyToFinger: false,
  calm: false,
  battery: false,
  vibration: true,
  effects: 'full',
  quality: 'auto',
  zoom: 1,
  records: {},
  courses: {},
  name: '',
  seeds: {},
  toBeat: {},
  last: '',
  slotNames: {},
  progress: {},
};

/** A game keeps a record for each of its courses. */
export function recordKey(game: string, course: number): string {
  return course === 1 ? game : `${game}${course}`;
}

export interface ProgressSection<Progress> {
  read(profile: Profile): Progress;
  /** Returns the change to the profile that stores `change`. */
  write(profile: Profile, change: Partial<Progress>): Pick<Profile, 'progress'>;
}

/** Typed access to one game's part of `progress`. Every field of `schema` needs a default. */
export function progressSection<Progress extends object>(
  game: string,
  schema: v.GenericSchema<unknown, Progress>,
): ProgressSection<Progress> {
  const initial = v.parse(schema, {});
  // The HUD reads progress every frame, so it is parsed only when it has changed.
  let cached: { stored: unknown; parsed: Progress } = { stored: undefined, parsed: initial };
  const read = ({ progress: { [game]: stored } }: Profile): Progress => {
    if (stored !== cached.stored) cached = { stored, parsed: v.parse(v.fallback(schema, initial), stored) };
    return cached.parsed;
  };
  return {
    read,
    write: (profile, change) => ({ progress: { ...profile.progress, [game]: { ...read(profile), ...change } } }),
  };
}
