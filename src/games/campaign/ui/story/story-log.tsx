// The log: all that has been said and answered, chapter by chapter, with the newest in view.

import { Check, Compass } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '@/engine/ui/button';
import { hasFeature } from '../../content/rulesets';
import type { SpokenLine } from '../../content/story';
import {
  epilogueOf,
  beatsInChapter,
  heardCount,
  storyPosition,
  linesInChapter,
  linesSoFar,
} from '../../sim/story/queries';
import type { CampaignState } from '../../sim/state';
import type { StoreProps } from '../hud-store';
import { BackButton, Menu } from '@/engine/ui/menu';
import { CharacterPortrait, characterColourStyle } from './character-portrait';
import { speechOfLine, speechOfQuestion } from './speech';
import { speakerName, type Speech } from '../../text/speakers';
import { CHAPTER_TEXT } from '../../text/story';
import { CAST, CHOICE_TEXT } from '../../text/story/cast';
import { t } from '@/engine/i18n/messages';
import { worldName } from '@/space/text/world-names';

export function TranscriptLine({ speaker, text }: Speech): VNode {
  return (
    <p class="transcript-line" style={characterColourStyle(speaker)}>
      <CharacterPortrait of={speaker} />
      <b>{typeof speaker === 'string' ? CAST[speaker].name() : speakerName(speaker)}</b>
      <q>{text}</q>
    </p>
  );
}

/** Each answer stands after the lines that led up to its question. */
function chapterEntries(campaign: CampaignState, chapter: number, spoken: ReadonlySet<SpokenLine>): VNode[] {
  const heard = (lines: readonly SpokenLine[] = []): VNode[] =>
    lines.filter((line) => spoken.has(line)).map((line) => <TranscriptLine key={line.id} {...speechOfLine(line)} />);
  const entries = beatsInChapter(campaign, chapter).flatMap((beat) => {
    const given = 'ask' in beat ? campaign.story.answers[beat.ask] : undefined;
    if (!('ask' in beat) || given === undefined) return heard(beat.lines);
    return heard(beat.lines).concat(
      <TranscriptLine key={beat.id} {...speechOfQuestion(beat.ask)} />,
      <p key={beat.ask} class="transcript-answer">
        <Check aria-label={t('You answered')} role="img" /> {CHOICE_TEXT[beat.ask].answers[given]()}
      </p>,
    );
  });
  return [...entries, ...heard(storyPosition(campaign).chapters[chapter]?.closing)];
}

export function StoryLog({ store }: StoreProps): VNode {
  const campaign = store.read();
  const { chapters, chapterIndex } = storyPosition(campaign);
  // The log stops at the line on the dialogue strip, because those queued behind it would give the story away.
  const spoken = new Set(linesSoFar(campaign).slice(0, heardCount(campaign) + (store.dialogue.line.value ? 1 : 0)));
  const last = chapters.findLastIndex(
    (_, chapter) => chapter <= chapterIndex && linesInChapter(campaign, chapter).some((line) => spoken.has(line)),
  );
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const scroller = list.current?.parentElement;
    scroller?.scrollTo(0, scroller.scrollHeight);
    // With the focus, the log scrolls by the arrow keys.
    scroller?.focus();
  }, []);
  const actions = (
    <>
      {hasFeature(campaign, 'finds') && (
        <Button class="wide" onPress={() => store.openPanel('journal')}>
          <Compass />
          {t('Finds')}
        </Button>
      )}
      <BackButton />
    </>
  );
  return (
    <Menu name="log shaded" long heading={<h1>{t('Log')}</h1>} actions={actions}>
      <div class="transcript" ref={list}>
        {chapters.slice(0, Math.max(0, last) + 1).map(({ id, act, world }, chapter) => (
          <section key={id}>
            <h2>
              <small>
                {t('Act {act} · Chapter {number} · {world}', { act, number: chapter + 1, world: worldName(world) })}
              </small>
              {CHAPTER_TEXT[id].title()}
            </h2>
            {chapterEntries(campaign, chapter, spoken)}
          </section>
        ))}
        {campaign.story.closed && (
          <section>
            <h2>{t('Epilogue')}</h2>
            {epilogueOf(campaign).map((line) => (
              <TranscriptLine key={line.id} {...speechOfLine(line)} />
            ))}
          </section>
        )}
      </div>
    </Menu>
  );
}
