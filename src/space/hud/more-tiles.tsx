// The More screen's tiles for the flight: every button that may be missing from the HUD, each always in one place.

import type { ComponentChildren, VNode } from 'preact';
import { ACTIONS } from '@/engine/input/actions';
import { ActionButton } from '@/engine/ui/action-button';
import { ACTION_ICONS, toneStyle } from '@/engine/ui/action-icons';
import type { HudProps } from './top-bar';
import { SupplyCount } from './touch-controls';
import { OCCASIONAL_BUTTONS } from './useful-actions';
import './more-tiles.css';

interface TileProps {
  action: keyof typeof ACTION_ICONS;
  word?: string;
  dimmed?: boolean;
  children?: ComponentChildren;
}

export function MoreTile({ action, word = ACTIONS[action].label(), dimmed, children }: TileProps): VNode {
  const Icon = ACTION_ICONS[action];
  return (
    <ActionButton class="tile" style={toneStyle(action)} action={action} dimmed={dimmed} repeats={false}>
      <Icon />
      <span>{word}</span>
      {children}
    </ActionButton>
  );
}

/** `children` are a game's own tiles. */
export function MoreTiles({ hudStore, children }: HudProps & { children?: ComponentChildren }): VNode {
  return (
    <div class="mode-tiles">
      {OCCASIONAL_BUTTONS.map((name) => (
        <MoreTile key={name} action={name} dimmed={name !== 'brake' && !hudStore.buttons[name].ready.value}>
          <SupplyCount hudStore={hudStore} name={name} />
        </MoreTile>
      ))}
      {children}
    </div>
  );
}
