// A cabinet's challenge link: a seed, a course and the score to beat.

import * as v from 'valibot';
import type { ChallengeRules } from '../game/rules';
import { count, upTo } from '../save/common-schemas';

export interface CabinetResult {
  game: string;
  seed: number;
  score: number;
  course: number;
}

/** Equal for two games whose scores can be compared. */
export function cabinetTerms({ seed, course }: Pick<CabinetResult, 'seed' | 'course'>): string {
  return `${seed} ${course}`;
}

export function cabinetChallenge(game: string, courses = 1): ChallengeRules<CabinetResult> {
  const seed = v.pipe(v.number(), v.safeInteger());
  return {
    schema: v.object({ game: v.literal(game), seed, score: v.pipe(count, v.safeInteger()), course: upTo(courses) }),
    accept: (result) => ({
      setup: { seed: result.seed, course: result.course },
      toBeat: { score: result.score, terms: cabinetTerms(result) },
    }),
  };
}
