// The story and the two goal tracks, any of which the card can follow.

import { Check, Compass, Hexagon, Pickaxe } from 'lucide-preact';
import type { VNode } from 'preact';
import { GOAL_TRACK_NAMES, GOAL_TRACKS, type GoalTrackName } from '../../content/goals';
import { formatCount } from '@/engine/i18n/format-quantities';
import { goalProgress, leadingTrack } from '../../sim/goals';
import type { Order } from '../../sim/command';
import { followStateOf } from '../../sim/guide/following';
import { Button } from '@/engine/ui/button';
import type { StoreProps } from '../hud-store';
import { storyPosition } from '../../sim/story/queries';
import { CHAPTER_TEXT } from '../../text/story';
import { t } from '@/engine/i18n/messages';
import { GOAL_TRACK_TEXT, describeGoal } from '../../text/goals';
import { countOutOf, FOLLOW_LABELS } from '../../text/names';
import { ActionIconButton } from '@/engine/ui/action-icon-button';
import { ItemPicture } from '@/space/shop/shop';
import { JOB_PICTURES } from '../shop/pictures';

/** `track` is 0 for the story. A press on what the card is leading along lets go of it. */
function FollowButton({ store, track, label }: StoreProps & { track: GoalTrackName | 0; label: string }): VNode {
  const state = followStateOf(store.read(), track);
  const follow: Order = track === 0 ? { type: 'pursue', id: 0 } : { type: 'follow', track };
  const toggle = (): void => store.queueOrder(state === 'following' ? { type: 'follow', track: null } : follow);
  return (
    <Button class="offer" label={label} pressed={state === 'following'} onPress={toggle}>
      {FOLLOW_LABELS[state]()}
    </Button>
  );
}

function GoalTrack({ store, track }: StoreProps & { track: GoalTrackName }): VNode {
  const campaign = store.read();
  const [goals, { name, description, follow }] = [GOAL_TRACKS[track], GOAL_TRACK_TEXT[track]];
  const done = campaign.pilot.reached[track];
  const pipsLabel = t('{done} of {total, plural, one {# goal} other {# goals}}', { done, total: goals.length });
  const [goal, then] = goals.slice(done);
  const count = goal ? Math.min(goal.count, goalProgress(campaign, goal.measure)) : 0;
  return (
    <div class={`track ${track}${leadingTrack(campaign) === track ? ' leading' : ''}`}>
      <ItemPicture picture={track === 'explorer' ? JOB_PICTURES.scan : JOB_PICTURES.mine} />
      <h2>
        {track === 'explorer' ? <Compass /> : <Pickaxe />}
        {name()}
        <span class="pips" role="img" aria-label={pipsLabel}>
          {goals.map(({ order }, index) => (
            <i key={order} class={index < done ? 'on' : ''} />
          ))}
        </span>
      </h2>
      <small class="track-description">{description()}</small>
      <p>
        <strong>{goal ? describeGoal(goal) : t('Every goal is met')}</strong>
        {goal ? (
          <b class="salvage">
            <Hexagon aria-label={t('Reward')} role="img" />
            {formatCount(goal.reward)}
          </b>
        ) : (
          <Check />
        )}
      </p>
      <p>
        <i class="bar" style={`--share:${goal ? count / goal.count : 1}`} />
        {goal && countOutOf(count, goal.count)}
      </p>
      <footer>
        <small>{then && t('Then: {goal}', { goal: describeGoal(then) })}</small>
        {goal && <FollowButton store={store} track={track} label={follow()} />}
      </footer>{' '}
    </div>
  );
}

function StoryTrack({ store }: StoreProps): VNode {
  const campaign = store.read();
  const { chapters, chapterIndex, chapter } = storyPosition(campaign);
  const title = chapter && CHAPTER_TEXT[chapter.id].title();
  const leading = leadingTrack(campaign) === 'story';
  const progress = t('Chapter {number} of {total}', { number: chapterIndex + 1, total: chapters.length });
  return (
    <div class={leading ? 'track story leading' : 'track story'}>
      <div>
        <small>{title ? progress : t('Every lamp is lit')}</small>
        <strong>{title ?? t('The story is told')}</strong>
      </div>
      <ActionIconButton worded class="corner" action="log" />
      {title && <FollowButton store={store} track={0} label={t('Follow the story')} />}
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
