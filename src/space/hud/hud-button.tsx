// A button of the HUD's cluster. It has a place of its own, which stays empty while it waits behind More.

import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, ComponentProps, VNode } from 'preact';
import { ActionButton } from '@/engine/ui/action-button';
import { ACTION_ICONS, toneStyle } from '@/engine/ui/action-icons';
import { isTouchScreen } from '@/engine/ui/window-size';
import type { ButtonRoster, HudAction } from './button-roster';

/** An icon and a word. The word is hidden from a screen reader where it only shortens the button's name. */
export function Face({ icon: Icon, word, spoken }: { icon: LucideIcon; word: string; spoken?: boolean }): VNode {
  return (
    <>
      <Icon />
      <small class="word" aria-hidden={!spoken}>
        {word}
      </small>
    </>
  );
}

interface HudButtonProps extends Omit<ComponentProps<typeof ActionButton>, 'children'> {
  action: HudAction;
  /** Without a roster the button is always there. */
  roster?: ButtonRoster;
  icon?: LucideIcon;
  word: string;
  /** The word says more than the label, and is read out after it. */
  spoken?: boolean;
  children?: ComponentChildren;
}

export function HudButton({ roster, icon, word, spoken, children, ...props }: HudButtonProps): VNode | null {
  const { action, label } = props;
  const presence = roster && isTouchScreen() ? roster.presenceOf(action) : 'shown';
  if (presence === 'waiting') return null;
  const introduced = roster?.introduced.value === action ? ' introduced' : '';
  return (
    <div class={`place ${action} ${presence}${introduced}`} style={toneStyle(action)} inert={presence !== 'shown'}>
      <ActionButton instant {...props} class={`${props.class} ${action}`}>
        <Face icon={icon ?? ACTION_ICONS[action]} word={word} spoken={spoken ?? !label} />
        {children}
      </ActionButton>
    </div>
  );
}
