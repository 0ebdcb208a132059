import type { VNode } from 'preact';
import { useHost } from '@/engine/game/host';
import { ACTIONS } from '@/engine/input/actions';
import { ACTION_ICONS } from '@/engine/ui/action-icons';
import { Button } from '@/engine/ui/button';

/** A button in play that shows only its action's icon. */
export function ActionButton(props: { class: string; action: keyof typeof ACTION_ICONS; expanded?: boolean }): VNode {
  const [host, Icon] = [useHost(), ACTION_ICONS[props.action]];
  return (
    <Button instant {...props} label={ACTIONS[props.action].label()} onPress={() => host.act(props.action)}>
      <Icon />
    </Button>
  );
}
