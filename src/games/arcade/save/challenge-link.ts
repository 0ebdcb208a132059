// A run as a challenge link holds it.

import * as v from 'valibot';
import type { ChallengeRules } from '@/engine/game/rules';
import { count } from '@/engine/save/common-schemas';
import { LEVEL_NAMES } from '@/engine/sim/game';
import type { ArcadeState } from '../sim/state';
import { LINKED_SOURCE } from './run-setup-and-progress';

const ArcadeResultSchema = v.object({
  game: v.literal('arcade'),
  seed: v.pipe(v.number(), v.safeInteger()),
  score: v.pipe(count, v.safeInteger()),
  level: v.picklist(LEVEL_NAMES),
  endless: v.boolean(),
  /** The sender flew with their own unlocked ships and cards, which the link does not carry. */
  ownPool: v.boolean(),
});
export type ArcadeResult = v.InferOutput<typeof ArcadeResultSchema>;

export function challengeResultOf({ seed, score, level, endless, source }: ArcadeState): ArcadeResult {
  return { game: 'arcade', seed, score, level, endless, ownPool: source === '' };
}

/** Equal for two runs whose scores can be compared. */
export function termsOf({ seed, level, endless }: Pick<ArcadeResult, 'seed' | 'level' | 'endless'>): string {
  return `${seed} ${level} ${endless}`;
}

export const ARCADE_CHALLENGE: ChallengeRules<ArcadeResult> = {
  schema: ArcadeResultSchema,
  accept: (result) => ({
    setup: { seed: result.seed, level: result.level, endless: result.endless, source: LINKED_SOURCE },
    toBeat: { score: result.score, terms: termsOf(result) },
  }),
};
