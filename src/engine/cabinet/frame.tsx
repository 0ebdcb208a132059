// What surrounds a cabinet's field in play: readouts above it and controls below, or each to one side on a wide screen.

import type { ReadonlySignal } from '@preact/signals';
import { VolumeX, type LucideIcon } from 'lucide-preact';
import type { ComponentChildren, HTMLAttributes, VNode } from 'preact';
import { useHost } from '../game/host';
import type { GameMeta } from '../game/meta';
import type { Text } from '../i18n/messages';
import { ACTIONS, type ActionName } from '../input/actions';
import { ACTION_ICONS } from '../ui/action-icons';
import { ActionButton } from '../ui/action-button';
import '../ui/scaled-controls.css';
import './frame.css';

interface CabinetKeyProps {
  action: ActionName;
  /** By default, the action's icon. */
  picture?: VNode;
  /** A short word, which names the button. By default, the action's name. */
  word?: string;
  /** A price, a count or a setting. */
  figure?: string | number;
  /** A line on what it does, for a screen with room for it. */
  detail?: string;
  dimmed?: boolean;
  pressed?: boolean;
  /** Read by screen readers before the word, where that does not say enough. */
  label?: string;
}

export function CabinetKey({ action, picture, word, figure, detail, ...rest }: CabinetKeyProps): VNode {
  const host = useHost();
  const held = [...host.controls.holding.value.values()].includes(action);
  const { [action]: Icon }: Partial<Record<ActionName, LucideIcon>> = ACTION_ICONS;
  return (
    <ActionButton instant class={`key ${action}${held ? ' held' : ''}`} {...rest} action={action}>
      {picture ?? (Icon && <Icon />)}
      <em>{word ?? ACTIONS[action].label()}</em>
      {figure !== undefined && <small>{figure}</small>}
      {detail && <i>{detail}</i>}
    </ActionButton>
  );
}

export interface CabinetFrameProps {
  meta: GameMeta;
  field: { width: number; height: number };
  toast: ReadonlySignal<string>;
  banner: ReadonlySignal<string>;
  readouts: readonly { id: string; label: Text; shown: ReadonlySignal<string | number> }[];
  /** Pointer handlers for everywhere that is not a button. */
  surface: HTMLAttributes<HTMLDivElement>;
  children: ComponentChildren;
}

export function CabinetFrame({ meta, field, toast, banner, readouts, surface, children }: CabinetFrameProps): VNode {
  const { sound } = useHost().profile.value;
  return (
    <section
      class={`cabinet ${meta.name}`}
      style={{ '--glow': meta.cabinet?.glow, '--aspect': field.width / field.height }}
    >
      <div class="surface" {...surface} />
      <div class="cabinet-readouts" data-title={meta.title()}>
        {readouts.map(({ id, label, shown }) => (
          <p key={id} class={`readout ${id}`}>
            <small>{label()}</small>
            <b translate={false}>{shown}</b>
          </p>
        ))}
      </div>
      <div class="system-buttons">
        <CabinetKey action="sound" pressed={sound} picture={sound ? undefined : <VolumeX />} />
        <CabinetKey action="pause" />
      </div>
      <div class="cabinet-messages" role="status">
        {banner.value && <strong key={banner.value}>{banner.value}</strong>}
        {toast.value && <span>{toast.value}</span>}
      </div>
      {children}
    </section>
  );
}
