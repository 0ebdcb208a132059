// Buttons that appear on more than one of the shell's screens.

import { Download, Settings, Volume2, VolumeX } from 'lucide-preact';
import type { VNode } from 'preact';
import { useHost } from '@/engine/game/host';
import { t } from '@/engine/i18n/messages';
import { Button } from '@/engine/ui/button';

export function SettingsButton({ onPress }: { onPress: () => void }): VNode {
  return (
    <Button class="wide" onPress={onPress}>
      <Settings />
      {t('Settings')}
    </Button>
  );
}

export function TransferButton({ onPress }: { onPress: () => void }): VNode {
  return (
    <Button class="wide" onPress={onPress}>
      <Download /> {t('Move saves')}
    </Button>
  );
}

export function SoundTile(): VNode {
  const host = useHost();
  const { sound } = host.profile.value;
  return (
    <Button class="tile" action="sound" pressed={sound} onPress={() => host.act('sound')}>
      {sound ? <Volume2 /> : <VolumeX />}
      <span>{t('Sound')}</span>
      <small aria-hidden="true">{sound ? t('On') : t('Off')}</small>
    </Button>
  );
}
