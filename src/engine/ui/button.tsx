// Buttons act on pointer events, because a second finger's tap makes no click while a thumb is steering.

import type { Signal } from '@preact/signals';
import type { ComponentChildren, TargetedPointerEvent, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ACTIONS, chipOf, type ActionName } from '../input/actions';
import { chipsFor } from '../input/key-chips';

interface ButtonProps {
  onPress: (pointerId?: number) => void;
  class: string;
  children: ComponentChildren;
  /** Spoken before whatever it shows, where that does not say what it does. */
  label?: string;
  /** Spoken after its name. */
  description?: string;
  /** It shows this action's key as a chip. */
  action?: ActionName;
  /** In play it acts as the finger lands. In a menu it waits for the finger to lift, and only one that landed on it. */
  instant?: boolean;
  focused?: boolean;
  dimmed?: boolean;
  pressed?: boolean;
  expanded?: boolean;
  style?: Signal<string>;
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
      aria-description={props.dimmed ? 'Unavailable' : props.description}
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
