// What tells one run from another. The title reads it from the head of a save, so it imports little.

import * as v from 'valibot';
import { ARCADE_LEVELS } from '../content/levels';

export const TYPED_SOURCE = 'typed';
export const LINKED_SOURCE = 'linked';
export const SORTIE_RULESET = 'sortie';

/** A save of the first release names no ruleset and no rung. */
export const RunIdentitySchema = v.object({
  ruleset: v.optional(v.string()),
  seed: v.number(),
  source: v.string(),
  seedText: v.optional(v.string()),
  level: v.picklist(ARCADE_LEVELS),
  rung: v.optional(v.number()),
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

export function isSortie({ ruleset }: Pick<RunIdentity, 'ruleset'>): boolean {
  return ruleset === SORTIE_RULESET;
}
