// A state and a link name their ruleset, so that what was played under one plays the same after a retune.

import { keySchemaOf } from '@/engine/sim/key-schema';
import * as v from 'valibot';

/** What each wave after `afterBatch` adds to a pace, without end. */
interface Growth {
  afterBatch: number;
  stepDistance: number;
  dropDistance: number;
  enemyShotSpeed: number;
}

interface Ruleset {
  growth: { quickening?: Growth; original?: Growth };
}

/** A released row never changes. */
export const RULESETS: Record<'original' | 'second', Ruleset> = {
  original: { growth: {} },
  // Quickening's own figures stop growing at wave 11.
  second: { growth: { quickening: { afterBatch: 11, stepDistance: 0.05, dropDistance: 0.15, enemyShotSpeed: 0.1 } } },
};

export type RulesetId = keyof typeof RULESETS;

export const CURRENT_RULESET: RulesetId = 'second';

/** What the first release stored names no ruleset. */
export const RulesetIdSchema = v.optional(keySchemaOf(RULESETS), 'original');
