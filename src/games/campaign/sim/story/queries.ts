// Reads the story at the place that a pilot has reached.

import { memoised, memoisedByKey } from '@/engine/sim/memoise';
import { RULESETS, type RulesetId } from '../../content/rulesets';
import { ALL_CHAPTERS, type Chapter, type Line, type SpokenLine, type StoryBeat } from '../../content/story';
import { CHOICE_NAMES, type ChoiceName } from '../../content/story/cast';
import { EPILOGUE } from '../../content/story/epilogue';
import type { StoryPart } from '../../content/story/shapes';
import type { Assignment, CampaignState } from '../state';
import { chosenOtherWay } from '../assists/queries';

type Story = Pick<CampaignState, 'ruleset' | 'story'>;

/** Once the story is told there is no chapter or beat, and `chapterIndex` is the number of chapters. */
interface StoryPosition {
  chapters: readonly Chapter[];
  chapterIndex: number;
  beatIndex: number;
  chapter?: Chapter;
  beat?: StoryBeat;
}

function inRuleset<Part extends StoryPart<string>>(ruleset: RulesetId, parts: readonly Part[]): Part[] {
  return parts.filter(({ addition }) => !addition || RULESETS[ruleset].storyAdditions.includes(addition));
}

export const chaptersOf = memoised((ruleset: RulesetId): readonly Chapter[] =>
  inRuleset(ruleset, ALL_CHAPTERS).map((chapter) => ({
    ...chapter,
    beats: inRuleset(ruleset, chapter.beats).map((beat) => ({ ...beat, lines: inRuleset(ruleset, beat.lines) })),
    closing: inRuleset(ruleset, chapter.closing),
  })),
);

const positionsUnder = memoised((ruleset: RulesetId) =>
  memoised((id: Story['story']['beat']): StoryPosition => {
    const chapters = chaptersOf(ruleset);
    for (const [chapterIndex, chapter] of chapters.entries())
      for (const [beatIndex, beat] of chapter.beats.entries())
        if (beat.id === id) return { chapters, chapterIndex, beatIndex, chapter, beat };
    return { chapters, chapterIndex: chapters.length, beatIndex: 0 };
  }),
);

export function storyPosition({ ruleset, story }: Story): StoryPosition {
  return positionsUnder(ruleset)(story.beat);
}

export function finishedChapters(campaign: Story): readonly Chapter[] {
  const { chapters, chapterIndex } = storyPosition(campaign);
  return chapters.slice(0, chapterIndex);
}

/** Whether a beat or line is part of this pilot's story: it fits their answers, and was not added behind them. */
export function isOnPath({ story }: Story, { id, when }: StoryBeat | Line): boolean {
  return (!when || story.answers[when[0]] === when[1]) && !story.missed.includes(id);
}

export function storyAssignment(campaign: Story & Pick<CampaignState, 'assists'>): Assignment | undefined {
  const { chapter, beat } = storyPosition(campaign);
  const { failures, sold } = campaign.story;
  if (!chapter || !beat || !('job' in beat)) return undefined;
  const other = chosenOtherWay(campaign);
  return { id: 0, world: chapter.world, job: other && 'job' in other ? other.job : beat.job, failures, sold };
}

/** The beats of a chapter that have come up so far, the current one included. */
export function beatsInChapter(campaign: Story, index: number): StoryBeat[] {
  const { chapters, chapterIndex, beatIndex } = storyPosition(campaign);
  const beats = chapters[index]?.beats.slice(0, index < chapterIndex ? undefined : beatIndex + 1) ?? [];
  return beats.filter((beat) => isOnPath(campaign, beat));
}

/** The lines of a chapter that have come up so far, whether or not they have been heard. */
export function linesInChapter(campaign: Story, index: number): SpokenLine[] {
  const closing = finishedChapters(campaign)[index]?.closing ?? [];
  const lines = [...beatsInChapter(campaign, index).flatMap((beat) => beat.lines), ...closing];
  return lines.filter((line) => isOnPath(campaign, line));
}

export const linesSoFar = memoisedByKey(
  ({ ruleset, story: { beat, answers, missed } }: Story) =>
    `${ruleset} ${beat} ${CHOICE_NAMES.map((name) => answers[name]).join()} ${missed.join()}`,
  (campaign): readonly SpokenLine[] => {
    const { chapters, chapterIndex } = storyPosition(campaign);
    return chapters.slice(0, chapterIndex + 1).flatMap((_, index) => linesInChapter(campaign, index));
  },
);

/** How many of `linesSoFar` have been heard or skipped. */
export function heardCount(campaign: Story): number {
  return linesSoFar(campaign).findLastIndex(({ id }) => id === campaign.story.lastHeard) + 1;
}

export function unheardLines(campaign: Story): readonly SpokenLine[] {
  return linesSoFar(campaign).slice(heardCount(campaign));
}

export function nextLine(campaign: Story): SpokenLine | undefined {
  return linesSoFar(campaign)[heardCount(campaign)];
}

/** The question that waits for an answer, once all that leads up to it has been said. */
export function pendingQuestion(campaign: Story): ChoiceName | undefined {
  const { beat } = storyPosition(campaign);
  return beat && 'ask' in beat && !nextLine(campaign) ? beat.ask : undefined;
}

export function isEndingDue(campaign: Story): boolean {
  return campaign.story.beat === null && !campaign.story.closed && !nextLine(campaign);
}

export function epilogueOf(campaign: Story): Line[] {
  return inRuleset<Line>(campaign.ruleset, EPILOGUE).filter((line) => isOnPath(campaign, line));
}
