import { Navigation } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '@/engine/i18n/messages';
import { ActionButton } from '@/engine/ui/action-button';
import { BackButton } from '@/engine/ui/menu';
import type { StoreProps } from '../hud-store';

/** The way out of either chart, which says so when a course is waiting to be flown. */
export function LeaveButton({ store }: StoreProps): VNode {
  const { course, docked } = store.read().visit;
  if (!course || docked) return <BackButton />;
  return (
    <ActionButton class="wide primary" action="back">
      <Navigation /> {t('Fly')}
    </ActionButton>
  );
}
