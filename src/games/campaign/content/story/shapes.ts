// What a chapter, a beat and a line are made of. Their words are in text/story, under their ids.

import type { Fitting } from '@/space/content/outfit';
import type { Job } from '../jobs';
import type { Answer, CharacterId, ChoiceName } from './cast';

/** Saves store these ids, so none is ever changed or used twice. */
type AnyIds = Record<'chapter' | 'jobBeat' | 'otherBeat' | 'line', string>;

/** Only for a pilot who gave this answer to this question. */
export type AnswerCondition = readonly [ChoiceName, Answer];

export interface StoryPart<Id> {
  id: Id;
  /** Marks a part written since the first release. It is in play only under rulesets that list this in `storyAdditions`. */
  addition?: string;
}

export interface LineShape<Id = string> extends StoryPart<Id> {
  speaker: CharacterId;
  when?: AnswerCondition;
}

export interface SpokenLineShape<Id = string> extends LineShape<Id> {
  /** Its time on screen. Allow 1.9 s, and 1 s more for each 21 characters. */
  seconds: number;
  /** A cue only says what to do, so it goes unspoken if its beat is done first. */
  cue?: true;
}

/** A beat's pay and gift are given once it is done. */
type BeatTerms = { addition?: string; when?: AnswerCondition; pay?: number; gift?: Fitting };
/** A question to answer, or a task: docking, or buying a better gun. */
type OtherGoal = { ask: ChoiceName } | { task: 'dock' | 'outfit' };
type Lines<Id> = readonly SpokenLineShape<Id>[];

/** One step of a chapter. Its lines are spoken as it comes up. */
type Beat<Id, LineId, Goal> = { id: Id; lines: Lines<LineId> } & BeatTerms & Goal;
export type BeatShape<Ids extends AnyIds> =
  | Beat<Ids['jobBeat'], Ids['line'], { job: Job }>
  | Beat<Ids['otherBeat'], Ids['line'], OtherGoal>;

/** A lamp lit, a lane of lights to a gate, a station grown, a stretch cleared of patrols, or a ring of remembrance. */
export type ChapterLandmarkKind = 'lamp' | 'lane' | 'wing' | 'picket' | 'memorial';

export interface ChapterShape<Ids extends AnyIds = AnyIds> extends StoryPart<Ids['chapter']> {
  act: number;
  world: number;
  pay: number;
  /** What the chapter leaves in its world for good. */
  landmark: ChapterLandmarkKind;
  beats: readonly BeatShape<Ids>[];
  /** The lines that are spoken after its last beat. */
  closing: Lines<Ids['line']>;
}

export function jobBeat<const Id, const LineId>(
  id: Id,
  { addition, when, pay, gift, ...job }: Job & BeatTerms,
  lines: Lines<LineId>,
): NoInfer<Beat<Id, LineId, { job: Job }>> {
  return { id, addition, when, pay, gift, job, lines };
}

export function otherBeat<const Id, const LineId>(
  id: Id,
  terms: OtherGoal & BeatTerms,
  lines: Lines<LineId>,
): NoInfer<Beat<Id, LineId, OtherGoal>> {
  return { id, ...terms, lines };
}
