import { Film } from 'lucide-preact';
import type { VNode } from 'preact';
import { useHost } from '../game/host';
import { t } from '../i18n/messages';
import { Button } from './button';

/** Opens the current game in the replay viewer. */
export function ReplayButton({ compact }: { compact?: boolean }): VNode {
  const { session } = useHost();
  return (
    <Button
      class={compact ? 'wide icon-only' : 'wide'}
      label={compact ? t('Replay') : undefined}
      onPress={() => void session.watchReplay()}
    >
      <Film />
      {!compact && t('Replay')}
    </Button>
  );
}
