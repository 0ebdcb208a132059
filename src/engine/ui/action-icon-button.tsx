// Apart from the plain action button, so that the title's download has none of the actions' icons.

import type { VNode } from 'preact';
import { ACTIONS } from '../input/actions';
import { ActionButton, type ActionButtonProps } from './action-button';
import { ACTION_ICONS } from './action-icons';

type Props = Omit<ActionButtonProps, 'children' | 'label'> & { action: keyof typeof ACTION_ICONS; worded?: boolean };

/** Shows an action's icon, and is named after the action. A `worded` one shows that name too. */
export function ActionIconButton({ worded, ...props }: Props): VNode {
  const Icon = ACTION_ICONS[props.action];
  const label = ACTIONS[props.action].label();
  return (
    <ActionButton label={label} {...props}>
      <Icon />
      {worded && (
        <small class="word" aria-hidden="true">
          {label}
        </small>
      )}
    </ActionButton>
  );
}
