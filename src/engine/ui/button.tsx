// Buttons act on pointer events, because a second finger's tap makes no click while a thumb is steering.

import type { Signal } from '@preact/signals';
import type { ComponentChildren, TargetedPointerEvent, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../i18n/messages';
import { ACTIONS, type ActionName } from '../input/actions';
import { chipOf, chipsFor } from '../input/key-chips';

interface ButtonProps {
  onPress: (pointerId?: number) => void;
  class: string;
  children: ComponentChildren;
  /** Read by screen readers before the content, where that does not say what the button does. */
  label?: string;
  /** Read by screen readers after its name. */
  description?: string;
  /** The action whose key it shows as a chip. */
  action?: ActionName;
  /** Acts as the finger lands, as buttons in play must. Otherwise it acts when a finger that landed on it lifts. */
  instant?: boolean;
  focused?: boolean;
  dimmed?: boolean;
  pressed?: boolean;
  expanded?: boolean;
  style?: string | Signal<string>;
}

function isOver({ currentTarget, clientX, clientY }: TargetedPointerEvent<HTMLElement>): boolean {
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}

export function Chips({ keys }: { keys: readonly string[] }): VNode {
  return (
    <span class="chips">
      {keys.map((key) => (
        <kbd key={key}>{chipOf(key)}</kbd>
      ))}
    </span>
  );
}

export function Button(props: ButtonProps): VNode {
  const { onPress, action, instant, focused } = props;
  const element = useRef<HTMLButtonElement>(null);
  const finger = useRef<number | null>(null);
  useLayoutEffect(() => {
    if (focused) element.current?.focus({ preventScroll: true });
  }, [focused]);
  const keys = action && ACTIONS[action].keys;
  const chips = action && chipsFor(action);
  return (
    <button
      ref={element}
      type="button"
      class={props.class}
      style={props.style}
      aria-keyshortcuts={keys?.join(' ')}
      aria-pressed={props.pressed}
      aria-expanded={props.expanded}
      aria-description={props.dimmed ? t('Unavailable') : props.description}
      data-dimmed={props.dimmed ? '' : undefined}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        if (instant) onPress(event.pointerId);
        else finger.current = event.pointerId;
      }}
      onPointerUp={(event) => {
        const landedHere = finger.current === event.pointerId;
        finger.current = null;
        if (landedHere && isOver(event)) onPress();
      }}
      onClick={(event) => {
        // A click that no pointer made: the keyboard, or a screen reader.
        if (event.detail === 0) onPress();
      }}
    >
      {props.label && <span class="spoken">{props.label}</span>}
      {props.children}
      {chips && (
        <span aria-hidden="true">
          <Chips keys={instant ? chips.slice(0, 1) : chips} />
        </span>
      )}
    </button>
  );
}
