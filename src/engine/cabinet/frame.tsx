// What surrounds a cabinet's field in play: readouts above it and controls below, or each to one side on a wide screen.

import type { ReadonlySignal } from '@preact/signals';
import { VolumeX, type LucideIcon } from 'lucide-preact';
import type { ComponentChildren, HTMLAttributes, VNode } from 'preact';
import { ACTIONS, type ActionName } from '../input/actions';
import { Button } from '../ui/button';
import { ACTION_ICONS } from '../ui/action-icons';
import type { ScreenProps } from '../ui/menu';
import './frame.css';

export interface CabinetMessages {
  /** One line of news, and a large word across the field. */
  news: ReadonlySignal<string>;
  banner: ReadonlySignal<string>;
}

interface CabinetFrameProps extends ScreenProps {
  name: string;
  messages: CabinetMessages;
  readouts: ComponentChildren;
  /** Pointer handlers for everywhere that is not a button. */
  surface: HTMLAttributes<HTMLDivElement>;
  children: ComponentChildren;
}

export function ActionButton({
  host,
  action,
  children,
  label = ACTIONS[action].label(),
  ...rest
}: ScreenProps & {
  action: ActionName;
  /** In place of the action's icon. */
  children?: ComponentChildren;
  dimmed?: boolean;
  pressed?: boolean;
  /** Null if its children say it. */
  label?: string | null;
}): VNode {
  const { [action]: Icon }: Partial<Record<ActionName, LucideIcon>> = ACTION_ICONS;
  const held = [...host.controls.holding.value.values()].includes(action);
  return (
    <Button
      instant
      class={`key ${action}${held ? ' held' : ''}`}
      {...rest}
      label={label ?? undefined}
      action={action}
      onPress={(pointerId) => host.act(action, pointerId)}
    >
      {children ?? (Icon && <Icon />)}
    </Button>
  );
}

export function Readout({ name, children }: { name: string; children: ComponentChildren }): VNode {
  return (
    <p class={`readout ${name.toLowerCase()}`}>
      <small>{name}</small>
      <b>{children}</b>
    </p>
  );
}

export function CabinetFrame({ host, name, messages, readouts, surface, children }: CabinetFrameProps): VNode {
  const { sound } = host.profile.value;
  return (
    <section class={`cabinet ${name}`}>
      <div class="surface" {...surface} />
      <div class="cabinet-readouts">{readouts}</div>
      <div class="system-buttons">
        <ActionButton host={host} action="sound" pressed={sound}>
          {sound ? <ACTION_ICONS.sound /> : <VolumeX />}
        </ActionButton>
        <ActionButton host={host} action="pause" />
      </div>
      <div class="cabinet-messages" role="status">
        {messages.banner.value && <strong key={messages.banner.value}>{messages.banner.value}</strong>}
        {messages.news.value && <span>{messages.news.value}</span>}
      </div>
      {children}
    </section>
  );
}
