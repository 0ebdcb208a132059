// More, which is one tap from play, and the settings.

import { Sparkles } from 'lucide-preact';
import type { VNode } from 'preact';
import { ACTIONS } from '../../input/actions';
import { EFFECT_LEVELS, ZOOM } from '../../saves/profile';
import { Button } from '../button';
import { ICONS } from '../icons';
import { BackButton, Menu, SoundTile, type ScreenProps } from './parts';

const EFFECT_NAMES = { full: 'Full', low: 'Low', off: 'Off' };

export function More({ shell }: ScreenProps): VNode {
  const { zoom } = shell.profile.value;
  const zoomTile = (action: 'zoomIn' | 'zoomOut', limit: number, icon: VNode): VNode => (
    <Button
      class="tile"
      label={ACTIONS[action].label}
      action={action}
      dimmed={zoom === limit}
      onPress={() => shell.act(action)}
    >
      {icon}
      <span>{ACTIONS[action].label}</span>
      <small>{zoom === limit ? 'At its limit' : `${Math.round(zoom * 100)}%`}</small>
    </Button>
  );
  const actions = (
    <>
      {shell.faces.value?.more?.()}
      <div class="row">
        {zoomTile('zoomOut', ZOOM.least, <ICONS.zoomOut />)}
        {zoomTile('zoomIn', ZOOM.most, <ICONS.zoomIn />)}
        <SoundTile shell={shell} />
      </div>
      <BackButton shell={shell} />
    </>
  );
  return <Menu shell={shell} name="more" heading={<h1>More</h1>} actions={actions} />;
}

export function Settings({ shell }: ScreenProps): VNode {
  const { autoPulse, effects } = shell.profile.value;
  const nextEffects = EFFECT_LEVELS[EFFECT_LEVELS.indexOf(effects) + 1] ?? EFFECT_LEVELS[0];
  const actions = (
    <>
      <div class="row">
        <SoundTile shell={shell} />
        <Button
          class="tile"
          label="Auto pulse"
          pressed={autoPulse}
          onPress={() => shell.configure({ autoPulse: !autoPulse })}
        >
          <ICONS.pulse />
          <span>Auto pulse</span>
          <small>{autoPulse ? 'On' : 'Off'}</small>
        </Button>
        <Button class="tile" onPress={() => shell.configure({ effects: nextEffects })}>
          <Sparkles />
          <span>Effects</span>
          <small>{EFFECT_NAMES[effects]}</small>
        </Button>
      </div>
      <BackButton shell={shell} />
    </>
  );
  return (
    <Menu shell={shell} name="settings shaded" heading={<h1>Settings</h1>} actions={actions}>
      <p class="lead">With auto pulse on, one thumb is all you need: the pulse fires itself when raiders close in.</p>
    </Menu>
  );
}
