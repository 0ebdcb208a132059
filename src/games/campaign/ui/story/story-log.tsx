// The log: all that has been said and answered, chapter by chapter, with the newest in view.

import { Check } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { CHAPTERS, SECOND_ACT_FIRST_CHAPTER } from '../../content/story';
import { CAST, CHOICES } from '../../content/story/cast';
import type { SpokenLine } from '../../content/story/chapter';
import { worldAt } from '@/space/content/worlds';
import { linesInChapter, linesSoFar } from '../../sim/story/queries';
import type { StoryProgress } from '../../sim/state';
import type { StoreProps } from '../hud-store';
import { BackButton, Menu } from '@/engine/ui/menu';
import { CharacterPortrait, characterColourStyle } from './character-portrait';
import { epilogueOf } from './dialogue-store';

export function TranscriptLine({ line: [speaker, text] }: { line: SpokenLine }): VNode {
  return (
    <p class="transcript-line" style={characterColourStyle(speaker)}>
      <CharacterPortrait of={speaker} />
      <b>{CAST[speaker].name}</b>
      <q>{text}</q>
    </p>
  );
}

/** Each answer stands after the lines that led up to its question. */
function chapterEntries(story: StoryProgress, chapter: number, spoken: ReadonlySet<SpokenLine>): VNode[] {
  const lines = linesInChapter(story, chapter).filter((line) => spoken.has(line));
  const entries = lines.map((line) => <TranscriptLine key={line[1]} line={line} />);
  for (const [index, beat] of [...(CHAPTERS[chapter]?.beats ?? []).entries()].toReversed()) {
    const given = 'ask' in beat ? story.answers[beat.ask] : undefined;
    if (!('ask' in beat) || given === undefined) continue;
    const { speaker, question, answers } = CHOICES[beat.ask];
    entries.splice(
      linesInChapter({ ...story, chapter, beat: index }, chapter).length,
      0,
      <TranscriptLine key={question} line={[speaker, question]} />,
      <p key={beat.ask} class="transcript-answer">
        <Check aria-label="You answered" role="img" /> {answers[given]}
      </p>,
    );
  }
  return entries;
}

export function StoryLog({ store }: StoreProps): VNode {
  const { story } = store.read();
  // Up to the line on the strip: those that wait behind it would give the story away.
  const spoken = new Set(linesSoFar(story).slice(0, story.heard + (store.dialogue.line.value ? 1 : 0)));
  const last = CHAPTERS.findLastIndex(
    (_, chapter) => chapter <= story.chapter && linesInChapter(story, chapter).some((line) => spoken.has(line)),
  );
  const chapters = Math.max(0, last) + 1;
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const scroller = list.current?.parentElement;
    scroller?.scrollTo(0, scroller.scrollHeight);
    // So that the arrow keys scroll it.
    scroller?.focus();
  }, []);
  return (
    <Menu name="log shaded" long heading={<h1>Log</h1>} actions={<BackButton />}>
      <div class="transcript" ref={list}>
        {CHAPTERS.slice(0, chapters).map(({ title, world }, chapter) => (
          <section key={title}>
            <h2>
              <small>{`Act ${chapter < SECOND_ACT_FIRST_CHAPTER ? 1 : 2} · Chapter ${chapter + 1} · ${worldAt(world).name}`}</small>
              {title}
            </h2>
            {chapterEntries(story, chapter, spoken)}
          </section>
        ))}
        {story.closed && (
          <section>
            <h2>Epilogue</h2>
            {epilogueOf(story).map((line) => (
              <TranscriptLine key={line[1]} line={line} />
            ))}
          </section>
        )}
      </div>
    </Menu>
  );
}
