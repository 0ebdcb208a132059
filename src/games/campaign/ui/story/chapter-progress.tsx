// The current chapter, beat by beat. A beat that is still to come gives away only its kind.

import { Check, MessageCircleQuestion, Wrench, type LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import type { StoryBeat } from '../../content/story';
import { storyPosition, isOnPath } from '../../sim/story/queries';
import { RankProgress } from '../station/contracts-tab';
import type { StoreProps } from '../hud-store';
import { ACTION_ICONS } from '@/engine/ui/action-icons';
import { JOB_ICONS } from './job-icons';
import { STORY_JOB_TITLES, CHAPTER_TEXT } from '../../text/story';
import { JOB_TEXT } from '../../text/story/jobs';
import { t } from '@/engine/i18n/messages';
import { countOutOf } from '../../text/names';
import './chapter-progress.css';

function beatIconAndText(beat: StoryBeat, reached: boolean): readonly [LucideIcon, string] {
  if ('ask' in beat) return [MessageCircleQuestion, t('A choice')];
  if ('task' in beat) return beat.task === 'dock' ? [ACTION_ICONS.dock, t('Dock')] : [Wrench, t('Buy a better gun')];
  return [JOB_ICONS[beat.job.kind], reached ? STORY_JOB_TITLES[beat.id]() : JOB_TEXT[beat.job.kind].name()];
}

export function ChapterProgress({ store }: StoreProps): VNode {
  const campaign = store.read();
  const { chapters, chapterIndex, beatIndex, chapter } = storyPosition(campaign);
  return (
    <div class="chapter-progress">
      {chapter && (
        <div class="track">
          <h2>
            {CHAPTER_TEXT[chapter.id].title()}
            <small>{countOutOf(chapterIndex + 1, chapters.length)}</small>
          </h2>
          <ol>
            {chapter.beats.map((beat, index) => {
              const [Icon, text] = beatIconAndText(beat, index <= beatIndex);
              const done = index < beatIndex;
              return (
                isOnPath(campaign, beat) && (
                  <li key={index} class={done ? 'done' : ''} aria-current={index === beatIndex ? 'step' : undefined}>
                    {done ? <Check aria-label={t('Done')} role="img" /> : <Icon />}
                    {text}
                  </li>
                )
              );
            })}
          </ol>
        </div>
      )}
      <RankProgress merit={campaign.pilot.merit} />
    </div>
  );
}
