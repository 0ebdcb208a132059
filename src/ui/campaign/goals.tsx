// The two goal tracks, side by side.

import { Check, Compass, Hexagon, Pickaxe } from 'lucide-preact';
import type { VNode } from 'preact';
import { TRACK_NAMES, TRACKS, type TrackName } from '../../content/goals';
import { leadingTrack, measure, openGoal } from '../../modes/campaign/goals';
import { Button } from '../button';
import { formatCount } from '../format';
import type { DeckProps } from './deck';

function Track({ deck, track }: DeckProps & { track: TrackName }): VNode {
  const campaign = deck.read();
  const { name, goals } = TRACKS[track];
  const { reached, following } = campaign.pilot;
  const goal = openGoal(campaign, track);
  const then = goals[reached[track] + 1];
  const count = goal ? Math.min(goal.count, measure(campaign, goal.measure)) : 0;
  return (
    <div class={`track ${track}${leadingTrack(campaign) === track ? ' leading' : ''}`}>
      <h2>
        {track === 'explorer' ? <Compass /> : <Pickaxe />}
        {name}
        <span class="pips" role="img" aria-label={`${reached[track]} of ${goals.length} goals`}>
          {goals.map(({ text }, index) => (
            <i key={text} class={index < reached[track] ? 'on' : ''} />
          ))}
        </span>
      </h2>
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
      <small>{then && `Then: ${then.text}`}</small>
      {goal && (
        <Button
          class="offer"
          label={`Follow ${name}`}
          pressed={following === track}
          onPress={() => deck.order({ type: 'follow', track: following === track ? null : track })}
        >
          {following === track ? 'Following' : 'Follow'}
        </Button>
      )}
    </div>
  );
}

export function Goals({ deck }: DeckProps): VNode {
  return (
    <>
      {TRACK_NAMES.map((track) => (
        <Track key={track} deck={deck} track={track} />
      ))}
    </>
  );
}
