// What a link holds. Nothing is stored until Play is pressed.

import { BadgeCheck, Info, Play, TriangleAlert } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Setup } from '@/engine/sim/game';
import { RULES_VERSION } from '@/engine/sim/version';
import type { Challenge } from './link-format';
import { LINKED_SOURCE } from '@/games/arcade/save/run-setup-and-progress';
import { Button } from '@/engine/ui/button';
import { BackButton, Menu, type ScreenProps } from '@/engine/ui/menu';
import type { GameHost } from '@/engine/game/host';
import { billOf } from './billing';
import { termsOf } from '@/engine/ui/challenge-widgets';

function play(shell: GameHost, { name, feat, ghost }: Challenge): void {
  const { game, seed } = feat;
  if (ghost) {
    shell.launcher.begin(game, { seed, course: feat.course, level: feat.level, ghost });
    return;
  }
  const setup: Setup =
    feat.game === 'arcade'
      ? { seed, level: feat.level, endless: feat.endless, source: LINKED_SOURCE }
      : { seed, course: feat.course };
  const rival = { name, score: feat.score, terms: termsOf(feat) };
  shell.configure({ toBeat: { ...shell.profile.value.toBeat, [game]: rival } });
  shell.launcher.begin(game, setup);
}

function standingOf({ rules, feat, ghost }: Challenge): string {
  if (ghost?.verified) return 'Flown again here, to the tick. You race their ghost.';
  if (ghost) return 'It was flown under older rules. You still race their ghost.';
  const own = feat.game === 'arcade' && feat.ownPool;
  const pool = own ? 'They flew with their own ships and cards; you get the standard ones.' : '';
  if (rules < RULES_VERSION) return `Set under older rules. ${pool || 'Your game may differ.'}`;
  return pool || 'The score is their word. You play from the same seed.';
}

export function ChallengeScreen({ shell, challenge }: ScreenProps & { challenge: Challenge }): VNode {
  const { name, feat, ghost } = challenge;
  const { icon: Icon, terms, mark } = billOf(feat);
  const saved = shell.slots.value[feat.game];
  const actions = (
    <>
      {saved && (
        <p class="remark warning">
          <TriangleAlert />
          <span>
            <strong>This replaces your saved game</strong>
            {saved.label}
          </span>
        </p>
      )}
      <BackButton shell={shell}>Not now</BackButton>
      <Button class="wide primary" focused={!saved} onPress={() => play(shell, challenge)}>
        <Play /> Play
      </Button>
    </>
  );
  return (
    <Menu shell={shell} name="links challenge shaded" heading={<h1>Challenge</h1>} actions={actions}>
      <div class="gauntlet">
        <Icon />
        <bdi>{name}</bdi>
        <p>{terms}</p>
        <small>{ghost ? 'Time to beat' : 'Score to beat'}</small>
        <strong>{mark}</strong>
      </div>
      <p class={ghost?.verified ? 'remark good' : 'remark'}>
        {ghost?.verified ? <BadgeCheck /> : <Info />}
        <span>
          <strong>{ghost?.verified ? 'Verified' : 'Unverified'}</strong>
          {standingOf(challenge)}
        </span>
      </p>
    </Menu>
  );
}
