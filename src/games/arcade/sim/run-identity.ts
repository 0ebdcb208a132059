// What tells one run from another. The title reads it from the head of a save, so it imports little.

import * as v from 'valibot';
import { ARCADE_LEVELS } from '../content/levels';

export const TYPED_SOURCE = 'typed';
export const LINKED_SOURCE = 'linked';

export const RunIdentitySchema = v.object({
  seed: v.number(),
  source: v.string(),
  seedText: v.optional(v.string()),
  level: v.picklist(ARCADE_LEVELS),
  endless: v.boolean(),
});
export type RunIdentity = v.InferOutput<typeof RunIdentitySchema>;

/** Whether the seed was typed, or came in a link. */
export function hasGivenSeed({ source }: Pick<RunIdentity, 'source'>): boolean {
  return source === TYPED_SOURCE || source === LINKED_SOURCE;
}

export function isDaily(run: Pick<RunIdentity, 'source'>): boolean {
  return run.source !== '' && !hasGivenSeed(run);
}
