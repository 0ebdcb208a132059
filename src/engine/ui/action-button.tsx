import type { ComponentProps, VNode } from 'preact';
import { useHost } from '../game/host';
import type { ActionName } from '../input/actions';
import { Button } from './button';

export type ActionButtonProps = Omit<ComponentProps<typeof Button>, 'onPress'> & { action: ActionName };

/** A button that does an action. */
export function ActionButton(props: ActionButtonProps): VNode {
  const host = useHost();
  return <Button {...props} onPress={(pointerId) => host.act(props.action, pointerId)} />;
}
