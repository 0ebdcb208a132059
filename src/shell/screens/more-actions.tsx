// The More screen: the game's own tiles, zoom and sound, one tap from play.

import type { ComponentChildren, VNode } from 'preact';
import { ACTIONS } from '@/engine/input/actions';
import { ZOOM } from '@/engine/save/profile';
import { Button } from '@/engine/ui/button';
import { ACTION_ICONS } from '@/engine/ui/action-icons';
import { BackButton, Menu } from '@/engine/ui/menu';
import { useHost } from '@/engine/game/host';
import { t } from '@/engine/i18n/messages';
import { SoundTile } from './shared-buttons';

export function MoreScreen({ children }: { children: ComponentChildren }): VNode {
  const host = useHost();
  const { zoom } = host.profile.value;
  const zoomTile = (action: 'zoomIn' | 'zoomOut', limit: number, icon: VNode): VNode => (
    <Button class="tile" action={action} dimmed={zoom === limit} onPress={() => host.act(action)}>
      {icon}
      <span>{ACTIONS[action].label()}</span>
      <small>{zoom === limit ? t('At its limit') : `${Math.round(zoom * 100)}%`}</small>
    </Button>
  );
  const actions = (
    <>
      <div class="row">
        {zoomTile('zoomOut', ZOOM.min, <ACTION_ICONS.zoomOut />)}
        {zoomTile('zoomIn', ZOOM.max, <ACTION_ICONS.zoomIn />)}
        <SoundTile />
      </div>
      <BackButton />
    </>
  );
  return (
    <Menu name="more" heading={<h1>{t('More')}</h1>} actions={actions}>
      {children}
    </Menu>
  );
}
