// More, which is one tap from play.

import type { VNode } from 'preact';
import { ACTIONS } from '@/engine/input/actions';
import { ZOOM } from '@/engine/save/profile';
import { Button } from '@/engine/ui/button';
import { ACTION_ICONS } from '@/engine/ui/action-icons';
import { BackButton, Menu, SoundTile, type ScreenProps } from '@/engine/ui/menu';

export function More({ shell }: ScreenProps): VNode {
  const { zoom } = shell.profile.value;
  const zoomTile = (action: 'zoomIn' | 'zoomOut', limit: number, icon: VNode): VNode => (
    <Button class="tile" action={action} dimmed={zoom === limit} onPress={() => shell.act(action)}>
      {icon}
      <span>{ACTIONS[action].label}</span>
      <small>{zoom === limit ? 'At its limit' : `${Math.round(zoom * 100)}%`}</small>
    </Button>
  );
  const actions = (
    <>
      {shell.faces.value?.more?.()}
      <div class="row">
        {zoomTile('zoomOut', ZOOM.least, <ACTION_ICONS.zoomOut />)}
        {zoomTile('zoomIn', ZOOM.most, <ACTION_ICONS.zoomIn />)}
        <SoundTile shell={shell} />
      </div>
      <BackButton shell={shell} />
    </>
  );
  return <Menu shell={shell} name="more" heading={<h1>More</h1>} actions={actions} />;
}
