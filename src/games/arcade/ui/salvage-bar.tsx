import type { VNode } from 'preact';
import { t } from '@/engine/i18n/messages';
import type { ArcadeHudProps } from './hud-store';
import './salvage-bar.css';

/** How near the next hand is. It renders only when the percentage changes. */
export function SalvageBar({ store }: ArcadeHudProps): VNode | null {
  const percent = store.barPercent.value;
  if (percent === null) return null;
  return (
    <div
      class={percent === 100 ? 'salvage-bar full' : 'salvage-bar'}
      style={`--share:${percent / 100}`}
      role="progressbar"
      aria-label={t('Next card')}
      aria-valuenow={percent}
    />
  );
}
