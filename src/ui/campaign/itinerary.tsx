// The present chapter, step by step. A step that is still to come gives away only its kind.

import { Check, MessageCircleQuestion, Wrench, type LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { JOBS } from '../../content/jobs';
import { CHAPTERS } from '../../content/story';
import type { Beat } from '../../content/story/chapter';
import { holds } from '../../modes/campaign/script';
import { Standing } from './contracts';
import type { DeckProps } from './deck';
import { ICONS } from './icons';
import { JOB_LOOKS } from './wares/jobs';
import './itinerary.css';

function entryOf(beat: Beat, reached: boolean): readonly [LucideIcon, string] {
  if ('ask' in beat) return [MessageCircleQuestion, 'A choice'];
  if ('errand' in beat) return beat.errand === 'dock' ? [ICONS.dock, 'Dock'] : [Wrench, 'Buy a better gun'];
  const { name, text } = JOBS[beat.job.kind];
  return [JOB_LOOKS[beat.job.kind][0], reached ? (beat.job.text ?? text) : name];
}

export function Itinerary({ deck }: DeckProps): VNode {
  const { story, pilot } = deck.read();
  const chapter = CHAPTERS[story.chapter];
  return (
    <div class="itinerary">
      {chapter && (
        <div class="track">
          <h2>
            {chapter.title}
            <small>{`${story.chapter + 1} of ${CHAPTERS.length}`}</small>
          </h2>
          <ol>
            {chapter.beats.map((beat, index) => {
              const [Icon, text] = entryOf(beat, index <= story.beat);
              const done = index < story.beat;
              return (
                holds(story, beat.when) && (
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
      <Standing merit={pilot.merit} />
    </div>
  );
}
