// Shows what a link holds. Nothing is stored until Play or Keep is pressed.

import { BadgeCheck, Info, LibraryBig, Play } from 'lucide-preact';
import type { VNode } from 'preact';
import type { GameDefinition } from '@/engine/game/definition';
import { useHost } from '@/engine/game/host';
import type { GameMeta } from '@/engine/game/meta';
import { t } from '@/engine/i18n/messages';
import { Button } from '@/engine/ui/button';
import { BackButton, Menu } from '@/engine/ui/menu';
import type { Challenge } from './link-format';

interface ChallengeProps {
  game: GameMeta;
  definition: GameDefinition;
  challenge: Challenge;
  /** Given if the challenge is on a player's design. */
  design?: { picture: VNode; onKeep: () => void; onPlay: () => void };
}

/** Says how far the result can be trusted, and how the player's run will compare. */
function explanationOf({ setup: { ghost }, olderRules }: Challenge, caveat: string | undefined): string {
  if (ghost?.verified) return t('Flown again here, to the tick. You race their ghost.');
  if (ghost && olderRules) return t('It was flown under older rules. You still race their ghost.');
  if (olderRules) return `${t('Set under older rules.')} ${caveat ?? t('Your game may differ.')}`;
  return caveat ?? t('The score is their word. You play from the same seed.');
}

export function ChallengeScreen({ game, definition, challenge, design }: ChallengeProps): VNode {
  const host = useHost();
  const { name, title, result, setup, toBeat } = challenge;
  const description = definition.describeChallenge?.(result, game);
  const verified = setup.ghost?.verified;
  const play = (): void => {
    if (design) design.onPlay();
    else if (game.challengeSlot) host.launcher.begin(game.challengeSlot, setup, { name, ...toBeat });
  };
  const actions = (
    <>
      <div class="row">
        <BackButton>{t('Not now')}</BackButton>
        {design && (
          <Button class="wide" description={t('Puts it on your shelf')} onPress={design.onKeep}>
            <LibraryBig /> {t('Keep')}
          </Button>
        )}
      </div>
      <Button class="wide primary" focused onPress={play}>
        <Play /> {t('Play')}
      </Button>
    </>
  );
  return (
    <Menu name="links challenge shaded" heading={<h1>{t('Challenge')}</h1>} actions={actions}>
      <div class={design ? 'challenge-card with-design' : 'challenge-card'}>
        {design ? <i>{design.picture}</i> : <game.icon />}
        <bdi>{name}</bdi>
        <p>
          {design && title && <bdi>{title}</bdi>}
          {description?.gameLabel}
        </p>
        <small>{setup.ghost ? t('Time to beat') : t('Score to beat')}</small>
        <strong>{description?.resultText}</strong>
      </div>
      <p class={verified ? 'remark good' : 'remark'}>
        {verified ? <BadgeCheck /> : <Info />}
        <span>
          <strong>{verified ? t('Verified') : t('Unverified')}</strong>
          {explanationOf(challenge, description?.caveat)}
        </span>
      </p>
    </Menu>
  );
}
