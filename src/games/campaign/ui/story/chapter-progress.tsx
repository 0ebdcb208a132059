// The present chapter, step by step. A step that is still to come gives away only its kind.

import { Check, MessageCircleQuestion, Wrench, type LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { JOBS } from '../../content/jobs';
import { CHAPTERS } from '../../content/story';
import type { StoryBeat } from '../../content/story/chapter';
import { meetsCondition } from '../../sim/story/queries';
import { RankProgress } from '../station/contracts-tab';
import type { StoreProps } from '../hud-store';
import { ACTION_ICONS } from '@/engine/ui/action-icons';
import { JOB_ICONS } from '../shop/jobs';
import './chapter-progress.css';

function beatIconAndText(beat: StoryBeat, reached: boolean): readonly [LucideIcon, string] {
  if ('ask' in beat) return [MessageCircleQuestion, 'A choice'];
  if ('errand' in beat) return beat.errand === 'dock' ? [ACTION_ICONS.dock, 'Dock'] : [Wrench, 'Buy a better gun'];
  const { name, text } = JOBS[beat.job.kind];
  return [JOB_ICONS[beat.job.kind][0], reached ? (beat.job.text ?? text) : name];
}

export function ChapterProgress({ store }: StoreProps): VNode {
  const { story, pilot } = store.read();
  const chapter = CHAPTERS[story.chapter];
  return (
    <div class="chapter-progress">
      {chapter && (
        <div class="track">
          <h2>
            {chapter.title}
            <small>{`${story.chapter + 1} of ${CHAPTERS.length}`}</small>
          </h2>
          <ol>
            {chapter.beats.map((beat, index) => {
              const [Icon, text] = beatIconAndText(beat, index <= story.beat);
              const done = index < story.beat;
              return (
                meetsCondition(story, beat.when) && (
                  <li key={index} class={done ? 'done' : ''} aria-current={index === story.beat ? 'step' : undefined}>
                    {done ? <Check aria-label="Done" role="img" /> : <Icon />}
                    {text}
                  </li>
                )
              );
            })}
          </ol>
        </div>
      )}
      <RankProgress merit={pilot.merit} />
    </div>
  );
}
