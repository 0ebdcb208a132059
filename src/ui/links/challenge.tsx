// What a link holds. Nothing is stored until Play is pressed.

import { Info, Play, TriangleAlert } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Setup } from '../../core/game';
import { RULES_VERSION } from '../../core/version';
import type { Challenge } from '../../saves/link';
import { LINKED } from '../arcade/plan';
import { Button } from '../button';
import { BackButton, Menu, type ScreenProps } from '../screens/parts';
import type { Shell } from '../shell';
import { billOf } from './billing';
import { termsOf } from './result';

function play(shell: Shell, { name, feat }: Challenge): void {
  const { game, seed, score } = feat;
  const setup: Setup =
    feat.game === 'arcade'
      ? { seed, level: feat.level, endless: feat.endless, source: LINKED }
      : { seed, course: feat.course };
  shell.configure({ toBeat: { ...shell.profile.value.toBeat, [game]: { name, score, terms: termsOf(feat) } } });
  shell.launcher.begin(game, setup);
}

function standingOf({ rules, feat }: Challenge): string {
  if (rules < RULES_VERSION) return 'It was set under older rules, so your game may differ.';
  if (feat.game === 'arcade' && feat.ownPool)
    return 'They flew with their own ships and cards. You get the standard ones.';
  return 'The score is their word. You play from the same seed.';
}

export function ChallengePage({ shell, challenge }: ScreenProps & { challenge: Challenge }): VNode {
  const { name, feat } = challenge;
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
        <small>Score to beat</small>
        <strong>{mark}</strong>
      </div>
      <p class="remark">
        <Info />
        <span>
          <strong>Unverified</strong>
          {standingOf(challenge)}
        </span>
      </p>
    </Menu>
  );
}
