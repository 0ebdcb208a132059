// The story and the two goal tracks, any of which the card can follow.

import { Check, Compass, Hexagon, Pickaxe } from 'lucide-preact';
import type { VNode } from 'preact';
import { GOAL_TRACK_NAMES, GOAL_TRACKS, type GoalTrackName } from '../../content/goals';
import { formatCount } from '@/engine/i18n/numbers';
import { ACTIONS } from '@/engine/input/actions';
import { activeGoalTrack, goalProgress, currentGoal } from '../../sim/goals';
import { Button } from '@/engine/ui/button';
import { ACTION_ICONS } from '@/engine/ui/action-icons';
import type { StoreProps } from '../hud-store';
import { isFollowingStory } from '../shop/jobs';
import { storyPosition } from '../../sim/story/queries';
import { CHAPTER_TEXT } from '../../text/story';

const TRACK_DESCRIPTIONS: Readonly<Record<GoalTrackName, string>> = {
  explorer: 'Find, fight and travel. Follow it, and the card leads the way.',
  prospector: 'Mine, trade and build. Follow it, and the card leads the way.',
};

function GoalTrack({ store, track }: StoreProps & { track: GoalTrackName }): VNode {
  const campaign = store.read();
  const { name, goals } = GOAL_TRACKS[track];
  const { reached, contractId } = campaign.pilot;
  const following = contractId ? null : campaign.pilot.following;
  const storied = following === 'story' && campaign.story.beat !== null;
  const leading = !contractId && !storied && activeGoalTrack(campaign) === track;
  const goal = currentGoal(campaign, track);
  const then = goals[reached[track] + 1];
  const count = goal ? Math.min(goal.count, goalProgress(campaign, goal.measure)) : 0;
  return (
    <div class={`track ${track}${leading ? ' leading' : ''}`}>
      <h2>
        {track === 'explorer' ? <Compass /> : <Pickaxe />}
        {name}
        <span class="pips" role="img" aria-label={`${reached[track]} of ${goals.length} goals`}>
          {goals.map(({ text }, index) => (
            <i key={text} class={index < reached[track] ? 'on' : ''} />
          ))}
        </span>
      </h2>
      <small class="track-description">{TRACK_DESCRIPTIONS[track]}</small>
      <p>
        <strong>{goal?.text ?? 'Every goal is met'}</strong>
        {goal ? (
          <b class="salvage">
            <Hexagon aria-label="Reward" role="img" />
            {formatCount(goal.reward)}
          </b>
        ) : (
          <Check />
        )}
      </p>
      <p>
        <i class="bar" style={`--share:${goal ? count / goal.count : 1}`} />
        {goal && `${count} of ${goal.count}`}
      </p>
      <footer>
        <small>{then && `Then: ${then.text}`}</small>
        {goal && (
          <Button
            class="offer"
            label={`Follow ${name}`}
            pressed={following === track}
            onPress={() => store.order({ type: 'follow', track: following === track ? null : track })}
          >
            {following === track ? 'Following' : 'Follow'}
          </Button>
        )}
      </footer>{' '}
    </div>
  );
}

function StoryTrack({ store }: StoreProps): VNode {
  const campaign = store.read();
  const { chapters, chapterIndex, chapter } = storyPosition(campaign);
  const title = chapter && CHAPTER_TEXT[chapter.id].title();
  const leading = title !== undefined && isFollowingStory(campaign);
  return (
    <div class={leading ? 'track story leading' : 'track story'}>
      <div>
        <small>{title ? `Chapter ${chapterIndex + 1} of ${chapters.length}` : 'Every lamp is lit'}</small>
        <strong>{title ?? 'The story is told'}</strong>
      </div>
      <Button class="corner" label={ACTIONS.log.label()} action="log" onPress={() => store.host.act('log')}>
        <ACTION_ICONS.log />
      </Button>
      {title && (
        <Button
          class="offer"
          label="Follow the story"
          pressed={leading}
          onPress={() => store.order(leading ? { type: 'follow', track: null } : { type: 'pursue', id: 0 })}
        >
          {leading ? 'Following' : 'Follow'}
        </Button>
      )}
    </div>
  );
}

export function GoalsTab({ store }: StoreProps): VNode {
  return (
    <div class="tracks">
      <StoryTrack store={store} />
      {GOAL_TRACK_NAMES.map((track) => (
        <GoalTrack key={track} store={store} track={track} />
      ))}
    </div>
  );
}
