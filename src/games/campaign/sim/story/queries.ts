// Reads the story's chapters at the place that a pilot has reached.

import { CHAPTERS } from '../../content/story';
import { CHOICE_NAMES, type ChoiceName } from '../../content/story/cast';
import type { StoryBeat, SpokenLine } from '../../content/story/chapter';
import { memoisedByKey } from '@/engine/sim/memoise';
import type { Assignment, StoryProgress } from '../state';

export function meetsCondition({ answers }: StoryProgress, when: SpokenLine[2]): boolean {
  return !when || when === 'cue' || answers[when[0]] === when[1];
}

export function currentBeat({ chapter, beat }: StoryProgress): StoryBeat | undefined {
  return CHAPTERS[chapter]?.beats[beat];
}

export function storyAssignment(story: StoryProgress): Assignment | undefined {
  const [beat, world] = [currentBeat(story), CHAPTERS[story.chapter]?.world];
  return beat && world && 'job' in beat
    ? { id: 0, world, job: beat.job, failures: story.failures, sold: story.sold }
    : undefined;
}

/** What has come up so far of a chapter, by the answers that were given. */
export function linesInChapter(story: StoryProgress, chapter: number): SpokenLine[] {
  const { beats = [], closing = [] } = CHAPTERS[chapter] ?? {};
  const ended = chapter < story.chapter;
  const reached = beats.filter(({ when }, index) => meetsCondition(story, when) && (ended || index <= story.beat));
  return [...reached.flatMap(({ say }) => say), ...(ended ? closing : [])].filter(([, , when]) =>
    meetsCondition(story, when),
  );
}

/** Every line so far. */
export const linesSoFar = memoisedByKey(
  ({ chapter, beat, answers }: StoryProgress) =>
    `${chapter} ${beat} ${CHOICE_NAMES.map((name) => answers[name]).join()}`,
  (story): readonly SpokenLine[] =>
    CHAPTERS.slice(0, story.chapter + 1).flatMap((_, chapter) => linesInChapter(story, chapter)),
);

export function nextLine(story: StoryProgress): SpokenLine | undefined {
  return linesSoFar(story)[story.heard];
}

export function isOutdatedCue(story: StoryProgress, line: SpokenLine | undefined): boolean {
  return line?.[2] === 'cue' && !currentBeat(story)?.say.includes(line);
}

/** The question that waits for an answer, once all that leads up to it has been said. */
export function pendingQuestion(story: StoryProgress): ChoiceName | undefined {
  const beat = currentBeat(story);
  return beat && 'ask' in beat && !nextLine(story) ? beat.ask : undefined;
}

export function isEndingDue(story: StoryProgress): boolean {
  return story.chapter === CHAPTERS.length && !story.closed && !nextLine(story);
}
