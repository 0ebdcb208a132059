// The hint above the buttons: what a button that is new to the pilot does, or a game's own advice.

import { Crosshair } from 'lucide-preact';
import type { VNode } from 'preact';
import { msg, type Text } from '@/engine/i18n/messages';
import { ACTIONS } from '@/engine/input/actions';
import { ACTION_ICONS, toneStyle } from '@/engine/ui/action-icons';
import type { HudAction } from './button-roster';
import type { HudProps } from './top-bar';

/** In place of an action's help, where a new pilot needs to hear something else first. */
const INTRODUCTIONS: Partial<Record<HudAction, Text>> = {
  pulse: msg('Kills charge it'),
  formation: msg('Fly on the convoy’s wing'),
};

export function Hint({ hudStore: { advice, roster } }: HudProps): VNode | null {
  const action = roster.introduced.value;
  if (!action && !advice.value) return null;
  const Icon = action ? ACTION_ICONS[action] : Crosshair;
  return (
    <p key={action ?? advice.value} class={`hint ${action ?? ''}`} role="status" style={toneStyle(action ?? 'pulse')}>
      <Icon />
      <span>
        <b>{action ? ACTIONS[action].label() : advice.value}</b>
        {action && <span>{(INTRODUCTIONS[action] ?? ACTIONS[action].help)()}</span>}
      </span>
    </p>
  );
}
