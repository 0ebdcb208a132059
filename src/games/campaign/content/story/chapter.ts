// The shape of a chapter.

import type { Job } from '../jobs';
import type { Fitting } from '@/space/content/outfit';
import type { ChoiceName, CharacterId } from './cast';

/** Only for a pilot who gave this answer to this question. */
export type AnswerCondition = readonly [ChoiceName, 0 | 1];

/** A `'cue'` only says what to do, so it goes unspoken if its beat is done first. */
export type SpokenLine = readonly [speaker: CharacterId, text: string, when?: AnswerCondition | 'cue'];

/** Its lines are spoken as it comes up, and its pay and gift are given once it is done. */
export type StoryBeat = { say: readonly SpokenLine[]; when?: AnswerCondition; pay?: number; gift?: Fitting } & (
  | { job: Job }
  | { ask: ChoiceName }
  /** Docking, or buying a better gun. */
  | { errand: 'dock' | 'outfit' }
);

/** A lamp lit, a lane of lights to a gate, a station grown, a stretch cleared of patrols, or a ring of remembrance. */
export const CHAPTER_LANDMARK_KINDS = ['lamp', 'lane', 'wing', 'picket', 'memorial'] as const;

/** What a chapter leaves in its world for good. */
export interface ChapterLandmark {
  kind: (typeof CHAPTER_LANDMARK_KINDS)[number];
  label: string;
}

export interface Chapter {
  title: string;
  world: number;
  beats: readonly StoryBeat[];
  closing: readonly SpokenLine[];
  pay: number;
  legacy: ChapterLandmark;
}
