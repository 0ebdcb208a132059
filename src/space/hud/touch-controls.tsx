// The bottom of the HUD: the stick for one thumb, and the buttons for the other.

import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { SUPPLIES } from '../sim/state';
import { ACTIONS } from '@/engine/input/actions';
import { padChips } from '@/engine/input/key-chips';
import { STICK_PIXELS } from '@/engine/input/gestures';
import { Button } from '@/engine/ui/button';
import { ACTION_ICONS } from '@/engine/ui/action-icons';
import type { MeteredAction } from './flight-hud-store';
import type { HudProps } from './top-bar';

export function Stick({ host: { controls, profile }, hudStore }: HudProps): VNode {
  const place = useComputed(() => {
    const thumb = controls.thumb.value;
    const keys = controls.keyStick.value;
    const knob = thumb?.knob ?? { x: keys.x * STICK_PIXELS, y: -keys.y * STICK_PIXELS };
    const base = thumb
      ? `inset:0 auto auto 0;opacity:1;translate:calc(${thumb.base.x}px - 50%) calc(${thumb.base.y}px - 50%)`
      : '';
    return `--knob:${knob.x}px ${knob.y}px;${base}`;
  });
  const teaching = !hudStore.learnt.steering.value;
  const { flyToFinger } = profile.value;
  const way = padChips.value ? 'Push' : controls.usingKeys.value ? 'WASD' : flyToFinger ? 'Hold' : 'Drag';
  return (
    <div
      class={`stick${teaching ? ' showing-hint' : ''}${flyToFinger ? ' leading' : ''}`}
      style={place}
      aria-hidden="true"
    >
      <i />
      {teaching && <span>{`${way} to fly`}</span>}
    </div>
  );
}

function FlightButton({ host, hudStore, name }: HudProps & { name: MeteredAction | 'brake' }): VNode {
  const Icon = ACTION_ICONS[name];
  const gauged = name === 'brake' ? undefined : hudStore.buttons[name];
  const ready = gauged?.ready.value ?? true;
  const held = [...host.controls.holding.value.values()].includes(name);
  const taught = (name === 'pulse' || name === 'brake') && !hudStore.learnt[name].value;
  const urged = ready && (taught || (name === 'repair' && hudStore.hull.critical.value));
  const urging = host.controls.usingKeys.value || padChips.value ? 'Ready' : 'Tap';
  return (
    <Button
      instant
      class={`round ${name}${held ? ' held' : ''}${urged ? ' urged' : ''}`}
      style={gauged?.ring}
      label={name === 'pulse' && !urged ? undefined : ACTIONS[name].label()}
      action={name}
      dimmed={!ready}
      onPress={(pointerId) => host.act(name, pointerId)}
    >
      <Icon />
      {name === 'pulse' && <small>{urged ? urging : 'Pulse'}</small>}
      {name === 'brake' && urged && <small>Hold</small>}
      {SUPPLIES.some((supply) => supply === name) && <b class="badge">{gauged?.stock}</b>}
    </Button>
  );
}

const BUTTONS = ['stasis', 'repair', 'emp', 'brake', 'turbo', 'pulse'] as const;

export function FlightButtons({
  names = BUTTONS,
  ...props
}: HudProps & { names?: readonly (typeof BUTTONS)[number][] }): VNode {
  return (
    <div class="cluster">
      {names.map((name) => (
        <FlightButton key={name} name={name} {...props} />
      ))}
    </div>
  );
}
