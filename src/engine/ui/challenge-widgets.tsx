// What links add to a game's result. The codec stays out of here, and so out of the games' chunks.

import { Share2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { formatCount } from '../i18n/numbers';
import type { ChallengeResult, ScoreResult } from '@/shell/links/link-format';
import type { Profile } from '../save/profile';
import { Button } from './button';
import type { ScreenProps } from './menu';
import type { GameHost } from '../game/host';
import './challenge-widgets.css';

/** Equal for two games whose scores can be compared. */
export function termsOf(feat: ScoreResult): string {
  return (feat.game === 'arcade' ? [feat.seed, feat.level, feat.endless] : [feat.seed, feat.course]).join(' ');
}

/** Practice, taken over from a replay, is no feat. */
export function ShareButton({ shell, feat }: ScreenProps & { feat: ChallengeResult }): VNode | null {
  if (shell.replays.practising.value) return null;
  return (
    <Button class="share-button" onPress={() => void shell.links.share(feat)}>
      <Share2 /> Share
    </Button>
  );
}

/** Whose challenge the game in hand answers, if anyone's. Practice answers none. */
export function challengerOf(shell: GameHost, feat: ScoreResult): Profile['toBeat'][string] | undefined {
  const rival = shell.profile.value.toBeat[feat.game];
  return rival?.terms === termsOf(feat) && !shell.replays.practising.value ? rival : undefined;
}

/** How the game stands against the challenge that it was begun from, if it was. */
export function ScoreToBeat({ shell, feat }: ScreenProps & { feat: ScoreResult }): VNode | null {
  const rival = challengerOf(shell, feat);
  if (!rival) return null;
  const beaten = feat.score > rival.score;
  return (
    <span class={beaten ? 'to-beat beaten' : 'to-beat'}>
      {beaten ? 'You beat ' : 'To beat: '}
      <bdi>{rival.name}</bdi>
      {` · ${formatCount(rival.score)}`}
    </span>
  );
}
