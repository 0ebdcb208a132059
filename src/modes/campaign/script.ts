// Reads the story's chapters at the place that a pilot has reached.

import { CHAPTERS } from '../../content/story';
import { CHOICE_NAMES, type ChoiceName } from '../../content/story/cast';
import type { Beat, SpokenLine } from '../../content/story/chapter';
import { latestBy } from '../../core/memo';
import type { Errand, Story } from './state';

export function holds({ answers }: Story, when: SpokenLine[2]): boolean {
  return !when || when === 'cue' || answers[when[0]] === when[1];
}

export function beatOf({ chapter, beat }: Story): Beat | undefined {
  return CHAPTERS[chapter]?.beats[beat];
}

export function storyErrand(story: Story): Errand | undefined {
  const [beat, world] = [beatOf(story), CHAPTERS[story.chapter]?.world];
  return beat && world && 'job' in beat
    ? { id: 0, world, job: beat.job, failures: story.failures, sold: story.sold }
    : undefined;
}

/** What has come up so far of a chapter, by the answers that were given. */
export function linesIn(story: Story, chapter: number): SpokenLine[] {
  const { beats = [], closing = [] } = CHAPTERS[chapter] ?? {};
  const ended = chapter < story.chapter;
  const reached = beats.filter(({ when }, index) => holds(story, when) && (ended || index <= story.beat));
  return [...reached.flatMap(({ say }) => say), ...(ended ? closing : [])].filter(([, , when]) => holds(story, when));
}

/** Every line so far. */
export const linesOf = latestBy(
  ({ chapter, beat, answers }: Story) => `${chapter} ${beat} ${CHOICE_NAMES.map((name) => answers[name]).join()}`,
  (story): readonly SpokenLine[] =>
    CHAPTERS.slice(0, story.chapter + 1).flatMap((_, chapter) => linesIn(story, chapter)),
);

export function nextLine(story: Story): SpokenLine | undefined {
  return linesOf(story)[story.heard];
}

export function isStale(story: Story, line: SpokenLine | undefined): boolean {
  return line?.[2] === 'cue' && !beatOf(story)?.say.includes(line);
}

/** The question that waits for an answer, once all that leads up to it has been said. */
export function questionOf(story: Story): ChoiceName | undefined {
  const beat = beatOf(story);
  return beat && 'ask' in beat && !nextLine(story) ? beat.ask : undefined;
}

export function isEndingDue(story: Story): boolean {
  return story.chapter === CHAPTERS.length && !story.closed && !nextLine(story);
}
