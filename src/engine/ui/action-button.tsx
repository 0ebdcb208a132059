import type { LucideIcon } from 'lucide-preact';
import type { ComponentProps, VNode } from 'preact';
import { useHost } from '../game/host';
import { ACTIONS, type ActionName } from '../input/actions';
import { ACTION_ICONS } from './action-icons';
import { Button } from './button';

type Props = Partial<ComponentProps<typeof Button>> & { action: ActionName; class: string; worded?: boolean };

/**
 * A button that does an action. With no content, it shows the action's icon and is named after the action.
 * A `worded` one shows that name too.
 */
export function ActionButton({ children, worded, ...props }: Props): VNode {
  const host = useHost();
  const { [props.action]: Icon }: Partial<Record<ActionName, LucideIcon>> = ACTION_ICONS;
  const label = children ? undefined : ACTIONS[props.action].label();
  return (
    <Button label={label} {...props} onPress={(pointerId) => host.act(props.action, pointerId)}>
      {children ?? (Icon && <Icon />)}
      {worded && (
        <small class="word" aria-hidden="true">
          {label}
        </small>
      )}
    </Button>
  );
}
