// What surrounds a cabinet's field in play: readouts above it and controls below, or each to one side on a wide screen.

import type { ReadonlySignal } from '@preact/signals';
import { VolumeX, type LucideIcon } from 'lucide-preact';
import type { ComponentChildren, HTMLAttributes, VNode } from 'preact';
import { ACTIONS, type ActionName } from '../../input/actions';
import { Button } from '../button';
import { ICONS } from '../icons';
import type { ScreenProps } from '../screens/parts';
import './frame.css';

export interface Marquee {
  /** One line of news, and a large word across the field. */
  news: ReadonlySignal<string>;
  banner: ReadonlySignal<string>;
}

interface FrameProps extends ScreenProps {
  name: string;
  marquee: Marquee;
  readouts: ComponentChildren;
  /** Pointer handlers for everywhere that is not a button. */
  surface: HTMLAttributes<HTMLDivElement>;
  children: ComponentChildren;
}

export function ActionButton({
  shell,
  action,
  children,
  label = ACTIONS[action].label,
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
  const { [action]: Icon }: Partial<Record<ActionName, LucideIcon>> = ICONS;
  const held = [...shell.controls.holding.value.values()].includes(action);
  return (
    <Button
      instant
      class={`key ${action}${held ? ' held' : ''}`}
      {...rest}
      label={label ?? undefined}
      action={action}
      onPress={(pointerId) => shell.act(action, pointerId)}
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

export function CabinetFrame({ shell, name, marquee, readouts, surface, children }: FrameProps): VNode {
  const { sound } = shell.profile.value;
  return (
    <section class={`cabinet ${name}`}>
      <div class="surface" {...surface} />
      <div class="readings">{readouts}</div>
      <div class="switches">
        <ActionButton shell={shell} action="sound" pressed={sound}>
          {sound ? <ICONS.sound /> : <VolumeX />}
        </ActionButton>
        <ActionButton shell={shell} action="pause" />
      </div>
      <div class="marquee" role="status">
        {marquee.banner.value && <strong key={marquee.banner.value}>{marquee.banner.value}</strong>}
        {marquee.news.value && <span>{marquee.news.value}</span>}
      </div>
      {children}
    </section>
  );
}
