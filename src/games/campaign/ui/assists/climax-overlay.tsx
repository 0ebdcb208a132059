// What covers a staged scene in the HUD's place: two bars, the landmark's name, and a tap anywhere to skip.

import type { VNode } from 'preact';
import { t } from '@/engine/i18n/messages';
import { ACTIONS } from '@/engine/input/actions';
import { pressGuard } from '@/engine/input/press-guard';
import { ActionButton } from '@/engine/ui/action-button';
import { ACTION_ICONS } from '@/engine/ui/action-icons';
import { chaptersOf } from '../../sim/story/queries';
import { CHAPTER_TEXT } from '../../text/story';
import type { StoreProps } from '../hud-store';
import './assists.css';

export function ClimaxOverlay({ store }: StoreProps): VNode | null {
  const chapter = store.dialogue.climax.value;
  if (!chapter) return null;
  const number = chaptersOf(store.read().ruleset).findIndex(({ id }) => id === chapter) + 1;
  return (
    <section class="climax" aria-label={t('Scene')}>
      <div class="surface" onPointerDown={({ pointerId }) => pressGuard.isStray(pointerId) || store.dialogue.skip()} />
      <header aria-live="polite">
        <small>{t('End of chapter {number}', { number })}</small>
        <h1>{CHAPTER_TEXT[chapter].landmark()}</h1>
      </header>
      <ActionButton instant class="wide" action="skip">
        <ACTION_ICONS.skip />
        {ACTIONS.skip.label()}
      </ActionButton>
    </section>
  );
}
