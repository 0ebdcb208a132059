// The stats and pools that a run plays by. Saves, replays and links name their row, so a released row never changes.
// To retune or add content, end `RULESETS` with a new row that spreads the one before.

import * as v from 'valibot';
import { keySchemaOf } from '@/engine/sim/key-schema';
import { original } from './original';
import type { ArcadeRuleset } from './ruleset';
import { second } from './second';
import { sortie } from './sortie';

export const RULESETS = { original, sortie, second } satisfies Record<string, ArcadeRuleset>;
export type RulesetId = keyof typeof RULESETS;
export const RulesetIdSchema = keySchemaOf(RULESETS);

/** A new run of all eight worlds plays by the last row. */
export function currentRuleset(): RulesetId {
  return v.parse(RulesetIdSchema, Object.keys(RULESETS).at(-1));
}

export function rulesetOf({ ruleset }: { ruleset: RulesetId }): ArcadeRuleset {
  return RULESETS[ruleset];
}
