// Fetches the arcade's menus, its cards' words and their looks, and stands in for a screen until they have come.

import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { useHost } from '@/engine/game/host';
import { t } from '@/engine/i18n/messages';
import { ActionButton } from '@/engine/ui/action-button';
import { lazyValue } from '@/engine/ui/lazy-value';
import { BackButton, Menu } from '@/engine/ui/menu';
import type * as Later from './later-content';
import { loadCardLooks } from './view/cards';

/** The first fight has the line to itself for this long. No card is dealt sooner. */
const PREFETCH_DELAY_MILLISECONDS = 2000;

export const laterContent = lazyValue(() => import('./later-content'));

export function loadLaterContent(): Promise<unknown> {
  return Promise.all([laterContent.load(), loadCardLooks()]);
}

export function useLaterContentPrefetch(): void {
  useEffect(() => {
    // A failure is reported by the screen that comes to need it.
    const prefetch = (): unknown => loadLaterContent().then(() => laterContent()?.prefetchPictures(), console.warn);
    const timer = setTimeout(prefetch, PREFETCH_DELAY_MILLISECONDS);
    return () => clearTimeout(timer);
  }, []);
}

function WaitingScreen(): VNode {
  const { launcher, screen } = useHost();
  useEffect(() => void launcher.withProgress(() => laterContent.load()), [launcher]);
  const wayOut =
    screen.value === 'play' ? (
      <ActionButton class="wide" action="pause">
        {t('Pause')}
      </ActionButton>
    ) : (
      <BackButton />
    );
  return <Menu name="waiting" heading={<h1>{t('One moment')}</h1>} actions={wayOut} />;
}

export function LaterScreen({ screen }: { screen: (later: typeof Later) => VNode | null | undefined }): VNode | null {
  const later = laterContent();
  return later ? (screen(later) ?? null) : <WaitingScreen />;
}
