// Builds a cabinet's `GameRules`. Every cabinet is saved as one record, and has the same kind of challenge link.

import * as v from 'valibot';
import type { GameRules, StoredFormats } from '../../game/rules';
import { count, upTo } from '../../save/common-schemas';
import { singleRecordLayout } from '../../save/save-layout';
import { hashState } from '../../sim/hash';
import { seconds } from '../../sim/ticks';

/** A finished game, as a challenge link holds it. */
export interface CabinetResult {
  game: string;
  seed: number;
  score: number;
  course: number;
  design?: unknown;
}

interface CabinetRulesParts<State, Command, Event> extends Pick<
  GameRules<State, Command, Event>,
  'game' | 'version' | 'bot' | 'trial' | 'design'
> {
  name: string;
  /** How many courses the player chooses from. */
  courses?: number;
  formats: Omit<StoredFormats<State, Command>, 'layout'>;
}

/** A key that is equal for two games whose scores can be compared. */
export function cabinetTerms({ seed, course, design }: Pick<CabinetResult, 'seed' | 'course' | 'design'>): string {
  return `${seed} ${design === undefined ? course : hashState(design)}`;
}

export function cabinetRules<State, Command, Event>(
  parts: CabinetRulesParts<State, Command, Event>,
): GameRules<State, Command, Event> {
  const { name, courses = 1, formats, trial, ...rules } = parts;
  const seed = v.pipe(v.number(), v.safeInteger());
  return {
    ...rules,
    formats: { ...formats, layout: singleRecordLayout(formats.state) },
    challenge: {
      schema: v.object({
        game: v.literal(name),
        seed,
        score: v.pipe(count, v.safeInteger()),
        course: upTo(courses),
        design: v.optional(rules.design?.schema ?? v.never()),
      }),
      accept: (result: CabinetResult) => ({
        setup: { seed: result.seed, course: result.course, design: result.design },
        toBeat: { score: result.score, terms: cabinetTerms(result) },
      }),
    },
    trial: { courses, tickLimit: () => seconds(2 * 3600), ...trial },
  };
}
