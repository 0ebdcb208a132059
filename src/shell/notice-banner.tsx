import type { Signal } from '@preact/signals';
import { RefreshCw, TriangleAlert, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '@/engine/i18n/messages';
import { Button } from '@/engine/ui/button';
import type { Notice } from './error-messages';

interface NoticeBannerProps {
  notice: Signal<Notice | null>;
  offersUpdate: boolean;
  updateLosesGame: boolean;
  onUpdate: () => void;
}

/** Shows a notice, or else a waiting update: a small screen has room for one. */
export function NoticeBanner({ notice, offersUpdate, updateLosesGame, onUpdate }: NoticeBannerProps): VNode | null {
  if (notice.value) {
    return (
      <div class="notice" role="alert">
        <TriangleAlert />
        <p>
          <strong>{notice.value.title()}</strong>
          {notice.value.text()}
        </p>
        <Button class="icon" label={t('Dismiss')} onPress={() => (notice.value = null)}>
          <X />
        </Button>
      </div>
    );
  }
  if (!offersUpdate) return null;
  return (
    <div class="notice good" role="status">
      <RefreshCw />
      <p>
        <strong>{t('A new version is ready')}</strong>
        {updateLosesGame ? t('A game is not saved, and will be lost.') : t('Your saves will be kept.')}
      </p>
      <Button class="wide" onPress={onUpdate}>
        {t('Update')}
      </Button>
    </div>
  );
}
