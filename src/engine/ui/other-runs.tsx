// What a start screen offers beside the player's own game: a friend's challenge in progress, the editor and the past runs.

import { History, PencilRuler, Swords } from 'lucide-preact';
import type { VNode } from 'preact';
import { useHost } from '../game/host';
import { describeSaveInLine, type GameMeta } from '../game/meta';
import { t } from '../i18n/messages';
import { richText } from '../i18n/rich-text';
import { Button } from './button';
import './other-runs.css';

/** With `compact`, Past runs shows only its icon, and the row is no wider than its buttons. */
export function OtherRuns({ meta, compact }: { meta: GameMeta; compact?: boolean }): VNode {
  const host = useHost();
  const { challengeSlot = '' } = meta;
  const challenge = host.saves.slots.value[challengeSlot];
  return (
    <div class={compact ? 'other-runs compact' : 'other-runs'}>
      {challenge && (
        <Button
          class="saved-challenge"
          description={describeSaveInLine(meta.describeSave(challenge.state))}
          onPress={() => host.launcher.resume(challengeSlot, 'play')}
        >
          <Swords />
          <span>
            {t('Continue challenge')}{' '}
            <small>{richText(t('from <name/>'), { name: <bdi>{challenge.notes?.challenger?.name}</bdi> })}</small>
          </span>
        </Button>
      )}
      {meta.designSlot && (
        <Button class="shelf-button" onPress={() => void host.showShelf(meta.name)}>
          <PencilRuler /> {t('Editor')}
        </Button>
      )}
      <Button
        class="past-runs-button"
        label={compact ? t('Past runs') : undefined}
        onPress={() => void host.showPastRuns(meta.name)}
      >
        <History />
        {!compact && t('Past runs')}
      </Button>
    </div>
  );
}
