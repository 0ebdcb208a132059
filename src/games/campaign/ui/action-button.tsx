import type { ComponentProps, VNode } from 'preact';
import { Button } from '@/engine/ui/button';
import { ACTION_ICONS } from '@/engine/ui/action-icons';
import { useHost } from '@/engine/game/host';
import { ACTIONS } from '@/engine/input/actions';

type Props = Partial<ComponentProps<typeof Button>> & { action: keyof typeof ACTION_ICONS; class: string };

/** A button that does an action. With no content, it shows the action's icon and is named after the action. */
export function ActionButton({ children, ...props }: Props): VNode {
  const [host, Icon] = [useHost(), ACTION_ICONS[props.action]];
  const label = children ? undefined : ACTIONS[props.action].label();
  return (
    <Button label={label} {...props} onPress={() => host.act(props.action)}>
      {children ?? <Icon />}
    </Button>
  );
}
